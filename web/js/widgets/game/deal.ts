// A still picture of one deal. Options: game and hats; me, to see it as that player does; said, with
// a colour, p or - for each player; and circles, for seven who stand in them.

import { html } from "../../core/html.js";
import { digits } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import type { Widget } from "../runtime/widget.ts";
import { GAMES, type Game, namesOf, sees } from "./games.ts";
import { standing } from "./table.ts";
import { countsOf, venn } from "./venn.ts";

export default {
  view(_, options) {
    const game = GAMES[options.game ?? ""] as Game;
    const hats: number[] = digits(options.hats);
    const names = namesOf(game, hats.length);
    const eye = options.me === undefined ? undefined : Number(options.me);
    const calls = [...(options.said ?? "")].map((sign) =>
      sign === "-" ? undefined : sign === "p" ? null : Number(sign),
    );
    const pose = (me: number): ui.Pose => ({
      ...standing(game, hats.length, me),
      hidden: eye !== undefined && !sees(game, eye, me),
      picked: me === eye,
      ...(game.stops && { label: `${ui.nameOf(me, hats.length)}: stop ${me}` }),
      tone: game.line && eye !== undefined && sees(game, eye, me) ? "in-sight" : "",
      badge: game.partners && eye !== undefined && me === (eye ^ 1) ? "partner" : undefined,
      says: "scene" in game && calls[me] === null ? "don’t know" : undefined,
    });
    if ("circles" in options) {
      const seen = countsOf(hats.map((hat, me) => (me === eye ? 0 : hat)));
      return venn((me) => ui.player(names, me, Number(hats[me]), calls[me], pose(me)), {
        counts: seen,
      });
    }
    return html`${game.line ? ui.direction : ""}<div class="${game.look}">${ui.team(names, hats, calls, pose)}</div>`;
  },
} satisfies Widget;
