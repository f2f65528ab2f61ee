"""An event's screen. Its phase and transitions are in `app.events`; here are its taps and views."""
