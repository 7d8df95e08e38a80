// The buttons of a snippet on a page.

import { copy } from "../ui/clipboard.ts";
import { around, find } from "../ui/dom.ts";
import type { Editor } from "../ui/editor.ts";
import { load } from "../ui/loading.ts";
import { recall, remember } from "../ui/storage.ts";
import { type Run, run, warmUp } from "./python.ts";
import { statusOf } from "./status.js";

type Action = "run" | "edit" | "stop" | "copy" | "reset";

export function makeRunnable(snippet: HTMLElement) {
  const listing = find(snippet, ".language-python");
  const home = find(snippet, ".editor");
  const control = (name: Action) => find<HTMLButtonElement>(snippet, `[data-act=${name}]`);
  const original = find(listing, "code").textContent.replace(/\n$/, "");
  const status = statusOf(find(snippet, "[role=status]"));
  let code = original; // always what is on the screen
  let ran = original;
  let editor: Editor | undefined;
  let job: Run | undefined;

  function changed(now: string) {
    code = now;
    remember("sessionStorage", original, code === original ? null : code);
    refresh();
  }

  function refresh() {
    control("stop").hidden = !job;
    control("reset").hidden = Boolean(home.hidden) && !status.used;
    find(snippet, ".printed").hidden = status.used;
    find(snippet, ".old").hidden = code === (status.used ? ran : original);
  }

  async function openEditor() {
    const loaded = await load(import("../ui/editor.ts"));
    if (!loaded || !home.hidden) return;
    const stored = recall("sessionStorage", original);
    if (typeof stored === "string") code = stored;
    editor ??= loaded.pythonEditor(home, "Python code", changed);
    editor.show(code);
    [home.hidden, listing.hidden] = [false, true];
    refresh();
  }

  const actions: Record<Action, () => unknown> = {
    async run() {
      status.clear();
      ran = code;
      const mine = run({ kind: "snippet", code }, status);
      job = mine;
      refresh();
      const { error } = await mine.answer;
      if (job !== mine) return;
      status.finish(error ?? (status.printed ? "" : "Finished, with nothing printed."), error);
      if (document.activeElement === control("stop")) control("run").focus();
      job = undefined;
      refresh();
    },
    async edit() {
      warmUp();
      await openEditor();
      editor?.focus();
    },
    stop: () => job?.stop(),
    async copy() {
      control("copy").textContent = (await copy(code)) ? "Copied" : "Blocked";
      setTimeout(() => control("copy").replaceChildren("Copy"), 1500);
    },
    reset() {
      job?.stop();
      job = undefined;
      status.clear();
      if (!home.hidden) changed(original); // an edit that is not on the screen is kept
      [home.hidden, listing.hidden] = [true, false];
      control("run").focus();
      refresh();
    },
  };
  find(snippet, ".toolbar").addEventListener("click", (event) =>
    actions[around(event, "button")?.dataset.act as Action]?.(),
  );

  snippet.classList.add("live");
  if (typeof recall("sessionStorage", original) === "string") openEditor();
}
