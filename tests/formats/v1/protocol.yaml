# Made by `phonebuddy freeze`. To change it, freeze another under a new name.
version: 1
phone: "world"
split: "test"
apps: ["plants"]
tasks:
  - {"template": "plants.measure", "seed": 0, "slice": "single_app", "max_steps": 20, "check": "hf3d1b42ba9", "goal": "In Sprout, set the height of Nina to 36."}
  - {"template": "plants.prune", "seed": 0, "slice": "single_app", "max_steps": 9, "check": "h8f6c411534", "goal": "In Sprout, cut Scott back to 1."}
  - {"template": "plants.height", "seed": 0, "slice": "single_app", "max_steps": 16, "check": "hc53dda3984", "goal": "In Sprout, how tall is Scott?"}
