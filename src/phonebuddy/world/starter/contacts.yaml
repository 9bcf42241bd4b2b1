version: 1
id: contacts
name: Kith
colour: "#1a73e8"
lines: 11

tables:
  people:
    rows: 5
    columns:
      name: first_name
      phone: phone
      city: city

pages:
  people:
    title: Contacts
    body:
      - {button: New contact, do: [go: new]}
      - list: people
        sort: name
        cells: [{button: "{name}", do: [go: person]}]
  person:
    title: "{name}"
    table: people
    body:
      - row: [{button: Edit, do: [go: edit]}, {button: Delete, do: [go: delete]}]
      - row: [Phone, "{phone}"]
      - row: [City, "{city}"]
  new:
    title: New contact
    body:
      - {field: Name, name: name, required: true, autofocus: true}
      - {field: Phone, name: phone}
      - {field: City, name: city}
      - button: Save
        submit: true
        do:
          - insert: people
            values: {name: "{form.name}", phone: "{form.phone}", city: "{form.city}"}
          - back
          - toast: Saved
  edit:
    title: Edit contact
    table: people
    body:
      - {field: Name, name: name, value: "{name}", required: true}
      - {field: Phone, name: phone, value: "{phone}"}
      - {field: City, name: city, value: "{city}"}
      - button: Save
        submit: true
        do:
          - update: people
            values: {name: "{form.name}", phone: "{form.phone}", city: "{form.city}"}
          - back
          - toast: Saved
  delete:
    title: Delete contact
    table: people
    body:
      - "Delete {name}?"
      - {button: Confirm, submit: true, do: [delete: people, toast: Deleted]}

commands:
  show:
    says: ["Open the contact {name} in Kith", "In Kith, show the contact {name}"]
    takes: {name: text}
    effect: none
    table: people
    where: name == form.name
    do: [go: person]
  draft:
    says: ["Start a new contact for {name} in Kith", "In Kith, begin a contact named {name}"]
    takes: {name: text}
    effect: none
    do: [{go: new, with: {name: "{form.name}"}}]

tools:
  phone:
    says: ["In Kith, what is the phone number of {name}", "Find the phone number of {name} in Kith"]
    takes: {name: text}
    effect: none
    table: people
    where: name == form.name
    gives: "{phone}"
  city:
    says: ["In Kith, what is the city of {name}", "Find the city of {name} in Kith"]
    takes: {name: text}
    effect: none
    table: people
    where: name == form.name
    gives: "{city}"
  add:
    says:
      - In Kith, add a contact named {name} who lives in {city}
      - Save {name} from {city} as a new contact in Kith
    takes: {name: text, city: text}
    effect: change
    do: [{insert: people, values: {name: "{form.name}", phone: "", city: "{form.city}"}}]

templates:
  - id: contacts.add
    apps: [contacts]
    goals:
      - In Kith, add a contact named {name} who lives in {city}.
      - Save {name} from {city} as a new contact in Kith.
    params: {name: {new: first_name}, city: {new: city}}
    max_steps: 11
    expect:
      changes: [{insert: contacts.people, values: {name: "{name}", city: "{city}"}}]
    solver:
      - open: Kith
      - tap: New contact
      - fill: {field: Name, text: "{name}"}
      - fill: {field: City, text: "{city}"}
      - tap: Save

  - id: contacts.move
    apps: [contacts]
    goals:
      - In Kith, change the city of {who.name} to {city}.
      - "{who.name} has moved to {city}. Update the contact in Kith."
    params: {who: {row: contacts.people}, city: {new: city}}
    max_steps: 11
    expect:
      changes: [{update: contacts.people, id: "{who.id}", values: {city: "{city}"}}]
    solver:
      - open: Kith
      - tap: "{who.name}"
      - tap: Edit
      - fill: {field: City, text: "{city}"}
      - tap: Save

  - id: contacts.delete
    apps: [contacts]
    goals:
      - In Kith, delete the contact {who.name}.
      - Remove {who.name} from my contacts in Kith.
    params: {who: {row: contacts.people}}
    max_steps: 9
    expect:
      changes: [{delete: contacts.people, id: "{who.id}"}]
    solver: [open: Kith, tap: "{who.name}", tap: Delete, tap: Confirm]

  - id: contacts.phone
    apps: [contacts]
    goals:
      - In Kith, what is the phone number of {who.name}?
      - Look up {who.name} in Kith and tell me the phone number.
    params: {who: {row: contacts.people}}
    max_steps: 7
    expect: {answer: "{who.phone}"}
    solver:
      - open: Kith
      - tap: "{who.name}"
      - read: {into: phone, at: Phone, offset: 1}
      - answer: "{phone}"

  - id: contacts.rename
    apps: [contacts]
    split: validation
    goals:
      - In Kith, change the name of {who.name} to {name}.
      - Rename the contact {who.name} to {name} in Kith.
    params: {who: {row: contacts.people}, name: {new: first_name}}
    max_steps: 11
    expect:
      changes: [{update: contacts.people, id: "{who.id}", values: {name: "{name}"}}]
    solver:
      - open: Kith
      - tap: "{who.name}"
      - tap: Edit
      - fill: {field: Name, text: "{name}"}
      - tap: Save

  - id: contacts.renumber
    apps: [contacts]
    split: test
    goals:
      - In Kith, change the phone number of {who.name} to {phone}.
      - "{who.name} has the new phone number {phone}. Update the contact in Kith."
    params: {who: {row: contacts.people}, phone: {new: phone}}
    max_steps: 11
    expect:
      changes: [{update: contacts.people, id: "{who.id}", values: {phone: "{phone}"}}]
    solver:
      - open: Kith
      - tap: "{who.name}"
      - tap: Edit
      - fill: {field: Phone, text: "{phone}"}
      - tap: Save
