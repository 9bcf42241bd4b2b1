"""Routes each step to a device command, a tool or the GUI."""
