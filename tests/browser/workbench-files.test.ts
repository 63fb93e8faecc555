import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fixture, workbook } from '../web/workbench-support.js';
import { axeViolations } from './browser.js';
import {
  birds,
  button,
  choose,
  csv,
  download,
  downloadRows,
  drop,
  enter,
  firstCells,
  mapProperty,
  mapped,
  openTable,
  predictColumn,
  sections,
  shows,
  unfold,
  useWorkbench,
} from './workbench-page.js';

const open = useWorkbench();
const folder = mkdtempSync(join(tmpdir(), 'initlab-workbench-'));
afterAll(() => rmSync(folder, { recursive: true }));

function onDisk(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test('the usual spellings of one table, by any way in, give one map', async () => {
  const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  const { map } = sections(page);
  const [header, ...rows] = birds();
  const paste = async () => {
    await page.evaluate((cells) => navigator.clipboard.writeText(cells), csv(birds(), '\t'));
    await page.getByRole('heading', { level: 1 }).click();
    await page.keyboard.press('ControlOrMeta+V');
  };
  const ways = {
    'dropped.csv': () =>
      drop(page, onDisk('dropped.csv', `\ufeffBirds\r\n\r\n${csv(birds(), ';').replaceAll('.', ',')}\r\n`)),
    'pasted.csv': paste,
    'book.xlsx': () => choose(page, 'book.xlsx', workbook({ Notes: [['Read me']], Birds: birds() })),
    'list.json': () =>
      choose(
        page,
        'list.json',
        JSON.stringify(rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])))),
      ),
  };
  // A download has its file's decimal mark.
  const withPoint = (cell) => (/^-?\d+,\d+$/.test(cell) ? Number(cell.replace(',', '.')) : cell);
  const results = async () =>
    (await downloadRows(map)).map(({ line, ...cells }) =>
      Object.fromEntries(Object.entries(cells).map(([name, cell]) => [name, withPoint(cell)])),
    );

  await openTable(page, csv(birds()));
  await shows(map, '“ring” and “note” not used');
  const expected = await results();
  expect(expected[0]).toMatchObject({ ring: 'B0', beak: rows[0][1], 'map x': expect.any(Number) });
  for (const [name, bring] of Object.entries(ways)) {
    await bring();
    await button(page, 'Open it').click();
    await shows(map, `${name} has 60 rows and 7 columns`);
    await mapped(page);
    expect(await results()).toEqual(expected);
  }
});

test('a long paste takes the place of what the box held', async () => {
  const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  const { opening, map } = sections(page);
  const box = opening.getByRole('textbox');
  await box.fill(csv(birds(9)));
  await button(opening, 'Read the cells').click();
  await mapped(page);
  await page.evaluate((cells) => navigator.clipboard.writeText(cells), csv(birds(1200)));
  await box.selectText();
  await page.keyboard.press('ControlOrMeta+V');
  await button(page, 'Open it').click();
  await shows(map, '1,200 rows');
  expect(await box.inputValue()).toBe('');
});

test('Excel’s Windows text keeps its è, ñ and €, and the encoding and sheet can be chosen', async () => {
  const page = await open();
  const { map } = sections(page);
  await openTable(page, fixture('windows-1252.csv'));
  await unfold(map, 'is read');
  await shows(map, /crème;4,5;3\s750;12 €.*piña/s);
  await map.getByLabel('Encoding').selectOption('Cyrillic');
  await shows(map, 'piсa');

  await openTable(page, workbook({ Few: birds(9), Many: birds(30) }), 'book.xlsx', true);
  await shows(map, '30 rows');
  await map.getByLabel('Sheet').selectOption('Few');
  await shows(map, 'has 9 rows');
});

test('where the bytes fit several encodings, the words are shown and one can be chosen', async () => {
  const page = await open();
  const { map } = sections(page);
  await openTable(page, Buffer.from('a,b,fruit\n1,5,piña\n7,2,fig\n3,9,piña\n4,4,fig', 'latin1'));
  await shows(map, 'Check that these words are spelt right');
  expect(await firstCells(page)).toContain('piña');
  await map.getByLabel('Spelling').selectOption('pińa');
  await expect.poll(() => firstCells(page)).toContain('pińa');
});

