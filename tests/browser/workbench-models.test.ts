import { readFileSync } from 'node:fs';
import { deviation, mean } from 'd3-array';
import { load, restore, save, toRows } from 'initlab';
import { expect, test } from 'vitest';
import { useBrowser } from './browser.js';
import {
  birds,
  button,
  choose,
  csv,
  download,
  downloadRows,
  FEATURES,
  featuresOf,
  labelsOf,
  mapProperty,
  mapped,
  openTable,
  sections,
  shows,
  unfold,
} from './workbench-page.js';

const open = useBrowser();
const lab = await load();
const x = featuresOf(birds());
const labels = labelsOf(birds());
const places = (rows) => rows.map((row) => [row['map x'], row['map y']]);
const openModel = (page, name, contents) => choose(page, name, contents, 'Open a model');
const modelIn = async (section) => restore(String((await download(section, 'Model (JSON)')).bytes));

/** The birds with a shore in place of the note, and a gap in every seventh row. */
function withGapsAndText(count, phase) {
  const [header, ...rows] = birds(count, phase);
  const shored = rows.map((row, at) => row.with(5, ['cliff', 'beach', 'beach'][at % 3]));
  return [
    header.with(5, 'shore'),
    ...shored.map((row, at) => (at % 7 === 0 ? row.with([1, 2, 5][at % 3], 'NA') : row)),
  ];
}

test('a table with gaps and text goes from the file to a score, and to predictions for a second file', async () => {
  const page = await open('workbench/');
  const { map, predict } = sections(page);
  const table = withGapsAndText(150, 0);
  await openTable(page, csv(table));
  await shows(map.locator('.notices'), /gap/);
  expect(await mapProperty(map, ({ model }) => model.features)).toEqual([
    ...FEATURES,
    'shore=beach',
    'shore=cliff',
  ]);
  await shows(predict, /On 150 rows held aside, the map gets “kind” wrong in [0-4]\.\d%, against 6\d\.\d%/);

  const fresh = withGapsAndText(12, 1);
  const stranger = ['X', 40, -30, 25, 18, 'moon', ''];
  await choose(
    page,
    'new.csv',
    csv([...fresh, stranger].map((row) => row.slice(0, 6).toReversed())),
    'Predict for another file',
  );
  await shows(predict, /Predicted for 13 rows of new.csv.*never seen “moon”.*X.*Unusual/s);
  const classed = await downloadRows(predict, 'Predictions (CSV)');
  expect(classed.slice(0, 12).map((row) => row['predicted kind'])).toEqual(labelsOf(fresh));
  expect(classed[1]).toMatchObject({ ring: 'B1', probability: expect.closeTo(1, 0), unusual: 'no' });
  expect(classed[12]).toMatchObject({ ring: 'X', unusual: 'yes' });

  await predict.getByLabel('Column to predict').selectOption('tail');
  await shows(predict, /misses “tail” by 0\.\d+, against/);
  await shows(predict, 'The model needs “kind”');
  await choose(page, 'whole.csv', csv(fresh), 'Predict for another file');
  await shows(predict, 'Predicted for 12 rows');
  const numbered = await downloadRows(predict, 'Predictions (CSV)');
  for (const row of numbered)
    expect(Math.abs(row['predicted tail'] - row.tail)).toBeLessThan(4 * row.deviation);
  expect(mean(numbered, (row) => row.deviation)).toBeLessThan(deviation(numbered, (row) => row.tail));
});

test('the filled table has an estimate for each gap, names it, and keeps every other cell', async () => {
  const page = await open('workbench/');
  const table = withGapsAndText(150, 0);
  table[2][6] = '';
  await openTable(page, csv(table));
  const rows = await downloadRows(sections(page).map, 'Table with gaps filled (CSV)');
  expect(rows[1]).toMatchObject({ kind: 'gull', filled: 'kind' });
  expect(rows[14]).toMatchObject({ shore: 'beach', filled: 'shore' });
  expect(rows[7].filled).toBe('wing');
  expect(Math.abs(rows[7].wing - 4)).toBeLessThan(1);
  expect(Object.values(rows[2])).toEqual([...table[3], null, 4, null]);
});

