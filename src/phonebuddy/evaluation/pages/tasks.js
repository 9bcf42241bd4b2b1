// The report's list of tasks. An episode is drawn when its task is opened.
const PAGE = 25, MARKS = {success: "✓", failure: "✗"};
const data = JSON.parse($("data").textContent);
let limit = PAGE;

function chip(attempt, label, long) {
  const mark = MARKS[attempt.status] ?? attempt.status;
  const text = `${label} ${mark}${long && attempt.failure ? ` ${attempt.failure}` : ""}`;
  return made("span", {className: `chip ${attempt.status}`, title: attempt.failure}, text);
}

function strip(attempt, label) {
  const steps = attempt.steps.map((step, index) => {
    const picture = step.picture === null ? [] : [shot(step, data.pictures[step.picture])];
    const caption = made("figcaption", {}, `${index + 1}. ${step.text}`, made("small", {}, step.note));
    return made("figure", {}, ...picture, caption);
  });
  const reasons = attempt.reasons.map(reason => made("small", {}, reason));
  return made("div", {className: "attempt"}, chip(attempt, label, true), ...reasons, made("div", {className: "strip"}, ...steps));
}

function row(task) {
  const each = draw => task.attempts.flatMap((one, index) => one ? [draw(one, data.checkpoints[index])] : []);
  const title = made("div", {}, task.goal, made("small", {}, task.facts));
  const details = made("details", {}, made("summary", {}, title, ...each(chip)));
  details.addEventListener("toggle", () => details.append(...each(strip)), {once: true});
  details.addEventListener("scroll", ({target}) => {  // so that equal steps stay above each other
    if (target.matches(":hover, :focus")) for (const other of details.querySelectorAll(".strip")) other.scrollLeft = target.scrollLeft;
  }, true);
  return details;
}

function list() {
  const words = $("search").value.toLowerCase(), outcome = $("outcome").value, kind = $("kind").value;
  const found = data.tasks.filter(task =>
    (!outcome || task.outcome === outcome)
    && (!kind || task.attempts.some(one => one?.failure === kind))
    && `${task.goal} ${task.facts}`.toLowerCase().includes(words));
  $("list").append(...found.slice($("list").children.length, limit).map(row));
  $("count").textContent = `${found.length} of ${data.tasks.length}`;
  $("more").hidden = found.length <= limit;
}

const kinds = new Set(data.tasks.flatMap(task => task.attempts.map(one => one?.failure)).filter(Boolean));
$("kind").append(...[...kinds].sort().map(kind => new Option(kind, kind)));
$("filters").oninput = () => { limit = PAGE; $("list").replaceChildren(); list(); };
$("more").onclick = () => { limit += 4 * PAGE; list(); };
list();
