// Be one of the players: see and hear only what they do, and make the call.
// Options: game, and seats to offer a choice of seat. The strategy is the teammates': "hunch",
// "rule" (which also checks the reader's working), or a table of twelve calls from the builder.

import { html } from "../../core/html.js";
import { digits, fromTable } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import type { Options, Widget } from "../runtime/widget.ts";
import { coaching, progress, stepRows } from "./coaching.ts";
import { dealFor, GAMES, type Game, namesOf } from "./games.ts";
import { callButtons, table } from "./table.ts";
import { ABOVE, FIRST, type GameAction, type GameState, longer, review, STREAK } from "./turn.ts";
import { LISTS } from "./working.ts";

const gameOf = (options: Options) => GAMES[options.game ?? "three"] as Game;

/** A new deal. A change of seat always brings one, or it would show the reader their own hat. */
function redeal(game: Game, players: number, me: number) {
  return { hats: dealFor(game, players), me, eye: me, call: "", work: "", luck: ui.random(1e6) };
}

const nextSeat = (s: GameState, options: Options, players = s.hats.length) =>
  "seats" in options ? s.me : ui.random(gameOf(options).seats ?? players);

/** Whether the reader can show that they have the answer: teammates who guess give no way to. */
const counts = (s: GameState, options: Options) =>
  "scene" in gameOf(options) || (options.strategy === "rule" && s.strategy === "rule");

const isFullSize = (s: GameState, game: Game) => s.hats.length >= (game.fewest ?? 0);

function standing(s: GameState, game: Game) {
  if (!isFullSize(s, game))
    return html`<p class="progress">The tick is for a team of ${game.fewest}.</p>`;
  const lost = Boolean(s.call) && !review(s, game).good;
  return progress(s.streak, { logic: "scene" in game, passed: s.call === "p", lost });
}

const TABLES: Record<string, string> = { pppppppppppp: "pass", "000000000000": "call red" };

/** What the reader needs to know of the strategy, if anything. */
function reminder(s: GameState, game: Game, coached: boolean) {
  const players = s.hats.length;
  if (s.strategy in TABLES) return `The others ${TABLES[s.strategy]}.`;
  if (/^[01p]{12}$/.test(s.strategy)) {
    const mine = ui.RED_BLUE[fromTable(s.strategy)(s.me, digits(s.hats)) ?? -1] ?? "pass";
    return `The others follow your strategy. For you it says ${mine}.`;
  }
  if (coached && game === GAMES.five) return `The list: ${LISTS[players]?.join(" ")}`;
  const inGroups = coached && game === GAMES.seven && players !== 7;
  return inGroups && "In place of circles, each player’s groups are written under them.";
}

const widget = {
  state: FIRST,
  valid(s, options) {
    const game = gameOf(options);
    const players = s.hats.length;
    const colours = namesOf(game, players).length;
    const calls = ["", ...ui.numbered(colours), ...(game.pass ? ["p"] : [])];
    const isTable = game === GAMES.three && /^[01p]{12}$/.test(s.strategy);
    return (
      ui.fitsSize(players, game.sizes, game.step) &&
      ui.isDeal(s.hats, [players], colours) &&
      (game.allows?.(digits(s.hats)) ?? true) &&
      (isTable || ["hunch", "rule"].includes(s.strategy)) &&
      calls.includes(s.call) &&
      /^[\d-]{0,4}$/.test(s.work) &&
      s.me < (game.seats ?? players) &&
      s.streak <= STREAK &&
      s.won <= s.played
    );
  },
  start: (s, options) => redeal(gameOf(options), s.hats.length, s.me),
  solved: (s) => s.streak === STREAK,
  actions: {
    call(s, call, options) {
      const game = gameOf(options);
      const { good, mine, best } = review({ ...s, call }, game);
      // Passing is too often right to be proof, so the last of a streak must name a colour, and win.
      const isSound = counts(s, options) && isFullSize(s, game) && mine === best;
      const streak = isSound ? longer(s.streak, mine !== null && good) : 0;
      return { call, eye: ABOVE, streak, won: s.won + Number(good), played: s.played + 1 };
    },
    work: (s, [step = "", option = ""]) => ({
      work: ui.withSign(s.work.padEnd(+step + 1, "-"), +step, option),
    }),
    deal: (s, _, options) => redeal(gameOf(options), s.hats.length, nextSeat(s, options)),
    seat: (s, me, options) => redeal(gameOf(options), s.hats.length, +me),
    size: (s, size, options) => ({
      ...redeal(gameOf(options), +size, nextSeat(s, options, +size)),
      streak: +size < (gameOf(options).fewest ?? 0) ? 0 : s.streak,
      won: 0,
      played: 0,
    }),
  },
  view(s, options) {
    const game = gameOf(options);
    const players = s.hats.length;
    const coached = options.strategy === "rule" && s.strategy === "rule";
    const seats = ui
      .upTo("seats" in options ? (game.seats ?? players) : 0)
      .map((me) => [me, ui.nameOf(me, players)]);
    const note = reminder(s, game, coached);
    return html`
      ${ui.controls(ui.sizeChoice(players, game.sizes, game.step), ui.choice<GameAction>("You are", "seat", s.me, seats))}
      ${note ? html`<p class="title">${note}</p>` : ""}
      ${table(s, game)}
      ${coached ? stepRows(s, review(s, game).working) : ""}
      ${callButtons(s, game)}
      ${coached ? html`<p class="coaching" aria-live="polite">${s.call && coaching(s, game)}</p>` : ""}
      ${counts(s, options) ? standing(s, game) : ""}`;
  },
} satisfies Widget<GameState, GameAction>;

export default widget;
