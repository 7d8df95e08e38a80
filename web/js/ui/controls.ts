// Buttons, choices and captions. A control names its action in data-do, and its value in data-with.

import { html } from "../core/html.js";

type Value = string | number;
export interface Look {
  value?: Value;
  primary?: boolean;
  off?: boolean;
}

/** A button that is `off` cannot be used now, so it is not drawn. */
export const button = (action: string, label: unknown, { value = "", primary, off }: Look = {}) =>
  off
    ? ""
    : html`<button type="button" class="button ${primary ? "primary" : ""}" data-do="${action}"
      data-with="${value}">${label}</button>`;

/** Three places for buttons, so that one does not move when its neighbour comes or goes. */
export const stepper = (left: unknown, main: unknown, right: unknown = "") =>
  html`<div class="controls stepper">${[left, main, right].map((part) => html`<span>${part}</span>`)}</div>`;

/** Back and Next, for an action called "step" that is given how far to go. */
export const backAndNext = (step: number, last: number, next = "Next") =>
  stepper(
    button("step", "Back", { value: -1, off: !step }),
    step < last
      ? button("step", next, { value: 1, primary: true })
      : button("step", "Start again", { value: -last }),
  );

/** One choice among `options`, which are [value, label]. Nothing is drawn if there is no choice. */
export function choice(title: string, action: string, chosen: Value, options: Value[][]) {
  const buttons = options.map(
    ([value, label = value]) =>
      html`<button type="button" data-do="${action}" data-with="${value}"
        aria-pressed="${String(value) === String(chosen)}">${label}</button>`,
  );
  if (options.length < 2) return "";
  return html`<div class="choice" role="group" aria-label="${title}">
    <span class="title" aria-hidden="true">${title}</span>
    <span class="options">${buttons}</span></div>`;
}

export const MOST_PLAYERS = 100;

/** A choice of team size. With a `step`, a projector also gets a box for a class's own size. */
export function sizeChoice(players: number, sizes: number[], step?: number) {
  const own = html`<label class="own-size">Your class <input type="number" data-do="size"
    value="${players}" min="2" max="${MOST_PLAYERS}" step="${step}" required></label>`;
  const options = sizes.map((size) => [size]);
  return [choice("Players", "size", players, options), step ? own : ""];
}

export const fitsSize = (players: number, sizes: number[], step?: number) =>
  sizes.includes(players) ||
  (players >= 2 && players <= MOST_PLAYERS && players % (step ?? 0) === 0);

export const controls = (...parts: unknown[]) => html`<div class="controls">${parts}</div>`;

/** The one line of a widget that is read aloud when it changes. */
export const caption = (words: unknown) => html`<p class="caption" aria-live="polite">${words}</p>`;

export const judged = (good: boolean, words: string) =>
  html`<strong class="${good ? "right" : "wrong"}">${words}</strong>`;

export const outcome = (won: boolean, { right, wrong }: { right: number; wrong: number }) =>
  html`${judged(won, won ? "The team wins:" : "The team loses:")} <span class="score">${right} right, ${wrong} wrong.</span>`;

export const meter = (won: number, total: number) =>
  html`<div class="meter" aria-hidden="true"><span style="width:${(100 * won) / total}%"></span></div>`;
