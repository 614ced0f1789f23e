import { printCourse } from '../assignments/course/print-course.ts';
import { parseArguments } from '../common/arguments.ts';
import type { Option } from '../common/options.ts';
import type { Game } from '../games/game.ts';
import { GAMES, gameNamed } from '../games/index.ts';
import { optionsOf } from '../games/setup.ts';
import type { Command } from './command.ts';
import { play } from './play.ts';
import { COURSE, playOptionsOf } from './play-piped.ts';
import { solve } from './solve.ts';
import { write } from './streams.ts';
import { soleGameOf, underCourse } from './under-course.ts';

function playCommand(game: Game): Command {
  const { name, summary, examples } = game;
  const options = playOptionsOf(game);
  const run: Command['run'] = (words) => play(game, parseArguments(words, options));
  return { name, summary, examples, usage: ['[options]'], options, run };
}

const solveCommand: Command = {
  name: 'solve',
  summary: 'finish a script with the fewest moves that win',
  examples: [
    'hunter solve diamonds --seed 7 < /dev/null | hunter diamonds --seed 7',
    'echo 5 5 0 | hunter solve maze > shortest.in',
  ],
  usage: ["GAME [the game's options]"],
  details: [
    'Prints the script on standard input (none, on a terminal), then the moves.',
    'Where no win is left, it prints nothing and exits with status 1.',
  ],
  options: [COURSE],
  run: async ([name, ...words]) => {
    const game = gameNamed(name);
    const args = parseArguments(words, [...optionsOf(game), COURSE]);
    return solve(await underCourse(game, args.options), args);
  },
};

const COMPILER: Option = {
  name: 'compiler',
  value: 'NAME',
  help: 'system, or embedded (default where there is no cc)',
};

const GRADE_OPTIONS: readonly Option[] = [
  { name: 'by', value: 'WAY', help: 'rules (default) judges play; cases compares transcripts' },
  { name: 'rule', value: 'NAME', help: 'judge one rule; show its whole play' },
  {
    name: 'undecided',
    value: 'WHAT',
    help: "give or withhold (default) undecided rules' points",
  },
  COURSE,
  { name: 'cases', value: 'DIR', help: 'use the cases in DIR, not the built-in ones' },
  { name: 'case', value: 'NAME', help: 'run one case; show its script and the whole difference' },
  {
    name: 'ignore',
    value: 'LIST',
    joinedBy: ',',
    help: 'any of trailing-space,blank-lines,white-space,letter-case',
  },
  {
    name: 'timeout',
    value: 'SECONDS',
    help: 'for one run: CPU time for a source (default: 2)',
  },
  { name: 'jobs', value: 'N', help: 'how many cores to use (default, and at most: all)' },
  { name: 'format', value: 'NAME', help: 'text (default), csv or gradescope' },
  {
    name: 'class',
    value: 'DOWNLOAD',
    help: "a class's zip or folder, as its platform gave it",
  },
  {
    name: 'out',
    value: 'DIR',
    help: "keep the class's marks, reports and decisions in DIR",
  },
  {
    name: 'forget',
    value: 'LIST',
    joinedBy: ',',
    help: 'drop options that DIR keeps, such as course,undecided',
  },
  { name: 'gradebook', value: 'SHEET', help: "also fill in Moodle's worksheet or Canvas's export" },
  { name: 'column', value: 'TITLE', help: "the sheet's column for the marks" },
  {
    name: 'earlier',
    value: 'DOWNLOAD',
    joinedBy: '\0',
    help: "last year's download or marked folder, to find copies",
  },
  COMPILER,
  { name: 'no-sandbox', help: 'do not confine the sources and their compiler' },
  { name: 'reports', value: 'DIR', help: "also write each submission's full report into DIR" },
];

// The grader is imported only when it is asked for, so that the rest starts quickly.
const gradeCommand: Command = {
  name: 'grade',
  summary: "mark students' solutions, and say what went wrong",
  examples: [
    'hunter grade maze maze.c',
    'hunter grade ./lab1 ann.c',
    'hunter grade maze --by cases maze.c',
    'hunter grade maze --class download.zip --out marked',
    'hunter grade --out marked --class late.zip',
    'hunter grade diamonds -- python3 diamonds.py',
  ],
  usage: [
    'GAME [options] PATH...',
    'GAME [options] --class DOWNLOAD',
    'GAME [options] -- COMMAND [ARG...]',
    '--out DIR [options]',
  ],
  details: [
    'GAME may be the folder of your own assignment: see "hunter new".',
    'Each PATH is one submission: a C file, a folder or a zip. $CC and $CFLAGS',
    'compile it, and on Linux it runs confined. A COMMAND is not confined.',
    'A folder that --out made keeps its game, course, options and sheet.',
    'Exit status: 0 if all passed or held, 1 if not, 2 if nothing was graded.',
  ],
  options: GRADE_OPTIONS,
  run: async (words) => (await import('./grade.ts')).grade(parseArguments(words, GRADE_OPTIONS)),
};

const PORT: Option = {
  name: 'port',
  value: 'N',
  help: 'listen on this port (default: a free one)',
};

