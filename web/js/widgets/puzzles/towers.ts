// Two players under their stacks of hats. Options: hats, which Ann cannot see, and theirs.

import { type Mood, portrait } from "../../art/figure.ts";
import { html } from "../../core/html.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";

interface Tower {
  label?: string;
  /** The level that they point at, from 1. */
  pick?: number;
  hidden?: boolean;
  mood?: Mood;
}

export function tower(
  seat: number,
  hats: string,
  { label = ui.nameOf(seat, 2), pick, hidden, mood }: Tower,
) {
  const levels = [...hats].map((hat, n) => {
    const result = n + 1 !== pick ? "" : hat === "1" ? "right" : "wrong";
    return html`<div role="img" aria-label="${label}, level ${n + 1}: ${hidden ? "hidden" : ui.WHITE_BLACK[+hat]} ${result}">
      <span class="seat">${n + 1}</span>${ui.hat(ui.WHITE_BLACK, hidden ? null : +hat)}
      <span class="call ${result}">${result && `← ${ui.MARKS[result]}`}</span></div>`;
  });
  const look = { mood: mood ?? (hidden ? "thinking" : "calm"), facing: seat ? -1 : 1 };
  return html`<div class="stack"><b class="seat">${label}</b>${portrait(seat, look)}${levels}</div>`;
}

export default {
  view: (_, { hats = "", theirs = "" }) =>
    html`<div class="stacks">${tower(0, hats, { hidden: true })}${tower(1, theirs, {})}</div>`,
} satisfies Widget;
