// The reader's turn in a game: its state, and what comes of their call.

import { type Call, type Round, upTo } from "../../core/deals.ts";
import { digits, fromTable, play, scored } from "../../core/rules.js";
import { type Game, namesOf, type Plan, type Strategy, sees } from "./games.ts";
import type { Scene } from "./logic.ts";

export const ABOVE = 3; // as `eye`. A link may instead show three players' round from a seat.
export const STREAK = 3; // solves the puzzle
export const FIRST = {
  hats: "010",
  strategy: "hunch",
  me: 0,
  eye: 0,
  call: "",
  won: 0,
  played: 0,
  streak: 0, // sound calls in a row, up to `STREAK`
  luck: 0, // decides the hunches, or the moment in a game of logic
  work: "", // the reader's answer to each step, or "-"
};
export type GameState = typeof FIRST;
export type GameAction = "call" | "work" | "deal" | "seat" | "size";

/** The streak after one more sound call. Only a round that `canFinish` completes it. */
export const longer = (streak: number, canFinish: boolean) =>
  Math.max(streak, Math.min(streak + 1, canFinish ? STREAK : STREAK - 1));

export interface Review extends Scene {
  /** The calls once the reader has made theirs. */
  round: Round;
  mine: Call;
  good: boolean;
}

function teammates({ strategy, luck }: GameState, game: Plan): Strategy {
  if (strategy === "rule") return game.rule;
  if (strategy !== "hunch") return fromTable(strategy);
  return (me, hats, heard, colours) => {
    const hunch = Math.floor(Math.abs(Math.sin(luck + 7 * me + 1)) * 1e6);
    if (game.pass && hunch % hats.length) return null;
    // Where hats are all different, nobody guesses one that they can see.
    const unseen = (colour: number) => !hats.some((hat, n) => hat === colour && sees(game, me, n));
    const calls = game.offers?.({ me, hats, heard }).filter(unseen) ?? upTo(colours);
    return calls[(hunch >> 6) % calls.length] ?? 0;
  };
}

export function review(s: GameState, game: Game): Review {
  const [hats, mine] = [digits(s.hats), s.call === "p" ? null : Number(s.call)];
  if ("scene" in game) {
    const scene = game.scene(s.me, hats, s.luck);
    const calls = hats.map((_, me) => (me === s.me ? mine : scene.said[me]));
    return { ...scene, mine, round: scored(hats, calls), good: mine === scene.best };
  }
  const [theirs, colours] = [teammates(s, game), namesOf(game, hats.length).length];
  const all: Strategy = (me, ...rest) => (me === s.me ? mine : theirs(me, ...rest));
  const round: Round = play(all, hats, colours);
  const heard = round.calls.slice(0, s.me);
  return {
    round,
    mine,
    said: game.line ? heard : [],
    best: game.rule(s.me, hats, heard, colours),
    good: game.wins?.(round) ?? mine === hats[s.me],
    working: game.working({ me: s.me, hats, heard }),
  };
}
