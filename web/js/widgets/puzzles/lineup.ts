// Lining up by colour: be each newcomer in turn. Option: strategy, "rule" to be checked against it.

import { html } from "../../core/html.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";

type Action = "stand" | "deal" | "size";

const SIZES = [5, 10];
// `hats` is the row so far, `cast` says who wears them, and `last` is where the newest stands, from 1.
const FIRST = { hats: "01", players: 5, last: 0, cast: "0123456789" };
type State = typeof FIRST;

const isSorted = (hats: string) => /^(0*1*|1*0*)$/.test(hats);
const afresh = () => ({ hats: ui.randomDeal(2), last: 0, cast: FIRST.cast });

function story({ hats, players, last }: State) {
  const wore = last ? `You wore ${ui.RED_BLUE[Number(hats[last - 1])]}. ` : "";
  if (!isSorted(hats)) return html`${wore}${ui.judged(false, "The colours are mixed.")}`;
  if (hats.length === players) return html`${wore}${ui.judged(true, "Everybody is sorted.")}`;
  return `${wore}Now you are ${ui.nameOf(hats.length, players)}. Where will you stand?`;
}

function coaching({ hats, last }: State) {
  const before = hats.slice(0, last - 1) + hats.slice(last);
  const safe = [0, 1].every((hat) =>
    isSorted(before.slice(0, last - 1) + hat + before.slice(last - 1)),
  );
  if (safe)
    return html`${ui.judged(true, "You followed the rule.")} Either colour would have fitted there.`;
  const better = new Set(before).size > 1 ? "where the colours met" : "at an end";
  return html`${ui.judged(false, "Here is the slip.")} Only one colour fitted there. The safe place was ${better}.`;
}

export default {
  state: FIRST,
  valid: (s) =>
    SIZES.includes(s.players) &&
    /^[01]{2,}$/.test(s.hats) &&
    s.hats.length <= s.players &&
    /^\d{10}$/.test(s.cast) &&
    s.last <= s.hats.length,
  start: afresh,
  solved: (s, { strategy }) =>
    isSorted(s.hats) &&
    s.hats.length === s.players &&
    (strategy === "rule" || s.players === SIZES.at(-1)),
  actions: {
    // The hat is tossed only now, so there is nothing to peek at.
    stand: ({ hats, cast }, at) => ({
      cast: [...cast]
        .toSpliced(hats.length, 1)
        .toSpliced(+at, 0, cast.charAt(hats.length))
        .join(""),
      hats: hats.slice(0, +at) + ui.random(2) + hats.slice(+at),
      last: +at + 1,
    }),
    deal: afresh,
    size: (_, players) => ({ ...afresh(), players: +players }),
  },
  view(s, { strategy }) {
    const over = !isSorted(s.hats) || s.hats.length === s.players;
    const gap = (at: number) =>
      over
        ? ""
        : html`<button type="button" class="gap" ${ui.does<Action>("stand", at)} aria-label="Stand in place ${at + 1}">+</button>`;
    const row = [...s.hats].map((hat, me) => {
      const pose = {
        label: ui.nameOf(Number(s.cast[me]), s.players),
        picked: me + 1 === s.last,
        won: over ? isSorted(s.hats) : undefined,
      };
      return html`${ui.player(ui.RED_BLUE, Number(s.cast[me]), +hat, undefined, pose)}${gap(me + 1)}`;
    });
    return html`${ui.controls(
      ui.choice<Action>(
        "Players",
        "size",
        s.players,
        SIZES.map((n) => [n]),
      ),
    )}
      <div class="lineup">${gap(0)}${row}</div>${ui.caption(story(s))}
      ${ui.controls(ui.button<Action>("deal", "Start again", { primary: over, off: !s.last }))}
      ${strategy === "rule" ? html`<p class="coaching" aria-live="polite">${s.last ? coaching(s) : ""}</p>` : ""}`;
  },
} satisfies Widget<State, Action>;
