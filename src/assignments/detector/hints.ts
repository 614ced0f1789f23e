// Words that suggest what a reply or a number means. They only settle what play leaves open.
import { wordsIn } from '../../judging/rules/reading.ts';

const REPLIES = {
  invalid:
    /invalid|not valid|illegal|out of (the )?(board|bound|range)|outside|off the|error|ge[çc]ersiz|d[ıi][şs][ıi]n|hatal|ung(ü|ue|u)ltig|au(ß|ss)erhalb|inv[aá]lid|no v[aá]lid|fuera|hors d/i,
  miss: /\bmiss(ed|es)?\b|[ıi]ska|ka[çc][ıi]rd|daneben|verfehl|\bfall(o|aste|ado)|\brat[ée]|\berrou|мимо/i,
  hit: /par[tcz]ial|partiel|partly|k[ıi]sm[ie]|teiltreffer|teilweise|shr[iua]nk|shirk|k[üu][çc][üu]l|частич/i,
  win: /\bwin\b|\bwon\b|congrat|victor|full hit|tebrik|kazand|gewonnen|gl(ü|ue)ckwunsch|ganaste|ganado|vinto|venceu|menang|felici|gagn[ée]|parab[ée]ns|побед/i,
};

export const SUBJECTS = {
  board: /board|field|plane|tahta|oyun alan|brett|spielfeld|tablero|plateau|tabuleiro/i,
  detector: /de[td]e[ck]t|d[ée]tect|scanner|radar|sensor|sonar/i,
  region: /regi[oó]n|target|marked|hidden|b[öo]lge|hedef|bereich|gebiet|ziel|zona/i,
};

export const ATTEMPTS =
  /attempts?|tries|chances?|lives|guesses|shots|hak|deneme|versuche?|intentos?|essais?|tentativ/i;

export function suggests(kind: keyof typeof REPLIES, text: string): boolean {
  return REPLIES[kind].test(text);
}

/** A reply's words. What is left out may change from move to move: numbers, signs and pictures. */
export function phraseOf(text: string): string {
  return wordsIn(text)
    .filter((word) => !/^(.)\1*$|^(nan|inf)$/u.test(word))
    .join(' ');
}

export function withoutWordsOf(common: string, phrase: string): string[] {
  const known = new Set(common.split(' '));
  return [...new Set(phrase.split(' '))].filter((word) => word !== '' && !known.has(word));
}

/** From 0 to 1: the share of their words that two phrases have in common, apart from the prompt's. */
export function likeness(one: string, other: string, prompt: string): number {
  const [first = [], second = []] = [one, other].map((phrase) => withoutWordsOf(prompt, phrase));
  const both = first.filter((word) => second.includes(word));
  return (2 * both.length) / (first.length + second.length || 1);
}
