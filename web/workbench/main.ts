import '../elements/index.js';
import { load } from 'initlab';
import { adoptStyles } from '../ui/styles.js';
import { ColumnsPart } from './columns/part.js';
import { warmUpThread } from './files/file-thread.js';
import { GapsPart } from './gaps/part.js';
import { MapPart } from './map/part.js';
import { watchDrops, watchPastes } from './open/drop-and-paste.js';
import { WorkbenchPage } from './page.js';
import { EffectsPart } from './predict/effects.js';
import { PredictPart } from './predict/part.js';
import { PredictionsPart } from './predict/predictions-view.js';
import { WhyPart } from './predict/why.js';
import { SavedPart } from './saved/part.js';
import { MapStartsPart } from './starts/map-starts.js';
import { StartsPart } from './starts/part.js';

const PARTS = {
  columns: ColumnsPart,
  map: MapPart,
  effects: EffectsPart,
  why: WhyPart,
  predictions: PredictionsPart,
  predict: PredictPart,
  gaps: GapsPart,
  starts: StartsPart,
  'map-starts': MapStartsPart,
  saved: SavedPart,
  page: WorkbenchPage,
};

adoptStyles(document);
for (const [name, part] of Object.entries(PARTS)) customElements.define(`workbench-${name}`, part);

// Both get ready while the user chooses a file. The first fit compiles the module again if this fails, and reports that.
warmUpThread();
load().catch(() => {});

const page = document.querySelector('workbench-page') as WorkbenchPage;
watchDrops((sources) => page.take(sources));
watchPastes((sources) => page.take(sources));
addEventListener('beforeunload', (event) => {
  if (page.hasUnsavedWork) event.preventDefault();
});
