// One history of the document. Every change goes through `changed`.

import { type Doc, type Field, isSame } from "./state.ts";

export const MOST_STEPS = 100;

export interface History {
  past: Doc[];
  now: Doc;
  /** What has been undone, with the latest last. */
  undone: Doc[];
  /** The field that the last change typed into. More typing there is the same step. */
  typing?: Field;
}

export const startingAt = (now: Doc): History => ({ past: [], now, undone: [] });

/** Whether `after` is `before` with at most one letter taken out, and anything put in there. */
function isKeystroke(before: string, after: string) {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return after.slice(same).endsWith(before.slice(same + 1));
}

export function changed(history: History, doc: Doc, typing?: Field): History {
  const { past, now } = history;
  if (isSame(doc.state, now.state) && doc.origin?.link === now.origin?.link) return history;
  const goesOn =
    typing && typing === history.typing && isKeystroke(now.state[typing], doc.state[typing]);
  return { past: goesOn ? past : [...past, now].slice(-MOST_STEPS), now: doc, undone: [], typing };
}

export function undo(history: History): History {
  const { past, now, undone } = history;
  const earlier = past.at(-1);
  return earlier ? { past: past.slice(0, -1), now: earlier, undone: [...undone, now] } : history;
}

export function redo(history: History): History {
  const { past, now, undone } = history;
  const later = undone.at(-1);
  return later ? { past: [...past, now], now: later, undone: undone.slice(0, -1) } : history;
}
