// What is held out must be as new to a model as the rows that it will be asked about.

import { readFileSync } from 'node:fs';
import { mean, median, shuffler } from 'd3-array';
import { load, restore, save } from 'initlab';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { errorShare, expectRefusal, fixtures, generator, vega } from '../support/tables.js';

const lab = await load();

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const fixture = (name) =>
  Papa.parse(readFileSync(new URL(`subjects/${name}.csv`, fixtures), 'utf8'), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  }).data;
const parted = (rows, target = 'y') => ({
  x: rows.map(({ [target]: _, ...features }) => features),
  y: rows.map((row) => row[target]),
});

function compared(rows, target, options) {
  const { x, y } = parted(rows, target);
  const asked = { holdOut: 0.25, runs: 8, methods: ['fisher'], maxEpochs: 3, seed: 1, ...options };
  return lab.compareInitializers(x, y, asked);
}

const meanError = ({ methods }) => mean(methods[0].runs, ({ heldOut }) => heldOut.finalError);
const splitOf = (rows, target, options) => compared(rows, target, { runs: 1, ...options });

/** People whose traits blur from visit to visit, and whose outcome is the toss of a coin. */
function visits({
  people = 60,
  each = 6,
  traits = 5,
  blur = 0.4,
  seed = 1,
  name = (person) => ({ who: 1000 + person }),
}) {
  const { normal, uniform } = generator(seed);
  return times(people, (person) => {
    const own = times(traits, normal);
    const y = uniform() < 0.5;
    return times(each, () => ({ ...name(person), ...own.map((trait) => trait + blur * normal()), y }));
  }).flat();
}

describe('subjects', () => {
  test.each([
    ['visits-by-record-number', 'MRN', 120],
    ['visits-doctor-first', 'patient_id', 120],
    ['thirty-patients', 'patient_id', 30],
  ])('in %s are found by %s, and their coin tosses cannot be predicted', (name, by, people) => {
    const { x, y } = parted(fixture(name), 'outcome');
    const { model } = lab.fitGtm(x, { columns: ['age', 'weight', 'height', 'sbp', 'chol', 'glucose', 'hr'] });
    const classes = lab.classMap(model, x, y);
    expect(classes.validation).toMatchObject({ split: 'groups', by });
    // A half, less three standard errors.
    const least = 0.5 - 1.5 / Math.sqrt(people);
    expect(classes.validation.error).toBeGreaterThan(least - 0.01);
    expect(lab.classMap(model, x, y, { groups: false }).validation.error).toBeLessThan(least);
    expect(restore(save(classes)).validation).toEqual(classes.validation);
  });

  test.each([
    ['numbers', {}],
    ['text', { name: (person) => ({ who: `p${person}` }) }],
    ['two visits each', { people: 300, each: 2 }],
    ['forty visits each', { people: 24, each: 40 }],
    ['nothing alike but their name', { blur: 100 }],
  ])('are found in a shuffled table, with %s', (_, options) => {
    const rows = shuffler(generator(2).uniform)(visits(options));
    expect(splitOf(rows, 'y')).toMatchObject({ split: 'groups', by: 'who' });
  });

  test('are found in a shuffled table whose people come unequally often, and are not alike', () => {
    const { uniform } = generator(2);
    const rows = visits({ people: 100, each: 12, blur: 100, name: (person) => ({ who: `p${person}` }) });
    const some = rows.filter((_, at) => at % 12 < 1 + (Math.floor(at / 12) % 4) ** 2);
    expect(splitOf(shuffler(uniform)(some), 'y').by).toBe('who');
  });

  test('are found if they were numbered class by class, and despite a mistyped target', () => {
    const rows = visits({}).map((row) => ({ ...row, who: row.who + 100 * row.y }));
    rows[7].y = !rows[7].y;
    expect(splitOf(rows, 'y').by).toBe('who');
  });

  test('are joined across columns, unless that would leave a few large groups', () => {
    const rows = visits({ people: 120, each: 4 });
    const shared = rows.map((row, at) => ({
      ...row,
      who: `w${row.y}${(at >> 2) % 50}`,
      card: `c${row.y}${(at >> 2) % 25}x${at % 2}`,
    }));
    expect(splitOf(shared, 'y').groupedBy).toEqual(expect.arrayContaining(['who', 'card']));
    const chained = rows.map((row, at) => ({ ...row, card: `c${row.y}${at % 61}` }));
    expect(splitOf(chained, 'y').groupedBy).toHaveLength(1);
  });

  test('give a comparison the error that new people get', () => {
    const rows = visits({ people: 40, each: 8, traits: 40 });
    expect(meanError(compared(rows, 'y'))).toBeGreaterThan(0.35);
    expect(meanError(compared(rows, 'y', { groups: false }))).toBeLessThan(0.15);
  });

  test('that the caller names are no feature of a map, whose typicality then holds for new people', () => {
    const shares = [1, 2, 3].map((seed) => {
      const { x } = parted(visits({ people: 500, each: 12, traits: 8, blur: 0.3, seed }));
      const { model } = lab.fitGtm(x.slice(0, 480), { groups: 'who' });
      expect(model.columns).not.toContain('who');
      return mean(lab.project(model, x.slice(480)).typicality, (share) => Number(share < 0.1));
    });
    expect(median(shares)).toBeLessThan(0.25);
  });
});

