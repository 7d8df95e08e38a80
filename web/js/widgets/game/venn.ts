// Three overlapping circles, with one of seven things in each region.

import { listed, oddOrEven, upTo } from "../../core/deals.ts";
import { html } from "../../core/html.js";
import { circleName, standsIn } from "./working.ts";

export const [WIDTH, HEIGHT, RADIUS] = [320, 316, 107];
const pairs = (text: string) => text.split(" ").map((pair) => pair.split(",").map(Number));
export const CENTRES = pairs("160,112 108,202 212,202");
const TAGS = pairs("56,20 32,302 288,302");
const REGIONS = pairs("160,52 56,234 90,132 264,234 230,132 160,254 160,170");
const at = ([x = 0, y = 0]: number[] = []) =>
  `left:${(100 * x) / WIDTH}%;top:${(100 * y) / HEIGHT}%`;

/** How many ones each circle holds. */
export const countsOf = (bits: number[]) =>
  upTo(3).map((circle) => bits.filter((bit, n) => bit && standsIn(n, circle)).length);

interface Look {
  /** Each circle that has a count says whether it is odd. */
  counts?: number[];
  /** Drawn under the circles. */
  floor?: unknown;
  /** With two, there are three regions. */
  circles?: number;
}

export function venn(thing: (n: number) => unknown, look: Look = {}) {
  const { counts = [], floor = "", circles = 3 } = look;
  const state = (circle: number) => (circle in counts ? oddOrEven(Number(counts[circle])) : "");
  const rings = CENTRES.slice(0, circles).map(
    ([x, y], n) => html`<circle class="ring c${n} ${state(n)}" cx="${x}" cy="${y}" r="${RADIUS}"/>`,
  );
  const tags = TAGS.slice(0, circles).map(
    (place, n) => html`<span class="tag c${n} ${state(n)}" style="${at(place)}">${circleName(n)}
      ${state(n)}</span>`,
  );
  const things = REGIONS.slice(0, 2 ** circles - 1).map(
    (place, n) => html`<div class="region" style="${at(place)}">${thing(n)}</div>`,
  );
  return html`<div class="venn"><svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">${floor}${rings}</svg>
    ${tags}${things}</div>`;
}

/** The odd circles in words, such as "A and C are odd". */
export function oddCircles(counts: number[]) {
  const odd = upTo(3).filter((circle) => Number(counts[circle]) % 2);
  const names = listed(odd.map(circleName));
  return odd.length === 1 ? `Only ${names} is odd` : `${names} are odd`;
}
