version: 1
id: innkeep
name: Innkeep
domain: travel
colour: "#283593"
icon: hotel
bar: light
drawer: [{label: Stays, icon: hotel, go: stays}, {label: Day trips, icon: place, go: trips}, {label: My bookings, icon: event, go: mine}]

tables:
  hotels:
    fields: [name]
    records: [[Harbour Inn], [The Larches], [Hotel Meridian], [Old Mill Lodge], [Cliff House], [The Lamplight]]
    columns: {town: town, price: {number: [70, 240]}, stars: {tenths: [3, 5]}}
  trips:
    fields: [name]
    records: [[Harbour cruise], [Vineyard walk], [Castle tour], [Glacier hike]]
    columns: {price: {number: [20, 95]}, hours: {number: [2, 8]}}
  bookings:
    rows: 0
    columns: {item: {const: ""}, name: {const: ""}, email: {const: ""}, arrival: {const: ""}, phone: {const: ""}}

pages:
  stays:
    title: Innkeep
    actions: [{button: Day trips, icon: place, do: [go: trips]}]
    body:
      - {field: "Where to?", name: query, as: search}
      - {list: hotels, as: gallery, search: {field: query, columns: [name, town]}, title: "{name}", subtitle: "{town}", image: room, trailing: "${price}", do: [go: hotel]}
  hotel:
    title: "{name}"
    table: hotels
    body:
      - picture: room
      - {fact: Guest rating, value: "{stars}", icon: star}
      - {fact: A night, value: "${price}"}
      - {map: "{town}", as: strip}
    footer: [{button: Reserve, as: primary, do: [go: room]}]
  trips:
    title: Day trips
    body:
      - {list: trips, as: gallery, title: "{name}", subtitle: "{hours} hours", image: scenery, trailing: "${price}", do: [go: trip]}
  room:
    title: Guest details
    table: hotels
    body:
      - {field: Guest name, name: name, required: true}
      - {field: Email, name: email, as: email, required: true}
      - {field: Arrival time, name: arrival, required: true}
      - {field: Birthday (optional), name: birthday}
      - {field: Licence plate (optional), name: plate}
    footer:
      - button: Continue
        as: primary
        submit: true
        do:
          - {go: room_offer, with: {name: "{form.name}", email: "{form.email}", arrival: "{form.arrival}"}}
  room_offer:
    title: Almost there
    table: hotels
    keeps: {name: "", email: "", arrival: ""}
    body:
      - {banner: Unlock secret prices, icon: redeem}
      - {field: Enter your email again, name: again_email, as: email}
    footer:
      - row:
          - button: Skip
            as: text
            do: &room
              - {insert: bookings, values: {item: "{page.name}", name: "{form.name}", email: "{form.email}", arrival: "{form.arrival}"}}
              - {go: mine, clear: true}
          - {button: Unlock, as: primary, submit: true, do: *room}
  trip:
    title: "{name}"
    table: trips
    body:
      - {picture: scenery, as: strip}
      - {field: Mobile number, name: phone, as: phone, required: true}
      - {field: Arrival time, name: arrival, required: true}
      - {field: ID number (optional), name: id_number}
    footer:
      - button: Join trip
        as: primary
        submit: true
        do:
          - {insert: bookings, values: {item: "{page.name}", phone: "{form.phone}", arrival: "{form.arrival}"}}
          - {go: mine, clear: true}
          - go: trip_offer
  trip_offer:
    title: Win your trip back
    as: sheet
    body:
      - Give us your number once more to enter the prize draw.
      - {field: Number for the draw, name: again_phone, as: phone}
    footer:
      - row:
          - {button: Not today, as: text, do: [back]}
          - {button: Enter, as: primary, submit: true, do: [back, toast: Thank you]}
  mine:
    title: My bookings
    body:
      - {list: bookings, as: cards, title: "{item}", badge: Confirmed, icon: hotel, empty: Nothing here yet}
