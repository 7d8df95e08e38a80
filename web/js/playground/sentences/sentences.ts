// A strategy in sentences. A player follows the first one that applies.

import { nameOf } from "../../ui/people.ts";
import { colourName } from "../rules/phrases.ts";
import type { Rules } from "../rules/rules.ts";
import { forShape, GRAMMAR, LARGEST, NUMERIC, type Phrase, slotsOf } from "./grammar.ts";

export type Sentence = [who: Phrase, when: Phrase, call: Phrase];
export type Value = Phrase | number;

export const PARTS = ["who", "when", "call"];
export const MOST_SENTENCES = 20;

function fits(slot: string, value: unknown): boolean {
  const least = NUMERIC[slot];
  if (least !== undefined) {
    return Number.isInteger(value) && Number(value) >= least && Number(value) <= LARGEST;
  }
  if (!Array.isArray(value) || typeof value[0] !== "string") return false;
  return (
    Object.hasOwn(GRAMMAR[slot] ?? {}, value[0]) && allFit(slotsOf(slot, value[0]), value.slice(1))
  );
}

const allFit = (slots: string[], values: unknown) =>
  Array.isArray(values) &&
  values.length === slots.length &&
  slots.every((slot, n) => fits(slot, values[n]));

/** Only the grammar's keys and whole numbers get through, so no text of a link can become code. */
export function readSentences(text: string): Sentence[] | undefined {
  try {
    const list = JSON.parse(text);
    const sound =
      list.length <= MOST_SENTENCES && list.every((each: unknown) => allFit(PARTS, each));
    return sound ? list : undefined;
  } catch {
    return undefined;
  }
}

/** Each value in a sentence, with its slot and the way to it. */
export function* valuesIn(
  values: Value[],
  slots = PARTS,
  path: number[] = [],
): Generator<{ slot: string; value: Value; path: number[] }> {
  for (const [n, slot] of slots.entries()) {
    const at = n + (path.length ? 1 : 0); // a phrase starts with its key
    const value = values[at] as Value;
    yield { slot, value, path: [...path, at] };
    if (Array.isArray(value))
      yield* valuesIn(value as Value[], slotsOf(slot, value[0]), [...path, at]);
  }
}

/** The likeliest start for a slot of the phrase `key`. */
function usual(slot: string, key: string, { shape }: Rules) {
  if (slot in NUMERIC) return "1";
  if (slot === "whose" && ["echo", "callIs"].includes(key)) return "behind";
  if (slot === "row" && ["checksum", "count"].includes(key) && shape === "line") return "both";
  return Object.keys(GRAMMAR[slot] ?? {})[0] ?? "";
}

/** A new value for a slot. A number that the old one had is kept. */
function made(slot: string, key: string, rules: Rules, old?: Value): Value {
  if (slot in NUMERIC) return Number(key);
  const had = Array.isArray(old) ? slotsOf(slot, old[0]) : [];
  const part = (name: string) =>
    name in NUMERIC && had.includes(name)
      ? ((old as Value[])[had.indexOf(name) + 1] as number)
      : made(name, usual(name, key, rules), rules);
  return [key, ...slotsOf(slot, key).map(part)];
}

/** `sentence`, with `key` chosen at the end of `path`. A choice that does not fit changes nothing. */
export function withChoice(sentence: Sentence, path: number[], key: string, rules: Rules) {
  const copy = structuredClone(sentence);
  const found = [...valuesIn(copy)].find((each) => each.path.join() === path.join());
  const value = found && key.trim() ? made(found.slot, key, rules, found.value) : undefined;
  if (!found || !fits(found.slot, value)) return sentence;
  const holder = path.slice(0, -1).reduce((part, at) => part[at] as unknown[], copy as unknown[]);
  holder[path.at(-1) as number] = value;
  return copy;
}

function inWords(slot: string, value: Value, rules: Rules): string {
  if (typeof value === "number") {
    if (slot === "colour") return colourName(rules, value);
    return slot === "player" ? nameOf(value - 1, Math.max(value, rules.players)) : String(value);
  }
  const [key, ...parts] = value;
  const fixed: Record<string, string> = {
    second: colourName(rules, 1),
    colours: String(rules.names.length),
    opposite: rules.names.length > 2 ? "the colour after" : "the opposite of",
  };
  return forShape(GRAMMAR[slot]?.[key]?.words ?? "", rules)
    .replace(/^(The \w+) \{number\}$/, parts[0] === 1 ? "$1 player" : "$&")
    .replace(/^\{number\}(?= (ahead|behind)$)/, parts[0] === 1 ? "just" : "$&")
    .replace(
      /\{(\w+)\}/g,
      (_, name) => fixed[name] ?? inWords(name, parts.shift() as Value, rules),
    );
}

export function sentenceInWords([who, when, call]: Sentence, position: number, rules: Rules) {
  const rest = position && who[0] === "all" && when[0] === "always";
  const start = rest
    ? "Otherwise"
    : `${inWords("who", who, rules)}: ${inWords("when", when, rules)}`;
  const isPlain = call[0] === "same" || (call[0] === "other" && rules.names.length === 2);
  const deed =
    when[0] === "match" && isPlain ? `call the ${call[0]} colour` : inWords("call", call, rules);
  return `${start} ${deed.replace(/^call +the call/, "repeat the call")}.`.replace(/ +/g, " ");
}

/** Why a sentence makes no sense in this game, if it does not. */
export function misfit(sentence: Sentence, rules: Rules) {
  for (const { slot, value } of valuesIn(sentence)) {
    if (slot === "colour" && Number(value) >= rules.names.length) return "another colour";
    if (slot === "player" && Number(value) > rules.players) return "a larger team";
    const lack = Array.isArray(value) && GRAMMAR[slot]?.[value[0]]?.needs?.(rules);
    if (lack) return lack;
  }
  return undefined;
}
