// The rule for a majority, in which pairs play guess-or-pass, and its working.

import { type Call, listed, upTo } from "../../core/deals.ts";
import { strategies } from "../../core/rules.js";
import { nameOf } from "../../ui/people.ts";
import type { Strategy } from "./games.ts";
import type { Turn, Working } from "./working.ts";

const differing = (hats: number[]) =>
  upTo(hats.length / 2).map((n) => Number(hats[2 * n] !== hats[2 * n + 1]));

/** What a pair bets: that they match (0), that they differ (1), or nothing. */
const bet = (me: number, hats: number[]): Call => strategies.hamming(me >> 1, differing(hats));

export const inPairs: Strategy = (me, hats) => Number(hats[me ^ 1]) ^ (bet(me, hats) ?? me % 2);

export function pairs({ me, hats }: Turn): Working {
  const call = bet(me, hats);
  const mixed = differing(hats).flatMap((differs, n) => (differs && n !== me >> 1 ? n + 1 : []));
  const total = mixed.reduce((a, b) => a ^ b, 0);
  const few = [
    "Both other pairs matched.",
    "One other pair matched, and one differed.",
    "Both other pairs differed.",
  ];
  const many = `The other pairs that differed were ${listed(mixed) || "none"}, whose XOR is ${total}.`;
  const ask = `You are ${me % 2 ? "second" : "first"} in pair ${(me >> 1) + 1}, which bets`;
  const why = hats.length > 6 ? many : `${few[mixed.length]}`;
  return {
    steps: [{ ask, options: ["match", "differ", "pass"], answer: call ?? 2, why }],
    so: `Then you ${(call ?? me % 2) ? "contradict" : "copy"} ${nameOf(me ^ 1, hats.length)}`,
  };
}
