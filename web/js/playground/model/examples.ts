// The menu of examples.

import { START, type State } from "./state.ts";

/** From the build, which reads examples.toml. */
declare const MENU: { group: string; label: string; state: Partial<State> }[];

export const EXAMPLES = MENU.map((each) => ({
  ...each,
  state: { ...START, colours: "2", ...each.state },
}));
