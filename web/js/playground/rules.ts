// From the controls, which hold text, to the rules of a game.

import { plural, upTo } from "../ui/deals.ts";
import type { State } from "./state.ts";
import {
  Mistake,
  MOST_PLAYERS,
  plain,
  readColours,
  readOdds,
  readStock,
  upToLimit,
  whole,
  words,
} from "./typed.ts";

/** As bridge/controls.py reads them. */
export interface Rules {
  shape: string;
  players: number;
  names: string[];
  /** Whether Python gets those names. If the colours were only counted, it gets numbers. */
  named: boolean;
  passing: boolean;
  goal: string;
  k: number;
  /** Each is a decimal or a fraction. One that is "" is what the others leave of `outOf`. */
  odds?: string[];
  outOf?: number;
  stock?: number[];
  sees?: number[][];
  /** Everybody knows that at least so many wear a colour. */
  told?: { least: number; colour: number };
  /** For a logic puzzle: what the hats are, and the deal if the question is who knows when. */
  hats: string;
  worn?: string;
}

const NUMBER_HATS: Record<string, number> = { consecutive: 2, sum: 3 }; // and their players
const MOST_REASONERS = 16;

export function usualSight({ shape, players }: Rules, me: number) {
  return upTo(players).filter((seat) => (shape === "line" ? seat > me : seat !== me));
}

function readSight({ sight, sees, shape }: State, players: number) {
  if (sight === "usual") return undefined;
  if (sight === "neighbours") {
    const round = (me: number) => [(me + players - 1) % players, (me + 1) % players];
    const beside = (me: number) => (shape === "line" ? [me + 1] : [...new Set(round(me))]);
    return upTo(players).map((me) => beside(me).filter((seat) => seat !== me && seat < players));
  }
  const lists = plain(sees).split(/[;|]/);
  if (lists.length > players && !lists.at(-1)?.trim()) lists.pop();
  if (lists.length !== players) {
    throw new Mistake(`who sees whom needs a list for each of ${plural(players, "player")}, with “;”
      between them, and has ${lists.length}`);
  }
  return lists.map((list, me) => {
    const seats = words(list, "nobody", "none", "-").map((word) => whole("A seat", word));
    if (seats.includes(me))
      throw new Mistake(`list ${me} has seat ${me}, but nobody sees their own hat`);
    if (seats.some((seat) => seat >= players))
      throw new Mistake(`seats go from 0 to ${players - 1}`);
    return [...new Set(seats)];
  });
}

function readTold(count: string, which: string, names: string[]) {
  const [least, colour] = [plain(count) ? whole("The announcement", count) : 0, Number(which)];
  if (least && !names[colour]) throw new Mistake("choose a colour for the announcement");
  return least ? { least, colour } : undefined;
}

export const hasCount = (goal: string) => goal.startsWith("at_");

/** Throws a `Mistake`. */
export function readRules(state: State): Rules {
  const logic = state.mode === "logic";
  const hats = logic ? state.hats : "colours";
  const worn = logic && state.ask === "when" ? state.worn : undefined;
  const usual = { shape: state.shape, passing: false, goal: "nobody_wrong", k: 0, hats, worn };
  const fixed = NUMBER_HATS[hats];
  if (fixed)
    return {
      ...usual,
      shape: state.shape === "circle" ? "circle" : "turn",
      players: fixed,
      names: [],
      named: false,
    };
  const typed = whole("Players", state.players.replace(/\s*(players?|people)\s*$/i, ""));
  const players = upToLimit(typed, "player", logic ? MOST_REASONERS : MOST_PLAYERS);
  const { names, named } = readColours(state.colours);
  const stock = readStock(state.stock, names);
  const rules = { ...usual, players, names, named, stock, sees: readSight(state, players) };
  if (logic) return { ...rules, told: readTold(state.told, state.toldColour, names) };
  const told = readTold(state.promise, state.promiseColour, names);
  const k = hasCount(state.goal) ? whole("How many", state.k) : 0;
  const odds = readOdds(state.odds, names);
  return { ...rules, ...odds, told, passing: state.passing === "yes", goal: state.goal, k };
}

/** The rules, or else what is wrong with them, and some that will do to draw the controls. */
export function tryRules(state: State): { rules: Rules; mistake?: string } {
  const easier = [
    {},
    { odds: "", stock: "", sight: "usual", k: "1", told: "", promise: "" },
    { players: "3" },
  ];
  let mistake: string | undefined;
  for (let n = 1; ; n++) {
    try {
      const tried = Object.assign({ ...state }, ...[...easier, { colours: "2" }].slice(0, n));
      return { rules: readRules(tried), mistake };
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      mistake ??= `Check the rules: ${error.message.replace(/\s+/g, " ")}.`;
    }
  }
}
