/**
 * Returns whether it was copied. Call it within the click, with a promise for a picture that is not
 * ready: WebKit forgets a click after an `await`.
 */
export async function copy(content: string | Promise<Blob>): Promise<boolean> {
  try {
    if (typeof content === "string") await navigator.clipboard.writeText(content);
    else await navigator.clipboard.write([new ClipboardItem({ "image/png": content })]);
    return true;
  } catch {
    return false;
  }
}
