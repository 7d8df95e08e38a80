// What the controls do. Each action gives changes to the state, and the sentence to leave open.

import { upTo } from "../ui/deals.ts";
import { isEntry, MOST_MOMENTS, type Said, speakersAt } from "./conversation.ts";
import type { Desk } from "./desk.ts";
import { asListed, type Before, setField, sightOf } from "./following.ts";
import { type Reading, read } from "./reading.ts";
import { MOST_SENTENCES, type Sentence, withChoice } from "./sentences.ts";
import type { Field, State } from "./state.ts";

export type Change = Partial<State> & {
  open?: number;
  undo?: string;
  before?: Before;
  written?: string;
  /** The deal is from taps on the picture, and was not typed. */
  tapped?: boolean;
};
/** `at` is the control's data-with, and `value` is what it holds, if it is a box or a menu. */
type Action = (now: Reading, at: string, value: string, desk: Desk) => Change;

const write = (sentences: Sentence[], open = -1) => ({
  sentences: JSON.stringify(sentences),
  open,
});
const say = (said: Said) => ({ said: JSON.stringify(said) });
const numbers = (at: string) => at.split(".").map(Number);

/** Whether the Python is the reader's own work, and not just what the sentences gave. */
export const hasOwnCode = ({ state, written }: Desk) =>
  !["", written?.trim(), read({ ...state, mode: "sentences" }).code.trim()].includes(
    state.code.trim(),
  );

export const ACTIONS: Record<string, Action> = {
  set: (now, name, value, { before }) => setField(now, name as Field, value, before),
  mode({ state, code }, mode, _, desk) {
    if (mode === state.mode || hasOwnCode(desk)) return { mode };
    return mode === "code" ? { mode, code, mixed: "", written: code } : { mode, code: "" };
  },
  sees(now, at) {
    const [me = 0, other = 0] = numbers(at);
    const toggled = (seats: number[]) =>
      upTo(now.rules.players).filter((seat) => seats.includes(seat) !== (seat === other));
    return asListed(sightOf(now.rules).map((seats, n) => (n === me ? toggled(seats) : seats)));
  },

  open: (_, n) => ({ open: Number(n) }),
  choose({ sentences, rules }, at, key) {
    const [n = 0, ...path] = numbers(at);
    return write(
      sentences.map((each, m) => (m === n ? withChoice(each, path, key, rules) : each)),
      n,
    );
  },
  /** A new sentence goes before a last "Otherwise", where it would never be used. */
  add({ sentences }) {
    if (sentences.length >= MOST_SENTENCES) return {};
    const [who, when] = sentences.at(-1) ?? [];
    const closed = who?.[0] === "all" && when?.[0] === "always";
    const n = sentences.length - Number(closed);
    const added: Sentence = [closed ? ["first", 1] : ["all"], ["always"], ["colour", 0]];
    return write(sentences.toSpliced(n, 0, added), n);
  },
  remove: ({ sentences, state }, n) => ({
    ...write(sentences.toSpliced(Number(n), 1)),
    undo: state.sentences,
  }),
  undo: (_, sentences) => ({ sentences }),
  raise({ sentences }, at) {
    const n = Number(at);
    return n
      ? write(sentences.toSpliced(n - 1, 2, ...sentences.slice(n - 1, n + 1).reverse()), n - 1)
      : {};
  },

  speak: ({ said, rules }) =>
    say([...said, speakersAt(said.length, rules).map(() => "?")].slice(0, MOST_MOMENTS)),
  unsay: ({ said }) => say(said.slice(0, -1)),
  words({ said }, at, entry) {
    const [moment = 0, speaker = 0] = numbers(at);
    if (!isEntry(entry)) return {};
    return say(said.map((entries, n) => (n === moment ? entries.with(speaker, entry) : entries)));
  },
};
