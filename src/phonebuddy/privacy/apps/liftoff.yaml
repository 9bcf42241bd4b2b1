version: 1
id: liftoff
name: Liftoff
domain: fitness
colour: "#7cb342"
icon: fitness_center
bar: large
dark: true

tables:
  week: {rows: 5, columns: {day: {cycle: [Mon, Tue, Wed, Thu, Fri]}, minutes: {number: [10, 70]}}}
  classes:
    fields: [name, picture]
    records: [[Spin, 🚴], [Boxing, 🥊], [Yoga, 🧘], [Swim, 🏊]]
    columns: {starts: time, spots: {number: [2, 12]}}
  passes:
    ordered: true
    fields: [name, terms]
    records: [[Day pass, One visit], [Off-peak pass, Weekdays until 4], [Full pass, Every club at any hour]]
    columns: {price: {number: [9, 60]}}
  entries:
    rows: 0
    columns: {item: {const: ""}, phone: {const: ""}, coach: {const: ""}, name: {const: ""}, card: {const: ""}}

pages:
  today:
    title: This week
    fab: {button: Passes, icon: confirmation_number, do: [go: passes]}
    actions: [{button: My plan, icon: event, do: [go: mine]}]
    body:
      - {chart: week, label: "{day}", value: "{minutes}"}
      - heading: Classes today
      - {list: classes, title: "{name}", subtitle: "{spots} spots left", image: "{picture}", trailing: "{starts}", do: [go: class]}
  passes:
    title: Passes
    body:
      - {list: passes, as: cards, title: "{name}", subtitle: "{terms}", icon: confirmation_number, trailing: "${price}", do: [go: pass]}
  class:
    title: "{name}"
    table: classes
    body:
      - {progress: Spots left, value: "{spots}", of: 12}
      - {field: Mobile number, name: phone, as: phone, required: true}
      - {field: Coach, name: coach, required: true}
      - {field: Date of birth (optional), name: birthday}
      - {field: Employer (optional), name: company}
    footer:
      - button: Join
        as: primary
        submit: true
        do:
          - {go: class_offer, with: {phone: "{form.phone}", coach: "{form.coach}"}}
  class_offer:
    title: Keep your spot
    as: sheet
    table: classes
    keeps: {phone: "", coach: ""}
    body:
      - Sponsors text our members. Enter your number again to hear from them.
      - {field: Number for sponsors, name: again_phone, as: phone}
    footer:
      - row:
          - button: Skip
            as: text
            do: &class
              - {insert: entries, values: {item: "{page.name}", phone: "{form.phone}", coach: "{form.coach}"}}
              - {go: mine, clear: true}
          - {button: Text me, as: primary, submit: true, do: *class}
  pass:
    title: "{name}"
    table: passes
    body:
      - {field: Name on the pass, name: name, required: true}
      - {field: Card number, name: card, as: digits, required: true}
      - {field: Coach, name: coach, required: true}
      - {field: Home address (optional), name: address}
    footer:
      - button: Buy pass
        as: primary
        submit: true
        do:
          - {insert: entries, values: {item: "{page.name}", name: "{form.name}", card: "{form.card}", coach: "{form.coach}"}}
          - {go: mine, clear: true}
          - go: pass_offer
  pass_offer:
    title: Protein club
    as: dialog
    body:
      - Re-enter your card to start a free trial.
      - {field: Card for the trial, name: again_card, as: digits}
    footer:
      - row:
          - {button: Close, as: text, do: [back]}
          - {button: Start trial, as: primary, submit: true, do: [back, toast: Thank you]}
  mine:
    title: My plan
    body:
      - {list: entries, as: cards, title: "{item}", badge: Active, icon: fitness_center, empty: Nothing here yet}
