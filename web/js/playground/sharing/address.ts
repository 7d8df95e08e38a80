// The address bar. For a link it holds the document, edits and all, so that it is safe to copy. Its
// history entry remembers the link that was edited.

import { type Doc, inUse, isSame } from "../model/state.ts";
import { encode } from "./link.ts";

const PAUSE = 400; // Safari allows a hundred changes of address in half a minute

let timer: number | undefined;
let latest: Doc | undefined;

export const isAnchor = (hash: string) => Boolean(document.getElementById(hash.slice(1)));

export const linkInAddress = (): string =>
  history.state?.link ?? (isAnchor(location.hash) ? "" : location.hash.slice(1));

export function showInAddress(doc: Doc) {
  if (doc === latest) return;
  latest = doc;
  clearTimeout(timer);
  const { state, origin } = doc;
  const link = origin?.link ?? "";
  if (link !== linkInAddress()) history.pushState(null, "", link ? `#${link}` : location.pathname);
  if (!origin) return;
  timer = setTimeout(async () => {
    const { script, open, challenge } = origin;
    const edited = () => encode({ state, script, open, challenge }).catch(() => "");
    const fragment = isSame(inUse(state), origin.state) ? link : await edited();
    if (doc === latest && linkInAddress() === link && fragment !== location.hash.slice(1))
      history.replaceState({ link }, "", location.pathname + (fragment && `#${fragment}`));
  }, PAUSE);
}
