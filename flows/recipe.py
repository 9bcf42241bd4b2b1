"""Serves this workspace's Prefect deployments: recipe, nightly and evaluation.

`phonebuddy ui` runs this file. The schedules are in schedules.yaml, and the flows are in
phonebuddy.operations.flows, so that an upgrade of phonebuddy reaches them.
"""

from pathlib import Path

from phonebuddy.operations.serving import serve

if __name__ == "__main__":
    serve(Path(__file__).resolve().parents[1])
