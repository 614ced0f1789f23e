// The compiler, the judge and the student's program all run here, so that nothing freezes the page.
import { UserError } from '../../common/user-error.ts';
import { Clang } from '../../execution/embedded/clang.ts';
import { EmbeddedWorkshop } from '../../execution/embedded/embedded-workshop.ts';
import { Reader } from '../../inspection/reader.ts';
import { Checker } from './checker.ts';
import { fetched, loadCompiler, NOT_LOADED } from './load-compiler.ts';
import type { Job, SiteData, WorkerMessage } from './protocol.ts';

let checker: Checker | undefined;
let last = Promise.resolve();
/** To the page, about the present job. */
let reply: (message: WorkerMessage) => void = () => {};
/** A judge would take a file that did not come for a doubt about the source. */
let lacksAFile = false;

async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    return new Uint8Array(await (await fetched(path)).arrayBuffer());
  } catch {
    lacksAFile = true;
    throw new Error(NOT_LOADED);
  }
}

async function checkerFor({ plan, compiler }: SiteData): Promise<Checker> {
  const ownC = JSON.parse(new TextDecoder().decode(await bytesOf('wasm/own-c.json')));
  const clang = new Clang(await loadCompiler(compiler, (progress) => reply({ progress })), ownC);
  await clang.ready();
  const workshop = new EmbeddedWorkshop(
    (recipe) => {
      reply({ isCompiling: true });
      return clang.compile(recipe).finally(() => reply({ isCompiling: false }));
    },
    () => undefined,
  );
  return new Checker(plan, workshop, new Reader((file) => bytesOf(`wasm/${file}`)));
}

async function serve({ site, files, play }: Job, port: MessagePort | undefined): Promise<void> {
  reply = (message) => port?.postMessage(message);
  try {
    checker ??= await checkerFor(site);
    const answer = await (play ? checker.play(files, play) : checker.check(files));
    if (lacksAFile) throw new Error(NOT_LOADED);
    reply({ answer });
  } catch (error) {
    reply({ failure: (error as Error).message, spoils: !(error instanceof UserError) });
  }
}

addEventListener('message', ({ data, ports: [port] }: MessageEvent<Job>) => {
  last = last.then(() => serve(data, port));
});
