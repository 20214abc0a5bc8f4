// The page's sections. Each function returns a section's content for the view in `state`, or nothing to hide it.

const FOLDED = { rows: 6, themes: 5, trends: 4, groups: 12, impacts: 8 }; // items before "Show more"
const TABLE_COLUMNS = 8;
const PLOTTED = { commonest: 7, strongest: 3 };

// Plain liking and disliking say nothing to act on. They are counted under the lists, and are in no list or chart.
const isVerdict = (entry) => state.figures.has_themes && entry.kind === "theme" && !entry.headline;
const entriesOf = (side, kind = state.kind) => state.view[kind].filter((entry) => entry.side === side && !isVerdict(entry));
const spanWithSize = (span) => [span.label, " (", figure(daysOf(span), span.reviews, counted(span.reviews)), ")"];
const listed = (side, kind) => entriesOf(side, kind).slice(0, state.figures.settings.top);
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
    rating?.nps && figure({ rated: true }, rating.reviews, html("b", {}, amount(rating.nps.score, "auto")), " Net Promoter Score"),
  ];
}

function paragraphs(parts) {
  const blocks = [html("p", {})];
  for (const part of parts) {
    if (part.quote) blocks.push(quotation(part.quote), html("p", {}));
    else if (part.selection) blocks.at(-1).append(figure(part.selection, part.reviews, part.text));
    else {
      const [rest, ...lines] = part.split("\n");
      blocks.at(-1).append(rest);
      blocks.push(...lines.map((line) => html("p", {}, line)));
    }
  }
  return blocks.filter((block) => block?.textContent);
}

function answers() {
  return state.view.answers.toSorted((a, b) => a.place - b.place).map(({ question, parts, needs }) => html("div", { class: needs && "open" },
    html("dt", {}, question),
    needs ? html("dd", { class: "note" }, `To see this, make the report with ${needs} COLUMN.`) : oneStop(html("dd", {}, paragraphs(parts)))));
}

// --- Rankings

function themeChips(topic) {
  if (!topic.themes?.some((theme) => !UNNAMED.includes(theme.name))) return null;
  const chips = topic.themes.map((theme) => html("li", { title: theme.opinions.join(", ") },
    figure(selectionOf(topic, { theme: theme.name }), theme.reviews, theme.label, " ", html("b", {}, number(theme.reviews)))));
  const unlisted = topic.themes_found - chips.length;
  return oneStop(html("ul", { class: "themes" }, chips,
    unlisted > 0 && html("li", { class: "note unlisted" }, `and ${counted(unlisted, "rarer theme")}`),
    chips.length > FOLDED.themes && html("li", {}, fold(chips, FOLDED.themes))));
}

function quotation({ id, pieces }) {
  const parts = pieces.map(([text, ...roles]) => (roles.length ? html("mark", { class: roles.join(" ") }, text) : text));
  return pieces.length > 0 && html("blockquote", { dir: "auto", title: `ID ${id}` }, parts);
}

function badges(entry) {
  const isAmong = (themes) => entry.kind === "theme" && themes.some(({ side, name }) => side === entry.side && name === entry.name);
  return [
    entry.latest?.alert,
    entry.trend?.significant && (entry.trend.change > 0 ? "▲ rising" : "▼ falling"),
    isAmong(state.figures.findings.proposed) && "not in your codebook",
    isAmong(state.figures.findings.lacking) && "not in your list",
  ].filter(Boolean).map((text) => [" ", badge(text)]);
}

function rankedRow(entry, most) {
  const typical = entry.opinions.filter((opinion) => entry.name !== `“${opinion}”`).join(", ");
  const isFiled = entry.kind === "theme" && state.figures.has_themes && !UNNAMED.includes(entry.category);
  return html("li", { class: "row" },
    html("div", { class: "line", ...opens(selectionOf(entry), entry.reviews) },
      html("span", {}, html("strong", {}, entry.label), badges(entry), html("small", {}, isFiled ? `in ${entry.category}` : typical)),
      html("span", { class: "bar", style: `width: ${(100 * entry.reviews) / most}%` }),
      html("span", { class: "count" }, number(entry.reviews)),
      html("span", { class: "share" }, percent(entry.share))),
    themeChips(entry),
    entry.quotes?.map(quotation));
}

