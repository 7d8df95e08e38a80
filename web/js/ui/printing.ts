import { around, findAll } from "./dom.ts";

export function watchPrinting() {
  // The theme would open every hint and answer for the printer.
  for (const name of ["beforeprint", "afterprint"]) {
    addEventListener(name, (event) => event.stopImmediatePropagation(), true);
  }
  // A button can print one sheet of the page alone.
  document.addEventListener("click", (event) => {
    const sheet = around(event, "[data-print]")?.closest<HTMLElement>(".sheet");
    if (!sheet) return;
    // Its folds are opened for the printer alone. A phone may print long after `print` returns.
    const folds = findAll<HTMLDetailsElement>(sheet, "details:not([open])");
    const show = (alone: boolean) => {
      sheet.classList.toggle("alone", alone);
      for (const fold of folds) fold.open = fold.classList.toggle("for-print", alone);
    };
    show(true);
    print();
    const over = new AbortController();
    const putBack = () => {
      over.abort();
      show(false);
    };
    for (const name of ["pointerdown", "keydown"]) addEventListener(name, putBack, over);
  });
}
