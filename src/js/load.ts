import { execute, type LabMethods } from './assemble.js';
import { binary, compile } from './compile.js';
import { readOptions } from './input/options.js';
import { instantiate } from './instantiate.js';
import type { LoadOptions } from './types.js';

async function createLab<Lab>(methods: LabMethods, wasm: LoadOptions['wasm']): Promise<Lab> {
  const native = await instantiate(await compile(wasm));
  const bound = Object.entries(methods).map(([name, method]) => [
    name,
    (...args: unknown[]): unknown => {
      const steps = execute(native, method, args);
      let step = steps.next();
      while (!step.done) step = steps.next(step.value);
      return step.value;
    },
  ]);
  return Object.fromEntries(bound);
}

/** The `load` of an entry whose lab has these methods. */
export function loaderOf<Lab>(methods: LabMethods): (options?: LoadOptions) => Promise<Lab> {
  let shared: Promise<Lab> | undefined;
  return async (options) => {
    const { wasm } = readOptions<LoadOptions>(options, { wasm: binary });
    if (wasm !== undefined) return createLab(methods, wasm);
    shared ??= createLab<Lab>(methods, undefined).catch((error) => {
      shared = undefined;
      throw error;
    });
    return shared;
  };
}
