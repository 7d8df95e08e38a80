// Deals, which a widget's state holds as text with a digit for each hat.

export type Call = number | null; // null is a pass
export interface Round {
  hats: number[];
  calls: Call[];
  right: number;
  wrong: number;
}

export const upTo = (count: number) => [...Array(count).keys()];
export const random = (below: number) => Math.floor(Math.random() * below);
export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const listed = (words: unknown[]) => new Intl.ListFormat("en-GB").format(words.map(String));
export const oddOrEven = (count: number) => (count % 2 ? "odd" : "even");

export const randomDeal = (players: number, colours = 2) =>
  upTo(players)
    .map(() => random(colours))
    .join("");

export const withSign = (text: string, at: number, sign: string | number) =>
  text.slice(0, at) + sign + text.slice(at + 1);

export const nextColour = (hats: string, at: number | string, colours = 2) =>
  withSign(hats, +at, (Number(hats[+at]) + 1) % colours);

export const isDeal = (hats: string, sizes: number[], colours = 2) =>
  sizes.includes(hats.length) && [...hats].every((hat) => /\d/.test(hat) && +hat < colours);