describe('no subjects are found in', () => {
  const { normal, uniform } = generator(3);
  const drawn = (rows, make) => times(rows, () => ({ a: normal(), b: normal(), c: normal(), ...make() }));
  const below = (count) => Math.floor(count * uniform());
  const withLevel = (rows, levels, make) => drawn(rows, () => make(below(levels)));

  test.each([
    ['months that decide the season', withLevel(100, 12, (month) => ({ month: `m${month}`, y: month >> 2 }))],
    ['states that decide the region', withLevel(1500, 50, (state) => ({ state: `s${state}`, y: state % 4 }))],
    [
      'the destinations of flights from one airport, which decide the distance',
      vega('flights-20k')
        .filter(({ origin }) => origin === 'DFW')
        .map(({ delay, destination, distance }) => ({ delay, destination, y: distance > 700 })),
    ],
    ['ages that decide who is old', withLevel(400, 70, (age) => ({ age, y: age > 40 }))],
    ['a code for each of many classes', withLevel(200, 30, (kind) => ({ kind_id: kind, y: `k${kind}` }))],
    ['an amount that is mostly 0', withLevel(400, 200, (at) => ({ paid: at < 170 ? 0 : at, y: at >= 170 }))],
    [
      'pairs that share a rare class by chance',
      withLevel(400, 300, (at) => ({ at: `a${at}`, y: uniform() < 0.01 })),
    ],
    [
      'a table with a few duplicates',
      times(2, () => drawn(200, () => ({ y: uniform() < 0.5 }))).flatMap((rows) => [
        ...rows,
        ...rows.slice(0, 30),
      ]),
    ],
    ['many classes', fixture('many-classes').map(({ kind, ...row }) => ({ ...row, y: kind }))],
    ['the penguins', vega('penguins').map(({ Species, ...row }) => ({ ...row, y: Species }))],
  ])('%s', (_, rows) => {
    expect(splitOf(rows, 'y').split).toBe('random');
  });

  test('a column that the map does not use, and that is painted in another unit', () => {
    const cars = vega('cars');
    const { model } = lab.fitGtm(cars, { columns: ['Displacement', 'Weight_in_lbs', 'Acceleration'] });
    const litres = cars.map(({ Miles_per_Gallon: miles }) => miles && 235 / miles);
    expect(lab.landscape(model, cars, litres, { time: false }).validation).not.toHaveProperty('split');
  });
});

describe('time', () => {
  /** The target drifts, and so does a gauge that tells the day, but not what the target will be. */
  function drifting(seed) {
    const { normal } = generator(seed);
    let level = 0;
    return times(330, (day) => {
      level = 0.95 * level + 0.25 * normal();
      const born = new Date(Date.UTC(1970, 0, 1 + 3000 * normal()));
      return {
        born,
        day: new Date(Date.UTC(2020, 0, 1 + day)),
        gauge: day,
        season: Math.sin(day / 20),
        y: level,
      };
    });
  }

  test('gives a landscape the error that the next rows get', () => {
    const ratios = times(15, (at) => at + 1).map((seed) => {
      const { x, y } = parted(drifting(seed));
      const [past, known] = [x.slice(0, 300), y.slice(0, 300)];
      const { model } = lab.fitGtm(past, { columns: ['gauge', 'season'] });
      const { values } = lab.predict(model, lab.landscape(model, past, known), x.slice(300));
      const error = Math.sqrt(mean(values, (value, at) => (value - y[300 + at]) ** 2));
      const [inferred, shuffled] = [{}, { time: false }].map(
        (options) => lab.landscape(model, past, known, options).validation,
      );
      expect(inferred).toMatchObject({ split: 'time', by: 'day' });
      return { inferred: error / inferred.error, shuffled: error / shuffled.error };
    });
    expect(median(ratios, ({ inferred }) => inferred)).toBeLessThan(1.3);
    expect(median(ratios, ({ shuffled }) => shuffled)).toBeGreaterThan(2);
  });

  const rows = drifting(1).map((row) => ({ ...row, day: row.day.toISOString(), y: row.y > 0 }));

  test('is ISO text, a column of numbers or a list', () => {
    expect(splitOf(rows, 'y')).toMatchObject({ split: 'time', by: 'day' });
    const byName = splitOf(rows, 'y', { time: 'gauge' });
    expect({ ...splitOf(rows, 'y', { time: [...rows.keys()] }), by: 'gauge' }).toEqual(byName);
  });

  test.each([
    [{ time: 'week' }, /time is "week"/],
    [{ time: rows.map(() => 'soon') }, /dates or numbers/],
    [{ time: rows.map(() => 1) }, /two different times/],
    [{ time: true }, /or false/],
  ])('is refused clearly (%#)', (options, message) => {
    expectRefusal(() => splitOf(rows, 'y', options), 'invalid-option', message);
  });
});

test('twenty near copies of each row give a class map the error that new rows get', () => {
  // Sixty people give an error to only ±0.1, so five tables are averaged.
  const misses = [1, 2, 3, 4, 5].map((seed) => {
    const { x, y } = parted(visits({ people: 460, each: 20, blur: 0.02, seed, name: () => ({}) }));
    const [known, fresh] = [x.slice(0, 1200), x.slice(1200)];
    const { model } = lab.fitGtm(known);
    const classes = lab.classMap(model, known, y.slice(0, 1200));
    return classes.validation.error - errorShare(lab.predict(model, classes, fresh).labels, y.slice(1200));
  });
  expect(Math.abs(mean(misses))).toBeLessThan(0.1);
});

test('rows of two categories that repeat by chance are parted, so their score is that of new rows', () => {
  const { uniform, normal } = generator(4);
  const prices = Array.from({ length: 150 }, () => 10 * normal());
  const rows = Array.from({ length: 1500 }, () => {
    const [product, region] = [Math.floor(150 * uniform()), Math.floor(4 * uniform())];
    return { product: `p${product}`, region: `r${region}`, y: prices[product] + region + normal() };
  });
  const { validation, model } = lab.fitPredictor(rows, 'y');
  expect(model.noticeCodes).toContain('few-possible-rows');
  expect(validation.error).toBeLessThan(1.3);
});
