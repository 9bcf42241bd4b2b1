// The elements of an app that scripts its own controls, where a tag says little. It runs with
// elements.js, whose helpers it uses. What takes a tap is a button, as Android would say.
const TOGGLES = "[role=switch],[role=checkbox],[role=radio]";
const ENTRIES = "input,textarea,select,[contenteditable=true]";
const PICKERS = "[role=combobox][readonly]";
const HEADINGS = "h1,h2,h3,h4";
const LONGEST_ROW = 8;

const pointer = (node) => getComputedStyle(node).cursor === "pointer";
const firstLine = (node) => tidy(node?.innerText?.trim().split("\n")[0]);
const inCaption = (node) => node.closest("label")?.control?.matches(ENTRIES);
// The node that a tap on this one reaches.
const receiver = (node) =>
  getComputedStyle(node).pointerEvents === "none" && node.parentElement
    ? receiver(node.parentElement)
    : node;
const covers = (node) =>
  node.matches("[aria-modal=true]") || /fixed|absolute/.test(getComputedStyle(node).position);
// An icon font draws the word "delete" as a bin.
const isIcon = (node) => /Material (Icons|Symbols)/.test(getComputedStyle(node).fontFamily);

function scriptedControl(node) {
  if (node.matches(TOGGLES)) {
    const value = node.getAttribute("aria-checked") === "true" ? "on" : "off";
    return { role: "toggle", label: hint(node), value };
  }
  if (node.matches("[contenteditable=true]")) {
    const focused = node === document.activeElement;
    return { role: "field", label: hint(node) || "Text", value: node.innerText.trim(), focused };
  }
  if (node.matches(ENTRIES)) {
    const element = describe(node);
    const caption = node.matches(PICKERS) ? "Choice" : element.label;
    element.label = hint(node) || tidy(node.placeholder) || caption;
    // A combo box shows its choice beside its input.
    if (node.matches("[role=combobox]")) element.value ||= tidy(node.parentElement.innerText);
    return node.matches(PICKERS) ? { ...element, role: "select", focused: false } : element;
  }
  if (inCaption(node) && !node.matches(CONTROLS)) return;
  const tappable = window.__tappable?.has(node) || (pointer(node) && !pointer(node.parentElement));
  const wraps = () =>
    node.querySelector(pointer(node) ? ENTRIES : `${ENTRIES},button + button`) ||
    node.offsetHeight > 0.6 * view.height;
  if (node.matches(CONTROLS) || (tappable && !wraps())) return { role: "button", label: "" };
}

// A row is a list item, a button with more to say, or one of several like cards.
function numberRows(found) {
  const held = new Map(), rows = new Map();
  for (const element of found)
    for (let node = element.node; node; node = node.parentElement)
      (held.get(node) || held.set(node, []).get(node)).push(element);
  const isRow = (node) => {
    const inside = held.get(node);
    if (node.matches("tr,li")) return true;
    if (inside.length < 2 || inside.length > LONGEST_ROW) return false;
    if (inside.some(({ role }) => role === "field")) return false;
    const alike = (other) => other?.className === node.className && held.get(other)?.length > 1;
    const repeats = alike(node.previousElementSibling) || alike(node.nextElementSibling);
    return inside[0].node === node || Boolean(node.className && repeats);
  };
  return found.map(({ node, icon, ...element }) => {
    while (node && !isRow(node)) node = node.parentElement;
    if (node && !rows.has(node)) rows.set(node, rows.size);
    return { ...element, row: node ? rows.get(node) : null };
  });
}

function singlePageElements() {
  const found = [];
  // `owner` is the control that this node is in. Its heading, or else its first text, is its label.
  const visit = (node, owner) => {
    if (!node.checkVisibility() && getComputedStyle(node).display !== "contents") return;
    if (node.matches("script,style,svg")) return;
    const control = !node.matches(":disabled,[aria-disabled=true]") && scriptedControl(node);
    const face = node.matches(PICKERS) ? node.parentElement : node;
    const box = control && shows(face) && firstBounds(face, face.getClientRects());
    if (box) found.push((owner = { ...control, bounds: box, node }));
    if (node.matches(ENTRIES)) return;
    if (isIcon(node)) return void (owner && (owner.icon ||= tidy(node.textContent)));
    const heading = owner?.node.querySelector(HEADINGS);
    let run = null; // neighbouring text is one element
    for (const child of node.childNodes) {
      if (child.nodeType === Node.ELEMENT_NODE) visit(child, owner), (run = null);
      if (child.nodeType !== Node.TEXT_NODE || !tidy(child.data) || !shows(node)) continue;
      if (run) {
        run.label = tidy(`${run.label} ${child.data}`);
      } else if (owner && !heading && (!owner.label || owner.label === tidy(child.data))) {
        (run = owner).label = tidy(child.data);
      } else if (heading && node.closest(HEADINGS) === heading) {
        (run = owner).label = tidy(child.data);
      } else if (!inCaption(node)) {
        const range = new Range();
        range.selectNodeContents(child);
        const at = firstBounds(owner?.node || receiver(node), range.getClientRects());
        const role = !owner && node.closest(HEADINGS) ? "heading" : "text";
        if (at) found.push((run = { role, label: tidy(child.data), bounds: at, node }));
      }
    }
  };
  // Under a dialog or a menu, a tap only closes it. A menu that is part of the page covers nothing.
  const layers = [...document.querySelectorAll("[aria-modal=true],[role=menu],[role=listbox]")];
  visit(layers.filter(shows).filter(covers).at(-1) || document.body, null);
  for (const element of found) {
    const picture = element.icon?.replaceAll("_", " ") || element.node.querySelector("img")?.alt;
    element.label ||= hint(element.node) || tidy(picture);
    if (element.role === "toggle") element.label ||= firstLine(element.node.nextElementSibling);
    if (element.role !== "button") element.label ||= element.role;
  }
  const worded = ({ role, label }) => (role === "text" ? /[\p{L}\p{N}]/u.test(label) : label);
  return numberRows(found.filter(worded));
}
