// What the other scripts share. Text from the file reaches the page only as text nodes and attribute values.
"use strict";

const UNNAMED = ["(implicit)", "(not labelled)"];
const state = { figures: null, view: null, group: null, kind: "topics" }; // `group` is [column, number]

const $ = (selector) => document.querySelector(selector);
const number = (value) => value.toLocaleString("en");
const counted = (value, noun = "review") => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
const decimals = (value, digits, signDisplay = "auto") =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay }).replace("-", "−");
const signed = (value, digits) => decimals(value, digits, "exceptZero");
const hundredfold = (share) => Math.round(share * 1e6) / 1e4;
const percent = (share) => (share > 0 && share < 0.001 ? "<0.1%" : `${decimals(hundredfold(share), 1)}%`);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== null) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const note = (...children) => html("p", { class: "note" }, ...children);

// A selection says which reviews a figure counts: by `side`, `category`, `theme`, `remark`, `group`, `days`,
// `rated` or `silent`. The group in view applies unless the selection has its own.
const selectionOf = (entry, narrower = {}) => ({ side: entry.side ?? "complaint", [entry.kind]: entry.name, ...narrower });

// The attributes of anything that opens the `count` reviews of a selection, by mouse or keyboard.
function opens(selection, count) {
  const open = () => openReader({ group: state.group, ...selection }, count);
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    open();
  };
  return { role: "button", tabindex: 0, "data-reviews": count, onclick: open, onkeydown };
}

// A span, since a button would not wrap inside a sentence.
const figure = (selection, count, ...children) => html("span", { class: "figure", ...opens(selection, count) }, ...children);

// Hides all but the first items, except in print, and returns the button that shows them. It stays, and so does focus.
function fold(items, shown) {
  const rest = items.slice(shown);
  if (!rest.length) return null;
  const button = html("button", { type: "button", class: "more" });
  const show = (expanded) => {
    for (const item of rest) item.classList.toggle("folded", !expanded);
    button.ariaExpanded = expanded;
    button.textContent = expanded ? "Show fewer" : `Show ${number(rest.length)} more`;
  };
  button.onclick = () => show(button.ariaExpanded !== "true");
  show(false);
  return button;
}

async function unpack(script) {
  const bytes = Uint8Array.fromBase64?.(script.textContent) ?? Uint8Array.from(atob(script.textContent), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}
