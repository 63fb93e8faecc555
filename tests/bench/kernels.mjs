// Compiles kernels.cpp as WebAssembly, and runs it.

import { join } from 'node:path';
import { buildCore } from '../../scripts/lib/core.mjs';
import { run } from '../../scripts/lib/run.mjs';

const folder = buildCore('wasm', 'kernel_bench');
// V8 optimises a function only between its calls, so a routine that is inlined into `main` would stay unoptimised.
run(process.execPath, ['--no-liftoff', join(folder, 'kernel_bench.cjs')], { stdio: 'inherit' });
