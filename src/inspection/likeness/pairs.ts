// Which hand-ins share much that the rest of the class does not have.

export interface Pair {
  /** Places in the list of hand-ins. */
  readonly one: number;
  readonly other: number;
  /** From 0 to 1: how much of their own code the two share. */
  readonly score: number;
}

export interface Comparison {
  /** The most alike first. */
  readonly pairs: readonly Pair[];
  /** Whether a print is any evidence. */
  counts(hash: number): boolean;
}

/** Of a print's holders, each is set beside only so many others. That keeps the work linear. */
const NEIGHBOURS = 10;
/** A smaller class cannot show what is common. */
const FEWEST_FOR_COMMON = 4;
/** In prints that only the two have: some six lines of code. */
const LEAST_SHARED = 40;
/** A pair is listed where it stands this far above the class's usual score, within these bounds. */
const BAR = { clearance: 0.3, least: 0.47, most: 0.7 };
/** A hand-in that has this much of another's code holds all of it, whatever was added. */
const WHOLE = 0.8;

export function compare(handIns: readonly Uint32Array[], starter: ReadonlySet<number>): Comparison {
  const own = handIns.map((hashes) =>
    Uint32Array.from(new Set(hashes.filter((hash) => !starter.has(hash)))).sort(),
  );
  const holders = new Map<number, number[]>();
  for (const [index, hashes] of own.entries())
    for (const hash of hashes) {
      const list = holders.get(hash);
      if (list) list.push(index);
      else holders.set(hash, [index]);
    }

  const size = own.filter(({ length }) => length > 0).length;
  const weightOf = (hash: number): number => {
    const count = holders.get(hash)?.length ?? 0;
    if (count === 0 || (count > size / 2 && count > FEWEST_FOR_COMMON)) return 0;
    return Math.min(
      Math.log((size + FEWEST_FOR_COMMON) / count) / Math.log((size + FEWEST_FOR_COMMON) / 2),
      1,
    );
  };
  const weights = own.map((hashes) => Float32Array.from(hashes, weightOf));
  const totals = weights.map((each) => each.reduce((sum, weight) => sum + weight, 0));

  const pairs = own.flatMap((hashes, one) =>
    candidatesFor(
      one,
      hashes.filter((_hash, at) => weights[one]?.[at]),
      holders,
    ).flatMap((other) => {
      const shared = sharedWeight(hashes, weights[one] as Float32Array, own[other] as Uint32Array);
      const score = scoreOf(shared, totals[one] ?? 0, totals[other] ?? 0);
      return shared >= LEAST_SHARED ? { one, other, score } : [];
    }),
  );
  const bar = Math.min(Math.max(usualScoreOf(pairs, size) + BAR.clearance, BAR.least), BAR.most);
  return {
    pairs: pairs
      .filter(({ score }) => score >= bar)
      .sort(
        (one, other) => other.score - one.score || one.one - other.one || one.other - other.other,
      ),
    counts: (hash) => weightOf(hash) > 0,
  };
}

function scoreOf(shared: number, total: number, otherTotal: number): number {
  const ofSmaller = shared / Math.min(total, otherTotal);
  const share = ofSmaller >= WHOLE ? ofSmaller : shared / Math.sqrt(total * otherTotal);
  return Number(share.toFixed(2));
}

/** How alike honest work is in this class: the median of each one's second nearest, since the nearest may be a copy. */
function usualScoreOf(pairs: readonly Pair[], size: number): number {
  const scores = new Map<number, number[]>();
  for (const { one, other, score } of pairs)
    for (const index of [one, other]) scores.set(index, [...(scores.get(index) ?? []), score]);
  const highestFirst = (some: number, more: number): number => more - some;
  const seconds = [...scores.values()].map((each) => each.sort(highestFirst)[1] ?? 0);
  return seconds.sort(highestFirst)[size >> 1] ?? 0;
}

/** The later hand-ins that it meets most often. */
function candidatesFor(
  one: number,
  hashes: Uint32Array,
  holders: ReadonlyMap<number, number[]>,
): number[] {
  const meetings = new Map<number, number>();
  for (const hash of hashes) {
    const list = holders.get(hash) ?? [];
    const next = list.indexOf(one) + 1;
    for (const other of list.slice(next, next + NEIGHBOURS))
      meetings.set(other, (meetings.get(other) ?? 0) + 1 / list.length);
  }
  return [...meetings]
    .sort(([, some], [, more]) => more - some)
    .slice(0, NEIGHBOURS)
    .map(([other]) => other);
}

function sharedWeight(hashes: Uint32Array, weights: Float32Array, others: Uint32Array): number {
  let [sum, at] = [0, 0];
  for (let index = 0; index < hashes.length; index++) {
    while (at < others.length && (others[at] as number) < (hashes[index] as number)) at++;
    if (others[at] === hashes[index]) sum += weights[index] as number;
  }
  return sum;
}
