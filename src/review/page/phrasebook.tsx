import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClassProps } from '../../pages/overview.tsx';
import { studentLink } from '../../pages/route.ts';
import { Name, SIGNS, toneOf } from '../../pages/words.tsx';
import type { Phrases } from '../protocol.ts';
import { ask, change } from './store.ts';

/** The names under a common phrase would hide the rare ones. */
const MOST_NAMED = 5;

export function PhrasebookView({ head, students }: ClassProps): JSX.Element {
  const [book, setBook] = useState<Phrases[] | Error>([]);
  useEffect(() => void ask<Phrases[]>('phrasebook').then(setBook, setBook), []);
  const byKey = new Map(students.map((student) => [student.key, student]));
  return (
    <main class="narrow">
      <h1 tabIndex={-1}>Phrasebook</h1>
      <p class="lead">
        The judge cannot read words, so two swapped messages pass. This is what the students say in
        place of each of your pieces, with # for a number.
      </p>
      {book instanceof Error ? (
        <p class="failure">{book.message}</p>
      ) : (
        book.map(({ rule, piece, groups }) => (
          <section key={rule + piece} class="card">
            <h2>
              {rule}: <code>{piece}</code>
            </h2>
            <ul class="saved phrases">
              {groups.map(({ phrase, keys }) => {
                const column = head.columns.findIndex(({ name }) => name === rule);
                const speakers = keys.flatMap((key) => byKey.get(key) ?? []);
                const entry = {
                  rule,
                  points: 'broken',
                  comment: `Where "${piece}" is due, your program says "${phrase}".`,
                };
                return (
                  <li key={phrase}>
                    <details open={keys.length <= MOST_NAMED}>
                      <summary>
                        <code>{phrase}</code>
                      </summary>
                      <p class="muted">
                        {speakers.map((student) => (
                          <a key={student.key} href={studentLink(student, rule)}>
                            {SIGNS[toneOf(student.verdicts[column] ?? '')]}{' '}
                            <Name student={student} />
                          </a>
                        ))}
                      </p>
                    </details>
                    <button
                      type="button"
                      disabled={speakers.every(({ points }) => points[column] === 0)}
                      onClick={() => change('decide-many', { keys, entry })}
                    >
                      Break for {keys.length}
                    </button>
                  </li>
                );
              })}
            </ul>
          </section>
        ))
      )}
    </main>
  );
}
