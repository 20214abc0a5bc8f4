// Which reviews a figure counts, and the lists that narrow them further.
//
// A selection may have `side`, `category`, `theme`, `remark`, `words`, `days`, `rated`, `ratings`, `silent`, and a group's number
// under `group0`, `group1` and so on. Each of `days` and `ratings` is a range, with both ends inside.

const OPINION_KEYS = ["side", "category", "theme", "remark"];
const SIDE_NAMES = { complaint: "Complaints", praise: "Praise", neutral: "Neutral", unrated: "Without a sentiment" };
const RATING_STEPS = 11;

const isWanted = (opinion, selection) => OPINION_KEYS.every((key) => !(key in selection) || opinion[key] === selection[key]);
const isWithin = (value, [low, high]) => value !== null && low <= value && value <= high;

// An alert that was raised by `words` lists its reviews.
function rowsBehind(name) {
  const alert = state.figures.recent.alerts.find((each) => each.rows && each.name === name);
  return (alert.rowSet ??= new Set(alert.rows));
}

function isSelected(review, selection) {
  const { days, rated, ratings, silent, side, words } = selection;
  if (words && !rowsBehind(words).has(review.row)) return false;
  if (review.groups.some((group, column) => (selection[`group${column}`] ?? group) !== group)) return false;
  if (days && !isWithin(review.date, days)) return false;
  if (rated && review.rating === null) return false;
  if (ratings && !isWithin(review.rating, ratings)) return false;
  if (silent) return !review.opinions.length;
  return !side || review.opinions.some((opinion) => isWanted(opinion, selection));
}

function knownSpans() {
  const { recent, time } = state.figures;
  const periods = [...(recent && !recent.chosen ? recent.periods : (time?.periods ?? []))].reverse();
  const spans = [...(recent ? [recent.period, recent.usual] : []), ...periods];
  return [...new Map(spans.map((span) => [span.first + span.last, span])).values()];
}

function titleOf(selection) {
  const { side, category, theme, remark, words, days, rated, ratings, silent } = selection;
  const range = (ends) => [...new Set(ends)].join(" to ");
  return [
    silent ? "No opinion found" : SIDE_NAMES[side],
    category && (state.figures.topics.find((topic) => topic.name === category)?.label ?? category),
    theme ?? words,
    remark && `“${remark}”`,
    ...groupNames.map((names, column) => names[selection[`group${column}`]]),
    days && (knownSpans().find((span) => String(daysOf(span).days) === String(days))?.label ?? range(days)),
    ratings ? `rated ${range(ratings)}` : rated && "with a rating",
  ].filter((part, place, parts) => part && parts.indexOf(part) === place).join(" · ");
}

function topicChoices() {
  const { sides, topics, themes, left_over: leftOver } = state.figures;
  const choices = (entries, prefix) => entries.map((entry) => [`${prefix}${entry.label}`, selectionOf(entry), SIDE_NAMES[entry.side]]);
  const everything = sides.map((entry) => [SIDE_NAMES[entry.side], selectionOf(entry), SIDE_NAMES[entry.side]]);
  return [["No opinion found", { silent: true }], ...everything, ...choices([...themes, ...leftOver], ""), ...choices(topics, "Category: ")];
}

function ratingChoices(reviews) {
  const values = [...new Set(reviews.map((review) => review.rating))].filter((value) => value !== null).sort((a, b) => a - b);
  const steps = values.filter((_, place) => place % Math.ceil(values.length / RATING_STEPS) === 0);
  const inner = steps.slice(1, -1);
  return [
    ...(steps.length < values.length ? [] : steps.map((value) => [String(value), { ratings: [value, value] }])),
    ...inner.map((value) => [`${value} or less`, { ratings: [values[0], value] }]),
    ...inner.map((value) => [`${value} or more`, { ratings: [value, values.at(-1)] }]),
  ];
}

// A list that sets some `keys` of the reader's selection. A choice is its words, its keys' values, and perhaps a heading.
function filter(id, label, keys, choices) {
  const part = (selection) => Object.fromEntries(keys.filter((key) => key in selection).map((key) => [key, selection[key]]));
  const current = part(reader.selection);
  const isCurrent = ([, values]) => JSON.stringify(part(values)) === JSON.stringify(current);
  const all = [["Any", {}], ...choices];
  if (!all.some(isCurrent)) all.splice(1, 0, [titleOf(current), current]);
  const select = html("select", { id });
  const headings = new Map([[undefined, select]]);
  all.forEach(([words, , heading], place) => {
    if (!headings.has(heading)) headings.set(heading, select.appendChild(html("optgroup", { label: heading })));
    headings.get(heading).append(html("option", { value: place }, words));
  });
  select.value = all.findIndex(isCurrent);
  select.onchange = () => {
    const others = Object.entries(reader.selection).filter(([key]) => !keys.includes(key));
    narrow({ ...Object.fromEntries(others), ...all[select.value][1] });
  };
  return html("label", {}, html("small", {}, label), select);
}

function filters(reviews) {
  const { by, columns } = state.figures;
  const groupChoices = (groups, key) => groups.map((group) => [group.name, { [key]: group.number }])
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  return [
    filter("by-topic", "Theme or category", [...OPINION_KEYS, "words", "silent"], topicChoices()),
    by.map(({ column, groups }, place) => filter(`by-group${place}`, column, [`group${place}`], groupChoices(groups, `group${place}`))),
    columns.date && filter("by-period", "Period", ["days"], knownSpans().map((span) => [span.label, daysOf(span)])),
    columns.rating && filter("by-rating", columns.rating, ["rated", "ratings"], ratingChoices(reviews)),
  ];
}
