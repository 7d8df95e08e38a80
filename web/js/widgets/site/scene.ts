// The scene at the top of a puzzle's page. Option: puzzle.

import { scene } from "../../art/scenes.ts";
import type { Widget } from "../runtime/widget.ts";
import { puzzles } from "./puzzles.ts";

export default {
  view(_, { puzzle = "" }) {
    const { scene: name = "", shows } = puzzles[puzzle] ?? {};
    return scene(name, shows);
  },
} satisfies Widget;
