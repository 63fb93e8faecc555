import { readFileSync } from 'node:fs';
import { utils, write } from '@e965/xlsx';
import { load, restore, toRows } from 'initlab';
import { expect, test } from 'vitest';
import { writeModel } from '../../web/workbench/files/model-file.js';
import { generator } from '../support/tables.js';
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
  openBirds,
  openTable,
  predictColumn,
  sections,
  shows,
  unfold,
  useWorkbench,
} from './workbench-page.js';

const open = useWorkbench();
const lab = await load();
const x = featuresOf(birds());
const labels = labelsOf(birds());
const places = (rows) => rows.map((row) => [row['map x'], row['map y']]);
const openModel = (page, name, contents) => choose(page, name, contents, 'Open a model');
const modelIn = async (section, name) => restore(String((await download(section, `${name} (JSON)`)).bytes));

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
  const page = await open();
  const { map, predict } = sections(page);
  const table = withGapsAndText(150, 0);
  await openBirds(page, table);
  await shows(map.locator('.notices'), /gap/);
  expect(await mapProperty(map, ({ model }) => model.features)).toEqual([
    ...FEATURES,
    'shore=beach',
    'shore=cliff',
  ]);
  await shows(
    predict,
    /On 150 rows held aside, the predictor gets “kind” wrong in [0-4]\.\d%, against 6\d\.\d%/,
  );

  const fresh = withGapsAndText(12, 1);
  const stranger = ['X', 40, -30, 25, 18, 'moon', ''];
  await choose(
    page,
    'new.csv',
    csv([...fresh, stranger].map((row) => row.slice(0, 6).toReversed())),
    'Predict for another file',
  );
  await shows(predict, /Predicted for 13 rows of new.csv.*never seen “moon”/s);
  const classed = await downloadRows(predict, 'Predictions (CSV)');
  expect(classed.slice(0, 12).map((row) => row['predicted kind'])).toEqual(labelsOf(fresh));
  expect(classed[1]).toMatchObject({ ring: 'B1', probability: expect.closeTo(1, 0) });

  await predict.getByLabel('Column to predict').selectOption('tail');
  await shows(predict, /misses “tail” by 0\.\d+, against/);
  await shows(predict, 'The model needs “kind”');
  await choose(page, 'whole.csv', csv(fresh), 'Predict for another file');
  await shows(predict, 'Predicted for 12 rows');
  const numbered = await downloadRows(predict, 'Predictions (CSV)');
  const isCovered = (row) => row['likely from'] <= row.tail && row.tail <= row['likely to'];
  expect(numbered.filter(isCovered).length).toBeGreaterThanOrEqual(9);
  expect(await predict.locator('.scatter circle').count()).toBe(150);
});

test('a workbook leads to a saved predictor and, after a reload, to predictions for a second file', async () => {
  const page = await open();
  const { predict, saved } = sections(page);
  const workbook = utils.book_new();
  const lines = [['Survey of the coast'], [], ...withGapsAndText(150, 0), [], ['Source: our own counts']];
  utils.book_append_sheet(workbook, utils.aoa_to_sheet(lines));
  await openTable(page, write(workbook, { type: 'buffer', bookType: 'xlsx' }), 'birds.xlsx');
  expect(await predict.getByLabel('Column to predict').inputValue()).toBe('undefined');
  await predict.getByLabel('Column to predict').selectOption('kind');
  await shows(predict, /A linear model.*Columns that matter.*auk\s+50\s+0\s+0/s);
  const { bytes } = await download(predict, 'Predictor (JSON)');

  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  const fresh = withGapsAndText(12, 1);
  await openModel(page, 'table.csv', csv(fresh));
  await shows(saved, 'It is not a saved model');
  await openModel(page, 'kinds.json', bytes);
  await shows(saved, 'kinds.json is a predictor for “kind”');
  await choose(page, 'new.csv', csv(fresh.map((row) => row.slice(0, 6))));
  await shows(saved, 'Predicted for 12 rows');
  const rows = await downloadRows(saved, 'Predictions (CSV)');
  expect(rows.map((row) => row['predicted kind'])).toEqual(labelsOf(fresh));
});

