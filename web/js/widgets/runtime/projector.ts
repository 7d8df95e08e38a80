// Showing one widget on the whole screen, as large as it will go.

import { find } from "../../ui/dom.ts";

const PADDING = 32;
const SPARE = 0.94; // for a caption that grows

/** Unless it is `afresh`, the picture only ever shrinks, so that the buttons keep still. */
export function fit(element: HTMLElement, afresh = true) {
  const stage = find(element, ".stage");
  const before = afresh ? Number.POSITIVE_INFINITY : Number(stage.style.zoom);
  stage.style.zoom = "";
  if (!element.classList.contains("projected")) return;
  const height = element.clientHeight - find(element, ".share").offsetHeight - PADDING;
  const room = Math.min(Math.max(1, innerWidth / stage.offsetWidth), height / stage.offsetHeight);
  stage.style.zoom = String(before <= room ? before : SPARE * room);
}

export function project(element: HTMLElement) {
  if (element.classList.contains("projected")) return element.dispatchEvent(new Event("close"));
  const over = new AbortController();
  const until = { signal: over.signal };
  const close = () => {
    over.abort();
    element.classList.remove("projected");
    if (document.fullscreenElement) document.exitFullscreen();
    fit(element);
    element.scrollIntoView({ block: "nearest" });
    find(element, "[data-ask=share]").focus({ preventScroll: true });
  };
  element.classList.add("projected");
  element.addEventListener("close", close, until);
  element.addEventListener("fullscreenchange", () => document.fullscreenElement || close(), until);
  addEventListener("keydown", ({ key }) => key === "Escape" && close(), until);
  addEventListener("resize", () => fit(element), until);
  // Where this is missing or refused, as on an iPhone, the widget still fills the window.
  element.requestFullscreen?.().catch(() => {});
  return fit(element);
}
