// Each marked line must be a type error. tests/widgets/test_types.py has tsc check that.

import { button, does, setting } from "../js/playground/screen/fields.ts";
import type { Place } from "../js/playground/screen/view.ts";
import * as ui from "../js/ui/parts.ts";
import type { Widget } from "../js/widgets/runtime/widget.ts";

type Action = "deal" | "flip";

ui.button<Action>("deal", "Deal again");
// @ts-expect-error: no such action
ui.button<Action>("dael", "Deal again");
// @ts-expect-error: it does not say which actions there are
ui.button("deal", "Deal again");
// @ts-expect-error: no such action
ui.choice<Action>("Players", "size", 3, []);
// @ts-expect-error: no such action
ui.does<Action>("filp", 0);
// @ts-expect-error: no such action
ui.team<Action>([], [], [], () => ({ tap: "filp" }));
// @ts-expect-error: it does not say which actions there are
ui.team([], [], [], () => ({ tap: "flip" }));

const nothing = () => ({});
export const widget: Widget<{ hats: string }, Action> = {
  // @ts-expect-error: "flip" is missing
  actions: { deal: nothing },
  view: nothing,
};

button("undo", "Undo");
// @ts-expect-error: no such command
button("unod", "Undo");
// @ts-expect-error: no such move
does("anounce");
// @ts-expect-error: no such field
setting({ plyers: "3" });
// @ts-expect-error: no such part
export const place: Place = "[data-part=contorls]";
