// The rules as the reader typed or chose them. Every field is text.

/** These values stand for a field that a link or a draft leaves out, so they never change. */
export const BLANK_RULES = Object.freeze({
  /** "yes" if nobody has a plan, and each works out their own hat. */
  logic: "",
  shape: "circle",
  players: "3",
  colours: "2",
  hats: "colours",
  odds: "",
  stock: "",
  /** With "listed", `sees` was typed for this team. With "tapped", it stretches to any team. */
  sight: "usual",
  sees: "",
  /** A list of announcements, in JSON. */
  news: "[]",
  /** Either of these may be "usual", and then it follows from the rest. */
  passing: "yes",
  goal: "nobody_wrong",
  k: "1",
});

export type RuleFields = Record<keyof typeof BLANK_RULES, string>;

/** Such as ["least", "2", "each"], or ["exactly", "1", "0"] for the first colour. */
export type Announcement = [amount: string, count: string, colour: string];
export const AMOUNTS = { least: "at least", most: "at most", exactly: "exactly" };
export const MOST_NEWS = 10;

export function readNews(text: string): Announcement[] | undefined {
  const isSound = (each: unknown[]) =>
    each.length === 3 &&
    each.every((part) => typeof part === "string") &&
    Object.hasOwn(AMOUNTS, String(each[0]));
  try {
    const news = JSON.parse(text);
    return news.length <= MOST_NEWS && news.every(isSound) ? news : undefined;
  } catch {
    return undefined;
  }
}
