import { writeCsv } from '../../table/write.js';
import { understood } from './overview.js';
import type { Cell, Column, Row, Table } from './types.js';
import { uniqueNames } from './words.js';

/** One value for each row that has no fault. */
export interface ResultColumn {
  name: string;
  values: ArrayLike<Cell>;
}

/** A row with a fault keeps its cells as they stand, and the last column takes any surplus. */
function asWritten({ cells }: Row, columns: readonly Column[]): string[] {
  return columns.map(({ place = 0 }, at) => cells.slice(place, columns[at + 1] && place + 1).join());
}

/** The body, row for row, with `results` after its own columns. `fills` replace the cells of their names. */
export function writeTable(table: Table, results: ResultColumn[], fills: ResultColumn[] = []): Blob {
  const own = table.columns.filter(({ place }) => place !== undefined);
  const filling = own.map((column) => fills.find(({ name }) => name === column.name)?.values);
  const header = uniqueNames([...[...own, ...results].map(({ name }) => name), 'line', 'left out because']);
  let used = 0;
  const rows = table.body.map((row): Cell[] => {
    if (row.fault) return [...asWritten(row, own), ...results.map(() => null), row.line, row.fault];
    const at = used++;
    const cells = own.map((each, place) => filling[place]?.[at] ?? understood(each, at) ?? each.texts[at]);
    return [...cells, ...results.map(({ values }) => values[at]), row.line, null];
  });
  return writeCsv([header, ...rows]);
}
