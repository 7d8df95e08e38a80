// A picture of the deal, to paste where a link is not welcome.

import { standing } from "../../art/figure.ts";
import { hatShape, MUD, sign } from "../../art/hats.ts";
import { box, CREAM, INK, placed, words } from "../../art/shapes.ts";
import { html } from "../../core/html.js";
import { MARKS, verdict } from "../../ui/people.ts";
import { roundOf, type Shown } from "../results/shown.ts";
import { capital, isMuddy } from "../rules/phrases.ts";

const [WIDTH, MARGIN] = [720, 20];
const [MOST_STANDING, ACROSS, MOST_HATS] = [7, 20, 300];
const INKS: Record<string, string> = { right: "#17692f", wrong: "#a8231a" };

/** It is the deal on the screen, with whatever is shown of how it went. */
export function cardOf(shown: Shown) {
  const { rules, deal, name, task } = shown;
  const [round, knows, hats] = [roundOf(shown), deal.answer?.knows, deal.hats];
  if (!hats || hats.length > MOST_HATS || rules.hats !== "colours" || task === "hats")
    return undefined;
  if (shown.badRules || shown.verdict?.script) return undefined;
  const names = isMuddy(rules) ? MUD : rules.names;
  const isSmall = hats.length <= MOST_STANDING;
  const step = Math.min(170, (WIDTH - 2 * MARGIN) / (isSmall ? hats.length : ACROSS));

  function deed(hat: number, me: number) {
    if (knows)
      return isSmall ? (knows[me] ? `round ${knows[me]}` : "never") : `${knows[me] ?? "–"}`;
    const call = round?.calls[me];
    if (call === undefined) return "";
    if (call === null) return isSmall ? "pass" : "–";
    const word = isSmall && String(names[call]).length < 8 ? `${names[call]} ` : sign(names, call);
    return word + MARKS[verdict(hat, call)];
  }

  const players = hats.map((colour, me) => {
    const ink = INKS[verdict(colour, round?.calls[me])] ?? INK;
    if (!isSmall) {
      const [x, y] = [MARGIN + step * (me % ACROSS), MARGIN + 48 * Math.floor(me / ACROSS)];
      return [
        placed(x, y, 0.68, hatShape(names, colour)),
        words(ink, x + 16, y + 38, 13, deed(colour, me)),
      ];
    }
    const x = WIDTH / 2 + step * (me - (hats.length - 1) / 2);
    const mood = round ? (round.won ? "glad" : "sad") : "calm";
    return [
      standing(me, x, 205, 0.92, { names, colour, mood, facing: Number(rules.shape === "line") }),
      words(INK, x, 234, 19, capital(name(me))),
      words(ink, x, 260, 19, deed(colour, me)),
    ];
  });
  const ending = round
    ? `The team ${round.won ? "wins" : "loses"}: ${round.right} right, ${round.wrong} wrong.`
    : knows && "The round in which each first knows.";
  const bottom = isSmall ? 275 : MARGIN + 48 * Math.ceil(hats.length / ACROSS);
  const height = bottom + (ending ? 45 : 0);
  const svg = html`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}"
    viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif">${box(CREAM, 0, 0, WIDTH, height)}
    ${players}${ending ? words(INK, WIDTH / 2, bottom + 25, 22, ending) : ""}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(String(svg))}`;
}

export async function asPng(card: string) {
  const image = Object.assign(new Image(), { src: card });
  await image.decode();
  const size = { width: 2 * image.width, height: 2 * image.height };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
  return new Promise<Blob>((made, failed) => canvas.toBlob((png) => (png ? made(png) : failed())));
}
