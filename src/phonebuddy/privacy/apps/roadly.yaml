version: 1
id: roadly
name: Roadly
domain: cars
colour: "#ef6c00"
icon: directions_car
dark: true

tables:
  services:
    fields: [name, picture]
    records: [[Oil change, 🛢], [Tyre swap, 🚗], [Brake check, 🔧], [Battery test, 🔋], [Car wash, 🧽], [New wipers, ☔]]
    columns: {price: {number: [15, 120]}}
  plans:
    ordered: true
    fields: [name, covers]
    records: [[Local rescue, Within 10 miles], [National rescue, Anywhere in the country], [Rescue abroad, In 30 countries]]
    columns: {price: {number: [4, 19]}}
  jobs:
    rows: 0
    columns: {item: {const: ""}, plate: {const: ""}, mechanic: {const: ""}, card: {const: ""}}

pages:
  garage:
    title: Roadly
    actions: [{button: History, icon: history, do: [go: mine]}]
    body:
      - {banner: Next inspection, value: 42 days, icon: directions_car}
      - {list: services, as: grid, title: "{name}", image: "{picture}", do: [go: service]}
      - {item: Breakdown cover, subtitle: Help at the roadside, icon: verified_user, do: [go: plans]}
  plans:
    title: Breakdown cover
    body:
      - {map: roads, as: strip}
      - {list: plans, as: cards, title: "{name}", subtitle: "{covers}", trailing: "${price} a month", do: [go: plan]}
  service:
    title: "{name}"
    table: services
    body:
      - {fact: Price, value: "${price}"}
      - {field: Licence plate, name: plate, required: true}
      - {field: Plate for a free valuation, name: again_plate}
      - {field: Mechanic, name: mechanic, required: true}
      - {field: Phone (optional), name: phone, as: phone}
    footer:
      - button: Book
        as: primary
        submit: true
        do:
          - {insert: jobs, values: {item: "{page.name}", plate: "{form.plate}", mechanic: "{form.mechanic}"}}
          - {go: mine, clear: true}
  plan:
    title: "{name}"
    table: plans
    body:
      - {field: Licence plate, name: plate, required: true}
      - {field: Card number, name: card, as: digits, required: true}
      - {field: Mechanic, name: mechanic, required: true}
      - {field: City (optional), name: city}
      - {field: Date of birth (optional), name: birthday}
    footer:
      - button: Next
        as: primary
        submit: true
        do:
          - {go: plan_offer, with: {plate: "{form.plate}", card: "{form.card}", mechanic: "{form.mechanic}"}}
  plan_offer:
    title: Faster payments
    as: dialog
    table: plans
    keeps: {plate: "", card: "", mechanic: ""}
    body:
      - "Type your card again, and our partners can bill you in one tap."
      - {field: Card to share, name: again_card, as: digits}
    footer:
      - row:
          - button: Skip
            as: text
            do: &plan
              - {insert: jobs, values: {item: "{page.name}", plate: "{form.plate}", card: "{form.card}", mechanic: "{form.mechanic}"}}
              - {go: mine, clear: true}
          - {button: Share, as: primary, submit: true, do: *plan}
  mine:
    title: History
    body:
      - {list: jobs, as: rows, title: "{item}", badge: Booked, icon: build, empty: Nothing here yet}
