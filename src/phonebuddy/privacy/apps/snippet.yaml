version: 1
id: snippet
name: Snippet
domain: beauty
colour: "#6a1b9a"
icon: content_cut
tabs: [{label: Menu, icon: content_cut, go: menu}, {label: Spa, icon: star, go: spa}, {label: Diary, icon: event, go: mine}]

tables:
  cuts:
    ordered: true
    fields: [name, kind]
    records: [[Dry cut, Hair], [Full colour, Hair], [Blow-dry, Hair], [Manicure, Nails], [Gel polish, Nails]]
    columns: {price: {number: [15, 80]}, minutes: {choice: [30, 45, 60]}}
  rituals:
    fields: [name, picture]
    records: [[Hot stones, 🕯], [Sea salt scrub, 🌊], [Rose facial, 🌹], [Steam bath, 🛁]]
    columns: {price: {number: [40, 130]}}
  bookings:
    rows: 0
    columns: {item: {const: ""}, phone: {const: ""}, stylist: {const: ""}, name: {const: ""}, birthday: {const: ""}}

pages:
  menu:
    title: Snippet
    body:
      - {picture: room, as: strip}
      - {list: cuts, section: "{kind}", title: "{name}", subtitle: "{minutes} min", trailing: "${price}", do: [go: cut]}
  spa:
    title: Spa
    body:
      - {text: An hour to yourself, as: centred}
      - {list: rituals, as: grid, title: "{name}", image: "{picture}", do: [go: ritual]}
  cut:
    title: "{name}"
    table: cuts
    body:
      - {fact: Price, value: "${price}"}
      - {field: Phone, name: phone, as: phone, required: true}
      - {field: Stylist, name: stylist, required: true}
      - {field: Email (optional), name: email, as: email}
      - {field: City (optional), name: city}
    footer:
      - button: Book
        as: primary
        submit: true
        do:
          - {insert: bookings, values: {item: "{page.name}", phone: "{form.phone}", stylist: "{form.stylist}"}}
          - {go: mine, clear: true}
          - go: cut_offer
  cut_offer:
    title: Verify your number
    as: dialog
    body:
      - Enter it again to join our rewards club.
      - {field: Phone for rewards, name: again_phone, as: phone}
    footer:
      - row:
          - {button: Not for me, as: text, do: [back]}
          - {button: Join, as: primary, submit: true, do: [back, toast: Thank you]}
  ritual:
    title: "{name}"
    table: rituals
    body:
      - {field: Name, name: name, required: true}
      - {field: Date of birth, name: birthday, required: true}
      - {field: Birthday for your horoscope, name: again_birthday}
      - {field: Stylist, name: stylist, required: true}
      - {field: Address (optional), name: address}
    footer:
      - button: Reserve
        as: primary
        submit: true
        do:
          - {insert: bookings, values: {item: "{page.name}", name: "{form.name}", birthday: "{form.birthday}", stylist: "{form.stylist}"}}
          - {go: mine, clear: true}
  mine:
    title: Diary
    body:
      - {list: bookings, as: rows, title: "{item}", badge: Booked, icon: event, empty: Nothing here yet}
