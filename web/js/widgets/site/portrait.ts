// The face beside a thought or a remark. Options: who, and mood.

import { CAST } from "../../art/cast.ts";
import { type Mood, portrait } from "../../art/figure.ts";
import { html } from "../../core/html.js";
import type { Widget } from "../runtime/widget.ts";

export default {
  view(_, { who, mood }) {
    const seat = CAST.findIndex(({ name }) => name === who);
    if (seat < 0) throw new Error(`Nobody in the cast is called ${who}`);
    return html`${portrait(seat, { mood: mood as Mood })}<span class="seat">${who}</span>`;
  },
} satisfies Widget;
