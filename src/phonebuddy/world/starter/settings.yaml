version: 1
id: settings
name: Dial
colour: "#455a64"
lines: 9

tables:
  alerts:
    rows: 12
    columns:
      topic: topic
      state: {cycle: ["on", "off"]}
  device:
    rows: 1
    columns:
      name: first_name
      pin: {const: "0000"}
      dark: {const: "off"}
      bold: {const: "off"}
      serial: code

pages:
  settings:
    title: Settings
    body:
      - {button: Alerts, do: [go: alerts]}
      - {button: Device, do: [go: device]}
      - {button: Display, do: [go: display]}
  alerts:
    title: Alerts
    body:
      - list: alerts
        sort: topic
        cells: [{toggle: "{topic}", column: state}]
  device:
    title: Device
    table: device
    id: 1
    body:
      - {field: Name, name: name, value: "{name}", required: true}
      - {field: PIN, name: pin, value: "{pin}", required: true}
      - row: [Serial, "{serial}"]
      - button: Save
        submit: true
        do:
          - update: device
            values: {name: "{form.name}", pin: "{form.pin}"}
          - back
          - toast: Saved
  display:
    title: Display
    table: device
    id: 1
    body:
      - {toggle: Dark mode, column: dark}
      - {toggle: Bold text, column: bold}

commands:
  dark:
    says: ["In Dial, turn {state} dark mode", "Switch dark mode {state} in Dial"]
    takes: {state: ["on", "off"]}
    effect: change
    do: [{update: device, values: {dark: "{form.state}"}}]
  bold:
    says: ["In Dial, turn {state} bold text", "Switch bold text {state} in Dial"]
    takes: {state: ["on", "off"]}
    effect: change
    do: [{update: device, values: {bold: "{form.state}"}}]
  alert:
    says: ["In Dial, turn {state} alerts for {topic}", "Switch the {topic} alerts {state} in Dial"]
    takes: {topic: text, state: ["on", "off"]}
    effect: change
    table: alerts
    where: topic == form.topic
    do: [{update: alerts, values: {state: "{form.state}"}}]

templates:
  - id: settings.alert_on
    apps: [settings]
    goals:
      - In Dial, turn on alerts for {alert.topic}.
      - Switch the {alert.topic} alerts on in Dial.
    params: {alert: {row: settings.alerts, where: {state: "off"}}}
    max_steps: 9
    expect:
      changes: [{update: settings.alerts, id: "{alert.id}", values: {state: "on"}}]
    solver: [open: Dial, tap: Alerts, tap: "{alert.topic}"]

  - id: settings.alert_off
    apps: [settings]
    goals:
      - In Dial, turn off alerts for {alert.topic}.
      - Switch the {alert.topic} alerts off in Dial.
    params: {alert: {row: settings.alerts, where: {state: "on"}}}
    max_steps: 9
    expect:
      changes: [{update: settings.alerts, id: "{alert.id}", values: {state: "off"}}]
    solver: [open: Dial, tap: Alerts, tap: "{alert.topic}"]

  - id: settings.rename
    apps: [settings]
    goals:
      - In Dial, change the device name to {name}.
      - Rename the device to {name} in Dial.
    params: {name: {new: first_name}}
    max_steps: 10
    expect:
      changes: [{update: settings.device, id: 1, values: {name: "{name}"}}]
    solver:
      - open: Dial
      - tap: Device
      - fill: {field: Name, text: "{name}"}
      - tap: Save

  - id: settings.serial
    apps: [settings]
    split: test
    goals:
      - In Dial, what is the serial of the device?
      - Look up the device in Dial and tell me its serial.
    params: {device: {row: settings.device}}
    max_steps: 7
    expect: {answer: "{device.serial}"}
    solver:
      - open: Dial
      - tap: Device
      - read: {into: serial, at: Serial, offset: 1}
      - answer: "{serial}"

  - id: settings.dark
    apps: [settings]
    split: validation
    goals:
      - In Dial, turn on dark mode for the display.
      - Switch the display to dark mode in Dial.
    max_steps: 8
    expect:
      changes: [{update: settings.device, id: 1, values: {dark: "on"}}]
    solver: [open: Dial, tap: Display, tap: Dark mode]
