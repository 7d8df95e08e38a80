// Why a player in the line makes their call.

import { html } from "../../core/html.js";
import { spellers, sum } from "../../core/rules.js";
import { type Call, hat, oddOrEven, upTo, WHITE_BLACK } from "../../ui/parts.ts";

/** `count` black hats in pairs, with any odd one set apart. */
export function pairedOff(count: number) {
  const black = hat(WHITE_BLACK, 1);
  const pairs = upTo(count >> 1).map(() => html`<span class="pair">${black}${black}</span>`);
  const odd = html`<span class="pair lonely">${black}</span>`;
  return html`<div class="pairs" aria-hidden="true">${pairs}${count % 2 ? odd : ""}</div>`;
}

/** The middle of a sentence that starts with the player's name. */
export function reason(strategy: string, me: number, hats: number[], calls: Call[]) {
  const ahead: number = sum(hats.slice(me + 1));
  const front = me === hats.length - 1;
  if (strategy === "all_black") return "always says the same,";
  if (strategy === "parity") {
    const sight = front ? "no hats, and zero is even" : `${ahead} black: ${oddOrEven(ahead)}`;
    if (!me) return `sees ${sight}. The line needs to know that,`;
    const expected: number = sum(calls.slice(0, me));
    const meaning = (expected + ahead) % 2 ? "One is missing" : "None is missing";
    return `expects ${oddOrEven(expected)}, and sees ${sight}. ${meaning},`;
  }
  if (strategy === "spell_count") {
    const k: number = spellers(hats.length);
    const count: number = sum(hats.slice(k));
    const [binary, rest] = [count.toString(2).padStart(k, "0"), hats.length - k];
    if (me < k)
      return `counts ${count} black among the front ${rest}, or ${binary} in binary. Digit ${me + 1} is ${binary[me]},`;
    const told = Number.parseInt(calls.slice(0, k).join(""), 2);
    return `was told of ${told} black, and has seen or heard ${ahead + sum(calls.slice(k, me))} of them,`;
  }
  if (strategy === "pairs" && me % 2) return "repeats what their partner said,";
  if (!front) return "names the hat ahead,";
  return strategy === "pairs" ? "has no partner," : "has no hat ahead, and repeats the last call,";
}
