// All 128 deals of seven hats, as 16 clusters: a lost deal, and the seven that it wins.

import { html } from "../../core/html.js";
import { everyDeal, xorSeen } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";

type Action = "pick";

export const LOST: number[][] = everyDeal(7).filter((hats: number[]) => !xorSeen(hats, -1));

export const clusterOf = (lost: number[]) => [
  lost,
  ...lost.map((colour, me) => lost.with(me, 1 - colour)),
];

/** A row of squares for each deal, with the lost one set apart on top. */
function tile(lost: number[], n: number, chosen: number) {
  const top = (row: number) => 3 + 9 * row + (row ? 5 : 0);
  const squares = (colour: number) =>
    clusterOf(lost).flatMap((hats, row) =>
      hats.map((hat, me) => (hat === colour ? `M${4 + 10 * me} ${top(row)}h8v7h-8z` : "")),
    );
  const flipped = lost.map((_, me) => `M${7 + 10 * me} ${top(me + 1) + 3.5}h2`);
  return html`<button type="button" class="card" ${ui.does<Action>("pick", n)}
    aria-pressed="${n === chosen}" aria-label="Cluster ${n + 1}">
    <svg viewBox="0 0 76 81" aria-hidden="true"><path class="lost" d="M0 0h76v13H0z"/>
      ${[0, 1].map((colour) => html`<path class="squares" fill="${ui.paint(ui.WHITE_BLACK, colour).fill}" d="${squares(colour)}"/>`)}
      <path class="flipped" d="${flipped}"/></svg></button>`;
}

export const clusterRow = (hats: number[], n: number) =>
  html`<div class="card ${n ? "won" : "lost"}" style="--flipped:${n};--hats:${hats.length}">
    ${ui.hatRow(ui.WHITE_BLACK, hats)}<span class="note">${n ? `✓ ${ui.nameOf(n - 1, 7)}` : "✗ lost"}</span></div>`;

export default {
  state: { pick: 0 },
  valid: (s) => s.pick < LOST.length,
  actions: { pick: (_, n) => ({ pick: +n }) },
  view: ({ pick }) => html`<div class="clusters">
    <div class="cluster">${clusterOf(LOST[pick] ?? []).map(clusterRow)}</div>
    <div class="cards">${LOST.map((lost, n) => tile(lost, n, pick))}</div></div>
    ${ui.caption(`Cluster ${pick + 1} of ${LOST.length}: one lost deal, and the seven that are one hat away.`)}`,
} satisfies Widget<{ pick: number }, Action>;
