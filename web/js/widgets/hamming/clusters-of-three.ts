// The two deals that three players give up, each with the three that are one hat away.

import { html } from "../../core/html.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";
import { clusterOf, clusterRow } from "./clusters.ts";

const cluster = (colour: number) =>
  html`<div class="cluster">${clusterOf([colour, colour, colour]).map(clusterRow)}</div>`;

export default {
  view: () => html`<div class="two-clusters">${ui.upTo(2).map(cluster)}</div>`,
} satisfies Widget;
