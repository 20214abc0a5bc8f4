// The dialog with the reviews behind a figure: whole, highlighted, searchable, and as CSV.

const PAGE = 40; // reviews added at a time
const reader = { all: null, selection: null, count: 0, selected: [], found: [] };

async function loadReviews() {
  const lines = (await unpack($("#texts"))).split("\n").filter(Boolean);
  const reviews = lines.map((line) => {
    const [row, id, text, date, rating, groups, opinions] = JSON.parse(line);
    const named = opinions.map(([side, category, theme, remark, opinion, marks]) => (
      { side, category, theme, remark, opinion, marks }
    ));
    return { row, id, text, date, rating, groups, opinions: named };
  });
  const newestFirst = (a, b) => (a.date === b.date ? a.row - b.row : (a.date ?? "") < (b.date ?? "") ? 1 : -1);
  return reviews.sort(newestFirst);
}

function isWanted(opinion, selection) {
  return ["side", "category", "theme", "remark"].every((key) => !(key in selection) || opinion[key] === selection[key]);
}

function isSelected(review, selection) {
  const { group, days, rated, silent, side } = selection;
  if (group && review.groups[group[0]] !== group[1]) return false;
  if (days && !(review.date && days[0] <= review.date && review.date <= days[1])) return false;
  if (rated && review.rating === null) return false;
  if (silent) return !review.opinions.length;
  return !side || review.opinions.some((opinion) => isWanted(opinion, selection));
}

function categoryLabel(name) {
  return state.figures.topics.find((topic) => topic.name === name)?.label ?? name;
}

function titleOf({ side, category, theme, remark, group, days, silent }) {
  const sides = { complaint: "Complaints", praise: "Praise", neutral: "Neutral", unrated: "Without a sentiment" };
  return [
    silent ? "No opinion found" : (sides[side] ?? "All reviews"),
    category && categoryLabel(category),
    theme,
    remark && `“${remark}”`,
    group && groupNames[group[0]][group[1]],
    days && [...new Set(days)].join(" to "),
  ].filter((part, place, parts) => part && parts.indexOf(part) === place).join(" · ");
}

// The selected opinions are marked strongly, and the review's others faintly.
function highlighted(review, selection) {
  const characters = Array.from(review.text);
  const classes = new Array(characters.length).fill("");
  const wanted = review.opinions.filter((opinion) => isWanted(opinion, selection));
  const others = review.opinions.filter((opinion) => !isWanted(opinion, selection));
  for (const [opinions, strength] of [[others, "faint"], [wanted, "chosen"]]) {
    for (const { side, marks } of opinions) {
      for (const [start, end, role] of marks) classes.fill(`${side} ${role} ${strength}`, start, end);
    }
  }
  const pieces = [];
  for (let start = 0, end = 1; start < characters.length; end++) {
    if (classes[end] === classes[start]) continue;
    const text = characters.slice(start, end).join("");
    pieces.push(classes[start] ? html("mark", { class: classes[start] }, text) : text);
    start = end;
  }
  return pieces;
}

const groupsOf = (review) => review.groups.map((group, column) => groupNames[column][group]);

// "August 2022" is held as its first day, which is not shown.
const dateOf = (review) => review.date?.slice(0, { year: 4, quarter: 7, month: 7 }[state.figures.time?.precision]);

function reviewCard(review) {
  const facts = [dateOf(review), review.rating !== null && `rated ${review.rating}`, ...groupsOf(review), `ID ${review.id}`];
  const text = review.text.trim() ? highlighted(review, reader.selection) : html("i", {}, "No text.");
  return html("article", { tabindex: -1 }, html("p", { dir: "auto" }, text), note(facts.filter(Boolean).join(" · ")));
}

function showMoreReviews() {
  const shown = $("#reviews").childElementCount;
  const cards = reader.found.slice(shown, shown + PAGE).map(reviewCard);
  $("#reviews").append(...cards);
  $("#more-reviews").hidden = shown + cards.length === reader.found.length;
  return cards;
}

function search() {
  const words = $("#search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const searched = (review) => (review.lower ??= `${review.text} ${review.id}`.toLowerCase());
  reader.found = reader.selected.filter((review) => words.every((word) => searched(review).includes(word)));
  const held = reader.selected.length;
  const whole = held < reader.count ? `a sample of ${number(held)} of the ${counted(reader.count)}` : counted(held);
  $("#reader-count").textContent = words.length ? `${number(reader.found.length)} found in ${whole}` : whole.replace(/^a/, "A");
  $("#reviews").replaceChildren();
  showMoreReviews();
}

async function openReader(selection, count) {
  $("#reader-title").textContent = titleOf(selection);
  $("#reader-count").textContent = "Loading…";
  $("#search").value = "";
  $("#reviews").replaceChildren();
  $("#more-reviews").hidden = true;
  $("#reader").showModal();
  const selected = (await reader.all).filter((review) => isSelected(review, selection));
  Object.assign(reader, { selection, count, selected });
  search();
  $("#reader").scrollTop = 0;
}

// A spreadsheet would run a cell that starts like a formula, so it gets an apostrophe. One that separates at semicolons
// or tabs starts cells inside ours, whatever the quotes. There, the guard is a zero-width space, as in `write_delimited`.
function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  const guarded = value.replace(/([;\t\r\n])(?=[ "]*[=+\-@])/g, "$1\u200b").replace(/^(?=[\s"]*[=+\-@]|[\t\r])/, "'");
  return `"${guarded.replaceAll('"', '""')}"`;
}

function download() {
  const { by, columns } = state.figures;
  const optional = (date, rating) => [...(columns.date ? [date] : []), ...(columns.rating ? [rating] : [])];
  const header = ["ID", ...optional(columns.date, columns.rating), ...by.map((each) => each.column), "Text", "Opinions"];
  const rows = reader.found.map((review) => {
    const wanted = review.opinions.filter((opinion) => isWanted(opinion, reader.selection));
    const opinions = wanted.map((each) => [each.side, each.category, each.theme, each.opinion].filter(Boolean).join(": "));
    return [review.id, ...optional(review.date, review.rating), ...groupsOf(review), review.text, opinions.join(" | ")];
  });
  const lines = [header, ...rows].map((row) => `${row.map(csvCell).join(",")}\r\n`);
  const url = URL.createObjectURL(new Blob(["\ufeff" + lines.join("")], { type: "text/csv" }));
  html("a", { href: url, download: reader.selected.length < reader.count ? "reviews-sample.csv" : "reviews.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

$("#search").oninput = search;
$("#download").onclick = download;
$("#close").onclick = () => $("#reader").close();
$("#more-reviews").onclick = () => showMoreReviews()[0].focus();
$("#search").addEventListener("keydown", (event) => event.key === "Escape" && $("#reader").close()); // not just clear it
