"""The figures that the PhoneBuddy paper gives (arXiv 2606.23049). Nothing here is ours."""

COLUMNS = ("Single-app", "Cross-app", "Mini-app", "All 150", "AndroidWorld", "Average of the four")
ROWS = {
    "SFT": ("34", "22", "54", "36.67", "60.3", "42.6"),
    "Real": ("54", "20", "48", "40.67", "77.2", "49.8"),
    "Real+Mock": ("62", "18", "56", "45.33", "83.2", "54.8"),
}
