// The facts of each puzzle. The build reads them from web/content/puzzles.toml.

export interface Puzzle {
  name: string;
  address: string;
  /** The address without its anchor. */
  page: string;
  answer: string;
  /** The rules that the answer depends on. With none, this is advice and not a puzzle. */
  assumes?: string;
  /** The end of a link that opens its rules in the playground, if they can be said there. */
  playground?: string;
  /** The rest are for a puzzle that has a page to itself. */
  family?: string;
  level?: string;
  teaser?: string;
  scene?: string;
  shows?: string;
}

declare const PUZZLES: Record<string, Puzzle>;

export const puzzles = PUZZLES;
