// Finds what gets past any menu, and how a move is typed.
import { CannotTell, stopIn } from '../../../judging/rules/facts.ts';
import { OPENINGS, obstacleIn, openingsOf } from '../../../judging/rules/openings.ts';
import { isWaiting, type Play } from '../../../judging/rules/play.ts';
import type { Player } from '../../../judging/rules/player.ts';
import { numbersIn, shapeOf } from '../../../judging/rules/reading.ts';
import type { Point } from '../geometry.ts';
import { ATTEMPTS, SUBJECTS } from '../hints.ts';
import { bannerIn, type Dialect, FAR, lastLineOf, type Reply, Talk } from '../talk.ts';

type Form = Dialect['form'];

const TWO_LINES: Form = (x, y) => [x, y];
/** The empty line gets past a pause, and `scanf` skips it where there is none. */
const PADDED: Form = (x, y) => [x, y, ''];
const FORMS: readonly Form[] = [
  TWO_LINES,
  PADDED,
  (x, y) => [`${x} ${y}`],
  (x, y) => [`${x},${y}`],
];

/** For a program that lets the player choose its attempts or its sizes. */
const SET_UPS = ['10', '200 300', '200 300 10', '200 300 20 20', '200 300 20 20 10'].map((line) =>
  line.split(' '),
);

const MOST_QUESTIONS = 12;
const ANSWERS: readonly [subject: RegExp, answer: number][] = [
  [ATTEMPTS, 10],
  [SUBJECTS.detector, 24],
  [SUBJECTS.region, 16],
  [SUBJECTS.board, 200],
];

const ASKS_FOR_X = /(\bx\b|[ck]o+rd)[^\n]*\s*$/i;

export async function findTalk(player: Player): Promise<Talk> {
  const openings: Play[] = [];
  // A pause that reads one character would eat the first digit of a move, so Enter is tried first.
  for (const ways of [
    pastQuestions(player),
    openingsOf(player, [1], [[''], ...OPENINGS, ...SET_UPS]),
  ])
    for await (const opening of ways) {
      const isIdle = opening.entries.at(-1) === '' && opening.turns.at(-1)?.trim() === '';
      if (isIdle || !(await readsNumbers(player, opening))) continue;
      const talk = await talkAfter(player, opening);
      if (talk) return inWords(talk);
      openings.push(opening);
    }
  return talkOfOneMove(player, openings);
}

/** A menu that reads one character at a time answers any move too, but leading zeros change its answer. */
async function readsNumbers(player: Player, { entries }: Play): Promise<boolean> {
  const [plain, padded] = await player.each(['7', '0007'], (x) => player.play([...entries, x]));
  return shapeOf(plain?.turns.at(-1) ?? '') === shapeOf(padded?.turns.at(-1) ?? '');
}

/** Replies are told apart by their words, or else by their signs. Numbers alone may be anything. */
async function inWords(talk: Talk): Promise<Talk> {
  const moves = [talk.dialect.inside[0], FAR].flatMap((at) => [at, at + 1]);
  const replies = await talk.firsts(moves.map((at) => [at, at]));
  const differIn = (readingOf: (reply: Reply) => string): boolean => {
    const [near, nearToo, far, farToo] = replies.map(readingOf);
    return near === nearToo && far === farToo && near !== far;
  };
  if (new Set(replies.map(({ phrase }) => phrase)).size > 1) return talk;
  if (differIn(({ text }) => shapeOf(text)))
    return new Talk(talk.player, { ...talk.dialect, isInSigns: true });
  if (!differIn(({ numbers }) => `${numbers}`)) return talk;
  throw new CannotTell('it answers in numbers, and not in words', replies[2]?.moment);
}

/** A form that it complains of gets one reply wherever the move is, so one with several replies comes first. */
async function talkAfter(player: Player, opening: Play): Promise<Talk | undefined> {
  let fallback: Talk | undefined;
  for (const form of FORMS)
    for (const inside of guessesAtInside(opening)) {
      const tuned = await tunedIn(player, bare(opening, form, inside));
      const talk = tuned && (form === TWO_LINES ? await padded(tuned) : tuned);
      const replies = (await talk?.firsts([inside, [FAR, FAR], [-FAR, -FAR]])) ?? [];
      if (new Set(replies.map(({ text }) => text)).size > 1) return talk;
      fallback ??= talk;
    }
  return fallback;
}

/** Answers questions about the sizes and the attempts as a player would, and any others with what gets past them. */
async function* pastQuestions(player: Player): AsyncGenerator<Play> {
  let play = await player.play([]);
  const asked = new Set<string>();
  const stages: Play[] = [];
  let [hasChosen, hasRange] = [false, false];
  while (isWaiting(play) && asked.size < MOST_QUESTIONS) {
    const question = play.turns.join('\n').trimEnd().split('\n').at(-1) ?? '';
    if (ASKS_FOR_X.test(question) && !SUBJECTS.region.test(question)) {
      if (hasChosen || hasRange) stages.unshift(play);
      break;
    }
    if (hasChosen) stages.push(play);
    asked.add(shapeOf(question));
    const [, usual] = ANSWERS.find(([subject]) => subject.test(question)) ?? [];
    // A question may name the least or the most that it takes.
    const named = numbersIn(question).sort((one, other) => other - one);
    const isRange = named.length === 2;
    const answers = usual ? [usual, ...named] : isRange ? named : ['', 1, 'y', 5, 200];
    const { entries } = play;
    const plays = await player.each(answers, (answer) => player.play([...entries, `${answer}`]));
    const isPast = ({ turns }: Play): boolean =>
      !asked.has(lastLineOf(turns.at(-1) ?? '')) && (!!usual || !!turns.at(-1)?.trim());
    const next = plays.find((each) => isWaiting(each) && isPast(each));
    if (!next) break;
    [play, hasChosen, hasRange] = [next, hasChosen || !!usual, hasRange || isRange];
  }
  yield* stages;
}

