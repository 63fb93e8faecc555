// Bundles src/js and web/elements, with the compiled core, into dist/.

import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { litOnServers } from './lit-on-servers.mjs';
import { CORE_NOTICES, legalComment, noticesOf } from './notices.mjs';
import { root, run, toolPath } from './run.mjs';

const dist = join(root, 'dist');

/** Each is an entry in src/js, and the link of the core that it embeds. */
const SMALL_MODULES = /** @type {const} */ (['starts', 'predict']);

/** @typedef {'initlab' | (typeof SMALL_MODULES)[number]} ModuleName A link of the core. */

const ENTRIES = {
  index: 'src/js/index.ts',
  worker: 'src/js/worker/browser.ts',
  'worker-node': 'src/js/worker/node.ts',
  elements: 'web/elements/index.ts',
};

/**
 * Supplies the modules that src/js/generated.d.ts declares.
 * @param {string} core The folder of the compiled core.
 * @param {ModuleName} name
 * @returns {import('esbuild').Plugin}
 */
function generatedModules(core, name) {
  /** @type {Record<string, () => import('esbuild').OnLoadResult>} */
  const modules = {
    // We hand the glue its module, so its own search for a file is dead code, which bundlers would follow.
    '#core/glue': () => ({
      contents: readFileSync(join(core, `${name}.mjs`), 'utf8').replaceAll('import.meta.url', '""'),
    }),
    '#core/wasm': () => ({
      contents: `${coreComment()}export default ${JSON.stringify(asText(readFileSync(join(core, `${name}.wasm`))))};`,
    }),
    '#core/file': () => ({ contents: `export default '${name}.wasm';` }),
    '#core/thread': () => ({ contents: readFileSync(join(dist, 'initlab-thread.js')), loader: 'text' }),
  };
  return {
    name: 'generated',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#core\// }, ({ path }) => ({ path, namespace: 'generated' }));
      onLoad({ filter: /./, namespace: 'generated' }, ({ path }) => modules[path]());
    },
  };
}

/**
 * The form that src/js/embedded.ts reads.
 * @param {Uint8Array} bytes
 */
function asText(bytes) {
  const counts = Array(256).fill(0);
  for (const byte of bytes) counts[byte] += 1;
  const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const rankOf = new Map(commonestFirst.map((byte, rank) => [byte, rank]));
  const numbers = [...commonestFirst, ...Array.from(bytes, (byte) => rankOf.get(byte) ?? 0)];
  return numbers.map((number) => '!'.repeat(number / 92) + String.fromCharCode(35 + (number % 92))).join('');
}

/**
 * A page that declares no character set would garble anything else. esbuild leaves Lit's templates as they are.
 * @param {string} script
 */
function asAscii(script) {
  return script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** It stays with the binary in an app's bundle. */
function coreComment() {
  const [summary] = readFileSync(CORE_NOTICES, 'utf8').split(/\n\r?\n/);
  return legalComment(
    `${summary}\nThe full notices are in dist/licences.txt, in the npm package initlab (MIT).`,
  );
}

/** @param {string} core */
async function bundleScripts(core) {
  /**
   * @param {import('esbuild').BuildOptions} options
   * @param {ModuleName} module
   * @returns {Promise<string[]>} The files that have code in the result.
   */
  const bundle = async (options, module = 'initlab') => {
    const { metafile } = await build({
      absWorkingDir: root,
      bundle: true,
      target: ['chrome95', 'firefox100', 'safari16.4', 'node20'],
      external: ['node:worker_threads'],
      // Lit's build for Node would install a DOM shim.
      conditions: ['browser', 'module'],
      // On a page with an AMD loader, such as Moodle's, a bundled library would register there and not with us.
      define: { define: 'undefined' },
      outdir: dist,
      plugins: [generatedModules(core, module), litOnServers],
      logLevel: 'warning',
      ...options,
      metafile: true,
    });
    return Object.values(metafile.outputs).flatMap(({ inputs }) =>
      Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
    );
  };
  await bundle({
    entryPoints: { 'initlab-thread': 'src/js/worker/thread.ts' },
    format: 'iife',
    minify: true,
  });
  // By this name, src/js/worker/browser.ts knows that no bundler has moved it away from the thread's file.
  const chunkNames = 'initlab-chunk-[hash]';
  const inPackage = await bundle({ entryPoints: ENTRIES, format: 'esm', splitting: true, chunkNames });
  writeFileSync(join(dist, 'licences.txt'), noticesOf(inPackage));
  // One file with no imports, for a page that has no bundler. It travels alone, so it carries its notices whole.
  const inScript = await bundle({
    entryPoints: { 'elements.min': 'web/elements/script.ts' },
    format: 'iife',
    globalName: 'initlab',
    minify: true,
    legalComments: 'none',
  });
  const script = join(dist, 'elements.min.js');
  writeFileSync(script, asAscii(readFileSync(script, 'utf8') + legalComment(noticesOf(inScript))));
  const { worker: _, ...required } = ENTRIES;
  const asCommonJs = /** @type {const} */ ({ format: 'cjs', platform: 'node', outdir: join(dist, 'cjs') });
  await bundle({ entryPoints: required, ...asCommonJs });
  // The same loader is bundled again, around each smaller module.
  for (const name of SMALL_MODULES) {
    const entryPoints = { [name]: `src/js/${name}.ts` };
    await bundle({ entryPoints, format: 'esm' }, name);
    await bundle({ entryPoints, ...asCommonJs }, name);
  }
}

function declareTypes() {
  run(toolPath('tsc'), ['--project', 'tsconfig.types.json']);
  // What importing the binary gives is up to the host, so its declaration only lets the path resolve.
  writeFileSync(join(dist, 'types/wasm.d.ts'), 'export {};\n');
  // TypeScript takes the same declarations for CommonJS when a package.json above them says so.
  cpSync(join(dist, 'types'), join(dist, 'cjs/types'), { recursive: true });
  writeFileSync(join(dist, 'cjs/package.json'), '{ "type": "commonjs" }\n');
}

/** @param {string} core */
export async function bundlePackage(core) {
  rmSync(dist, { recursive: true, force: true });
  for (const name of ['initlab', ...SMALL_MODULES])
    cpSync(join(core, `${name}.wasm`), join(dist, `${name}.wasm`));
  cpSync(join(core, 'initlab.licences.txt'), CORE_NOTICES);
  await bundleScripts(core);
  declareTypes();
}
