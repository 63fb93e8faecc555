import { describe, expect, test } from 'vitest';
import { changes, currentValues, initialState, reduce } from '../../web/elements/state/reducer.js';

const DEFAULTS = { seed: 1, steps: 0, columns: [0, 1], controls: 'all' };
const RULES = {
  implied: (patch, current) =>
    changes(patch, current, ['seed', 'columns']) ? { steps: 0, ...patch } : patch,
  check: ({ columns }) => {
    if (columns.length !== 2) throw new Error('Two columns, please.');
  },
  undoable: ['seed', 'steps', 'columns'],
};

const page = (patch) => ({ type: 'page', patch });
const choose = (patch) => ({ type: 'choose', patch });
const assign = (patch) => ({ type: 'assign', patch });
const RENDERED = { type: 'rendered' };
const END_STEP = { type: 'end-step' };
const UNDO = { type: 'undo' };
const REDO = { type: 'redo' };

/** Freezing makes any change to an earlier state throw. */
function frozen(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const play = (state, ...actions) =>
  actions.reduce((last, action) => reduce(RULES, frozen(last), action), state);
const shown = play(initialState(DEFAULTS), page({ steps: 5 }), RENDERED);

describe('the page and the reader', () => {
  test('a choice and what it implies leave the page’s values alone, and a reset returns to them', () => {
    const state = play(shown, choose({ seed: 2 }));
    expect(state.page).toEqual({ ...DEFAULTS, steps: 5 });
    expect(state.chosen).toEqual({ seed: 2, steps: 0 });
    expect(play(state, { type: 'reset', patch: {} }).chosen).toEqual({});
    expect(play(state, { type: 'reset', patch: { seed: 3 } }).chosen).toEqual({ seed: 3 });
  });

  test('the page overrides the reader only in what it sets', () => {
    const state = play(shown, choose({ seed: 2, steps: 9 }), page({ steps: 7 }));
    expect(state.page.steps).toBe(7);
    expect(state.chosen).toEqual({ seed: 2 });
  });

  test('what the page sets between two renders is one change, in any order', () => {
    const writes = [page({ steps: 7 }), page({ seed: 2 })];
    for (const order of [writes, writes.toReversed()])
      expect(currentValues(play(shown, ...order))).toMatchObject({ seed: 2, steps: 7 });
    expect(currentValues(play(shown, writes[0], RENDERED, writes[1])).steps).toBe(0);
  });

  test('the rules see the page as it was before all of those writes', () => {
    const rules = { implied: (patch, _current, before) => ({ ...patch, controls: `was ${before.seed}` }) };
    const state = [page({ seed: 2 }), page({ steps: 7 })].reduce(
      (last, action) => reduce(rules, last, action),
      shown,
    );
    expect(state.chosen).toEqual({ controls: 'was 1' });
  });

  test('a choice between two of the page’s writes is kept', () => {
    const state = play(shown, page({ controls: 'none' }), choose({ seed: 2 }), page({ steps: 7 }));
    expect(currentValues(state)).toMatchObject({ controls: 'none', seed: 2, steps: 7 });
  });

  test('before the first render nothing is implied, and nothing can be undone', () => {
    const state = play(initialState(DEFAULTS), page({ steps: 5 }), assign({ seed: 2 }), RENDERED, UNDO);
    expect(currentValues(state)).toMatchObject({ seed: 2, steps: 5 });
  });

  test('writing back equal values gives the very same state', () => {
    const state = play(shown, choose({ columns: [2, 3] }));
    expect(play(state, assign(structuredClone(currentValues(state))))).toBe(state);
  });

  test('values that do not fit are refused from a script, but taken from the page, which may set the rest next', () => {
    expect(() => play(shown, assign({ columns: [0] }))).toThrow('Two columns, please.');
    expect(play(shown, page({ columns: [0] })).page.columns).toEqual([0]);
  });
});

describe('undo', () => {
  const seedAfter = (...actions) => currentValues(play(shown, ...actions)).seed;

  test('changes to the same values are one step, until it is ended or a script assigns', () => {
    expect(seedAfter(choose({ seed: 2 }), choose({ seed: 3 }), UNDO)).toBe(1);
    expect(seedAfter(choose({ seed: 2 }), END_STEP, choose({ seed: 3 }), UNDO)).toBe(2);
    expect(seedAfter(choose({ seed: 2 }), assign({ seed: 3 }), UNDO)).toBe(2);
    expect(seedAfter(choose({ seed: 2 }), choose({ steps: 3 }), UNDO)).toBe(2);
  });

  test('it restores what a change implied, but not the page’s layout', () => {
    const state = play(shown, choose({ seed: 2 }), page({ controls: 'none' }), UNDO);
    expect(currentValues(state)).toEqual({ ...DEFAULTS, steps: 5, controls: 'none' });
  });

  test('redo goes forward again, until there is a new change', () => {
    expect(seedAfter(choose({ seed: 2 }), UNDO, REDO)).toBe(2);
    expect(seedAfter(choose({ seed: 2 }), UNDO, choose({ steps: 3 }), REDO)).toBe(1);
  });

  test('it keeps the last 200 steps, and none from before new data', () => {
    const steps = Array.from({ length: 250 }, (_, index) => assign({ seed: index + 2 }));
    expect(seedAfter(...steps, ...steps.map(() => UNDO))).toBe(51);
    expect(seedAfter(choose({ seed: 2 }), { ...page({}), clearsHistory: true }, UNDO)).toBe(2);
  });

  test('an element with nothing undoable keeps no history', () => {
    expect(reduce({}, shown, choose({ seed: 2 })).history.past).toEqual([]);
  });
});
