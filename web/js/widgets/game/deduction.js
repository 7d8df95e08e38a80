// "I don't know": cross out the deals as each player speaks. Option: puzzle.

import { html } from "../../core/html.js";
import { MUD, RED_BLUE, WHITE_BLACK, backAndNext, caption, direction, hatRow, labelOf, listed, plural, team } from "../../ui/parts.ts";
import { deduce, digits, everyDeal, others, range, sum } from "../../core/rules.js";

const allOthers = (players) => range(players).map((me) => others(range(players), me));
const withOnes = (players, least, most) => everyDeal(players).filter((deal) => sum(deal) >= least && sum(deal) <= most);

export const PUZZLES = {
  five: { names: ["white", "red"], deals: withOnes(3, 0, 2), sees: [[1, 2], [0, 2], []], inTurn: true },
  together: { names: RED_BLUE, deals: withOnes(3, 0, 2), sees: allOthers(3), inTurn: false },
  wall: { names: WHITE_BLACK, deals: withOnes(3, 1, 2), sees: [[1, 2], [2], []], inTurn: true, line: true },
  queue: { names: ["white", "red"], deals: withOnes(3, 0, 2), sees: [[1, 2], [2], []], inTurn: true, line: true },
  facing: { names: ["white", "red"], deals: withOnes(3, 0, 2), sees: allOthers(3), inTurn: true },
  walled: { names: WHITE_BLACK, deals: withOnes(4, 2, 2), sees: [[1, 2], [2], [], []], inTurn: true, line: true },
  hands: { names: ["red", "green"], deals: withOnes(3, 2, 3), sees: allOthers(3), inTurn: false },
  muddy: { names: MUD, deals: withOnes(4, 1, 4), sees: allOthers(4), inTurn: false },
};

function stepsOf(s, options) {
  const { deals, sees, inTurn } = PUZZLES[options.puzzle];
  return deduce(deals, sees, inTurn, digits(s.hats));
}

function story({ round, speakers, said, remaining }, before, names) {
  const groups = [...new Set(said)].map((call) => {
    const who = speakers.filter((_, i) => said[i] === call);
    return `${listed(who.map((me) => labelOf(me, before[0].length)))}: “${call === null ? "I don’t know" : names[call]}”.`;
  });
  const gone = before.length - remaining.length;
  return `Round ${round}. ${groups.join(" ")} ${gone ? `That would not have been said on ${plural(gone, "deal")}, which leaves ${remaining.length}.` : "That rules nothing out."}`;
}

export default {
  state: { hats: "", step: 0 },
  valid: (s, options) => PUZZLES[options.puzzle].deals.some((deal) => deal.join("") === s.hats) && s.step <= stepsOf(s, options).length,
  actions: {
    hats: (_, hats) => ({ hats, step: 0 }),
    step: (s, by) => ({ step: s.step + Number(by) }),
  },
  view(s, options) {
    const { names, deals, sees, line } = PUZZLES[options.puzzle];
    const steps = stepsOf(s, options);
    const past = steps.slice(0, s.step);
    const now = past.at(-1);
    const [before, left] = [past.at(-2)?.remaining ?? deals, now?.remaining ?? deals];
    const latest = (me) => past.flatMap(({ speakers, said }) => said.filter((_, i) => speakers[i] === me)).at(-1);
    const calls = range(s.hats.length).map(latest);
    const cards = deals.map((deal) => {
      const real = deal.join("") === s.hats;
      const [tone, note] = left.includes(deal) ? ["", real ? "real deal" : "possible"] : before.includes(deal) ? ["out lost", "just out"] : ["out", "out"];
      return html`<button type="button" class="card ${tone} ${real ? "real" : ""}" data-do="hats" data-with="${deal.join("")}" aria-pressed="${real}">
        ${hatRow(names, deal)}<span class="note">${note}</span></button>`;
    });
    return html`
      ${line ? direction : ""}
      ${team(names, digits(s.hats), calls, (me) => ({ label: labelOf(me, s.hats.length), facing: line && me === 3 ? -1 : line, blind: !line && !sees[me].length, picked: now?.speakers.includes(me), says: calls[me] === null ? "don’t know" : undefined }))}
      ${caption(now ? story(now, before, names) : `Before anybody speaks, ${deals.length} deals are possible.`)}
      <div class="cards">${cards}</div>
      ${backAndNext(s.step, steps.length)}`;
  },
};
