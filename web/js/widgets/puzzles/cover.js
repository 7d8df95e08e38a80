// Choose the deals to give up, and see which others are then won.

import { html } from "../../core/html.js";
import { WHITE_BLACK, button, caption, choice, controls, hatRow, isDeal, meter, nextColour } from "../../ui/parts.ts";
import { digits, everyDeal, isWon, sum } from "../../core/rules.js";

export default {
  state: { lost: "1".padEnd(32, "0") },
  valid: (s) => isDeal(s.lost, [8, 16, 32]),
  solved: (s, options) => !options.lost && s.lost.length === 32 && digits(s.lost).filter((_, n) => isWon(digits(s.lost), n)).length === 25,
  actions: {
    flip: (s, n) => ({ lost: nextColour(s.lost, n) }),
    size: (_, players) => ({ lost: "0".repeat(2 ** players) }),
  },
  view(s) {
    const lost = digits(s.lost);
    const players = Math.log2(lost.length);
    const won = lost.filter((_, n) => isWon(lost, n)).length;
    const open = lost.length - won - sum(lost);
    const cards = everyDeal(players).map((hats, n) => {
      const [tone, note] = lost[n] ? ["lost", "✗ given up"] : isWon(lost, n) ? ["won", "✓ won"] : ["", "no call"];
      return html`<button type="button" class="card ${tone}" data-do="flip" data-with="${n}" tabindex="${n ? -1 : 0}" aria-pressed="${!!lost[n]}">
        ${hatRow(WHITE_BLACK, hats)}<span class="note">${note}</span></button>`;
    });
    return html`
      ${controls(choice("Players", "size", players, [[3], [4], [5]]), button("size", "Clear", { value: players }))}
      ${caption(html`<strong>${won} of the ${lost.length}</strong> won, ${sum(lost)} given up, ${open} with no call.`)}${meter(won, lost.length)}
      <div class="cards">${cards}</div>`;
  },
};
