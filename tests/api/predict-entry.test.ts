// The entry initlab/predict.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import * as main from 'initlab';
import { InitlabError, load, restore } from 'initlab/predict';
import { expect, test } from 'vitest';
import { fixtures, vega } from '../support/tables.js';

const lab = await load();
const whole = await main.load();
const require = createRequire(import.meta.url);
const read = (name) => readFileSync(new URL(`saved/${name}.json`, fixtures), 'utf8');

const cars = vega('cars');
const oddCars = [...cars.slice(0, 40), { ...cars[0], Name: 'new', Cylinders: null, Weight_in_lbs: 20_000 }];
const savedFor = Object.fromEntries(
  ['Origin', 'Miles_per_Gallon'].map((target) => [target, main.save(whole.fitPredictor(cars, target).model)]),
);

function expectSameBits(saved, x, own = lab) {
  const model = restore(saved);
  expect(model).toStrictEqual(main.restore(saved));
  for (const question of ['predict', 'contributions'])
    expect(own[question](model, x)).toStrictEqual(whole[question](model, x));
}

test.each(Object.keys(savedFor))('has the bits of the main entry for %s, with dates and gaps', (target) => {
  expectSameBits(savedFor[target], oddCars);
});

test.each(['class', 'two-class', 'number', 'skewed'])('has them for the %s predictor of format 3', (kind) => {
  const name = `${kind}-predictor`;
  const tables = JSON.parse(read('v3/tables'), (_, value) => (value?.date ? new Date(value.date) : value));
  expectSameBits(read(`v3/${name}`), tables[JSON.parse(read('v3/answers'))[name].table].x.slice(0, 40));
});

test('works as CommonJS, and from the binary in the package', async () => {
  const wasm = readFileSync(require.resolve('initlab/predict.wasm'));
  expectSameBits(savedFor.Origin, oddCars, await require('initlab/predict').load({ wasm }));
});

test('has two methods, and names any other that is called', () => {
  expect(Object.keys(lab)).toEqual(['predict', 'contributions']);
  expect(() => lab.fitPredictor(cars, 'Origin')).toThrow(/fitPredictor is not a function/);
});

test.each(['gtm-v1', 'v2/network', 'v3/landscape'])('refuses %s by its kind', (name) => {
  const other = main.restore(read(name));
  const refusal = {
    code: 'invalid-model',
    message: expect.stringContaining(`kind is "${other.kind}"; it must be "predictor"`),
  };
  for (const attempt of [() => restore(read(name)), () => lab.predict(other, cars)]) {
    expect(attempt).toThrow(InitlabError);
    expect(attempt).toThrow(expect.objectContaining(refusal));
  }
});

test('refuses a damaged file', () => {
  expect(() => restore(savedFor.Origin.replace('"seed":0', '"seed":1'))).toThrow(/checksum/);
});
