// From a student's files to syntax trees, by tree-sitter's grammars of C and C++.
import { Language, Parser, type TreeCursor } from 'web-tree-sitter';
import type { Source } from '../execution/source.ts';
import { constantOf } from './constant.ts';
import { preprocessed } from './preprocess.ts';
import { nodesIn, type Syntax } from './syntax.ts';
import { type Token, Unreadable } from './tokens.ts';

/** One file with what it includes. */
export interface Parsed {
  /** Each node of the tree, the root first. */
  readonly nodes: readonly Syntax[];
  readonly headers: readonly Token[];
  /** Where it first stops being C or C++. The rest of the tree is then a guess. */
  readonly error?: Token;
}

export type LoadWasm = (file: string) => Promise<Uint8Array>;

const LIKE_CPP = /include *<\w+>|\bclass +\w+\s*[{:]/;
const MOST_DEPTH = 1000;
/** The parser calls back after each hundred steps. They are counted, so that every machine stops alike. */
const MOST_CALLS = 10_000;

export class Reader {
  private readonly load: LoadWasm;
  private readonly parsers = new Map<string, Promise<Parser>>();
  private started: Promise<void> | undefined;

  constructor(load: LoadWasm) {
    this.load = load;
  }

  /** Throws `Unreadable`. */
  async read(files: Source['files'], units: readonly string[]): Promise<Parsed[]> {
    const all: Parsed[] = [];
    for (const unit of units) {
      // Students write either language under either name.
      const isCpp = !/\.c(\.txt)?$/i.test(unit) || LIKE_CPP.test(files.get(unit) ?? '');
      const first = await this.parsedAs(isCpp, unit, files);
      const second = first.error && (await this.parsedAs(!isCpp, unit, files));
      all.push(second && !second.error ? second : first);
    }
    return all;
  }

  private async parsedAs(isCpp: boolean, unit: string, files: Source['files']): Promise<Parsed> {
    const parser = await this.parserOf(isCpp ? 'cpp' : 'c');
    const isTrue = (condition: readonly Token[]): boolean => {
      const [first = { text: '', file: unit, line: 1, isApart: true }] = condition;
      const around = (text: string): Token[] =>
        text.split(' ').map((word) => ({ ...first, text: word }));
      const { nodes } = parse(
        parser,
        [...around('int x = ('), ...condition, ...around(') ;')],
        first,
      );
      return !!constantOf(
        nodes.find(({ field }) => field === 'value'),
        0,
      );
    };
    const { tokens, headers } = preprocessed(unit, files, isCpp, isTrue);
    const start = { text: '', file: unit, line: 1, isApart: true };
    return { ...parse(parser, withImplicitInt(withoutAttributes(tokens)), start), headers };
  }

  private parserOf(grammar: string): Promise<Parser> {
    this.started ??= this.load('web-tree-sitter.wasm').then((wasmBinary) =>
      Parser.init({ wasmBinary }),
    );
    const parser =
      this.parsers.get(grammar) ??
      this.started.then(async () =>
        new Parser().setLanguage(
          await Language.load(await this.load(`tree-sitter-${grammar}.wasm`)),
        ),
      );
    this.parsers.set(grammar, parser);
    return parser;
  }
}

function withoutAttributes(tokens: readonly Token[]): Token[] {
  let depth = 0;
  return tokens.filter(({ text }, index) => {
    if (depth === 0 && (text !== '[' || tokens[index + 1]?.text !== '[')) return true;
    depth += Number(text === '[') - Number(text === ']');
    return false;
  });
}

/** The grammar does not know that `main() {` is C. */
function withImplicitInt(tokens: readonly Token[]): Token[] {
  let depth = 0;
  return tokens.flatMap((token, index) => {
    depth += Number(token.text === '{') - Number(token.text === '}');
    const isFirst = depth === 0 && /^[;}]$/.test(tokens[index - 1]?.text ?? ';');
    const isBare =
      isFirst &&
      tokens[index + 1]?.text === '(' &&
      /^(?!_|static_assert$|int$|void$)\w/.test(token.text);
    return isBare ? [{ ...token, text: 'int' }, token] : token;
  });
}

/** What a literal holds, and a name's letters beyond ASCII, mean nothing to the grammar. */
function asParsed({ text }: Token): string {
  if (text.endsWith('"') && text.length > 1) return '""';
  return /^\w?'/.test(text) && text.length > 1 ? "'c'" : text.replace(/[^ -~]/g, '_');
}

/** Each token gets a line of its own, so a node's row leads to its token. */
function parse(parser: Parser, tokens: readonly Token[], start: Token): Omit<Parsed, 'headers'> {
  let calls = 0;
  parser.reset();
  const tree = parser.parse(tokens.map(asParsed).join('\n'), null, {
    progressCallback: () => ++calls > MOST_CALLS,
  });
  if (!tree) throw new Unreadable('the source is too tangled to read');
  const cursor = tree.walk();
  const { hasError } = tree.rootNode;
  let error: Token | undefined;
  const copy = (parent: Syntax | undefined, depth: number): Syntax | undefined => {
    if (depth > MOST_DEPTH) throw new Unreadable('the source is nested too deeply to read');
    const [type, field] = [cursor.nodeType, cursor.currentFieldName];
    const tokenAt = (): Token => tokens[cursor.startPosition.row] ?? tokens.at(-1) ?? start;
    if (hasError && (type === 'ERROR' || cursor.nodeIsMissing)) error ??= tokenAt();
    if (field !== 'operator' && !cursor.nodeIsNamed) return undefined;
    const children: Syntax[] = [];
    const node = { type, field, token: tokenAt(), parent, children };
    eachChild(cursor, () => {
      const child = copy(node, depth + 1);
      if (child) children.push(child);
    });
    return node;
  };
  try {
    const nodes = nodesIn(copy(undefined, 0) as Syntax);
    return { nodes, error: hasError ? (error ?? start) : undefined };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function eachChild(cursor: TreeCursor, visit: () => void): void {
  if (!cursor.gotoFirstChild()) return;
  do visit();
  while (cursor.gotoNextSibling());
  cursor.gotoParent();
}
