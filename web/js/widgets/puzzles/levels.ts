// "I know that you know", level by level, and how each day takes away the deepest level.

import { html } from "../../core/html.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";

type Action = "size" | "step";

const SIZES = [1, 2, 3, 4];
// `step` is 0 before the visitor speaks, 1 just after, and then one more for each day's answers.
const FIRST = { blue: 3, step: 0 };

function level({ blue, step }: typeof FIRST, depth: number): unknown {
  const names = ui.upTo(depth).map((me) => ui.nameOf(me, blue));
  const out = depth > 0 && depth > blue - step;
  const thought = depth
    ? `${names.map((name, n) => (n ? `that ${name} thinks` : `${name} thinks`)).join(" ")} it might be:`
    : "The truth:";
  const hats = ui.upTo(blue).map((me) => Number(me >= depth));
  return html`<div class="level ${out ? "out" : ""}"><p><span>${thought}${out ? html` <b>ruled out</b>` : ""}</span>
    <span class="deal" style="--hats:${blue}">${ui.hatRow(ui.EYES, hats)}</span></p>
    ${depth < blue ? level({ blue, step }, depth + 1) : ""}</div>`;
}

function story({ blue, step }: typeof FIRST) {
  if (!step) return "Before the visitor speaks, the deepest level has no blue eyes at all.";
  const cause =
    step === 1
      ? "The visitor rules out “no blue eyes”, at every level."
      : `Nobody knows on day ${step - 1}, which rules out ${step - 1} with blue eyes.`;
  return step < blue
    ? cause
    : html`${cause} <strong>Only the truth is left, so on day ${blue} the blue-eyed know.</strong>`;
}

export default {
  state: FIRST,
  valid: (s) => SIZES.includes(s.blue) && s.step <= s.blue,
  actions: {
    size: (_, blue) => ({ blue: +blue, step: 0 }),
    step: (s, by) => ({ step: s.step + +by }),
  },
  view: (s) => html`${ui.controls(
    ui.choice<Action>(
      "Blue-eyed islanders",
      "size",
      s.blue,
      SIZES.map((n) => [n]),
    ),
  )}
    ${ui.backAndNext(s.step, s.blue)}
    ${ui.caption(story(s))}${level(s, 0)}`,
} satisfies Widget<typeof FIRST, Action>;
