import { quoted } from '../../common/text.ts';
import { type Course, type Setting, SettingError } from './course.ts';

type Values = Readonly<Record<string, string | number>>;

/** `{name}` is a placeholder, and `{{` or `}}` a plain brace. */
export const PLACEHOLDER = /(\{\{|\}\}|\{[^{}]*\}|[{}])/;

export function sentence(value: string, help: string, ...placeholders: string[]): Setting {
  return { value, help, placeholders };
}

export const PROMPT_ENDS_LINE = {
  'prompt-ends-line': {
    value: 'true',
    help: 'whether a newline follows each prompt: true or false',
  },
};

/** A course's sentences, ready to be filled in. */
export class Wording {
  private readonly course: Course;
  private readonly constants: Values;
  private readonly promptEnd: string;

  /** `constants` fill the placeholders that are the same all game long. */
  constructor(course: Course, constants: Values = {}) {
    const endsLine = course.wording['prompt-ends-line'] ?? 'true';
    if (!/^(true|false)$/i.test(endsLine)) {
      throw new SettingError(
        ['wording.prompt-ends-line'],
        `prompt-ends-line takes true or false, not ${quoted(endsLine)}`,
      );
    }
    this.course = course;
    this.constants = constants;
    this.promptEnd = /true/i.test(endsLine) ? '\n' : '';
  }

  /** The text is split once, since some sentences are printed a million times. */
  template(name: string): (values?: Values) => string {
    const parts = (this.course.wording[name] ?? '').split(PLACEHOLDER);
    return (values = {}) =>
      parts.reduce((text, part, index) => {
        const key = part.slice(1, -1);
        return (
          text +
          (index % 2 === 0 ? part : key === '' ? part[0] : (values[key] ?? this.constants[key]))
        );
      }, '');
  }

  text(name: string, values?: Values): string {
    return this.template(name)(values);
  }

  line(name: string, values?: Values): string {
    return `${this.text(name, values)}\n`;
  }

  prompt(name: string, values?: Values): string {
    return this.text(name, values) + this.promptEnd;
  }
}
