// The seven-player rule from above: circle by circle, the counts close in on one player.

import { html } from "../../core/html.js";
import { digits, goals, play, strategies } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import { CENTRES, countsOf, RADIUS, venn } from "../game/venn.ts";
import { circleName, standsIn } from "../game/working.ts";
import type { Widget } from "../runtime/widget.ts";

type Action = "flip" | "step";

const ALL = 3; // `step` is how many circles have been counted
const name = (me: number) => ui.nameOf(me, 7);

/** Who could make the circles counted so far all even, by changing their hat. */
const suspects = (counts: number[]) =>
  ui
    .upTo(7)
    .filter((me) => counts.every((count, circle) => standsIn(me, circle) === (count % 2 === 1)));

/** The floor is lit. Each count puts out the light inside its circle if even, and outside if odd. */
function light(counts: number[]) {
  const discs = CENTRES.map(
    ([x, y]) => html`<circle class="lit" cx="${x}" cy="${y}" r="${RADIUS}"/>`,
  );
  const shades = CENTRES.map(([x, y], n) => {
    const state = n in counts ? ui.oddOrEven(Number(counts[n])) : "";
    return html`<g class="shade ${state}" transform="translate(${x} ${y})">
      <circle class="inside" r="${RADIUS}"/><circle class="outside" r="${2 * RADIUS}" stroke-width="${2 * RADIUS}"/></g>`;
  });
  return html`<svg class="floor">${discs}${shades}</svg>`;
}

function story(counts: number[], round: ui.Round) {
  const [left, circle] = [suspects(counts), counts.length - 1];
  if (circle < 0)
    return "Whose hat keeps this deal off the list? Count a circle, and the light will close in.";
  const count = Number(counts[circle]);
  const found = `${circleName(circle)} has ${ui.plural(count, "black hat")}: ${ui.oddOrEven(count)}.`;
  if (counts.length < ALL) {
    return `${found} So look ${count % 2 ? "inside" : "outside"} it. That leaves ${ui.listed(left.map(name))}.`;
  }
  const ending = left.length
    ? `That leaves only ${left.map(name)}: change that hat, and all are even. Tap any hat to try another deal.`
    : "All three are even, so this deal is on the list.";
  return html`${found} ${ending} ${ui.outcome(goals.nobody_wrong(round), round)}`;
}

export default {
  state: { hats: "0110100", step: ALL },
  valid: (s) => ui.isDeal(s.hats, [7]) && s.step <= ALL,
  start: () => ({ step: 0 }),
  actions: {
    flip: (s, me) => ({ hats: ui.nextColour(s.hats, me) }),
    step: (s, by) => ({ step: s.step + +by }),
  },
  view(s) {
    const round: ui.Round = play(strategies.hamming, digits(s.hats));
    const counts = countsOf(round.hats).slice(0, s.step);
    const [left, done] = [suspects(counts), s.step === ALL];
    const player = (me: number) =>
      ui.player<Action>(
        ui.WHITE_BLACK,
        me,
        Number(round.hats[me]),
        done ? round.calls[me] : undefined,
        {
          label: name(me),
          tap: "flip",
          tone: left.includes(me) || !left.length ? "" : "cleared",
        },
      );
    return html`${venn(player, { counts, floor: light(counts) })}${ui.caption(story(counts, round))}
      ${ui.backAndNext(s.step, ALL, `Count ${circleName(s.step)}`)}`;
  },
} satisfies Widget<{ hats: string; step: number }, Action>;
