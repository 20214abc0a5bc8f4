// The page's sections. Each function returns a section's content for the view in `state`, or nothing to hide it.

const FOLDED = { rows: 6, themes: 5, trends: 4, groups: 12, impacts: 8 }; // items before "Show more"
const TABLE_COLUMNS = 8;
const PLOTTED = { commonest: 7, strongest: 3 };

const entriesOf = (side, kind = state.kind) => state.view[kind].filter((entry) => entry.side === side);
const listed = (side) => entriesOf(side).slice(0, state.figures.settings.top);
const entryName = (entry, narrower, count = entry.reviews) => figure(selectionOf(entry, narrower), count, entry.label);

function totals() {
  const { reviews, silent, sides, rating } = state.view;
  const share = (side, words) => sides.filter((entry) => entry.side === side).map((entry) =>
    figure(selectionOf(entry), entry.reviews, html("b", { class: side }, percent(entry.share)), ` ${words}`));
  return [
    figure({}, reviews, html("b", {}, counted(reviews))),
    ...share("complaint", "with a complaint"),
    ...share("praise", "with praise"),
    figure({ silent: true }, silent.reviews, html("b", {}, percent(silent.share)), " with no opinion found"),
    rating && figure({ rated: true }, rating.reviews, html("b", {}, decimals(rating.mean, 2)), " average rating"),
  ];
}

function answers() {
  const part = (each) => (typeof each === "string" ? each : each.quote ? "" : figure(each.selection, each.reviews, each.text));
  return state.view.answers.map(({ question, parts, needs }) => html("div", {},
    html("dt", {}, question),
    needs ? html("dd", { class: "note" }, `To see this, make the report with ${needs} COLUMN.`) : html("dd", {}, parts.map(part))));
}

// --- Rankings

function themeChips(topic) {
  if (!topic.themes?.some((theme) => !UNNAMED.includes(theme.name))) return null;
  const chips = topic.themes.map((theme) => html("li", { title: theme.opinions.join(", ") },
    figure(selectionOf(topic, { theme: theme.name }), theme.reviews, theme.label, " ", html("b", {}, number(theme.reviews)))));
  const unlisted = topic.themes_found - chips.length;
  return html("ul", { class: "themes" }, chips,
    unlisted > 0 && html("li", { class: "note unlisted" }, `and ${counted(unlisted, "rarer theme")}`),
    chips.length > FOLDED.themes && html("li", {}, fold(chips, FOLDED.themes)));
}

function quotation({ id, pieces }) {
  const parts = pieces.map(([text, ...roles]) => (roles.length ? html("mark", { class: roles.join(" ") }, text) : text));
  return pieces.length > 0 && html("blockquote", { dir: "auto", title: `ID ${id}` }, parts);
}

function rankedRow(entry, most) {
  const moved = entry.trend?.significant && (entry.trend.change > 0 ? "▲ rising" : "▼ falling");
  const typical = entry.opinions.filter((opinion) => entry.name !== `“${opinion}”`).join(", ");
  return html("li", { class: "row" },
    html("div", { class: "line", ...opens(selectionOf(entry), entry.reviews) },
      html("span", {}, html("strong", {}, entry.label), " ", moved && html("span", { class: "badge" }, moved),
        html("small", {}, typical)),
      html("span", { class: "bar", style: `width: ${(100 * entry.reviews) / most}%` }),
      html("span", { class: "count" }, number(entry.reviews)),
      html("span", { class: "share" }, percent(entry.share))),
    themeChips(entry),
    entry.quotes?.map(quotation));
}

function ranking(side) {
  const entries = listed(side);
  const isRated = state.view.sides.some((entry) => entry.side !== "unrated");
  if (!entries.length) return isRated && ["complaint", "praise"].includes(side) ? [note("None found.")] : [];
  const rows = entries.map((entry) => rankedRow(entry, entries[0].reviews));
  const found = state.view.found[state.kind][side];
  return [
    html("div", { class: "line note", "aria-hidden": "true" },
      ["Topic and typical words", "", "Reviews", "Share"].map((head) => html("span", {}, head))),
    html("ol", {}, rows),
    fold(rows, side === "complaint" || side === "praise" ? FOLDED.rows : 3),
    found > rows.length && note(`The list stops at the ${number(rows.length)} commonest of ${number(found)}.`),
  ];
}

// --- Trends

