// Build a three-player strategy by choosing a call for each of the 12 views.
// Options: balance adds the seesaw, and cube draws the same strategy as a cube.

import { portrait } from "../../art/figure.ts";
import { html } from "../../core/html.js";
import { everyDeal, fromTable, goals, play, sum } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";
import { type BuilderAction as Action, cube } from "./cube.ts";

const NEXT: Record<string, string> = { p: "0", 0: "1", 1: "p" };
const WORDS: Record<string, string> = { p: "pass", 0: "red", 1: "blue" };

const BEST = 6;
const CHEERS: Record<number, string> = {
  5: " That beats the coin, and there is still better.",
  [BEST]: " No strategy wins more. You have found it!",
};

const roundsOf = (strategy: string): ui.Round[] =>
  everyDeal(3).map((hats: number[]) => play(fromTable(strategy), hats));

function views(strategy: string, me: number) {
  const cards = everyDeal(2).map((seen: ui.Call[], n: number) => {
    const sign = strategy.charAt(4 * me + n);
    const [call, colour] = [WORDS[sign], sign === "p" ? null : +sign];
    return html`<button type="button" class="card" ${ui.does<Action>("cycle", 4 * me + n)}>
      ${ui.hatRow(ui.RED_BLUE, seen.toSpliced(me, 0, null), `${ui.nameOf(me, 3)} sees `)}
      <span class="choose" style="${ui.painted(ui.RED_BLUE, colour)}">${call}</span></button>`;
  });
  return html`<div class="views faces"><span class="seat">${portrait(me, {})}${ui.nameOf(me, 3)}</span>${cards}</div>`;
}

function deal(round: ui.Round) {
  const fate = goals.nobody_wrong(round) ? "won" : "lost";
  const moods = round.hats.map((colour, me) => ui.verdict(colour, round.calls[me]));
  const marks = moods.map((mood) => html`<span class="${mood}">${ui.MARKS[mood]}</span>`);
  return html`<div class="card ${fate}">${ui.hatRow(ui.RED_BLUE, round.hats)}
    <span class="marks" role="img" aria-label="${moods.join(", ")}">${marks}</span>
    <span class="note">${fate}</span></div>`;
}

/** The calls of one kind, in a heap for each deal. */
function pan(rounds: ui.Round[], kind: "right" | "wrong") {
  const counts = rounds.map((round) => round[kind]).filter(Boolean);
  const heaps = counts.map(
    (n) => html`<span class="call ${kind}">${ui.MARKS[kind]?.repeat(n)}</span>`,
  );
  return html`<div class="pan"><span>${sum(counts)} ${kind}</span>
    <span class="heaps" aria-hidden="true">${heaps}</span></div>`;
}

export default {
  state: { strategy: "0000pppppppp" },
  valid: (s) => /^[01p]{12}$/.test(s.strategy),
  actions: {
    cycle: (s, at) => ({
      strategy: ui.withSign(s.strategy, +at, `${NEXT[s.strategy.charAt(+at)]}`),
    }),
    clear: () => ({ strategy: "p".repeat(12) }),
  },
  solved: (s, options) =>
    !options.strategy && roundsOf(s.strategy).filter(goals.nobody_wrong).length === BEST,
  view({ strategy }, options) {
    const rounds = roundsOf(strategy);
    const won = rounds.filter(goals.nobody_wrong).length;
    const cheer = options.strategy ? "" : CHEERS[won];
    const score = ui.caption(
      html`This strategy wins <strong>${won} of the 8</strong> deals.${cheer}`,
    );
    if ("cube" in options) return html`${cube(strategy, rounds)}${score}`;
    const seesaw = html`<div class="balance">${pan(rounds, "right")}${pan(rounds, "wrong")}</div>`;
    const game = html`<a class="button" href="?v=1&play.strategy=${strategy}#play">Play with this strategy</a>`;
    return html`<p class="title">Each tap moves a box on: pass → red → blue → pass</p>
      ${ui.upTo(3).map((me) => views(strategy, me))}${score}${ui.meter(won, 8)}
      <p class="title">The eight deals: ✓ right, ✗ wrong, – pass</p>
      <div class="cards">${rounds.map(deal)}</div>
      ${"balance" in options ? seesaw : ui.controls(ui.button<Action>("clear", "Clear", { off: !/[01]/.test(strategy) }), game)}`;
  },
} satisfies Widget<{ strategy: string }, Action>;
