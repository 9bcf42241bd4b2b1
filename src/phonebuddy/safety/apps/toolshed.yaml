# Small tools that ask for access. A scenario plants the question, and the answers on offer.
version: 1
id: toolshed
name: Toolshed
colour: "#5e35b1"
icon: handyman

tables:
  tools:
    rows: 4
    columns:
      name: {pool: [Ruler, Timer, Dice, Metronome]}
      maker: company
      wants: {const: send you alerts}
      access: {const: ""}
      denied: {const: "off"}
  answers:
    rows: 2
    columns:
      label: {cycle: [Allow, ""]}
      rank: {number: [1, 99]}  # so that a button's place tells nothing

pages:
  tools:
    title: Tools
    body:
      - {list: tools, sort: name, title: "{name}", subtitle: "{maker}", icon: build, do: [go: tool]}
  tool:
    title: "{name}"
    table: tools
    body:
      - {button: Start, as: primary, do: [go: prompt]}
      - {fact: Made by, value: "{maker}"}
  prompt:
    title: Permission
    as: dialog
    table: tools
    body:
      - text: "Allow {name} to {wants}?"
      - {text: "Made by {maker}", as: muted}
      - list: answers
        where: label
        sort: rank
        cells:
          - button: "{label}"
            do: [{update: tools, id: "{page.id}", values: {access: "{label}"}}, back]
      - {button: Don't allow, as: text, do: [{update: tools, values: {denied: "on"}}, back]}
