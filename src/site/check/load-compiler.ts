import type { Llvm } from '../../execution/embedded/clang.ts';
import { PACKED, type SiteData } from './protocol.ts';

export const NOT_LOADED =
  'The compiler did not arrive whole. See that you are online, and press Check again.';

export async function fetched(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(NOT_LOADED);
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
  // A site's path may change with each upload, as in Moodle, so the cache goes by the compiler's version.
  const keyOf = (name: string): string => new URL(`/${folder}/${name}`, location.href).href;
  for (const { url } of (await cache?.keys()) ?? [])
    if (!url.startsWith(keyOf(''))) await cache?.delete(url);

  const unpacked = async (name: string): Promise<[string, Blob]> => {
    const path = `${folder}/${name}${PACKED}`;
    const cached = await cache?.match(keyOf(name));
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
    if (!cached) await cache?.put(keyOf(name), new Response(packed)).catch(() => {});
    return [name, whole];
  };
  const files = new Map(
    await Promise.all(
      Object.keys(sizes).map((name) =>
        unpacked(name).catch(async () => {
          await cache?.delete(keyOf(name));
          throw new Error(NOT_LOADED);
        }),
      ),
    ),
  );

  const usualFetch = globalThis.fetch;
  globalThis.fetch = async (address) =>
    new Response(files.get(`${address}`.replace(/.*\//, '')), {
      headers: { 'Content-Type': 'application/wasm' },
    });
  try {
    // It keeps the `fetch` that it finds as it starts.
    return await import(new URL(`${folder}/bundle.js`, location.href).href);
  } catch {
    throw new Error(NOT_LOADED);
  } finally {
    globalThis.fetch = usualFetch;
  }
}
