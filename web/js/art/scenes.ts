// Each puzzle's scene, by the name that puzzles.toml gives it. One drawing serves the puzzle's card,
// its page and its link's preview, so it must give nothing away.

import { html } from "../core/html.js";
import * as chapters from "./chapters.ts";
import * as indoors from "./indoors.ts";
import * as outdoors from "./outdoors.ts";
import { HEIGHT, WIDTH } from "./scenery.ts";

const SCENES: Record<string, () => unknown> = { ...chapters, ...indoors, ...outdoors };

export function drawing(name: string) {
  const draw = SCENES[name];
  if (!draw) throw new Error(`There is no scene called "${name}"`);
  return draw();
}

/** With no `description`, it is only decoration. */
export const scene = (name: string, description?: string) =>
  html`<svg class="scene" viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="xMinYMid slice"
    ${description ? html`role="img" aria-label="${description}"` : html`aria-hidden="true"`}>${drawing(name)}</svg>`;
