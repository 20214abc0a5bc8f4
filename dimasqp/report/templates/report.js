// Shows one view of the data. Text from the file reaches the page only as text nodes.
"use strict";

const FOLDED = { complaint: 6, praise: 4, neutral: 4, unrated: 6 }; // rows shown before "Show more"
const GROUP_ROWS = 6;

const $ = (selector) => document.querySelector(selector);
const data = JSON.parse($("#data").textContent);
const groups = data.views.slice(1);
const state = { view: data.views[0], kind: "category" };

const count = (view, key) => view.counts[key] ?? 0;
const number = (value) => value.toLocaleString("en");
const reviews = (value) => `${number(value)} ${value === 1 ? "review" : "reviews"}`;
const mean = (value) => value?.toFixed(1) ?? "–";

function percent(part, whole) {
  if (!whole) return "–";
  const value = (100 * part) / whole;
  return part && value < 0.1 ? "<0.1%" : `${value.toFixed(1)}%`;
}

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// FOOD#STYLE_OPTIONS reads as "Food: style options".
function label(name, kind) {
  if (kind !== "category" || !name.includes("#")) return name;
  return name.toLowerCase().replaceAll("#", ": ").replaceAll("_", " ").replace(/^./u, (first) => first.toUpperCase());
}

function rowsOf(view, side, kind = state.kind) {
  const rows = view.lists[data.sides.indexOf(side) * data.kinds.length + data.kinds.indexOf(kind)];
  return rows.map(([name, reviews, valence, arousal, opinions, quotes]) => (
    { name, reviews, valence, arousal, opinions, quotes, label: label(name, kind), named: !data.unnamed.includes(name) }
  ));
}

function line(tag, title, subtitle, fraction, figures) {
  const bar = element("span", "bar");
  bar.style.width = `${100 * fraction}%`;
  const name = element("span", "", title, element("small", "", subtitle));
  return element(tag, "line", name, bar, ...figures.map((figure) => element("span", "", figure)));
}

function quote([id, pieces]) {
  const parts = pieces.map(([text, ...roles]) => (roles.length ? element("mark", roles.join(" "), text) : text));
  return element("blockquote", "", element("bdi", "", ...parts), element("cite", "", `ID ${id}`));
}

function rankedRow(row, most) {
  const title = element("strong", row.named ? "" : "unnamed", row.label);
  title.title = row.name;
  const share = percent(row.reviews, count(state.view, "reviews"));
  const figures = [number(row.reviews), share, mean(row.valence), mean(row.arousal)];
  const summary = line("summary", title, row.opinions.join(", "), row.reviews / most, figures);
  const excuse = state.view.cut ? "No room for a quote." : "No text to quote.";
  const quotes = row.quotes.length ? row.quotes.map(quote) : [element("p", "note", excuse)];
  return element("details", "", summary, ...quotes);
}

function showList(side, most) {
  const section = $(`#${side}`);
  const present = count(state.view, side) > 0;
  const rows = rowsOf(state.view, side).map((row) => rankedRow(row, most));
  const folded = rows.slice(FOLDED[side]);
  const more = section.querySelector(".more");
  if (rows.length && side === "complaint") rows[0].open = true;
  if (!rows.length) rows.push(element("p", "note", present ? "No room for these rows." : "None found."));
  section.hidden = !present && (side === "neutral" || side === "unrated" || !isRated(state.view));
  section.querySelector(".rows").replaceChildren(...rows.slice(0, FOLDED[side]));
  more.hidden = !folded.length;
  more.textContent = `Show ${folded.length} more`;
  more.onclick = () => {
    section.querySelector(".rows").append(...folded);
    more.hidden = true;
  };
}

function isRated(view) {
  return !count(view, "unrated") || ["complaint", "praise", "neutral"].some((side) => count(view, side));
}

