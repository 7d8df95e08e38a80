// The words that a strategy's sentences are made of. Links hold these keys, so they never change.
//
// A phrase is a key, and then a value for each {slot} in its words: a number, or another phrase.
// [back|first] is the word for a line, and the word for a circle.
// sentences.ts smooths a few results, such as "1 ahead" to "just ahead".

import type { Rules } from "../rules/rules.ts";

export type Phrase = [string, ...(Phrase | number)[]];

interface Form {
  words: string;
  menu: string;
  /** What the game lacks, if this makes no sense in it. */
  needs?: (rules: Rules) => string | false;
}

const hearing = ({ shape }: Rules) => shape === "circle" && "players who call in turn";
const twoColours = ({ names }: Rules) => names.length !== 2 && "two colours";
const spelling = (rules: Rules) =>
  hearing(rules) || twoColours(rules) || (rules.passing && "a game with no passing");
const form = (words: string, menu = words, needs?: Form["needs"]): Form => ({ words, menu, needs });

const XOR = "if the numbers of the players I see in {second} XOR to";

/** Each ends in a comma, as the call comes next. */
const CONDITIONS = {
  match: form("if all the hats that I see match,", "if all that I see match"),
  count: form("if the {colour} hats that I {row} are {amount},", "if I count the hats…"),
  hatIs: form("if the hat {whose} is {colour},", "if somebody’s hat is…"),
  callIs: form("if the call {whose} was {colour},", "if somebody’s call was…", hearing),
  guessed: form("if somebody has guessed,", "if somebody has guessed", hearing),
  silent: form("if nobody has guessed yet,", "if nobody has guessed yet", hearing),
  luck: form("one time in {number},", "at random, one time in…"),
  xorZero: form(`${XOR} 0,`, "if the XOR is 0 (Hamming)", twoColours),
  xorMine: form(`${XOR} my own,`, "if the XOR is my number (Hamming)", twoColours),
};

const FORMS = {
  who: {
    all: form("Everybody"),
    first: form("The [back|first] {number}", "The [back|first] one, or few"),
    last: form("The [front|last] {number}", "The [front|last] one, or few"),
    firstHalf: form("The [back|first] half"),
    lastHalf: form("The [front|second] half"),
    leaders: form("The first of each pair"),
    followers: form("The second of each pair"),
    one: form("{player}", "One player"),
  },
  when: {
    always: form("", "always"),
    ...CONDITIONS,
    both: form("{test} and {test}", "if two things are both true…"),
  },
  test: CONDITIONS,
  call: {
    colour: form("call {colour}", "call a colour"),
    pass: form("pass", "pass", ({ passing }) => !passing && "a game with passing"),
    same: form("call the colour of the first hat that I see", "call the same colour"),
    other: form("call {opposite} the first hat that I see", "call the other colour"),
    hat: form("call {twist} the hat {whose}", "go by somebody’s hat"),
    echo: form("call {twist} the call {whose}", "go by somebody’s call", hearing),
    commoner: form("call {twist} the commoner colour that I {row}", "go by the commoner colour"),
    random: form("guess at random"),
    checksum: form(
      "call {twist} the colour that makes the total of what I {row} a multiple of {colours}",
      "go by parity, or a checksum",
    ),
    share: form(
      "call the colour that gives the total of what I {row} my own remainder, out of {colours}",
      "bet that the total matches my seat",
    ),
    digit: form(
      "call my binary digit of the number of {second} hats after the [back|first] {number}",
      "spell out a count",
      spelling,
    ),
    spelt: form(
      "call what the count spelt by the [back|first] {number} leaves for me",
      "go by the spelt count",
      spelling,
    ),
  },
  row: {
    see: form("see"),
    hear: form("hear", "hear", hearing),
    both: form("see and hear", "see and hear", hearing),
    later: form("see after me", "see on later players"),
  },
  amount: {
    odd: form("odd"),
    even: form("even"),
    exactly: form("exactly {count}", "exactly…"),
    least: form("at least {count}", "at least…"),
    most: form("at most {count}", "at most…"),
    majority: form("more than half"),
  },
  whose: {
    ahead: form("{number} ahead", "some places ahead"),
    behind: form("{number} behind", "some places behind"),
    partner: form("of my partner", "my partner in a pair"),
    halfAhead: form("half the team ahead"),
    halfBehind: form("half the team behind"),
    mirror: form("at my place from the other end", "my place from the other end"),
    one: form("of {player}", "one player"),
  },
  twist: { same: form("", "the same colour"), other: form("{opposite}", "the other colour") },
};

export const GRAMMAR: Record<string, Record<string, Form>> = FORMS;

/** A table's entry for `key`. Its type demands one for each key of the slot, and no other. */
export const entry = <Slot extends keyof typeof FORMS, Entry>(
  key: string,
  table: Record<keyof (typeof FORMS)[Slot], Entry>,
) => table[key as keyof typeof table];

/** Call a table's entry for a phrase. It gets the phrase's values, in the order of its slots. */
export const applied = <Slot extends keyof typeof FORMS, Result>(
  [key, ...values]: Phrase,
  table: Record<keyof (typeof FORMS)[Slot], (...values: never[]) => Result>,
) => entry(key, table)(...(values as never[]));

/** The slots that hold a number, each with its least. */
export const NUMERIC: Record<string, number> = { colour: 0, count: 0, number: 1, player: 1 };
export const LARGEST = 1_000_000;

export const LABELS: Record<string, string> = {
  who: "Who",
  when: "When",
  test: "One of the two",
  call: "Does what",
  row: "That I",
  amount: "And they are",
  whose: "Whose",
  twist: "Saying",
  colour: "Colour",
  count: "How many",
  number: "How many",
  player: "Player",
};

export const slotsOf = (slot: string, key: string) =>
  [...(GRAMMAR[slot]?.[key]?.words ?? "").matchAll(/\{(\w+)\}/g)]
    .map(([, name = ""]) => name)
    .filter((name) => name in LABELS);

export const forShape = (words: string, { shape }: Rules) =>
  words.replace(/\[(\w+)\|(\w+)\]/g, shape === "line" ? "$1" : "$2");
