// Checking the reader's working against the rule.

import { html } from "../../core/html.js";
import * as ui from "../../ui/parts.ts";
import { type Game, namesOf } from "./games.ts";
import { type GameAction, type GameState, review, STREAK } from "./turn.ts";
import { accepts, type Working } from "./working.ts";

/** Each step of the working: a choice until the call is made, and then its answer. */
export function stepRows(s: GameState, { steps, ask: shared }: Working) {
  const rows = steps.map((step, n) => {
    const { ask, options, answer } = step;
    const given = s.work[n] ?? "-";
    const offered = options.map((label, option) => [`${n}${option}`, label]);
    if (!s.call)
      return html`<div class="step">${ui.choice<GameAction>(ask, "work", `${n}${given}`, offered)}</div>`;
    const tone = given === "-" ? "" : accepts(step, +given) ? "right" : "wrong";
    return html`<div class="step done ${tone}"><span class="title">${ask}</span>
      <b>${options[tone ? +given : answer]} ${ui.MARKS[tone]}</b></div>`;
  });
  return html`<p class="title">${shared ?? "Your working, if you would like it checked"}</p>
    <div class="${shared ? "side-by-side" : ""}">${rows}</div>`;
}

/** How near the reader is to solving the puzzle. */
export function progress(streak: number, { logic = false, passed = false, lost = false }) {
  const pips = ui.upTo(STREAK).map((n) => html`<i class="${n < streak ? "lit" : ""}"></i>`);
  const task = logic ? "reason soundly" : "follow the rule";
  let words = streak ? `${streak} in a row.` : `Can you ${task} ${STREAK} times running?`;
  if (streak === STREAK - 1 && lost) words = "To finish, you need a deal that you win.";
  if (streak === STREAK - 1 && passed) words = "To finish, you need a deal on which you speak.";
  if (streak === STREAK) words = lost ? "You still have your streak." : "Solved!";
  return html`<p class="progress">${pips} ${words}</p>`;
}

/** Where the reader's working first went wrong, if it did. */
export function coaching(s: GameState, game: Game) {
  const { round, best, mine, working } = review(s, game);
  const given = working.steps.map((_, n) => s.work[n] ?? "-");
  const slip = working.steps.find(
    (step, n) => given[n] !== "-" && !accepts(step, Number(given[n])),
  );
  const call = best === null ? `“${game.pass}”` : namesOf(game, s.hats.length)[best];
  const rule = `${working.so}, so the rule says ${call}.`;
  const doomed = !review({ ...s, call: `${best ?? "p"}` }, game).good;
  const gamble = game.line
    ? "The back player has to gamble, for the sake of the others."
    : "This is a deal that it gives up, to win more of the others.";
  if (slip) return html`${ui.judged(false, "Here is the slip.")} ${slip.why} ${rule}`;
  if (mine !== best) {
    const skipped = working.steps.filter((_, n) => given[n] === "-").map(({ why }) => `${why} `);
    const lead = skipped.length ? "That was not the rule’s call." : "Only the last step slipped.";
    const lucky =
      !("scene" in game) && mine === round.hats[s.me] ? "Your call was right by luck." : "";
    return html`${ui.judged(false, lead)} ${skipped}${rule} ${lucky} ${doomed ? gamble : ""}`;
  }
  return html`${ui.judged(true, "You followed the rule.")} ${rule} ${doomed ? gamble : ""}`;
}
