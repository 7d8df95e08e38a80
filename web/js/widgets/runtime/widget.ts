// A widget is a pure `view(state, options)`, with `actions` that give changes to the state.
// The same view makes the still picture at build time and the live one in the browser.

import { html } from "../../core/html.js";

export type State = Record<string, string | number>;
/** The data attributes of the widget's element. One that names a field sets its first value. */
export type Options = Record<string, string | undefined>;
/** While this is set, the action "tick" follows after `pace` milliseconds. */
type Playing = { playing?: boolean };

/** `A` names its actions. Give the same names to each control, as in `ui.button<A>`. */
export interface Widget<S extends State = State, A extends string = string> {
  /** The first state. A link that has `hats` is whole, and one without keeps a random start. */
  state?: S;
  /** Whether a state from a link or a reload is sound. A widget with actions must have this. */
  valid?(state: S, options: Options): boolean;
  /** How a browser starts, where that is not the still picture: with a random deal, or a first step. */
  start?(state: S, options: Options): Partial<S>;
  pace?(state: S): number;
  /** Whether this state is in the middle of a show, which goes on after a reload. */
  isMidway?(state: S): boolean;
  /** Whether a reader who has brought about this state has solved the page's puzzle. */
  solved?(state: S, options: Options): boolean;
  /**
   * `value` is the control's. A reader who wants no motion gets "end" in place of "play". A control
   * that is already pressed does nothing, unless it is "flip" or "slip". "size" refits a projector.
   */
  actions?: Record<A, (state: S, value: string, options: Options) => Partial<S> & Playing>;
  view(state: S & Playing, options: Options): unknown;
}

type Find = (field: string) => string | null | undefined;

/** `state`, with each field replaced by the text that `find` gives for it, if any. */
export function override(state: State, find: Find): State {
  const read = (text: string, usual: unknown) =>
    typeof usual === "string" ? text : /^\d{1,9}$/.test(text) ? Number(text) : Number.NaN;
  const fields = Object.entries(state);
  return Object.fromEntries(fields.map(([key, it]) => [key, read(find(key) ?? String(it), it)]));
}

export const firstState = (widget: Widget, options: Options) =>
  override(widget.state ?? {}, (key) => options[key]);

/** How a browser starts. */
export function freshState(widget: Widget, options: Options): State {
  const first = firstState(widget, options);
  return Object.assign({ ...first }, widget.start?.(first, options));
}

/** The state that a link gives, where `find` has its fields. */
export function linkedState(widget: Widget, options: Options, find: Find) {
  const isWhole = typeof find("hats") === "string";
  return override(isWhole ? firstState(widget, options) : freshState(widget, options), find);
}

/** What an action changes. */
export function changeBy(
  widget: Widget,
  action: string,
  state: State,
  value: string,
  options: Options,
) {
  const change = widget.actions?.[action];
  if (!change) throw new Error(`There is no action "${action}"`);
  return change(state, value, options);
}

/** What is amiss with a widget, for the build. The types cannot see into a script in JavaScript. */
export function faultIn(widget: Widget, state: State, options: Options) {
  if (widget.actions && !widget.valid) return "it has actions, and so it needs `valid`";
  if (widget.valid?.(state, options) === false) return "its first state is not valid";
  const controls = String(picture(widget, state, options)).matchAll(/data-do=.(\w+)/g);
  const unknown = [...controls].find(([, action = ""]) => !widget.actions?.[action]);
  return unknown && `it has no action called "${unknown[1]}"`;
}

export function picture(widget: Widget, state: State, options: Options, notice = "") {
  const foot = html`<div class="share"><span aria-live="polite">${notice}</span>
    <button type="button" data-ask="share" aria-expanded="false">Share</button>
    <button type="button" data-ask="link">Copy link</button>
    <button type="button" data-ask="project"><span>Full screen</span><span>Close</span></button></div>`;
  return html`<div class="stage">${widget.view(state, options)}</div>${widget.actions ? foot : ""}`;
}
