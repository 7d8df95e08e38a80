// A sheet of hat cards to cut out. Option: colours.

import { hat } from "../../art/hats.ts";
import { upTo } from "../../core/deals.ts";
import { html } from "../../core/html.js";
import type { Widget } from "../runtime/widget.ts";

const CARDS = 12;

export default {
  view(_, { colours = "" }) {
    const names = colours.split(",");
    const cards = upTo(CARDS).map((n) => html`<div>${hat(names, n % names.length)}</div>`);
    const told = `${CARDS} cards, half ${names.join(" and half ")}`;
    return html`<div class="cut-outs" role="img" aria-label="${told}">${cards}</div>`;
  },
} satisfies Widget;
