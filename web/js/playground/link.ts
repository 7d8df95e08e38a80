// Share links. Each is "#v", the format's number, ".", and then JSON compressed by zlib, whose
// checksum catches a link that was cut off or altered. generate/links.py writes them too.
//
// Format 4 is format 3, but its code gets plain names or plain numbers unless it is `mixed`.
// Format 3 is format 2 with more fields, which an older page must not ignore. With `beat`, a score as
// score.ts has it, it is a challenge, and may have a `title` and a `story`. It may be `open`.
// Format 2 is in letters and digits alone, so that no forum takes any of it for markup: base64
// with "z0" for "z", "z1" for "+" and "z2" for "/". Its JSON has the fields that are in use and not
// blank, and may have a `claim`, `note` and `script`. Format 1 is in URL-safe base64, and is always code.

import { isScore } from "./score.ts";
import { asState, BLANK, FIELDS, inUse, type State } from "./state.ts";

export interface Shared {
  state: State;
  /** What the sender says that they got. */
  claim?: string;
  /** What it is about, in the sender's words. */
  note?: string;
  /** The sender says that the code defines no strategy, so the rules do not matter. */
  script?: boolean;
  /** It is only some rules to start from, so it opens at the form. */
  open?: boolean;
  beat?: string;
  title?: string;
  story?: string;
}

export const MOST_CLAIMED = 600;
export const MOST_TITLE = 80;
export const MOST_STORY = 2000;
const MOST_LETTERS = 16_000;
const MOST_BYTES = 100_000;
const ESCAPED = "z+/";

export class LinkError extends Error {}

export async function encode({ state, ...more }: Shared) {
  const used = inUse(state);
  const fields = FIELDS.filter((key) => key === "mode" || used[key] !== BLANK[key]);
  const json = new Blob([
    JSON.stringify({ ...used, ...more }, [
      ...fields,
      "claim",
      "note",
      "script",
      "beat",
      "title",
      "story",
    ]),
  ]);
  const packed = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("=", "")
    .replace(/[z+/]/g, (sign) => `z${ESCAPED.indexOf(sign)}`);
  if (json.size > MOST_BYTES || letters.length > MOST_LETTERS - 3) {
    throw new LinkError("This is too long for a link. Shorten the code, or share a file.");
  }
  return `v4.${letters}`;
}

const unescaped = (letters: string) => letters.replace(/z(.?)/g, (_, n) => ESCAPED[n] ?? "?");

const FORMATS: Record<string, { base64(letters: string): string; read(json: object): object }> = {
  1: {
    base64: (letters) => letters.replaceAll("-", "+").replaceAll("_", "/"),
    read: (json) => ({
      ...json,
      mixed: "yes",
      mode: undefined,
      claim: undefined,
      note: undefined,
      beat: undefined,
    }),
  },
  2: { base64: unescaped, read: (json) => ({ ...json, mixed: "yes", beat: undefined }) },
  3: { base64: unescaped, read: (json) => ({ ...json, mixed: "yes" }) },
  4: { base64: unescaped, read: (json) => json },
};

export async function decode(fragment: string): Promise<Shared> {
  const oversized = new LinkError("This link is too large to open.");
  const damaged = new LinkError(
    "This link is cut off or damaged. Ask for it again, and copy all of it.",
  );
  if (fragment.length > MOST_LETTERS) throw oversized;
  // A forum may take the punctuation or markup after a link to be part of it.
  const parts = /^v(\d+)\.([\w-]+)(?:[.,;:!?)\]*|<>]|%3[CE]|%7C)*$/i;
  const [, version = "", letters] = fragment.match(parts) ?? [];
  if (!letters) throw damaged;
  const format = FORMATS[version];
  if (!format) {
    throw new LinkError("This link is from a newer version of the site. Reload, and try again.");
  }
  let size = 0;
  const cap = new TransformStream<Uint8Array>({
    transform(part, onward) {
      size += part.length;
      if (size > MOST_BYTES) onward.error(oversized);
      else onward.enqueue(part);
    },
  });
  try {
    const binary = atob(format.base64(letters));
    const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
    const json = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(cap);
    const given = Object(format.read(await new Response(json).json()));
    const state = asState(given);
    const text = (field: unknown, most: number) =>
      typeof field === "string" ? field.slice(0, most) : undefined;
    const [claim, note] = [given.claim, given.note].map((field) => text(field, MOST_CLAIMED));
    const challenge = isScore(given.beat) &&
      state?.mode !== "logic" && {
        beat: given.beat,
        title: text(given.title, MOST_TITLE),
        story: text(given.story, MOST_STORY),
      };
    // Only the fields in use are kept, so a link made of sentences holds no code.
    if (state)
      return {
        state: inUse(state),
        claim,
        note,
        script: given.script === true || undefined,
        open: given.open === true || undefined,
        ...challenge,
      };
  } catch {
    // reported below
  }
  throw size > MOST_BYTES ? oversized : damaged;
}
