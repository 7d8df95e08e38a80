// A post for a forum: the rules and the link in the open, and the rest behind a spoiler.

import type { Outgoing } from "./outgoing.ts";

interface Forum {
  label: string;
  /** What the reader must know before they paste. */
  advice?: string;
  escape(text: string): string;
  hide(lines: string[]): string;
  link(words: string, address: string): string;
  most: number; // characters in a post
}

const UNSEEN = "\u200b";
const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt" };
/** At the start of a line, these would make a list, a rule or a heading. */
const asProse = (text: string) =>
  text.replace(/^[-+=]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
const marked = (words: string, address: string) =>
  `[${words}](${address.replaceAll("(", "%28").replaceAll(")", "%29")})`;
const bare = (words: string, address: string) => `${words}: ${address}`;

const ALL = {
  stack: {
    label: "Stack Exchange",
    escape: (text) => asProse(text.replace(/[\\`*_[\]<>&^~|#!$]/g, "\\$&")),
    hide: (lines) => lines.map((line) => `>! ${line}`).join("<br>\n"),
    link: marked,
    most: 30_000,
  },
  reddit: {
    label: "Reddit",
    advice: "On Reddit, switch to the Markdown editor before you paste, or the spoiler will show.",
    // Old Reddit shows a backslash before "<" or "$", and both versions read entities.
    escape: (text) =>
      asProse(text.replace(/[\\`*_[\]^~|#!]/g, "\\$&")).replace(
        /[&<>]/g,
        (sign) => `&${ENTITIES[sign]};`,
      ),
    hide: (lines) => lines.map((line) => `>!${line}!<`).join("\n\n"),
    link: marked,
    most: 10_000,
  },
  discord: {
    label: "Discord",
    // Two bars end a spoiler even after a backslash, so something must come between them.
    escape: (text) =>
      asProse(text.replace(/[\\`*_[\]<>~|#]/g, "\\$&")).replace(/[@|\\]$|[@|]/g, `$&${UNSEEN}`),
    hide: (lines) => lines.map((line) => `||${line}||`).join("\n"),
    link: bare,
    most: 2000,
  },
  plain: {
    label: "Plain text",
    escape: (text) => text,
    hide: (lines) => lines.join("\n"),
    link: bare,
    most: Number.POSITIVE_INFINITY,
  },
} satisfies Record<string, Forum>;

export type ForumName = keyof typeof ALL;
export const FORUMS: Record<ForumName, Forum> = ALL;

export function forumPost(
  name: ForumName,
  { open, hidden, invitation }: Outgoing,
  address: string,
) {
  const forum = FORUMS[name];
  const text = (line: string) => forum.escape(line.replace(/\s+/g, " ").trim());
  const parts = [...open.map(text), forum.hide(hidden.map(text)), forum.link(invitation, address)];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
