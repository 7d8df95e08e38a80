// Who said what in a logic puzzle: a list of moments, each with an entry for each speaker.
// An entry is "?" for "I don't know", "!" for "I know", or the number of a colour or on a hat.

import { listed, upTo } from "../../core/deals.ts";
import { nameOf } from "../../ui/people.ts";
import type { Rules } from "../rules/rules.ts";

export type Said = string[][];
export const MOST_MOMENTS = 40;

export const isEntry = (entry: unknown) =>
  typeof entry === "string" && /^([?!]|\d{1,9})$/.test(entry);

export function readSaid(text: string): Said | undefined {
  try {
    const said = JSON.parse(text);
    const sound = said.every((moment: unknown[]) => moment.length <= 100 && moment.every(isEntry));
    return sound && said.length <= MOST_MOMENTS ? said : undefined;
  } catch {
    return undefined;
  }
}

export const speakersAt = (moment: number, { shape, players }: Rules) =>
  shape === "circle" ? upTo(players) : [moment % players];

/** The conversation, with just one entry for each who speaks in this game. */
export const conversation = (text: string, rules: Rules): Said =>
  (readSaid(text) ?? []).map((entries, n) =>
    speakersAt(n, rules).map((_, at) => entries[at] ?? "?"),
  );

export function entryInWords(entry: string, { names, hats }: Rules) {
  if (entry === "?") return "I don’t know";
  if (entry === "!") return "I know";
  return `Mine is ${hats === "colours" ? (names[Number(entry)] ?? "another colour") : entry}`;
}

export function momentInWords(entries: string[], moment: number, rules: Rules) {
  const speakers = speakersAt(moment, rules);
  const groups = [...new Set(entries)].map((entry) => {
    const who = speakers.filter((_, at) => entries[at] === entry);
    const names = listed(who.map((me) => nameOf(me, rules.players)));
    return `${who.length === rules.players && who.length > 2 ? "All" : names}: “${entryInWords(entry, rules)}.”`;
  });
  return groups.join(" ");
}

export function saidMistake(said: Said, { names, hats }: Rules) {
  const fits = (entry: string) => (hats === "colours" ? +entry < names.length : +entry > 0);
  const at = said.findIndex((moment) => moment.some((entry) => /\d/.test(entry) && !fits(entry)));
  return at < 0
    ? undefined
    : `Line ${at + 1} of the conversation names a hat that this game lacks.`;
}
