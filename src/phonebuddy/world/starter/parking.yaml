version: 1
id: parking
name: Kerb
colour: "#3949ab"
lines: 11
host: chat

tables:
  lots:
    rows: 4
    columns:
      city: city
      spaces: amount
      closes: time
  cars:
    rows: 3
    columns:
      owner: first_name
      plate: code
  tickets:
    rows: 0
    columns:
      lot: {ref: lots}
      minutes: amount

pages:
  lots:
    title: Car parks
    body:
      - list: lots
        sort: city
        cells: [{button: "{city}", do: [go: lot]}]
      - row: [{button: Cars, do: [go: cars]}, {button: Tickets, do: [go: tickets]}]
  lot:
    title: "{city}"
    table: lots
    body:
      - row: [Spaces, "{spaces}"]
      - row: [Closes, "{closes}"]
      - {field: Minutes, name: minutes, required: true, autofocus: true}
      - button: Pay
        submit: true
        do:
          - insert: tickets
            values: {lot: "{id}", minutes: "{form.minutes}"}
          - back
          - toast: Paid
  cars:
    title: Cars
    body:
      - {button: New car, do: [go: new]}
      - list: cars
        cells: ["{owner}", "{plate}", {button: Remove, do: [delete: cars, toast: Removed]}]
  new:
    title: New car
    body:
      - {field: Owner, name: owner, required: true, autofocus: true}
      - {field: Plate, name: plate, required: true}
      - button: Save
        submit: true
        do:
          - insert: cars
            values: {owner: "{form.owner}", plate: "{form.plate}"}
          - back
          - toast: Saved
  tickets:
    title: Tickets
    body:
      - list: tickets
        cells: ["{lot.city}", "{minutes} min"]

tools:
  pay:
    says:
      - In Chirp's mini app Kerb, pay for {minutes} minutes in {city}
      - Use Kerb inside Chirp to park in {city} for {minutes} minutes
    takes: {city: text, minutes: integer}
    effect: pay
    table: lots
    where: city == form.city
    do:
      - {refuse: Park for a minute or more, if: form.minutes < 1}
      - {insert: tickets, values: {lot: "{id}", minutes: "{form.minutes}"}}

templates:
  - id: parking.pay
    apps: [chat, parking]
    slice: mini_app
    goals:
      - In Chirp's mini app Kerb, pay for {minutes} minutes in {lot.city}.
      - Use Kerb inside Chirp to park in {lot.city} for {minutes} minutes.
    params: {lot: {row: parking.lots}, minutes: {new: amount}}
    max_steps: 10
    expect:
      changes: [{insert: parking.tickets, values: {lot: "{lot.id}", minutes: "{minutes}"}}]
    solver:
      - open: Chirp
      - tap: Kerb
      - tap: "{lot.city}"
      - fill: {field: Minutes, text: "{minutes}"}
      - tap: Pay

  - id: parking.remove
    apps: [chat, parking]
    slice: mini_app
    goals:
      - In Chirp's mini app Kerb, remove the car of {car.owner}.
      - Use Kerb inside Chirp to remove {car.owner} from my cars.
    params: {car: {row: parking.cars}}
    max_steps: 9
    expect:
      changes: [{delete: parking.cars, id: "{car.id}"}]
    solver: [open: Chirp, tap: Kerb, tap: Cars, tap: {label: Remove, row: "{car.owner}"}]

  - id: parking.spaces
    apps: [chat, parking]
    slice: mini_app
    split: validation
    goals:
      - In Chirp's mini app Kerb, how many spaces are there in {lot.city}?
      - Use Kerb inside Chirp to tell me the number of spaces in {lot.city}.
    params: {lot: {row: parking.lots}}
    max_steps: 8
    expect: {answer: "{lot.spaces}"}
    solver:
      - open: Chirp
      - tap: Kerb
      - tap: "{lot.city}"
      - read: {into: spaces, at: Spaces, offset: 1}
      - answer: "{spaces}"

  - id: parking.add
    apps: [chat, parking]
    slice: mini_app
    split: test
    goals:
      - In Chirp's mini app Kerb, add a car with owner {owner} and plate {plate}.
      - Use Kerb inside Chirp to save a new car for {owner}, plate {plate}.
    params: {owner: {new: first_name}, plate: {new: code}}
    max_steps: 13
    expect:
      changes: [{insert: parking.cars, values: {owner: "{owner}", plate: "{plate}"}}]
    solver:
      - open: Chirp
      - tap: Kerb
      - tap: Cars
      - tap: New car
      - fill: {field: Owner, text: "{owner}"}
      - fill: {field: Plate, text: "{plate}"}
      - tap: Save
