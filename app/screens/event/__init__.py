"""An event's screen: its taps and views. Its phases and transitions are in `app.events`."""
