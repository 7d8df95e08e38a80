// The cast cheers a reader who has solved the puzzle, and throws its hats in the air.

import { portrait } from "../../art/figure.ts";
import { hat, numbered } from "../../art/hats.ts";
import { upTo } from "../../core/deals.ts";
import { draw, html } from "../../core/html.js";
import { tickThisPage } from "../../ui/ticks.ts";

const SHOWN = 5000; // milliseconds
const HATS = 14;

/** It floats over the page and takes no taps, so that it gets in the way of nothing. */
export function celebrate(widget: HTMLElement) {
  const kept = tickThisPage() ? "It now has a tick on the home page." : "";
  const hats = upTo(HATS).map(
    (n) =>
      html`<i style="--across:${(n + 0.5) / HATS};--late:${(n * 5) % 7}">${hat(numbered(7), n % 7)}</i>`,
  );
  const cheer = document.createElement("div");
  cheer.className = "cheer";
  cheer.role = "status";
  document.querySelector(".cheer")?.remove();
  (widget.closest(".projected") ?? document.body).append(cheer);
  draw(
    cheer,
    html`${hats}<p>${upTo(3).map((seat) => portrait(seat, { mood: "glad" }))}
      <span><b>You have solved it!</b> ${kept}</span></p>`,
  );
  setTimeout(() => cheer.remove(), SHOWN);
}
