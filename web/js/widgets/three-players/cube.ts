// A three-player strategy on a cube: a deal at each corner, a view on each edge, a call as an arrow.

import { html } from "../../core/html.js";
import { everyDeal, goals } from "../../core/rules.js";
import { does, hatRow, nameOf, painted, RED_BLUE, type Round, upTo } from "../../ui/parts.ts";

/** Those of builder.ts, which draws this cube. */
export type BuilderAction = "cycle" | "clear";

type Point = [number, number];
const [WIDTH, HEIGHT] = [320, 392];
// The cube stands on a corner. Each player's blue hat is a step in one direction.
const STEPS: Point[] = [
  [-124, 102],
  [0, 144],
  [124, 102],
];

const place = (hats: number[]) =>
  STEPS.reduce<Point>(
    ([x, y], [dx, dy], me) => [x + dx * Number(hats[me]), y + dy * Number(hats[me])],
    [WIDTH / 2, 22],
  );
const at = ([x, y]: Point) => `left:${(100 * x) / WIDTH}%;top:${(100 * y) / HEIGHT}%`;

function edge(me: number, seen: number[], n: number, call = "p") {
  const wearing = <Hat>(mine: Hat) => (seen as (number | Hat)[]).toSpliced(me, 0, mine);
  const towards = call === "0" ? 0 : 1;
  const [[x1, y1], [x2, y2]] = [place(wearing(1 - towards)), place(wearing(towards))];
  const turn = ((180 * Math.atan2(y2 - y1, x2 - x1)) / Math.PI).toFixed(1);
  const word = call === "p" ? "pass" : RED_BLUE[towards];
  const head = html`<path class="head" transform="translate(${x2} ${y2}) rotate(${turn})"
    d="M${me === 1 ? -18 : -29} 0l-17-9v18z"/>`;
  return {
    line: html`<g class="edge ${word}" style="${painted(RED_BLUE, towards)}"><path d="M${x1} ${y1}L${x2} ${y2}"/>${call === "p" ? "" : head}</g>`,
    view: html`<button type="button" class="view" style="${at(place(wearing(0.5)))}" ${does<BuilderAction>("cycle", 4 * me + n)}>${hatRow(RED_BLUE, wearing(null), `${nameOf(me, 3)} sees `)}
      <span class="spoken">${word}</span></button>`,
  };
}

export function cube(strategy: string, rounds: Round[]) {
  const edges = upTo(3).flatMap((me) =>
    everyDeal(2).map((seen: number[], n: number) => edge(me, seen, n, strategy[4 * me + n])),
  );
  const corners = rounds.map((round) => {
    const fate = goals.nobody_wrong(round) ? "won" : "lost";
    return html`<div class="card corner ${fate}" style="${at(place(round.hats))}">
      ${hatRow(RED_BLUE, round.hats)}<span class="note">${fate}</span></div>`;
  });
  return html`<div class="cube">
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">${edges.map(({ line }) => line)}</svg>
    ${corners}${edges.map(({ view }) => view)}</div>`;
}
