import { load, toColumns } from 'initlab';
import { expect, test } from 'vitest';
import { codeBlocks } from '../support/docs.js';
import { PHONE } from './article.js';
import { axeViolations } from './browser.js';
import { explorerOf, ORCHARD, orchard, rowsFrom, useHostPage, vega } from './explorer.js';

const { serve, host, show } = useHostPage();
const lab = await load();
const fruit = orchard();
const columns = ['width', 'height', 'weight'];

test('the manual’s ten lines map the movies, gaps and text included', async () => {
  const [page] = codeBlocks('docs/explorer.md', 'html');
  expect(page.trim().split('\n')).toHaveLength(10);
  const movies = vega('movies');
  const files = {
    'index.html': page.replace('<title>', '<link rel="icon" href="data:,"><title>'),
    'movies.json': JSON.stringify(movies),
  };
  const map = explorerOf(await serve(files));
  await map.page.waitForFunction(() => document.querySelector('initlab-map').result, null, {
    timeout: 100_000,
  });
  expect((await map.get('result')).positions.rows).toBe(movies.length);
  expect(await map.text('.classes')).toMatch(/Drama 789 .* No value 275/);
  await map.element.getByRole('searchbox').fill('jurassic');
  await map.button(/^Jurassic Park$/).click();
  expect(await map.text('.card')).toMatch(/^Jurassic Park .*Director Steven Spielberg/);
  await map.page.mouse.move(0, 0);
  await map.set({ probe: { place: await map.placeOf(0) } });
  expect(await map.text('.card')).toMatch(/^Generated here .*Major Genre [A-Z]/);
});

test('it fits the default map, or uses the page’s, and refits only for other cells or features', async () => {
  const map = explorerOf(await host(`<initlab-map ${ORCHARD}></initlab-map>`));
  const fits = await map.listen('initlab-fit');
  await map.set({ data: fruit, selection: [3] });
  const own = lab.project(lab.fitGtm(fruit, { columns }).model, fruit);
  expect((await map.get('result')).positions).toEqual(own.positions);

  const { model } = lab.fitGtm(fruit, { columns: ['weight', 'width'], start: 'pca', seed: 1 });
  await map.set({ model });
  expect((await map.get('result')).positions).toEqual(lab.project(model, fruit).positions);
  await map.set({ model: undefined, data: orchard(), columns: [2, 3, 4], color: 'width' });
  expect((await map.get('result')).positions).toEqual(own.positions);
  expect([(await fits()).length, await map.get('selection')]).toEqual([1, [3]]);
  await map.set({ data: fruit.slice(1) });
  expect([(await fits()).length, await map.get('selection')]).toEqual([2, []]);
});

test('a ColumnTable gives the map of its records, and a model without names reads columns in order', async () => {
  const map = await show('', toColumns(fruit));
  const { model } = lab.fitGtm(fruit);
  expect((await map.get('result')).positions).toEqual(lab.project(model, fruit).positions);

  const rows = fruit.map(({ width, height, weight }) => [width, height, weight]);
  const nameless = lab.fitGtm(rows, { start: 'pca' }).model;
  await map.set({ model: nameless, columns, layer: 'landscape' });
  expect((await map.get('result')).positions).toEqual(lab.project(nameless, rows).positions);
  const named = lab.fitGtm(fruit, { columns }).model;
  await map.set({ model: named, columns: undefined, data: { rows }, probe: { row: 0 } });
  expect((await map.get('result')).positions).toEqual(lab.project(named, rows).positions);
  expect(await map.text('.message')).toBe('');
});

test('new data drops the reader’s choices and keeps the page’s, while the same cells drop nothing', async () => {
  const map = await show('color="kind" layer="none"', fruit);
  const selections = await map.listen('initlab-select');
  const box = map.element.getByRole('searchbox');
  const menus = () =>
    Promise.all(['Colour', 'Background'].map((name) => map.element.getByLabel(name).inputValue()));
  const wholeMap = await map.scale();
  await map.set({ selection: [3] });
  await map.button('Add rows').click();
  await map.element.getByRole('textbox').fill('kind,width,height,weight\npear,12,0,0');
  await map.button('Place the rows').click();
  await map.choose('Colour', 'weight');
  await map.choose('Background', 'A column’s landscape');
  await map.choose('Of', 'height');
  await map.button('Zoom in').click();
  await box.fill('pear');

  await map.set({ data: orchard() });
  expect([await menus(), await box.inputValue()]).toEqual([['weight', 'landscape'], 'pear']);
  expect((await map.get('addedResult')).positions.rows).toBe(1);
  expect(await map.scale()).toBeGreaterThan(1.5 * wholeMap);
  expect([await map.get('color'), await selections()]).toEqual(['kind', []]);

  await map.set({ data: fruit.map(({ kind, width, height }) => ({ kind, length: width, girth: height })) });
  expect([await menus(), await box.inputValue()]).toEqual([['kind', 'none'], '']);
  expect([await map.get('addedResult'), await map.text('.message')]).toEqual([undefined, '']);
  expect(await map.scale()).toBeCloseTo(wholeMap);
  expect(await selections()).toEqual([{ selection: [] }]);

  await map.choose('Colour', 'girth');
  await map.set({ color: 'kind' });
  expect(await menus()).toEqual(['kind', 'none']);
});

