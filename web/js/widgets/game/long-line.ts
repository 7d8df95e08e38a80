// A long line, seen from beside one player. The rest stretch away to the gate, and walk up in turn.

import { figure } from "../../art/figure.ts";
import { distant, gate } from "../../art/scenery.ts";
import { INK, words } from "../../art/shapes.ts";
import { html } from "../../core/html.js";
import { type Call, called, type Pose, upTo, verdict, WHITE_BLACK } from "../../ui/parts.ts";

const FACES = 7; // how many ahead are near enough to have one
const [HERE, SCALE, SHRINK] = [92, 0.62, 0.26];
const GATE = { x: 318, y: 52 };

function place(ahead: number) {
  if (ahead < 0) return `translate(${HERE + 66 * ahead}px,92px) scale(${SCALE})`;
  const near = 1 / (1 + SHRINK * ahead);
  const [x, y] = [GATE.x + (HERE - GATE.x) * near, GATE.y + (92 - GATE.y) * near];
  return `translate(${x.toFixed(1)}px,${y.toFixed(1)}px) scale(${(SCALE * near ** 0.8).toFixed(3)})`;
}

/** `word` is what `me` hands on to the rest. The hats drawn under this picture speak for it. */
export function distance(
  hats: number[],
  calls: (Call | undefined)[],
  me: number,
  pose: (seat: number) => Pose<string>,
  word?: string,
) {
  const people = upTo(hats.length).map((seat) => {
    const [ahead, { hidden }] = [seat - me, pose(seat)];
    const colour = hidden ? null : Number(hats[seat]);
    const result = hidden ? "" : verdict(Number(colour), calls[seat]);
    const mood =
      result === "right" ? "glad" : result === "wrong" ? "sad" : ahead ? "calm" : "thinking";
    const near = figure(seat, { names: WHITE_BLACK, colour, mood, facing: 1, sideways: true });
    const drawn = ahead < -2 ? "" : ahead > FACES ? distant(seat, colour) : near;
    return html`<g class="walker" style="transform:${place(ahead)}">${drawn}</g>`;
  });
  const call = calls[me];
  const said = typeof call === "number" ? `: “${WHITE_BLACK[call]}”` : "";
  // The class changes at each step, which starts the hop again.
  const token = html`<g class="word ${word} hop${me % 2}"><path d="M166 8h98l11 12-11 12h-98z"/>
    ${words(INK, 217, 25, 14, `next: ${word}`)}</g>`;
  return html`<svg class="distance" viewBox="0 0 340 132" aria-hidden="true">
    <path class="ground" d="M0 58h340v74H0z"/>${gate(GATE.x, 60, 0.4)}${people.reverse()}
    <text class="speaker" x="${HERE}" y="20">${called(pose(me).label ?? me + 1)}${said}</text>
    <path class="pointer" d="M${HERE - 6} 28h12l-6 9z"/>${word ? token : ""}</svg>`;
}
