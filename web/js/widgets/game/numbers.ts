// Numbers on hats: two that are consecutive, or three of which one is the sum of the others.

export interface Link {
  hats: number[];
  /** Who has the largest number, and the smaller one that they might have had. */
  top: number;
  instead: number;
  /** The answer, from 0, at which somebody first knows. It is always `top`. */
  turn: number;
}

/** The deal, the smaller deal that its top player imagines, and so on down to a plain one. */
export function chainOf(hats: number[]): Link[] {
  const top = hats.indexOf(Math.max(...hats));
  const [a = 0, b = 1] = hats.toSpliced(top, 1);
  const instead = Math.abs(a - b);
  const rest = instead ? chainOf(hats.with(top, instead)) : [];
  let turn = (rest[0]?.turn ?? -1) + 1;
  while (turn % hats.length !== top) turn++;
  return [{ hats, top, instead, turn }, ...rest];
}
