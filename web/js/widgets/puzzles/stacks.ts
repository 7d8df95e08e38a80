// Two players under stacks of hats, lowest first. Option: strategy, "rule" for a partner who has one.

import { html } from "../../core/html.js";
import * as ui from "../../ui/parts.ts";
import { progress } from "../game/coaching.ts";
import { longer, STREAK } from "../game/turn.ts";
import type { Widget } from "../runtime/widget.ts";
import { tower } from "./towers.ts";

type Action = "call" | "deal" | "size";

const SIZES = [2, 3, 6];
// `pick` is the level that the reader points at, from 1, and `hunch` the one that Bob would.
const FIRST = { hats: "010", theirs: "011", pick: 0, hunch: 1, won: 0, played: 0, streak: 0 };
type State = typeof FIRST;

const lowestBlack = (stack: string) => stack.indexOf("1") + 1 || 1;
const bobs = (s: State, rule: boolean) => (rule ? lowestBlack(s.hats) : s.hunch);
const wins = (s: State, rule: boolean) =>
  s.hats[s.pick - 1] === "1" && s.theirs[bobs(s, rule) - 1] === "1";
const redeal = (height: number) => ({
  hats: ui.randomDeal(height),
  theirs: ui.randomDeal(height),
  pick: 0,
  hunch: 1 + ui.random(height),
});

function coaching({ pick, theirs }: State) {
  if (!theirs.includes("1")) return "Bob had no black hat, so nothing could win.";
  if (pick === lowestBlack(theirs)) return ui.judged(true, "You followed the rule.");
  return html`${ui.judged(false, "Here is the slip.")} Bob’s lowest black hat was at level ${lowestBlack(theirs)}.`;
}

export default {
  state: FIRST,
  valid: (s) =>
    ui.isDeal(s.hats, SIZES) &&
    ui.isDeal(s.theirs, [s.hats.length]) &&
    Math.max(s.pick, s.hunch) <= s.hats.length &&
    s.streak <= STREAK &&
    s.won <= s.played,
  solved: (s) => s.streak === STREAK,
  start: (s) => redeal(s.hats.length),
  actions: {
    call(s, level, { strategy }) {
      const won = wins({ ...s, pick: +level }, strategy === "rule");
      const sound =
        strategy === "rule" && (+level === lowestBlack(s.theirs) || !s.theirs.includes("1"));
      const streak = sound ? longer(s.streak, won) : 0;
      return { pick: +level, streak, won: s.won + Number(won), played: s.played + 1 };
    },
    deal: (s) => redeal(s.hats.length),
    size: (_, height) => ({ ...redeal(+height), won: 0, played: 0 }),
  },
  view(s, { strategy }) {
    const [rule, off] = [strategy === "rule", s.pick > 0];
    const won = wins(s, rule);
    const mood = off ? (won ? "glad" : "sad") : undefined;
    const result = html`${ui.judged(won, won ? "You both found black." : "The team loses.")} Won ${s.won} of ${s.played} so far.`;
    const levels = [...s.hats].map((_, n) =>
      ui.button<Action>("call", html`<span class="spoken">Level </span>${n + 1}`, {
        value: n + 1,
        off,
      }),
    );
    return html`${ui.controls(
      ui.choice<Action>(
        "Hats each",
        "size",
        s.hats.length,
        SIZES.map((n) => [n]),
      ),
    )}
      <div class="stacks">${tower(0, s.hats, { label: "You", pick: s.pick, hidden: !off, mood })}
        ${tower(1, s.theirs, { pick: off ? bobs(s, rule) : 0, mood })}</div>
      ${ui.caption(off ? result : "Point at a level of your own stack.")}
      <div class="controls main">${levels}${ui.button<Action>("deal", "Deal again", { primary: true, off: !off })}</div>
      ${rule ? html`<p class="coaching" aria-live="polite">${off ? coaching(s) : ""}</p>${progress(s.streak, { lost: off && !won })}` : ""}`;
  },
} satisfies Widget<State, Action>;
