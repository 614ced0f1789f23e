import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/binary.ts';
import { launchBrowser } from '../support/browser.ts';
import { solutionOf } from '../support/c.ts';
import { selfCheck, serveSite } from '../support/site.ts';
import {
  HUNTER,
  inSeconds,
  median,
  medianSeconds,
  report,
  scratch,
  secondsOf,
  secondsTaken,
} from './measure.ts';

const GAMES = ['diamonds', 'maze', 'detector'];

/** Every third program of the corpus. */
export function benchEmbedded() {
  for (const game of GAMES) {
    const folder = join(ROOT, 'fixtures/corpus', game);
    for (const name of readdirSync(folder)
      .sort()
      .filter((_name, index) => index % 3 === 0))
      cpSync(join(folder, name), join(scratch, `some-${game}`, name));
  }
  const classesBy = (compiler) =>
    `for game in ${GAMES.join(' ')}; do ${HUNTER} grade $game --compiler ${compiler} --class some-$game || [ $? = 1 ]; done`;
  const [embedded, system] = medianSeconds(1, classesBy('embedded'), classesBy('system'));
  report(
    "three classes, embedded / by the system's compiler",
    embedded / system,
    { most: 1.5 },
    inSeconds(embedded, system),
  );
}

export async function benchSite() {
  const browser = await launchBrowser();
  for (const game of GAMES) {
    secondsOf(`${HUNTER} site ${game} --out site`);
    const server = await serveSite(join(scratch, 'site'));
    const page = await browser.newPage();
    await page.goto(`${server.address}#/check`);
    const checks = [];
    for (let round = 0; round < 4; round++)
      checks.push(
        await secondsTaken(() => selfCheck(page, `${solutionOf(game)}// ${round}`, `${round}.c`)),
      );
    await page.close();
    server.close();
    const [line] = medianSeconds(3, `${HUNTER} grade ${game} "$ROOT/fixtures/${game}/solution.c"`);
    const later = median(checks.slice(1));
    report(
      `${game}, a later check in the browser / the command line`,
      later / line,
      { most: 3 },
      `${inSeconds(later, line)}; the first took ${checks[0].toFixed(1)} s`,
    );
  }
  await browser.close();
}
