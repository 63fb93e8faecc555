import { quoted } from '../ui/format.js';

/** One setting of a figure, as it is written in an attribute and in a link. */
export interface Field<Value> {
  initial: Value;
  /** Completes "… must be". */
  rule: string;
  /** Gives `undefined` for text that breaks the rule. */
  parse(text: string): Value | undefined;
  format(value: Value): string;
  /** The page's author chooses this, not its reader, so links leave it out. */
  isLayout?: boolean;
}

export type Fields<Values> = { [Name in keyof Values]: Field<Values[Name]> };

/** A figure's settings as text, by attribute name. */
export type Settings = Record<string, string>;

/** Attributes and links hold JavaScript numerals. The manual prints a true minus sign, so that is taken too. */
function parseNumeral(text: string): number | undefined {
  const value = Number(text.replace('−', '-'));
  return text.trim() !== '' && Number.isFinite(value) ? value : undefined;
}

/** Any finite number. */
export const NUMBER: Field<number> = { initial: 0, rule: 'a number', parse: parseNumeral, format: String };

function where<Value>(value: Value | undefined, holds: (value: Value) => boolean): Value | undefined {
  return value !== undefined && holds(value) ? value : undefined;
}

export function real(initial: number, low: number, high: number): Field<number> {
  return {
    initial,
    rule: `a number from ${low} to ${high}`,
    parse: (text) => where(parseNumeral(text), (value) => value >= low && value <= high),
    format: String,
  };
}

export function whole(initial: number, low: number, high: number): Field<number> {
  const { parse } = real(initial, low, high);
  return {
    initial,
    rule: `a whole number from ${low} to ${high}`,
    parse: (text) => where(parse(text), Number.isInteger),
    format: String,
  };
}

/** Seeds are 32-bit, and counting on from the last leads back to 0. */
export const SEED_COUNT = 2 ** 32;
export const SEED = whole(1, 0, SEED_COUNT - 1);

/** As in HTML, an attribute with no text is on. */
export function flag(initial: boolean): Field<boolean> {
  const parse = (text: string): boolean | undefined =>
    ['', 'true', 'false'].includes(text) ? text !== 'false' : undefined;
  return { initial, rule: 'true or false', parse, format: String };
}

export function choice<Name extends string>(initial: NoInfer<Name>, names: readonly Name[]): Field<Name> {
  const parse = (text: string): Name | undefined => names.find((name) => name === text);
  return { initial, rule: `one of ${names.join(', ')}`, parse, format: String };
}

/** Distinct items, with commas or spaces between them. */
export function list<Item>(initial: NoInfer<Item>[], item: Field<Item>): Field<Item[]> {
  const parse = (text: string): Item[] | undefined => {
    const items = (text.match(/[^\s,]+/g) ?? []).map(item.parse);
    return items.includes(undefined) || new Set(items).size < items.length ? undefined : (items as Item[]);
  };
  return { initial, rule: `a list with no repeats, each ${item.rule}`, parse, format: String };
}

/** The names of a table of labels, for `choice` and `choices`. */
export function keysOf<Name extends string>(labels: Record<Name, unknown>): Name[] {
  return Object.keys(labels) as Name[];
}

export function choices<Name extends string>(
  initial: NoInfer<Name>[],
  names: readonly Name[],
): Field<Name[]> {
  return list(initial, choice(names[0], names));
}

/** Marks a field as the page's to choose. */
export function layout<Value>(field: Field<Value>): Field<Value> {
  return { ...field, isLayout: true };
}

function entriesOf<Values>(fields: Fields<Values>): [keyof Values & string, Field<unknown>][] {
  return Object.entries(fields) as [keyof Values & string, Field<unknown>][];
}

export function defaultsOf<Values>(fields: Fields<Values>): Values {
  return Object.fromEntries(entriesOf(fields).map(([name, field]) => [name, field.initial])) as Values;
}

/** Passes over `undefined` and `null`. Throws an error that names the setting, its rule and the text. */
export function parseSettings<Values>(fields: Fields<Values>, settings: object): Partial<Values> {
  const known = new Map<string, Field<unknown>>(entriesOf(fields));
  if (typeof settings !== 'object') throw new Error('“settings” must be an object, such as { seed: 2 }.');
  const stated = Object.entries(settings).filter(([, given]) => given !== undefined && given !== null);
  const entries = stated.map(([name, given]) => {
    const field = known.get(name);
    if (!field) throw new Error(`This figure has no setting called ${quoted(name)}.`);
    const value = field.parse(String(given));
    if (value === undefined)
      throw new Error(`“${name}” must be ${field.rule}, not ${quoted(String(given))}.`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}

/** An attribute or property that is removed goes back to its default. Throws as `parseSettings` does. */
export function parseProperty<Values>(fields: Fields<Values>, name: string, given: unknown): Partial<Values> {
  return { [name]: fields[name as keyof Values].initial, ...parseSettings(fields, { [name]: given }) };
}

/** The settings that the reader can change, which links hold and undo restores. */
export function readerSettingNames<Values>(fields: Fields<Values>): (keyof Values & string)[] {
  return entriesOf(fields)
    .filter(([, field]) => !field.isLayout)
    .map(([name]) => name);
}

export function formatSettings<Values>(fields: Fields<Values>, values: Values): Settings {
  return Object.fromEntries(
    readerSettingNames(fields).map((name) => [name, fields[name].format(values[name])]),
  );
}
