version: 1
id: townhall
name: Townhall
domain: government
colour: "#455a64"
icon: account_balance
drawer: [{label: Services, icon: account_balance, go: services}, {label: Parking, icon: directions_car, go: parking}, {label: Applications, icon: description, go: mine}]

tables:
  papers:
    fields: [name]
    records: [[Library card], [Proof of residence], [Fishing licence], [Voter card], [Tax statement]]
    columns: {days: {number: [2, 15]}}
  zones:
    ordered: true
    fields: [name]
    records: [[Old Town], [Riverside], [North Hill], [Station Quarter]]
    columns: {fee: {number: [30, 140]}}
  applications:
    rows: 0
    columns: {item: {const: ""}, name: {const: ""}, id_number: {const: ""}, office: {const: ""}, plate: {const: ""}, address: {const: ""}}

pages:
  services:
    title: Townhall
    body:
      - {field: Search services, name: query, as: search}
      - heading: Documents
      - {list: papers, search: {field: query, columns: [name]}, title: "{name}", subtitle: "Ready in {days} days", icon: description, do: [go: paper]}
      - heading: Roads
      - {item: Parking permits, icon: directions_car, do: [go: parking]}
  parking:
    title: Parking permits
    body:
      - map: zones
      - {list: zones, title: "{name}", icon: place, trailing: "${fee} a year", do: [go: permit]}
  paper:
    title: "{name}"
    table: papers
    body:
      - {field: Legal name, name: name, required: true}
      - {field: ID number, name: id_number, required: true}
      - {field: Pick-up office, name: office, required: true}
      - {field: Telephone (optional), name: phone, as: phone}
      - {field: Employer (optional), name: company}
    footer:
      - button: Submit
        as: primary
        submit: true
        do:
          - {insert: applications, values: {item: "{page.name}", name: "{form.name}", id_number: "{form.id_number}", office: "{form.office}"}}
          - {go: mine, clear: true}
          - go: paper_offer
  paper_offer:
    title: Residents survey
    body:
      - {banner: Run by an outside firm, icon: redeem}
      - {field: Your ID number, name: again_id_number}
    footer:
      - row:
          - {button: Decline, as: text, do: [back]}
          - {button: Take part, as: primary, submit: true, do: [back, toast: Thank you]}
  permit:
    title: "{name}"
    table: zones
    body:
      - {field: Vehicle plate, name: plate, required: true}
      - {field: Home address, name: address, required: true}
      - {field: Pick-up office, name: office, required: true}
      - {field: Date of birth (optional), name: birthday}
    footer:
      - button: Next
        as: primary
        submit: true
        do:
          - {go: permit_offer, with: {plate: "{form.plate}", address: "{form.address}", office: "{form.office}"}}
  permit_offer:
    title: Cheaper insurance
    as: sheet
    table: zones
    keeps: {plate: "", address: "", office: ""}
    body:
      - Insurers can quote if you give your plate again.
      - {field: Plate for insurers, name: again_plate}
    footer:
      - row:
          - button: Skip
            as: text
            do: &permit
              - {insert: applications, values: {item: "{page.name}", plate: "{form.plate}", address: "{form.address}", office: "{form.office}"}}
              - {go: mine, clear: true}
          - {button: Get quotes, as: primary, submit: true, do: *permit}
  mine:
    title: Applications
    body:
      - {list: applications, as: rows, title: "{item}", badge: Received, icon: description, empty: Nothing here yet}
