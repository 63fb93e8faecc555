// The controls that say what to predict, and how to score it.

import { nothing, type TemplateResult } from 'lit';
import { type Option, optionsOf, segments, select } from '../../ui/controls.js';
import { canBeClasses, canBeLabel, canBeNumbers, type Inputs, labelColumn, withLabel } from '../inputs.js';
import type { DescribedColumn } from '../table/types.js';
import { canBeGroups, groupColumn } from './groups.js';

const MOST_COLUMNS_LISTED = 2000;
const MOST_CHARACTERS_IN_A_NAME = 40;
const LABEL_KINDS = optionsOf({ classes: 'Classes', numbers: 'Numbers' });

type ColumnOption = Option<number | undefined>;

/** In a very wide table the first and last columns are listed, which is where a target is kept. */
function columnOptions({ table }: Inputs, isSuitable: (column: DescribedColumn) => boolean): ColumnOption[] {
  const suitable = [...table.columns.keys()].filter((index) => isSuitable(table.columns[index]));
  return suitable
    .filter((_, rank) => Math.min(rank, suitable.length - 1 - rank) < MOST_COLUMNS_LISTED / 2)
    .map((index) => [index, table.columns[index].name.slice(0, MOST_CHARACTERS_IN_A_NAME)]);
}

export function predictionChoices(
  inputs: Inputs,
  change: (inputs: Inputs) => void,
): (TemplateResult | typeof nothing)[] {
  const label = labelColumn(inputs);
  const labelChoice = select(
    'Column to predict',
    [[undefined, 'None'], ...columnOptions(inputs, canBeLabel)],
    {
      value: inputs.label,
      set: (index) => change(withLabel(inputs, index)),
    },
  );
  if (!label) return [labelChoice];

  const kindChoice = segments('It holds', LABEL_KINDS, {
    value: inputs.labelHolds,
    set: (labelHolds) => change({ ...inputs, labelHolds }),
  });
  const groupOptions = columnOptions(inputs, (column) => column !== label && canBeGroups(column));
  const groupChoice = select('Keep rows together by', [[undefined, 'None'], ...groupOptions], {
    value: groupColumn(inputs) && inputs.group,
    set: (group) => change({ ...inputs, group }),
  });
  return [
    labelChoice,
    canBeClasses(label) && canBeNumbers(label) ? kindChoice : nothing,
    groupOptions.length > 0 ? groupChoice : nothing,
  ];
}
