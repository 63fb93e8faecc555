import { load } from 'initlab';
import 'initlab/elements';
import { loadWorker } from 'initlab/worker';
import { run } from './page.js';

run({ load, loadWorker }, location.search ? { threadUrl: location.search.slice(1) } : {});
