// Finds the columns that name subjects, such as patients, each of whom has several rows and one target. A model that
// has seen a subject need only recognise them, so a subject's rows are held out together.
//
// Such a column has many repeated values, within which the target does not differ. That is also true of a quantity or
// a category that decides the target, whose values new rows will have too. `namesSubjects` tells them apart.

import type { Call } from '../call.js';
import { fnv1a } from '../hash.js';
import { unwrap } from '../reply.js';
import { hasIdName } from '../schema/ids.js';
import type { Field } from '../table/field.js';
import { cellOrNull } from './aside.js';
import { type Grouping, groupByCell, groupSizes } from './groups.js';

/** Fewer values, such as the months, are a category. Raising it misses the subjects of a small study. */
const FEWEST_SUBJECTS = 20;
/** Two for each fold. A column that is named like an ID needs no more, and joining columns must leave as many. */
const FEWEST_GROUPS = 10;
/** A group with more of the rows is a common value, such as 0. Raising it allows more uneven folds. */
const LARGEST_GROUP_SHARE = 1 / 3;
/** Chance must give this many conflicts, for their absence to be three standard errors of evidence. */
const LEAST_EXPECTED_CONFLICTS = 9;
/** The share of those that are put down to mistyped targets. Raising it takes more strong predictors for subjects. */
const TOLERATED_CONFLICTS = 0.02;
/** Subjects seldom have this many rows each. Raising it takes more categories for subjects. */
const MANY_ROWS = 10;
/** This share of the rows must repeat a name. Fewer are a table's odd duplicates, which are kept together anyway. */
const LEAST_REPEATS_OF_NAMES = 0.05;
/** A measurement, such as a person's height, can stand for a name if this share of the rows repeat it. */
const LEAST_REPEATS_OF_MEASUREMENTS = 1 / 3;
/** Things are alike if they differ by under this share of what others do. Raising it finds more traits and quantities. */
const ALIKE = 0.5;
/** This many pairs of rows show whether a column is a trait. Raising it steadies that, and takes longer. */
const MOST_PAIRS = 1000;
/** A sample of this many times √n rows has about 200 pairs that share a subject, even if each has only two rows. */
const SAMPLE_PER_ROOT = 20;

/** The rows that have a target. `values` has each one's number, or the number of its class. */
export interface Targets {
  rows: readonly number[];
  values: ArrayLike<number>;
  areClasses: boolean;
}

interface Candidate {
  field: Field;
  /** For each row, the place of the first that has its value. */
  firsts: Int32Array;
  /** The place of each value's first row. */
  heads: number[];
  /** Whether it holds fractions. */
  isMeasurement: boolean;
}

type Pair = [place: number, other: number];

/** A number from 0 to 1 that looks random, and is the same on every run. */
function scatter(place: number): number {
  const once = fnv1a(4, (byte) => (place >>> (8 * byte)) & 255);
  return fnv1a(4, (byte) => (once >>> (8 * byte)) & 255) / 2 ** 32;
}

function sampleOf({ rows, values, areClasses }: Targets): Targets {
  const share = SAMPLE_PER_ROOT / Math.sqrt(rows.length);
  const places = [...rows.keys()].filter((place) => scatter(place) < share);
  return {
    rows: places.map((place) => rows[place]),
    values: places.map((place) => values[place]),
    areClasses,
  };
}

/** The chance that two rows have different targets. */
function chanceOfConflict({ rows, values }: Targets): number {
  const sizes = groupSizes(groupByCell([...rows.keys()], (place) => values[place]));
  return 1 - sizes.reduce((sum, size) => sum + (size / rows.length) ** 2, 0);
}

/** Counts the rows that repeat an earlier row's value, and the conflicts: those whose target differs from that row's. */
function countRepeats(firsts: Int32Array, { values }: Targets): { repeats: number; conflicts: number } {
  let repeats = 0;
  let conflicts = 0;
  for (let place = 0; place < firsts.length; place++) {
    if (firsts[place] !== place) repeats++;
    if (values[firsts[place]] !== values[place]) conflicts++;
  }
  return { repeats, conflicts };
}

function isFraction(cell: unknown): boolean {
  return Number.isFinite(cell) && !Number.isInteger(cell);
}

function groupByField(field: Field, { rows }: Targets): Int32Array {
  return groupByCell(rows, (row) => cellOrNull(field.cell(row)));
}

/** The columns within whose values the target does not differ. A sample rules most out, so that few are read whole. */
function findCandidates(fields: Field[], targets: Targets): Candidate[] {
  const sample = sampleOf(targets);
  const chance = chanceOfConflict(sample);
  return fields.flatMap((field) => {
    const sampled = countRepeats(groupByField(field, sample), sample);
    if (sampled.conflicts >= ALIKE * chance * sampled.repeats) return [];
    const firsts = groupByField(field, targets);
    const { repeats, conflicts } = countRepeats(firsts, targets);
    const expected = chance * repeats;
    if (expected < LEAST_EXPECTED_CONFLICTS || conflicts > TOLERATED_CONFLICTS * expected) return [];
    const heads = [...firsts.keys()].filter((place) => firsts[place] === place);
    const isMeasurement = heads.some((place) => isFraction(field.cell(targets.rows[place])));
    const leastShare = isMeasurement ? LEAST_REPEATS_OF_MEASUREMENTS : LEAST_REPEATS_OF_NAMES;
    return repeats < leastShare * firsts.length ? [] : [{ field, firsts, heads, isMeasurement }];
  });
}

