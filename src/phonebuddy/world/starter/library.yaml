version: 1
id: library
name: Tome
colour: "#00796b"
lines: 11
split: test

tables:
  books:
    rows: 5
    columns:
      title: topic
      author: last_name
      shelf: amount
  loans:
    rows: 3
    columns:
      title: topic
      reader: first_name

pages:
  desk:
    title: Library
    body:
      - row: [{button: Books, do: [go: books]}, {button: Loans, do: [go: loans]}]
      - heading: Opening hours
      - row: [Weekdays, 9 to 18]
  books:
    title: Books
    body:
      - {field: Search, name: query}
      - list: books
        sort: title
        search: {field: query, columns: [title, author]}
        cells: [{button: "{title}", do: [go: book]}]
  book:
    title: "{title}"
    table: books
    body:
      - row: [Author, "{author}"]
      - row: [Shelf, "{shelf}"]
      - {field: Reader, name: reader, required: true}
      - button: Lend
        submit: true
        do:
          - insert: loans
            values: {title: "{title}", reader: "{form.reader}"}
          - back
          - toast: Lent
  loans:
    title: Loans
    body:
      - list: loans
        cells: ["{title}", "{reader}", {button: Return, do: [go: return]}]
  return:
    title: Return book
    table: loans
    body:
      - "Return {title}?"
      - {button: Confirm, submit: true, do: [delete: loans, toast: Returned]}

tools:
  author:
    says: ["In Tome, who is the author of the book {title}", "Find the author of {title} in Tome"]
    takes: {title: text}
    effect: none
    table: books
    where: title == form.title
    gives: "{author}"

templates:
  - id: library.lend
    apps: [library]
    goals:
      - In Tome, lend the book {book.title} to {reader}.
      - Let {reader} borrow the book {book.title} in Tome.
    params: {book: {row: library.books}, reader: {new: first_name}}
    max_steps: 11
    expect:
      changes: [{insert: library.loans, values: {title: "{book.title}", reader: "{reader}"}}]
    solver:
      - open: Tome
      - tap: Books
      - tap: "{book.title}"
      - fill: {field: Reader, text: "{reader}"}
      - tap: Lend

  - id: library.return
    apps: [library]
    goals:
      - In Tome, return the loan {loan.title}.
      - Mark the loan of {loan.title} as returned in Tome.
    params: {loan: {row: library.loans}}
    max_steps: 9
    expect:
      changes: [{delete: library.loans, id: "{loan.id}"}]
    solver: [open: Tome, tap: Loans, tap: {label: Return, row: "{loan.title}"}, tap: Confirm]

  - id: library.author
    apps: [library]
    goals:
      - In Tome, who is the author of the book {book.title}?
      - Look up the book {book.title} in Tome and tell me the author.
    params: {book: {row: library.books}}
    max_steps: 8
    expect: {answer: "{book.author}"}
    solver:
      - open: Tome
      - tap: Books
      - tap: "{book.title}"
      - read: {into: author, at: Author, offset: 1}
      - answer: "{author}"
