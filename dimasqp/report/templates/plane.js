// The valence-arousal plane: every opinion as a heat map, and the leading rows as bubbles at their means.
"use strict";

const COLOURS = { complaint: "#c93c27", praise: "#1b72b0" };
const BUBBLES = 8; // on each side
const LABELS = 3;

// Plotly reads tags and entities in its labels.
const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function heatMap(cells, side) {
  const z = Array.from({ length: 8 / side }, () => Array(8 / side).fill(null));
  for (const [column, row, count] of cells) z[row][column] = count;
  return {
    type: "heatmap", z, x0: 1 + side / 2, y0: 1 + side / 2, dx: side, dy: side, xgap: 1, ygap: 1, zmin: 0,
    colorscale: [[0, "#f1f3f6"], [0.25, "#d3d8e0"], [1, "#8993a3"]], showscale: false, hoverongaps: false,
    hovertemplate: "%{z:,} near valence %{x}, arousal %{y}<extra></extra>",
  };
}

function bubbles(rows, colour, most) {
  return {
    type: "scatter", mode: "markers", hoverinfo: "text",
    x: rows.map((row) => row.valence),
    y: rows.map((row) => row.arousal),
    hovertext: rows.map((row) => `${plain(row.label)}<br>Reviews: ${row.reviews.toLocaleString("en")}`),
    marker: {
      size: rows.map((row) => Math.max(6, 26 * Math.sqrt(row.reviews / most))),
      color: colour, opacity: 0.8, line: { color: "white", width: 1 },
    },
  };
}

// Means crowd together, so names hang below them in steps, where no line crosses a name.
function labels(rows, side) {
  const left = side === "complaint";
  const named = rows.slice(0, LABELS).sort((a, b) => (left ? -1 : 1) * (a.valence - b.valence));
  return named.map((row, place) => ({
    text: plain([...row.label].length > 24 ? [...row.label].slice(0, 23).join("") + "…" : row.label),
    x: row.valence, y: row.arousal, axref: "x", ayref: "y",
    ax: row.valence, ay: (left ? 4 : 3.6) - 0.8 * place, xanchor: left ? "left" : "right",
    font: { color: COLOURS[side] }, arrowhead: 0, arrowwidth: 1, arrowcolor: COLOURS[side] + "70",
  }));
}

function drawPlane(element, cells, lists, { cell, cutoffs }) {
  const sides = Object.keys(COLOURS);
  const rows = sides.map((side) => lists[side].filter((row) => row.valence && row.arousal).slice(0, BUBBLES));
  const most = Math.max(...rows.flat().map((row) => row.reviews));
  const axis = (text) => ({ title: { text, standoff: 6 }, range: [1, 9], dtick: 1, fixedrange: true, showgrid: false,
                            showline: true, mirror: true, linecolor: "#e4e7ec" });
  const corner = (text, x, y) => ({ text, x, y, xref: "paper", yref: "paper", showarrow: false });
  const traces = [heatMap(cells, cell), ...sides.map((side, i) => bubbles(rows[i], COLOURS[side], most))];
  const layout = {
    xaxis: axis("negative ← Valence → positive"),
    yaxis: axis("calm ← Arousal → intense"),
    shapes: cutoffs.map((x) => ({ type: "line", x0: x, x1: x, y0: 1, y1: 9, line: { color: "#cfd4dc", width: 1, dash: "dot" } })),
    annotations: [
      corner("angry", 0.01, 0.99), corner("delighted", 0.99, 0.99), corner("let down", 0.01, 0.01), corner("content", 0.99, 0.01),
      ...sides.flatMap((side, i) => labels(rows[i], side)),
    ],
    font: { family: getComputedStyle(element).fontFamily, size: 12, color: "#5f6877" },
    margin: { l: 42, r: 6, t: 10, b: 44 }, showlegend: false, hovermode: "closest",
  };
  Plotly.react(element, traces, layout, { displayModeBar: false, responsive: true });
}