test('a patient’s visits are held aside together, so a coin toss is not taken for a finding', async () => {
  const page = await open();
  const { map, predict } = sections(page);
  const { normal } = generator(1);
  const visits = Array.from({ length: 60 }, (_, patient) => {
    const traits = [normal(), normal(), normal(), normal()];
    const toss = normal() > 0 ? 'heads' : 'tails';
    return [1, 2, 3, 4].map(() => [`P${patient}`, ...traits.map((trait) => trait + normal() / 100), toss]);
  });
  await openTable(page, csv([['patient', ...FEATURES, 'toss'], ...visits.flat()]));
  await predict.getByLabel('Column to predict').selectOption('toss');
  await shows(predict, /not clearly better than guessing.*the same “patient” were held aside together/s);

  // The map too must know that a new patient's rows will have no others beside them.
  await button(map, 'Map again').click();
  await map.getByText('Out of date').waitFor({ state: 'hidden' });
  await mapped(page);
  const records = visits
    .flat()
    .map(([patient, beak, wing, tail, foot]) => ({ patient, beak, wing, tail, foot }));
  const { model } = lab.fitGtm(records, { columns: FEATURES, groups: 'patient' });
  expect(await mapProperty(map, ({ result }) => [...result.typicality])).toEqual([
    ...lab.project(model, records).typicality,
  ]);
});

test('the filled table has an estimate for each gap, names it, and keeps every other cell', async () => {
  const page = await open();
  const table = withGapsAndText(150, 0);
  table[2][6] = '';
  table[4][4] = '<0.5';
  await openBirds(page, table);
  const { gaps } = sections(page);
  await shows(gaps, /Estimated 23 missing cells, in 4 columns.*off by.*The oddest rows/s);
  expect(await gaps.locator('mark').allInnerTexts()).toContain('gull');
  const rows = await downloadRows(gaps, 'Table with gaps filled (CSV)');
  expect(rows[3]).toMatchObject({ foot: '<0.5', filled: null });
  expect(rows[1]).toMatchObject({ kind: 'gull', filled: 'kind' });
  expect(rows[14]).toMatchObject({ shore: 'beach', filled: 'shore' });
  expect(rows[7].filled).toBe('wing');
  expect(Math.abs(rows[7].wing - 4)).toBeLessThan(1);
  expect(Object.values(rows[2])).toEqual([...table[3], null, 4, null]);
});

test('a code for a gap is filled too, a wild value is kept, and a notice gives its line', async () => {
  const page = await open();
  const { map, gaps } = sections(page);
  const table = birds(150);
  for (const row of [10, 20, 30]) table[row][1] = -9999;
  table[40][2] = 1234567.891;
  await openTable(page, csv(table));
  await shows(map.locator('.notices'), 'in line 41 of “wing”');
  const rows = await downloadRows(gaps, 'Table with gaps filled (CSV)');
  await shows(gaps, /Rows like it have\s+B39\s+wing/);
  const filled = rows.filter((row) => row.filled);
  expect(filled.map(({ line, filled }) => [line, filled])).toEqual(
    [11, 21, 31].map((line) => [line, 'beak']),
  );
  for (const { beak, line } of filled) expect(Math.abs(beak - birds(150)[line - 1][1])).toBeLessThan(1.5);
  expect(rows[39].wing).toBe(1234567.891);

  await predictColumn(page, 'beak');
  await shows(sections(page).predict, /On 147 rows held aside, the predictor misses “beak” by 0\.\d/);
  const predicted = await downloadRows(gaps, 'Table with gaps filled (CSV)');
  expect(Math.abs(predicted[9].beak - birds(150)[10][1])).toBeLessThan(1.5);
});

