// The working that each rule asks of a player, in steps that the reader can be checked on.

import { type Call, listed, oddOrEven, plural, upTo } from "../../core/deals.ts";
import { others, sum } from "../../core/rules.js";
import { labelOf, nameOf } from "../../ui/people.ts";

/** One player's turn. A step may use only what that player can see and has heard. */
export interface Turn {
  me: number;
  hats: number[];
  heard: Call[];
}

export interface Step {
  ask: string;
  options: string[];
  answer: number;
  /** Other options that say the same as the answer. */
  alike?: number[];
  why: string;
}

export const accepts = ({ answer, alike = [] }: Step, option: number) =>
  option === answer || alike.includes(option);

export interface Working {
  steps: Step[];
  /** A question that all the steps share, so that each needs only a short label. */
  ask?: string;
  /** How the rule gets from the steps to the call. It leads into "so the call is red". */
  so: string;
}

export const yesOrNo = (ask: string, yes: boolean, why: string): Step => ({
  ask,
  options: ["yes", "no"],
  answer: yes ? 0 : 1,
  why,
});

export const parity = (ask: string, count: number, why: string): Step => ({
  ask,
  options: ["even", "odd"],
  answer: count % 2,
  why: `${why}, which is ${oddOrEven(count)}.`,
});

export function matching({ me, hats }: Turn): Working {
  const match = new Set(others(hats, me)).size === 1;
  const why = match ? "Both hats were the same colour." : "You saw one of each colour.";
  return {
    steps: [yesOrNo("Do the two hats match?", match, why)],
    so: match ? "On a match you call the other colour" : "You speak only on a match",
  };
}

/** Player n, counting from 1, stands in each circle whose binary digit is set in n. */
export const standsIn = (me: number, circle: number) => Boolean((me + 1) & (1 << circle));
export const circleName = (circle: number) => "XYZ".charAt(circle);
const circlesFor = (players: number) => upTo(Math.log2(players + 1));

/** Only seven are drawn in circles. Any other team has groups, which go by what they are worth. */
const groupName = (circle: number, players: number) =>
  players === 7 ? circleName(circle) : `${2 ** circle}`;

export const groupsOf = (me: number, players: number) =>
  circlesFor(players)
    .filter((circle) => standsIn(me, circle))
    .map((circle) => groupName(circle, players));

export function circles({ me, hats }: Turn): Working {
  const players = hats.length;
  const [all, group] = [circlesFor(players), players === 7 ? "" : "group "];
  const steps = all.map((circle) => {
    const black = upTo(players).filter((n) => standsIn(n, circle) && n !== me && hats[n]);
    const wearers = listed(black.map((seat) => labelOf(seat, players)));
    const on = black.length && players === 7 ? ` (on ${wearers})` : "";
    const name = `In ${group}${groupName(circle, players)}`;
    return parity(name, black.length, `${name} you saw ${plural(black.length, "black hat")}${on}`);
  });
  const odd = listed(all.filter((n) => steps[n]?.answer).map((n) => groupName(n, players)));
  const mine = listed(groupsOf(me, players));
  let so = `The count was odd in ${odd}, but you stand in ${mine}`;
  if (odd === mine) so = `The count was odd in ${odd}, which is exactly where you stand`;
  const ask = "To have your working checked, count the black hats";
  return { ask, steps, so: odd ? so : "Every count was even" };
}

export function expecting({ me, hats, heard }: Turn): Working {
  const [calls, ahead] = [sum(heard), sum(hats.slice(me + 1))];
  const seeing = parity("Black hats that you see", ahead, `You saw ${plural(ahead, "black hat")}`);
  if (!me) return { steps: [seeing], so: "From the back, black means odd and white means even" };
  const [first, since] = [Number(heard[0]), sum(heard.slice(1))];
  const why = `The first call meant ${oddOrEven(first)}, and ${plural(since, "black call")} came after it, so you expected ${oddOrEven(calls)}.`;
  return {
    steps: [{ ...parity("From the calls, you expect", calls, ""), why }, seeing],
    so: `You expected ${oddOrEven(calls)} and saw ${oddOrEven(ahead)}`,
  };
}

export function evenTotal({ me, hats }: Turn): Working {
  const black = sum(others(hats, me));
  return {
    steps: [parity("Black hats in sight", black, `You saw ${plural(black, "black hat")}`)],
    so: `It takes ${black % 2 ? "one more black hat" : "no more"} to make the total even`,
  };
}

export function partner({ me, hats }: Turn): Working {
  const name = nameOf(me ^ 1, hats.length);
  const answer = Number(hats[me ^ 1]);
  const options = ["white", "black"];
  const job = me % 2 ? "contradict" : "copy";
  const why = `${name} wore ${options[answer]}.`;
  return {
    steps: [{ ask: `You ${job} ${name}, who wears`, options, answer, why }],
    so: `Your job is to ${job}`,
  };
}

export function dial({ me, hats }: Turn): Working {
  const [seen, n] = [others(hats, me), hats.length];
  const answer = sum(seen) % n;
  const why = `${seen.join(" + ")} is ${sum(seen)} steps, which ends at stop ${answer}.`;
  const ask = "From stop 0, the hats that you see take you to stop";
  return {
    steps: [{ ask, options: upTo(n).map(String), answer, why }],
    so: `From stop ${answer} it is ${plural((me - answer + n) % n, "step")} on to stop ${me}`,
  };
}

/** The deals that are given up, by the size of the team. */
export const LISTS: Record<number, string[]> = {
  3: ["WWW", "BBB"],
  4: ["WWWW", "WWWB", "BBBW", "BBBB"],
  5: ["WWWWW", "BWWWW", "WBWWW", "BBBBW", "BBBWB", "BBWBB", "WWBBB"],
};

export function list({ me, hats }: Turn): Working {
  const steps = [0, 1].map((mine) => {
    const deal = hats.map((hat, seat) => "WB"[seat === me ? mine : hat]).join("");
    const found = Boolean(LISTS[hats.length]?.includes(deal));
    const why = `That deal is ${deal}, which is ${found ? "" : "not "}on the list.`;
    return yesOrNo(`With you in ${mine ? "black" : "white"}, is it listed?`, found, why);
  });
  const one = steps[0]?.answer !== steps[1]?.answer;
  return { steps, so: one ? "You bet against the listed deal" : "The list does not choose" };
}

export function reds({ me, hats }: Turn): Working {
  const answer = others(hats, me).filter((hat: number) => hat === 0).length;
  const why = `You saw ${plural(answer, "red hat")}.`;
  return {
    steps: [{ ask: "Red hats in sight", options: ["0", "1", "2"], answer, why }],
    so: "The rule is red for none, a pass for one and blue for two",
  };
}