/** How far the cells of the `near` pairs differ, as a share of how far those of the `far` pairs do. */
function relativeDistance(near: Pair[], far: Pair[], cellAt: (place: number) => unknown): number {
  const meanDistance = (pairs: Pair[]): number => {
    const distances = pairs.flatMap(([place, other]) => {
      const [a, b] = [cellAt(place), cellAt(other)];
      if (a === null || b === null) return [];
      return typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) : Number(a !== b);
    });
    return distances.reduce((sum, distance) => sum + distance, 0) / distances.length;
  };
  return meanDistance(near) / meanDistance(far);
}

function evenlySpaced<T>(list: T[]): T[] {
  const step = Math.ceil(list.length / MOST_PAIRS);
  return list.filter((_, at) => at % step === 0);
}

function consecutive(places: number[]): Pair[] {
  return places.slice(1).map((place, at) => [places[at], place]);
}

function shuffled(places: number[]): number[] {
  return evenlySpaced(places).sort((a, b) => scatter(a) - scatter(b));
}

/** Whether the values are numbers, and those that lie close have targets that are alike, as a quantity's do. */
function isQuantity({ field, heads }: Candidate, { rows, values, areClasses }: Targets): boolean {
  const cellAt = (place: number): unknown => cellOrNull(field.cell(rows[place]));
  const known = heads.filter((place) => cellAt(place) !== null);
  if (!known.every((place) => typeof cellAt(place) === 'number')) return false;
  const ascending = [...known].sort((a, b) => (cellAt(a) as number) - (cellAt(b) as number));
  const targetAt = (place: number): unknown => (areClasses ? String(values[place]) : values[place]);
  return relativeDistance(consecutive(ascending), consecutive(shuffled(known)), targetAt) < ALIKE;
}

/**
 * Whether two other columns are alike within each value, as a person's age and height are. They must be more alike
 * than between values of much the same target, or any column that predicts the target would count.
 */
function hasTraits({ field, firsts, heads }: Candidate, fields: Field[], targets: Targets): boolean {
  const { rows, values, areClasses } = targets;
  const repeated = [...firsts.keys()].filter((place) => firsts[place] !== place);
  const within = evenlySpaced(repeated).map((place): Pair => [firsts[place], place]);
  const byTarget = shuffled(heads).sort((a, b) => values[a] - values[b]);
  const between = consecutive(byTarget).filter(([a, b]) => !areClasses || values[a] === values[b]);
  const others = fields.filter((other) => other !== field);
  let traits = 0;
  for (const { cell } of others) {
    if (relativeDistance(within, between, (place) => cellOrNull(cell(rows[place]))) < ALIKE) traits++;
    if (traits === Math.min(2, others.length)) return true;
  }
  return false;
}

/** Whether most rows that repeat a value follow a row that has it. */
function comesInRuns({ firsts, heads }: Candidate): boolean {
  const following = firsts.filter((first, place) => first === firsts[place - 1]).length;
  return 2 * following > firsts.length - heads.length;
}

/** The mean over the rows, which a category's common levels raise even if most of its levels are rare. */
function rowsSharingValue({ firsts }: Candidate): number {
  return groupSizes(firsts).reduce((sum, size) => sum + size ** 2, 0) / firsts.length;
}

function namesSubjects(candidate: Candidate, fields: Field[], targets: Targets): boolean {
  const { field, heads } = candidate;
  const { values, areClasses } = targets;
  // With about one value for each class, the column is the target in another coding.
  if (areClasses && heads.length < 2 * new Set(heads.map((place) => values[place])).size) return false;
  if (hasIdName(field.name)) return true;
  if (heads.length < FEWEST_SUBJECTS) return false;
  // Subjects' numbers look like a quantity if the file was sorted by class before they were given out.
  if (isQuantity(candidate, targets)) return areClasses && hasTraits(candidate, fields, targets);
  // A category's levels have many rows, scattered through the table, and little to do with the other columns. In doubt
  // these are subjects, as a score that is too cautious does less harm than one that is too good.
  return (
    rowsSharingValue(candidate) < MANY_ROWS || comesInRuns(candidate) || hasTraits(candidate, fields, targets)
  );
}

/** An ID comes first, then other text and whole numbers, and then measurements that happen to be a subject's own. */
function rankAsName({ field, isMeasurement }: Candidate): number {
  if (hasIdName(field.name)) return 0;
  return isMeasurement ? 2 : 1;
}

/** Rows that share a subject in any of the `fields` form a group. The column that names them best comes first. */
export function inferSubjects(call: Call, fields: Field[], targets: Targets): Grouping | undefined {
  const candidates = findCandidates(fields, targets).sort(
    (a, b) => rankAsName(a) - rankAsName(b) || b.heads.length - a.heads.length,
  );
  const keys: string[] = [];
  if (candidates.length === 0) return undefined;
  let firsts: Int32Array = Int32Array.from(targets.rows.keys());
  let count = firsts.length;
  for (const candidate of candidates) {
    const joined = unwrap(call.native.joinGroups(firsts, candidate.firsts));
    const sizes = groupSizes(joined);
    const collapses =
      sizes.length < FEWEST_GROUPS || sizes.some((size) => size > LARGEST_GROUP_SHARE * joined.length);
    if (sizes.length === count || collapses || !namesSubjects(candidate, fields, targets)) continue;
    keys.push(candidate.field.name);
    firsts = joined;
    count = sizes.length;
  }
  return keys.length > 0 ? { keys, firsts } : undefined;
}
