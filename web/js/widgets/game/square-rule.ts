// The rule for four players who see only their neighbours, and its working.

import { upTo } from "../../core/deals.ts";
import { mod } from "../../core/rules.js";
import type { Strategy } from "./games.ts";
import type { Turn, Working } from "./working.ts";

const SUMS = ["Bob + Dee", "0 − Ann − Chris", "Bob − Dee", "Chris − Ann"];
const LOWEST = [0, -4, -2, -2];

const sumOf = (me: number, [a = 0, b = 0, c = 0, d = 0]: number[]) =>
  [b + d, -a - c, b - d, c - a][me] || 0;

export const roundTheSquare: Strategy = (me, hats) => mod(sumOf(me, hats), 3);

export function square({ me, hats }: Turn): Working {
  const value = sumOf(me, hats);
  const options = upTo(5).map((n) => n + Number(LOWEST[me]));
  const filled = SUMS[me]?.replace(/([A-D])\w+/g, (_, letter) => `${hats["ABCD".indexOf(letter)]}`);
  // To take the 3s away early, as in "2 + 1 is 0", is right too.
  const alike = [options.indexOf(mod(value, 3))];
  const step = { ask: `Your sum is ${SUMS[me]}`, why: `${filled} is ${value}.`, alike };
  return {
    steps: [{ ...step, options: options.map(String), answer: options.indexOf(value) }],
    so:
      value === mod(value, 3)
        ? "That is already a colour"
        : "Add or take away 3s until it is a colour",
  };
}
