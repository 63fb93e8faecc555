// The filters over the table of rows.

import type { Column } from 'initlab';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { type Option, select } from '../../../ui/controls.js';
import { type MappedTable, undrawnColumns } from '../model/mapped-table.js';
import type { Scene } from '../state/scene.js';
import type { Filter } from '../table/listing.js';
import { withoutVectors } from '../table/table.js';
import { DAY, nameText } from '../table/text.js';
import { closeButton } from './parts.js';

type Change = (patch: Partial<Filter>) => void;

/** A longer menu is of no use, and Search finds such text. */
const MOST_LEVELS = 1000;
const ANY_LEVEL = -1;
const NO_COLUMN = -1;

function levelMenu({ column, level = ANY_LEVEL }: Filter, change: Change): TemplateResult {
  const options = (column.levels ?? []).map(
    (label, index): Option<number> => [index, nameText(column, label)],
  );
  return select(`${column.name} is`, [[ANY_LEVEL, 'Anything'], ...options], {
    value: level,
    set: (chosen) => change({ level: chosen === ANY_LEVEL ? undefined : chosen }),
  });
}

function boundBox({ name, isDate }: Column, end: 'from' | 'to', change: Change): TemplateResult {
  const type = ({ target }: Event): void => {
    const { valueAsNumber } = target as HTMLInputElement;
    // A range of dates takes in the whole of its last day.
    const bound = isDate && end === 'to' ? valueAsNumber + DAY - 1 : valueAsNumber;
    change({ [end]: Number.isNaN(bound) ? undefined : bound });
  };
  return html`<label><span class="control-name">${end === 'from' ? `${name} from` : end}</span>
    <input type=${isDate ? 'date' : 'number'} step="any" aria-label="${name} ${end}" @input=${type}></label>`;
}

function filterFields({ filters, choose }: Scene, filter: Filter): TemplateResult {
  const { column } = filter;
  const change: Change = (patch) =>
    choose({ filters: filters.map((each) => (each === filter ? { ...filter, ...patch } : each)) });
  const remove = (): void => choose({ filters: filters.filter((each) => each !== filter) });
  return html`<div class="filter">
    ${column.levels ? levelMenu(filter, change) : [boundBox(column, 'from', change), boundBox(column, 'to', change)]}
    ${closeButton(`Remove the filter on ${column.name}`, remove)}
  </div>`;
}

function columnMenu({ filters, drawRow, choose }: Scene, mapped: MappedTable): unknown {
  const offered = withoutVectors(undrawnColumns(mapped, Boolean(drawRow))).filter(
    (column) =>
      (column.levels?.length ?? 0) <= MOST_LEVELS && !filters.some((each) => each.column === column),
  );
  if (offered.length === 0) return nothing;
  const options = offered.map(({ name }, index): Option<number> => [index, name]);
  return select('Filter by', [[NO_COLUMN, 'Choose a column'], ...options], {
    value: NO_COLUMN,
    set: (index) => index !== NO_COLUMN && choose({ filters: [...filters, { column: offered[index] }] }),
  });
}

export function filterBar(scene: Scene, mapped: MappedTable): TemplateResult {
  // The boxes hold what was typed, so each must stay with its column.
  const fields = repeat(
    scene.filters,
    ({ column }) => column,
    (filter) => filterFields(scene, filter),
  );
  return html`<div class="filters">${columnMenu(scene, mapped)}${fields}</div>`;
}
