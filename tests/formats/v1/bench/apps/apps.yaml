version: 1
apps:
  notes:
    name: Notes
    script: serve_notes.py
    first_page: /notes
    health: /health
    bookkeeping: [sessions]
    tables:
      note: {rows: 2, columns: {title: thing}}
hosts:
  hub: {name: Hub, mini_apps: {notes: {about: Jot things down}}}
