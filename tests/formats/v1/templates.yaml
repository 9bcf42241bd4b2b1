version: 1
templates:
  - id: plants.prune
    apps: [plants]
    split: test
    goals: ["In Sprout, cut {plant.name} back to 1."]
    params: {plant: {row: plants.plants}}
    max_steps: 9
    expect:
      changes: [{update: plants.plants, id: "{plant.id}", values: {height: 1}}]
    solver: [open: Sprout, tap: "{plant.name}", fill: {field: Height, text: "1"}, tap: Save]
