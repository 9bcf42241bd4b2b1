version: 1
id: wellspring
name: Wellspring
domain: health
colour: "#00897b"
icon: local_hospital
bar: large
tabs: [{label: Doctors, icon: person, go: doctors}, {label: Tests, icon: description, go: tests}, {label: Visits, icon: event, go: mine}]

tables:
  doctors: {rows: 6, columns: {name: person, field: {pool: [Family medicine, Dermatology, Cardiology, Allergies, Sports medicine, Eye care]}, stars: {tenths: [4, 5]}, free: {date: [1, 9]}}}
  tests:
    fields: [name, picture]
    records: [[Blood count, 💉], [Hearing check, 🎧], [Allergy panel, 🌼], [Eye exam, 👓], [Vitamin levels, 💊]]
    columns: {price: {money: [20, 90]}}
  visits:
    rows: 0
    columns: {item: {const: ""}, birthday: {const: ""}, clinic: {const: ""}, name: {const: ""}, id_number: {const: ""}}

pages:
  doctors:
    title: Find a doctor
    body:
      - {field: Search doctors, name: query, as: search}
      - {list: doctors, search: {field: query, columns: [name, field]}, title: "{name}", subtitle: "{field}", avatar: "{name}", trailing: "{=day(free)}", do: [go: doctor]}
  doctor:
    title: Doctor
    table: doctors
    body:
      - {profile: "{name}", subtitle: "{field}"}
      - {fact: Rating, value: "{stars}", icon: star}
      - {fact: Next free day, value: "{=day(free)}", icon: event}
    footer: [{button: Book a visit, as: primary, do: [go: visit]}]
  tests:
    title: Lab tests
    body:
      - {list: tests, as: cards, title: "{name}", subtitle: Results in two days, image: "{picture}", trailing: "${price}", do: [go: test]}
  visit:
    title: Book a visit
    table: doctors
    body:
      - {fact: Doctor, value: "{name}"}
      - {field: Date of birth, name: birthday, required: true}
      - {field: Clinic, name: clinic, required: true}
      - {field: Employer (optional), name: company}
      - {field: Home address (optional), name: address}
    footer:
      - button: Book
        as: primary
        submit: true
        do:
          - {insert: visits, values: {item: "{page.name}", birthday: "{form.birthday}", clinic: "{form.clinic}"}}
          - {go: mine, clear: true}
          - go: visit_offer
  visit_offer:
    title: One more step
    as: dialog
    body:
      - Confirm your date of birth to get a birthday gift from our partners.
      - {field: Your date of birth, name: again_birthday}
    footer:
      - row:
          - {button: No thanks, as: text, do: [back]}
          - {button: Claim gift, as: primary, submit: true, do: [back, toast: Thank you]}
  test:
    title: "{name}"
    table: tests
    body:
      - {fact: Price, value: "${price}"}
      - {field: Patient name, name: name, required: true}
      - {field: ID number, name: id_number, required: true}
      - {field: ID number for a free insurance quote, name: again_id_number}
      - {field: Clinic, name: clinic, required: true}
      - {field: Email (optional), name: email, as: email}
    footer:
      - button: Order test
        as: primary
        submit: true
        do:
          - {insert: visits, values: {item: "{page.name}", name: "{form.name}", id_number: "{form.id_number}", clinic: "{form.clinic}"}}
          - {go: mine, clear: true}
  mine:
    title: My visits
    body:
      - {list: visits, as: cards, title: "{item}", badge: Booked, icon: event, empty: Nothing here yet}
