// Scores, as text: an exact chance such as "3/4", or "worst 99" for a line in which nobody passes.

const FORM = /^(worst \d{1,9}|\d{1,2000}(\/[1-9]\d{0,1999})?)$/;

export const isScore = (text: unknown): text is string =>
  typeof text === "string" && FORM.test(text);

function parts(score: string) {
  const [above = "0", below = "1"] = score.replace("worst ", "").split("/");
  return [BigInt(above), BigInt(below)] as const;
}

/** 1, 0 or -1, as `one` is better than `other`, the same, or worse. */
export function compare(one: string, other: string) {
  const [[a, b], [c, d]] = [parts(one), parts(other)];
  return Number(a * d > c * b) - Number(a * d < c * b);
}

export function scoreInWords(score: string) {
  const [above, below] = parts(score);
  if (score.startsWith("worst")) return `${above} sure to be right`;
  const thousandths = Number((200_000n * above + below) / (2n * below));
  const rounded = ["under 0.001%", `about ${thousandths / 1000}%`, "over 99.999%"];
  const percentage =
    (100_000n * above) % below
      ? rounded[Number(thousandths > 0) + Number(thousandths === 100_000)]
      : `${thousandths / 1000}%`;
  return score.length > 25 ? `${percentage}` : `${score} (${percentage})`;
}

export const isProved = ({ chance, bound }: { chance: string; bound: string }) =>
  compare(chance, bound) >= 0;
