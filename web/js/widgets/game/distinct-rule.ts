// The rule for a line of different hats, and its working.

import { plural, upTo } from "../../core/deals.ts";
import type { Strategy } from "./games.ts";
import { parity, type Turn, type Working } from "./working.ts";

/** The pairs of positions whose numbers are out of order. */
export const crossings = (row: number[]) =>
  row.flatMap((one, i) => row.flatMap((other, j) => (i < j && one > other ? [[i, j]] : [])));

/** The two lists that a player could believe: the calls, their hat, the hats ahead, the spare. */
export function orders({ me, hats, heard }: Turn) {
  const [before, ahead] = [heard.slice(0, me).map(Number), hats.slice(me + 1)];
  const [a = 0, b = 0] = upTo(hats.length + 1).filter((n) => ![...before, ...ahead].includes(n));
  return [
    [...before, a, ...ahead, b],
    [...before, b, ...ahead, a],
  ];
}

export function order(turn: Turn): Working {
  const [row = []] = orders(turn);
  const pairs = crossings(row).map(([i = 0, j = 0]) => `${row[i]}–${row[j]}`);
  const why = `That list has ${plural(pairs.length, "pair")} out of order${pairs.length ? ` (${pairs.join(", ")})` : ""}`;
  return {
    steps: [
      parity(
        `If you wore ${row[turn.me]}, the list is ${row.join(" ")}, which is`,
        pairs.length,
        why,
      ),
    ],
    so: pairs.length % 2 ? "The other list must be the even one" : "That is the even list",
  };
}

export const evenOrder: Strategy = (me, hats, heard) => {
  const [one = [], other = []] = orders({ me, hats, heard });
  return (crossings(one).length % 2 ? other : one)[me] ?? null;
};
