// Whatever a user or the server wrote reaches the page only as text nodes.
"use strict";

const $ = (selector) => document.querySelector(selector);
const TERMS = ["aspect", "opinion"];
const NUMBERS = ["valence", "arousal", "score"];

function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function side(quad) {
  const { complaintBelow, praiseAbove } = document.body.dataset;
  return quad.valence < Number(complaintBelow) ? "complaint" : quad.valence > Number(praiseAbove) ? "praise" : "neutral";
}

const markClass = (term, quad) => (term === "opinion" ? `opinion ${side(quad)}` : term);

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
  return element("td", "", key === "opinion" ? element("mark", markClass(key, quad), quad[key]) : quad[key]);
}

function show(text, quads) {
  const keys = ["aspect", "category", "opinion", ...NUMBERS].filter((key) => quads.some((quad) => key in quad));
  $("#marked").replaceChildren(...highlighted(text, quads));
  $("thead").replaceChildren(element("tr", "", ...keys.map((key) => element("th", NUMBERS.includes(key) ? "number" : "", key))));
  $("tbody").replaceChildren(...quads.map((quad) => element("tr", "", ...keys.map((key) => cell(quad, key)))));
  $("#quads").hidden = !quads.length;
  $("#result").hidden = false;
  say(`${quads.length || "No"} opinion${quads.length === 1 ? "" : "s"} found.`);
}

function say(message, className = "") {
  Object.assign($("#status"), { textContent: message, className });
}

async function analyse(text) {
  const categories = ($("#categories")?.value ?? "").split(/[,;]/).map((name) => name.trim()).filter(Boolean);
  const headers = { "Content-Type": "application/json" };
  if ($("#token")) headers.Authorization = `Bearer ${$("#token").value.trim()}`;
  const body = JSON.stringify({ inputs: text, parameters: categories.length ? { categories } : {} });
  const response = await fetch(location.pathname, { method: "POST", headers, body }).catch(() => {
    throw new Error("The server did not answer.");
  });
  if (response.status === 401) throw new Error("The token is wrong.");
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

$("form").onsubmit = async (event) => {
  event.preventDefault();
  const text = $("#review").value;
  $("button").disabled = $("#result").hidden = true;
  say("Reading…");
  try {
    show(text, await analyse(text));
  } catch (error) {
    say(error.message, "failed");
  }
  $("button").disabled = false;
};
