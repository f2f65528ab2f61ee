"""The app's screens. Each is a class that holds its state and handles typing and taps."""
