// Compiles kernels.cpp as WebAssembly, and runs it.

import { join } from 'node:path';
import { buildCore } from '../../scripts/lib/core.mjs';
import { run } from '../../scripts/lib/run.mjs';

const folder = buildCore('wasm', 'kernel_bench');
// Liftoff is V8's baseline compiler. Its code is replaced only between a function's calls, so a routine that is
// inlined into `main` would be timed unoptimised.
run(process.execPath, ['--no-liftoff', join(folder, 'kernel_bench.cjs')], { stdio: 'inherit' });
