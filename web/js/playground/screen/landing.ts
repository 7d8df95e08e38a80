// What the playground says about a link: its first screen, its challenge, and whether it holds up.

import { html } from "../../core/html.js";
import { read } from "../model/reading.ts";
import { type Challenge, rulesOf, type Shared } from "../model/state.ts";
import { agrees, bareClaim } from "../results/claim.ts";
import { compare, scoreInWords } from "../results/score.ts";
import type { Shown } from "../results/shown.ts";
import { isSameGame } from "../rules/rules.ts";
import { isAsSent } from "../sharing/outgoing.ts";
import { aside, button, fold, toolbar } from "./fields.ts";
import type { Activity, ViewState } from "./view-state.ts";

const SHORT = 6; // lines of a plan, which is shown whole

const isItsGame = ({ state }: Challenge, shown: Shown) =>
  !shown.badRules && isSameGame(read(state).rules, shown.rules);

function planIn({ state }: Pick<Shared, "state">, most = Number.POSITIVE_INFINITY) {
  const { lines, code, task } = read(state);
  const all = task === "code" ? code.trimEnd().split("\n") : lines;
  const some = all.slice(0, most);
  const text =
    task === "code"
      ? html`<pre tabindex="0"><code>${some.join("\n")}</code></pre>`
      : html`<ol>${some.map((line) => html`<li>${line}</li>`)}</ol>`;
  const more = button("showAll", `There is more: show all ${all.length} lines`, {
    off: !all[most] && all[most] !== "",
  });
  return all.some(Boolean) ? [text, toolbar(more)] : "";
}

export function challengeCard(shown: Shown, view: ViewState) {
  const challenge = shown.doc.origin?.challenge;
  if (!challenge) return undefined;
  const { title, story } = challenge.state;
  const [plan, isItsOwn] = [planIn(challenge), isItsGame(challenge, shown)];
  const theirs = html`<p class="amiss">The rules below are not the challenge’s. Its own are these.</p>
    <p class="rules">${read(rulesOf(challenge.state)).sentence}</p>`;
  return html`<p class="title">A challenge, from a link</p><h2>${title || "Can you beat this?"}</h2>
    <p class="tale">${story}</p><p class="beat">To beat: <b>${scoreInWords(challenge.beat)}</b></p>
    ${isItsOwn ? "" : theirs}${plan && fold("senders", view.folds, "The sender’s plan (a spoiler)", plan)}
    ${toolbar(
      button("challengeRules", "Back to the challenge’s rules", { off: isItsOwn }),
      button("leave", "Leave the challenge"),
    )}`;
}

const HEADINGS: Record<string, string> = { hats: "What they say", when: "Who knows when?" };

/** The first screen of a link: what the sender did, what they claim, and a way to check it. */
export function landing(shown: Shown, view: ViewState) {
  const { origin } = shown.doc;
  const sent = origin && read(origin.state);
  if (!origin || !sent) return undefined;
  const warning =
    sent.task === "code" &&
    aside(
      "This code came from a link. It cannot reach any site or your data, but it could fake its result, so read it first.",
    );
  if (origin.open || ["none", "best"].includes(sent.task)) return warning;
  const mine = button("leave", "Go to my own work", { off: Boolean(origin.challenge) });
  if (!isAsSent(shown)) {
    const restore = button("restore", "Restore the link’s version");
    return [
      html`<p class="title">You have changed what the link sent.</p>`,
      toolbar(restore, mine),
      warning || "",
    ];
  }
  const { claim, note, script } = origin;
  const isScript = sent.task === "code" && script;
  const claimed = html`<div class="claim"><p class="title">The sender’s claim</p><p>${bareClaim(claim ?? "")}</p></div>`;
  return html`<p class="title">From a link</p><p class="rules about">${note}</p>
    ${isScript ? "" : html`<p class="rules">${sent.sentence}</p>`}
    <p class="title">${HEADINGS[sent.task] ?? (isScript ? "The Python" : "The plan")}</p>
    ${sent.task === "when" ? html`<p class="rules">${sent.state.deal}</p>` : ""}
    ${planIn(origin, view.whole ? undefined : SHORT)}${claim ? claimed : ""}
    <div class="toolbar verify">${button("run", "Verify", { primary: true, off: Boolean(sent.mistake) })}${mine}</div>
    ${sent.mistake ? html`<p class="amiss">${sent.mistake}</p>` : ""}${warning || ""}`;
}

const banner = (tone: string, words: string) => html`<p class="agreement ${tone}">${words}</p>`;

function againstTheChallenge(challenge: Challenge, shown: Shown) {
  const [{ exact, found } = {}, { beat }] = [shown.verdict, challenge];
  const own = beat.startsWith("worst") ? exact && `worst ${exact.worst}` : (exact ?? found)?.chance;
  if (!own) return "";
  if (!isItsGame(challenge, shown))
    return banner("", "These are not the challenge’s rules, so this does not count.");
  const order = compare(own, beat);
  const words = ["✗ Not yet.", "= You have matched it.", "✓ You have beaten it!"][1 + order];
  const scores = `Yours: ${scoreInWords(own)}. To beat: ${scoreInWords(beat)}.`;
  return banner(order < 0 ? "no" : "yes", `${words} ${scores}`);
}

function againstTheClaim(claim: string, shown: Shown) {
  const { verdict, deal, estimating, task } = shown;
  const isUnplayed = task === "when" && deal.chosen && !deal.answer?.knows;
  if (isUnplayed && verdict?.isBuilt) return "";
  if (verdict?.error || estimating || isUnplayed)
    return banner("", "The sender’s claim could not be checked.");
  return agrees(claim, shown)
    ? banner("yes", "✓ This agrees with the sender’s claim.")
    : banner("no", "✗ This does not agree with the sender’s claim.");
}

export function agreement(shown: Shown, { isAsking, isPlaying }: Activity) {
  const { claim, challenge } = shown.doc.origin ?? {};
  if (!shown.verdict || isAsking || (isPlaying && shown.task === "when")) return undefined;
  return [
    claim && isAsSent(shown) ? againstTheClaim(claim, shown) : "",
    challenge ? againstTheChallenge(challenge, shown) : "",
  ];
}
