import { load, restore, save, toRows } from 'initlab';
import { expect, test } from 'vitest';
import { useBrowser } from './browser.js';
import {
  birds,
  button,
  choose,
  coordinates,
  csv,
  download,
  FEATURES,
  featuresOf,
  labelsOf,
  openTable,
  run,
  sections,
  shows,
} from './workbench-page.js';

const open = useBrowser();
const lab = await load();
const [x, labels] = [featuresOf(birds()), labelsOf(birds())];
const options = { columns: FEATURES, standardize: true, seed: 1 };
const places = (rows) => rows.map((row) => [row['map x'], row['map y']]);

test('the comparison is the package’s own, and the chosen start can be downloaded', async () => {
  const page = await open('workbench/');
  const { starts } = sections(page);
  await openTable(page, csv(birds()));
  await starts.getByLabel('Seeds').selectOption('5');
  await run(starts);

  const { methods } = lab.compareInitializers(x, labels, { ...options, runs: 5 });
  const medians = methods.map(({ runs }) => `${runs.map(({ updates }) => updates).sort((a, b) => a - b)[2]}`);
  expect(await starts.locator('table.data td:nth-of-type(2)').allInnerTexts()).toEqual(medians);
  await shows(
    starts,
    'The plane drawn is that of the first two principal axes of the 4 standardised features',
  );

  await starts.getByRole('radio', { name: 'Random' }).click();
  const [{ seed, initialError }] = methods[0].runs;
  await shows(starts, new RegExp(`Random start\\s+${Math.round(60 * initialError)} of 60 wrong`));
  const start = lab.initPerceptron(x, labels, { ...options, method: 'random', seed });
  const file = await download(starts, 'Model (JSON)');
  expect(file.name).toBe('birds-perceptron-random.json');
  expect(String(file.bytes)).toBe(save(lab.trainPerceptron(start, x, labels).model));
});

test('the map is the one that fitGtm gives, in all three downloads', async () => {
  const page = await open('workbench/');
  const { map } = sections(page);
  await openTable(page, csv(birds()));
  await run(map);
  const { model, iterations } = lab.fitGtm(x, options);
  await shows(map, `After ${iterations} iterations`);
  expect(restore(String((await download(map, 'Model (JSON)')).bytes))).toEqual(model);
  expect(places(await coordinates(map))).toEqual(toRows(lab.project(model, x).means));

  const { bytes } = await download(map, 'Picture (PNG)');
  const colours = await page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
    // The trained map's panel alone, clear of the legend.
    const context = new OffscreenCanvas(1100, 1100).getContext('2d');
    context.drawImage(picture, -picture.width / 2, -100);
    const pixels = new Uint32Array(context.getImageData(0, 0, 1100, 1100).data.buffer);
    return [0xffb27200, 0xff0081dd, 0xff739e00].map((colour) => pixels.includes(colour));
  }, bytes.toString('base64'));
  expect(colours).toEqual([true, true, true]);
});

test('a result is marked, and cannot be downloaded, while it does not match the settings or the table', async () => {
  const page = await open('workbench/');
  const { columns, map } = sections(page);
  const isDownloadable = () => button(map, 'Coordinates (CSV)').isEnabled();
  await openTable(page, csv(birds()));
  await run(map);
  for (const name of ['tail', 'Standardise the features']) {
    await columns.getByLabel(name).click();
    await shows(map, 'Out of date');
    expect(await isDownloadable()).toBe(false);
    await columns.getByLabel(name).click();
    expect(await isDownloadable()).toBe(true);
  }
  await map.getByLabel('Grid').selectOption('10 × 10');
  expect(await isDownloadable()).toBe(false);
  await run(map);
  await openTable(page, csv(birds(30)), 'other.csv');
  await shows(map, 'the table that was open before, birds.csv');
  expect(await isDownloadable()).toBe(false);
});

test('degenerate tables get a notice or a reason', async () => {
  const page = await open('workbench/');
  const { columns, starts, map } = sections(page);
  await button(map, 'Fit the map').click();
  await shows(map, 'Open a table first');

  await openTable(page, 'a,b,c,class\n0,0,1,no\n0,1,1,yes\n1,0,1,yes\n1,1,1,no');
  await run(starts);
  await shows(starts, /No boundary.*The centroids of/s);
  await run(map);
  await shows(map.locator('.notices'), /c.? is constant/);

  await columns.getByLabel('Label').selectOption('c (1 value)');
  await button(starts, 'Compare the starts').click();
  await shows(starts, 'only the class 1');
  await columns.getByLabel('Label').selectOption('None');
  await button(starts, 'Compare the starts').click();
  await shows(starts, 'choose a label column');
  await columns.getByLabel('b', { exact: true }).click();
  await run(map);
  await shows(map, 'This map is a curve');
});

test('a saved map projects new rows by column name, whichever is opened first', async () => {
  const page = await open('workbench/');
  const { saved } = sections(page);
  const { model } = lab.fitGtm(x, options);
  const fresh = birds(9, 1);
  await choose(page, 'map.json', save(model));
  await shows(saved, 'Now open a table');
  await openTable(page, csv(fresh.map((row) => row.toReversed())), 'new.csv');
  await shows(saved, '9 rows projected');
  const expected = toRows(lab.project(model, featuresOf(fresh)).means);
  expect(places(await coordinates(saved))).toEqual(expected);

  await choose(page, 'damaged.json', save(model).replace('"seed":1', '"seed":2'));
  await shows(saved, 'damaged.json was not opened. The saved model does not match its checksum');
  await choose(page, 'newer.json', save(model).replace('"version":1', '"version":99'));
  await shows(saved, /format version 99.*upgrade initlab/);
  expect(places(await coordinates(saved))).toEqual(expected);

  await openTable(page, csv(fresh).replace('tail', 'toe'), 'wrong.csv');
  await shows(saved, 'The model needs the column “tail”');
  expect(await saved.locator('canvas').isVisible()).toBe(false);
});

test('a saved perceptron classifies new rows, even a single one with no label', async () => {
  const page = await open('workbench/');
  const { saved } = sections(page);
  const model = lab.initPerceptron(x, labels, options);
  const fresh = birds(9, 1);
  fresh[1][6] = 'tern';
  await openTable(page, csv(fresh));
  await choose(page, 'line.json', save(model));
  await shows(saved, /9 rows classified\s+1 of 9 wrong/);
  expect((await coordinates(saved)).map((row) => row['predicted class'])).toEqual(
    lab.classify(model, featuresOf(fresh)),
  );

  await openTable(page, csv([FEATURES, featuresOf(fresh)[1]]), 'one.csv');
  await shows(saved, /1 row classified.*1 as “gull”/s);
});
