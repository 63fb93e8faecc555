import { readFileSync } from 'node:fs';
import { load } from 'initlab';
import { vi } from 'vitest';

export const binaryUrl = new URL('../../dist/initlab.wasm', import.meta.url);
export const wasm = readFileSync(binaryUrl);

/** A lab of its own, with a look at the size of its heap. */
export async function watchedLab() {
  const spy = vi.spyOn(WebAssembly, 'instantiate');
  const lab = await load({ wasm });
  const { exports } = await spy.mock.results[0].value;
  spy.mockRestore();
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);
  return { lab, heapBytes: () => memory.buffer.byteLength };
}
