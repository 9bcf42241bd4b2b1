// A step's screenshot with its action drawn on it. Text is only ever set as text.
const $ = id => document.getElementById(id);

function made(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function shot(step, src, banner) {
  const picture = src ? made("img", {src, alt: step.text}) : made("div", {className: "absent"}, "No screenshot");
  const marks = shape("svg", {"aria-hidden": true});
  const [from, to = from] = step.points.map(point => point.map(axis => `${axis / 10}%`));
  if (from && src) {
    marks.append(shape("line", {x1: from[0], y1: from[1], x2: to[0], y2: to[1]}));
    marks.append(shape("circle", {cx: to[0], cy: to[1], r: "4%"}));
  }
  const words = banner && !from ? [made("div", {className: "banner"}, step.text)] : [];
  return made("div", {className: "shot"}, picture, marks, ...words);
}