test('the map, its start and the flat start’s result are the package’s own', async () => {
  const page = await open();
  const { map, starts } = sections(page);
  await openBirds(page);
  const options = { columns: FEATURES };
  const expected = [
    [map, undefined, lab.fitGtm(x, options).model],
    [starts, 'Its start', lab.initGtm(x, options)],
    [starts, 'From a flat start', lab.fitGtm(x, { ...options, start: 'pca' }).model],
  ];
  for (const [section, view, model] of expected) {
    if (view) await section.getByRole('radio', { name: view }).click();
    const { positions } = lab.project(model, x);
    await expect
      .poll(() => mapProperty(section, ({ result }) => [...(result?.positions.data ?? [])]), {
        timeout: 60_000,
      })
      .toEqual([...positions.data]);
    expect(places(await downloadRows(section))).toEqual(toRows(positions));
    expect((await modelIn(section, 'Map')).weights).toEqual(model.weights);
  }
});

test('another column to predict, or another role, marks the map out of date', async () => {
  const page = await open();
  const { map, predict } = sections(page);
  const role = (name) => map.getByLabel(`Role of ${name}`);
  const isDownloadable = () => button(map, 'Table with places (CSV)').isEnabled();
  await openBirds(page);
  await unfold(map, 'Columns');
  await shows(map, 'It holds numbers.');
  await predict.getByLabel('Column to predict').selectOption('tail');
  await shows(map, 'Out of date');
  expect([await isDownloadable(), await mapProperty(map, ({ color }) => color)]).toEqual([false, 'tail']);
  await predict.getByLabel('Column to predict').selectOption('kind');
  expect([await isDownloadable(), await role('tail').inputValue()]).toEqual([true, 'number']);

  await role('foot').selectOption('Not used');
  await shows(map, 'Out of date');
  expect(await isDownloadable()).toBe(false);
  await button(map, 'Map again').click();
  await expect
    .poll(() => mapProperty(map, ({ model }) => model?.columns), { timeout: 60_000 })
    .toEqual(FEATURES.slice(0, 3));
});

test('the comparison is on rows held aside, says who won, and opens on the winner', async () => {
  const page = await open();
  const { starts } = sections(page);
  await openBirds(page);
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
  const opened = await starts.locator('workbench-starts').getByRole('radio', { checked: true }).inputValue();
  expect(errors[methods.findIndex(({ method }) => method === opened)]).toBe(Math.min(...errors));

  await starts.getByRole('radio', { name: 'Random' }).click();
  await shows(starts, 'Random start');
  const start = lab.initPerceptron(x, labels, { columns: FEATURES, method: 'random', seed: 1 });
  const { model } = lab.trainPerceptron(start, x, labels, { maxEpochs: 1 });
  // The page's model also keeps each column's format.
  expect(await modelIn(starts, 'Perceptron')).toMatchObject(model);
  expect((await download(starts, 'Picture (PNG)')).bytes.subarray(1, 4).toString()).toBe('PNG');
  await starts.getByLabel('Seeds').selectOption('5');
  await shows(starts, 'Out of date');
});

test('a saved map places new rows by column name, in the colours that its classes had', async () => {
  const page = await open();
  const { map, saved } = sections(page);
  const colourOfTerns = (section) =>
    section.locator('initlab-map').getByRole('button', { name: /tern/ }).locator('svg').getAttribute('class');
  await openBirds(page);
  const colour = await colourOfTerns(map);
  const { bytes } = await download(map, 'Map (JSON)');

  page.on('dialog', (dialog) => dialog.accept());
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
  const page = await open();
  const { saved } = sections(page);
  const model = make();
  const fresh = birds(9, 1);
  fresh[1][6] = 'tern';
  await openTable(page, csv(fresh));
  await openModel(page, 'model.json', await writeModel({ model, target: 'kind' }).text());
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
  const page = await open();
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
