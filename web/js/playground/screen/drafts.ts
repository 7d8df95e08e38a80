// The list of drafts.

import { html } from "../../core/html.js";
import { read } from "../model/reading.ts";
import type { Doc } from "../model/state.ts";
import { areAlike, type Draft } from "../sharing/drafts.ts";
import { workOf } from "../sharing/tab.ts";
import { button, does, fold, toolbar } from "./fields.ts";
import type { ViewState } from "./view-state.ts";

const SHOWN = 3; // lines of each
const LONGEST_NAME = 60;

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function contents({ state }: Draft) {
  const { lines, rules, sentence } = read(state);
  const code = state.code.split("\n").filter((line) => line.trim() && !/^def /.test(line));
  const more = [
    state.title,
    rules.sees && `Sight: ${state.sees}`,
    state.deal && `Deal: ${state.deal}`,
  ];
  const players = rules.hats === "colours" ? state.players : rules.players;
  return {
    title: `${players} players, in a ${rules.shape === "line" ? "line" : "circle"}`,
    sentence,
    lines: [...lines, ...code, ...more.flatMap((line) => line || [])],
  };
}

function entries(drafts: Draft[], doc: Doc) {
  const all = drafts.map(contents);
  return drafts.map((draft, n) => {
    const { id, link, at, kept, name = "" } = draft;
    const { title, sentence, lines } = all[n] as (typeof all)[number];
    // Among drafts with the same rules, the lines that fewest share come first.
    const rivals = all.filter((other) => other.sentence === sentence);
    const sharing = (line: string) => rivals.filter((other) => other.lines.includes(line)).length;
    const telling = lines.toSorted((a, b) => sharing(a) - sharing(b)).slice(0, SHOWN);
    const words = lines.filter((line) => telling.includes(line)).slice(0, SHOWN);
    const open = areAlike(draft, workOf(doc));
    const notes = [when.format(at), kept && "kept", link && "from a link", open && "open now"];
    return html`<li><button type="button" ${does("draft", id)} aria-current="${open}">
      <b>${name || title}</b><span>${notes.filter(Boolean).join(", ")}</span><span>${sentence}</span>
      <code>${words.map((line) => line.slice(0, 100)).join("\n") || "no plan yet"}</code></button>
      <div class="field"><input aria-label="A name for this draft" placeholder="Name it, to keep it"
        maxlength="${LONGEST_NAME}" ${does("name", id)} data-value="${name}"></div>
      ${button("delete", "Delete", { value: id })}</li>`;
  });
}

export function draftList(doc: Doc, { drafts, deleted, folds }: ViewState) {
  const buttons = toolbar(
    button("keep", "Keep a copy"),
    button("undelete", "Bring back the deleted draft", { off: !deleted }),
  );
  const list = folds.has("drafts") ? html`<ul>${entries(drafts, doc)}</ul>` : "";
  return fold("drafts", folds, `Your drafts (${drafts.length})`, [buttons, list]);
}
