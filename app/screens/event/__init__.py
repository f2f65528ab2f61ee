"""An event's screen. Its model and transitions are in `app.events`; here are its taps and views."""
