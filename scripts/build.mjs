import { buildPackage } from './lib/package.mjs';
import { runTool } from './lib/run.mjs';

await buildPackage();
if (process.argv.includes('--site')) runTool('vite', ['build']);
