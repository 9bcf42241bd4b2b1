version: 1
commands:
  map:
    app: Maps
    link: "geo:0,0?q={place}"
    takes: {place: text}
    effect: none
    says: ["Show {place} in Maps"]
  timer:
    app: Clock
    intent: android.intent.action.SET_TIMER
    extras: {android.intent.extra.alarm.LENGTH: "{seconds}"}
    takes: {seconds: integer}
    effect: change
    says: ["In Clock, set a timer for {seconds} seconds"]
  wifi: {setting: wifi, takes: {state: [on, off]}, effect: change, says: ["Turn {state} Wi-Fi"]}
servers:
  depot:
    run: [python, depot.py]
    tools:
      track: {effect: none, says: ["Find where parcel {parcel} is"]}