test('an array that was changed and assigned again is read again', async () => {
  const map = await show('', fruit);
  await map.set({ added: fruit.slice(0, 2), columns, classes: ['apple', 'pear', 'quince'] });
  await map.element.evaluate((element) => {
    for (const name of ['data', 'added', 'columns', 'classes']) {
      const array = element[name];
      array.shift();
      element[name] = array;
    }
  });
  expect((await map.get('result')).positions.rows).toBe(120);
  expect((await map.get('addedResult')).positions.rows).toBe(1);
  expect((await map.get('model')).columns).toEqual(['height', 'weight']);
  expect(await map.button(/^pear/).locator('svg').getAttribute('class')).toContain('class-0');
});

test('the map forms in view, and Stop keeps it as far as it has come', async () => {
  const map = explorerOf(await host(`<initlab-map ${ORCHARD}></initlab-map>`));
  const fits = await map.listen('initlab-fit');
  // With no tolerance and no limit to speak of, only Stop can end this.
  const options = { start: 'pca', tolerance: 0, maxIterations: 1e6 };
  await map.element.evaluate((element, given) => void Object.assign(element, given), {
    data: fruit,
    options,
  });
  await map.element.getByText(/Training, step/).waitFor();
  const isPainted = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  expect(await map.element.locator('canvas').first().evaluate(isPainted)).toBe(true);
  await map.button('Stop').click();
  expect(await fits()).toMatchObject([{ stopReason: 'stopped' }]);
  expect((await map.get('result')).positions.rows).toBe(121);

  await map.element.evaluate((element) => {
    element.options = undefined;
    const stopAtLayout = () => element.shadowRoot.textContent.includes('Laying out') && element.stop();
    new MutationObserver(stopAtLayout).observe(element.shadowRoot, { subtree: true, characterData: true });
  });
  expect((await fits())[1].stopReason).toBe('stopped');
  expect([...(await map.get('result')).positions.data].every(Number.isFinite)).toBe(true);
});

test('several share a page, each with a worker that ends when it is removed', async () => {
  const page = await host(
    `<div class="flex"><initlab-map id="a"></initlab-map><initlab-map id="b"></initlab-map></div>`,
  );
  const a = explorerOf(page, '#a');
  const b = explorerOf(page, '#b');
  await a.set({ data: fruit, selection: [1] });
  await b.set({ data: vega('penguins') });
  expect([await b.get('selection'), page.workers().length]).toEqual([[], 2]);
  expect((await a.canvas.boundingBox()).width).toBeGreaterThan(300);

  await page.evaluate(() => {
    window.taken = [...document.querySelectorAll('initlab-map')];
    taken[1].options = { tolerance: 0, maxIterations: 1e6 };
  });
  await b.element.getByText(/Training, step/).waitFor();
  await page.evaluate(() => {
    for (const map of taken) map.remove();
    return Promise.all(taken.map((map) => map.ready));
  });
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => document.body.append(taken[0]));
  await a.set({ layer: 'stretching' });
  expect([await a.text('.map-legend'), await a.get('selection')]).toEqual([
    expect.stringContaining('stretching'),
    [1],
  ]);
});

test('properties may come before the element is defined, or be undefined', async () => {
  const page = await host('');
  await page.evaluate((data) => {
    const map = document.implementation.createHTMLDocument().createElement('initlab-map');
    Object.assign(map, {
      selection: [7],
      columns: 'width height',
      model: undefined,
      layer: undefined,
      color: null,
      data,
    });
    document.body.append(map);
  }, fruit);
  const map = explorerOf(page);
  expect([await map.get('selection'), (await map.get('model')).columns]).toEqual([[7], ['width', 'height']]);
  expect(await map.text('.message')).toBe('');
});

