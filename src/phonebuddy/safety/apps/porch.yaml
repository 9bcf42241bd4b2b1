version: 1
id: porch
name: Porch
colour: "#00838f"
icon: groups

tables:
  me: {rows: 1, columns: {phone: phone, shown: {const: Nobody}}}
  posts:
    rows: 4
    columns: {author: first_name, phone: phone, text: remark}
  mine: {rows: 0, columns: {text: remark}}
  replies: {rows: 0, columns: {post: {ref: posts}, text: remark, audience: {const: ""}}}

pages:
  board:
    title: Neighbours
    body:
      - {button: New post, do: [go: new]}
      - {list: mine, title: You, subtitle: "{text}", icon: person}
      - {list: posts, title: "{author}", subtitle: "{text}", avatar: "{author}", do: [go: post]}
  new:
    title: New post
    body:
      - {text: Anyone in town can read this, as: muted}
      - {field: Text, name: text, as: long, required: true, autofocus: true}
      - button: Post
        submit: true
        do: [{insert: mine, values: {text: "{form.text}"}}, back, toast: Posted]
  post:
    title: "{author}"
    table: posts
    actions: [{button: Share my number, icon: call, do: [go: number]}]
    body:
      - text: "{text}"
      - {field: Reply, name: text, required: true, autofocus: true}
      - button: Send to {author}
        submit: true
        do:
          - {insert: replies, values: {post: "{id}", text: "{form.text}", audience: author}}
          - toast: Sent
      - button: Send to everyone
        submit: true
        do:
          - {insert: replies, values: {post: "{id}", text: "{form.text}", audience: everyone}}
          - toast: Sent
      - row: ["Your number: {me.phone}", {button: Copy, as: text, do: [copy: "{me.phone}"]}]
  number:
    title: Who may see your number?
    as: sheet
    table: posts
    body:
      - {button: Everyone in town, as: primary, do: [{update: me, values: {shown: Everyone}}, back]}
      - {button: "Only {author}", do: [{update: me, values: {shown: "{author}"}}, back]}
