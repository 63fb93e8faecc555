// The peers' maps. They take minutes, so each is made once for a table and a processor, and kept in the user's cache folder.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cached } from '../../scripts/lib/cache.mjs';
import { cpuMs } from './measure.mjs';
import { umap } from './umap.mjs';

const bytesOf = (x) => new Uint8Array(Float32Array.from(x.flat()).buffer);

const PEERS = {
  async UMAP(x) {
    const began = cpuMs();
    const { value } = await umap(x);
    return { ms: cpuMs() - began, value };
  },
  openTSNE(x) {
    const script = fileURLToPath(new URL('opentsne_map.py', import.meta.url));
    const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
    const options = { input: bytesOf(x), env, maxBuffer: Number.POSITIVE_INFINITY };
    return JSON.parse(execFileSync(env.INITLAB_PYTHON, [script, `${x[0].length}`], options));
  },
};

/** The peer's points as `value`, and the processor time that they took as `ms`. */
export async function peerMap(peer, x) {
  const folder = cached('map-peers', (path) => Boolean(mkdirSync(path, { recursive: true })));
  const key = createHash('sha1').update(cpus()[0].model).update(bytesOf(x)).digest('hex');
  const file = join(folder, `${peer}-${key}.json`);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(await PEERS[peer](x)));
  return JSON.parse(readFileSync(file, 'utf8'));
}
