// The leading period against what is usual: the alerts, the complaints' shares, and what moved the rating.

const daysOf = (span) => ({ days: [span.first, span.last] });
const table = (heads, rows) => html("table", {},
  html("thead", {}, html("tr", {}, heads.map((text) => html("th", { scope: "col", class: text ? null : "chart" }, text)))),
  oneStop(html("tbody", {}, rows)));

function alertCard(alert) {
  const { topic, span } = alert;
  const behind = (text) => figure(selectionOf(topic, daysOf(span)), alert.reviews, text);
  return oneStop(html("div", { class: `card alert ${alert.side}` },
    html("h4", {}, badge(alert.kind), " ", behind(topic.label), alert.side === "praise" && html("span", { class: "note" }, " praise")),
    html("p", {}, `${span.label}: `, html("b", {}, behind(percent(alert.share))), ` (${number(alert.reviews)} of ${counted(span.reviews)}), `,
      `usually ${alert.usual ? percent(alert.usual) : "none"}`),
    alert.words && note(`Found by words, not as a theme: these reviews complain, and say ${alert.words.map((word) => `“${word}”`).join(" or ")}.`),
    timeChart(topic, alert.series, alert.periods),
    alert.quotes.map(quotation)));
}

function alertCards(heading, alerts, shown) {
  const cards = alerts.map(alertCard);
  return cards.length > 0 && [html("h3", {}, heading), html("div", { class: "cards" }, cards), fold(cards, shown)];
}

function latestShares({ period, usual }) {
  const change = ({ latest }) => latest.share - latest.usual;
  const moved = entriesOf("complaint").filter((entry) => entry.headline).sort((a, b) => Math.abs(change(b)) - Math.abs(change(a)));
  const entries = moved.slice(0, state.figures.settings.top).sort((a, b) => change(b) - change(a));
  const rows = [...entriesOf("complaint", "sides"), ...entries].map((entry) => {
    const { latest } = entry;
    return html("tr", { class: latest.alert ? "" : "calm" },
      html("th", { scope: "row" }, entry.label, " ", latest.alert && badge(latest.alert)),
      html("td", {}, figure(selectionOf(entry, daysOf(usual)), latest.usual_reviews, percent(latest.usual))),
      html("td", {}, figure(selectionOf(entry, daysOf(period)), latest.reviews, percent(latest.share))),
      html("td", {}, signed(hundredfold(change(entry)), 1)));
  });
  return rows.length > 0 && html("div", { class: "complaint", id: "shares" },
    html("h3", {}, "The complaints that moved most"),
    note("Only an alert is known to be beyond chance here."),
    table(["Complaint", usual.label, period.label, "Points"], rows),
    fold(rows, FOLDED.impacts));
}

function ratingChange({ rating: moved, period, usual }) {
  if (!moved) return null;
  const { nps } = state.view.rating;
  const rows = moved.parts.map((part) => html("tr", { class: part.clear ? part.side : "noise" },
    html("th", { scope: "row" }, part.label, html("small", {}, part.side)),
    html("td", {}, percent(part.usual)),
    html("td", {}, figure(selectionOf(part, { rated: true, ...daysOf(period) }), part.reviews, percent(part.share))),
    html("td", {}, html(part.clear ? "b" : "span", {}, amount(part.part)))));
  const sum = (name, value) => html("tr", { class: "calm" }, html("th", { scope: "row", colspan: 3 }, name), html("td", {}, amount(value)));
  return html("div", { id: "moved" },
    html("h3", {}, `What accounts for the change in the ${nps ? "Net Promoter Score" : "rating"}`),
    note(`From ${amount(moved.usual.mean, "auto")} to ${amount(moved.period.mean, "auto")}; the change's 95% interval is `,
      `${amount(moved.low)} to ${amount(moved.high)}. A theme's part is what it costs, times the change in its share of the `,
      "rated reviews. Those in grey could be chance."),
    table(["Theme", usual.label, period.label, "Its part"], [rows, sum("All else", moved.rest), sum("The whole change", moved.change)]));
}

function latestPeriod() {
  const { recent } = state.view;
  if (!recent?.period.reviews || !recent.usual.reviews) return [];
  const { period, usual, alerts, until, chosen } = recent;
  $("#recent h2").textContent = `${period.label} against ${chosen ? usual.label : "what is usual"}`;
  return [
    note(spanWithSize(period), until && `, up to ${until},`, " against ", spanWithSize(usual), ". An alert is a theme that stands ",
      "further above its usual share than chance and its own ups and downs explain, allowing for the number of themes and periods."),
    alertCards("Alerts", alerts.filter((alert) => alert.current), 6),
    html("div", { class: "pair" }, latestShares(recent), ratingChange(recent)),
    alertCards("Earlier alerts", alerts.filter((alert) => !alert.current), 3),
  ];
}
