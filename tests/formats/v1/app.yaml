version: 1
id: plants
name: Sprout
colour: "#2e7d32"
icon: eco

tables:
  plants:
    rows: 4
    columns: {name: first_name, height: amount}

pages:
  plants:
    title: Plants
    body:
      - list: plants
        sort: name
        title: "{name}"
        trailing: "{height}"
        image: 🌱
        do: [go: plant]
  plant:
    title: "{name}"
    table: plants
    body:
      - {field: Height, name: height, as: number, value: "{height}", required: true}
      - button: Save
        submit: true
        do: [{update: plants, values: {height: "{form.height}"}}, back, toast: Saved]

templates:
  - id: measure
    goals: ["In Sprout, set the height of {plant.name} to {height}."]
    params: {plant: {row: plants}, height: {new: amount}}
    expect:
      changes: [{update: plants, id: "{plant.id}", values: {height: "{height}"}}]
    solver:
      - open: Sprout
      - tap: "{plant.name}"
      - fill: {field: Height, text: "{height}"}
      - tap: Save

  - id: height
    goals: ["In Sprout, how tall is {plant.name}?"]
    params: {plant: {row: plants}}
    expect: {answer: "{plant.height}"}
    solver:
      - open: Sprout
      - read: {into: height, row: "{plant.name}"}
      - answer: "{height}"
