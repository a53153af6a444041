const SIZE = { width: 520, height: 280, left: 60, right: 80, top: 20, bottom: 45 };
const COLOURS = ["#0072b2", "#d55e00", "#009e73"];

/** An SVG line chart of shares, from `lowest` to 1. `series` has a list of `[x, y]` points for each name. */
export function plot({ x: xTitle, y: yTitle, xTicks: counts, lowest }, series) {
  const { width, height, left, right, top, bottom } = SIZE;
  const ticks = [0, 1, 2, 3, 4, 5].map((step) => lowest + (step * (1 - lowest)) / 5);
  const x = (count) => left + ((count - counts[0]) / (counts.at(-1) - counts[0])) * (width - left - right);
  const y = (share) => Math.round(top + ((1 - share) / (1 - lowest)) * (height - top - bottom));
  const text = (at, down, words, extra = "") => `<text x="${at}" y="${down}" ${extra}>${words}</text>`;
  const lines = Object.entries(series).flatMap(([name, scores], index) => {
    const points = scores.map(([across, share]) => [Math.round(x(across)), y(share)]);
    return [
      `<polyline points="${points.join(" ")}" fill="none" stroke="${COLOURS[index]}" stroke-width="2"/>`,
      ...points.map(([at, down]) => `<circle cx="${at}" cy="${down}" r="3.5" fill="${COLOURS[index]}"/>`),
      text(width - right + 20, top + 20 + 20 * index, name, `fill="${COLOURS[index]}"`),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="13">`,
    `<title>${yTitle} against ${xTitle}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...ticks.flatMap((share) => [
      `<line x1="${left}" x2="${width - right}" y1="${y(share)}" y2="${y(share)}" stroke="#ddd"/>`,
      text(left - 8, y(share) + 4, share.toFixed(2), 'text-anchor="end"'),
    ]),
    ...counts.map((count) => text(x(count), height - bottom + 18, count, 'text-anchor="middle"')),
    text((left + width - right) / 2, height - 6, xTitle, 'text-anchor="middle"'),
    text(4, top - 8, yTitle),
    ...lines,
    "</svg>\n",
  ].join("\n");
}
