export type Language = 'c' | 'c++';

/** What tells compilers apart, from the macros that they define. */
export interface Make {
  readonly isClang: boolean;
  readonly version: number;
}

export function makeOf(macros: string): Make {
  const clang = /__clang_major__ (\d+)/.exec(macros);
  return {
    isClang: clang !== null,
    version: Number((clang ?? /__GNUC__ (\d+)/.exec(macros))?.[1]),
  };
}

/** These have defaults that differ between systems and processors. */
const EVERYWHERE = ['-fsigned-char', '-fno-stack-protector', '-ffp-contract=off', '-Wno-pragmas'];
const STANDARD = { c: ['-std=gnu17', '-fcommon', '-fgnu89-inline'], 'c++': ['-std=gnu++17'] };

/** GCC 12 warns of these, and newer compilers refuse them. */
const LENIENT = {
  c: [
    '-Wno-error=implicit-function-declaration',
    '-Wno-error=implicit-int',
    '-Wno-error=int-conversion',
    '-Wno-error=incompatible-pointer-types',
    '-Wno-error=return-type',
    '-Wno-return-mismatch',
    '-Wno-declaration-missing-parameter-type',
  ],
  'c++': ['-fpermissive', '-Wno-narrowing', '-Wno-register', '-Wno-write-strings'],
};

/** Those that often explain a wrong output. */
const WARNINGS = [
  '-Wformat',
  '-Wno-error=format-security',
  '-Wreturn-type',
  '-Wuninitialized',
  '-Wparentheses',
];

/** A teacher who turns warnings into errors wants no leniency, and no warnings of ours. */
export function isStrict(flags: readonly string[]): boolean {
  return flags.some((flag) => /^(-Werror|--?pedantic-errors)$/.test(flag));
}

export function canFillVariables({ isClang, version }: Make): boolean {
  return version >= (isClang ? 16 : 12);
}

/** One dialect on every compiler. The teacher's flags come last, and so win. */
export function dialectFlags(
  language: Language,
  make: Make,
  fill: 'zero' | 'pattern',
  standIns: string,
  teachers: readonly string[],
): string[] {
  // Newer compilers make a crash of a C++ function that lacks its `return`.
  const noTraps = make.isClang
    ? ['-fno-strict-return']
    : make.version >= 13
      ? ['-fno-unreachable-traps']
      : [];
  return [
    ...STANDARD[language],
    ...EVERYWHERE,
    ...(isStrict(teachers) ? [] : [...WARNINGS, ...LENIENT[language]]),
    ...(language === 'c++' ? noTraps : []),
    ...(canFillVariables(make) ? [`-ftrivial-auto-var-init=${fill}`] : []),
    ...['-isystem', standIns, '-include', 'hunter-prelude.h'],
    ...teachers.filter(
      (flag) => !flag.startsWith('-std=') || flag.includes('++') === (language === 'c++'),
    ),
  ];
}
