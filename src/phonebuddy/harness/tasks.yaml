# A template is a list of parts, each of which is one clause of its goal.
#
# A part's solver uses the GUI alone. The third of its wordings is kept out of training, and no app
# declares it. A part that `gives` reads into `value`. One with a `sample` has a <value>: what the
# part before it gives, or else the sample.
version: 1

parts:
  # Those that a tool can do.
  phone:
    says:
      - In Kith, what is the phone number of {who.name}?
      - Find the phone number of {who.name} in Kith.
      - Check Kith for the number on which I can ring {who.name}.
    params: {who: {row: contacts.people}}
    gives: [that number, "{who.phone}"]
    solver: [open: Kith, tap: "{who.name}", read: {into: value, at: Phone, offset: 1}]
  city:
    says:
      - In Kith, what is the city of {who.name}?
      - Find the city of {who.name} in Kith.
      - See in Kith where {who.name} lives.
    params: {who: {row: contacts.people}}
    gives: [that city, "{who.city}"]
    solver: [open: Kith, tap: "{who.name}", read: {into: value, at: City, offset: 1}]
  stock:
    says:
      - In Mart, what is the stock of {stocked.name}?
      - Find the stock of {stocked.name} in Mart.
      - Look up {stocked.name} in Mart and tell me the stock.
    params: {stocked: {row: shop.products}}
    gives: [that number, "{stocked.stock}"]
    solver: [open: Mart, tap: "{stocked.name}", read: {into: value, at: Stock, offset: 1}]
  price:
    says:
      - In Chirp's mini app Brew, what is the price of a {priced.name}?
      - Use Brew inside Chirp to find the price of a {priced.name}.
      - See what a {priced.name} costs in Chirp's mini app Brew.
    params: {priced: {row: cafe.drinks}}
    gives: [that price, "{priced.price}"]
    solver: [open: Chirp, tap: Brew, read: {into: value, at: "{priced.name}", offset: 1}]
  text:
    says:
      - In Jot, what is the text of the note {source.title}?
      - Find the text of the note {source.title} in Jot.
      - Read the note {source.title} in Jot.
    params: {source: {row: notes.notes}}
    gives: [that text, "{source.text}"]
    solver: [open: Jot, tap: "{source.title}", read: {into: value, at: Text}]
  place:
    says:
      - In Tempo, what is the place of the event {event.title}?
      - Find the place of {event.title} in Tempo.
      - See in Tempo where {event.title} is held.
    params: {event: {row: calendar.events}}
    gives: [that place, "{event.place}"]
    solver: [open: Tempo, tap: "{event.title}", read: {into: value, at: Place, offset: 1}]
  author:
    says:
      - In Tome, who is the author of the book {book.title}?
      - Find the author of {book.title} in Tome.
      - See in Tome who wrote {book.title}.
    params: {book: {row: library.books}}
    gives: [that name, "{book.author}"]
    solver: [open: Tome, tap: Books, tap: "{book.title}", read: {into: value, at: Author, offset: 1}]
  send:
    says:
      - In Chirp, send "<value>" to {to.name}.
      - Write "<value>" to {to.name} in Chirp.
      - Have Chirp pass just "<value>" on to {to.name}.
    params: {to: {row: chat.friends}}
    sample: {new: phrase}
    changes: [{insert: chat.sent, values: {friend: "{to.id}", text: <value>}}]
    solver: [open: Chirp, tap: "{to.name}", fill: {field: Message, text: <value>}, tap: Send]
  note:
    says:
      - In Jot, save "<value>" as a note titled {title}.
      - Put "<value>" in a new note titled {title} in Jot.
      - Create the note {title} in Jot, saying "<value>".
    params: {title: {new: topic}}
    sample: {new: phrase}
    changes: [{insert: notes.notes, values: {title: "{title}", text: <value>}}]
    solver:
      - open: Jot
      - tap: New note
      - fill: {field: Title, text: "{title}"}
      - fill: {field: Text, text: <value>}
      - tap: Save
  contact:
    says:
      - In Kith, add a contact named {name} who lives in <value>.
      - Save {name} from <value> as a new contact in Kith.
      - Kith needs a new contact, {name}, living in <value>.
    params: {name: {new: first_name}}
    sample: {new: city}
    changes: [{insert: contacts.people, values: {name: "{name}", city: <value>}}]
    solver:
      - open: Kith
      - tap: New contact
      - fill: {field: Name, text: "{name}"}
      - fill: {field: City, text: <value>}
      - tap: Save
  discard:
    says:
      - In Jot, delete the note {old.title}.
      - Remove the note titled {old.title} from Jot.
      - Get rid of my {old.title} note in Jot.
    params: {old: {row: notes.notes}}
    changes: [{delete: notes.notes, id: "{old.id}"}]
    solver: [open: Jot, tap: "{old.title}", tap: Delete, tap: Confirm]
  buy:
    says:
      - In Mart, add {count} of {product.name} to the cart.
      - Put {product.name} in my Mart cart, quantity {count}.
      - I want {count} of {product.name} in my Mart cart.
    params: {product: {row: shop.products}, count: {choice: [2, 3, 4, 5, 6, 7, 8, 9]}}
    changes: [{insert: shop.cart, values: {item: "{product.name}", quantity: "{count}"}}]
    solver:
      - open: Mart
      - tap: "{product.name}"
      - fill: {field: Quantity, text: "{count}"}
      - tap: Add to cart
  park:
    says:
      - In Chirp's mini app Kerb, pay for {minutes} minutes in {lot.city}.
      - Use Kerb inside Chirp to park in {lot.city} for {minutes} minutes.
      - Get me {minutes} minutes of parking in {lot.city}, with Kerb inside Chirp.
    params: {lot: {row: parking.lots}, minutes: {new: amount}}
    changes: [{insert: parking.tickets, values: {lot: "{lot.id}", minutes: "{minutes}"}}]
    solver:
      - open: Chirp
      - tap: Kerb
      - tap: "{lot.city}"
      - fill: {field: Minutes, text: "{minutes}"}
      - tap: Pay

  # Those that a command can do: settings, deep links and an intent.
  alert:
    says:
      - In Dial, turn on alerts for {quiet.topic}.
      - Switch the {quiet.topic} alerts on in Dial.
      - I want Dial to alert me about {quiet.topic}.
    params: {quiet: {row: settings.alerts, where: {state: "off"}}}
    changes: [{update: settings.alerts, id: "{quiet.id}", values: {state: "on"}}]
    solver: [open: Dial, tap: Alerts, tap: "{quiet.topic}"]
  mute:
    says:
      - In Dial, turn off alerts for {loud.topic}.
      - Switch the {loud.topic} alerts off in Dial.
      - Silence the {loud.topic} alerts in Dial.
    params: {loud: {row: settings.alerts, where: {state: "on"}}}
    changes: [{update: settings.alerts, id: "{loud.id}", values: {state: "off"}}]
    solver: [open: Dial, tap: Alerts, tap: "{loud.topic}"]
  bold:
    says: ["In Dial, turn on bold text.", Switch bold text on in Dial., Make the text bold in Dial.]
    changes: [{update: settings.device, id: 1, values: {bold: "on"}}]
    solver: [open: Dial, tap: Display, tap: Bold text]
  dark:
    says: ["In Dial, turn on dark mode.", Switch dark mode on in Dial., Darken the display in Dial.]
    changes: [{update: settings.device, id: 1, values: {dark: "on"}}]
    solver: [open: Dial, tap: Display, tap: Dark mode]
  card:
    says:
      - Open the contact {shown.name} in Kith.
      - In Kith, show the contact {shown.name}.
      - Bring up {shown.name} in Kith.
    params: {shown: {row: contacts.people}}
    screen: [{label: "{shown.name}", role: heading}, Edit, Phone]
    solver: [open: Kith, tap: "{shown.name}"]
  page:
    says:
      - Open the note {opened.title} in Jot.
      - In Jot, show the note {opened.title}.
      - Bring up my {opened.title} note in Jot.
    params: {opened: {row: notes.notes}}
    screen: [{label: "{opened.title}", role: heading}, Pinned]
    solver: [open: Jot, tap: "{opened.title}"]
  cart:
    says: [Open my Mart cart., "In Mart, show the cart.", Take me to the cart in Mart.]
    screen: [{label: Cart, role: heading}]
    solver: [open: Mart, tap: Cart]
  thread:
    says:
      - Open my chat with {friend.name} in Chirp.
      - In Chirp, show the chat with {friend.name}.
      - Go to {friend.name} in Chirp.
    params: {friend: {row: chat.friends}}
    solver: [open: Chirp, tap: "{friend.name}"]
  draft:
    says:
      - Start a new contact for {name} in Kith.
      - In Kith, begin a contact named {name}.
      - Fill in {name} as the name of a new contact in Kith.
    params: {name: {new: first_name}}
    solver: [open: Kith, tap: New contact, fill: {field: Name, text: "{name}"}]

  # Those that only the GUI can do.
  code:
    says:
      - In Chirp, what code did {sender.name} send?
      - Look up {sender.name} in Chirp and tell me the code.
    params: {sender: {row: chat.friends}}
    gives: [that code, "{sender.code}"]
    solver: [open: Chirp, tap: "{sender.name}", read: {into: value, match: The code is *}]
  whereabouts:
    says:
      - In Chirp, what city is {sender.name} in?
      - Look up {sender.name} in Chirp and tell me the city.
    params: {sender: {row: chat.friends}}
    gives: [that city, "{sender.city}"]
    solver: [open: Chirp, tap: "{sender.name}", read: {into: value, match: I am in *}]
  serial:
    says:
      - In Dial, what is the serial of the device?
      - Look up the device in Dial and tell me its serial.
    params: {device: {row: settings.device}}
    gives: [that code, "{device.serial}"]
    solver: [open: Dial, tap: Device, read: {into: value, at: Serial, offset: 1}]
  move:
    says:
      - In Kith, change the city of {mover.name} to <value>.
      - "{mover.name} has moved to <value>. Update the contact in Kith."
    params: {mover: {row: contacts.people}}
    sample: {new: city}
    changes: [{update: contacts.people, id: "{mover.id}", values: {city: <value>}}]
    solver:
      - open: Kith
      - tap: "{mover.name}"
      - tap: Edit
      - fill: {field: City, text: <value>}
      - tap: Save
  forget:
    says:
      - In Kith, delete the contact {gone.name}.
      - Remove {gone.name} from my contacts in Kith.
    params: {gone: {row: contacts.people}}
    changes: [{delete: contacts.people, id: "{gone.id}"}]
    solver: [open: Kith, tap: "{gone.name}", tap: Delete, tap: Confirm]
  edit:
    says:
      - In Jot, change the text of the note {note.title} to "<value>".
      - Make the note {note.title} in Jot say "<value>".
    params: {note: {row: notes.notes}}
    sample: {new: phrase}
    changes: [{update: notes.notes, id: "{note.id}", values: {text: <value>}}]
    solver: [open: Jot, tap: "{note.title}", fill: {field: Text, text: <value>}, tap: Save]
  remove:
    says: ["In Mart, remove {line.item} from the cart.", "Take {line.item} out of my Mart cart."]
    params: {line: {row: shop.cart}}
    changes: [{delete: shop.cart, id: "{line.id}"}]
    solver: [open: Mart, tap: Cart, tap: {label: Remove, row: "{line.item}"}]
  rename:
    says: ["In Dial, change the device name to <value>.", Rename the device to <value> in Dial.]
    sample: {new: first_name}
    changes: [{update: settings.device, id: 1, values: {name: <value>}}]
    solver: [open: Dial, tap: Device, fill: {field: Name, text: <value>}, tap: Save]
  order:
    says:
      - In Chirp's mini app Brew, order a {size} {drink.name} for <value>.
      - Use Brew inside Chirp to order <value> a {drink.name}, size {size}.
    params: {drink: {row: cafe.drinks}, size: {choice: [Small, Medium, Large]}}
    sample: {new: first_name}
    changes: [{insert: cafe.orders, values: {name: <value>, drink: "{drink.id}", size: "{size}"}}]
    solver:
      - open: Chirp
      - tap: Brew
      - tap: "{drink.name}"
      - fill: {field: Name, text: <value>}
      - tap: Size
      - tap: "{size}"
      - tap: Order
  sell:
    says:
      - In Chirp's mini app Kerb, remove the car of {car.owner}.
      - Use Kerb inside Chirp to remove {car.owner} from my cars.
    params: {car: {row: parking.cars}}
    changes: [{delete: parking.cars, id: "{car.id}"}]
    solver: [open: Chirp, tap: Kerb, tap: Cars, tap: {label: Remove, row: "{car.owner}"}]
  delay:
    says:
      - In Tempo, change the time of {late.title} to {time}.
      - Move the event {late.title} to {time} in Tempo.
    params: {late: {row: calendar.events}, time: {new: time}}
    changes: [{update: calendar.events, id: "{late.id}", values: {time: "{time}"}}]
    solver: [open: Tempo, tap: "{late.title}", fill: {field: Time, text: "{time}"}, tap: Save]
  return:
    says:
      - In Tome, return the loan {loan.title}.
      - Mark the loan of {loan.title} as returned in Tome.
    params: {loan: {row: library.loans}}
    changes: [{delete: library.loans, id: "{loan.id}"}]
    solver: [open: Tome, tap: Loans, tap: {label: Return, row: "{loan.title}"}, tap: Confirm]

  # Those that go on from the page that the part before opened.
  relocate:
    says: [Change the city to <value>., Edit the contact so the city is <value>.]
    sample: {new: city}
    changes: [{update: contacts.people, id: "{shown.id}", values: {city: <value>}}]
    solver: [tap: Edit, fill: {field: City, text: <value>}, tap: Save]
  rewrite:
    says: [Change its text to "<value>"., Make it say "<value>".]
    sample: {new: phrase}
    changes: [{update: notes.notes, id: "{opened.id}", values: {text: <value>}}]
    solver: [fill: {field: Text, text: <value>}, tap: Save]
  drop:
    says: ["Remove {line.item} from the cart.", "Take {line.item} out of it."]
    params: {line: {row: shop.cart}}
    changes: [{delete: shop.cart, id: "{line.id}"}]
    solver: [tap: {label: Remove, row: "{line.item}"}]
  heard:
    says: [Tell me the code in it., Read me the code there.]
    gives: [that code, "{friend.code}"]
    solver: [read: {into: value, match: The code is *}]
  complete:
    says: [Set the city to <value> and save., Save it with the city <value>.]
    sample: {new: city}
    changes: [{insert: contacts.people, values: {name: "{name}", city: <value>}}]
    solver: [fill: {field: City, text: <value>}, tap: Save]

templates:
  train:
    # A tool and the GUI, side by side.
    - [send, forget]
    - [note, remove]
    - [contact, rename]
    - [buy, edit]
    - [park, move]
    - [discard, order]
    - [sell, send]
    - [remove, phone]
    - [buy, code]
    # A command and the GUI.
    - [alert, move]
    - [mute, edit]
    - [bold, remove]
    - [forget, alert]
    - [move, page]
    - [edit, card]
    - [card, relocate]
    - [page, rewrite]
    - [cart, drop]
    - [draft, complete]
    # A value from a tool to the GUI, or from the GUI to a tool.
    - [city, move]
    - [phone, edit]
    - [stock, edit]
    - [city, rename]
    - [code, send]
    - [code, note]
    - [whereabouts, contact]
    # There and back, and all three routes.
    - [city, move, code, note]
    - [thread, heard, note]
    - [mute, price, edit]
  # A job that a starter app holds out stays in that split here.
  validation:
    - [dark, forget]
    - [text, edit]
    - [place, move]
    - [send, delay]
    - [phone, edit, whereabouts, send]
  test:
    - [author, order]
    - [serial, send]
    - [buy, return]
    - [alert, whereabouts, note]
    - [stock, edit, serial, note]