function bare(opening: Play, form: Form, inside: Point): Dialect {
  return { opening, form, inside, movePrompts: [], yPrompts: [], banner: [] };
}

/** Gives nothing unless a second move is asked for and answered like the first. */
async function tunedIn(player: Player, dialect: Dialect): Promise<Talk | undefined> {
  const { opening, form, inside } = dialect;
  const movesOf = async (...points: Point[]): Promise<string[][]> =>
    (await new Talk(player, dialect).exchange(points)).moves;
  const [first = [], second = []] = await movesOf(inside, inside);
  const size = form('', '').length;
  const [prompt = '', reply = ''] = size === 1 ? ['', first[0]] : first;
  const isRegular =
    second.length >= Math.min(size, 2) &&
    !['', shapeOf(prompt)].includes(shapeOf(reply)) &&
    (size === 1 || shapeOf(second[0] ?? '') === shapeOf(prompt));
  if (!isRegular) return undefined;

  const [x, y] = inside;
  const [farX = [], afterFarX = []] = await movesOf([FAR, y], inside);
  const [farY = []] = await movesOf([x, FAR]);
  const intro = opening.turns.at(-1) ?? '';
  const asking = lastLineOf(intro);
  const isAskedAgain = asking !== '' && lastLineOf(first.join('')).endsWith(asking);
  // A menu takes such a line too, but answers each number by itself, or only one of them.
  const isOneMove = !asking || (isAskedAgain && shapeOf(reply).split(asking).length === 2);
  const differs = (move: readonly string[]): boolean => shapeOf(move.join('')) !== shapeOf(reply);
  if (size === 1 && !(isOneMove && differs(farX) && differs(farY))) return undefined;

  const isXRefused = size > 1 && shapeOf(farX[0] ?? '') !== shapeOf(prompt);
  const afterRefusal = size === 1 ? [lastLineOf(farX.join(''))].filter(Boolean) : [];
  return new Talk(player, {
    ...dialect,
    movePrompts: isAskedAgain ? [asking, ...afterRefusal] : [],
    yPrompts: size === 1 ? [] : [prompt, ...(isXRefused ? [] : afterFarX.slice(0, 1))].map(shapeOf),
    xRefusal: isXRefused ? shapeOf(farX[0] ?? '') : undefined,
    banner: bannerIn(intro, [first.join(''), farX.join('')]),
  });
}

async function padded(talk: Talk): Promise<Talk> {
  const { inside, xRefusal } = talk.dialect;
  const other = new Talk(talk.player, { ...talk.dialect, form: PADDED });
  const [first = [], second = []] = (await other.exchange([inside, inside])).moves;
  const isSkipped = first[2] === '' && second.length > 1;
  return isSkipped && !xRefusal ? other : talk;
}

/** A program that takes no second move can still be judged on its first. */
async function talkOfOneMove(player: Player, openings: Play[]): Promise<Talk> {
  const stops: Play[] = [];
  for (const opening of openings.sort((one, other) => one.entries.length - other.entries.length)) {
    const [inside] = guessesAtInside(opening) as [Point];
    const dialect = bare(opening, TWO_LINES, inside);
    const { moves, play } = await new Talk(player, dialect).exchange([inside, inside]);
    const [[prompt = '', reply] = [], next = []] = moves;
    stops.push(play);
    if (reply === undefined || next.length > 0 || isWaiting(play)) continue;
    const talk = new Talk(player, { ...dialect, yPrompts: [shapeOf(prompt)] });
    const replies = await talk.firsts([inside, [inside[0], FAR], [-FAR, -FAR], [1, 1]]);
    if (replies.some(({ text }) => text.trim() !== '')) return talk;
    throw stopIn(play);
  }
  const plays = stops.length > 0 ? stops : [await player.play([])];
  throw obstacleIn(plays, ASKS_FOR_X, 'no way was found to enter a move');
}

/** Somewhat off the middle, where students like to put the region. */
export function guessesAtInside({ turns, entries }: Play): Point[] {
  const numbers = numbersIn([...turns, ...entries].join('\n'));
  const told = numbers.filter((number) => number > 1 && number < FAR);
  const [largest, second, third] = [...new Set(told)].sort((one, other) => other - one);
  const sides = new Set([largest, second, third, 100, 20].filter((side) => side !== undefined));
  return [...sides].map((side) => {
    const value = side > 4 ? Math.round(side * 0.31) : Math.round(side / 2);
    return [value, value];
  });
}
