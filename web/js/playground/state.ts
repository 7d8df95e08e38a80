// What a link or a draft holds. Every field is text, as the reader typed or chose it.

import { readSaid } from "./conversation.ts";
import { readSentences } from "./sentences.ts";

/** These values stand for a field that a link or a draft leaves out, so they never change. */
export const BLANK = Object.freeze({
  mode: "code",
  shape: "circle",
  players: "3",
  colours: "2",
  passing: "yes",
  goal: "nobody_wrong",
  k: "1",
  odds: "",
  stock: "",
  sight: "usual",
  sees: "",
  code: "",
  /** "yes" if the code is from a time when a hat was both a name and a number. */
  mixed: "",
  deal: "",
  sentences: "[]",
  hats: "colours",
  told: "",
  toldColour: "0",
  said: "[]",
  /** In a game with a strategy, what `told` and `toldColour` are in a logic puzzle. */
  promise: "",
  promiseColour: "0",
  ask: "hats",
  worn: "",
});

export type State = Record<keyof typeof BLANK, string>;
export type Field = keyof State;

export const CHOICES: Partial<Record<Field, Record<string, string>>> = {
  mode: { sentences: "Sentences", code: "Python", logic: "Logic puzzle" },
  shape: { circle: "circle, at once", turn: "circle, in turn", line: "line" },
  passing: { yes: "allowed", no: "not allowed" },
  goal: {
    nobody_wrong: "somebody right, nobody wrong",
    at_least: "at least this many right",
    at_most_wrong: "at most this many wrong",
    all_or_nothing: "all right, or all wrong",
  },
  sight: { usual: "all that they face", neighbours: "only neighbours", listed: "let me choose" },
  ask: { hats: "What are their hats?", when: "Who knows when?" },
  hats: {
    colours: "colours",
    consecutive: "two consecutive numbers",
    sum: "three numbers, one the sum",
  },
};

export const FIELDS = Object.keys(BLANK) as Field[];

const PLACES: Field[] = ["mode", "shape", "players", "colours", "stock", "sight", "sees"];
const GAME: Field[] = [
  ...PLACES,
  "passing",
  "goal",
  "k",
  "odds",
  "promise",
  "promiseColour",
  "deal",
];
const USED: Record<string, Field[]> = {
  sentences: [...GAME, "sentences"],
  code: [...GAME, "code", "mixed"],
  logic: [...PLACES, "hats", "told", "toldColour", "said", "ask", "worn"],
};

export const isSame = (one: State, other: State) => FIELDS.every((key) => one[key] === other[key]);

/** `state`, without what is left over from its other modes. */
export const inUse = (state: State): State => ({
  ...BLANK,
  ...Object.fromEntries((USED[state.mode] ?? []).map((key) => [key, state[key]])),
});

/** Equal for two states that have the same verdict. */
export const questionOf = (state: State) => JSON.stringify({ ...inUse(state), deal: "" });

/** Equal for two states that have the same rules, whatever their strategies. */
export const gameOf = (state: State) => questionOf({ ...state, mode: "code", code: "", mixed: "" });

/** The known fields of `value`, if it is a state of the playground. */
export function asState(value: unknown): State | undefined {
  const given = Object(value);
  if (typeof (given.mode ?? given.code) !== "string") return undefined;
  const entries = FIELDS.map((key) => [key, given[key] ?? BLANK[key]] as const);
  const fits = entries.every(([key, text]) => {
    const choices = CHOICES[key];
    return typeof text === "string" && (!choices || Object.hasOwn(choices, text));
  });
  const state = Object.fromEntries(entries) as State;
  return fits && readSentences(state.sentences) && readSaid(state.said) ? state : undefined;
}