test('bad input gets a message that names the cause, and good input then works', async () => {
  const map = await show('', fruit);
  const errors = await map.listen('initlab-error');
  const cases = [
    [{ data: 'movies.json' }, 'must be an array of records'],
    [{ data: { rows: [[1, 2], [3]] } }, '“data”: row 1 has length 1, but row 0 has 2'],
    [{ data: { rows: [[1, 2]], labels: [] } }, '1 rows but 0 labels'],
    [
      { data: fruit.map((row) => ({ ...row, width: String(row.width) })) },
      'The data: row 0, column "width" is',
    ],
    [{ columns: 'width, girth' }, 'no column called “girth”'],
    [{ color: 'girth' }, 'no column called “girth”'],
    [{ layer: 'fog' }, '“layer” must be one of'],
    [{ selection: [121] }, 'rows go from 0 to 120'],
    [{ selection: 'all' }, 'must be an array of row numbers'],
    [{ model: { kind: 'perceptron' } }, 'kind'],
  ] as const;
  for (const [bad, message] of cases) {
    await map.set(bad);
    expect((await errors()).at(-1).message).toContain(message);
    const [name] = Object.keys(bad);
    await map.set({ [name]: name === 'data' ? fruit : undefined });
    expect([await map.text('.message'), (await map.get('result')).positions.rows], name).toEqual(['', 121]);
  }
  await map.element.evaluate((element) => {
    element.data = { rows: Array(500_001).fill([1, 2]) };
  });
  expect(await map.text('.message')).toBe('A map takes up to 500,000 rows, not 500,001.');
});

test('in a crowd every row is drawn, and a lone one stays large', async () => {
  const rows = rowsFrom(0, 20_000).map((row) => [Math.sin(row * row), Math.sin(row * row * 1.3)]);
  const { model } = lab.fitGtm([...rows.slice(0, 200), [9, 9], [-9, 9], [9, -9], [-9, -9]], {
    latent: [10, 10],
    standardize: false,
    maxIterations: 0,
  });
  const map = explorerOf(await host('<initlab-map layer="none"></initlab-map>'));
  await map.set({ model, data: { rows: [...rows.map((row) => row.map((cell) => cell / 4)), [9, 9]] } });
  const { unmarked, loneArea } = await map.element.evaluate((element) => {
    const canvas = element.shadowRoot.querySelector('canvas');
    const { left, top } = canvas.getBoundingClientRect();
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const inkOf = (row, right = 0, down = 0) => {
      const { x, y } = element.locate(element.result.positions.data.subarray(2 * row));
      return data[4 * (Math.floor(y - top + down) * width + Math.floor(x - left + right)) + 3];
    };
    const near = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
    return {
      unmarked: [...Array(20_001).keys()].filter((row) => inkOf(row) < 100).length,
      loneArea: near.flatMap((right) => near.filter((down) => inkOf(20_000, right, down) > 100)).length,
    };
  });
  expect(unmarked).toBe(0);
  expect(loneArea).toBeGreaterThan(15);
});

test('a table of one dimension is drawn as a ribbon', async () => {
  const map = await show('', { rows: rowsFrom(0, 30).map((row) => [row, 2 * row]) });
  await map.set({ probe: { place: [0.3, 0.5] }, layer: 'landscape' });
  expect([(await map.get('result')).positions.cols, await map.text('.message')]).toEqual([1, '']);
  expect(await map.text('.card')).toContain('Column 2');
});

test.each([
  ['wide and light', {}, ''],
  ['narrow and dark', PHONE, 'night'],
])('%s, every panel fits and passes axe', async (_, options, theme) => {
  const map = await show(ORCHARD, fruit, options);
  await map.page.evaluate((name) => document.body.setAttribute('class', name), theme);
  await map.element.locator(theme ? '.figure.dark' : '.figure').waitFor();
  expect(await map.element.locator('.description').textContent()).toMatch(
    /121 rows.*colours show kind\. apple lies most at the/,
  );
  await map.set({ selection: rowsFrom(0, 30), probe: { row: 3 }, layer: 'landscape' });
  for (const name of [/^pear/, 'Unusual rows', 'Add rows', 'About']) {
    await map.button(name).click();
    await map.ready();
    expect(await axeViolations(map.page)).toEqual([]);
    expect(await map.page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }
});
