"""What every screen and dialog is built on, and all that it can reach."""
