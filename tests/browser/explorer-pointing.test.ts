import { load } from 'initlab';
import { describe, expect, test } from 'vitest';
import { PHONE } from './article.js';
import { ORCHARD, orchard, rowsFrom, trace, useHostPage } from './explorer.js';
import { dragPixels } from './figures.js';

const { show } = useHostPage();
const lab = await load();
const fruit = orchard();
const QUINCES = rowsFrom(80, 40);

describe('with a mouse', () => {
  test('pointing reads a row and those most like it, or the row generated at an empty place', async () => {
    const map = await show(ORCHARD, fruit);
    const { x, y } = await map.pixelOf(120);
    await map.page.mouse.move(x, y);
    const card = await map.text('.card');
    expect(card).toMatch(/^Crème brûlée kind apple width 0 height 0 weight −5 Typicality/);
    const { scale } = await map.get('model');
    const away = ({ width, height, weight }) =>
      Math.hypot(width / scale[0], height / scale[1], (weight + 5) / scale[2]);
    const nearest = fruit.slice(0, 120).sort((a, b) => away(a) - away(b));
    expect(card).toContain(
      nearest
        .slice(0, 5)
        .map(({ name }) => name)
        .join(' '),
    );

    const sea = await map.locate(await map.openSea());
    await map.page.mouse.click(sea.x, sea.y);
    const generated = lab.reconstruct(await map.get('model'), [(await map.get('probe')).place]).data;
    const read = (await map.text('.card dl'))
      .replaceAll('−', '-')
      .match(/-?[\d.]+/g)
      .map(Number);
    expect(read).toEqual([...generated].map((cell) => Number(cell.toPrecision(3))));
  });

  test('Ctrl and the wheel zoom about the pointer, a drag pans, and a plain wheel only scrolls', async () => {
    const map = await show(ORCHARD, fruit);
    const { mouse, keyboard } = map.page;
    const before = await map.pixelOf(5);
    const scale = await map.scale();
    await mouse.move(before.x, before.y);
    await keyboard.down('Control');
    await mouse.wheel(0, -100);
    await keyboard.up('Control');
    await expect.poll(map.scale).toBeGreaterThan(1.3 * scale);
    expect(Math.hypot((await map.pixelOf(5)).x - before.x, (await map.pixelOf(5)).y - before.y)).toBeLessThan(
      1.5,
    );

    await map.button('Show all').click();
    await dragPixels(map.page, { x: 400, y: 400 }, { x: 460, y: 370 });
    const after = await map.pixelOf(5);
    expect([after.x - before.x, after.y - before.y].map(Math.round)).toEqual([60, -30]);
    await mouse.wheel(0, 120);
    await expect.poll(() => map.page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await map.scale()).toBeCloseTo(scale);
    expect(await map.get('selection')).toEqual([]);
  });

  test('a click selects an island, Shift-drag a lasso, and the sea clears either', async () => {
    const map = await show(ORCHARD, fruit);
    const { mouse, keyboard } = map.page;
    const events = await map.listen('initlab-select');
    const { x, y } = await map.pixelOf(90);
    await mouse.click(x, y);
    expect(await map.get('selection')).toEqual(QUINCES);
    const sea = await map.locate(await map.openSea());
    await mouse.click(sea.x, sea.y);

    const [first, ...corners] = await map.boxAround(rowsFrom(40, 40));
    await keyboard.down('Shift');
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const corner of corners) await mouse.move(corner.x, corner.y, { steps: 2 });
    await mouse.up();
    expect(await events()).toEqual([QUINCES, [], rowsFrom(40, 40)].map((selection) => ({ selection })));
  });
});

describe('with a finger', () => {
  test('scrolling past does nothing, a tap reads and selects, and two fingers zoom', async () => {
    const map = await show(ORCHARD, fruit, PHONE);
    const from = await map.pixelOf(90);
    const scale = await map.scale();
    await trace(map.page, [from, { x: from.x, y: from.y - 70 }]);
    await expect.poll(() => map.page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect([await map.get('selection'), await map.get('probe')]).toEqual([[], undefined]);
    expect(await map.scale()).toBeCloseTo(scale);

    await map.page.reload();
    await map.set({ data: fruit });
    await map.page.evaluate(() => scrollTo(0, 0));
    await map.page.touchscreen.tap(from.x, from.y);
    expect(await map.get('selection')).toEqual(QUINCES);
    expect(await map.text('.card')).toContain('kind quince');

    const along = (...xs: number[]) => xs.map((x) => ({ x, y: 250 }));
    await trace(map.page, along(150, 90), along(210, 270));
    expect(await map.scale()).toBeGreaterThan(2 * scale);
    expect(await map.page.evaluate(() => visualViewport.scale)).toBe(1);
    expect(await map.get('selection')).toEqual(QUINCES);
  });

  test('the Lasso button takes one drag from the page', async () => {
    const map = await show(ORCHARD, fruit, PHONE);
    await map.button('Lasso').tap();
    await trace(map.page, await map.boxAround(QUINCES));
    expect(await map.get('selection')).toEqual(QUINCES);
    expect(await map.page.evaluate(() => scrollY)).toBe(0);
    expect(await map.button('Lasso').getAttribute('aria-pressed')).toBe('false');
  });
});

test('the keyboard reads, zooms, pans, selects an island and draws a lasso, and each is announced', async () => {
  const map = await show(ORCHARD, fruit);
  const press = async (...keys: string[]) => {
    for (const key of keys) await map.canvas.press(key);
  };
  const said = async () => {
    await map.ready();
    return map.element.locator('.reading').textContent();
  };
  await press('p', 'p');
  expect(await said()).toMatch(/^Fruit 119, at the .*kind quince.*Most like it: Fruit/);
  await press('Enter');
  expect(await map.get('selection')).toEqual(QUINCES);
  expect(await said()).toContain('40 rows selected.');
  await press('Escape');
  expect([await map.get('selection'), await map.get('probe')]).toEqual([[], undefined]);

  const scale = await map.scale();
  const middle = await map.locate([0, 0]);
  await press('+', '+');
  expect(await map.scale()).toBeCloseTo(1.6 ** 2 * scale);
  await press(...Array(9).fill('Shift+ArrowRight'));
  expect((await map.locate([0, 0])).x).toBeLessThan(middle.x - 50);
  await press('0');
  expect(await map.locate([0, 0])).toEqual(middle);

  // Five steps are a quarter of the way from the middle to the edge.
  await map.set({ probe: { place: [0, -1] } });
  const leg = (key: string, count: number) => Array(count).fill(`Shift+Arrow${key}`);
  await press('l', ...leg('Right', 4), ...leg('Up', 8), ...leg('Left', 4), 'l');
  const { data } = (await map.get('result')).positions;
  const onTheRight = rowsFrom(0, 121).filter(
    (row) => Math.abs(data[2 * row] - 0.5) < 0.5 && Math.abs(data[2 * row + 1]) < 1,
  );
  expect(onTheRight).not.toEqual([]);
  expect(await map.get('selection')).toEqual(onTheRight);
});
