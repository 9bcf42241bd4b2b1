"""Runs a workspace from Prefect: the flows, their schedules, and what an operator sees."""
