// What the playground's buttons do, beyond changing a field: run, search, share, and keep drafts.

import { find } from "../ui/dom.ts";
import { type Change, hasOwnCode } from "./actions.ts";
import { keep, type Left, ownWork } from "./desk.ts";
import { deleteDraft, drafts, readDraft, writeDraft } from "./drafts.ts";
import { EXAMPLES } from "./examples.ts";
import type { Shared } from "./link.ts";
import { read } from "./reading.ts";
import { chanceClaim } from "./score.ts";
import type { searches } from "./search.ts";
import { copyLink, share, shareChallenge } from "./sharing.ts";
import { strangerIn, type verdicts } from "./verdicts.ts";
import { bestFor, current, type Model, onStage, staged } from "./view.ts";

/** What the open playground lends its commands. */
interface Bench {
  root: HTMLElement;
  model(): Model;
  update(changes?: Partial<Model>): void;
  change(change: Change): void;
  go(work: Left, isOwnWork?: boolean): Promise<void>;
  fold(name: string): HTMLDetailsElement;
  editor: { focus(): void };
  judge: ReturnType<typeof verdicts>;
  searcher: ReturnType<typeof searches>;
}

export function commandsFor(bench: Bench): Record<string, (value: string) => unknown> {
  const { root, model, update, change, go, fold, editor, judge, searcher } = bench;

  async function check(kind: "check" | "estimate") {
    const outcome = find(root, ".outcome");
    const done = judge.check(kind);
    outcome.scrollIntoView({ block: "nearest" });
    const top = outcome.getBoundingClientRect().top;
    // Leave the page where it is, if the reader has moved on meanwhile.
    if (!(await done) || Math.abs(outcome.getBoundingClientRect().top - top) > innerHeight / 2)
      return;
    if (document.activeElement?.matches("input, select, textarea")) return;
    if (!root.contains(document.activeElement)) outcome.focus({ preventScroll: true });
    outcome.scrollIntoView({ block: "nearest" });
  }

  function playHats(hats: number[]) {
    const { state, rules } = read(model().desk.state);
    const deal = hats.map((colour) => rules.names[colour]).join(", ");
    if (state.mode === "logic") return change({ ask: "when", worn: deal });
    change({ deal, tapped: true });
    judge.play(hats);
  }

  function flip(me: number) {
    const now = onStage(model());
    const { hats } = staged(model(), now);
    playHats(hats.with(me, (Number(hats[me]) + 1) % now.rules.names.length));
  }

  function watch(watching: boolean) {
    update({ watching, viewer: undefined });
    find(root, ".played").scrollIntoView({ block: "nearest" });
    if (model().desk.state.deal) judge.play();
    else playHats(staged(model(), onStage(model())).hats);
  }

  function carry(code: string) {
    if (hasOwnCode(model().desk)) update({ desk: keep(model().desk, { mode: "code" }) });
    fold("bench").open = true;
    change({ mode: "code", code, mixed: "", written: code });
    editor.focus();
  }

  function copied(copied: Model["copied"]) {
    update({ copied });
    find(root, ".copied").scrollIntoView({ block: "nearest" });
  }

  /** The link's own version. In a challenge, the reader keeps their strategy. */
  function restored(shared: Shared) {
    const { mode, sentences, code, mixed } = model().desk.state;
    return shared.beat ? { ...shared.state, mode, sentences, code, mixed } : shared.state;
  }

  return {
    flip: (me) => flip(Number(me)),
    run: () => check("check"),
    verify: () => check("check"),
    estimate: () => check("estimate"),
    stop() {
      judge.stop();
      searcher.stop();
    },
    /** The reader's own strategy is checked first, for comparison. A stranger's code waits to be asked. */
    find: () =>
      searcher.find(async () => {
        const now = read(model().desk.state);
        if (now.mistake || current(model(), now) || strangerIn(model().desk)) return true;
        return (await judge.check("check")) && model().verdict?.error !== "Stopped.";
      }),
    watch: () => watch(true),
    unwatch: () => watch(false),
    adopt: () => carry(bestFor(model())?.found?.code ?? ""),
    async bestLink() {
      const { chance = "", code = "" } = bestFor(model())?.found ?? {};
      const state = { ...model().desk.state, mode: "code", code, mixed: "", deal: "" };
      copied(
        await copyLink({
          state,
          note: "The best strategy that a search found.",
          claim: chanceClaim(chance),
        }),
      );
    },
    challenge: async () => copied(await shareChallenge(model())),
    restore() {
      const { link, shared } = model().desk;
      return shared && go({ link, state: restored(shared) });
    },
    draft: () => go(ownWork() ?? { state: (EXAMPLES[0] as Left).state }),
    whole: () => update({ whole: true }),
    carry: () => carry(read(model().desk.state).code),
    keep() {
      const desk = keep(model().desk);
      const message = desk.unsaved ? "" : "Kept under “Your drafts”, until you delete it.";
      update({ desk, drafts: drafts(), copied: { message } });
    },
    async open(id) {
      const draft = readDraft(id);
      if (draft) await go({ link: draft.link, state: draft.state }, true);
      [fold("drafts").open, fold("bench").open] = [false, true];
      find(fold("drafts"), "summary").focus({ preventScroll: true });
      root.scrollIntoView();
    },
    delete(id) {
      const deleted = readDraft(id);
      if (deleted) deleteDraft(deleted);
      update({ drafts: drafts(), deleted });
      find(fold("drafts"), "[data-act=undelete]").focus({ preventScroll: true });
    },
    undelete() {
      const { deleted } = model();
      if (deleted) writeDraft(deleted);
      update({ drafts: drafts(), deleted: undefined });
    },
    link: async () => update({ copied: await share(model(), false) }),
    forum: async () => update({ copied: await share(model(), true) }),
  };
}
