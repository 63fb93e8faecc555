// Small checks that compose into the rules for options and models.

import { describe, type ErrorCode, InitlabError } from '../errors.js';

/** Gives a clean copy of the value, or throws an error that names it and the rule. */
export type Check<T> = (value: unknown, name: string, code: ErrorCode) => T;

export type Fields<T> = { [Key in keyof Required<T>]: Check<T[Key]> };

export function refuse(code: ErrorCode, name: string, value: unknown, rule: string): never {
  throw new InitlabError(code, `${name} is ${describe(value)}; it must be ${rule}`);
}

export function satisfying<T>(rule: string, holds: (value: unknown) => boolean): Check<T> {
  return (value, name, code) => (holds(value) ? (value as T) : refuse(code, name, value, rule));
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isList(value);
}

function finiteNumber(rule: string, holds: (value: number) => boolean): Check<number> {
  return satisfying(rule, (value) => Number.isFinite(value) && holds(value as number));
}

export function integer(least: number, most?: number): Check<number> {
  return finiteNumber(
    most === undefined ? `a whole number of at least ${least}` : `a whole number from ${least} to ${most}`,
    (value) => Number.isSafeInteger(value) && value >= least && value <= (most ?? value),
  );
}

export function between(least: number, most: number): Check<number> {
  return finiteNumber(`a number from ${least} to ${most}`, (value) => value >= least && value <= most);
}

export function oneOf<const T>(...choices: T[]): Check<T> {
  const rule = choices.length > 1 ? `one of ${choices.map(describe).join(', ')}` : describe(choices[0]);
  return satisfying(rule, (value) => choices.includes(value as T));
}

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (value, name, code) => (value === undefined ? undefined : check(value, name, code));
}

export function listOf<T>(item: Check<T>, least = 0): Check<T[]> {
  return (value, name, code) => {
    if (!isList(value) || value.length < least) {
      refuse(code, name, value, least > 0 ? `an array of at least ${least}` : 'an array');
    }
    return Array.from(value, (entry, index) => item(entry, `${name}[${index}]`, code));
  };
}

/** The copy holds the listed fields that are defined, and no others. */
export function shape<T>(fields: Fields<T>): Check<T> {
  const checks = Object.entries<Check<unknown>>(fields);
  return (value, name, code) => {
    if (!isRecord(value)) refuse(code, name, value, 'an object');
    const copy: Record<string, unknown> = {};
    for (const [key, check] of checks) {
      const field = check(value[key], `${name}.${key}`, code);
      if (field !== undefined) copy[key] = field;
    }
    return copy as T;
  };
}

export const finite = finiteNumber('a finite number', () => true);
export const positive = finiteNumber('a finite number above 0', (value) => value > 0);
export const notNegative = finiteNumber('a finite number of at least 0', (value) => value >= 0);
export const flag = oneOf(true, false);
export const text = satisfying<string>('a string', (value) => typeof value === 'string');

/** A list of strings. Names are built only for a refusal, as a model may have thousands. */
export const texts: Check<string[]> = (value, name, code) =>
  Array.isArray(value) && value.findIndex((entry) => typeof entry !== 'string') < 0
    ? value.slice()
    : listOf(text)(value, name, code);

/** A map has a few hundred thousand numbers to check on each call. Any NaN or infinity spreads to their sum. */
function hasFiniteSum(values: Float64Array): boolean {
  const { length } = values;
  let sum = 0;
  let i = 0;
  for (; i + 4 <= length; i += 4) sum += values[i] + values[i + 1] + (values[i + 2] + values[i + 3]);
  for (; i < length; i++) sum += values[i];
  return Number.isFinite(sum);
}

const isPositive = (value: number): boolean => value > 0;

/** `floor` is 0 or −∞, and `item` words the refusal of an entry that is not above it. */
function numbersAbove(floor: number, item: Check<number>): Check<Float64Array> {
  return (value, name, code) => {
    if (!isList(value)) refuse(code, name, value, 'an array of numbers');
    if (value instanceof Float64Array && hasFiniteSum(value) && (floor < 0 || value.every(isPositive)))
      return value;
    const copy = new Float64Array(value.length);
    for (let i = 0; i < copy.length; i++) {
      const entry = value[i] as number;
      copy[i] = Number.isFinite(entry) && entry > floor ? entry : item(entry, `${name}[${i}]`, code);
    }
    return copy;
  };
}

/** These two give a sound Float64Array back as it is, so a result must not hold what they give. */
export const numbers = numbersAbove(Number.NEGATIVE_INFINITY, finite);
export const scales = numbersAbove(0, positive);
