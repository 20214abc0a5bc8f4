// The dialog with the reviews behind a figure: whole, highlighted, searchable, and as CSV.

const PAGE = 40; // reviews added at a time
const PRINTED = 500; // reviews, unless more are on the screen
// `count` is that of the figure that was clicked, until the selection is narrowed. `leaving` is the way back in history.
const reader = { all: null, reviews: [], selection: {}, count: null, selected: [], found: [], leaving: null };
const input = JSON.parse($("#input").textContent); // the `names` of the text columns and the others, and whether it `isSample`

// A batch holds its reviews as columns, and their opinions likewise, one review's after another's.
function reviewsOf(batch) {
  let next = 0;
  const opinion = () => {
    const row = next++;
    const [side, category, theme, remark] = OPINION_KEYS.map((key) => batch[key].names[batch[key].codes[row]]);
    return { side, category, theme, remark, spans: batch.spans.slice(4 * row, 4 * row + 4) };
  };
  return batch.number.map((row, i) => ({
    row, id: batch.id[i], text: batch.text[i], parts: batch.parts[i], cells: batch.cells[i],
    date: batch.date[i] ?? null, rating: batch.rating[i] ?? null, groups: batch.groups.map((column) => column[i]),
    opinions: Array.from({ length: batch.opinions[i] }, opinion),
  }));
}

async function loadReviews() {
  const lines = (await unpack($("#texts"))).split("\n").filter(Boolean);
  const newestFirst = (a, b) => (a.date === b.date ? a.row - b.row : (a.date ?? "") < (b.date ?? "") ? 1 : -1);
  reader.reviews = lines.flatMap((line) => reviewsOf(JSON.parse(line))).sort(newestFirst);
}

const marksOf = ({ spans }) => [[spans[0], spans[1], "aspect"], [spans[2], spans[3], "opinion"]].filter(([start]) => start >= 0);

