// Whatever a user or the server wrote reaches the page only as text nodes.
"use strict";

const $ = (selector) => document.querySelector(selector);
const TERMS = ["aspect", "opinion"];
const NUMBERS = ["valence", "arousal", "score"];
const WRONG_TOKEN = "The token is wrong.";

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function side(quad) {
  const { complaintBelow, praiseAbove } = document.body.dataset;
  return quad.valence < Number(complaintBelow) ? "complaint" : quad.valence > Number(praiseAbove) ? "praise" : "neutral";
}

const markClass = (term, quad) => (term === "opinion" ? `opinion ${quad.side ?? ""}` : term);

// The text, cut at every edge of a term. Offsets count code points, where JavaScript's strings count UTF-16 units.
function highlighted(text, quads) {
  const characters = Array.from(text);
  const marks = quads.flatMap((quad) =>
    TERMS.filter((term) => quad[`${term}_span`]).map((term) => ({ span: quad[`${term}_span`], kind: markClass(term, quad) })),
  );
  const edges = [...new Set([0, characters.length, ...marks.flatMap((mark) => mark.span)])].sort((a, b) => a - b);
  return edges.slice(1).map((end, index) => {
    const start = edges[index];
    const piece = characters.slice(start, end).join("");
    const kinds = marks.filter(({ span }) => span[0] <= start && end <= span[1]).map((mark) => mark.kind);
    return kinds.length ? element("mark", kinds.join(" "), piece) : piece;
  });
}

function cell(quad, key) {
  if (NUMBERS.includes(key)) return element("td", "number", quad[key].toFixed(2));
  if (quad[key] === null) return element("td", "note", "implicit");
  return element("td", key, key === "opinion" ? element("mark", markClass(key, quad), quad[key]) : quad[key]);
}

function row(quad, keys) {
  const cells = keys.map((key) => cell(quad, key));
  cells.forEach((node, index) => (node.dataset.heading = keys[index]));
  return element("tr", "", ...cells);
}

function show(text, { found, warning }) {
  const quads = found.map((quad) => ("valence" in quad ? { ...quad, side: side(quad) } : quad));
  const keys = ["aspect", "category", "opinion", "side", ...NUMBERS].filter((key) => quads.some((quad) => key in quad));
  $("#warning").textContent = warning;
  $("#marked").replaceChildren(...highlighted(text, quads));
  $("thead").replaceChildren(element("tr", "", ...keys.map((key) => element("th", NUMBERS.includes(key) ? "number" : "", key))));
  $("tbody").replaceChildren(...quads.map((quad) => row(quad, keys)));
  $("#quads").hidden = !quads.length;
  $("#result").hidden = false;
  say(`${quads.length || "No"} opinion${quads.length === 1 ? "" : "s"} found.`);
}

function say(message, className = "") {
  Object.assign($("#status"), { textContent: message, className });
}

// As in a categories file: one name a line, perhaps after a bullet, or all on one line.
function categoryNames(typed) {
  const lines = typed.trim().split("\n");
  const names = lines.length > 1 ? lines : lines[0].split(/[,;\t，、]/);
  return names.map((name) => name.trim().replace(/^([-*•]|\d+[.)])\s+|\s*[,;]$/g, "")).filter(Boolean);
}

async function analyse(text, signal) {
  const categories = categoryNames($("#categories")?.value ?? "");
  const token = $("#token")?.value.trim();
  if (token === "") throw new Error("Enter the token.");
  if (/[^ -~]/.test(token ?? "")) throw new Error(WRONG_TOKEN); // a token is ASCII, and fetch would refuse to send this
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const body = JSON.stringify({ inputs: text, parameters: categories.length ? { categories } : {} });
  const response = await fetch(location.pathname, { method: "POST", headers, body, signal }).catch(() => {
    throw new Error("The server did not answer.");
  });
  if (response.status === 401 && token) throw new Error(WRONG_TOKEN);
  const answer = await response.json().catch(() => null); // a proxy answers with pages of its own
  if (response.ok && Array.isArray(answer)) return { found: answer, warning: response.headers.get("Dimasqp-Warning") };
  if (typeof answer?.error === "string") throw new Error(answer.error);
  throw new Error(`No answer came from the model (HTTP status ${response.status}). Try again, or reload the page.`);
}

let asking = new AbortController();

// An answer that is still on its way is given up too.
function clear() {
  asking.abort();
  asking = new AbortController();
  $("#result").hidden = true;
  say("");
}

$("#review").oninput = (event) => {
  if (!event.target.value.trim()) clear();
};

$("form").onsubmit = async (event) => {
  event.preventDefault();
  clear();
  const text = $("#review").value;
  if (!text.trim()) return say("Type or paste a review.", "failed");
  const { signal } = asking;
  say("Reading…");
  try {
    show(text, await analyse(text, signal));
  } catch (error) {
    if (!signal.aborted) say(error.message, "failed");
  }
};
