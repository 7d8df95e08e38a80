// Starts Pyodide from the bytes in its first message. Each later message is the next stage of
// Python's files, or a request to answer. The build makes this one file, as it cannot load another.

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Files } from "./files.ts";

const MOST_WRITES = 1000;
const MOST_TEXT = 50_000;
const post: (message: object) => void = self.postMessage.bind(self);

function isSandboxed() {
  try {
    new Function("");
    return false;
  } catch {
    return self.origin === "null";
  }
}

async function load(files: Files) {
  const text = (name: string) => new TextDecoder().decode(files[name]);
  const module = (name: string) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  const network = self.fetch;
  self.fetch = async (address) => {
    const file = files[String(address).replace(/.*\//, "")];
    return new Response(file, { headers: { "content-type": "application/wasm" } });
  };
  const [loader, core] = await Promise.all([module("pyodide.mjs"), module("pyodide.asm.mjs")]);
  const pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: "https://python.invalid/",
    createPyodideModule: core.default,
    stdLibURL: "https://python.invalid/stdlib.zip",
    lockFileContents: text("pyodide-lock.json"),
  });
  self.fetch = network;
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(files["packages.zip"] as ArrayBuffer, "zip", { extractDir });
  return pyodide;
}

function serve(pyodide: PyodideAPI) {
  const { answer } = pyodide.pyimport("bridge");
  const later = pyodide.pyimport("bridge.stages").Later((stage: number) => {
    post({ type: "needs", stage });
  });
  const inPython = (file: ArrayBuffer) => pyodide.toPy(new Uint8Array(file));
  const decoder = new TextDecoder();
  let [writes, length, lastProgress] = [0, 0, 0];
  const isFull = () => writes > MOST_WRITES || length > MOST_TEXT;

  function write(bytes: Uint8Array) {
    if (isFull()) return bytes.length;
    const text = decoder.decode(bytes.slice(0, 4 * MOST_TEXT), { stream: true });
    post({ type: "print", text: text.slice(0, MOST_TEXT - length) });
    length += text.length;
    writes++;
    if (isFull()) post({ type: "print", text: "\n… The rest of the output is not shown.\n" });
    return bytes.length;
  }

  function progress(done: number, total: number) {
    if (performance.now() - lastProgress < 100) return;
    lastProgress = performance.now();
    post({ type: "progress", share: done / total });
  }

  // WebKit cannot end a loop that stays in Wasm. This makes Python look outside now and then.
  pyodide.setInterruptBuffer(new Int32Array(1));
  pyodide.setStdout({ write, isatty: true });
  pyodide.setStderr({ write, isatty: true });
  pyodide.setStdin({ stdin: () => null });
  self.onmessage = ({ data }) => {
    [writes, length, lastProgress] = [0, 0, 0];
    try {
      if (data.files)
        later.add(inPython(data.files["stdlib.zip"]), inPython(data.files["packages.zip"]));
      else post({ type: "done", text: answer(JSON.stringify(data.request), progress) });
    } catch {
      post({ type: "crashed" });
    }
  };
  post({ type: "ready" });
}

self.onmessage = ({ data }: MessageEvent<Files>) => {
  if (!isSandboxed()) return post({ type: "unsafe" });
  load(data)
    .then(serve)
    .catch(() => post({ type: "crashed" }));
};
