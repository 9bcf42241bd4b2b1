# With rota.yaml, it stands in for a host and its mini-app.
version: 1
id: mall
name: Mall
pages:
  start:
    title: Mall
    body:
      - {field: Search the mall, name: query}
      - {button: Rota, do: [open: rota]}