// The selected opinions are marked strongly, and the review's others faintly.
function highlighted(review, selection) {
  const characters = Array.from(review.text);
  const classes = new Array(characters.length).fill("");
  const wanted = review.opinions.filter((opinion) => isWanted(opinion, selection));
  const others = review.opinions.filter((opinion) => !isWanted(opinion, selection));
  for (const [opinions, strength] of [[others, "faint"], [wanted, "chosen"]]) {
    for (const opinion of opinions) {
      for (const [start, end, role] of marksOf(opinion)) classes.fill(`${opinion.side} ${role} ${strength}`, start, end);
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

function showMoreReviews(count = PAGE) {
  const shown = $("#reviews").childElementCount;
  const cards = reader.found.slice(shown, shown + count).map(reviewCard);
  $("#reviews").append(...cards);
  $("#more-reviews").hidden = shown + cards.length === reader.found.length;
  $("#unprinted").textContent = $("#more-reviews").hidden ? "" : `The first ${number(shown + cards.length)} are printed.`;
  return cards;
}

// Without case, Latin and Greek accents, and the differences between apostrophes and between spaces.
const plainly = (text) => text.replace(/[‘’ʼ`´]/g, "'").normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").replace(/\s+/g, " ");

// Words, and phrases in quotation marks.
function searchTerms() {
  const typed = plainly($("#search").value).replace(/[“”„«»]/g, '"');
  return [...typed.matchAll(/"([^"]*)"?|[^\s"]+/g)].map(([word, phrase]) => (phrase ?? word).trim()).filter(Boolean);
}

function heldInWords() {
  const held = reader.selected.length;
  if (held < reader.count) return `a sample of ${number(held)} of the ${counted(reader.count)}`;
  return counted(held) + (isPartial() ? " of the page's sample" : "");
}

const isPartial = () => (reader.count === null ? input.isSample : reader.selected.length < reader.count);

function search() {
  const terms = searchTerms();
  const searched = (review) => (review.plain ??= plainly(`${review.text} ${review.id}`));
  reader.found = reader.selected.filter((review) => terms.every((term) => searched(review).includes(term)));
  $("#reader-count").textContent = terms.length ? `${number(reader.found.length)} found in ${heldInWords()}` : heldInWords().replace(/^a/, "A");
  $("#partial").hidden = !isPartial();
  $("#reviews").replaceChildren();
  showMoreReviews();
}

function narrow(selection, count = null) {
  Object.assign(reader, { selection, count, selected: reader.reviews.filter((review) => isSelected(review, selection)) });
  $("#reader-title").textContent = titleOf(selection) || "All reviews";
  search();
}

async function showReader(selection, count) {
  $("#reader-title").textContent = titleOf(selection) || "All reviews";
  $("#reader-count").textContent = "Loading…";
  $("#search").value = "";
  $("#reviews").replaceChildren();
  $("#more-reviews").hidden = true;
  $("#reader").showModal();
  await reader.all;
  narrow(selection, count);
  replace($("#filters"), filters(reader.reviews));
  $("#reader").scrollTop = 0;
}

// The open reader is a step in the history, so that Back closes it and no more. In a frame, the history is its host's.
async function openReader(selection, count) {
  await reader.leaving;
  if (!$("#reader").open && window === top) history.pushState({ selection, count }, "");
  await showReader(selection, count);
}

function closeReader() {
  $("#reader").close();
  if (!history.state?.selection || reader.leaving) return;
  reader.leaving = new Promise((resolve) => addEventListener("popstate", resolve, { once: true })).then(() => (reader.leaving = null));
  history.back();
}

function followHistory() {
  if (history.state?.selection) showReader(history.state.selection, history.state.count);
  else $("#reader").close();
}

// A spreadsheet would run a cell that starts like a formula, so it gets an apostrophe. One that separates at semicolons
// or tabs starts cells inside ours, whatever the quotes. There, the guard is a zero-width space, as in `write_delimited`.
function csvCell(value) {
  if (typeof value === "object" && value) return csvCell(JSON.stringify(value));
  if (typeof value !== "string") return value ?? "";
  const guarded = value.replace(/([;\t\r\n])(?=[ "]*[=+\-@])/g, "$1\u200b").replace(/^(?=[\s"]*[=+\-@]|[\t\r])/, "'");
  return `"${guarded.replaceAll('"', '""')}"`;
}

function csvRow(review) {
  const characters = Array.from(review.text);
  const cut = ([start, end]) => characters.slice(start, end).join("");
  const said = (opinion) => (opinion.spans[2] < 0 ? opinion.remark : cut(opinion.spans.slice(2)));
  const wanted = review.opinions.filter((opinion) => isWanted(opinion, reader.selection));
  const opinions = wanted.map((each) => [each.side, each.category, each.theme, said(each)].filter(Boolean).join(": "));
  return [review.id, ...(review.parts?.map(cut) ?? [review.text]), ...review.cells, opinions.join(" | ")];
}

function fileName() {
  const words = `${titleOf(reader.selection)} ${$("#search").value}`.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${Array.from(["reviews", ...words].join("-")).slice(0, 70).join("")}${isPartial() ? "-sample" : ""}.csv`;
}

function download() {
  const [header, rows] = [["ID", ...input.names, "Opinions"], reader.found.map(csvRow)];
  const lines = [header, ...rows].map((row) => `${row.map(csvCell).join(",")}\r\n`);
  const url = URL.createObjectURL(new Blob(["\ufeff" + lines.join("")], { type: "text/csv" }));
  html("a", { href: url, download: fileName() }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

$("#search").oninput = search;
$("#download").onclick = download;
$("#close").onclick = closeReader;
$("#reader").onclose = () => $("#reader").open || closeReader();
$("#more-reviews").onclick = () => showMoreReviews()[0].focus();
$("#search").addEventListener("keydown", (event) => event.key === "Escape" && closeReader()); // not just clear it
addEventListener("popstate", followHistory);
addEventListener("beforeprint", () => $("#reader").open && showMoreReviews(Math.max(0, PRINTED - $("#reviews").childElementCount)));
