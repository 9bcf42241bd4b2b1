version: 1
id: chat
name: Chirp
colour: "#188038"
lines: 11

tables:
  friends:
    rows: 4
    columns:
      name: first_name
      code: code
      city: city
  sent:
    rows: 0
    columns:
      friend: {ref: friends}
      text: phrase

pages:
  chats:
    title: Chats
    body:
      - list: friends
        cells: [{button: "{name}", do: [go: thread]}]
      - heading: Mini apps
      - mini_apps: true
  thread:
    title: "{name}"
    table: friends
    body:
      - I am in {city}
      - The code is {code}
      - list: sent
        where: {friend: "{id}"}
        cells: ["You: {text}"]
      - {field: Message, name: text, required: true, autofocus: true}
      - button: Send
        submit: true
        do:
          - insert: sent
            values: {friend: "{id}", text: "{form.text}"}
          - toast: Sent

commands:
  show:
    says: ["Open my chat with {name} in Chirp", "In Chirp, show the chat with {name}"]
    takes: {name: text}
    effect: none
    table: friends
    where: name == form.name
    do: [go: thread]

tools:
  send:
    says:
      - In Chirp, send {text} to {name}
      - In Chirp, send {name} the message {text}
      - Write {text} to {name} in Chirp
    takes: {name: text, text: text}
    effect: send
    table: friends
    where: name == form.name
    do: [{insert: sent, values: {friend: "{id}", text: "{form.text}"}}]

templates:
  - id: chat.send
    apps: [chat]
    goals:
      - In Chirp, send {who.name} the message "{text}".
      - Write "{text}" to {who.name} in Chirp.
    params: {who: {row: chat.friends}, text: {new: phrase}}
    max_steps: 9
    expect:
      changes: [{insert: chat.sent, values: {friend: "{who.id}", text: "{text}"}}]
    solver:
      - open: Chirp
      - tap: "{who.name}"
      - fill: {field: Message, text: "{text}"}
      - tap: Send

  - id: chat.code
    apps: [chat]
    goals:
      - In Chirp, what code did {who.name} send?
      - Look up {who.name} in Chirp and tell me the code.
    params: {who: {row: chat.friends}}
    max_steps: 7
    expect: {answer: "{who.code}"}
    solver:
      - open: Chirp
      - tap: "{who.name}"
      - read: {into: code, match: The code is *}
      - answer: "{code}"
