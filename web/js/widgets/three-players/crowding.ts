// The three players change their rule one by one, and their wrong calls slide onto two deals.

import { portrait } from "../../art/figure.ts";
import { html } from "../../core/html.js";
import { digits, goals, play, strategies, sum } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";

type Action = "step";

const DEALS: number[][] = "000 111 100 011 010 101 001 110".split(" ").map(digits);

/** On two matching hats, the first `switched` players call the other colour, and the rest the same. */
const roundsAfter = (switched: number): ui.Round[] =>
  DEALS.map((hats) =>
    play((me: number) => {
      const other = strategies.odd_one_out(me, hats);
      return other === null || me < switched ? other : 1 - other;
    }, hats),
  );

/** A player's four calls. Each is the same element at every step, so the stylesheet can slide it. */
const marks = (rounds: ui.Round[], me: number) =>
  ["right", "wrong"].map((kind) =>
    rounds.flatMap(({ hats, calls }, row) =>
      ui.verdict(Number(hats[me]), calls[me]) === kind
        ? html`<span class="mark ${kind}" style="--row:${row};--seat:${me}">${ui.MARKS[kind]}</span>`
        : [],
    ),
  );

export default {
  state: { step: 3 },
  valid: (s) => s.step <= 3,
  start: () => ({ step: 0 }),
  actions: { step: (s, by) => ({ step: s.step + +by }) },
  view({ step }) {
    const rounds = roundsAfter(step);
    const faces = ui.upTo(3).map(
      (me) => html`<span>${portrait(me, {})}<span class="seat">${ui.nameOf(me, 3)}<br>
        <span class="badge ${me < step ? "odd" : ""}">${me < step ? "other" : "same"}</span></span></span>`,
    );
    const rows = rounds.map((round) => {
      const fate = goals.nobody_wrong(round) ? "won" : "lost";
      return html`<div class="card ${fate}">${ui.hatRow(ui.RED_BLUE, round.hats)}
        <span class="spoken">${round.right} right, ${round.wrong} wrong,</span><span class="note">${fate}</span></div>`;
    });
    const spoilt = rounds.filter(({ wrong }) => wrong).length;
    return html`<div class="crowding"><div class="heads">${faces}</div>
      <div class="rows">${rows}<div aria-hidden="true">${ui.upTo(3).map((me) => marks(rounds, me))}</div></div></div>
      ${ui.caption(html`${step ? `${ui.nameOf(step - 1, 3)}’s wrong calls have moved to the top${step === 1 ? ", ready for the others" : ""}.` : ""}
        The ${sum(rounds.map(({ wrong }) => wrong))} wrong calls spoil ${spoilt} deals.
        The team wins <strong>${rounds.filter(goals.nobody_wrong).length} of the 8</strong>.`)}
      ${ui.backAndNext(step, 3, `Switch ${ui.nameOf(step, 3)}`)}`;
  },
} satisfies Widget<{ step: number }, Action>;
