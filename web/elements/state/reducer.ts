// An element's state, and the one pure function that changes it. The state keeps what the page set apart from what
// the reader chose. What follows from those values, such as a table's rows or a trained model, is never kept here.

import { EMPTY_HISTORY, endStep, type History, type Move, record, redo, undo } from './history.js';

export interface State<Values> {
  /** What the page set by attributes and properties, over the defaults. */
  readonly page: Values;
  /** Where the element now differs from `page`: the reader's choices, and whatever a change implied. */
  readonly chosen: Partial<Values>;
  readonly history: History<Partial<Values>>;
  /** Until the first render the element is being set up, so a change implies nothing and cannot be undone. */
  readonly hasRendered: boolean;
  /** Attributes arrive one by one and must not undo each other, so those between two renders are one change. */
  readonly batch?: { readonly before: State<Values>; readonly patch: Partial<Values> };
}

export type Action<Values> =
  /** The page set attributes or properties. New data `clearsHistory`, as the earlier steps do not fit it. */
  | { type: 'page'; patch: Partial<Values>; clearsHistory?: boolean }
  /** The reader used a control. Changes to the same values are one step to undo, until `end-step`. */
  | { type: 'choose'; patch: Partial<Values> }
  /** A script or a link chose for the reader. This starts a step, and throws if the values do not fit together. */
  | { type: 'assign'; patch: Partial<Values> }
  /** As `assign`, but every value that is not in the patch goes back to the page's. */
  | { type: 'reset'; patch: Partial<Values> }
  | { type: 'undo' | 'redo' | 'end-step' | 'end-batch' | 'rendered' };

/** What is particular to one element. Each function is pure. */
export interface Rules<Values> {
  /** The patch with all that follows from it, such as rewinding training when the start is a different one. */
  implied?(patch: Partial<Values>, current: Values, page: Values): Partial<Values>;
  /** Throws if values that are each valid do not fit together. */
  check?(values: Values): void;
  /** The values that a reset lays this patch over, if not all of the page's. */
  resetBase?(patch: Partial<Values>, page: Values): Values;
  /** The values that undo restores. Without any, no history is kept. */
  undoable?: readonly (keyof Values)[];
}

export function initialState<Values>(defaults: Values): State<Values> {
  return { page: defaults, chosen: {}, history: EMPTY_HISTORY, hasRendered: false };
}

/** The values on show. */
export function currentValues<Values>({ page, chosen }: State<Values>): Values {
  return { ...page, ...chosen };
}

/** `page` and `chosen` stay the same objects unless the element needs drawing again. */
export function reduce<Values>(
  rules: Rules<Values>,
  state: State<Values>,
  action: Action<Values>,
): State<Values> {
  switch (action.type) {
    case 'page':
      return setByPage(
        rules,
        action.clearsHistory ? { ...state, history: EMPTY_HISTORY } : state,
        action.patch,
      );
    case 'choose':
      return choose(rules, state, action.patch);
    case 'assign':
      return assign(rules, state, action.patch);
    case 'reset': {
      const base = rules.resetBase?.(action.patch, state.page) ?? state.page;
      return assign(rules, state, { ...base, ...action.patch });
    }
    case 'undo':
      return travel(state, undo(state.history, snapshotOf(rules, state)));
    case 'redo':
      return travel(state, redo(state.history, snapshotOf(rules, state)));
    case 'end-step':
      return { ...state, history: endStep(state.history) };
    case 'end-batch':
      return { ...state, batch: undefined };
    case 'rendered':
      return { ...state, hasRendered: true, batch: undefined };
  }
}

/** Whether a patch gives any of the named values a new value. */
export function changes<Values>(
  patch: Partial<Values>,
  values: Values,
  names: readonly (keyof Values)[],
): boolean {
  return names.some((name) => name in patch && !isSame(patch[name], values[name]));
}

/** Whether the values pass the rules' check. */
export function fits<Values>({ check }: Pick<Rules<Values>, 'check'>, values: Values): boolean {
  try {
    check?.(values);
    return true;
  } catch {
    return false;
  }
}

export function pick<Values>(values: Values, names: readonly (keyof Values)[]): Partial<Values> {
  return Object.fromEntries(names.map((name) => [name, values[name]])) as Partial<Values>;
}

function setByPage<Values>(
  rules: Rules<Values>,
  state: State<Values>,
  patch: Partial<Values>,
): State<Values> {
  const batch = {
    before: state.batch?.before ?? state,
    patch: { ...state.batch?.patch, ...patch },
  };
  const page = { ...state.page, ...patch };
  const next = patched(rules, batch.before, batch.patch);
  return { ...state, page, chosen: difference(next, page), batch };
}

function choose<Values>(rules: Rules<Values>, state: State<Values>, patch: Partial<Values>): State<Values> {
  const next = patched(rules, state, patch);
  // A page that writes back what each event reports must come to rest.
  if (!changes(next, currentValues(state), namesOf(next))) return state;
  const isUndoable = state.hasRendered && rules.undoable !== undefined;
  const kind = namesOf(patch).join();
  const history = isUndoable ? record(state.history, snapshotOf(rules, state), kind) : state.history;
  return { ...state, chosen: difference(next, state.page), history, batch: undefined };
}

function assign<Values>(rules: Rules<Values>, state: State<Values>, patch: Partial<Values>): State<Values> {
  const next = choose(rules, { ...state, history: endStep(state.history) }, patch);
  rules.check?.(currentValues(next));
  // Writing back the same values in the middle of a drag must not cut its step in two.
  return next.chosen === state.chosen ? state : next;
}

function travel<Values>(state: State<Values>, move: Move<Partial<Values>> | undefined): State<Values> {
  if (!move) return state;
  const next = { ...currentValues(state), ...move.snapshot };
  return { ...state, chosen: difference(next, state.page), history: move.history, batch: undefined };
}

/** The values on show after a patch and all that it implies. */
function patched<Values>(rules: Rules<Values>, state: State<Values>, patch: Partial<Values>): Values {
  const current = currentValues(state);
  const implied = state.hasRendered ? rules.implied?.(patch, current, state.page) : undefined;
  return { ...current, ...(implied ?? patch) };
}

function snapshotOf<Values>({ undoable = [] }: Rules<Values>, state: State<Values>): Partial<Values> {
  return pick(currentValues(state), undoable);
}

function difference<Values>(values: Values, base: Values): Partial<Values> {
  const names = namesOf<Values>(values).filter((name) => !isSame(values[name], base[name]));
  return pick(values, names);
}

function namesOf<Values>(values: Partial<Values>): (keyof Values)[] {
  return Object.keys(values) as (keyof Values)[];
}

/** Arrays are compared by their items, and everything else by identity. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!Array.isArray(a) || !Array.isArray(b)) return false;
  return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
}
