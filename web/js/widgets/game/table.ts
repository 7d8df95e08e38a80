// A game as the reader's player sees it, and the buttons for their call.

import { html } from "../../core/html.js";
import { sum } from "../../core/rules.js";
import * as ui from "../../ui/parts.ts";
import { GAMES, type Game, namesOf, sees } from "./games.ts";
import { distance } from "./long-line.ts";
import { ABOVE, type GameAction, type GameState, review } from "./turn.ts";
import { venn } from "./venn.ts";
import { groupsOf } from "./working.ts";

function prompt(s: GameState, game: Game, names: string[]) {
  const { round, said, story } = review(s, game);
  const { hats } = round;
  const seen = hats.filter((_, seat) => sees(game, s.me, seat));
  const counts = names.flatMap((name, colour) => {
    const count = seen.filter((hat) => hat === colour).length;
    return count ? `${count} ${name}` : [];
  });
  let sight = ui.listed(
    game.names && seen.length > Math.min(2, counts.length) ? counts : seen.map((hat) => names[hat]),
  );
  if (game.line && seen.length) sight += " ahead";
  if (game.line && hats.length > ui.CROWD) {
    sight += `, and heard “black” ${ui.plural(sum(said), "time")}`;
  }
  let who = game.stops && s.strategy === "rule" ? `Yours is stop ${s.me}. ` : "";
  const inGroups = game === GAMES.seven && s.strategy === "rule" && hats.length !== 7;
  if (inGroups) who = `Your groups are ${groupsOf(s.me, hats.length).join("+")}. `;
  else if (game === GAMES.seven || hats.length > ui.CROWD)
    who = `You are ${ui.nameOf(s.me, hats.length).replace("P", "p")}. `;
  const first = (game.line || "scene" in game) && !s.me ? "You speak first." : "";
  // Round the circles, the totals are no help.
  if (game === GAMES.seven && s.strategy === "rule") sight = "every hat but your own";
  let question = "scene" in game ? "What is on your own head?" : "What do you call?";
  if (names === ui.EYES) question = "What colour are your eyes?";
  return html`${who}You see ${sight || "no hats"}. ${story ?? first} <span class="score">${question}</span>`;
}

function result(s: GameState, game: Game, names: string[]) {
  const { round, best, mine, good } = review(s, game);
  const own = round.hats[s.me] as number;
  const wore = `${names === ui.EYES ? "Your eyes were" : "You wore"} ${names[own]}.`;
  const tally = (verb: string) => ` ${verb} ${s.won} of ${s.played} so far.`;
  if ("scene" in game) {
    const slip = best === null ? "You could not be sure." : "You could have known.";
    const words = good ? (mine === null ? "Right: you could not know." : "Right.") : slip;
    return html`${ui.judged(good, words)} ${wore}${tally("Sound answers:")}`;
  }
  if (game.wins) return html`${wore} ${ui.outcome(good, round)}${tally("Won")}`;
  const score = `The team scored ${round.right} of ${round.hats.length}.`;
  return html`${ui.judged(good, good ? "You were right." : "You were wrong.")} ${wore} ${score}`;
}

/** What a game's rules alone say of how a player is drawn. */
export const standing = (game: Game, players: number, me: number): ui.Pose => ({
  label: ui.labelOf(me, players),
  facing: game.look === "walled" && me === players - 1 ? -1 : game.line,
  blind: !game.line && !ui.upTo(players).some((other) => sees(game, me, other)),
});

/** What a player goes by under the rule, if that is not their name. */
function ruleLabel(game: Game, players: number, me: number): ui.Pose {
  if (game.stops) return { label: `stop ${me}` };
  return game === GAMES.seven && players !== 7 ? { label: groupsOf(me, players).join("+") } : {};
}

export function table(s: GameState, game: Game) {
  const players = s.hats.length;
  const names = namesOf(game, players);
  const { round, said: before, good } = review(s, game);
  const { hats } = round;
  const eye = !s.call ? s.me : players === 3 && s.eye < ABOVE ? s.eye : undefined;
  // In a game of logic, a colour that the reader could not be sure of earns no tick.
  const guessed = "scene" in game && !good && round.calls[s.me] === hats[s.me] && s.call;
  const said = s.call
    ? round.calls.map((call, me) => (guessed && me === s.me ? null : call))
    : before;
  const notKnowing = (me: number) => (guessed && me === s.me ? "a guess" : "don’t know");
  const partnered = game.partners && s.strategy === "rule";
  const inSight = (me: number) => game.line && eye !== undefined && sees(game, eye, me);
  const pose = (me: number): ui.Pose => ({
    ...standing(game, players, me),
    ...(s.strategy === "rule" && ruleLabel(game, players, me)),
    ...(me === s.me && { label: "You" }),
    hidden: eye !== undefined && !sees(game, eye, me),
    picked: me === (eye ?? s.me),
    badge: partnered && me === (s.me ^ 1) && players <= ui.CROWD ? "partner" : undefined,
    tone: partnered && me === (s.me ^ 1) ? "partner" : inSight(me) ? "in-sight" : "",
    won: s.call && "wins" in game ? good : undefined,
    says: "scene" in game && said[me] === null ? notKnowing(me) : undefined,
  });
  const inCircles = game === GAMES.seven && players === 7 && s.strategy === "rule";
  const words = s.call ? result(s, game, names) : prompt(s, game, names);
  const one = (me: number) => ui.player(names, me, hats[me] ?? 0, said[me], pose(me));
  const long = game.line && players > ui.CROWD;
  return html`${long ? distance(hats, said, s.me, pose) : game.line ? ui.direction : ""}
    <div class="${game.look === "paired" && s.strategy !== "rule" ? "" : game.look}">${inCircles ? venn(one) : ui.team(names, hats, said, pose)}</div>
    ${ui.caption(words)}`;
}

/** The calls to choose from, and then in their place the way on. */
export function callButtons(s: GameState, game: Game, more: unknown = "") {
  if (s.call)
    return html`<div class="controls main">${ui.button<GameAction>("deal", "Deal again", { primary: true })}${more}</div>`;
  const { round, said } = review(s, game);
  const names = namesOf(game, s.hats.length);
  const offered = game.offers?.({ me: s.me, hats: round.hats, heard: said as ui.Call[] });
  const calls = (offered ?? ui.upTo(names.length)).map((value) => {
    const name = String(names[value]);
    const words = html`<span class="spoken">Call</span>
      <span class="${/\d/.test(name) ? "spoken" : "name"}">${name}</span>`;
    return ui.button<GameAction>("call", html`${ui.hat(names, value)}${words}`, { value });
  });
  const pass = game.pass && ui.button<GameAction>("call", game.pass, { value: "p" });
  return html`<div class="controls main">${calls}${pass}</div>`;
}
