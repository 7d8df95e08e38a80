// The parts that scenes share. A scene is 400 wide and 220 tall.

import { upTo } from "../core/deals.ts";
import { personAt } from "./cast.ts";
import { type Look, standing } from "./figure.ts";
import { numbered, paint, RED_BLUE, WHITE_BLACK } from "./hats.ts";
import { box, CREAM, GOLD, INK, line, oval, placed, shape, words } from "./shapes.ts";

export const [WIDTH, HEIGHT] = [400, 220];
export const SKY = "#bfe3ee";
export const GRASS = "#9cc773";
export const WOOD = "#a86e42";

const TEAMS: Record<string, string[]> = { R: RED_BLUE, W: WHITE_BLACK };

/** A hat by its sign: R, B (blue), W, K (black), a digit, or ? for a player who is wondering. */
export function wearing(sign: string): Look {
  if (sign === "?") return { names: RED_BLUE, colour: null, mood: "thinking" };
  if (/\d/.test(sign)) return { names: numbered(10), colour: +sign };
  return { names: TEAMS["RB".includes(sign) ? "R" : "W"], colour: Number("BK".includes(sign)) };
}

/** The cast from Ann on, one for each sign, standing where `place` says: x, y and scale. */
export const troupe = (signs: string, place: (seat: number) => number[], look: Look = {}) =>
  [...signs].map((sign, seat) => {
    const [x = 0, y = 0, scale = 1] = place(seat);
    return standing(seat, x, y, scale, { ...wearing(sign), ...look });
  });

/** Somebody too far off to have a face. They fill the same box as a whole `standing` figure. */
export function distant(seat: number, colour: number | null) {
  const { coat, skin } = personAt(seat);
  return [
    box(coat, -27, 26, 54, 90, 20),
    oval(skin, 0, 0, 26),
    shape(paint(WHITE_BLACK, colour).fill, "M-24-68h48l-3 40h16v13h-74v-13h16z"),
  ];
}

/** Hats with no pattern to them, the same at every build. */
export const jumbled = (seat: number) => Number(Math.sin(seat * seat * 1.7 + 2) > 0);

export const backdrop = (above: string, below: string, horizon: number) => [
  box(above, 0, 0, WIDTH, HEIGHT),
  box(below, 0, horizon, WIDTH, HEIGHT - horizon),
];

export const cloud = (x: number, y: number, scale: number, colour = "#fff") =>
  placed(x, y, scale, [
    box(colour, -40, -8, 80, 20, 10),
    oval(colour, -12, -8, 16),
    oval(colour, 12, -6, 12),
  ]);

export const tree = (x: number, y: number, scale: number) =>
  placed(x, y, scale, [
    line("#7a5233", 8, "M0 0v-50"),
    oval("#3f8753", 0, -70, 26, 30),
    oval("#4f9c5f", -17, -52, 19),
    oval("#5cab68", 16, -54, 19),
  ]);

/** A wall, in courses 12 high. */
export function bricks(colour: string, x: number, y: number, width: number, courses: number) {
  const joints = upTo(courses).map((row) => {
    const uprights = upTo(Math.floor((width - 7) / 26)).map(
      (n) => `M${x + 26 * n + (row % 2 ? 13 : 26)} ${y + 12 * row}v12`,
    );
    return `M${x} ${y + 12 * row}h${width}${uprights.join("")}`;
  });
  return [box(colour, x, y, width, 12 * courses), line("#0002", 1, joints.join(""))];
}

export const arch = (colour: string, x: number, y: number, width: number, height: number) =>
  shape(colour, `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${y}z`);

/** A barred gate with its foot at x, y, and open country beyond it. */
export const gate = (x: number, y: number, scale: number) =>
  placed(x, y, scale, [
    arch("#7d7f92", 0, 0, 84, 96),
    arch("#fff0b8", 0, 0, 68, 88),
    shape(GRASS, "M-34 0v-22q30-18 68-4V0z"),
    line(INK, 3, "M-22 0v-79M-8 0v-86M8 0v-86M22 0v-79M-33-56h66M-33-16h66"),
    box(GOLD, -8, -44, 16, 15, 3),
    line(GOLD, 3, "M-4-44v-4a4 4 0 0 1 8 0v4"),
  ]);

/** Words over somebody's head, with the tail at x, y. */
export function bubble(x: number, y: number, text: string) {
  const width = 20 + 6.2 * text.length;
  return [
    box(CREAM, x - width / 2, y - 30, width, 23, 11),
    shape(CREAM, `M${x - 6} ${y - 8}h12L${x} ${y}z`),
    words(INK, x, y - 14, 12, text),
  ];
}

export const flag = (x: number, y: number, colour: string, text: string) => [
  line(INK, 1.5, `M${x} ${y}v-30`),
  box(colour, x, y - 30, 24, 16, 2),
  words("#fff", x + 12, y - 18, 12, text),
];
