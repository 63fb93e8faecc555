// From rows of cells to named, typed columns.

import { max, range } from 'd3-array';
import { GAP_WORDS, gapTest } from '../../table/gaps.js';
import { isNumberList } from '../../table/numbers.js';
import { settle, survey } from './decimals.js';
import { kindOf } from './kinds.js';
import { findLayout } from './layout.js';
import { checkShape } from './limits.js';
import { trimmedLength } from './row-pattern.js';
import type { Cell, Column, Grid, ReadOptions, Table } from './types.js';
import { uniqueNames } from './words.js';

type Draft = Pick<Column, 'texts' | 'place'> & { heading: string; hasEntries?: boolean };

const entriesOf = (text: string): string[] =>
  isNumberList(text) ? text.slice(1, -1).trim().split(/, ?| /) : [];

/** A column of lists such as [0.1, 0.7], all of one length, gains a column for each entry. */
function withEntries(draft: Draft, isGap: (text: string) => boolean): Draft[] {
  const first = entriesOf(draft.texts.find((text) => !isGap(text)) ?? '');
  if (first.length === 0) return [draft];
  checkShape(draft.texts.length, first.length);
  const lists = draft.texts.map(entriesOf);
  if (lists.some(({ length }, row) => length !== first.length && !isGap(draft.texts[row]))) return [draft];
  const textsAt = (at: number): string[] => lists.map((list) => list[at] ?? '');
  const entries = first.map((_, at) => ({ heading: `${draft.heading} ${at + 1}`, texts: textsAt(at) }));
  return [{ ...draft, hasEntries: true }, ...entries];
}

export function readTable(grid: Grid, given: ReadOptions = {}): Table {
  if (grid.failure) throw grid.failure;
  const options = { ...grid.options, ...given };
  const isGap = gapTest(options.gapWords ?? GAP_WORDS);
  const { names, subheadings, body, bounds, notes } = findLayout(grid.rows, options);
  const rows = body.filter(({ fault }) => !fault);
  const width = Math.max(trimmedLength(names), max(rows, ({ cells }) => trimmedLength(cells)) ?? 0);
  checkShape(body.length, width);
  const textsAt = (place: number): string[] => rows.map(({ cells }) => cells[place] ?? '');
  const drafts = range(width)
    .map((place) => ({ place, heading: names[place] ?? '', texts: textsAt(place) }))
    .filter(({ heading, texts }) => heading || texts.some(Boolean))
    .flatMap((draft) => withEntries(draft, isGap));
  checkShape(body.length, drafts.length);
  const surveys = drafts.map(({ texts }) => survey(texts, isGap));
  const file = {
    ...options,
    rows,
    marks: new Set(surveys.flatMap((found) => [...(found?.provenMarks ?? [])])),
  };
  const unique = uniqueNames(drafts.map(({ heading }, at) => heading || `Column ${at + 1}`));

  const columns = drafts.map(({ heading, texts, place, hasEntries }, at): Column => {
    const numbers = surveys[at];
    const ambiguity = numbers && settle(numbers, texts, file);
    const cells: Cell[] = numbers
      ? Array.from(numbers.values, (value) => (Number.isNaN(value) ? null : value))
      : texts.map((text) => (isGap(text) ? null : text));
    // R and pandas leave the name of their row index empty.
    const isIndex = place === 0 && names[0] === '' && numbers;
    const kind = kindOf({ cells, texts, place }, isIndex ? 'index' : heading);
    return {
      ...{ name: unique[at], texts, cells, place, ambiguity },
      kind: hasEntries ? 'list' : ambiguity && kind === 'empty' ? 'number' : kind,
      isNumeric: numbers !== undefined,
      distinct: new Set(cells).add(null).size - 1,
      gaps: ambiguity && !ambiguity.mark ? 0 : cells.filter((cell) => cell === null).length,
      subheadings: subheadings.map((row) => row.cells[place ?? -1] ?? ''),
    };
  });
  return { columns, body, rows, bounds, notes };
}
