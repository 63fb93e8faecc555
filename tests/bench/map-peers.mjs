// The peers' maps, each with its defaults, a fixed seed and one thread.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { cpuMs } from './measure.mjs';
import { umap } from './umap.mjs';

/** Each gives its points as `value`, and the processor time that they took as `ms`. */
export const PEERS = {
  async UMAP(x) {
    const began = cpuMs();
    const { value } = await umap(x);
    return { ms: cpuMs() - began, value };
  },
  openTSNE(x) {
    const script = fileURLToPath(new URL('opentsne_map.py', import.meta.url));
    const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
    const input = new Uint8Array(Float32Array.from(x.flat()).buffer);
    const options = { input, env, maxBuffer: Number.POSITIVE_INFINITY };
    return JSON.parse(execFileSync(env.INITLAB_PYTHON, [script, `${x[0].length}`], options));
  },
};
