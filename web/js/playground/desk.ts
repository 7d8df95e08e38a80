// What is on this tab's desk: the reader's own work, or somebody's link. The tab remembers each desk
// as it was left, and every edit also goes into the history of drafts.

import { recall, remember } from "../ui/storage.ts";
import { startOf } from "./challenge.ts";
import { areAlike, asStored, drafts, readDraft, writeDraft } from "./drafts.ts";
import { EXAMPLES } from "./examples.ts";
import type { Before } from "./following.ts";
import { decode, LinkError, type Shared } from "./link.ts";
import { isSame, type State } from "./state.ts";

/** What the tab remembers of a desk. */
export interface Left {
  state: State;
  link?: string;
  /** The draft that this tab is writing. */
  id?: string;
  before?: Before;
  /** The code that the sentences last gave. If it is still there, it is no work of the reader's. */
  written?: string;
}

export interface Desk extends Left {
  /** What the link holds. */
  shared?: Shared;
  /** Why the address could not be opened. */
  problem?: string;
  unsaved?: boolean;
}

const inMemory = new Map<string, Left>(); // for a browser that will store nothing

function note(key: string, { state, link, id, before, written }: Left) {
  const desk = { format: 2, state, link, id, before, written };
  inMemory.set(key, desk);
  remember("sessionStorage", key, desk);
}

function left(key: string): Left | undefined {
  const desk = inMemory.get(key) ?? Object(recall("sessionStorage", key));
  const state = asStored(desk.state);
  return state && { ...desk, state };
}

const kindOf = (mode: string) => (mode === "logic" ? "logic" : "strategy");
const newest = (fits: (state: State) => boolean): Left | undefined => {
  const draft = drafts().find(({ link, state }) => !link && fits(state));
  return draft && { state: draft.state };
};

/** A logic puzzle and a strategy are separate pieces of work, each with its own rules. */
export function workIn(mode: string): Left {
  const fits = (state: State) => kindOf(state.mode) === kindOf(mode);
  const { state } = EXAMPLES.find((each) => fits(each.state)) as Left;
  return left(kindOf(mode)) ?? newest(fits) ?? { state };
}

/** What the reader last worked on, as opposed to an example or a link that they only opened. */
export const ownWork = () => left("own") ?? newest(() => true);

export async function openDesk(link: string): Promise<Desk> {
  let problem: string | undefined;
  try {
    const shared = link ? await decode(link) : undefined;
    if (shared) return put({ state: startOf(shared), ...left(link), link, shared });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    problem = error.message;
  }
  return put({ problem, ...(left("draft") ?? ownWork() ?? workIn("sentences")) });
}

/** Put something on the desk. With no `id`, its first edit starts a draft and replaces none. */
export function put(desk: Desk, isOwnWork = false): Desk {
  note(desk.link ?? "draft", desk);
  note(kindOf(desk.state.mode), desk);
  if (isOwnWork && !desk.link) note("own", desk);
  return desk;
}

export function edit(desk: Desk, state: State): Desk {
  const draft = desk.id ? readDraft(desk.id) : undefined;
  // A duplicated tab has the same id, so write over a draft only if it is as this tab left it.
  const own = draft && !draft.kept && isSame(draft.state, desk.state) ? draft.id : undefined;
  const id = writeDraft({ state, link: desk.link, id: own });
  return put({ ...desk, state, id, unsaved: !id }, true);
}

/** Keep a copy of the desk's work, with `fields` changed, until the reader deletes it. */
export function keep(desk: Desk, fields: Partial<State> = {}): Desk {
  const work = { state: { ...desk.state, ...fields }, link: desk.link };
  const twin = drafts().find((draft) => areAlike(draft, work));
  return put({ ...desk, unsaved: !writeDraft({ ...twin, ...work, kept: true }) }, true);
}