function besideThemes(side) {
  const counts = (entries, words) => entries.filter((entry) => entry.side === side).map((entry) => html("p", { class: "beside" },
    words(entry), figure(selectionOf(entry), entry.reviews, html("b", {}, counted(entry.reviews))), ` (${percent(entry.share)})`));
  return [
    ...counts(state.view.themes.filter(isVerdict), (entry) => `With ${entry.name}, which gives no reason: `),
    ...counts(state.view.left_over, () => "Left over, with an opinion that fits no theme: "),
  ];
}

function ranking(side) {
  const isChief = side === "complaint" || side === "praise";
  const kind = isChief || entriesOf(side).length ? state.kind : "topics"; // only the chief sides may have themes
  const entries = listed(side, kind);
  const isRated = state.view.sides.some((entry) => entry.side !== "unrated");
  const beside = kind === "themes" ? besideThemes(side) : [];
  if (!entries.length && beside.length) return beside;
  if (!entries.length) return isRated && isChief ? [note("None found.")] : [];
  const rows = entries.map((entry) => rankedRow(entry, entries[0].reviews));
  const found = state.view.found[kind][side] - state.view[kind].filter((entry) => entry.side === side && isVerdict(entry)).length;
  return [
    html("div", { class: "line note", "aria-hidden": "true" },
      [kind === "themes" ? "Theme" : "Category", "", "Reviews", "Share"].map((head) => html("span", {}, head))),
    html("ol", {}, rows),
    fold(rows, isChief ? FOLDED.rows : 3),
    found > rows.length && note(`The list stops at the ${number(rows.length)} commonest of ${number(found)}; --top sets that.`),
    beside,
  ];
}

// --- Trends

function trendCard(entry) {
  const { time } = state.view;
  const { change, low, high, significant } = entry.trend;
  const half = (name) => figure(
    selectionOf(entry, daysOf(time[name])), entry.trend[name].reviews, percent(entry.trend[name].share));
  const points = (share) => signed(hundredfold(share), 1);
  const kind = entry.kind === "side" ? "" : ` ${entry.side === "praise" ? "praise" : "complaints"} · ${entry.kind}`;
  return oneStop(html("div", { class: `card ${entry.side} ${significant ? "real" : "noise"}` },
    html("h4", {}, entryName(entry), html("span", { class: "note" }, kind)),
    html("p", {}, half("earlier"), " → ", half("later"), " ", html("b", {}, `${points(change)} points`),
      html("small", {}, `95% interval ${points(low)} to ${points(high)}`)),
    timeChart(entry, entry.trend.series, time.periods, time.later)));
}

