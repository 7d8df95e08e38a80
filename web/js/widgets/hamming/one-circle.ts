// One chalk circle round four of the seven. Its count says whether a changed hat is inside it.

import { html } from "../../core/html.js";
import { sum } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";

type Action = "flip";

const LISTED = [1, 0, 1, 0, 0, 1, 0];
const INSIDE = 4; // the first four players
const NOBODY = LISTED.length;

function story(changed: number, count: number) {
  const found = `The circle has ${ui.plural(count, "black hat")}: ${ui.oddOrEven(count)}.`;
  if (changed === NOBODY) return `${found} This deal is listed. Tap a hat to change it.`;
  if (count % 2) return `${found} That shows that the changed hat is inside, but not whose it is.`;
  return `${found} The changed hat is not inside, so this circle misses it.`;
}

export default {
  state: { changed: NOBODY },
  valid: (s) => s.changed <= NOBODY,
  actions: { flip: (s, me) => ({ changed: s.changed === +me ? NOBODY : +me }) },
  view({ changed }) {
    const hats = LISTED.map((hat, me) => (me === changed ? 1 - hat : hat));
    const count: number = sum(hats.slice(0, INSIDE));
    const pose = (me: number): ui.Pose<Action> => ({
      label: ui.nameOf(me, hats.length),
      tap: "flip",
      picked: me === changed,
    });
    return html`<div class="chalked ${ui.oddOrEven(count)}">${ui.team<Action>(ui.WHITE_BLACK, hats, [], pose)}</div>
      ${ui.caption(story(changed, count))}`;
  },
} satisfies Widget<{ changed: number }, Action>;
