version: 1
apps:
  Settings:
  Vault:
    package: com.example.vault
    split: test
    login:
      accounts: {ann: {password: VAULT_PASSWORD}}
      check: {absent: Sign in}
      steps: [fill: {field: Password, text: "{password}"}, tap: Sign in]
tasks:
  - id: settings.dark_theme
    goal: In Settings, turn on the dark theme.
    setup: &light [open: Settings, tap: Display, set: {field: Dark theme, to: "off"}]
    inspect: [open: Settings, tap: Display]
    check: {screen: {label: Dark theme, role: toggle, value: "on"}}
    cleanup: *light
    solver: [open: Settings, tap: Display, set: {field: Dark theme, to: "on"}]
  - id: vault.note
    goal: In Vault, save a note about {name}.
    params: {name: {new: first_name}}
    max_steps: 12
