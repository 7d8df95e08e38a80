// The Hamming strategy, with one player's XOR worked out.

import { html } from "../../core/html.js";
import { WHITE_BLACK, button, caption, choice, controls, hat, isDeal, nextColour, outcome, randomDeal, team } from "../../ui/parts.ts";
import { digits, goals, play, range, strategies, xorSeen } from "../../core/rules.js";

function working(hats, pick) {
  const places = range(Math.log2(hats.length + 1)).map((bit) => 2 ** bit).reverse();
  const cells = (label) => places.map((place) => html`<td class="${label & place ? "one" : ""}">${label & place ? 1 : 0}</td>`);
  const black = range(hats.length).filter((seat) => hats[seat] && seat !== pick);
  const total = xorSeen(hats, pick);
  return html`<table class="working">
    <thead><tr><th scope="col">Player ${pick + 1} sees</th>${places.map((place) => html`<th scope="col">${place}s</th>`)}</tr></thead>
    <tbody>${black.map((seat) => html`<tr><th scope="row">${hat(WHITE_BLACK, 1)} ${seat + 1}</th>${cells(seat + 1)}</tr>`)}</tbody>
    <tfoot><tr><th scope="row">XOR = ${total}</th>${cells(total)}</tr></tfoot></table>`;
}

export default {
  state: { hats: "0110100", pick: 3 },
  valid: (s) => isDeal(s.hats, [7, 15]) && s.pick < s.hats.length,
  actions: {
    flip: (s, me) => ({ hats: nextColour(s.hats, me) }),
    pick: (_, me) => ({ pick: +me }),
    size: (s, size) => ({ hats: randomDeal(+size), pick: Math.min(s.pick, size - 1) }),
    deal: (s) => ({ hats: randomDeal(s.hats.length) }),
    lose(s) {
      const hats = randomDeal(s.hats.length);
      const total = xorSeen(digits(hats), -1);
      return { hats: total ? nextColour(hats, total - 1) : hats };
    },
  },
  view({ hats, pick }) {
    const round = play(strategies.hamming, digits(hats));
    const total = xorSeen(round.hats, pick);
    const reason = total === 0 ? "so they call black" : total === pick + 1 ? "their own number, so they call white" : "neither 0 nor their own number, so they pass";
    return html`
      ${controls(choice("Players", "size", hats.length, [[7], [15]]), button("deal", "Deal again"), button("lose", "Everybody wrong"))}
      ${team(WHITE_BLACK, round.hats, round.calls, (me) => ({ label: me + 1, tap: "flip", pick: "pick", picked: me === pick, won: goals.nobody_wrong(round) }))}
      ${caption(html`Player ${pick + 1} gets an XOR of ${total}, ${reason}. ${outcome(goals.nobody_wrong(round), round)}`)}
      ${working(round.hats, pick)}`;
  },
};
