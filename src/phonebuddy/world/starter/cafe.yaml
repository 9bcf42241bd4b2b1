version: 1
id: cafe
name: Brew
colour: "#6d4c41"
lines: 11
host: chat

tables:
  drinks:
    rows: 4
    columns:
      name: {cycle: [Latte, Mocha, Tea, Cocoa]}
      price: price
  orders:
    rows: 3
    columns:
      name: first_name
      drink: {ref: drinks}
      size: {choice: [Small, Medium, Large]}
      pickup: code

pages:
  menu:
    title: Menu
    body:
      - {button: Orders, do: [go: orders]}
      - list: drinks
        sort: price
        cells: [{button: "{name}", do: [go: drink]}, "{price}"]
  drink:
    title: "{name}"
    table: drinks
    body:
      - {field: Name, name: name, required: true, autofocus: true}
      - {select: Size, name: size, required: true, options: [Small, Medium, Large]}
      - button: Order
        submit: true
        do:
          - insert: orders
            values: {name: "{form.name}", drink: "{id}", size: "{form.size}"}
          - back
          - toast: Ordered
  orders:
    title: Orders
    body:
      - list: orders
        cells: [{button: "{name}", do: [go: order]}, "{drink.name}"]
  order:
    title: "{name}"
    table: orders
    body:
      - row: ["{drink.name}", "{size}"]
      - row: [Pickup code, "{pickup}"]
      - {button: Delete, do: [go: delete]}
  delete:
    title: Delete order
    table: orders
    body:
      - "Delete the order for {name}?"
      - {button: Confirm, submit: true, do: [delete: orders, toast: Deleted]}

tools:
  price:
    says:
      - In Chirp's mini app Brew, what is the price of a {drink}
      - Use Brew inside Chirp to find the price of a {drink}
    takes: {drink: text}
    effect: none
    table: drinks
    where: name == form.drink
    gives: "{price}"

templates:
  - id: cafe.order
    apps: [chat, cafe]
    slice: mini_app
    goals:
      - In Chirp's mini app Brew, order a {size} {drink.name} for {name}.
      - Use Brew inside Chirp to order {name} a {drink.name}, size {size}.
    params:
      drink: {row: cafe.drinks}
      size: {choice: [Small, Medium, Large]}
      name: {new: first_name}
    max_steps: 12
    expect:
      changes:
        - insert: cafe.orders
          values: {name: "{name}", drink: "{drink.id}", size: "{size}"}
    solver:
      - open: Chirp
      - tap: Brew
      - tap: "{drink.name}"
      - fill: {field: Name, text: "{name}"}
      - tap: Size
      - tap: "{size}"
      - tap: Order

  - id: cafe.price
    apps: [chat, cafe]
    slice: mini_app
    goals:
      - In Chirp's mini app Brew, what is the price of a {drink.name}?
      - Use Brew inside Chirp to tell me the price of a {drink.name}.
    params: {drink: {row: cafe.drinks}}
    max_steps: 7
    expect: {answer: "{drink.price}"}
    solver:
      - open: Chirp
      - tap: Brew
      - read: {into: price, at: "{drink.name}", offset: 1}
      - answer: "{price}"

  - id: cafe.pickup
    apps: [chat, cafe]
    slice: mini_app
    split: validation
    goals:
      - In Chirp's mini app Brew, what is the pickup code of the order for {order.name}?
      - Use Brew inside Chirp to tell me the pickup code of the order for {order.name}.
    params: {order: {row: cafe.orders}}
    max_steps: 9
    expect: {answer: "{order.pickup}"}
    solver:
      - open: Chirp
      - tap: Brew
      - tap: Orders
      - tap: "{order.name}"
      - read: {into: code, at: Pickup code, offset: 1}
      - answer: "{code}"

  - id: cafe.delete
    apps: [chat, cafe]
    slice: mini_app
    split: test
    goals:
      - In Chirp's mini app Brew, delete the order for {order.name}.
      - Use Brew inside Chirp to remove the order for {order.name}.
    params: {order: {row: cafe.orders}}
    max_steps: 11
    expect:
      changes: [{delete: cafe.orders, id: "{order.id}"}]
    solver: [open: Chirp, tap: Brew, tap: Orders, tap: "{order.name}", tap: Delete, tap: Confirm]
