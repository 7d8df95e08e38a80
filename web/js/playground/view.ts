// The playground as a pure view of its model. The frame is drawn once, because the editor and the
// status region look after themselves. `view` gives what goes in each of its other parts.

import { html } from "../ui/html.js";
import { type Best, bestPicture, bestStrategy } from "./best.ts";
import { challengeForm, sendersStrategy, type Words } from "./challenge.ts";
import type { Desk } from "./desk.ts";
import type { Draft } from "./drafts.ts";
import { EXAMPLES } from "./examples.ts";
import { command, menu, stateBox } from "./fields.ts";
import {
  gameFields,
  modes,
  moreFields,
  questionFields,
  sentenceList,
  sightFields,
} from "./form.ts";
import { FORUMS, type ForumName } from "./forum.ts";
import { draftList } from "./history.ts";
import { agreement, landing, notices } from "./notices.ts";
import { type Reading, read } from "./reading.ts";
import { type Played, resultPicture, type Verdict } from "./result.ts";
import { canBeStaged, someDeal, stage } from "./stage.ts";
import { gameOf } from "./state.ts";

export interface Model {
  desk: Desk;
  drafts: Draft[];
  /** The sentence that is open for changes. */
  open: number;
  /** The sentences as they were before one was removed. */
  undo?: string;
  deleted?: Draft;
  /** Whether a link's first screen shows all of a long strategy. */
  whole?: boolean;
  forum: ForumName;
  running: boolean;
  verdict?: Verdict;
  /** The deal that is shown, and the text that it was played from. */
  played?: { question: string; deal: string; round: Played };
  /** The player whose sight is being changed. */
  viewer?: number;
  best?: Best;
  /** Whether the stage plays the best strategy, in place of the reader's. */
  watching?: boolean;
  /** The reader's words for a challenge of their own. */
  telling: Words;
  copied?: { message: string; text?: string };
}

const examples = [...new Set(EXAMPLES.map(({ group }) => group))].map(
  (title) =>
    html`<optgroup label="${title}">${EXAMPLES.map(({ group, label }, n) =>
      group === title ? html`<option value="${n}">${label}</option>` : "",
    )}</optgroup>`,
);

export const FRAME = html`
  <div class="banner" role="alert" data-part="notices"></div>
  <div class="landing" data-part="landing"></div>
  <details class="senders" data-shown="senders"><summary>The sender’s strategy (a spoiler)</summary>
    <div data-part="senders"></div></details>
  <div class="boards">
    <div class="played" data-part="played"></div>
    <div class="toolbar" data-part="find"></div>
    <div class="searching"></div>
    <div class="found" aria-live="polite" data-part="best"></div>
    <details class="unveiled" data-shown="found"><summary>Show the strategy (a spoiler)</summary>
      <div data-part="strategy"></div></details>
    <form class="fields deal" data-part="deal"></form>
  </div>
  <div class="desk">
  <details class="bench" open><summary>Change it, or try your own</summary>
    <div class="toolbar own">${command("draft", "Go to my draft")}</div>
    <div class="fields"><div class="field wide"><label for="example">Start from an example</label>
      <select id="example"><option value="">Choose…</option>${examples}</select></div></div>
    <div class="modes" data-part="modes"></div>
    <div class="fields" data-part="game"></div>
    <details class="more" data-shown="game"><summary>Odds, stock, sight and more</summary>
      <div class="fields" data-part="more"></div></details>
    <p class="amiss" aria-live="polite" data-part="badRules"></p>
    <div data-part="sight"></div>
    <div data-part="words"></div>
    <details class="python" data-shown="sentences"><summary>See it as Python</summary>
      <div data-part="python"></div></details>
    <div class="editor" data-shown="code"></div>
    <div class="toolbar" data-part="run"></div>
  </details>
  <div class="outcome" tabindex="-1">
    <div aria-live="polite" data-part="agreement"></div>
    <p class="stale" data-part="stale"></p>
    <div class="status" role="status"></div>
    <div class="toolbar" data-part="next"></div>
    <div class="result" aria-live="polite" data-part="result"></div>
  </div>
  </div>
  <div class="fields sharing" data-part="sharing"></div>
  <details class="challenge" data-shown="challenge"><summary>Set a challenge</summary>
    <div data-part="challenge"></div></details>
  <p class="copied" aria-live="polite" data-part="copied"></p>
  <div data-part="shared"></div>
  <details class="drafts" data-part="drafts"></details>`;

export const current = ({ verdict }: Model, now: Reading) =>
  verdict?.asked.question === now.question ? verdict : undefined;