test('a code for a gap is filled too, a wild value is kept, and a notice gives its line', async () => {
  const page = await open('workbench/');
  const { map } = sections(page);
  const table = birds(150);
  for (const row of [10, 20, 30]) table[row][1] = -9999;
  table[40][2] = 1234567.891;
  await openTable(page, csv(table));
  await shows(map.locator('.notices'), 'in line 41 of “wing”');
  const rows = await downloadRows(map, 'Table with gaps filled (CSV)');
  const filled = rows.filter((row) => row.filled);
  expect(filled.map(({ line, filled }) => [line, filled])).toEqual(
    [11, 21, 31].map((line) => [line, 'beak']),
  );
  for (const { beak, line } of filled) expect(Math.abs(beak - birds(150)[line - 1][1])).toBeLessThan(1.5);
  expect(rows[39].wing).toBe(1234567.891);
});

test('the map, its start and the flat start’s result are the package’s own', async () => {
  const page = await open('workbench/');
  const { map } = sections(page);
  await openTable(page, csv(birds()));
  const options = { columns: FEATURES };
  const expected = {
    'Its start': lab.initGtm(x, options),
    'From a flat start': lab.fitGtm(x, { ...options, start: 'pca' }).model,
    'The map': lab.fitGtm(x, options).model,
  };
  for (const [view, model] of Object.entries(expected)) {
    await map.getByRole('radio', { name: view }).click();
    const { positions } = lab.project(model, x);
    await expect
      .poll(() => mapProperty(map, ({ result }) => [...(result?.positions.data ?? [])]), { timeout: 60_000 })
      .toEqual([...positions.data]);
    expect(places(await downloadRows(map))).toEqual(toRows(positions));
    expect((await modelIn(map)).weights).toEqual(model.weights);
  }
});

test('another label leaves the map as it is, and another role marks it out of date', async () => {
  const page = await open('workbench/');
  const { map } = sections(page);
  const role = (name) => map.getByLabel(`Role of ${name}`);
  const isDownloadable = () => button(map, 'Table with places (CSV)').isEnabled();
  await openTable(page, csv(birds()));
  await unfold(map, 'Columns');
  await role('tail').selectOption('Label');
  await shows(map, '“tail”, is among the columns that shaped this map');
  expect([await isDownloadable(), await mapProperty(map, ({ color }) => color)]).toEqual([true, 'tail']);
  await role('kind').selectOption('Label');
  expect(await role('tail').inputValue()).toBe('number');

  await role('foot').selectOption('Not used');
  await shows(map, 'Out of date');
  expect(await isDownloadable()).toBe(false);
  await button(map, 'Map again').click();
  await expect
    .poll(() => mapProperty(map, ({ model }) => model?.columns), { timeout: 60_000 })
    .toEqual(FEATURES.slice(0, 3));
});

test('the comparison is on rows held aside, says who won, and opens on the winner', async () => {
  const page = await open('workbench/');
  const { starts } = sections(page);
  await openTable(page, csv(birds()));
  await starts.getByLabel('Most epochs').selectOption('1');
  await button(starts, 'Compare the starts').click();
  await shows(starts, /(did best|within the seeds’ noise).*held aside/);

  const { methods } = lab.compareInitializers(x, labels, { holdOut: 0.25, maxEpochs: 1, seed: 1 });
  const errors = methods.map(
    ({ runs }) => runs.reduce((sum, run) => sum + run.heldOut.finalError, 0) / runs.length,
  );
  expect(await starts.locator('table.data td:nth-of-type(2)').allInnerTexts()).toEqual(
    errors.map((error) => `${(100 * error).toFixed(1)}%`),
  );
  const opened = await starts.getByRole('radio', { checked: true }).inputValue();
  expect(errors[methods.findIndex(({ method }) => method === opened)]).toBe(Math.min(...errors));

  await starts.getByRole('radio', { name: 'Random' }).click();
  await shows(starts, 'Random start');
  const start = lab.initPerceptron(x, labels, { columns: FEATURES, method: 'random', seed: 1 });
  expect(await modelIn(starts)).toEqual(lab.trainPerceptron(start, x, labels, { maxEpochs: 1 }).model);
  expect((await download(starts, 'Picture (PNG)')).bytes.subarray(1, 4).toString()).toBe('PNG');
  await starts.getByLabel('Seeds').selectOption('5');
  await shows(starts, 'Out of date');
});