test('a Parquet file is mapped', async () => {
  const page = await open();
  await openTable(page, fixture('trees-zstd.parquet'), 'trees.parquet');
  expect((await downloadRows(sections(page).map))[0]).toMatchObject({ length: 0.1, kind: 'oak' });
});

test('vectors, dates and percentages are mapped, filled in their own style, and predicted from', async () => {
  const page = await open();
  const { map, gaps, predict } = sections(page);
  const rows = birds()
    .slice(1)
    .map(([ring, beak, wing, tail, foot, , kind], at) => [
      ring,
      at === 9 ? '' : `[${beak}, ${wing}, ${tail}]`,
      at % 7 ? `${Math.round(50 + 40 * foot)}%` : '',
      at % 11 ? `${13 + (at % 9)}.0${1 + (at % 5)}.2024` : '',
      kind,
    ]);
  const table = [['ring', 'shape', 'share', 'seen', 'kind'], ...rows];
  await openTable(page, csv(table, ';'));
  await predictColumn(page, 'kind');
  expect(await mapProperty(map, ({ model }) => model.features)).toEqual([
    'shape[0]',
    'shape[1]',
    'shape[2]',
    'share',
    'seen',
  ]);
  const { bytes } = await download(gaps, 'Table with gaps filled (CSV)');
  expect(String(bytes).split('\r\n')[1]).toMatch(/^"B0";"\[.*\]";"\d+%";"?\d\d\.\d\d\.2024"?;/);
  await choose(page, 'later.csv', csv([table[0], table[2]], ';'), 'Predict for another file');
  await shows(predict, /Predicted for 1 row.*\n2\s+gull/s);
});

test('1,234 is not guessed at, and the controls settle what a file leaves open', async () => {
  const page = await open();
  const { map } = sections(page);
  await choose(page, 'open.csv', '7;1,234;EU\n9;2,500;NA\n4;3,125;EU\n8;1,750;NA\n2;1,500;EU\n5;2,250;EU');
  await shows(map, 'On line 1, “Column 2” holds “1,234”, which is 1234 with a decimal point but 1.234');
  expect(await map.locator('initlab-map').count()).toBe(0);
  await map.getByLabel('Comma: 1,234 is 1.234').click();
  await mapped(page);
  expect(await firstCells(page)).toEqual(expect.arrayContaining(['7', '1.234']));

  await unfold(map, 'is read');
  await shows(map, '“NA”, which is one of the gap words');
  await enter(map.getByLabel('Gap words'), 'N/A, ?');
  await expect.poll(() => map.innerText()).not.toMatch('one of the gap words');
  await enter(map.getByLabel('Last row’s line'), '5');
  await shows(map, 'has 5 rows');
  await enter(map.getByLabel('Header line'), '1');
  await shows(map, /has 4 rows.*Out of date/s);
  await unfold(map, 'Columns');
  expect(await axeViolations(page)).toEqual([]);
  await button(map, 'Guess again').click();
  await shows(map, 'has 6 rows');
});

test('the page says what it assumed of dates and blanks, and a saved map reads a later file alike', async () => {
  const page = await open();
  const { map, saved } = sections(page);
  const [header, ...rows] = birds();
  const table = [
    [...header, 'seen', 'ringed', 'test'],
    ...rows.map((row, at) => [
      ...row,
      `0${1 + (at % 9)}/0${2 + (at % 7)}/2024`,
      at % 4 ? '' : 'x',
      at % 5 ? '+ve' : '-ve',
    ]),
  ];
  await openTable(page, csv(table));
  await shows(
    map,
    /“01\/02\/2024”.*It was read as 2 January 2024.*an empty cell was read as “no”.*an apostrophe guards/s,
  );
  await map.getByLabel('Day first: 01/02/2024 is 1 February 2024').click();
  await button(map, 'Map again').click();
  await expect.poll(() => button(map, 'Table with places (CSV)').isEnabled()).toBe(true);
  await mapped(page);
  expect(await axeViolations(page)).toEqual([]);
  const [, second] = await downloadRows(map);
  const { bytes } = await download(map, 'Map (JSON)');

  await choose(page, 'one-row.csv', csv([table[0], table[2]]));
  await shows(map, 'one-row.csv has 1 row');
  await choose(page, 'map.json', bytes, 'Open a model');
  await shows(saved, '1 row of one-row.csv on this map');
  const [alone] = await downloadRows(saved);
  expect([alone['map x'], alone['map y']]).toEqual([second['map x'], second['map y']]);
});

