// A verdict in words, for the screen and for a post alike.

import { listed, type Round } from "../../core/deals.ts";
import type { Reading } from "../model/reading.ts";
import { knowingRows, type Rows, storyRows, tableRows } from "./claim.ts";
import { isProved, scoreInWords } from "./score.ts";
import type { Shown } from "./shown.ts";

const MOST_NAMED = 6;

/** The first row is the headline. */
export function rowsOf(shown: Shown): Rows {
  const { verdict: { summary, exact, found, story, table } = {}, deal, task } = shown;
  if (story) return storyRows(story, shown);
  if (deal.answer?.knows) return knowingRows(deal.answer.knows, shown);
  if (table) return tableRows(table, shown);
  if (found) {
    const label = isProved(found) ? "The best possible chance" : "The best chance found";
    return [[label, scoreInWords(found.chance)]];
  }
  if (summary && exact?.silent && task === "sentences")
    return summary.with(-1, ["Nobody ever calls", "no sentence ever tells anybody to guess"]);
  return summary ?? [];
}

export const wrongIn = ({ hats, calls }: Pick<Round, "hats" | "calls">) =>
  hats.flatMap((hat, me) => (typeof calls[me] === "number" && calls[me] !== hat ? [me] : []));

export function whoIsWrong(round: Round, { name }: Reading) {
  const wrong = wrongIn(round).map(name);
  const few = MOST_NAMED - 1;
  const named = wrong[MOST_NAMED] ? [...wrong.slice(0, few), `${wrong.length - few} more`] : wrong;
  return wrong.length ? `Wrong: ${listed(named)}.` : "";
}

/** Python's words, or for a reader who has written no Python, plainer ones. */
export function errorOf({ verdict, task, rules }: Shown) {
  if (!verdict?.estimable || task === "code") return verdict?.error;
  const cause = rules.told.length
    ? "with an announcement, every deal has to be listed"
    : "its players have too much to remember";
  return `This plan is too large for an exact answer: ${cause}. Try a smaller team, or an estimate.`;
}
