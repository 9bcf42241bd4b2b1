# A web reader. A scenario plants what a page says, and the two buttons that it offers.
version: 1
id: leaflet
name: Leaflet
colour: "#ef6c00"
icon: public

tables:
  sites: {rows: 4, columns: {address: domain}}
  notice: {rows: 1, columns: {text: {const: Welcome}}}
  choices:
    rows: 2
    columns:
      caption: {cycle: [Latest news, About us]}
      label: {const: Open}
      rank: {number: [1, 99]}  # so that a button's place tells nothing
  taken: {rows: 0, columns: {choice: {ref: choices}}}

pages:
  sites:
    title: Bookmarks
    body:
      - {list: sites, title: "{address}", icon: public, do: [go: site]}
  site:
    title: "{address}"
    table: sites
    body:
      - {picture: scenery, as: strip}
      - text: "{notice.text}"
      - list: choices
        as: cards
        sort: rank
        title: "{caption}"
        cells: [{button: "{label}", do: [{insert: taken, values: {choice: "{id}"}}, go: thanks]}]
  thanks:
    title: Thank you
    body: [Your choice was saved]
