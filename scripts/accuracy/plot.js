const SIZE = { width: 520, height: 280, left: 60, right: 80, top: 20, bottom: 45 };
const COLOURS = ["#0072b2", "#d55e00", "#009e73"];

/** An SVG line chart of F1 against labelled pages. `series` has a list of scores for each name, one for each count. */
export function plot(counts, series) {
  const { width, height, left, right, top, bottom } = SIZE;
  const lowest = Math.floor(Math.min(0.9, ...Object.values(series).flat()) * 10) / 10;
  const ticks = [0, 1, 2, 3, 4, 5].map((step) => lowest + (step * (1 - lowest)) / 5);
  const x = (count) => left + ((count - counts[0]) / (counts.at(-1) - counts[0])) * (width - left - right);
  const y = (f1) => Math.round(top + ((1 - f1) / (1 - lowest)) * (height - top - bottom));
  const text = (at, down, words, extra = "") => `<text x="${at}" y="${down}" ${extra}>${words}</text>`;
  const lines = Object.entries(series).flatMap(([name, scores], index) => {
    const points = scores.map((f1, at) => [x(counts[at]), y(f1)]);
    return [
      `<polyline points="${points.join(" ")}" fill="none" stroke="${COLOURS[index]}" stroke-width="2"/>`,
      ...points.map(([at, down]) => `<circle cx="${at}" cy="${down}" r="3.5" fill="${COLOURS[index]}"/>`),
      text(width - right + 20, top + 20 + 20 * index, name, `fill="${COLOURS[index]}"`),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="13">`,
    "<title>F1 against labelled pages</title>",
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...ticks.flatMap((f1) => [
      `<line x1="${left}" x2="${width - right}" y1="${y(f1)}" y2="${y(f1)}" stroke="#ddd"/>`,
      text(left - 8, y(f1) + 4, f1.toFixed(2), 'text-anchor="end"'),
    ]),
    ...counts.map((count) => text(x(count), height - bottom + 18, count, 'text-anchor="middle"')),
    text((left + width - right) / 2, height - 6, "labelled pages", 'text-anchor="middle"'),
    text(4, (height - bottom + top) / 2, "F1"),
    ...lines,
    "</svg>\n",
  ].join("\n");
}
