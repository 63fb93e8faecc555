import { buildPackage } from './lib/package.mjs';
import { runTool, say } from './lib/run.mjs';

await buildPackage();
say('serving the tutorial');
const args = process.argv.slice(2);
const hasPort = args.some((arg) => arg.startsWith('--port'));
runTool('vite', [...args, ...(hasPort ? ['--strictPort'] : [])]);
