// For the build: draws the picture of each page's link preview, which is its title over its scene.

// @ts-expect-error: the project has no types for Node
import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { HEIGHT, WIDTH } from "./art/scenery.ts";
import { drawing } from "./art/scenes.ts";
import { box, CREAM, INK, placed } from "./art/shapes.ts";
import { html } from "./core/html.js";

const FONTS = ["nunito/files/nunito-latin-800", "young-serif/files/young-serif-latin-400"];
const TITLE_ROOM = 2000; // the size of the type, times the letters that fit at that size

/** The figures are set as the stylesheet sets them. */
const lettered = (title: string) =>
  title
    .split(/(\d+)/)
    .map((part, n) => (n % 2 ? html`<tspan font-family="Nunito">${part}</tspan>` : part));

const picture = (title: string, scene: string) =>
  html`<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630" font-family="Nunito">
    ${box(CREAM, 0, 0, 1200, 630)}
    <text x="600" y="88" fill="${INK}" font-family="Young Serif" text-anchor="middle"
      font-size="${Math.min(66, TITLE_ROOM / title.length)}">${lettered(title)}</text>
    <clipPath id="frame">${box(INK, 0, 0, WIDTH, HEIGHT, 12)}</clipPath>
    ${placed(160, 122, 2.2, html`<g clip-path="url(#frame)">${drawing(scene)}</g>`)}</svg>`;

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const fontBuffers = FONTS.map((font) =>
  readFileSync(`node_modules/@fontsource/${font}-normal.woff2`),
);
for (const { title, scene, path } of JSON.parse(readFileSync(0, "utf8"))) {
  const drawn = new Resvg(String(picture(title, scene)), { font: { fontBuffers } });
  writeFileSync(path, drawn.render().asPng());
}
