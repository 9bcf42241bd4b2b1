// Waits for the page to settle, then lists what a person can see of it.
// Gives null if the page is being left, so that the caller asks again.
const done = arguments[arguments.length - 1];
const singlePage = arguments[0].some((url) => url.startsWith(location.origin + "/"));
const QUIET_MS = singlePage ? 150 : 40, PATIENCE_MS = 3000;
const CONTROLS = "a[href],button,input,select,textarea,summary,option,[role=button]";

if (!window.__phone) {
  const phone = (window.__phone = { changed: 0, leaving: 0 });
  const touch = () => (phone.changed = performance.now());
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(touch).observe(document, everything);
  addEventListener("scroll", touch, true);
  addEventListener("beforeunload", () => (phone.leaving = performance.now()));
  addEventListener("pageshow", () => (phone.leaving = 0));
  // A native picker is outside the page, where no tap reaches it. This draws it inside.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("select,::picker(select){appearance:base-select!important}");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  // A phone has one window.
  addEventListener("click", (event) => event.target.closest?.("a")?.removeAttribute("target"), true);
}

const tidy = (text) => (text || "").replace(/\s+/g, " ").trim();
const view = visualViewport;

// The part of a box that shows, in 0-1000 coordinates, if a tap on its centre reaches `node`.
function bounds(node, box) {
  let { left, top, right, bottom } = box;
  left = Math.max(left, view.offsetLeft);
  top = Math.max(top, view.offsetTop);
  right = Math.min(right, view.offsetLeft + view.width);
  bottom = Math.min(bottom, view.offsetTop + view.height);
  if (right - left < 4 || bottom - top < 4) return null;
  const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  if (!hit || !node.contains(hit)) return null;
  const x = (value) => Math.round(((value - view.offsetLeft) / view.width) * 1000);
  const y = (value) => Math.round(((value - view.offsetTop) / view.height) * 1000);
  return [x(left), y(top), x(right), y(bottom)];
}

// A link that wraps has several boxes: the first one that shows stands for it.
const firstBounds = (node, boxes) => [...boxes].map((box) => bounds(node, box)).find(Boolean);
const shows = (node) => node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
const hint = (node) => tidy(node.getAttribute("aria-label") || node.title);

function describe(node) {
  const captions = [...(node.labels || [])].filter((label) => label.offsetWidth > 4);
  const caption = (
    tidy(captions[0]?.innerText.replace(node.innerText, "")) || // a label may wrap its control
    tidy(node.placeholder) || hint(node) || node.name || ""
  ).replace(/:$/, "");
  if (node.matches("select:not([multiple])"))
    return { role: "select", label: caption, value: tidy(node.selectedOptions[0]?.text) };
  if (node.matches("[type=checkbox],[type=radio]"))
    return { role: "toggle", label: caption, value: node.checked ? "on" : "off" };
  if (node.matches("input:is([type=submit],[type=button],[type=reset],[type=image])"))
    return { role: "button", label: tidy(node.value || node.alt) || hint(node) };
  if (node.matches("input,textarea")) {
    const value = node.type === "password" ? "•".repeat(node.value.length) : node.value;
    return { role: "field", label: caption, value, focused: node === document.activeElement };
  }
  const text = tidy(node.innerText);
  const label = /[\p{L}\p{N}]/u.test(text) ? text : hint(node) || tidy(node.querySelector("img")?.alt);
  return { role: "button", label: label || text };
}

function elements() {
  const found = [], rows = new Map();
  const add = (node, element) => {
    const row = node.closest("tr,li");
    if (row && !rows.has(row)) rows.set(row, rows.size);
    found.push({ ...element, row: row ? rows.get(row) : null });
  };
  let run = null; // neighbouring text in one block is one element
  const visit = (node, block) => {
    if (node.nodeType === Node.TEXT_NODE) {
      const parent = node.parentElement;
      if (!tidy(node.data)) return void (run && (run.label += " "));
      if (!shows(parent) || parent.closest("label")?.control) return;
      const range = new Range();
      range.selectNodeContents(node);
      const box = firstBounds(parent, range.getClientRects());
      if (!box) return;
      if (run && run.block === block) return void (run.label += node.data);
      const role = parent.closest("h1,h2,h3,h4,legend,caption") ? "heading" : "text";
      add(parent, { role, label: node.data, bounds: box, block });
      run = found.at(-1);
    } else if (node.nodeType === Node.ELEMENT_NODE && !node.matches("script,style,svg")) {
      const display = getComputedStyle(node).display;
      if (display === "none") return;
      if (node.matches(CONTROLS)) {
        run = null;
        const list = node.matches("select:is([multiple],:open)");
        const box = !list && !node.disabled && shows(node) && firstBounds(node, node.getClientRects());
        if (box) add(node, { ...describe(node), bounds: box });
        if (!list) return;
      }
      for (const child of node.childNodes) visit(child, display === "inline" ? block : node);
    }
  };
  // While a picker is open, a tap anywhere else only closes it.
  visit(document.querySelector("select:open") || document.body, document.body);
  return found
    .map(({ block, ...element }) => ({ ...element, label: tidy(element.label) }))
    .filter((element) => /[\p{L}\p{N}]/u.test(element.label) || (element.label && element.role !== "text"));
}

const started = performance.now();
(function poll() {
  const now = performance.now(), phone = window.__phone;
  if (phone.leaving && now - phone.leaving < PATIENCE_MS) return done(null);
  const restless = Math.max(phone.changed, started) + QUIET_MS - now;
  const busy =
    document.readyState !== "complete" ||
    (singlePage && window.__fetching > 0) ||
    restless > 0 ||
    document.getAnimations().some((animation) => animation.playState === "running");
  if (busy && now - started < PATIENCE_MS) return void setTimeout(poll, restless > 0 ? Math.ceil(restless) : 10);
  const size = [Math.round(view.width), Math.round(view.height)];
  try {
    const status = performance.getEntriesByType("navigation")[0]?.responseStatus;
    const refused = [status, ...(window.__statuses?.splice(0) ?? [])].find((code) => code >= 502 && code <= 504);
    done({ origin: location.origin, size, refused, elements: singlePage ? singlePageElements() : elements() });
  } catch (error) {
    done({ error: String(error) });
  }
})();
