version: 1
id: notes
name: Jot
colour: "#b06000"
lines: 11

tables:
  notes:
    rows: 5
    columns:
      title: topic
      text: phrase
      pinned: {cycle: ["off", "off", "on"]}

pages:
  notes:
    title: Notes
    body:
      - {button: New note, do: [go: new]}
      - list: notes
        sort: -id
        cells: [{button: "{title}", do: [go: note]}]
  note:
    title: "{title}"
    table: notes
    body:
      - {field: Text, name: text, value: "{text}"}
      - {toggle: Pinned, column: pinned}
      - row:
          - {button: Delete, do: [go: delete]}
          - button: Save
            submit: true
            do: [{update: notes, values: {text: "{form.text}"}}, back, toast: Saved]
  new:
    title: New note
    body:
      - {field: Title, name: title, required: true, autofocus: true}
      - {field: Text, name: text}
      - button: Save
        submit: true
        do:
          - insert: notes
            values: {title: "{form.title}", text: "{form.text}"}
          - back
          - toast: Saved
  delete:
    title: Delete note
    table: notes
    body:
      - "Delete {title}?"
      - {button: Confirm, submit: true, do: [delete: notes, toast: Deleted]}

commands:
  show:
    says: ["Open the note {title} in Jot", "In Jot, show the note {title}"]
    takes: {title: text}
    effect: none
    table: notes
    where: title == form.title
    do: [go: note]

tools:
  read:
    says: ["In Jot, what is the text of the note {title}", "Find the text of the note {title} in Jot"]
    takes: {title: text}
    effect: none
    table: notes
    where: title == form.title
    gives: "{text}"
  add:
    says:
      - In Jot, add a note titled {title} with the text {text}
      - In Jot, save {text} as a note titled {title}
      - Put {text} in a new note titled {title} in Jot
    takes: {title: text, text: text}
    effect: change
    do: [{insert: notes, values: {title: "{form.title}", text: "{form.text}"}}]
  delete:
    says: ["In Jot, delete the note {title}", "Remove the note titled {title} from Jot"]
    takes: {title: text}
    effect: delete
    table: notes
    where: title == form.title
    do: [delete: notes]

templates:
  - id: notes.add
    apps: [notes]
    goals:
      - In Jot, add a note titled {title} with the text "{text}".
      - Create the note {title} in Jot, saying "{text}".
    params: {title: {new: topic}, text: {new: phrase}}
    max_steps: 11
    expect:
      changes: [{insert: notes.notes, values: {title: "{title}", text: "{text}"}}]
    solver:
      - open: Jot
      - tap: New note
      - fill: {field: Title, text: "{title}"}
      - fill: {field: Text, text: "{text}"}
      - tap: Save

  - id: notes.edit
    apps: [notes]
    goals:
      - In Jot, change the text of the note {note.title} to "{text}".
      - Make the note {note.title} in Jot say "{text}".
    params: {note: {row: notes.notes}, text: {new: phrase}}
    max_steps: 10
    expect:
      changes: [{update: notes.notes, id: "{note.id}", values: {text: "{text}"}}]
    solver:
      - open: Jot
      - tap: "{note.title}"
      - fill: {field: Text, text: "{text}"}
      - tap: Save

  - id: notes.delete
    apps: [notes]
    goals:
      - In Jot, delete the note {note.title}.
      - Remove the note titled {note.title} from Jot.
    params: {note: {row: notes.notes}}
    max_steps: 9
    expect:
      changes: [{delete: notes.notes, id: "{note.id}"}]
    solver: [open: Jot, tap: "{note.title}", tap: Delete, tap: Confirm]

  - id: notes.read
    apps: [notes]
    split: validation
    goals:
      - In Jot, what is the text of the note {note.title}?
      - Look up the note {note.title} in Jot and tell me its text.
    params: {note: {row: notes.notes}}
    max_steps: 7
    expect: {answer: "{note.text}"}
    solver:
      - open: Jot
      - tap: "{note.title}"
      - read: {into: text, at: Text}
      - answer: "{text}"

  - id: notes.pin
    apps: [notes]
    split: test
    goals:
      - In Jot, pin the note {note.title}.
      - Mark the note {note.title} as pinned in Jot.
    params: {note: {row: notes.notes, where: {pinned: "off"}}}
    max_steps: 8
    expect:
      changes: [{update: notes.notes, id: "{note.id}", values: {pinned: "on"}}]
    solver: [open: Jot, tap: "{note.title}", tap: Pinned]
