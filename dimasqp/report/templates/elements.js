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
const amount = (value, signDisplay = "exceptZero") => decimals(value, state.view.rating.nps ? 1 : 2, signDisplay); // of a rating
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

const badge = (text) => html("span", { class: "badge" }, text);

// See selections.js. A figure gives a group as `group`; that in view applies unless it has its own.
const selectionOf = (entry, narrower = {}) => ({ side: entry.side ?? "complaint", [entry.kind]: entry.name, ...narrower });

// The attributes of anything that opens the `count` reviews of a selection, by mouse or keyboard.
function opens(selection, count) {
  const open = () => {
    const { group, ...others } = { group: state.group, ...selection };
    return openReader({ ...others, ...(group && { [`group${group[0]}`]: group[1] }) }, count);
  };
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    open();
  };
  return { role: "button", tabindex: 0, "data-reviews": count, onclick: open, onkeydown };
}

// A span, since a button would not wrap inside a sentence.
const figure = (selection, count, ...children) => html("span", { class: "figure", ...opens(selection, count) }, ...children);

// Makes a chart, a table or a list one stop of the Tab key. Inside it, the arrow keys, Home and End move the focus.
function oneStop(node) {
  const inside = (part) => [...part.querySelectorAll("[data-reviews], th button")];
  const choose = (chosen) => inside(node).forEach((each) => (each.tabIndex = each === chosen ? 0 : -1));
  const first = inside(node)[0];
  choose(first);
  node.addEventListener("focusin", ({ target }) => inside(node).includes(target) && choose(target));
  node.addEventListener("folded", () => choose(first)); // the chosen one may be hidden now
  node.addEventListener("keydown", (event) => {
    const items = inside(node).filter((each) => each.getClientRects().length);
    const place = items.indexOf(event.target);
    const row = event.target.closest("tr");
    const vertical = (step) => {
      if (!row) return items[place + step];
      const rows = [...new Set(items.map((each) => each.closest("tr")))];
      const next = inside(rows[rows.indexOf(row) + step] ?? row);
      return next.at(inside(row).indexOf(event.target) - inside(row).length) ?? next[0];
    };
    if (place < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const moves = { ArrowLeft: items[place - 1], ArrowRight: items[place + 1], ArrowUp: vertical(-1), ArrowDown: vertical(1),
                    Home: items[0], End: items.at(-1) };
    if (!(event.key in moves)) return;
    event.preventDefault();
    moves[event.key]?.focus();
  });
  return node;
}

// Hides all but the first items, except in print, and returns the button that shows them. The focus goes on to the
// first new item, or stays on the button, and either way is on the screen.
function fold(items, shown) {
  const rest = items.slice(shown);
  if (!rest.length) return null;
  const button = html("button", { type: "button", class: "more" });
  button.expand = (expanded) => {
    for (const item of rest) item.classList.toggle("folded", !expanded);
    button.ariaExpanded = expanded;
    button.textContent = expanded ? "Show fewer" : `Show ${number(rest.length)} more`;
  };
  button.onclick = () => {
    const expanded = button.ariaExpanded !== "true";
    button.expand(expanded);
    if (!expanded) rest[0].dispatchEvent(new Event("folded", { bubbles: true }));
    const focused = (expanded && rest[0].querySelector("[tabindex]")) || button;
    focused.focus({ preventScroll: true });
    focused.scrollIntoView({ block: "nearest" });
  };
  button.expand(false);
  return button;
}

function replace(node, content) {
  node.replaceChildren();
  fill(node, {}, content);
}

async function unpack(script) {
  const bytes = Uint8Array.fromBase64?.(script.textContent) ?? Uint8Array.from(atob(script.textContent), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}
