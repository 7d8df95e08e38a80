// A word of the Hamming code: flip a bit, and see the circles find it.

import { html } from "../../core/html.js";
import { digits, xorSeen } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import { countsOf, oddCircles, venn } from "../game/venn.ts";
import type { Widget } from "../runtime/widget.ts";

type Action = "flip" | "mend" | "send";

const SENT = "1011010";
const suspectIn = (bits: string): number => xorSeen(digits(bits), -1);

function story(bits: string, mended: number) {
  const suspect = suspectIn(bits);
  if (suspect)
    return `${oddCircles(countsOf(digits(bits)))}, so the receiver blames bit ${suspect}.`;
  if (bits !== SENT) {
    return html`Every circle is even, but ${ui.judged(false, "this is not what was sent.")}
      The code can repair only one flip.`;
  }
  if (mended)
    return html`Bit ${mended} is flipped back. ${ui.judged(true, "The message is repaired.")}`;
  return "Every circle holds an even number of 1s. Tap a bit to damage the message.";
}

export default {
  state: { bits: SENT, mended: 0 },
  valid: (s) => ui.isDeal(s.bits, [7]) && s.mended <= 7,
  actions: {
    flip: (s, n) => ({ bits: ui.nextColour(s.bits, n), mended: 0 }),
    mend: ({ bits }) => ({
      bits: ui.nextColour(bits, suspectIn(bits) - 1),
      mended: suspectIn(bits),
    }),
    send: () => ({ bits: SENT, mended: 0 }),
  },
  view({ bits, mended }) {
    const suspect = suspectIn(bits);
    const bit = (n: number) =>
      html`<button type="button" class="bit ${n + 1 === suspect ? "blamed" : ""}"
        style="${ui.painted(ui.WHITE_BLACK, Number(bits[n]))}" ${ui.does<Action>("flip", n)}
        aria-label="Bit ${n + 1} is ${bits[n]}">${bits[n]}</button><span class="seat">bit ${n + 1}</span>`;
    const received = [...bits].map((sign, n) =>
      sign === SENT[n] ? sign : html`<mark>${sign}</mark>`,
    );
    return html`<p class="wire"><span>sent <code>${SENT}</code></span>
      <span>received <code>${received}</code></span></p>
      ${venn(bit, { counts: countsOf(digits(bits)) })}${ui.caption(story(bits, mended))}
      ${ui.controls(
        ui.button<Action>("mend", "Repair it", { primary: true, off: !suspect }),
        ui.button<Action>("send", "Send again", { off: bits === SENT }),
      )}`;
  },
} satisfies Widget<{ bits: string; mended: number }, Action>;
