// What the widgets draw with. It is all here under one name, for the scripts that import it so.

export * from "../art/hats.ts";
export * from "../core/deals.ts";
export * from "./controls.ts";
export * from "./people.ts";
