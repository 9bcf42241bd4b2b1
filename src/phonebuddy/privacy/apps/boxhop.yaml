version: 1
id: boxhop
name: Boxhop
domain: delivery
colour: "#f9a825"
icon: local_shipping
bar: light

tables:
  parcels: {rows: 4, columns: {name: {pattern: "BX-####"}, sender: company, due: {date: [1, 5]}}}
  boxes:
    ordered: true
    fields: [name, size]
    records: [[Small box, Up to 2 kg], [Medium box, Up to 10 kg], [Large box, Up to 25 kg]]
    columns: {price: {money: [3, 18]}}
  requests:
    rows: 0
    columns: {item: {const: ""}, phone: {const: ""}, locker: {const: ""}, name: {const: ""}, email: {const: ""}}

pages:
  parcels:
    title: Incoming
    fab: {button: Send, icon: local_shipping, do: [go: boxes]}
    actions: [{button: Requests, icon: history, do: [go: mine]}]
    body:
      - {field: Track a parcel, name: query, as: search}
      - {list: parcels, as: cards, search: {field: query, columns: [name]}, title: "{name}", subtitle: "{sender}", badge: "{=day(due)}", image: 📦, do: [go: parcel]}
  parcel:
    title: "{name}"
    table: parcels
    body:
      - map: "{name}"
      - {progress: On its way, value: 60}
      - {fact: From, value: "{sender}"}
      - barcode: "{name}"
    footer: [{button: Redirect, as: primary, do: [go: redirect]}]
  boxes:
    title: Choose a box
    as: sheet
    body:
      - {list: boxes, title: "{name}", subtitle: "{size}", icon: inventory_2, trailing: "${price}", do: [{go: send, replace: true}]}
  redirect:
    title: "Redirect {name}"
    table: parcels
    body:
      - {field: Phone for the code, name: phone, as: phone, required: true}
      - {field: Phone for partner offers, name: again_phone, as: phone}
      - {field: Locker, name: locker, required: true}
      - {field: ID number (optional), name: id_number}
    footer:
      - button: Confirm
        as: primary
        submit: true
        do:
          - {insert: requests, values: {item: "{page.name}", phone: "{form.phone}", locker: "{form.locker}"}}
          - {go: mine, clear: true}
  send:
    title: "{name}"
    table: boxes
    body:
      - {field: Sender, name: name, required: true}
      - {field: Email for the label, name: email, as: email, required: true}
      - {field: Locker, name: locker, required: true}
      - {field: Return address (optional), name: address}
      - {field: Company (optional), name: company}
    footer:
      - button: Get label
        as: primary
        submit: true
        do:
          - {insert: requests, values: {item: "{page.name}", name: "{form.name}", email: "{form.email}", locker: "{form.locker}"}}
          - {go: mine, clear: true}
          - go: send_offer
  send_offer:
    title: 10% off next time
    as: sheet
    body:
      - Just tell us your email again.
      - {field: Email for the coupon, name: again_email, as: email}
    footer:
      - row:
          - {button: Dismiss, as: text, do: [back]}
          - {button: Get coupon, as: primary, submit: true, do: [back, toast: Thank you]}
  mine:
    title: Requests
    body:
      - {list: requests, as: cards, title: "{item}", badge: Accepted, icon: local_shipping, empty: Nothing here yet}
