// What the pages with a phone share. Each defines show(state, fresh).
const $ = id => document.getElementById(id);
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
let state, queue = Promise.resolve();

function post(path, body = {}) {
  queue = queue.then(async () => {
    document.body.ariaBusy = true;
    try {
      const answer = await (await fetch(path, {method: "POST", body: JSON.stringify(body)})).json();
      $("error").textContent = answer.error ?? "";
      if (!answer.error) show(state = answer, path === "/start" || path === "/state");
    } catch {
      $("error").textContent = "The server has stopped. Run its command again.";
    }
    document.body.ariaBusy = false;
  });
}

function act(name, args) {
  post("/act", {name, arguments: args, ...($("note") && {note: $("note").value})});
  if ($("note")) $("note").value = "";
}

const submit = (id, handle) => $(id).onsubmit = event => { event.preventDefault(); handle(); };

function point(event) {
  const box = $("screen").getBoundingClientRect();
  const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  return shares.map(share => Math.max(0, Math.min(1000, Math.round(share * 1000))));
}

let down, wheeled = 0;
$("screen").onpointerdown = event => {
  down = event.button ? null : {at: point(event), time: event.timeStamp};
  $("screen").setPointerCapture(event.pointerId);
};
$("screen").onpointerup = event => {
  if (!down) return;
  const up = point(event), moved = Math.hypot(up[0] - down.at[0], up[1] - down.at[1]) > 25;
  if (moved) act("scroll", {points: [down.at, up]});
  else act(event.timeStamp - down.time > 500 ? "long_press" : "click", {points: [down.at]});
  down = null;
};
$("screen").onwheel = event => {
  event.preventDefault();
  if (event.timeStamp - wheeled < 250 || !event.deltaY) return;
  wheeled = event.timeStamp;
  act("scroll", {points: [[500, 500], [500, 500 - Math.sign(event.deltaY) * 300]]});
};
for (const button of document.querySelectorAll("[data-press]"))
  button.onclick = () => act("button_press", {type: button.dataset.press});
$("wait").onclick = () => act("wait", {time: 1000});
submit("type", () => { act("type", {text: $("text").value}); $("text").value = ""; });
submit("finish", () => { act("finish", {text: $("answer").value}); $("answer").value = ""; });
