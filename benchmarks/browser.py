"""Timings in Chromium, through the built site."""

import shutil
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page

from web import testbed
from web.generate.tools import CACHE, MODULES

from . import spellings, workloads

SPEEDS = 9, 1.6  # megabits a second
PLAIN, LIBRARY = 0, 1  # the two snippets of chapter 1
BARE = """async (withNumpy) => {
  const at = (name) => JSON.stringify(new URL(`../../bare/${name}`, location.href));
  const source = `
    const numpy = ${withNumpy} && fetch(${at("numpy.zip")}).then((file) => file.arrayBuffer());
    const pyodide = await (await import(${at("pyodide.mjs")})).loadPyodide();
    if (numpy) {
      const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
      pyodide.unpackArchive(await numpy, "zip", { extractDir });
      pyodide.runPython("import numpy");
    }
    postMessage(pyodide.runPython("1"));`;
  const start = performance.now();
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  await new Promise((done) => (new Worker(address, { type: "module" }).onmessage = done));
  return (performance.now() - start) / 1000;
}"""
RUN = """async (n) => {
  const snippet = document.querySelectorAll(".snippet")[n];
  const start = performance.now();
  snippet.querySelector("[data-act=run]").click();
  while (!snippet.querySelector(".output")) await new Promise((done) => setTimeout(done, 10));
  return (performance.now() - start) / 1000;
}"""


def start_up(browser: Browser, folder: Path) -> list[dict[str, object]]:
    """The wait from Run to the output, beside Pyodide as it comes, on lines of each speed."""
    shutil.copytree(MODULES / "pyodide", folder / "bare", dirs_exist_ok=True)
    shutil.copy(CACHE / "numpy.zip", folder / "bare")
    for path in [*folder.glob("bare/*.*"), *folder.glob("assets/python/*")]:
        testbed.gzipped(path)  # now, and not while the clock runs

    def wait(profile: BrowserContext, site: str, script: str, snippet: int) -> float:
        with profile.new_page() as page:
            page.goto(site + "puzzles/three-players/#code", wait_until="networkidle")
            seconds = float(page.evaluate(script, snippet))
            page.wait_for_timeout(500)  # a reader looks at the output, and the files are kept
            return seconds

    rows: list[dict[str, object]] = []
    for megabits in SPEEDS:
        for snippet in PLAIN, LIBRARY:
            with (
                testbed.serve(folder, megabits) as site,
                browser.new_context() as theirs,
                browser.new_context() as ours,
            ):
                times = {"bare": wait(theirs, site, BARE, snippet)}
                times |= {visit: wait(ours, site, RUN, snippet) for visit in ("first", "second")}
            rows.append({"megabits": megabits, "library": snippet == LIBRARY, **times})
    shutil.rmtree(folder / "bare")
    return rows


def time_row(page: Page, name: str) -> float:
    snippet = page.locator(".snippet").first
    snippet.get_by_role("button", name="Edit").click()
    files = (Path(each.__file__ or "").read_text("utf-8") for each in (spellings, workloads))
    source = "".join(files).replace("from .spellings import", "#")
    snippet.locator("textarea").fill(f"{source}\nprint(time_row({name!r}))")
    snippet.get_by_role("button", name="Run").click()
    snippet.get_by_role("progressbar").wait_for(state="detached", timeout=600_000)
    return float(snippet.get_by_role("status").inner_text())
