"""Timings in Chromium, through the built site."""

import shutil
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page

from web.generate.assets import MODULES

from . import spellings, workloads

BARE = """async (files) => {
  const at = (name) => JSON.stringify(new URL(`../assets/python/${files[name]}`, location.href));
  const source = `
    const get = fetch;
    self.fetch = (file, ...rest) => get(/wasm$/.test(file) ? ${at("pyodide.asm.wasm")} : file, ...rest);
    const numpy = fetch(${at("numpy.zip")}).then((response) => response.arrayBuffer());
    const [loader, core] = await Promise.all([import(${at("pyodide.mjs")}), import(${at("pyodide.asm.mjs")})]);
    const pyodide = await loader.loadPyodide({
      indexURL: location.origin,
      createPyodideModule: core.default,
      stdLibURL: ${at("stock.zip")},
      lockFileURL: ${at("pyodide-lock.json")},
    });
    const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
    pyodide.unpackArchive(await numpy, "zip", { extractDir });
    pyodide.runPython("import numpy");
    postMessage(0);`;
  const start = performance.now();
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  await new Promise((done) => (new Worker(address, { type: "module" }).onmessage = done));
  return (performance.now() - start) / 1000;
}"""  # noqa: E501
FIRST_RESULT = """async () => {
  const start = performance.now();
  document.querySelector("[data-do=run]").click();
  while (!document.querySelector(".summary")) await new Promise((done) => setTimeout(done, 10));
  return (performance.now() - start) / 1000;
}"""


def start_up(browser: Browser, site: str, folder: Path) -> dict[str, float]:
    # The site's standard library is compiled ahead. Bare Pyodide gets the one that it comes with.
    stock = MODULES / "pyodide/python_stdlib.zip"
    shutil.copy(stock, folder / "assets/python/bare-stock.zip")
    files = {path.name.partition("-")[2]: path.name for path in folder.glob("assets/python/*")}

    def visit(profile: BrowserContext, script: str, editing: bool = False) -> float:
        with profile.new_page() as page:
            page.goto(site + "playground/")
            page.locator("#example").select_option(label="Three players")
            if editing:
                page.locator(".phrase").first.click()
                page.wait_for_timeout(10_000)
            seconds = float(page.evaluate(script, files))
            page.wait_for_timeout(1000)  # a reader looks at the result, and the files are kept
            return seconds

    def once() -> dict[str, float]:
        with browser.new_context() as a, browser.new_context() as b, browser.new_context() as c:
            return {
                "bare": visit(a, BARE),
                "first result": visit(b, FIRST_RESULT),
                "second visit": visit(b, FIRST_RESULT),
                "after editing": visit(c, FIRST_RESULT, editing=True),
            }

    tries = [once() for _ in range(5)]
    return {name: min(each[name] for each in tries) for name in tries[0]}


def time_row(page: Page, name: str) -> float:
    snippet = page.locator(".snippet").first
    snippet.get_by_role("button", name="Edit").click()
    files = (Path(each.__file__ or "").read_text("utf-8") for each in (spellings, workloads))
    source = "".join(files).replace("from .spellings import", "#")
    snippet.locator("textarea").fill(f"{source}\nprint(time_row({name!r}))")
    snippet.get_by_role("button", name="Run").click()
    snippet.get_by_role("progressbar").wait_for(state="detached", timeout=600_000)
    return float(snippet.get_by_role("status").inner_text())
