/** Older steps are forgotten, as each may hold thousands of drawn points. */
const MOST_STEPS = 200;

/** The snapshots that undo and redo go to. The nearest is last in each list. */
export interface History<Snapshot> {
  readonly past: readonly Snapshot[];
  readonly future: readonly Snapshot[];
  /** Further changes of this kind join the last step, so that a whole drag is undone at once. */
  readonly openKind?: string;
}

/** A move through a history: the snapshot to show, and the history from there. */
export interface Move<Snapshot> {
  snapshot: Snapshot;
  history: History<Snapshot>;
}

export const EMPTY_HISTORY: History<never> = { past: [], future: [] };

export function record<Snapshot>(
  history: History<Snapshot>,
  before: Snapshot,
  kind: string,
): History<Snapshot> {
  const past = kind === history.openKind ? history.past : [...history.past, before].slice(-MOST_STEPS);
  return { past, future: [], openKind: kind };
}

export function endStep<Snapshot>({ past, future }: History<Snapshot>): History<Snapshot> {
  return { past, future };
}

export function undo<Snapshot>(
  { past, future }: History<Snapshot>,
  present: Snapshot,
): Move<Snapshot> | undefined {
  const snapshot = past.at(-1);
  if (snapshot === undefined) return undefined;
  return { snapshot, history: { past: past.slice(0, -1), future: [...future, present] } };
}

export function redo<Snapshot>(
  { past, future }: History<Snapshot>,
  present: Snapshot,
): Move<Snapshot> | undefined {
  const snapshot = future.at(-1);
  if (snapshot === undefined) return undefined;
  return { snapshot, history: { past: [...past, present], future: future.slice(0, -1) } };
}
