// What a state means: its rules, its strategy or conversation, and the request for Python.

import { asPython } from "./coding.ts";
import { conversation, momentInWords, saidMistake } from "./conversation.ts";
import { tryRules } from "./rules.ts";
import { readSentences, sentenceInWords } from "./sentences.ts";
import { inUse, questionOf, type State } from "./state.ts";
import { inASentence, namingFor } from "./wording.ts";

export type Reading = ReturnType<typeof read>;

export function read(state: State) {
  const { rules, mistake: badRules } = tryRules(state);
  const sentences = (state.mode === "sentences" && readSentences(state.sentences)) || [];
  const said =
    state.mode === "logic" && state.ask === "hats" ? conversation(state.said, rules) : [];
  const coded = state.mode === "sentences" ? asPython(sentences, rules) : undefined;
  const noHats =
    rules.worn?.trim() === "" ? "Give the hats first, one for each player." : undefined;
  return {
    state,
    rules,
    sentences,
    said,
    notes: coded?.notes ?? [],
    code: coded?.python ?? inUse(state).code,
    mixed: Boolean(inUse(state).mixed),
    badRules,
    mistake: badRules ?? coded?.mistake ?? saidMistake(said, rules) ?? noHats,
    name: namingFor(state.mode, rules.players),
    sentence: badRules ?? inASentence(rules, state),
    /** The strategy or the conversation, in words. */
    lines: [
      ...sentences.map((sentence, n) => sentenceInWords(sentence, n, rules)),
      ...(rules.worn ? [`The hats are ${rules.worn}. Who knows their own, and when?`] : []),
      ...said.map((entries, n) => momentInWords(entries, n, rules)),
    ],
    question: questionOf(state),
  };
}
