// A game's rule seen from above: tap the hats, and see the calls. Option: game.

import { html } from "../../core/html.js";
import { digits, play } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import type { Options, Widget } from "../runtime/widget.ts";
import { GAMES, namesOf, type Plan } from "./games.ts";

type Action = "flip";

const gameOf = (options: Options) => GAMES[options.game ?? ""] as Plan;
const names = (hats: string, options: Options) => namesOf(gameOf(options), hats.length);

export default {
  state: { hats: "" },
  valid: (s, options) => ui.isDeal(s.hats, gameOf(options).sizes, names(s.hats, options).length),
  actions: { flip: (s, me, o) => ({ hats: ui.nextColour(s.hats, me, names(s.hats, o).length) }) },
  view({ hats }, options) {
    const { rule, wins, look } = gameOf(options);
    const round: ui.Round = play(rule, digits(hats), names(hats, options).length);
    const pose = (me: number): ui.Pose<Action> => ({
      label: ui.labelOf(me, hats.length),
      tap: "flip",
      won: wins?.(round),
    });
    return html`<div class="${look}">${ui.team<Action>(names(hats, options), round.hats, round.calls, pose)}</div>
      ${ui.caption(ui.outcome(Boolean(wins?.(round)), round))}`;
  },
} satisfies Widget<{ hats: string }, Action>;
