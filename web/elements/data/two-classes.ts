// What the figures of classifiers ask of their data.

import { classesOf, className, type Dataset } from './dataset.js';
import { defaultColumns, type Subset, subsetOf } from './subset.js';
import type { DataValues } from './values.js';

export function twoClassSubset(dataset: Dataset, { columns, classes, drawn }: DataValues): Subset {
  const classCount = classesOf(dataset).length;
  if (classCount === 0) throw new Error('A separator needs a label for each point.');
  if (![0, 2].includes(columns.length)) throw new Error('“columns” must name two columns.');
  if (![0, 2].includes(classes.length)) throw new Error('“classes” must name two classes.');
  const pair = classes.length ? classes.toSorted((a, b) => a - b) : [0, 1].slice(0, classCount);
  return subsetOf(dataset, columns.length ? columns : defaultColumns(dataset, false), pair, drawn);
}

export function checkBothClasses({ dataset, classes, classOf }: Subset): void {
  if (classes.length < 2)
    throw new Error(`A separator needs two classes, but every point is ${className(dataset, 0)}.`);
  const missing = classes
    .filter((index) => !classOf.includes(index))
    .map((index) => className(dataset, index));
  if (missing.length > 0)
    throw new Error(`A separator needs both classes. Add a point of ${missing.join(' and one of ')}.`);
}
