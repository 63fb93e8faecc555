// What a column holds, by its name and its values.

import { pairs } from 'd3-array';
import type { Column } from 'initlab';
import type { FileColumn, Kind } from './types.js';

const ID_NAME = /^(#|row|row ?names?|key|unnamed: \d+|index|idx|zip|postcode)$|(^|[\W_])id$|^id[\W_]/i;
const CAMEL_CASE_ID_NAME = /[a-z]I[dD]$/;
/** These also name counts and nitric oxide, so the values must bear them out. */
const POSSIBLE_ID_NAME = /(^|[\W_])(no|nr|num|number|code|sample|subject|patient|case|obs|trial)\.?$/i;
const DATE_NAME = /(^|[\W_])(date|datetime|timestamp)($|[\W_])|^year$/i;
/** These match the start of 2024-01-31, 2024-01, 06:30, 31 Jan 2024 and January 31, 2024. */
const DATE_FORMS = [
  /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}/,
  /^\d{4}-\d\d$/,
  /^\d\d?:\d\d/,
  /^\d\d?[ -]\p{L}{3,9}[ -]\d{2,4}/u,
  /^\p{L}{3,9} \d\d?,? \d{4}/u,
];
const LEADING_ZERO = /^0\d{2,}$/;
/** A first column with no name is taken for serial numbers only if all have five digits or more. */
const LEAST_SERIAL_NUMBER = 10_000;
/** A few IDs may repeat, as when a sample was measured twice. */
const LEAST_SHARE_OF_DISTINCT_IDS = 0.9;
/** Fewer steps than this go up by one by chance. Row numbers skip where rows were taken out. */
const LEAST_UNIT_STEPS = 4;
const LEAST_SHARE_OF_UNIT_STEPS = 0.7;

type UntypedColumn = Column & Pick<FileColumn, 'texts' | 'position'>;

export function hasIdName(name: string): boolean {
  return ID_NAME.test(name) || CAMEL_CASE_ID_NAME.test(name);
}

export function hasFractions({ values, levels }: Column): boolean {
  return !levels && values.some((value) => !Number.isNaN(value) && !Number.isInteger(value));
}

function isRowCounter(values: Float64Array, mayRestart: boolean): boolean {
  const steps = pairs(values, (previous, next) => next - previous);
  const unitSteps = steps.filter((step) => step === 1).length;
  if (unitSteps < Math.max(LEAST_UNIT_STEPS, LEAST_SHARE_OF_UNIT_STEPS * steps.length)) return false;
  return mayRestart || steps.every((step) => step > 0);
}

/** The column holds whole numbers, and its heading does not settle what they are. */
function holdsIds({ values, texts, position }: UntypedColumn, heading: string): boolean {
  const known = values.filter((value) => !Number.isNaN(value));
  const mayNameIds = POSSIBLE_ID_NAME.test(heading);
  const mayBeSerial = !heading && position === 0 && known.every((value) => value >= LEAST_SERIAL_NUMBER);
  if ((mayNameIds || mayBeSerial) && new Set(known).size >= LEAST_SHARE_OF_DISTINCT_IDS * known.length)
    return true;
  return isRowCounter(known, mayNameIds || !heading) || texts.some((text) => LEADING_ZERO.test(text));
}

/** `heading` is the name as the file gives it, which may be empty. */
export function kindOf(column: UntypedColumn, heading: string): Kind {
  const firstKnownRow = column.values.findIndex((value) => !Number.isNaN(value));
  if (firstKnownRow < 0) return 'empty';
  if (hasFractions(column)) return 'number';
  if (hasIdName(heading)) return 'id';
  if (DATE_NAME.test(heading)) return 'date';
  if (column.levels)
    return DATE_FORMS.some((form) => form.test(column.texts[firstKnownRow])) ? 'date' : 'text';
  return holdsIds(column, heading) ? 'id' : 'number';
}
