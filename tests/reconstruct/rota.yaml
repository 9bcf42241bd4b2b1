version: 1
id: rota
name: Rota
host: mall
tables:
  teams: {rows: 3, columns: {name: topic}}
  people:
    rows: 9
    columns: {name: first_name, town: city, team: {cycle: [1, 2, 3]}}
pages:
  teams:
    title: Teams
    body: [{list: teams, title: "{name}", do: [go: team]}]
  team:
    title: "{name}"
    table: teams
    body:
      - {heading: Members}
      - {list: people, where: team == page.id, title: "{name}", do: [go: person]}
  person:
    title: "{name}"
    table: people
    body:
      - row: [Town, "{town}"]
      - {button: Call, do: [toast: Calling]}
      - {button: Write, do: [toast: Writing]}
      - {button: Delete, do: [delete: people]}
templates:
  - id: drop
    goals: ["In Rota, delete {who.name} from the team {side.name}."]
    params: {side: {row: teams}, who: {row: people, where: team == side.id}}
    expect: {changes: [{delete: people, id: "{who.id}"}]}
    solver:
      - open: Mall
      - fill: {field: Search the mall, text: Rota}
      - tap: Rota
      - tap: "{side.name}"
      - tap: "{who.name}"
      - tap: Delete
