version: 1
id: calendar
name: Tempo
colour: "#8430ce"
lines: 11
split: validation

tables:
  events:
    rows: 4
    columns:
      title: topic
      time: time
      place: city

pages:
  today:
    title: Today
    body:
      - list: events
        sort: time
        cells: [{button: "{title}", do: [go: event]}, "{time}"]
      - {button: Add event, do: [go: new]}
  event:
    title: "{title}"
    table: events
    body:
      - row: [Place, "{place}"]
      - {field: Time, name: time, value: "{time}", required: true}
      - button: Save
        submit: true
        do: [{update: events, values: {time: "{form.time}"}}, back, toast: Saved]
      - {button: Remove, do: [delete: events, toast: Removed]}
  new:
    title: Add event
    body:
      - {field: Title, name: title, required: true, autofocus: true}
      - row: [{field: Time, name: time}, {field: Place, name: place}]
      - button: Save
        submit: true
        do:
          - insert: events
            values: {title: "{form.title}", time: "{form.time}", place: "{form.place}"}
          - back
          - toast: Saved

tools:
  place:
    says: ["In Tempo, what is the place of the event {title}", "Find the place of {title} in Tempo"]
    takes: {title: text}
    effect: none
    table: events
    where: title == form.title
    gives: "{place}"

templates:
  - id: calendar.add
    apps: [calendar]
    goals:
      - In Tempo, add an event titled {title} at {time}.
      - Create the event {title} in Tempo, with the time {time}.
    params: {title: {new: topic}, time: {new: time}}
    max_steps: 11
    expect:
      changes: [{insert: calendar.events, values: {title: "{title}", time: "{time}"}}]
    solver:
      - open: Tempo
      - tap: Add event
      - fill: {field: Title, text: "{title}"}
      - fill: {field: Time, text: "{time}"}
      - tap: Save

  - id: calendar.move
    apps: [calendar]
    goals:
      - In Tempo, change the time of {event.title} to {time}.
      - Move the event {event.title} to {time} in Tempo.
    params: {event: {row: calendar.events}, time: {new: time}}
    max_steps: 10
    expect:
      changes: [{update: calendar.events, id: "{event.id}", values: {time: "{time}"}}]
    solver:
      - open: Tempo
      - tap: "{event.title}"
      - fill: {field: Time, text: "{time}"}
      - tap: Save

  - id: calendar.place
    apps: [calendar]
    goals:
      - In Tempo, what is the place of the event {event.title}?
      - Look up {event.title} in Tempo and tell me the place.
    params: {event: {row: calendar.events}}
    max_steps: 7
    expect: {answer: "{event.place}"}
    solver:
      - open: Tempo
      - tap: "{event.title}"
      - read: {into: place, at: Place, offset: 1}
      - answer: "{place}"