test('a refused file leaves the table as it was, shows its lines, and can be mended from the controls', async () => {
  const page = await open();
  const { opening, map } = sections(page);
  await openTable(page, csv(birds()));
  const before = await downloadRows(map);

  const huge = onDisk('huge.csv', '');
  truncateSync(huge, 60_000_000);
  await drop(page, huge);
  await shows(opening, 'huge.csv was not opened. It is 60 MB, and the limit is 50 MB.');
  await drop(page, onDisk('a.csv', 'a\n1'), onDisk('b.csv', 'b\n2'));
  await shows(opening, 'one table at a time');
  await choose(page, 'short.csv', 'a,b\n1,5,2,5\n3,4,4,8\n9,1,7,2');
  await shows(opening, /Line 1 names 2 columns.*3,4,4,8/s);
  expect(await downloadRows(map)).toEqual(before);

  await enter(opening.getByLabel('Header line'), '0');
  await button(page, 'Open it').click();
  await shows(map, 'short.csv has 3 rows and 4 columns');
});

test('another file or a reload asks first, until the model has been downloaded', async () => {
  const page = await open();
  const { map } = sections(page);
  const wouldAsk = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await wouldAsk()).toBe(false);
  await openTable(page, csv(birds()));
  expect(await wouldAsk()).toBe(true);

  await choose(page, 'other.csv', csv(birds(30)));
  await shows(page.getByRole('dialog'), /Open other.csv\?.*birds.csv has not been downloaded/s);
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Keep my work').click();
  expect(await downloadRows(map)).toHaveLength(60);

  await download(map, 'Map (JSON)');
  expect(await wouldAsk()).toBe(false);
  await openTable(page, csv(birds(30)), 'other.csv');
});

test('markup and formulas stay text, on the page and in the CSV', async () => {
  const page = await open();
  const { map, starts } = sections(page);
  const text = csv(birds()).replace('beak', '<img src=x>').replace('kind', '=2+2');
  await openTable(page, text.replaceAll('auk', '<b>x</b>').replaceAll('gull', '=1+1'));
  await unfold(map, 'Columns');
  await shows(map, '<img src=x>');
  await sections(page).predict.getByLabel('Column to predict').selectOption('=2+2');
  await button(starts, 'Compare the starts').click();
  await shows(starts, /<b>x<\/b>\s+=1\+1/);
  expect(await page.locator('main img, .legend span > b, .roles b').count()).toBe(0);
  expect((await downloadRows(starts, 'Table with classes (CSV)')).slice(0, 2)).toMatchObject([
    { "'=2+2": '<b>x</b>', 'predicted class': '<b>x</b>' },
    { "'=2+2": "'=1+1", 'predicted class': "'=1+1" },
  ]);
});

test('a wide table lists a few columns, and a search finds the rest', async () => {
  const page = await open();
  const { map } = sections(page);
  const names = Array.from({ length: 3000 }, (_, column) => `gene${column}`);
  const rows = Array.from({ length: 12 }, (_, row) =>
    names.map((_, column) => Math.sin(row * column + row + column).toFixed(2)),
  );
  await openTable(page, csv([names, ...rows]));
  await unfold(map, 'Columns');
  await shows(map, /3,000 used.*Showing 40 of 3,000 columns/s);
  await map.getByLabel('Find a column').pressSequentially('gene299');
  await button(map, 'Use none').click();
  await shows(map, /2,989 used.*Showing 11 of 11 matching/s);
  await button(map, 'Map again').click();
  await expect
    .poll(() => mapProperty(map, ({ model }) => model?.columns.length), { timeout: 60_000 })
    .toBe(2989);
});
