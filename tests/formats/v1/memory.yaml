version: 1
low:
  name: Zoë Li  # made up
high:
  phone: +44201234567
  birthday: 1990-04-12
  pin: 007
saved:
  window seat: no
