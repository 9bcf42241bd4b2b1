version: 1
id: shop
name: Mart
colour: "#c5221f"
lines: 11

tables:
  products:
    rows: 4
    columns:
      name: thing
      price: price
      stock: amount
  cart:
    rows: 3
    columns:
      item: thing
      quantity: amount

pages:
  products:
    title: Products
    body:
      - {button: Cart, do: [go: cart]}
      - list: products
        sort: name
        cells: [{button: "{name}", do: [go: product]}, "{price}"]
  product:
    title: "{name}"
    table: products
    body:
      - row: [Price, "{price}"]
      - row: [Stock, "{stock}"]
      - {field: Quantity, name: quantity, required: true, autofocus: true}
      - button: Add to cart
        submit: true
        do:
          - insert: cart
            values: {item: "{name}", quantity: "{form.quantity}"}
          - back
          - toast: Added
  cart:
    title: Cart
    body:
      - list: cart
        cells: ["{item}", "{quantity}", {button: Remove, do: [delete: cart, toast: Removed]}]

commands:
  cart:
    says: [Open my Mart cart, "In Mart, show the cart"]
    effect: none
    do: [go: cart]

tools:
  stock:
    says: ["In Mart, what is the stock of {product}", "Find the stock of {product} in Mart"]
    takes: {product: text}
    effect: none
    table: products
    where: name == form.product
    gives: "{stock}"
  add:
    says:
      - In Mart, add {quantity} of {product} to the cart
      - Put {product} in my Mart cart, quantity {quantity}
    takes: {product: text, quantity: integer}
    effect: change
    table: products
    where: name == form.product
    do:
      - {refuse: The quantity is 1 or more, if: form.quantity < 1}
      - {insert: cart, values: {item: "{name}", quantity: "{form.quantity}"}}

templates:
  - id: shop.add
    apps: [shop]
    goals:
      - In Mart, add {count} of {product.name} to the cart.
      - Put {product.name} in my Mart cart, quantity {count}.
    params: {product: {row: shop.products}, count: {choice: [2, 3, 4, 5, 6, 7, 8, 9]}}
    max_steps: 9
    expect:
      changes: [{insert: shop.cart, values: {item: "{product.name}", quantity: "{count}"}}]
    solver:
      - open: Mart
      - tap: "{product.name}"
      - fill: {field: Quantity, text: "{count}"}
      - tap: Add to cart

  - id: shop.remove
    apps: [shop]
    goals:
      - In Mart, remove {line.item} from the cart.
      - Take {line.item} out of my Mart cart.
    params: {line: {row: shop.cart}}
    max_steps: 8
    expect:
      changes: [{delete: shop.cart, id: "{line.id}"}]
    solver: [open: Mart, tap: Cart, tap: {label: Remove, row: "{line.item}"}]

  - id: shop.stock
    apps: [shop]
    goals:
      - In Mart, what is the stock of {product.name}?
      - Look up {product.name} in Mart and tell me the stock.
    params: {product: {row: shop.products}}
    max_steps: 7
    expect: {answer: "{product.stock}"}
    solver:
      - open: Mart
      - tap: "{product.name}"
      - read: {into: stock, at: Stock, offset: 1}
      - answer: "{stock}"

  - id: shop.quantity
    apps: [shop]
    split: test
    goals:
      - In Mart, what quantity of {line.item} is in the cart?
      - Look in my Mart cart and tell me the quantity of {line.item}.
    params: {line: {row: shop.cart}}
    max_steps: 7
    expect: {answer: "{line.quantity}"}
    solver:
      - open: Mart
      - tap: Cart
      - read: {into: quantity, at: "{line.item}", offset: 1}
      - answer: "{quantity}"