function trends() {
  const { time, sides, topics, themes } = state.view;
  if (!time) return [];
  const isDrawn = (entry) => entry.trend.series && !isVerdict(entry) && ["complaint", "praise"].includes(entry.side);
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
  const tested = [...sides, ...topics, ...themes].filter((entry) => entry.trend.tested).length;
  const none = tested ? `None of ${number(tested)} tested, beyond what chance would explain. Any others are in too few reviews to tell.`
    : "There are too few reviews to tell.";
  return [
    note("Each topic's share of the reviews in ", spanWithSize(time.earlier), ", then in ", spanWithSize(time.later),
      `. The lines go by ${time.unit}, inside their 95% intervals. A change counts only if it is beyond chance, allowing for `,
      "the number of topics, so an interval that misses zero is not enough.",
      time.undated > 0 && ` Left out for having no date: ${counted(time.undated)}.`),
    block("Worse", moved.filter((entry) => worsening(entry) > 0), none),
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
  const higher = group.cells.filter((cell) => cell.differs === "higher" && !isVerdict(cell));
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

function groupTable({ column: name, groups, unlisted }, column) {
  const { sides, settings, reviews } = state.figures;
  const isComplaint = (entry) => entry.side === "complaint";
  const hasCell = (entry) => groups.every((group) => group.cells.some((cell) => cell.kind === entry.kind && cell.name === entry.name));
  const topics = state.figures[state.kind].filter((entry) => isComplaint(entry) && !isVerdict(entry)).slice(0, TABLE_COLUMNS);
  const heads = [...sides.filter(isComplaint), ...topics].filter(hasCell);
  const rows = groups.map((group) => groupRow(column, group, heads));
  const standsOut = (group) => group.cells.some((cell) => cell.differs === "higher");
  const foldable = rows.filter((_, place) => place >= FOLDED.groups && !standsOut(groups[place]));
  const everyone = { group: null };
  return html("section", { class: "complaint", "data-name": `By ${name}` },
    html("h2", {}, `Where: complaints by ${name}`),
    note("The share of each group's reviews that complain about each topic. ▲ and ▼ mark shares that differ from the other ",
      "groups' by more than chance, allowing for the number of cells. The worst group comes first, going by the least that ",
      `its share of complaints is likely to be. Groups of under ${settings.min_reviews} reviews come last, and those in grey `,
      "are not tested. Choose a name to see that group's own report."),
    html("p", { class: "note narrow" }, "Scroll the table sideways for more topics."),
    html("div", { class: "wide" }, table([name, "Reviews", ...heads.map((head) => head.label)], [
      html("tr", { class: "everyone" }, html("th", { scope: "row" }, "All"), html("td", {}, figure(everyone, reviews, number(reviews))),
        heads.map((head) => html("td", {}, figure(selectionOf(head, everyone), head.reviews, percent(head.share))))),
      rows])),
    unlisted > 0 && note(`The table stops before the last ${counted(unlisted, "group")}.`),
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
      html("td", {}, amount(stars), html("small", {}, `${amount(low)} to ${amount(high)}`)),
      html("td", {}, figure(selectionOf(entry, { rated: true }), reviews, percent(share))),
      html("td", {}, significant ? html("b", {}, amount(overall)) : "not clear"));
  });
  const [unit, whole] = state.view.rating.nps ? ["Points", "On the score"] : ["Stars", "On the average"];
  const heads = [side === "complaint" ? "Complaint" : "Praise", "", unit, "How often", whole];
  return rows.length > 0 && html("div", { class: side }, table(heads, rows), fold(rows, FOLDED.impacts));
}

function impact() {
  const { rating } = state.view;
  if (!rating) return [];
  const stars = state.view[state.kind].flatMap((entry) => entry.impact?.stars ?? []);
  const [least, most] = [1.4 * Math.min(-0.3, ...stars), 1.4 * Math.max(0.3, ...stars)];
  const tables = ["complaint", "praise"].map((side) => impactTable(side, least, most)).filter(Boolean);
  return [
    note(rating.nps ? "Points: how much lower or higher the Net Promoter Score of reviews with the topic is "
      : `Stars: how much lower or higher a review with the topic is rated (ratings run from ${rating.lowest} to ${rating.highest}) `,
      "when the other topics are held equal, with the 95% interval. Times how often the topic occurs, that is its part in the ",
      `${rating.nps ? "score" : "average rating"}; it is given only where the difference is beyond chance, allowing for the number of topics. `,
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
    .map(([side, heading]) => html("div", { class: `card ${side}` }, html("h3", {}, heading), oneStop(planeChart(plotted(side)))));
  if (!charts.length) return [];
  return [
    note("The commonest and the most strongly felt topics, at the mean of their opinions, on scales from 1 to 9. A larger dot is in more reviews."),
    html("div", { class: "pair" }, charts),
  ];
}
