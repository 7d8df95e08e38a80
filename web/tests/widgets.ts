// The widgets with no page, for tests/support/widgets.py and tests/widgets/test_types.py.

import { widgetFor } from "../js/widgets/registry.ts";
import {
  changeBy,
  linkedState,
  type Options,
  picture,
  type State,
} from "../js/widgets/runtime/widget.ts";

export { button } from "../js/ui/controls.ts";
export { faultIn } from "../js/widgets/runtime/widget.ts";

async function drawn(options: Options, state: State) {
  const widget = await widgetFor(options);
  if (widget.valid?.(state, options) === false)
    throw new Error(`${JSON.stringify(state)} is invalid`);
  return { state, markup: String(picture(widget, state, options)) };
}

/** As a browser starts it, from a link that has these fields. */
export async function opened(options: Options, fields: Record<string, string>) {
  return drawn(
    options,
    linkedState(await widgetFor(options), options, (key) => fields[key]),
  );
}

export async function pressed(options: Options, state: State, action: string, value: string) {
  const change = changeBy(await widgetFor(options), action, state, value, options);
  return drawn(options, { ...state, ...change } as State);
}
