// The still pictures of "How it works". Option: figure.

import { html } from "../../core/html.js";
import { everyDeal, sum } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";

function cases() {
  const heaps = ui.upTo(4).map((black) => {
    const deals: number[][] = everyDeal(3).filter((hats: number[]) => sum(hats) === black);
    return html`<div class="card"><b class="note">${black} black</b>
      ${deals.map((hats) => ui.hatRow(ui.WHITE_BLACK, hats))}</div>`;
  });
  return html`<div class="cards">${heaps}</div>`;
}

const node = (x: number, y: number, words: string) =>
  html`<rect x="${x - 39}" y="${y - 14}" width="78" height="28" rx="9"/><text x="${x}" y="${y + 5}">${words}</text>`;

/** A way on, with the hat that takes it. */
const way = (path: string, x: number, y: number, colour: number) =>
  html`<path class="way" d="${path}"/>
    <g transform="translate(${x - 12} ${y - 8}) scale(0.5)">${ui.hatShape(ui.WHITE_BLACK, colour)}</g>`;

const chart = (height: number, told: string, parts: unknown) =>
  html`<svg class="flow" viewBox="0 0 320 ${height}" role="img" aria-label="${told}">${parts}</svg>`;

function diagram() {
  const at = (row: number, odd: number) => [row ? 80 + 160 * odd : 160, 20 + 76 * row] as const;
  const boxes = ui.upTo(4).flatMap((row) => ui.upTo(row ? 2 : 1).map((odd) => [row, odd] as const));
  const ways = boxes
    .filter(([row]) => row < 3)
    .flatMap(([row, odd]) =>
      ui.upTo(2).map((hat) => {
        const [[x, y], [toX, toY]] = [at(row, odd), at(row + 1, odd ^ hat)];
        const part = row && hat ? 0.34 : 0.5;
        return way(`M${x} ${y}L${toX} ${toY}`, x + (toX - x) * part, y + (toY - y) * part + 1, hat);
      }),
    );
  const nodes = boxes.map(([row, odd]) =>
    node(...at(row, odd), `${ui.oddOrEven(odd)}: ${2 ** Math.max(row - 1, 0)}`),
  );
  const told =
    "A diagram for three hats. A white hat keeps even or odd, and a black hat swaps them.";
  return chart(268, `${told} Four paths end at each.`, [ways, nodes]);
}

function loop() {
  const ways = [
    way("M36 62C16 4 84 4 64 62", 50, 19, 0),
    way("M60 62Q105 26 150 62", 105, 44, 1),
    way("M150 86Q105 122 60 86", 105, 104, 0),
    way("M170 62Q215 26 260 62", 215, 44, 1),
    way("M256 62C236 4 304 4 284 62", 270, 19, 1),
    way("M284 86c20 58-48 58-28 0", 270, 129, 0),
  ];
  const nodes = ui.upTo(3).map((run) => node(50 + 110 * run, 74, `run = ${run}`));
  const heads = html`<path class="head" d="M147 60l-11-3 5-6zM63 88l11 3-5 6zM257 60l-11-3 5-6z"/>`;
  const told =
    "A black hat takes run from 0 to 1 to 2, where it stays. A white hat takes 1 back to 0.";
  return chart(142, told, [ways, heads, nodes]);
}

const FIGURES: Record<string, () => unknown> = { cases, diagram, loop };

export default { view: (_, { figure = "" }) => FIGURES[figure]?.() } satisfies Widget;
