// One of the cast, in a mood, wearing whatever the puzzle has put on them.

import type { Call } from "../core/deals.ts";
import { html } from "../core/html.js";
import { type Person, personAt } from "./cast.ts";
import { EYES, hatShape, MUD, paint, sign, splat } from "./hats.ts";
import { box, CREAM, INK, line, mirrored, oval, placed, shape, twinned, words } from "./shapes.ts";

export type Mood = "calm" | "thinking" | "speaking" | "glad" | "sad";

export interface Look {
  /** The names of the colours, and the one that is worn. With no names, the head is bare. */
  names?: string[];
  colour?: Call;
  mood?: Mood;
  /** 1 is to the right, and -1 to the left. */
  facing?: number;
  /** Seen from the side, as in a queue. Otherwise only the face turns. */
  sideways?: boolean;
  blind?: boolean;
}

const LIPS = "#6b2430";
function gaze(mood: Mood, facing: number) {
  if (mood === "glad") return twinned(line(INK, 2.6, "M5 4q5-7 10 0"));
  const [x, y] =
    mood === "thinking" ? [1.2 * (facing || 1), 0.5] : [1.8 * facing, mood === "sad" ? 3.2 : 2.3];
  const eyes = [-10, 10].map((at) => [oval("#fff", at, 2, 4.8, 4.4), oval(INK, at + x, y, 3.2)]);
  return [eyes, mood === "sad" ? twinned(line(INK, 2, "M5-7l10 4")) : ""];
}

const MOUTHS: Record<Mood, unknown> = {
  calm: line(LIPS, 2.4, "M-6 16q6 5 12 0"),
  speaking: oval(LIPS, 0, 18, 4.5, 5),
  thinking: line(LIPS, 2.4, "M-5 18l8-1.5"),
  glad: [shape(LIPS, "M-10 13h20q-1 11-10 11t-10-11z"), shape("#fff", "M-8 14h16l-1 3h-14z")],
  sad: line(LIPS, 2.4, "M-6 20q6-6 12 0"),
};

/** An arm, from the shoulder to the hand, on the right of the picture. */
const ARMS = {
  down: ["M20 41q12 10 11 32", 31, 76],
  up: ["M20 41q20-4 22-28", 42, 9],
  chin: ["M20 41q14 22-6-6", 12, 31],
} as const;
type Arm = keyof typeof ARMS;
const GESTURES: Record<Mood, [Arm, Arm]> = {
  calm: ["down", "down"],
  speaking: ["up", "down"],
  thinking: ["chin", "down"],
  glad: ["up", "up"],
  sad: ["down", "down"],
};

function arm({ coat, skin }: Person, how: Arm) {
  const [path, x, y] = ARMS[how];
  return [line(coat, 11, path), line("#0002", 11, path), oval(skin, x, y, 6.5)];
}

/** Eyes that are the point of the puzzle. A badge gives the colour's sign. */
function irises(colour: Call) {
  if (colour === null)
    return [-11, 11].map((x) => [oval(CREAM, x, 0, 10), words(INK, x, 6, 16, "?")]);
  const { fill } = paint(EYES, colour);
  return twinned([oval("#fff", 11, 1, 9.5, 7), oval(fill, 11, 1, 6.6), oval(INK, 11, 1, 2.4)]);
}

function worn({ names, colour = null }: Look) {
  if (!names) return "";
  if (names === MUD) return colour === 0 ? "" : placed(-21, -36, 0.88, splat(colour));
  if (names !== EYES) return placed(-43.2, -71, 1.8, hatShape(names, colour));
  if (colour === null) return "";
  return [
    box(paint(EYES, colour).fill, -17, 38, 34, 24, 8),
    words("#fff", 0, 57, 20, sign(EYES, colour)),
  ];
}

function face(person: Person, { mood = "calm", facing = 0, names, colour = null }: Look) {
  const eyes = names === EYES ? irises(colour) : gaze(mood, facing);
  return [eyes, MOUTHS[mood], person.face];
}

function fromTheFront(person: Person, look: Look) {
  const [right, left] = GESTURES[look.mood ?? "calm"];
  const blindfold = [box("#3d3550", -27, -6, 54, 16, 4), shape("#3d3550", "M-25 2l-13-7 2 16z")];
  const nose = line("#0003", 2, "M-2 10q2 2 4 0");
  return html`${shape(person.coat, "M-24 84V52q0-24 24-24t24 24v32z")}${person.trim}
    ${mirrored(arm(person, left))}<g class="hair">${person.behind}</g>
    ${oval(person.skin, 0, 0, 26, 27)}${person.fringe}
    ${placed(7 * (look.facing ?? 0), 0, 1, [nose, face(person, look)])}${look.blind ? blindfold : ""}
    ${arm(person, right)}`;
}

/** Looking to the right. */
function fromTheSide(person: Person, look: Look) {
  const [near] = GESTURES[look.mood ?? "calm"];
  const narrowed = (by: number, drawing: unknown) =>
    html`<g transform="translate(${by} 0) scale(.62 1)">${drawing}</g>`;
  return html`<g class="hair">${narrowed(-13, person.behind)}</g>
    ${shape(person.coat, "M-19 84V52q0-24 19-24t19 24v32z")}${narrowed(5, person.trim)}
    ${oval(person.skin, 0, 0, 26, 27)}${person.fringe}${shape(person.skin, "M22 0l12 11q1 4-11 5z")}
    ${shape(person.hair, "M-26-12q-6 28 12 36 12-12 9-36z")}${oval(person.skin, -5, 5, 4.5, 6)}
    ${narrowed(14, face(person, { ...look, facing: 1 }))}
    ${near === "down" ? placed(-27, 0, 1, arm(person, near)) : placed(-8, 14, 1, arm(person, "up"))}`;
}

/** From the hat to the waist: 100 wide, from -70 to 84 down. */
export function figure(seat: number, look: Look) {
  const body = (look.sideways ? fromTheSide : fromTheFront)(personAt(seat), look);
  return html`${look.sideways && look.facing === -1 ? mirrored(body) : body}${worn(look)}`;
}

/** Head and shoulders, as a picture of its own. */
export const portrait = (seat: number, look: Look) =>
  html`<svg class="person" viewBox="${look.names && ![EYES, MUD].includes(look.names) ? "-50 -70 100 132" : "-50 -44 100 106"}"
    preserveAspectRatio="xMidYMin slice" aria-hidden="true">${figure(seat, look)}</svg>`;

/** The whole person, with their feet at x, y. At a scale of 1 they are 190 tall, in a hat. */
export function standing(seat: number, x: number, y: number, scale: number, look: Look) {
  const toes = 5 * (look.facing ?? 0);
  const legs = [-11, 11].map((at) => [
    line("#3f3d56", 14, `M${at} 84v26`),
    oval(INK, at + toes, 115, 11, 6),
  ]);
  return placed(x, y - 120 * scale, scale, [
    oval("#0002", 0, 119, 34, 6),
    legs,
    figure(seat, look),
  ]);
}
