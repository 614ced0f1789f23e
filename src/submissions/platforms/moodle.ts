import type { Layout } from './layout.ts';

/** `Full Name_ID_assignsubmission_file`, and then `/`, `_/` or `_`. The default team has no id. */
const NAME = /^([^/]*?)(?:_(\d+))?_assignsubmission_[a-z]+_?\/?(.*)$/s;

export const MOODLE: Layout = {
  platform: 'Moodle',
  readingOf: () => (path) => {
    const [, student, id = '', name = ''] = NAME.exec(path) ?? [];
    return student === undefined ? undefined : { student, id, name };
  },
};
