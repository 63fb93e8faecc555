import '../elements/index.js';
import { adoptStyles } from '../ui/styles.js';
import { ColumnsPart } from './columns/part.js';
import { MapPart } from './map/part.js';
import { watchDrops, watchPastes } from './open/drop-and-paste.js';
import { WorkbenchPage } from './page.js';
import { PredictPart } from './predict/part.js';
import { SavedPart } from './saved/part.js';
import { StartsPart } from './starts/part.js';

const PARTS = {
  columns: ColumnsPart,
  map: MapPart,
  predict: PredictPart,
  starts: StartsPart,
  saved: SavedPart,
  page: WorkbenchPage,
};

adoptStyles(document);
for (const [name, part] of Object.entries(PARTS)) customElements.define(`workbench-${name}`, part);

const page = document.querySelector('workbench-page') as WorkbenchPage;
watchDrops((sources) => page.take(sources));
watchPastes((sources) => page.take(sources));
addEventListener('beforeunload', (event) => {
  if (page.hasUnsavedWork) event.preventDefault();
});
