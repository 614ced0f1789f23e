// The compiler, the judge and the student's program all run here, so that nothing freezes the page.
import { Clang } from '../../execution/embedded/clang.ts';
import { EmbeddedWorkshop } from '../../execution/embedded/embedded-workshop.ts';
import { Reader } from '../../inspection/reader.ts';
import { Checker } from './checker.ts';
import { fetched, loadCompiler } from './load-compiler.ts';
import type { Job, SiteData, WorkerMessage } from './protocol.ts';

async function checkerFor(
  { plan, compiler }: SiteData,
  reply: (reply: WorkerMessage) => void,
): Promise<Checker> {
  const ownC = await (await fetched('wasm/own-c.json')).json();
  const clang = new Clang(await loadCompiler(compiler, (progress) => reply({ progress })), ownC);
  const reader = new Reader(
    async (file) => new Uint8Array(await (await fetched(`wasm/${file}`)).arrayBuffer()),
  );
  const workshop = new EmbeddedWorkshop(
    (recipe) => clang.compile(recipe),
    () => undefined,
  );
  return new Checker(plan, workshop, reader);
}

let checker: Checker | undefined;
let last = Promise.resolve();

async function serve(
  { site, files, play }: Job,
  reply: (reply: WorkerMessage) => void,
): Promise<void> {
  try {
    checker ??= await checkerFor(site, reply);
    reply({ answer: await (play ? checker.play(files, play) : checker.check(files)) });
  } catch (error) {
    reply({ failure: (error as Error).message });
  }
}

addEventListener('message', ({ data, ports: [port] }: MessageEvent<Job>) => {
  last = last.then(() => serve(data, (reply) => port?.postMessage(reply)));
});
