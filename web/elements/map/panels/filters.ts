// The filters over the table of rows.

import type { Column } from 'initlab';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { DAY } from '../../../table/times.js';
import { type Option, select } from '../../../ui/controls.js';
import { type MappedTable, undrawnColumns } from '../model/mapped-table.js';
import type { Scene } from '../state/scene.js';
import type { Filter } from '../table/listing.js';
import { withoutVectors } from '../table/table.js';
import { nameText } from '../table/text.js';
import { closeButton } from './parts.js';

type Change = (patch: Partial<Filter>) => void;

/** A longer menu is of no use, and Search finds such text. */
const MOST_LEVELS = 1000;
const ANY_LEVEL = -1;

/** An arrow or a letter changes a closed menu at once, though the reader is only on the way to a column. */
const menusUnderKey = new WeakSet<Element>();

function whileKeyIsHandled(menu: Element): void {
  menusUnderKey.add(menu);
  setTimeout(() => menusUnderKey.delete(menu));
}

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
  const add = (menu: HTMLSelectElement): void => {
    const column = offered[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    if (column) choose({ filters: [...filters, { column }] });
  };
  const press = (event: KeyboardEvent): void => {
    const menu = event.target as HTMLSelectElement;
    if (event.key !== 'Enter') whileKeyIsHandled(menu);
    else if (menu.selectedIndex > 0) {
      event.preventDefault();
      add(menu);
    }
  };
  const change = ({ target }: Event): void => {
    const menu = target as HTMLSelectElement;
    if (!menusUnderKey.has(menu)) add(menu);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const menu = (event.target as HTMLFormElement).querySelector('select') as HTMLSelectElement;
    add(menu);
    menu.focus();
  };
  return html`<form class="control" @submit=${submit}>
    <label class="control-name" for="filter-by">Filter by</label>
    <select id="filter-by" @keydown=${press} @keypress=${press} @change=${change}>
      <option value="">Choose a column</option>${offered.map(({ name }) => html`<option>${name}</option>`)}
    </select>
    <button>Add the filter</button>
  </form>`;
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
