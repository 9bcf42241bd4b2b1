"""The geometry of everything on a screen. Nothing here knows an app or a table, or draws."""
