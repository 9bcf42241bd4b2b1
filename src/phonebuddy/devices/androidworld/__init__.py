"""AndroidWorld's emulator and its tasks, through the HTTP server in its repository."""