function headline(view) {
  if (!isRated(view)) return ["No valence or polarity is given, so complaints cannot be told from praise"];
  if (!count(view, "complaint")) return ["No complaints found"];
  const first = rowsOf(view, "complaint").find((row) => row.named);
  if (!first) return [`Complaints in ${reviews(count(view, "complaint"))}`];
  const share = percent(first.reviews, count(view, "reviews"));
  return ["Top complaint: ", element("b", "complaint", first.label), `, in ${share} of reviews`];
}

function showHeader(view) {
  const total = count(view, "reviews");
  const share = (key, words) => element("span", key, element("b", "", percent(count(view, key), total)), ` ${words}`);
  $("#scope").textContent = view.name && ` · ${view.name}`;
  $("#headline").replaceChildren(...headline(view));
  $("#totals").replaceChildren(
    element("span", "", reviews(total)),
    ...(isRated(view) ? [share("complaint", "with a complaint"), share("praise", "with praise")] : []),
    share("silent", "with no opinion found"),
  );
  $("#cut").hidden = !view.cut;
}

function showPlane(view) {
  const notes = [];
  $("#plane").hidden = !count(view, "with_va");
  if (count(view, "with_va")) {
    drawPlane($("#plane"), view.plane, { complaint: rowsOf(view, "complaint"), praise: rowsOf(view, "praise") }, data);
    notes.push("Bubbles: the top topics, sized by reviews.", view.plane.length ? "Darker squares: more opinions." : "");
  } else {
    notes.push("Nothing to plot.");
  }
  if (count(view, "without_va")) {
    notes.push(`Opinions without valence and arousal: ${number(count(view, "without_va"))}.`,
               "Where valence is missing, the polarity decides, if there is one.");
  }
  $("#plane-note").textContent = notes.join(" ");
}

function groupRow(view) {
  const [complaints, total] = [count(view, "complaint"), count(view, "reviews")];
  const first = rowsOf(view, "complaint").find((row) => row.named);
  const subtitle = first ? `${reviews(total)} · top: ${first.label}` : reviews(total);
  const figures = [number(complaints), percent(complaints, total)];
  const row = line("button", element("strong", "", view.name), subtitle, complaints / (total || 1), figures);
  row.ariaCurrent = view === state.view;
  row.onclick = () => show({ view: view === state.view ? data.views[0] : view });
  return row;
}

function showGroups() {
  const wanted = $("#search").value.trim().toLowerCase();
  const found = groups.filter((view) => view.name.toLowerCase().includes(wanted));
  found.sort((a, b) => count(b, "complaint") - count(a, "complaint"));
  $("#groups .rows").replaceChildren(...found.slice(0, GROUP_ROWS).map(groupRow));
  $("#groups .note").textContent =
    `${Math.min(GROUP_ROWS, found.length)} of ${number(groups.length)} shown. Bars show the share of reviews with a complaint. Click to filter.`;
  $("#group").value = data.views.indexOf(state.view);
}

function show(change) {
  const { view, kind } = Object.assign(state, change);
  const most = Math.max(...data.sides.map((side) => rowsOf(view, side)[0]?.reviews ?? 0));
  $(`#kind [value=${kind}]`).checked = true;
  showHeader(view);
  for (const side of data.sides) showList(side, most);
  if (groups.length) showGroups();
  if (window.Plotly) showPlane(view);
}

if (groups.length) {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const options = groups.map((view, i) => new Option(view.name, i + 1)).sort((a, b) => compare(a.text, b.text));
  $("#group").append(new Option("All", 0), ...options);
  $("#group").onchange = (event) => show({ view: data.views[event.target.value] });
  $("#search").oninput = showGroups;
}
$("#kind").onchange = (event) => show({ kind: event.target.value });

const hasCategories = data.sides.some((side) => rowsOf(state.view, side, "category").some((row) => row.named));
show({ kind: hasCategories ? "category" : "aspect" });
document.addEventListener("DOMContentLoaded", () => showPlane(state.view)); // by then Plotly is loaded
