// Reads a file's columns again, as a model says. Nothing is guessed, so no cell's value depends on another's.

import {
  ambiguityIn,
  CONVENTION_NAMES,
  provenByAny,
  shownConvention,
  soleConvention,
} from '../../table/conventions.js';
import type { CellFormat, Convention } from '../../table/format.js';
import { GAP_WORDS, gapTest } from '../../table/gaps.js';
import type { Parsed } from '../../table/parse.js';
import { expectedCell, parseIfScalar, readColumn, type TypedColumn } from '../../table/read-column.js';
import { quoted } from '../../ui/format.js';
import { chosenConvention, describeAmbiguousCell } from './settle.js';
import type { Feature, FileColumn, FileTable } from './types.js';
import { describeWords } from './warnings.js';

export interface Reread {
  /** By their features' names. */
  columns: Map<string, TypedColumn>;
  /** Sentences about cells that may not have been read as they were meant. */
  notices: string[];
}

const ASK_TO_CHOOSE = 'Choose one in the panel that shows how the file is read.';

/** A model's feature, with this file's cells for it. */
interface ParsedFeature {
  name: string;
  source: FileColumn;
  /** The model's format, and not the one guessed for this file. */
  format: CellFormat;
  parsed?: Parsed;
}

/**
 * How to read the column's ambiguous cells: as the user says, or as the model's table was written, or else as this file
 * shows. A file that proves the opposite of the model's is refused, as its rows would get other answers than they do alone.
 */
function conventionFor(
  { name, source, format, parsed }: ParsedFeature,
  all: readonly ParsedFeature[],
  { chosen, lines, dialect }: FileTable,
): { convention?: Convention; notice?: string } {
  const ambiguity = parsed && ambiguityIn(parsed, source.texts);
  if (!ambiguity) return {};
  const chosenOne = chosenConvention(parsed, chosen);
  if (chosenOne) return { convention: chosenOne };

  const learnt = format.convention;
  // A table may mix conventions, so only the columns that shared this one's are evidence for it.
  const proven = provenByAny(
    all.filter((other) => other.format.convention === learnt).map((other) => other.parsed),
  );
  const shown = shownConvention(parsed, source.texts, proven, dialect.separator).convention;
  if (shown && (!learnt || shown === learnt)) return { convention: shown };
  const cell = describeAmbiguousCell(name, ambiguity, lines);
  if (!learnt) throw new Error(`${cell} ${ASK_TO_CHOOSE}`);
  const opening = `${cell} The model’s table had ${CONVENTION_NAMES[learnt]}`;
  const opposite = soleConvention(parsed, proven);
  if (!opposite || opposite === learnt)
    return { convention: learnt, notice: `${opening}, so it was read that way.` };
  throw new Error(`${opening}, but other cells here have ${CONVENTION_NAMES[opposite]}. ${ASK_TO_CHOOSE}`);
}

/** Refuses a column of nothing but words where the model's table had none, as it must be some other column. */
function checkType(
  { name, source, format }: ParsedFeature,
  { values, wordRows }: TypedColumn,
  lines: readonly number[],
): void {
  if (wordRows.length === 0 || format.hasWords || !values.every(Number.isNaN)) return;
  const [row] = wordRows;
  throw new Error(
    `On line ${lines[row]}, ${quoted(name)} holds ${quoted(source.texts[row])}, but the model needs ${expectedCell(format)}.`,
  );
}

/** Reads those of the features that have a format. */
export function rereadColumns(table: FileTable, features: readonly Feature[]): Reread {
  const { lines } = table;
  const all = features.flatMap(({ name, index, format, gapWords = GAP_WORDS, levels }) => {
    if (!format) return [];
    const source = table.columns[index];
    const reading = { format, levels, isGap: gapTest([...gapWords, ...(table.gapWords ?? [])]) };
    return { name, source, format, reading, parsed: parseIfScalar(source, reading) };
  });
  const columns = new Map<string, TypedColumn>();
  const notices = all.flatMap((feature) => {
    const { name, source, format, reading, parsed } = feature;
    const { convention, notice } = conventionFor(feature, all, table);
    const column = readColumn(name, source, { ...reading, format: { ...format, convention } }, parsed);
    checkType(feature, column, lines);
    columns.set(name, column);
    return [notice, describeWords({ ...column, format, texts: source.texts }, lines)];
  });
  return { columns, notices: notices.filter((notice) => notice !== undefined) };
}
