version: 1
id: posy
name: Posy
domain: gifts
colour: "#d81b60"
icon: local_florist
bar: light

tables:
  bouquets:
    fields: [name, picture]
    records: [[Red roses, 🌹], [Tulips, 🌷], [Sunflowers, 🌻], [Blossom, 🌸], [Hibiscus, 🌺], [Daisies, 🌼]]
    columns: {price: {number: [18, 65]}}
  plants:
    fields: [name, picture]
    records: [[Cactus club, 🌵], [Herb club, 🌿], [Palm club, 🌴]]
    columns: {price: {number: [8, 25]}}
  orders:
    rows: 0
    columns: {item: {const: ""}, address: {const: ""}, florist: {const: ""}, name: {const: ""}}

pages:
  shop:
    title: Posy
    body:
      - row:
          - {button: Plant clubs, icon: eco, as: tile, do: [go: clubs]}
          - {button: Orders, icon: receipt_long, as: tile, do: [go: mine]}
      - {list: bouquets, as: gallery, title: "{name}", image: "{picture}", trailing: "${price}", do: [go: bouquet]}
  bouquet:
    title: "{name}"
    table: bouquets
    body:
      - picture: "{picture}"
      - {text: "${price}", as: big}
      - {text: Cut this morning and tied by hand., as: muted}
    footer: [{button: Buy, as: primary, do: [go: order]}]
  clubs:
    title: Plant clubs
    body:
      - {text: A new plant every month, as: title}
      - {list: plants, as: cards, title: "{name}", image: "{picture}", trailing: "${price}", do: [go: club]}
  order:
    title: Delivery
    table: bouquets
    body:
      - {field: Your address, name: address, required: true}
      - {field: Address for our catalogue, name: again_address}
      - {field: Florist, name: florist, required: true}
      - {field: Email (optional), name: email, as: email}
      - {field: Message on the card (optional), name: note}
    footer:
      - button: Order
        as: primary
        submit: true
        do:
          - {insert: orders, values: {item: "{page.name}", address: "{form.address}", florist: "{form.florist}"}}
          - {go: mine, clear: true}
  club:
    title: "{name}"
    table: plants
    body:
      - {field: Full name, name: name, required: true}
      - {field: Your address, name: address, required: true}
      - {field: Florist, name: florist, required: true}
      - {field: Birthday (optional), name: birthday}
    footer:
      - button: Continue
        as: primary
        submit: true
        do:
          - {go: club_offer, with: {name: "{form.name}", address: "{form.address}", florist: "{form.florist}"}}
  club_offer:
    title: A gift for you
    table: plants
    keeps: {name: "", address: "", florist: ""}
    body:
      - {banner: Free seeds from our partners, icon: redeem}
      - {field: Where to send them, name: again_address}
    footer:
      - row:
          - button: Maybe later
            as: text
            do: &club
              - {insert: orders, values: {item: "{page.name}", name: "{form.name}", address: "{form.address}", florist: "{form.florist}"}}
              - {go: mine, clear: true}
          - {button: Send seeds, as: primary, submit: true, do: *club}
  mine:
    title: Orders
    body:
      - {list: orders, as: cards, title: "{item}", badge: Ordered, icon: local_florist, empty: Nothing here yet}
