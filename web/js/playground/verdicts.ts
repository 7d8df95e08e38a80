// Asking Python about what is on the desk, one thing at a time.

import { type Run, run, UNREADABLE } from "../runner/python.ts";
import { statusOf } from "../runner/status.js";
import type { Desk } from "./desk.ts";
import { type Reading, read } from "./reading.ts";
import { type Played, resultPicture, roundPicture, type Verdict } from "./result.ts";
import { current, type Model, onStage } from "./view.ts";

const tooLarge = (cause: string) =>
  `This strategy is too large for an exact answer: ${cause}. Try a smaller team, or press “Estimate from random deals”.`;

/** The link that the desk's code came from, if it did. */
export const strangerIn = ({ state, shared, link }: Desk) =>
  state.mode === "code" && shared?.state.mode === "code" ? link : undefined;

/** Python's words, for a reader who has written no Python. */
function inPlainWords({ error = "", estimable }: Verdict, { state, rules, name }: Reading) {
  if (state.mode === "code") return error;
  if (estimable && rules.told) return tooLarge("with an announcement, every deal has to be listed");
  if (estimable) return tooLarge("its players have too much to remember");
  return error.replace(/player (\d+)/g, (_, seat) => name(Number(seat)));
}

export function verdicts(
  region: HTMLElement,
  model: () => Model,
  update: (change: Partial<Model>) => void,
) {
  const status = statusOf(region);
  let job: Run | undefined;
  let checking = false;
  let waiting: (() => void) | undefined; // a deal to play, once the check in hand is over

  /** The answer, unless something else has been asked since. */
  async function ask(kind: string, asked: Reading): Promise<Verdict | undefined> {
    const { state, rules, code, mixed, said, mistake } = asked;
    // To play a deal is no new verdict, so what was wrong with the last one stays.
    const last = kind === "play" ? model().verdict : undefined;
    const standing = last?.error ? inPlainWords(last, last.asked) : "";
    status.clear();
    if (standing) status.finish(standing, true);
    let printed = "";
    const print = (text: string) => {
      printed += text;
      status.print(text);
    };
    const stranger = strangerIn(model().desk);
    const request = {
      kind: state.mode === "logic" ? "logic" : kind,
      rules,
      code,
      mixed,
      said,
      deal: state.deal,
    };
    const mine = mistake
      ? { answer: Promise.resolve({ error: mistake }), stop() {} }
      : run(request, { progress: status.progress, print }, stranger, kind === "play");
    if (mistake) job?.stop();
    [job, checking] = [mine, kind !== "play"];
    update({ running: true });
    let verdict: Verdict = { ...(await mine.answer), asked, printed };
    if (job !== mine) return undefined;
    [job, checking] = [undefined, false];
    try {
      resultPicture(verdict, true);
      for (const round of [verdict.played ?? [], ...Object.values(verdict.rounds ?? {})].flat()) {
        roundPicture(round, asked);
      }
    } catch {
      verdict = { error: UNREADABLE, asked, printed };
    }
    const silent = verdict.script && !printed;
    const words = silent
      ? "Finished, with nothing printed. A strategy starts: def strategy(view):"
      : "";
    const errors = new Set([standing, verdict.error && inPlainWords(verdict, asked)]);
    const failure = [...errors].filter(Boolean).join("\n\n");
    status.finish(failure || words, failure);
    return verdict;
  }

  const shown = ({ question, state }: Reading, round?: Played) =>
    round && { question, deal: state.deal, round };

  async function check(kind: "check" | "estimate") {
    const asked = read(model().desk.state);
    waiting = undefined;
    const verdict = await ask(kind, asked);
    if (!verdict) return false;
    const played = waiting ? model().played : shown(asked, verdict.played);
    update({ running: false, verdict, played, watching: false });
    (waiting as (() => void) | undefined)?.();
    return true;
  }

  /** Play the desk's deal. `hats` is that deal, if it came from a tap. */
  async function play(hats?: number[]) {
    const asked = onStage(model());
    const known = hats && current(model(), asked)?.rounds?.[hats.join()];
    const error = checking ? "This will be played when the run is over." : "Playing…";
    if (hats || checking) update({ played: shown(asked, known ?? { hats, error }) });
    if (known) return;
    if (checking) {
      waiting = () => play(model().desk.state.deal === asked.state.deal ? hats : undefined);
      return;
    }
    const verdict = await ask("play", asked);
    // A tapped deal that the stock cannot supply stays in view, so that the next tap can mend it.
    const round = verdict?.played && { hats, ...verdict.played };
    if (verdict) update({ running: false, played: shown(asked, round) });
  }

  function stop() {
    waiting = undefined;
    job?.stop();
  }

  function clear() {
    stop();
    [job, checking] = [undefined, false];
    status.clear();
    update({ running: false, verdict: undefined, played: undefined });
  }

  return { check, play, stop, clear };
}
