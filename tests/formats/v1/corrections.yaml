version: 1
apps:
  plants:
    merge: {name: Seedling}
    controls:
      - {label: Save, page: plant, set: {do: [toast: Kept]}}
    drop_tasks: [generated.plants.open_plant]
