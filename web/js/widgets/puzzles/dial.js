// n players and n colours, as a walk round a dial.

import { html } from "../../core/html.js";
import { button, caption, choice, controls, isDeal, nameOf, nextColour, numbered, painted, plural, randomDeal, team } from "../../ui/parts.ts";
import { digits, others, play, range, strategies, sum } from "../../core/rules.js";

const SIZES = [3, 4, 5, 6, 7];

function dial(hats, pick, call) {
  const n = hats.length;
  const at = (steps, radius) => [Math.sin, (a) => -Math.cos(a)].map((f) => (radius * f((2 * Math.PI * steps) / n)).toFixed(1));
  const legs = [...others(hats, pick), call];
  // The walk spirals outwards, so that a later lap does not cover an earlier one.
  const onWalk = (steps) => at(steps, 34 + (46 * steps) / Math.max(n, sum(legs)));
  const walk = legs.map((steps, i) => {
    const from = sum(legs.slice(0, i));
    const points = range(12 * steps + 1).map((t) => onWalk(from + t / 12)).join(" ");
    const [x, y] = onWalk(from + steps);
    return steps ? html`<g class="leg ${i === n - 1 ? "own" : ""}" style="${painted(numbered(n), steps)}"><polyline points="${points}"/><circle cx="${x}" cy="${y}" r="4.5"/></g>` : "";
  });
  const stops = range(n).map((stop) => {
    const [x, y] = at(stop, 106);
    return html`<g class="stop ${stop === pick ? "mine" : ""} ${stop === sum(hats) % n ? "true" : ""}">
      <path d="M0 0L${at(stop, 92).join()}"/><rect x="${x - 25}" y="${y - 11}" width="50" height="22" rx="4"/><text x="${x}" y="${y}">stop ${stop}</text></g>`;
  });
  return html`<svg class="dial" viewBox="-135 -125 270 250" role="img" aria-label="A dial with ${n} stops. The walk over all the hats ends at stop ${sum(hats) % n}.">
    <circle class="rim" r="106"/>${stops}${walk}<circle class="begin" cy="-34" r="4.5"/></svg>`;
}

export default {
  state: { hats: "2130", pick: 1 },
  valid: (s) => isDeal(s.hats, SIZES, s.hats.length) && s.pick < s.hats.length,
  actions: {
    flip: (s, me) => ({ hats: nextColour(s.hats, me, s.hats.length) }),
    pick: (_, me) => ({ pick: +me }),
    size: (_, size) => ({ hats: randomDeal(+size, +size), pick: 0 }),
    deal: (s) => ({ hats: randomDeal(s.hats.length, s.hats.length) }),
  },
  view({ hats: text, pick }) {
    const n = text.length;
    const { hats, calls } = play(strategies.share_the_totals, digits(text), n);
    const seen = others(hats, pick);
    return html`
      ${controls(choice("Players", "size", n, SIZES.map((size) => [size])), button("deal", "Deal again"))}
      ${team(numbered(n), hats, calls, (me) => ({ label: `stop ${me}`, tap: "flip", pick: "pick", picking: `stop ${me}: follow ${nameOf(me, n)}`, picked: me === pick }))}
      ${dial(hats, pick, calls[pick])}
      ${caption(html`${nameOf(pick, n)} walks ${seen.join(" + ")} steps, to stop ${sum(seen) % n}. Their own stop is ${plural(calls[pick], "step")} further on, so they call ${calls[pick]}.
        With their real hat the walk ends at stop ${sum(hats) % n}, so <strong class="right">${nameOf(sum(hats) % n, n)} is right</strong>.`)}`;
  },
};
