"""An event's screen. Its stage and transitions are in `app.events`; here are its taps and views."""