function trendCard(entry) {
  const { time } = state.view;
  const { change, low, high, significant } = entry.trend;
  const half = (name) => figure(
    selectionOf(entry, { days: [time[name].first, time[name].last] }), entry.trend[name].reviews, percent(entry.trend[name].share));
  const points = (share) => signed(hundredfold(share), 1);
  const kind = entry.kind === "side" ? "" : ` ${entry.side === "praise" ? "praise" : "complaints"} · ${entry.kind}`;
  return html("div", { class: `card ${entry.side} ${significant ? "real" : "noise"}` },
    html("h4", {}, entryName(entry), html("span", { class: "note" }, kind)),
    html("p", {}, half("earlier"), " → ", half("later"), " ", html("b", {}, `${points(change)} points`),
      html("small", {}, `95% interval ${points(low)} to ${points(high)}`)),
    timeChart(entry, time));
}

function trends() {
  const { time, sides, topics, themes } = state.view;
  if (!time) return [];
  const isDrawn = (entry) => entry.trend.series && ["complaint", "praise"].includes(entry.side);
  const worsening = (entry) => (entry.side === "complaint" ? 1 : -1) * entry.trend.change;
  const complaintsFirst = (a, b) => a.side.localeCompare(b.side) || Math.abs(b.trend.change) - Math.abs(a.trend.change);
  const moved = [...sides, ...topics, ...themes].filter((entry) => isDrawn(entry) && entry.trend.significant).sort(complaintsFirst);
  const steady = ["complaint", "praise"].flatMap((side) => [...entriesOf(side, "sides"), ...listed(side)])
    .filter((entry) => isDrawn(entry) && !entry.trend.significant);
  const block = (heading, entries, none) => {
    const cards = entries.map(trendCard);
    if (!cards.length) return none && [html("h3", {}, heading), html("p", {}, none)];
    return [html("h3", {}, heading), html("div", { class: "cards" }, cards), fold(cards, FOLDED.trends)];
  };
  const half = ({ label, first, last, reviews }) => [label, " (", figure({ days: [first, last] }, reviews, counted(reviews)), ")"];
  return [
    note("Each topic's share of the reviews in ", half(time.earlier), ", then in ", half(time.later),
      `. The lines go by ${time.unit}, inside their 95% intervals. A change counts only if it is beyond chance, allowing for `,
      `the number of topics, so an interval that misses zero is not enough. Topics in fewer than ${state.figures.settings.min_reviews} reviews are not tested.`,
      time.undated > 0 && ` Left out for having no date: ${counted(time.undated)}.`),
    block("Worse", moved.filter((entry) => worsening(entry) > 0), "Nothing, beyond what chance would explain."),
    block("Better", moved.filter((entry) => worsening(entry) < 0)),
    block("No clear change", steady),
  ];
}

// --- Groups

function groupRow(column, group, heads) {
  const here = { group: [column, group.number] };
  const isSame = (a, b) => a.kind === b.kind && a.name === b.name;
  const cells = heads.map((head) => group.cells.find((cell) => isSame(cell, head))).map((cell) => {
    const title = `${number(cell.reviews)} of ${counted(group.reviews)}; elsewhere ${percent(cell.elsewhere)}`;
    const arrow = { higher: "▲\u00a0", lower: "▼\u00a0" }[cell.differs];
    return html("td", { class: cell.differs, title }, figure(selectionOf(cell, here), cell.reviews, arrow, percent(cell.share)));
  });
  const higher = group.cells.filter((cell) => cell.differs === "higher");
  const hasNamesake = (cell) => cell.kind === "theme" && higher.some((other) => other.kind !== "theme" && other.label === cell.label);
  const others = higher.filter((cell) => !hasNamesake(cell) && !heads.some((head) => isSame(cell, head)));
  const isChosen = String(state.group) === String(here.group);
  const choose = { type: "button", id: `group-${column}-${group.number}`, "aria-pressed": isChosen,
                   onclick: () => navigate({ group: isChosen ? null : here.group }) };
  return html("tr", { class: group.compared ? "" : "noise" },
    html("th", { scope: "row" }, html("button", choose, group.name), others.map((cell) => html("small", { class: "higher" },
      figure(selectionOf(cell, here), cell.reviews, `▲ ${cell.label}${cell.kind === "theme" ? " (theme)" : ""} ${percent(cell.share)}`)))),
    html("td", {}, figure(here, group.reviews, number(group.reviews))),
    cells);
}

