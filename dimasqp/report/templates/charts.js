// Three small charts. They scale with their box, so a phone and a printer get them whole.

const scale = (low, high, from, to) => (value) => from + ((value - low) / (high - low || 1)) * (to - from);
const svgText = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, text);

// A topic's share in each period, inside the band of its 95% interval.
function timeChart(entry, series, periods, laterHalf) {
  const [width, height, left, right, bottom] = [280, 104, 34, 272, 86];
  const starts = periods.map((period) => Date.parse(period.first));
  const x = scale(starts[0], starts.at(-1), left + 4, right);
  const top = Math.min(1, Math.ceil(25 * Math.max(...series.map((point) => point.share), 0.01)) / 20);
  const y = (share) => scale(0, top, bottom, 8)(Math.min(share, top));
  const path = (key) => series.map((point, i) => `${x(starts[i])},${y(point[key])}`);
  const dots = series.map((point, i) => {
    const period = periods[i];
    const description = `${period.label}: ${percent(point.share)}, ${number(point.reviews)} of ${counted(period.reviews)}`;
    const open = opens(selectionOf(entry, daysOf(period)), point.reviews);
    return svg("circle", { cx: x(starts[i]), cy: y(point.share), r: 2.6, ...open }, svg("title", {}, description));
  });
  const split = laterHalf && Math.max(left, Math.min(right, x(Date.parse(laterHalf.first))));
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, class: "time", role: "group", "aria-label": `${entry.label} over time` },
    svg("polygon", { points: [...path("high"), ...path("low").reverse()].join(" ") }),
    svg("path", { d: `M${left},${bottom}H${right}`, class: "axis" }),
    split && svg("path", { d: `M${split},6V${bottom}`, class: "axis split" }),
    svg("polyline", { points: path("share").join(" ") }),
    svgText(left - 3, 12, "end", `${Math.round(100 * top)}%`), svgText(left - 3, bottom + 2, "end", "0"),
    svgText(left, height - 3, "start", periods[0].label), svgText(right, height - 3, "end", periods.at(-1).label),
    dots);
}

// An estimate and its interval, beside the line of no difference.
function intervalChart({ stars, low, high }, least, most) {
  const x = (value) => `${scale(least, most, 3, 97)(Math.min(most, Math.max(least, value)))}%`;
  return svg("svg", { class: "interval", "aria-hidden": "true" },
    svg("line", { x1: x(0), x2: x(0), y1: 0, y2: "100%", class: "axis" }),
    svg("line", { x1: x(low), x2: x(high), y1: "50%", y2: "50%" }),
    svg("circle", { cx: x(stars), cy: "50%", r: 4 }));
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// The free place for a name that is nearest to its point.
function placeName(point, width, taken, frame) {
  const boxes = [];
  for (let step = 0; step <= 40; step++) {
    const middle = point.y + (step % 2 ? 1 : -1) * 7 * Math.ceil(step / 2);
    for (const wanted of [point.x + point.r + 4, point.x - point.r - 4 - width]) {
      const left = Math.max(frame.left, Math.min(frame.right - width, wanted));
      boxes.push({ left, right: left + width, top: middle - 7, bottom: middle + 7 });
    }
  }
  const isFree = (box) => box.top >= frame.top && box.bottom <= frame.bottom && !taken.some((other) => overlap(box, other));
  return boxes.find(isFree) ?? boxes[0];
}

// Topics at their mean valence and arousal, every one named. The axes span only the points.
function planeChart(entries) {
  const frame = { left: 36, right: 356, top: 4, bottom: 264 };
  const extent = (key) => {
    const values = entries.map((entry) => entry[key]);
    return [Math.floor(10 * Math.min(...values) - 1) / 10, Math.ceil(10 * Math.max(...values) + 1) / 10];
  };
  const [valences, arousals] = [extent("valence"), extent("arousal")];
  const x = scale(...valences, frame.left, frame.right);
  const y = scale(...arousals, frame.bottom, frame.top);
  const most = Math.max(...entries.map((entry) => entry.reviews));
  const points = entries.map((entry) => (
    { entry, x: x(entry.valence), y: y(entry.arousal), r: 3 + 5 * Math.sqrt(entry.reviews / most) }
  ));
  const taken = points.map(({ x, y, r }) => ({ left: x - r, right: x + r, top: y - r, bottom: y + r }));
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `11px ${getComputedStyle(document.body).fontFamily}`;
  const marks = points.map((point) => {
    const { entry } = point;
    const name = [...entry.label].length > 36 ? `${[...entry.label].slice(0, 35).join("")}…` : entry.label;
    const box = placeName(point, ruler.measureText(name).width, taken, frame);
    taken.push(box);
    const description = `${entry.label}: ${counted(entry.reviews)}, valence ${entry.valence}, arousal ${entry.arousal}`;
    return svg("g", { class: "point", ...opens(selectionOf(entry), entry.reviews) },
      svg("title", {}, description),
      svg("line", { x1: point.x, y1: point.y, x2: Math.max(box.left, Math.min(box.right, point.x)), y2: box.top + 7 }),
      svg("circle", { cx: point.x, cy: point.y, r: point.r }),
      svgText(box.left, box.bottom - 3, "start", name));
  });
  return svg("svg", { viewBox: "0 0 360 286", class: "plane", role: "group", "aria-label": "Topics by valence and arousal" },
    svg("path", { d: `M${frame.left},${frame.top}V${frame.bottom}H${frame.right}`, class: "axis" }),
    svgText(frame.left, 279, "start", decimals(valences[0], 1)), svgText(frame.right, 279, "end", decimals(valences[1], 1)),
    svgText(32, frame.bottom, "end", decimals(arousals[0], 1)), svgText(32, 13, "end", decimals(arousals[1], 1)),
    svgText(196, 279, "middle", "more negative ← valence → more positive"),
    svg("g", { transform: "translate(24 134) rotate(-90)" }, svgText(0, 0, "middle", "calmer ← arousal → more heated")),
    marks);
}
