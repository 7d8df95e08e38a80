// The home page: play a few rounds with teammates who have a plan, then watch a team that shares it.

import { html } from "../../core/html.js";
import { everyDeal, goals, play } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import game from "../game/game.ts";
import { GAMES, type Plan } from "../game/games.ts";
import { callButtons, table } from "../game/table.ts";
import { type GameState, STREAK } from "../game/turn.ts";
import type { Widget } from "../runtime/widget.ts";

type Action = "call" | "tell" | "deal" | "play" | "tick" | "end";

const THREE = GAMES.three as Plan;
const ORDER = [1, 6, 2, 0, 5, 3, 7, 4]; // all eight deals, with the two losses apart
const ROUNDS: ui.Round[] = ORDER.map((n) => play(THREE.rule, everyDeal(3)[n]));

const SECRET = "whoever sees two hats that match calls the other colour, and the rest pass.";
type HomeState = GameState & { watched: number; told: number };

function secret({ streak, told, watched }: HomeState) {
  const lead = streak === STREAK ? "You have spotted it:" : "Their secret:";
  if (told || streak === STREAK) return html`<p class="secret"><b>${lead}</b> ${SECRET}</p>`;
  const ask = ui.button<Action>("tell", "I think I have spotted it", {
    off: watched < ROUNDS.length,
  });
  return ask && ui.controls(ask);
}

function watching(watched: number) {
  const round = ROUNDS[watched - 1] as ui.Round;
  const { hats, calls } = round;
  const won = ROUNDS.slice(0, watched).filter(goals.nobody_wrong).length;
  const done = watched === ROUNDS.length;
  const marks = ROUNDS.map((each, n) => {
    const mood = n >= watched ? "" : goals.nobody_wrong(each) ? "right" : "wrong";
    return html`<span class="call ${mood}">${ui.MARKS[mood]}</span>`;
  });
  const words = done
    ? html`<strong>They won ${won} of the ${watched} possible deals.</strong> Yet each guess is a
        coin toss, and nobody signals.`
    : `Deal ${watched} of ${ROUNDS.length}. Won ${won} so far.`;
  const how = html`<a class="button primary" href="puzzles/three-players/">Find out how</a>`;
  return html`${ui.team(ui.RED_BLUE, hats, calls, (me) => ({ label: ui.nameOf(me, 3), won: goals.nobody_wrong(round) }))}
    ${ui.caption(words)}<div class="tally" aria-hidden="true">${marks}</div>
    ${ui.controls(ui.button<Action>("deal", "Let me play"), done ? how : ui.button<Action>("end", "Skip to the score"))}`;
}

export default {
  state: { ...game.state, strategy: "rule", watched: 0, told: 0 },
  valid: (s, options) => game.valid(s, options) && s.watched <= ROUNDS.length,
  start: game.start,
  pace: () => 1300,
  isMidway: (s) => s.watched > 0 && s.watched < ROUNDS.length,
  actions: {
    call: (s, call, options) => game.actions.call(s, call, { ...options, strategy: "rule" }),
    tell: () => ({ told: 1 }),
    deal: (s, _, options) => ({ ...game.actions.seat(s, `${s.me}`, options), watched: 0 }),
    play: () => ({ watched: 1, playing: true }),
    tick: (s) => ({ watched: s.watched + 1, playing: s.watched + 1 < ROUNDS.length }),
    end: () => ({ watched: ROUNDS.length }),
  },
  view(s) {
    if (s.watched) return html`${watching(s.watched)}${secret(s)}`;
    return html`${table(s, THREE)}${callButtons(s, THREE, ui.button<Action>("play", "Watch the experts"))}
      ${secret(s)}`;
  },
} satisfies Widget<HomeState, Action>;