function groupTable({ column: name, groups }, column) {
  const { sides, settings, reviews } = state.figures;
  const isComplaint = (entry) => entry.side === "complaint";
  const hasCell = (entry) => groups.every((group) => group.cells.some((cell) => cell.kind === entry.kind && cell.name === entry.name));
  const topics = state.figures[state.kind].filter(isComplaint).slice(0, TABLE_COLUMNS);
  const heads = [...sides.filter(isComplaint), ...topics].filter(hasCell);
  const rows = groups.map((group) => groupRow(column, group, heads));
  const standsOut = (group) => group.cells.some((cell) => cell.differs === "higher");
  const foldable = rows.filter((_, place) => place >= FOLDED.groups && !standsOut(groups[place]));
  const everyone = { group: null };
  return html("section", { class: "complaint" },
    html("h2", {}, `Where: complaints by ${name}`),
    note("The share of each group's reviews that complain about each topic. ▲ and ▼ mark shares that differ from the other ",
      "groups' by more than chance, allowing for the number of cells. The worst group comes first, going by the least that ",
      `its share of complaints is likely to be. Groups of under ${settings.min_reviews} reviews come last, and those in grey `,
      "are not tested. Choose a name to see that group's own report."),
    html("p", { class: "note narrow" }, "Scroll the table sideways for more topics."),
    html("div", { class: "wide" }, html("table", {},
      html("thead", {}, html("tr", {}, [name, "Reviews", ...heads.map((head) => head.label)].map((text) => html("th", { scope: "col" }, text)))),
      html("tbody", {},
        html("tr", { class: "everyone" }, html("th", { scope: "row" }, "All"), html("td", {}, figure(everyone, reviews, number(reviews))),
          heads.map((head) => html("td", {}, figure(selectionOf(head, everyone), head.reviews, percent(head.share))))),
        rows))),
    fold(foldable, 0));
}

// --- Ratings

function impactTable(side, least, most) {
  const order = ({ impact }) => (side === "complaint" ? 1 : -1) * (impact.overall ?? 0);
  const entries = entriesOf(side).filter((entry, place) => entry.impact && (entry.impact.significant || place < state.figures.settings.top));
  const rows = entries.sort((a, b) => order(a) - order(b)).map((entry) => {
    const { stars, low, high, share, reviews, overall, significant } = entry.impact;
    return html("tr", { class: significant ? "" : "noise" },
      html("th", { scope: "row" }, entryName(entry, { rated: true }, reviews)),
      html("td", { class: "chart" }, intervalChart(entry.impact, least, most)),
      html("td", {}, signed(stars, 2), html("small", {}, `${signed(low, 2)} to ${signed(high, 2)}`)),
      html("td", {}, figure(selectionOf(entry, { rated: true }), reviews, percent(share))),
      html("td", {}, significant ? html("b", {}, signed(overall, 2)) : "not clear"));
  });
  const heads = [side === "complaint" ? "Complaint" : "Praise", "", "Stars", "How often", "On the average"];
  return rows.length > 0 && html("div", { class: side },
    html("table", {},
      html("thead", {}, html("tr", {}, heads.map((text) => html("th", { scope: "col", class: text ? null : "chart" }, text)))),
      html("tbody", {}, rows)),
    fold(rows, FOLDED.impacts));
}

function impact() {
  const { rating } = state.view;
  if (!rating) return [];
  const stars = state.view[state.kind].flatMap((entry) => entry.impact?.stars ?? []);
  const [least, most] = [1.4 * Math.min(-0.3, ...stars), 1.4 * Math.max(0.3, ...stars)];
  const tables = ["complaint", "praise"].map((side) => impactTable(side, least, most)).filter(Boolean);
  return [
    note(`Stars: how much lower or higher a review with the topic is rated (ratings run from ${rating.lowest} to ${rating.highest}) `,
      "when its other topics are held equal, with the 95% interval. Times how often the topic occurs, that is its part in the ",
      "average rating; it is given only where the difference is beyond chance, allowing for the number of topics. ",
      "It is an association, and no promise of what a fix would bring.",
      rating.unrated > 0 && ` Left out for having no rating: ${counted(rating.unrated)}.`),
    tables.length ? html("div", { class: "pair" }, tables) : html("p", {}, "Too few rated reviews share a topic."),
  ];
}

// --- Valence and arousal

function plotted(side) {
  const entries = entriesOf(side).filter((entry) => entry.valence && entry.arousal);
  const strength = (entry) => Math.abs(entry.valence - 5) + entry.arousal;
  const strongest = entries.filter((entry) => entry.reviews > 1).sort((a, b) => strength(b) - strength(a));
  return [...new Set([...strongest.slice(0, PLOTTED.strongest), ...entries.slice(0, PLOTTED.commonest)])];
}

function feelings() {
  const charts = [["complaint", "Complaints: the angriest are top left"], ["praise", "Praise: the most delighted are top right"]]
    .filter(([side]) => plotted(side).length)
    .map(([side, heading]) => html("div", { class: `card ${side}` }, html("h3", {}, heading), planeChart(plotted(side))));
  if (!charts.length) return [];
  return [
    note("The commonest and the most strongly felt topics, at the mean of their opinions, on scales from 1 to 9. A larger dot is in more reviews."),
    html("div", { class: "pair" }, charts),
  ];
}
