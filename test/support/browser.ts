import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { execa, execaSync } from 'execa';
import { chromium, firefox } from 'playwright-core';
import { BINARY } from './binary.ts';

const onPath = (...names) =>
  execaSync('sh', ['-c', names.map((name) => `command -v ${name}`).join(' || ')], { reject: false })
    .stdout;
const [CHROMIUM, FIREFOX] = [
  onPath('chromium', 'chromium-browser', 'google-chrome'),
  onPath('firefox-esr'),
];
export const [hasBrowser, hasFirefox] = [CHROMIUM !== '', FIREFOX !== ''];

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const launchBrowser = () => chromium.launch({ executablePath: CHROMIUM });
/** Playwright is held at 1.64, since later ones send a command that Firefox 153 does not know. */
export const launchFirefox = () =>
  firefox.launch({ channel: 'moz-firefox', executablePath: FIREFOX });

/** The accessibility rules that the page breaks, each with the first element that does. */
export async function accessibilityFaults(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate('axe.run()');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function startReview(cwd, folder = 'out', options = {}, more = []) {
  const server = execa(process.execPath, [BINARY, 'review', folder, '--no-open', ...more], {
    cwd,
    reject: false,
    ...options,
  });
  const [printed] = await Promise.race([
    once(server.stdout, 'data'),
    server.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  const stop = async (signal = 'SIGINT') => {
    server.kill(signal);
    return await server;
  };
  return { address: /http\S+/.exec(printed)[0], stop };
}