const REVIEW_OPTIONS: readonly Option[] = [
  { name: 'as', value: 'NAME', help: "who decides (default: a share's marker)" },
  { name: 'no-open', help: 'only print the address' },
  PORT,
  COMPILER,
];

const reviewCommand: Command = {
  name: 'review',
  summary: "settle a class's marks in the browser",
  examples: ['hunter review marked'],
  usage: ['DIR [options]'],
  details: ['DIR is a folder that "hunter grade --out" made. Ctrl-C ends the review.'],
  options: REVIEW_OPTIONS,
  run: async (words) => (await import('./review.ts')).review(parseArguments(words, REVIEW_OPTIONS)),
};

const SHARE_OPTIONS: readonly Option[] = [
  { name: 'among', value: 'LIST', joinedBy: ',', help: "the markers' names" },
  { name: 'out', value: 'SHARES', help: 'where to write a folder for each' },
  { name: 'split', value: 'WAY', help: "even (default), or by the sheet's marker or group" },
];

const shareCommand: Command = {
  name: 'share',
  summary: 'divide a marked class among several markers',
  examples: ['hunter share marked --among first,second,third --out shares'],
  usage: ['DIR --among LIST --out SHARES [options]'],
  details: ['Each share is a marked folder, to review on any machine.'],
  options: SHARE_OPTIONS,
  run: async (words) => (await import('./team.ts')).share(parseArguments(words, SHARE_OPTIONS)),
};

const mergeCommand: Command = {
  name: 'merge',
  summary: "take back the markers' decisions",
  examples: ['hunter merge marked shares/*'],
  usage: ['DIR SHARE...'],
  details: ['It may be run again at any time, and brings what is new.'],
  options: [],
  run: async (words) => (await import('./team.ts')).mergeShares(parseArguments(words, [])),
};

const newCommand: Command = {
  name: 'new',
  summary: 'write a small assignment of your own to start from',
  examples: ['hunter new lab1'],
  usage: ['DIR'],
  details: ['grade, handout and site take such a folder in place of a GAME.'],
  options: [],
  run: async (words) => (await import('./own.ts')).newAssignment(parseArguments(words, [])),
};

const checkCommand: Command = {
  name: 'check',
  summary: "find the mistakes in an assignment's folder",
  examples: ['hunter check lab1'],
  usage: ['DIR [options]'],
  details: ['Exit status: 0 if it is ready, 1 if it has a mistake, 2 if it cannot be read.'],
  options: [COMPILER],
  run: async (words) => (await import('./own.ts')).check(parseArguments(words, [COMPILER])),
};

const casesCommand: Command = {
  name: 'cases',
  summary: "write a game's built-in cases into a folder",
  examples: ['hunter cases maze my-cases'],
  usage: ['GAME DIR [options]'],
  details: ['Each is NAME.in, NAME.args, NAME.out and NAME.rule. No file is overwritten.'],
  options: [COURSE],
  run: async (words) =>
    (await import('./write-cases.ts')).writeBuiltInCases(parseArguments(words, [COURSE])),
};

const courseCommand: Command = {
  name: 'course',
  summary: "print a game's numbers, wording and points, to make a course of",
  examples: ['hunter course diamonds > course.yaml', 'hunter diamonds --course course.yaml'],
  usage: ['GAME [options]'],
  details: ['With --course, it checks that file, and prints it with all that it leaves out.'],
  options: [COURSE],
  run: async (words) => {
    const advice = 'course takes a game, and prints to standard output';
    write(printCourse(await soleGameOf(parseArguments(words, [COURSE]), advice)));
    return 0;
  },
};

const handoutCommand: Command = {
  name: 'handout',
  summary: 'print the assignment as Markdown, to give to a class',
  examples: ['hunter handout maze > maze.md', 'hunter handout diamonds --course course.yaml'],
  usage: ['GAME [options]'],
  options: [COURSE],
  run: async (words) => (await import('./site.ts')).printHandout(parseArguments(words, [COURSE])),
};

const SITE_OPTIONS: readonly Option[] = [
  COURSE,
  { name: 'out', value: 'DIR', help: 'where to write the site' },
  { name: 'preview', help: 'then serve it on this machine, until Ctrl-C' },
  PORT,
];

const siteCommand: Command = {
  name: 'site',
  summary: 'write a web site with the handout, the game and a self-check',
  examples: [
    'hunter site maze --out site --preview',
    'hunter site diamonds --course course.yaml --out site',
  ],
  usage: ['GAME [options] --out DIR'],
  details: ['Put DIR on any web server. It holds no solution and no class.'],
  options: SITE_OPTIONS,
  run: async (words) => (await import('./site.ts')).site(parseArguments(words, SITE_OPTIONS)),
};

export const COMMANDS: readonly Command[] = [
  ...GAMES.map(playCommand),
  solveCommand,
  gradeCommand,
  reviewCommand,
  shareCommand,
  mergeCommand,
  newCommand,
  checkCommand,
  casesCommand,
  courseCommand,
  handoutCommand,
  siteCommand,
];
