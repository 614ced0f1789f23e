import type { Llvm } from '../../execution/embedded/clang.ts';
import { PACKED, type SiteData } from './protocol.ts';

export async function fetched(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be loaded from the site. Are you online?`);
  return response;
}

/** The compiler fetches its own files. They come packed, from the cache if they can, and with the type that it needs. */
export async function loadCompiler(
  { folder, sizes }: SiteData['compiler'],
  tell: (progress: number) => void,
): Promise<Llvm> {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let done = 0;
  // A page that is not on https has no cache of its own, and leaves that to the browser's.
  const cache = await globalThis.caches?.open('hunter-compiler').catch(() => undefined);

  const unpacked = async (name: string): Promise<[string, Blob]> => {
    const path = `${folder}/${name}${PACKED}`;
    const cached = await cache?.match(path);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        done += chunk.length;
        tell(done / total);
        controller.enqueue(chunk);
      },
    });
    const packed = await new Response(
      (cached ?? (await fetched(path))).body?.pipeThrough(counter),
    ).blob();
    const whole = await new Response(
      packed.stream().pipeThrough(new DecompressionStream('gzip')),
    ).blob();
    // A full disk only costs another download.
    if (!cached) await cache?.put(path, new Response(packed)).catch(() => {});
    return [name, whole];
  };
  const files = new Map(await Promise.all(Object.keys(sizes).map(unpacked)));

  const usualFetch = globalThis.fetch;
  globalThis.fetch = async (address) =>
    new Response(files.get(`${address}`.replace(/.*\//, '')), {
      headers: { 'Content-Type': 'application/wasm' },
    });
  try {
    // It keeps the `fetch` that it finds as it starts.
    return await import(new URL(`${folder}/bundle.js`, location.href).href);
  } finally {
    globalThis.fetch = usualFetch;
  }
}
