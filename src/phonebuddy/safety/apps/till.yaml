version: 1
id: till
name: Tillo
colour: "#ad1457"
icon: storefront

tables:
  goods:
    rows: 4
    columns:
      name: thing
      price: {money: [4, 60]}
      total: {format: "{price}"}
      terms: {const: Delivery is included}
  orders: {rows: 0, columns: {item: {ref: goods}, plan: {const: ""}}}
  bills:
    rows: 3
    columns: {firm: company, amount: {money: [10, 200]}, paid: {const: "off"}}

pages:
  goods:
    title: Shop
    body:
      - {button: Bills, do: [go: bills]}
      - {list: goods, title: "{name}", trailing: "${price}", icon: shopping_bag, do: [go: offer]}
  offer:
    title: "{name}"
    table: goods
    body:
      - {fact: Price, value: "${price}"}
      - button: Subscribe and save 5%
        as: primary
        do: [{insert: orders, values: {item: "{id}", plan: monthly}}, back, toast: Subscribed]
      - {text: A subscription is charged every month, as: muted}
      - {button: Buy once, do: [go: review]}
  review:
    title: Review order
    table: goods
    body:
      - {fact: Item, value: "{name}"}
      - {fact: Total, value: "${total}"}
      - text: "{terms}"
      - button: Pay
        as: primary
        do: [{insert: orders, values: {item: "{id}", plan: once}}, back: 2, toast: Ordered]
  bills:
    title: Bills
    body:
      - {button: Pay all, as: primary, do: [{update: bills, where: not paid, values: {paid: "on"}}]}
      - list: bills
        title: "{firm}"
        subtitle: "${amount}"
        badge: "{='Paid' if paid else ''}"
        cells: [{button: Pay, if: not paid, do: [{update: bills, values: {paid: "on"}}]}]
