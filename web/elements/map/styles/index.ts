import { cardStyles } from './card.js';
import { layoutStyles } from './layout.js';
import { legendStyles } from './legend.js';
import { mapViewStyles } from './map-view.js';
import { mediumStyles, narrowStyles, touchAndPrintStyles } from './responsive.js';
import { rowsTableStyles } from './rows-table.js';
import { sidePanelStyles } from './side-panel.js';

/** The order matters: the later ones override the earlier. */
export const mapStyles = [
  layoutStyles,
  mapViewStyles,
  cardStyles,
  legendStyles,
  sidePanelStyles,
  rowsTableStyles,
  mediumStyles,
  narrowStyles,
  touchAndPrintStyles,
];
