import { toRows } from 'initlab';
import { firstChoice } from '../../web/workbench/table/first-choice.js';
import { readTable } from '../../web/workbench/table/read.js';
import { select } from '../../web/workbench/table/select.js';

export const read = (contents, options = {}) => readTable(new Blob([contents]), options);

/** What a model would be given, with the page's first choices unless there is a `request`. */
export async function used(contents, options = {}, request = undefined) {
  const table = await read(contents, options);
  const { columns, x, classes, classOf, warnings } = select(table, request ?? firstChoice(table));
  return { columns, x: toRows(x), labels: [...classOf].map((place) => classes[place]), warnings };
}
