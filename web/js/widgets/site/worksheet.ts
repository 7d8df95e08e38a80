// A table for pupils to fill in. Options: hats for one line, or else every deal of three players;
// and key, which fills it in.

import { html } from "../../core/html.js";
import { digits, everyDeal, goals, play, strategies, sum } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";

function threePlayers() {
  const rows = everyDeal(3).map((hats: number[]) => {
    const round: ui.Round = play(strategies.odd_one_out, hats);
    const calls = round.calls.map((call, me) =>
      call === null
        ? "pass"
        : `${ui.RED_BLUE[call]} ${ui.MARKS[ui.verdict(Number(hats[me]), call)]}`,
    );
    return [ui.hatRow(ui.RED_BLUE, hats), ...calls, goals.nobody_wrong(round) ? "win" : "lose"];
  });
  return { head: ["Hats", ...ui.upTo(3).map((me) => ui.nameOf(me, 3)), "Team"], rows };
}

function line(hats: number[]) {
  const { calls }: ui.Round = play(strategies.parity, hats);
  const rows = hats.map((colour, me) => [
    html`${ui.hatRow(ui.WHITE_BLACK, [colour])} ${ui.nameOf(me, hats.length)}`,
    sum(hats.slice(me + 1)),
    sum(calls.slice(0, me)),
    `${ui.WHITE_BLACK[Number(calls[me])]} ${ui.MARKS[ui.verdict(colour, calls[me])]}`,
  ]);
  return { head: ["From the back", "Black hats ahead", "Black calls heard", "Call"], rows };
}

export default {
  view(_, options) {
    const { head, rows } = options.hats ? line(digits(options.hats)) : threePlayers();
    const cell = (answer: unknown) => html`<td>${"key" in options ? answer : ""}</td>`;
    const body = rows.map(
      ([first, ...rest]: unknown[]) =>
        html`<tr><th scope="row">${first}</th>${rest.map(cell)}</tr>`,
    );
    return html`<table class="to-fill"><tr>${head.map((words) => html`<th scope="col">${words}</th>`)}</tr>
      ${body}</table>`;
  },
} satisfies Widget;
