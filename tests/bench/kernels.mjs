// Compiles kernels.cpp as WebAssembly, and runs it.

import { join } from 'node:path';
import { buildCore } from '../../scripts/lib/core.mjs';
import { run } from '../../scripts/lib/run.mjs';

const folder = buildCore('wasm', 'kernel_bench');
run(process.execPath, [join(folder, 'kernel_bench.cjs')], { stdio: 'inherit' });
