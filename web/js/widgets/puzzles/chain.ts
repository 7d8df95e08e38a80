// The reader picks the numbers, and sees the chain of "if I were…". Option: players, 2 or 3.

import { html } from "../../core/html.js";
import * as ui from "../../ui/parts.ts";
import { chainOf, type Link } from "../game/numbers.ts";
import type { Options, Widget } from "../runtime/widget.ts";

type Action = "a" | "b" | "top";

const MOST = 99;
const FIRST = { a: 3, b: 2, top: 0 };
const name = (me: number) => ui.nameOf(me, 3);

function hatsOf({ a, b, top }: typeof FIRST, { players }: Options) {
  return players === "2" ? [a].toSpliced(top, 0, a + 1) : [a, b].toSpliced(top, 0, a + b);
}

const box = (action: Action, label: string, value: number) =>
  html`<label class="number-box">${label}<input type="number" inputmode="numeric" ${ui.does<Action>(action)}
    value="${value}" min="1" max="${MOST}" required></label>`;

function link({ hats, top, instead, turn }: Link, n: number, all: Link[]) {
  const next = all[n + 1];
  const round = (at: number) => `round ${Math.floor(at / hats.length) + 1}`;
  const thought = next
    ? `“I am ${hats[top]} or ${instead}. If I were ${instead}, ${name(next.top)} would know in ${round(next.turn)}.”`
    : `“I am ${hats[top]}, because 0 is not allowed.”`;
  const worn = hats.map(
    (hat, me) => html`<span class="${me === top ? "top" : ""}">${name(me)} <b>${hat}</b></span>`,
  );
  return html`<li class="${n ? "imagined" : ""}"><p class="worn">${worn}</p>
    <p>${name(top)}: ${thought} <strong>${n ? "Would know" : "Knows"} in ${round(turn)}.</strong></p></li>`;
}

export default {
  state: FIRST,
  valid: (s, options) =>
    [s.a, s.b].every((n) => n >= 1 && n <= MOST) && s.top < Number(options.players),
  actions: { a: (_, a) => ({ a: +a }), b: (_, b) => ({ b: +b }), top: (_, top) => ({ top: +top }) },
  view(s, options) {
    const hats = hatsOf(s, options);
    const chain = chainOf(hats);
    const who = ui.choice<Action>(
      "The largest is on",
      "top",
      s.top,
      hats.map((_, me) => [me, name(me)]),
    );
    const boxes =
      hats.length > 2
        ? [box("a", "One", s.a), box("b", "Another", s.b)]
        : box("a", "The smaller", s.a);
    const silences = ui.plural(Number(chain[0]?.turn), "time");
    return html`${ui.controls(boxes, who)}
      ${ui.caption(`“I don’t know” is said ${silences}, and then ${name(s.top)} knows.`)}
      <ol class="chain">${chain.map(link)}</ol>`;
  },
} satisfies Widget<typeof FIRST, Action>;
