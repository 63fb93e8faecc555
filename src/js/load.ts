import { binary, compile } from './compile.js';
import { readOptions } from './input/options.js';
import { instantiate } from './instantiate.js';
import type { Lab } from './lab.js';
import { execute, METHOD_NAMES, type MethodName } from './methods.js';
import type { LoadOptions } from './types.js';

let shared: Promise<Lab> | undefined;

async function createLab(wasm: LoadOptions['wasm']): Promise<Lab> {
  const native = await instantiate(await compile(wasm));
  const run = (name: MethodName, args: unknown[]): unknown => {
    const steps = execute(native, name, args);
    let step = steps.next();
    while (!step.done) step = steps.next(step.value);
    return step.value;
  };
  const methods = METHOD_NAMES.map((name) => [name, (...args: unknown[]) => run(name, args)]);
  return Object.fromEntries(methods);
}

/** Starts the WebAssembly. Calls without `wasm` share one instance, so call it wherever you need it. */
export async function load(options?: LoadOptions): Promise<Lab> {
  const { wasm } = readOptions<LoadOptions>(options, { wasm: binary });
  if (wasm !== undefined) return createLab(wasm);
  shared ??= createLab(undefined).catch((error) => {
    shared = undefined;
    throw error;
  });
  return shared;
}
