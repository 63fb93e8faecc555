import wasmFile from '#core/file';
import { embeddedBytes } from './embedded.js';
import { InitlabError, messageOf } from './errors.js';
import { checkFeatures } from './features.js';
import { satisfying } from './input/checks.js';
import type { LoadOptions } from './types.js';

type Binary = NonNullable<LoadOptions['wasm']>;

const FORBIDDEN_HINT =
  `. On a host that compiles no WebAssembly, such as Cloudflare Workers, import wasm from 'initlab/${wasmFile}' ` +
  "and call load({ wasm }). In a page, a content security policy must allow 'wasm-unsafe-eval'";

export const binary = satisfying<Binary>(
  'a URL, bytes or a WebAssembly.Module',
  (value) =>
    typeof value === 'string' ||
    ArrayBuffer.isView(value) ||
    // Tags hold across frames and test sandboxes, where instanceof does not.
    /^\[object (URL|ArrayBuffer|WebAssembly\.Module)\]$/.test(Object.prototype.toString.call(value)),
);

async function download(url: string): Promise<BufferSource> {
  // Node's fetch refuses file URLs. This way to its file system is one that bundlers do not follow.
  if (url.startsWith('file:') && globalThis.process?.getBuiltinModule) {
    return globalThis.process.getBuiltinModule('node:fs/promises').readFile(new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}

let embedded: Promise<WebAssembly.Module> | undefined;

/** Every lab and worker of a page shares one compilation of the embedded binary, unless it fails. */
function compileEmbedded(): Promise<WebAssembly.Module> {
  embedded ??= WebAssembly.compile(embeddedBytes()).catch((error) => {
    embedded = undefined;
    throw error;
  });
  return embedded;
}

export async function compile(wasm: Binary | undefined): Promise<WebAssembly.Module> {
  checkFeatures();
  if (wasm instanceof WebAssembly.Module) return wasm;
  const given: unknown = wasm;
  const url = typeof given === 'string' || given instanceof URL ? String(given) : undefined;
  try {
    if (given === undefined) return await compileEmbedded();
    return await WebAssembly.compile(url === undefined ? (given as BufferSource) : await download(url));
  } catch (cause) {
    const source = given === undefined ? 'the embedded WebAssembly' : (url ?? 'the bytes given as wasm');
    const hint = given === undefined ? FORBIDDEN_HINT : '';
    throw new InitlabError('load-failed', `could not load ${source}: ${messageOf(cause)}${hint}`, { cause });
  }
}