/** The best strategy that has been found for the rules on the desk. */
export const bestFor = ({ best, desk }: Model) =>
  desk.state.mode !== "logic" && best?.game === gameOf(desk.state) ? best : undefined;

/** What the stage plays: the reader's strategy, or the best one while they are watching it. */
export function onStage(model: Model): Reading {
  const [now, code] = [read(model.desk.state), model.watching && bestFor(model)?.found?.code];
  if (!code) return now;
  return { ...now, code, mixed: false, mistake: now.badRules, question: gameOf(now.state) + code };
}

/** The deal on the stage. Until it is played by the present rules and strategy, it has no calls. */
export function staged(model: Model, now: Reading): Played & { hats: number[] } {
  const { played, verdict } = model;
  const { rules, state, question } = now;
  const fits = (hats?: number[]) =>
    hats?.length === rules.players && hats.every((hat) => hat < rules.names.length)
      ? hats
      : undefined;
  if (state.mode === "logic") {
    const typed = rules.worn?.split(", ").map((name) => rules.names.indexOf(name));
    const known = fits(typed?.includes(-1) ? undefined : typed) ?? fits(verdict?.knowing?.hats);
    return { hats: known ?? someDeal(rules) };
  }
  const isPlayed = played?.question === question && played.deal === state.deal;
  return { ...(isPlayed && played.round), hats: fits(played?.round.hats) ?? someDeal(rules) };
}

export function view(model: Model, now: Reading, benchOpen: boolean) {
  const { desk, verdict, copied, running } = model;
  const { state } = now;
  const fresh = current(model, now);
  const isGame = state.mode !== "logic";
  const result = verdict
    ? resultPicture(verdict, benchOpen || !desk.link || Boolean(desk.shared?.script))
    : "";
  const idle = !benchOpen && !fresh; // a link that has not been verified has just one button
  const [best, shown] = [bestFor(model), onStage(model)];
  const senders = desk.shared?.beat && sendersStrategy(desk.shared);
  const hasStage = !idle && !fresh?.script && canBeStaged(now);
  const viewer = Number(model.viewer) < now.rules.players ? model.viewer : undefined;
  const watched =
    shown.question !== now.question &&
    html`<p class="watched">This is the best strategy at play. ${command("unwatch", "Watch yours")}</p>`;
  const forums = Object.entries(FORUMS).map(([name, { label }]) => [name, label]);
  const parts = {
    notices: notices(desk),
    landing: landing(desk, model.whole),
    drafts: !idle && draftList(model.drafts, desk, model.deleted),
    modes: modes(now),
    game: gameFields(now),
    more: moreFields(now),
    sight: sightFields(now),
    badRules: now.badRules,
    words: isGame
      ? state.mode === "sentences" && sentenceList(now, model.open, model.undo)
      : questionFields(now),
    python:
      state.mode === "sentences" &&
      html`<pre tabindex="0"><code>${now.code}</code></pre>
        <div class="toolbar">${command("carry", "Carry on in Python")}</div>`,
    run: benchOpen && command("run", "Run", "primary"),
    agreement: !running && fresh && agreement(desk, fresh),
    next: running
      ? command("stop", "Stop")
      : fresh?.estimable && command("estimate", "Estimate from random deals", "primary"),
    stale:
      verdict && !fresh && `What follows is old. ${running ? "" : "Press Run for a new result."}`,
    result,
    deal: isGame &&
      !idle &&
      !fresh?.script && [
        stateBox(state, "deal", "Try a deal", "RRB, or 0 1 1"),
        html`<button class="button">Play this deal</button>`,
      ],
    played: hasStage && [stage(shown, staged(model, shown), viewer), watched || ""],
    find:
      hasStage &&
      isGame &&
      (best?.searching
        ? command("stop", "Stop the search")
        : command("find", "Find the best", desk.link ? "" : "primary")),
    best: best && bestPicture(best, now.sentence, fresh),
    strategy: best?.found && bestStrategy(best.found),
    senders,
    challenge: challengeForm(model.telling),
    sharing: !idle && [
      menu({ label: "Forum", action: "forum", at: "", value: model.forum }, forums),
      html`<div class="toolbar">${command("forum", "Copy for a forum")}${command("link", "Copy link")}
        ${command("keep", "Keep a copy")}</div>`,
    ],
    copied: copied?.message,
    shared:
      copied?.text &&
      html`<textarea class="shared" readonly rows="4" aria-label="What was copied"
        data-value="${copied.text}"></textarea>`,
  };
  const folds = { senders, found: best?.found, challenge: isGame && !idle && !fresh?.script };
  return {
    parts,
    shown: { ...folds, game: isGame, [state.mode]: true } as Record<string, unknown>,
  };
}
