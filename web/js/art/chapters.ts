// The scenes of the three chapters.

import { upTo } from "../core/deals.ts";
import { personAt } from "./cast.ts";
import { standing } from "./figure.ts";
import {
  backdrop,
  bricks,
  cloud,
  distant,
  GRASS,
  gate,
  jumbled,
  SKY,
  troupe,
  wearing,
} from "./scenery.ts";
import { box, GOLD, INK, line, oval, placed, shape, twinned, words } from "./shapes.ts";

export function stage() {
  const seats = [112, 200, 288];
  const curtain = [
    shape("#8f2740", "M0 0h74q-4 92-48 132 14 40 10 88H0z"),
    line("#6d1a30", 3, "M20 10q0 70-8 118M40 10q-2 70-22 118M58 10q-6 66-34 118M14 140v76"),
    line(GOLD, 5, "M0 134l27-2"),
  ];
  const desks = seats.map((x, seat) => [
    shape("#f6e7c8", `M${x - 36} 158h72l-7 52h-58z`),
    box(GOLD, x - 40, 153, 80, 8, 3),
    words(INK, x, 188, 16, personAt(seat).name),
  ]);
  return [
    backdrop("#2c2a5a", "#5a3f72", 186),
    seats.map((x) => shape("#fff3c42b", `M${x - 8} 0h16l44 204h-104z`)),
    seats.map((x) => oval("#fff3c440", x, 208, 50, 9)),
    troupe("?RB", (seat) => [Number(seats[seat]), 204, 0.82]),
    desks,
    twinned(curtain, 200),
    upTo(8).map((n) => oval("#a93050", 25 + 50 * n, 0, 30, 22)),
    upTo(8).map((n) => oval(GOLD, 25 + 50 * n, 11, 3.5)),
  ];
}

export function yard() {
  const places = [
    [40, 210, 0.56],
    [86, 190, 0.5],
    [136, 178, 0.46],
    [200, 217, 0.54],
    [264, 178, 0.46],
    [314, 190, 0.5],
    [360, 210, 0.56],
  ];
  const tower = [
    box("#8e90a3", 14, 22, 44, 50),
    shape("#5b5470", "M6 24l30-20 30 20z"),
    box(GOLD, 28, 32, 16, 14, 3),
  ];
  return [
    backdrop("#f9d9a6", "#d8c39b", 136),
    oval("#fff0b8", 290, 44, 26),
    cloud(130, 26, 0.7),
    twinned(tower, 200),
    bricks("#a5a7b8", 0, 52, 400, 7),
    gate(200, 134, 1.15),
    troupe("WKK?KWW", (seat) => places[seat] ?? []),
  ];
}

const FACES = 28; // the rest are too far off to have one
/** The way to the gate, as stretches: how many stand in each, and where it ends. */
const ROAD = [
  [11, 372, 166],
  [17, 222, 116],
  [36, 384, 100],
  [36, 306, 85],
] as const;

/** All hundred are drawn, smaller and closer together as the road winds away. */
export function queue() {
  const size = (seat: number) => 0.8 / (1 + 0.3 * seat) ** 0.8;
  const paces = (from: number, count: number) =>
    upTo(count).reduce((sum, n) => sum + size(from + n), 0);
  const people: unknown[] = [];
  let [x, y] = [40, 214];
  for (const [count, toX, toY] of ROAD) {
    const first = people.length;
    for (const n of upTo(count)) {
      const [seat, part] = [first + n, paces(first, n) / paces(first, count)];
      const [atX, atY, scale] = [x + (toX - x) * part, y + (toY - y) * part, size(seat)];
      const look = { ...wearing(seat ? "WK".charAt(jumbled(seat)) : "?"), facing: 1 };
      const far = placed(atX, atY - 120 * scale, scale, distant(seat, jumbled(seat)));
      people.push(seat >= FACES ? far : standing(seat, atX, atY, scale, look));
    }
    [x, y] = [toX, toY];
  }
  return [
    backdrop(SKY, GRASS, 84),
    oval("#fff0b8", 196, 28, 18),
    cloud(116, 26, 0.7),
    shape("#b4d68c", "M0 86V74q90-26 190-2 90-14 210-4v18z"),
    bricks("#a5a7b8", 206, 48, 194, 3),
    gate(300, 85, 0.62),
    line("#ecd9a8", 22, "M-20 222L372 166"),
    line("#ecd9a8", 9, "M378 162L222 116l162-16-78-15"),
    people.reverse(),
  ];
}
