import { load, save } from 'initlab';
import 'initlab/elements';
import * as predict from 'initlab/predict';
import { load as loadStarts } from 'initlab/starts';
import { loadWorker } from 'initlab/worker';
import { run } from './page.js';

run(
  { load, save, predict, loadStarts, loadWorker },
  location.search ? { threadUrl: location.search.slice(1) } : {},
);
