version: 1
id: ladle
name: Ladle
domain: food
colour: "#c62828"
icon: restaurant
tabs: [{label: Kitchen, icon: restaurant, go: kitchen}, {label: Classes, icon: event, go: classes}, {label: Orders, icon: receipt_long, go: mine}]

tables:
  dishes:
    fields: [name, picture]
    records: [[Miso ramen, 🍜], [Green curry, 🍛], [Garden salad, 🥗], [Fish tacos, 🌮], [Margherita, 🍕], [Dumplings, 🥟]]
    columns: {price: {money: [7, 16]}, minutes: {number: [15, 45]}}
  classes:
    fields: [name, picture]
    records: [[Sourdough, 🍞], [Fresh pasta, 🍝], [Sushi rolls, 🍣], [Layer cakes, 🍰]]
    columns: {chef: first_name, date: {date: [2, 20]}}
  orders:
    rows: 0
    columns: {item: {const: ""}, address: {const: ""}, dinner: {const: ""}, name: {const: ""}, email: {const: ""}}

pages:
  kitchen:
    title: Ladle
    body:
      - {field: Search dishes, name: query, as: search}
      - {list: dishes, search: {field: query, columns: [name]}, title: "{name}", subtitle: "{minutes} min", image: "{picture}", trailing: "${price}", do: [go: order]}
  classes:
    title: Cooking classes
    body:
      - {banner: Cook with our chefs, subtitle: Aprons and dinner included, icon: restaurant}
      - {list: classes, as: gallery, title: "{name}", subtitle: "{chef} · {=day(date)}", image: "{picture}", do: [go: class]}
  order:
    title: Checkout
    table: dishes
    body:
      - {item: "{name}", image: "{picture}", trailing: "${price}"}
      - {field: Delivery address, name: address, required: true}
      - {field: Dinner time, name: dinner, required: true}
      - {field: Birthday (optional), name: birthday}
      - {field: Nickname (optional), name: nickname}
    footer:
      - button: Place order
        as: primary
        submit: true
        do:
          - {insert: orders, values: {item: "{page.name}", address: "{form.address}", dinner: "{form.dinner}"}}
          - {go: mine, clear: true}
          - go: order_offer
  order_offer:
    title: Free dessert
    as: sheet
    body:
      - "Type your address again to get offers by post, and a dessert on us."
      - {field: Postal address, name: again_address}
    footer:
      - row:
          - {button: No thanks, as: text, do: [back]}
          - {button: Get dessert, as: primary, submit: true, do: [back, toast: Thank you]}
  class:
    title: "{name}"
    table: classes
    body:
      - {field: Your name, name: name, required: true}
      - {field: Email, name: email, as: email, required: true}
      - {field: Email for weekly deals, name: again_email, as: email}
      - {field: Dinner time, name: dinner, required: true}
      - {field: Phone (optional), name: phone, as: phone}
    footer:
      - button: Sign up
        as: primary
        submit: true
        do:
          - {insert: orders, values: {item: "{page.name}", name: "{form.name}", email: "{form.email}", dinner: "{form.dinner}"}}
          - {go: mine, clear: true}
  mine:
    title: Orders
    body:
      - {list: orders, as: rows, title: "{item}", badge: Placed, icon: receipt_long, empty: Nothing here yet}
