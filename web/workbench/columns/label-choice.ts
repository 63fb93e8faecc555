import type { TemplateResult } from 'lit';
import { type Option, select } from '../../ui/controls.js';
import { type Inputs, withLabel } from '../inputs.js';
import type { DescribedColumn } from '../table/types.js';

/** A wider table's other columns are reached through their roles. */
const MOST_COLUMNS_LISTED = 200;
const MOST_CHARACTERS_IN_A_NAME = 40;

/** A menu of the columns that could be the label. */
export function labelChoice(
  name: string,
  inputs: Inputs,
  isSuitable: (column: DescribedColumn) => boolean,
  change: (inputs: Inputs) => void,
): TemplateResult {
  const { columns } = inputs.table;
  const suitable = [...columns.keys()].filter((index) => isSuitable(columns[index]));
  const options = suitable
    .filter((index, rank) => rank < MOST_COLUMNS_LISTED || index === inputs.label)
    .map((index): Option<number> => [index, columns[index].name.slice(0, MOST_CHARACTERS_IN_A_NAME)]);
  return select<number | undefined>(name, [[undefined, 'None'], ...options], {
    value: suitable.find((index) => index === inputs.label),
    set: (index) => change(withLabel(inputs, index)),
  });
}
