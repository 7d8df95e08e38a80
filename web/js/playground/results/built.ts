// The answers that the build has worked out, for the examples, the claims and the records.
// One is found by its whole question, so nothing that a link says can stand in for it.

import { type Answer, keyOf, type Question } from "./answers.ts";

/** From the build: the folder of the answers, and the name of each file in it. */
declare const VERDICTS: { folder: string; files: string[] };

/** A short hash of the question. The file has the question in full. */
export function fileFor(question: Question) {
  let hash = 0;
  for (const letter of keyOf(question)) hash = Math.imul(hash, 31) + Number(letter.codePointAt(0));
  return (hash >>> 0).toString(36);
}

export const mayBeBuilt = (question: Question) => VERDICTS.files.includes(fileFor(question));

export async function builtAnswer(question: Question): Promise<Answer | undefined> {
  const path = `../verdicts/${VERDICTS.folder}/${fileFor(question)}.json`;
  const stored = await fetch(new URL(path, import.meta.url))
    .then((response) => response.json())
    .catch(() => undefined); // then the reader can still run it
  return stored?.key === keyOf(question) ? { ...stored.answer, isBuilt: true } : undefined;
}
