// A small team that follows a strategy: tap the hats, and see the calls and the count of wins.
// Options: strategies, sizes, goal, colours (names, or "players" for one colour per player).

import { html } from "../../core/html.js";
import { WHITE_BLACK, button, caption, choice, controls, isDeal, labelOf, meter, nextColour, numbered, outcome, randomDeal, team } from "../../ui/parts.ts";
import { digits, everyDeal, goals, play, strategies } from "../../core/rules.js";

const LABELS = {
  lone_guesser: "One guesser",
  odd_one_out: "Speak if all match",
  copy_next: "Copy a neighbour",
  all_black: "All call the same",
};

const sizes = (options) => (options.sizes ?? `${options.hats.length}`).split(",").map(Number);
const namesFor = (players, { colours }) => (colours === "players" ? numbered(players) : (colours?.split(",") ?? WHITE_BLACK));

function rounds({ hats, strategy }, options) {
  const colours = namesFor(hats.length, options).length;
  return everyDeal(hats.length, colours).map((deal) => play(strategies[strategy], deal, colours));
}

const goal = (options) => goals[options.goal ?? "nobody_wrong"];
const anyDeal = (players, options) => ({ hats: randomDeal(players, namesFor(players, options).length) });

export default {
  state: { hats: "", strategy: "" },
  valid: (s, options) =>
    isDeal(s.hats, sizes(options), namesFor(s.hats.length, options).length) &&
    (options.strategies ?? options.strategy).split(",").includes(s.strategy),
  actions: {
    flip: (s, me, options) => ({ hats: nextColour(s.hats, me, namesFor(s.hats.length, options).length) }),
    strategy: (_, strategy) => ({ strategy }),
    size: (_, size, options) => anyDeal(+size, options),
    deal: (s, _, options) => anyDeal(s.hats.length, options),
    lose(s, _, options) {
      const lost = rounds(s, options).filter((round) => !goal(options)(round) && round.hats.join("") !== s.hats);
      return { hats: lost[Math.floor(Math.random() * lost.length)]?.hats.join("") ?? s.hats };
    },
  },
  view(s, options) {
    const names = namesFor(s.hats.length, options);
    const round = play(strategies[s.strategy], digits(s.hats), names.length);
    const all = rounds(s, options);
    const won = all.filter(goal(options)).length;
    return html`
      ${controls(
        choice("Strategy", "strategy", s.strategy, (options.strategies ?? "").split(",").map((strategy) => [strategy, LABELS[strategy]])),
        choice("Players", "size", s.hats.length, sizes(options).map((size) => [size])),
      )}
      ${team(names, round.hats, round.calls, (me) => ({ tap: "flip", won: goal(options)(round), label: labelOf(me, s.hats.length) }))}
      ${caption(html`${outcome(goal(options)(round), round)} This strategy wins <strong>${won} of the ${all.length}</strong> deals.`)}
      ${meter(won, all.length)}
      ${controls(button("deal", "Deal again"), button("lose", "A losing deal", { off: won === all.length }))}`;
  },
};
