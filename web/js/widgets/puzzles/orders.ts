// The line of different hats, call by call: the two lists that the speaker could believe.

import { html } from "../../core/html.js";
import { digits, play } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import { crossings, orders } from "../game/distinct-rule.ts";
import { dealFor, GAMES, type Plan } from "../game/games.ts";
import type { Widget } from "../runtime/widget.ts";

type Action = "step" | "deal";

const GAME = GAMES.distinct as Plan;
const PLAYERS = 4;
const NAMES = ui.numbered(PLAYERS + 1);

/** A list of numbers, with an arc over each pair that is out of order. */
function arcs(row: number[], me: number) {
  const x = (n = 0) => 18 + 29 * n;
  const pairs = crossings(row);
  const over = pairs.map(
    ([i = 0, j = 0]) =>
      html`<path d="M${x(i)} 50Q${(x(i) + x(j)) / 2} ${34 - 19 * (j - i)} ${x(j)} 50"/>`,
  );
  const numbers = row.map(
    (n, at) =>
      html`<text x="${x(at)}" y="68" class="${at === me || at === PLAYERS ? "guess" : ""}">${n}</text>`,
  );
  return html`<div class="card ${pairs.length % 2 ? "" : "won"}">
    <svg class="arcs" viewBox="0 0 152 76" role="img" aria-label="${row.join(" ")}">${over}${numbers}</svg>
    <span class="note">${ui.plural(pairs.length, "arc")}: ${ui.oddOrEven(pairs.length)}</span></div>`;
}

export default {
  state: { hats: "3041", me: 0 },
  valid: (s) =>
    ui.isDeal(s.hats, [PLAYERS], PLAYERS + 1) && new Set(s.hats).size === PLAYERS && s.me < PLAYERS,
  actions: {
    step: (s) => ({ me: s.me + 1 }),
    deal: () => ({ hats: dealFor(GAME, PLAYERS), me: 0 }),
  },
  view({ hats: text, me }) {
    const { hats, calls }: ui.Round = play(GAME.rule, digits(text), PLAYERS + 1);
    const rows = orders({ me, hats, heard: calls });
    const pose = (n: number) => ({ label: ui.labelOf(n, PLAYERS), facing: true, picked: n === me });
    const missing = rows.map((row) => row[me]).join(" or ");
    return html`${ui.direction}${ui.team(NAMES, hats, calls.slice(0, me + 1), pose)}
      <div class="lists">${rows.map((row) => arcs(row, me))}</div>
      ${ui.caption(`${ui.nameOf(me, PLAYERS)} has not seen or heard ${missing}. The even list says ${calls[me]}.`)}
      ${ui.stepper("", ui.button<Action>("step", "Step", { primary: true, off: me === PLAYERS - 1 }), ui.button<Action>("deal", "Deal again"))}`;
  },
} satisfies Widget<{ hats: string; me: number }, Action>;
