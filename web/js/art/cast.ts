// The ten people who play every game. A head is centred on 0, 0, and its radius is 26.

import { CREAM, GOLD, INK, line, oval, shape, twinned } from "./shapes.ts";

export interface Person {
  name: string;
  skin: string;
  /** What covers the back of the head. */
  hair: string;
  coat: string;
  /** Hair behind the head and over the brow, what is worn on the face, and the coat's trim. */
  behind?: unknown;
  fringe?: unknown;
  face?: unknown;
  trim?: unknown;
}

const [GINGER, JET, BROWN, STRAW, SILVER] = ["#d2692a", "#30262e", "#66402a", "#e9bd55", "#c5c3cc"];
const LILAC = "#a98bd6";

const cap = (colour: string, hairline: string) =>
  shape(colour, `M-27 4q-6-37 27-37t27 37${hairline}z`);
const glasses = (colour: string) =>
  line(colour, 2, "M-2 2a8.5 8.5 0 1 0 0 .1h4a8.5 8.5 0 1 0 0-.1");
const curls = (colour: string, places: number[][]) =>
  places.map(([x = 0, y = 0, size = 9]) => twinned(oval(colour, x, y, size)));

export const CAST: Person[] = [
  {
    name: "Ann",
    skin: "#f9d5b8",
    hair: GINGER,
    coat: "#2a9187",
    behind: twinned([line(GINGER, 12, "M25 2q8 14 7 34"), line(GOLD, 4, "M27 31h10")]),
    fringe: cap(GINGER, "Q14-4 3-15-8-4-27 4"),
    face: twinned(line("#cf8455", 2, "M14 11h.1M19 10h.1M17 14h.1")),
    trim: twinned(shape(CREAM, "M0 33l13-4q5 14-7 14z")),
  },
  {
    name: "Bob",
    skin: "#96603d",
    hair: JET,
    coat: "#e0a526",
    fringe: [
      cap(JET, "l-4-2-2-16h-42l-2 16"),
      shape(JET, "M-26 3q0 29 26 29t26-29q-5 8-11 10 0 13-15 13t-15-13q-6-2-11-10z"),
    ],
    trim: line("#b57f14", 3, "M-19 50l6-5 6.5 5 6.5-5 6.5 5 6.5-5 6 5"),
  },
  {
    name: "Chris",
    skin: "#efc596",
    hair: JET,
    coat: "#7a5aa8",
    fringe: cap(JET, "l-4-14-8 1-3-4-3 4-14 0-2-4-4 4-12-1"),
    face: glasses(INK),
    trim: line(CREAM, 2.5, "M-15 31q15 14 30 0M-6 39v13M6 39v13"),
  },
  {
    name: "Dee",
    skin: "#7d4a2e",
    hair: JET,
    coat: "#ee7f62",
    behind: curls(JET, [
      [29, -4, 13],
      [20, -21, 14],
      [6, -28, 13],
      [29, 11, 10],
    ]),
    fringe: [
      cap(JET, "Q18-13 0-14-18-13-27 4"),
      twinned(line(GOLD, 2.2, "M25 14a4.5 5 0 1 0 .1 0")),
    ],
    trim: line(CREAM, 5, "M-11 36h.1M-6 41h.1M0 43h.1M6 41h.1M11 36h.1"),
  },
  {
    name: "Eve",
    skin: "#d39d6e",
    hair: LILAC,
    coat: "#3f6f9e",
    behind: shape(LILAC, "M-32 0q0-35 32-35t32 35q0 22-8 34-8 14-24 16-16-2-24-16-8-12-8-34z"),
    fringe: shape(LILAC, "M-29 12q-7-45 29-45t29 45q-4 2-6 0 2-24-23-26-25 2-23 26-2 2-6 0z"),
  },
  {
    name: "Finn",
    skin: "#fbdcc8",
    hair: STRAW,
    coat: "#5c9c4e",
    behind: twinned(shape(STRAW, "M24-18l13 5-6 4 7 6-12 3z")),
    fringe: cap(STRAW, "l-6-14-5 4-4-8-6 7-6-7-6 7-6-7-4 8-5-4"),
    trim: line(CREAM, 4, "M-20 43h40M-23 55h46M-23 67h46"),
  },
  {
    name: "Gus",
    skin: "#e5b08c",
    hair: SILVER,
    coat: "#8a6a4f",
    fringe: curls(SILVER, [
      [25, -8, 7],
      [26, -1, 5],
    ]),
    face: twinned(shape("#f0eef3", "M0 8q10-3 16 7-10 3-16-2z")),
    trim: [shape(CREAM, "M-10 30h20L0 58z"), twinned(shape("#b23a48", "M0 37l11-6v12z"))],
  },
  {
    name: "Hana",
    skin: "#f3d2ab",
    hair: JET,
    coat: "#d9739f",
    behind: shape(JET, "M-32 0q0-34 32-34t32 34v20q0 6-8 6h-48q-8 0-8-6z"),
    fringe: cap(JET, "l-4 0-1-13h-44l-1 13"),
    trim: line(GOLD, 8, "M-14 32q14 9 28 0M9 37v16"),
  },
  {
    name: "Ivo",
    skin: "#bd8455",
    hair: BROWN,
    coat: "#7fb5d6",
    fringe: curls(BROWN, [
      [25, -6, 7],
      [19, -16],
      [7, -18],
      [9, -25, 10],
    ]),
    trim: shape("#2d4a73", "M-4 31h8l-1 6 4 20-7 7-7-7 4-20z"),
  },
  {
    name: "Jo",
    skin: "#a86f48",
    hair: SILVER,
    coat: "#a23f52",
    behind: shape(SILVER, "M-31 0q0-34 31-34t31 34l3 36q-8 6-15 0V10h-38v26q-7 6-15 0z"),
    fringe: cap(SILVER, "Q8-2-12-15-18-4-27 4"),
    face: glasses("#7a2338"),
    trim: line(CREAM, 4, "M0 42v.1M0 52v.1M0 62v.1"),
  },
];

/** A larger team is the cast over again. */
export const personAt = (seat: number) => CAST[seat % CAST.length] as Person;
