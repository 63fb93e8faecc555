import { expect, test } from 'vitest';
import { toDataset } from '../../web/elements/data/dataset.js';
import { noTablePatch, ownTablePatch, reducerRules } from '../../web/elements/data/rules.js';
import { defaultsOf } from '../../web/elements/fields.js';
import { GTM_RULES } from '../../web/elements/gtm/rules.js';
import { GTM_FIELDS } from '../../web/elements/gtm/state.js';
import { currentValues, initialState, reduce } from '../../web/elements/state/reducer.js';

const rules = reducerRules(GTM_RULES);
const choose = (state, patch) => reduce(rules, state, { type: 'choose', patch });
const setByPage = (state, patch) =>
  reduce(rules, reduce(rules, state, { type: 'page', patch }), { type: 'rendered' });

const tag = setByPage(initialState(defaultsOf(GTM_FIELDS)), {
  example: 'iris',
  columns: [3, 1],
  iterations: 5,
});
const table = toDataset('Own', { rows: [[1, 2, 3, 4]] });
const drawn = [[0, 0, 0]];

test('a different start rewinds training, a different view does not, and training completes the start', () => {
  expect(choose(tag, { width: 2 }).chosen).toEqual({ width: 2, iterations: 0 });
  expect(choose(tag, { turn: 9, noise: false }).chosen).toEqual({ turn: 9, noise: false });
  expect(choose(choose(tag, { stage: 1 }), { iterations: 2 }).chosen).toEqual({ iterations: 2 });
});

test('in a random sample, the size that was not just set gives way', () => {
  const random = choose(tag, { sample: 'uniform' });
  expect(choose(random, { centres: 10 }).chosen).toMatchObject({ latent: 10, centres: 10 });
  expect(choose(random, { latent: 3 }).chosen).toMatchObject({ latent: 3, centres: 3 });
});

test('another example drops the edits and the columns, and the tag’s columns come back with its example', () => {
  const away = choose(choose(tag, { drawn }), { example: 'xor' });
  expect(currentValues(away)).toMatchObject({ columns: [], drawn: null });
  expect(currentValues(choose(away, { example: 'iris' })).columns).toEqual([3, 1]);
  expect(currentValues(reduce(rules, tag, { type: 'reset', patch: { example: 'xor' } })).columns).toEqual([]);
});

test('a late table takes the tag’s columns and training, and keeps the reader’s other choices', () => {
  const edited = choose(choose(tag, { columns: [0, 1], seed: 7 }), { drawn });
  const state = setByPage(edited, ownTablePatch(GTM_RULES, edited, table));
  expect(state.page).toMatchObject({ example: 'own', own: table, columns: [3, 1], iterations: 5 });
  expect(state.chosen).toEqual({ seed: 7 });
});

test('without its table, a figure shows its first example', () => {
  const state = setByPage(tag, ownTablePatch(GTM_RULES, tag, table));
  const values = currentValues(setByPage(state, noTablePatch(GTM_RULES, state)));
  expect(values).toMatchObject({ example: 'penguins', own: undefined });
  expect(() => reduce(rules, tag, { type: 'assign', patch: { example: 'own' } })).toThrow(
    /no data of its own/,
  );
});
