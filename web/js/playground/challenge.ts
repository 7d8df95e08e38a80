// A challenge: a link with a score to beat, which keeps the sender's strategy out of sight.

import { html } from "../ui/html.js";
import type { Desk } from "./desk.ts";
import { command } from "./fields.ts";
import { MOST_STORY, MOST_TITLE, type Shared } from "./link.ts";
import { read } from "./reading.ts";
import type { Verdict } from "./result.ts";
import { compare, isScore, scoreInWords } from "./score.ts";
import { gameOf, type State } from "./state.ts";

export type Words = { title: string; story: string };

/** What a link puts on the desk. A challenge gives just its rules. */
export const startOf = ({ state, beat }: Shared): State =>
  beat ? { ...state, mode: "sentences", sentences: "[]", code: "", mixed: "" } : state;

export function challengeLanding(shared: Shared, { state }: Desk) {
  const { title, story, beat = "" } = shared;
  const restore = html`<div class="toolbar">${command("restore", "Back to the challenge’s rules")}</div>`;
  return html`<p class="title">A challenge, from a link</p><h2>${title || "Can you beat this?"}</h2>
    <p class="tale">${story}</p><p class="rules">${read(startOf(shared)).sentence}</p>
    <p class="beat">To beat: <b>${scoreInWords(beat)}</b></p>
    ${gameOf(state) === gameOf(shared.state) ? "" : restore}`;
}

/** For a fold. It is only shown, and never run. */
export function sendersStrategy({ state }: Shared) {
  const { lines, code } = read(state);
  if (lines.length) return html`<ol>${lines.map((line) => html`<li>${line}</li>`)}</ol>`;
  return state.code.trim() && html`<pre tabindex="0"><code>${code}</code></pre>`;
}

export function challengeResult({ beat = "", state }: Shared, verdict: Verdict) {
  const own = beat.startsWith("worst") ? verdict.worst : verdict.chance;
  if (!isScore(own)) return false;
  if (gameOf(verdict.asked.state) !== gameOf(state)) {
    return html`<p class="agreement">These are not the challenge’s rules, so this does not count.</p>`;
  }
  const [tone, words] = [
    ["no", "✗ Not yet."],
    ["yes", "= You have matched it."],
    ["yes", "✓ You have beaten it!"],
  ][1 + compare(own, beat)] as string[];
  return html`<p class="agreement ${tone}">${words} Yours: ${scoreInWords(own)}. To beat: ${scoreInWords(beat)}.</p>`;
}

export const challengeForm = ({ title, story }: Words) => html`
  <p class="aside">Whoever opens the link gets your story, the rules and your score to beat. Your strategy
    stays hidden until they ask for it.</p>
  <div class="field"><label for="challenge-title">Title</label>
    <input id="challenge-title" maxlength="${MOST_TITLE}" data-do="tell" data-with="title" data-value="${title}"></div>
  <div class="field"><label for="challenge-story">Story, of up to ${MOST_STORY.toLocaleString("en-GB")} characters</label>
    <textarea id="challenge-story" rows="4" maxlength="${MOST_STORY}" data-do="tell" data-with="story"
      data-value="${story}"></textarea></div>
  <div class="toolbar">${command("challenge", "Copy the challenge")}</div>`;
