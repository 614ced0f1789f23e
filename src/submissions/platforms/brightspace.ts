import type { Layout } from './layout.ts';

/** `USERID-FOLDERID - Full Name - Mar 2, 2026 926 PM`, and then `/` or ` - `. */
const NAME = /^(\d+)-\d+ - ([^/]+?) ?- ((?:(?! - )[^/])*?\d{4}[^/]*?)(?:\/| - )(.*)$/s;
const TIME = /[\s,](\d{1,2})[:_.h]?(\d\d)\s*(?:([ap])\.?\s?m\.?)?$/i;
const LANGUAGES = ['en', 'fr', 'es', 'pt', 'nl', 'de', 'sv', 'da', 'it', 'tr'];

export const BRIGHTSPACE: Layout = {
  platform: 'Brightspace',
  readingOf(tops) {
    const dates = new Set(tops.flatMap((top) => NAME.exec(top)?.[3] ?? []));
    const months = dates.size > 0 ? monthNames() : [];
    const times = new Map([...dates].map((date) => [date, timeOf(date, months)]));
    const areInOrder = [...times.values()].every(Boolean);
    return (path) => {
      const [, id, student = '', date = '', name = ''] = NAME.exec(path) ?? [];
      if (!id) return undefined;
      // Where the last attempt cannot be told, each is a version for the teacher to choose from.
      return areInOrder
        ? { student, id, name, attempt: times.get(date) }
        : { student, id, name: name && `${date}/${name}` };
    };
  },
};

function monthNames(): string[][] {
  const formats = LANGUAGES.map((language) => new Intl.DateTimeFormat(language, { month: 'long' }));
  return Array.from({ length: 12 }, (_, month) =>
    formats.map((format) => format.format(new Date(2000, month, 15)).toLowerCase()),
  );
}

function timeOf(date: string, months: readonly string[][]): string | undefined {
  const [time = '', hour, minute, half] = TIME.exec(date) ?? [];
  const day = date.slice(0, date.length - time.length).toLowerCase();
  const word = /\p{L}{3,}/u.exec(day)?.[0] ?? '-';
  const month = months.findIndex((names) => names.some((name) => name.startsWith(word))) + 1;
  const parts = /(\d{4})-(\d\d)-(\d\d)/.exec(day)?.slice(1) ?? [
    /\d{4}/.exec(day)?.[0],
    month,
    /\b\d\d?\b/.exec(day)?.[0],
  ];
  if (!hour || !parts.every(Boolean)) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return [...parts, hours, minute].map((part) => `${part}`.padStart(2, '0')).join('-');
}
