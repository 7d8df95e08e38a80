// The rules that the diagrams repeat from the library, under the library's names.
// tests/widgets/test_rules.py holds the two together. A pass is null.

export const range = (n) => [...Array(n).keys()];
export const sum = (numbers) => numbers.reduce((a, b) => a + (b ?? 0), 0);
export const mod = (a, n) => ((a % n) + n) % n;
export const others = (hats, me) => hats.filter((_, seat) => seat !== me);
export const digits = (text) => [...text].map(Number);

/** The XOR of the labels, 1 and up, of the black hats that `me` sees. */
export const xorSeen = (hats, me) => hats.reduce((total, hat, seat) => (hat && seat !== me ? total ^ (seat + 1) : total), 0);

export function spellers(players) {
  let count = 1;
  while (2 ** count <= players - count) count++;
  return count;
}

export const strategies = {
  lone_guesser: (me) => (me === 0 ? 0 : null),
  odd_one_out: (me, hats) => (new Set(others(hats, me)).size === 1 ? 1 - others(hats, me)[0] : null),
  copy_next: (me, hats) => hats[(me + 1) % hats.length],
  copy_and_contradict: (me, hats) => (me % 2 ? 1 - hats[me - 1] : (hats[me + 1] ?? null)),
  hamming(me, hats) {
    const total = xorSeen(hats, me);
    return total === 0 ? 1 : total === me + 1 ? 0 : null;
  },
  share_the_totals: (me, hats, _, colours) => mod(me - sum(others(hats, me)), colours),
  same_total: (me, hats, _, colours) => mod(-sum(others(hats, me)), colours),
  all_black: () => 1,
  name_the_next: (me, hats, heard) => hats[me + 1] ?? heard.at(-1),
  pairs: (me, hats, heard) => (me % 2 ? heard.at(-1) : (hats[me + 1] ?? 0)),
  spell_count(me, hats, heard) {
    const k = spellers(hats.length);
    if (me < k) return (sum(hats.slice(k)) >> (k - me - 1)) & 1;
    return +(parseInt(heard.slice(0, k).join(""), 2) > sum(heard.slice(k)) + sum(hats.slice(me + 1)));
  },
  parity: (me, hats, heard, colours) => mod(-sum(hats.slice(me + 1)) - sum(heard), colours),
  last_chance: (me, hats, heard) => (heard.some((call) => call !== null) || hats.includes(0, me + 1) ? null : 0),
};

/** A three-player strategy from 12 signs, each 0, 1 or p: four views for each player. */
export const fromTable = (table) => (me, hats) => {
  const sign = table[4 * me + parseInt(others(hats, me).join(""), 2)];
  return sign === "p" ? null : Number(sign);
};

export const goals = {
  nobody_wrong: ({ right, wrong }) => right > 0 && wrong === 0,
  one_right: ({ right }) => right >= 1,
  all_right: ({ wrong }) => wrong === 0,
  half_right: ({ right, wrong }) => right >= wrong,
};

/** A round. Each player in `slips` says the opposite of what the strategy asks. */
export function play(strategy, hats, colours = 2, slips = []) {
  const calls = [];
  hats.forEach((_, me) => {
    const call = strategy(me, hats, calls, colours);
    calls.push(slips.includes(me) ? 1 - call : call);
  });
  return scored(hats, calls);
}

export function scored(hats, calls) {
  const right = calls.filter((call, me) => call === hats[me]).length;
  return { hats, calls, right, wrong: calls.filter((call) => call !== null).length - right };
}

export const everyDeal = (players, colours = 2) =>
  range(colours ** players).map((n) => digits(n.toString(colours).padStart(players, "0")));

/** A deal with the lowest score. Working back from the front finds one for each line strategy here. */
export function worstDeal(strategy, players) {
  let worst = play(strategy, Array(players).fill(0));
  for (let me = players - 1; me >= 0; me--) {
    const flipped = play(strategy, worst.hats.with(me, 1));
    if (flipped.right < worst.right) worst = flipped;
  }
  return worst.hats;
}

/** Whether deal number `n` is won, if the team gives up the deals that `lost` marks with 1. */
export const isWon = (lost, n) => !lost[n] && range(Math.log2(lost.length)).some((bit) => lost[n ^ (1 << bit)]);

/** The steps of a deduction: who said what, and which of `deals` remain. */
export function deduce(deals, sees, inTurn, truth) {
  const players = range(truth.length);
  const steps = [];
  const unsure = new Set(players);
  for (let round = 1, before = 0; unsure.size && deals.length !== before; round++) {
    before = deals.length;
    for (const speakers of inTurn ? players.map((me) => [me]) : [players]) {
      const says = (deal) =>
        speakers.map((me) => {
          const alike = deals.filter((other) => sees[me].every((seat) => other[seat] === deal[seat]));
          return alike.every((other) => other[me] === deal[me]) ? deal[me] : null;
        });
      const said = says(truth);
      deals = deals.filter((deal) => says(deal).every((call, i) => call === said[i]));
      speakers.forEach((me, i) => said[i] !== null && unsure.delete(me));
      steps.push({ round, speakers, said, remaining: deals });
    }
  }
  return steps;
}
