// For the build: draws a list of widgets and formulas, so that a page reads without scripts.

import katex from "katex";
import { widgetFor } from "./widgets/registry.ts";
import { faultIn, firstState, type Options, picture } from "./widgets/runtime/widget.ts";

const NO_SCRIPTS = `<noscript><p class="no-scripts">This picture is still, because JavaScript is
  off. Turn it on to tap and play.</p></noscript>`;

async function still(options: Options) {
  if (options.tex) return katex.renderToString(options.tex, { displayMode: "display" in options });
  const widget = await widgetFor(options);
  const state = firstState(widget, options);
  const fault = faultIn(widget, state, options);
  if (fault) throw new Error(`${JSON.stringify(options)}: ${fault}`);
  return picture(widget, state, options) + (widget.actions ? NO_SCRIPTS : "");
}

declare const process: { argv: string[] };
const jobs: Options[] = JSON.parse(process.argv[2] ?? "[]");
console.log(JSON.stringify(await Promise.all(jobs.map(still))));
