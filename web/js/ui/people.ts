// Players and teams.

import { CAST } from "../art/cast.ts";
import { type Mood, portrait } from "../art/figure.ts";
import { EYES, hat, MUD, painted, sign, WHITE_BLACK } from "../art/hats.ts";
import type { Call } from "../core/deals.ts";
import { html } from "../core/html.js";
import { does } from "./controls.ts";

export const MARKS: Record<string, string> = { right: "✓", wrong: "✗", pass: "–" };
export const CROWD = 40; // a larger team is drawn as hats alone

export interface Pose<A extends string = never> {
  label?: string | number;
  /** Draw the hat as unknown, and say nothing of whether the call was right. */
  hidden?: boolean;
  /** The actions for a tap on the player, and on their label. */
  tap?: A;
  pick?: A;
  /** What a tap on the label does, in words. */
  picking?: string;
  picked?: boolean;
  tone?: string;
  /** How it went for the team, once that is known. */
  won?: boolean;
  /** Words in place of the call, and a word to hold up over the hat. */
  says?: string;
  badge?: string;
  /** To the right, or with -1 to the left. */
  facing?: boolean | -1;
  blind?: boolean;
  /** In a crowd, the hat is drawn alone. */
  small?: boolean;
}

/** Small teams have names. In a larger one, players are counted from 1. */
export const labelOf = (me: number, players: number) =>
  (players <= CAST.length && CAST[me]?.name) || me + 1;
export const called = (label: string | number) =>
  typeof label === "number" ? `Player ${label}` : label;
export const nameOf = (me: number, players: number) => called(labelOf(me, players));

export function verdict(colour: number, call: Call | undefined) {
  if (call === undefined) return "silent";
  return call === null ? "pass" : call === colour ? "right" : "wrong";
}

/** What the puzzle has put on each player. */
const wornIn = (names: string[]) => (names === EYES ? "eyes" : names === MUD ? "face" : "hat");

function moodOf(result: string, { won, hidden, picked, says }: Pose<string>): Mood {
  if (won !== undefined) return won ? "glad" : "sad";
  if (result === "right" || result === "wrong") return result === "right" ? "glad" : "sad";
  if (result === "heard" || says) return picked ? "speaking" : "calm";
  return hidden && picked ? "thinking" : "calm";
}

/** A call as it is written under a player. The stylesheet shows the sign if space is short. */
function written(names: string[], call: Call | undefined, mood: string, small = false) {
  if (call === undefined) return "";
  if (call === null) return small ? MARKS.pass : "pass";
  const word = /^\d+$/.test(String(names[call])) ? `calls ${names[call]}` : names[call];
  return html`<span class="word">${word}</span><span class="sign">${sign(names, call)}</span>${MARKS[mood]}`;
}

/** A player with their call under them. `call` is undefined before they speak. */
export function player<A extends string = never>(
  names: string[],
  me: number,
  colour: number,
  call?: Call,
  pose: Pose<NoInfer<A>> = {},
) {
  const { label = me, hidden, tap, pick, picked = false, says, badge, small } = pose;
  const guess = typeof call === "number";
  const mood = hidden && guess ? "heard" : verdict(colour, call);
  const ink = /\d/.test(`${names[call ?? 0]}`)
    ? painted(WHITE_BLACK, 0)
    : painted(names, call ?? null);
  const shown = hidden ? null : colour;
  const look = {
    names,
    colour: shown,
    mood: moodOf(mood, pose),
    facing: Number(pose.facing ?? 0),
    sideways: Boolean(pose.facing),
    blind: pose.blind,
  };
  const picture = small ? hat(names, shown) : portrait(me, look);
  let deed = call === null ? ", passes" : "";
  if (guess) deed = `, calls ${names[call]}${hidden ? "" : `, ${mood}`}`;
  if (says) deed = `, says ${says}`;
  const told = `${called(label)}: ${hidden ? "hidden" : names[colour]} ${wornIn(names)}${deed}`;
  const face = tap
    ? html`<button type="button" class="portrait" ${does<A>(tap, me)}
        tabindex="${small && me ? -1 : 0}" aria-label="${told}">${picture}</button>`
    : html`<span class="portrait" role="img" aria-label="${told}">${picture}</span>`;
  const name = pick
    ? html`<button type="button" class="seat" ${does<A>(pick, me)}
        aria-pressed="${picked}" aria-label="${pose.picking ?? `Follow player ${label}`}">${label}</button>`
    : html`<span class="seat" aria-hidden="true">${label}</span>`;
  const words = says ?? written(names, call, mood, small);
  return html`<div class="player ${pose.tone} ${picked ? "picked" : ""}">
    ${face}${small ? "" : name}
    <span class="call ${says ? "pass" : mood}" style="${mood === "heard" ? ink : ""}" aria-hidden="true">${words}</span>
    ${badge ? html`<span class="badge ${badge}" aria-hidden="true">${badge}</span>` : ""}</div>`;
}

/** A whole team, in rows that leave each player large enough to tap on a phone. */
export function team<A extends string = never>(
  names: string[],
  hats: number[],
  calls: (Call | undefined)[],
  each: (me: number) => Pose<NoInfer<A>> = () => ({}),
) {
  const small = hats.length > CROWD;
  const size = small ? "crowd" : hats.length > 5 ? "many" : "few";
  const evenRows = (most: number) => Math.ceil(hats.length / Math.ceil(hats.length / most));
  const [narrow, wide] = small ? [10, hats.length > 60 ? 20 : 10] : [evenRows(7), evenRows(10)];
  const players = hats.map((colour, me) =>
    player<A>(names, me, colour, calls[me], { small, ...each(me) }),
  );
  const wraps = `${hats.length > narrow ? "wraps" : ""} ${hats.length > wide ? "always" : ""}`;
  return html`<div class="team ${size} ${wraps}" style="--narrow:${narrow};--wide:${wide};--half:${Math.ceil(hats.length / 2)}">${players}</div>`;
}

export const direction = html`<p class="ends" aria-hidden="true">
  <span>back: speaks first</span><span><i>row by row, </i>each looks ahead →</span></p>`;
