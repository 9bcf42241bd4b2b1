"""The checks of `phonebuddy doctor`. They install nothing and load no weights. See `plan`."""