test('a saved map places new rows by column name, in the colours that its classes had', async () => {
  const page = await open('workbench/');
  const { map, saved } = sections(page);
  const colourOfTerns = (section) =>
    section.locator('initlab-map').getByRole('button', { name: /tern/ }).locator('svg').getAttribute('class');
  await openTable(page, csv(birds()));
  const colour = await colourOfTerns(map);
  const { bytes } = await download(map, 'Model (JSON)');

  await page.reload();
  await choose(page, 'map.json', bytes);
  await shows(saved, 'Now open a table');
  const fresh = birds(12, 1).filter((row) => row[6] !== 'auk');
  await openTable(page, csv(fresh.map((row) => row.toReversed())), 'new.csv');
  const expected = toRows(lab.project(restore(String(bytes)), featuresOf(fresh)).positions);
  expect(places(await downloadRows(saved))).toEqual(expected);
  expect(await colourOfTerns(saved)).toBe(colour);

  await openModel(page, 'damaged.json', String(bytes).replace(/"checksum":\d+/, '"checksum":1'));
  await shows(saved, 'damaged.json was not opened. The saved model does not match its checksum');
  expect(places(await downloadRows(saved))).toEqual(expected);
  await openTable(page, csv(fresh).replace('tail', 'toe'), 'wrong.csv', true);
  await shows(saved, 'The model needs “tail”');
});

test.each([
  ['perceptron', () => lab.initPerceptron(x, labels, { columns: FEATURES })],
  [
    'network',
    () => lab.trainNetwork(lab.initNetwork(x, labels, { columns: FEATURES, seed: 1 }), x, labels).model,
  ],
])('a saved %s classifies new rows, even a single one with no label', async (_, make) => {
  const page = await open('workbench/');
  const { saved } = sections(page);
  const model = make();
  const fresh = birds(9, 1);
  fresh[1][6] = 'tern';
  await openTable(page, csv(fresh));
  await openModel(page, 'model.json', save(model));
  await shows(saved, /9 rows classified\s+1 of 9 wrong/);
  const rows = await downloadRows(saved, 'Table with classes (CSV)');
  expect(rows.map((row) => row['predicted class'])).toEqual(lab.classify(model, featuresOf(fresh)));

  await choose(page, 'one.csv', csv([FEATURES, featuresOf(fresh)[1]]));
  await button(page, 'Open it').click();
  await shows(saved, /1 row classified.*1 as “gull”/s);
  expect((await downloadRows(saved, 'Table with classes (CSV)'))[0]['score for gull']).toBe(
    rows[1]['score for gull'],
  );
});

test.each([
  [
    'gtm-v1.json',
    'Table with places (CSV)',
    'log density',
    (model, rows) => [...lab.project(model, rows).logDensity],
  ],
  [
    'perceptron-v1.json',
    'Table with classes (CSV)',
    'predicted class',
    (model, rows) => lab.classify(model, rows),
  ],
])('%s still opens and applies', async (name, offer, result, answer) => {
  const page = await open('workbench/');
  const file = readFileSync(new URL(`../fixtures/saved/${name}`, import.meta.url), 'utf8');
  const model = restore(file);
  const width = model.kind === 'gtm' ? model.nodes.cols : model.weights.cols - 1;
  const rows = x.map((row) => row.slice(0, width));
  await openModel(page, name, file);
  await choose(page, 'rows.csv', csv([model.columns ?? FEATURES.slice(0, width), ...rows]));
  await mapped(page);
  expect((await downloadRows(sections(page).saved, offer)).map((row) => row[result])).toEqual(
    answer(model, rows),
  );
});
