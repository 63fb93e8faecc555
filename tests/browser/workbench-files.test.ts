import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { axeViolations, useBrowser } from './browser.js';
import {
  birds,
  button,
  choose,
  coordinates,
  csv,
  drop,
  FEATURES,
  openTable,
  previewRow,
  run,
  sections,
  shows,
  ticked,
} from './workbench-page.js';

const open = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'initlab-workbench-'));
afterAll(() => rmSync(folder, { recursive: true }));

function onDisk(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test('a table that is chosen, dropped, pasted or typed gives the same preview and first choices', async () => {
  const page = await open('workbench/', { permissions: ['clipboard-read', 'clipboard-write'] });
  const { table, columns } = sections(page);
  const expectBirds = async (name, rows, line) => {
    await shows(columns, `${name} has ${rows} rows and 7 columns`);
    expect(await previewRow(page, 0)).toEqual([line, ...birds()[1]].map(String));
    expect(await ticked(page)).toEqual(FEATURES);
    expect(await columns.getByLabel('Label').locator(':checked').innerText()).toBe('kind (3 values)');
    expect(await columns.getByLabel('Standardise the features').isChecked()).toBe(true);
  };

  await choose(page, 'chosen.csv', csv(birds()));
  await expectBirds('chosen.csv', 60, 2);

  await drop(
    page,
    onDisk('dropped.csv', `\ufeffBirds\r\n\r\n${csv(birds(), ';').replaceAll('.', ',')}\r\n\r\n`),
  );
  await expectBirds('dropped.csv', 60, 4);
  await shows(columns, 'Skipped line 1, above the data: “Birds”.');

  await page.evaluate((cells) => navigator.clipboard.writeText(cells), csv(birds(30), '\t'));
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('ControlOrMeta+V');
  await expectBirds('pasted.csv', 30, 2);

  await table.getByRole('textbox').click();
  await page.keyboard.press('ControlOrMeta+V');
  await page.keyboard.type('\nCounted at dawn');
  await button(table, 'Read the cells').click();
  await shows(columns, 'Skipped line 32');
});

test('a gap is never 0: the page and the CSV say which rows are left out', async () => {
  const page = await open('workbench/');
  const { columns, map } = sections(page);
  const table = birds();
  [table[1][2], table[7][4]] = ['', 'NA'];
  await openTable(page, csv(table));
  await shows(columns, '2 of 60 rows are left out: lines 2 and 8.');
  expect((await previewRow(page, 0))[3]).toBe('missing');

  await run(map);
  const rows = await coordinates(map);
  expect(rows.filter((row) => row['map x'] === null)).toMatchObject([
    { line: 2, ring: 'B0', 'left out because': '“wing” is empty' },
    { line: 8, ring: 'B6', 'left out because': '“foot” holds “NA”' },
  ]);
  await columns.getByLabel('wing').click();
  await shows(columns, '1 of 60 rows is left out: line 8.');
});

test('1,234 is not guessed at, and the controls settle what a file leaves open', async () => {
  const page = await open('workbench/');
  const { columns, map } = sections(page);
  await openTable(page, '7;1,234\n9;2,500\n4;3,125\n8;1,750');
  await shows(columns, 'On line 1, “Column 2” holds “1,234”, which is 1234 with a decimal point but 1.234');
  await button(map, 'Fit the map').click();
  await shows(map, 'Choose the decimal mark.');
  expect(await axeViolations(page)).toEqual([]);

  await columns.getByLabel('Comma: 1,234 is 1.234').click();
  await expect.poll(() => previewRow(page, 0)).toEqual(['1', '7', '1.234']);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => previewRow(page, 0)).toEqual(['1', '7', '1234']);
  await run(map);

  await columns.getByLabel('Has a header row').click();
  await shows(columns, 'has 3 rows');
  await columns.getByLabel('Separator').selectOption('Tab');
  await shows(sections(page).table, 'no column of numbers');
  expect(await columns.getByLabel('Separator').inputValue()).toBe(';');
});

test('markup and formulas stay text, on the page and in the CSV', async () => {
  const page = await open('workbench/');
  const { starts, columns } = sections(page);
  const text = csv(birds()).replace('beak', '<img src=x>').replace('kind', '=2+2');
  await openTable(page, text.replaceAll('auk', '<b>x</b>').replaceAll('gull', '=1+1'));
  await shows(columns, '<img src=x>');
  await run(starts);
  await shows(starts.locator('.legend'), /<b>x<\/b>\s+=1\+1/);
  expect(await page.locator('main img, .legend b, .preview b').count()).toBe(0);
  const rows = await coordinates(starts);
  expect(rows.slice(0, 2)).toMatchObject([
    { "'=2+2": '<b>x</b>', 'predicted class': '<b>x</b>' },
    { "'=2+2": "'=1+1", 'predicted class': "'=1+1" },
  ]);
  expect(rows.some((row) => row['First principal axis'] < 0)).toBe(true);
});

test('a bad file is refused with its reason, and leaves the table and the result as they were', async () => {
  const page = await open('workbench/');
  const { table, columns, map } = sections(page);
  await openTable(page, csv(birds()));
  await run(map);
  const before = await coordinates(map);

  const huge = onDisk('huge.csv', '');
  truncateSync(huge, 60_000_000);
  await drop(page, huge);
  await shows(table, 'huge.csv was not opened. It is 60 MB, and the limit is 50 MB.');
  await choose(page, 'old.csv', Buffer.from('a,b,c\n1,2,café', 'latin1'));
  await shows(table, 'Line 2 is not UTF-8 text. Save the table as “CSV UTF-8”');
  await drop(page, onDisk('a.csv', 'a\n1'), onDisk('b.csv', 'b\n2'));
  await shows(table, 'one table at a time');

  await shows(columns, 'birds.csv has 60 rows');
  expect(await coordinates(map)).toEqual(before);
});

test('a wide table lists a few columns, and a search finds the rest', async () => {
  const page = await open('workbench/');
  const { columns, map } = sections(page);
  const names = Array.from({ length: 3000 }, (_, column) => `gene${column}`);
  const rows = Array.from({ length: 12 }, (_, row) =>
    names.map((_, column) => Math.sin(row * column + row + column).toFixed(2)),
  );
  await openTable(page, csv([names, ...rows]));
  await shows(columns, /Showing 40 of 3,000 columns.*Features: 3,000 columns/s);
  await columns.getByLabel('Find a column').pressSequentially('gene299');
  await button(columns, 'Clear').click();
  await shows(columns, /Showing 11 of 11 matching.*Features: 2,989 columns/s);
  await run(map);
  await shows(map, '12 rows and 2,989 standardised features');
});
