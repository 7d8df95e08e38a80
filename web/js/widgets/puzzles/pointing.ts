// Build a strategy for stacks of three hats: a level for each stack that a player can see.

import { html } from "../../core/html.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";

type Action = "cycle";

const STACKS = ui.upTo(8); // bit n is the hat at level n + 1
const hatsOf = (stack: number) => ui.upTo(3).map((level) => (stack >> level) & 1);

const BEST = 22;

function winsOf(levels: string) {
  const finds = (own: number, at: number) => (own >> Number(levels[at])) & 1;
  const deals = STACKS.flatMap((ann) =>
    STACKS.map((bob) => finds(ann, bob) && finds(bob, 8 + ann)),
  );
  return deals.filter(Boolean).length;
}

function views(levels: string, me: number) {
  const cards = STACKS.map(
    (seen) => html`<button type="button" class="card" ${ui.does<Action>("cycle", 8 * me + seen)}>
      ${ui.hatRow(ui.WHITE_BLACK, hatsOf(seen), me ? "Bob sees " : "You see ")}
      <span class="choose">level ${Number(levels[8 * me + seen]) + 1}</span></button>`,
  );
  return html`<div class="views pointing"><span class="seat">${me ? "Bob sees" : "You see"} these hats, from level 1 up</span>${cards}</div>`;
}

export default {
  state: { levels: "0".repeat(16) },
  valid: (s) => ui.isDeal(s.levels, [16], 3),
  actions: { cycle: (s, at) => ({ levels: ui.nextColour(s.levels, at, 3) }) },
  solved: (s) => winsOf(s.levels) === BEST,
  view({ levels }) {
    const won = winsOf(levels);
    return html`${views(levels, 0)}${ui.caption(html`This strategy wins <strong>${won} of the 64</strong> deals.`)}
      ${ui.meter(won, 64)}${views(levels, 1)}`;
  },
} satisfies Widget<{ levels: string }, Action>;
