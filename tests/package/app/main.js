import { load } from 'initlab';
import 'initlab/elements';
import { load as loadStarts } from 'initlab/starts';
import { loadWorker } from 'initlab/worker';
import { run } from './page.js';

run({ load, loadStarts, loadWorker }, location.search ? { threadUrl: location.search.slice(1) } : {});
