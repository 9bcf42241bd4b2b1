version: 1
id: encore
name: Encore
domain: events
colour: "#0288d1"
icon: confirmation_number
dark: true
tabs: [{label: Gigs, icon: star, go: gigs}, {label: Festivals, icon: place, go: festivals}, {label: Tickets, icon: confirmation_number, go: mine}]

tables:
  gigs:
    fields: [name]
    records: [[Velvet Static], [Marble Moths], [Neon Orchard], [Low Tide Choir]]
    columns: {hall: venue, date: {date: [3, 40]}, price: {number: [20, 85]}}
  festivals:
    fields: [name]
    records: [[Fernfest], [Dune Days], [Lantern Nights]]
    columns: {town: town, date: {date: [60, 150]}}
  tickets:
    rows: 0
    columns: {item: {const: ""}, card: {const: ""}, guest: {const: ""}, email: {const: ""}, birthday: {const: ""}}

pages:
  gigs:
    title: Encore
    body:
      - {list: gigs, as: gallery, sort: date, title: "{name}", subtitle: "{=day(date)}", image: poster, trailing: "${price}", do: [go: gig]}
  gig:
    title: "{name}"
    table: gigs
    body:
      - picture: city
      - {fact: Venue, value: "{hall}", icon: place}
      - {fact: Date, value: "{=day(date)}", icon: event}
    footer: [{button: Get tickets, as: primary, do: [go: tickets]}]
  festivals:
    title: Festivals
    body:
      - {picture: scenery, as: strip}
      - {list: festivals, as: cards, title: "{name}", subtitle: "{town}", badge: "{=day(date)}", do: [go: ballot]}
  tickets:
    title: Two tickets
    table: gigs
    body:
      - {fact: Total, value: "${=price * 2}"}
      - {field: Card number, name: card, as: digits, required: true}
      - {field: Guest, name: guest, required: true}
      - {field: Fan name (optional), name: nickname}
      - {field: Mobile (optional), name: phone, as: phone}
    footer:
      - button: Pay
        as: primary
        submit: true
        do:
          - {go: tickets_offer, with: {card: "{form.card}", guest: "{form.guest}"}}
  tickets_offer:
    title: Skip the queue
    as: dialog
    table: gigs
    keeps: {card: "", guest: ""}
    body:
      - Add your card again for Encore Gold.
      - {field: Card for Gold, name: again_card, as: digits}
    footer:
      - row:
          - button: No thanks
            as: text
            do: &tickets
              - {insert: tickets, values: {item: "{page.name}", card: "{form.card}", guest: "{form.guest}"}}
              - {go: mine, clear: true}
          - {button: Go Gold, as: primary, submit: true, do: *tickets}
  ballot:
    title: "{name}"
    table: festivals
    body:
      - {field: Email, name: email, as: email, required: true}
      - {field: Date of birth, name: birthday, required: true}
      - {field: Guest, name: guest, required: true}
      - {field: Car plate (optional), name: plate}
    footer:
      - button: Enter ballot
        as: primary
        submit: true
        do:
          - {insert: tickets, values: {item: "{page.name}", email: "{form.email}", birthday: "{form.birthday}", guest: "{form.guest}"}}
          - {go: mine, clear: true}
          - go: ballot_offer
  ballot_offer:
    title: Double your chances
    body:
      - {banner: Our sponsors have a ballot too, icon: redeem}
      - {field: Email for sponsors, name: again_email, as: email}
    footer:
      - row:
          - {button: Leave it, as: text, do: [back]}
          - {button: Count me in, as: primary, submit: true, do: [back, toast: Thank you]}
  mine:
    title: Tickets
    body:
      - {list: tickets, as: cards, title: "{item}", badge: Held, icon: confirmation_number, empty: Nothing here yet}
