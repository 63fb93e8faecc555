import { expect, test } from 'vitest';
import { axeViolations, useBrowser } from './browser.js';
import { expectNear, figureOf } from './figures.js';
import VERSION_1 from './version-1-links.json';

const open = useBrowser();

test('a copied link restores drawn points and the seed, to the pixel', async () => {
  const page = await open('', { permissions: ['clipboard-read', 'clipboard-write'] });
  const figure = await figureOf(page, 'guesses').reach();
  await figure.choose('Penguins');
  await figure.drag([181, 58], [205, 30]);
  await figure.choose('Add Adelie');
  await figure.click([175, 55]);
  await figure.enter('Seed', 77);
  await figure.action('Copy link').click();
  await page.getByText('Link copied.').waitFor();

  const other = await open(await page.evaluate(() => navigator.clipboard.readText()));
  const restored = figureOf(other, 'guesses');
  expect(await restored.result()).toEqual(await figure.result());
  expect((await restored.result()).rows).toHaveLength(220);
  await other.waitForFunction(
    () => Math.abs(document.getElementById('guesses').getBoundingClientRect().top) < 60,
  );
  expect(await restored.picture(1)).toBe(await figure.picture(1));
});

/** A few numbers that any change to a figure's data or mathematics would move. */
function fingerprint(result): number[] {
  if (Array.isArray(result)) return result.map((racer) => racer.updates.reduce((sum, count) => sum + count));
  if (result.runs) return result.runs.flatMap((run) => run.weights ?? [run.fit]);
  return (
    result.generated?.filter((cell) => cell > 10).slice(0, 4) ?? [...result.weights, result.mistakes.length]
  );
}

// These links are out in the world. Add to them, but never edit one.
test('links in format 1 open whole', async () => {
  const page = await open();
  for (const { hash, numbers } of VERSION_1) {
    const {
      v: _v,
      end: _end,
      figure: id,
      ...settings
    } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
    await page.goto(new URL(hash, page.url()).href);
    const figure = figureOf(page, id);
    await expect.poll(figure.settings, { timeout: 60_000 }).toMatchObject(settings);
    expectNear(fingerprint(await figure.result()), numbers, 1e-3);
  }
});

test('a damaged link gets a message, and changes nothing', async () => {
  const page = await open('#v=1&figure=guesses&seed=5&drawn=1,2,0;3,');
  const [figure, notice] = [figureOf(page, 'guesses'), page.locator('#link-notice')];
  const settings = await figure.settings();
  expect(settings.seed).toBe('1');
  expect(await notice.textContent()).toMatch(/could not be opened.*Part of it is missing/);
  expect(await axeViolations(page)).toEqual([]);

  for (const [hash, message] of [
    ['#v=2&figure=guesses&end', 'in format “2”'],
    ['#v=1&figure=<b>x</b>&end', 'no figure called “<b>x</b>”'],
    ['#v=1&figure=guesses&seed=5&methods=zero&end', 'no setting called “methods”'],
    ['#v=1&figure=guesses&seed=5&shift=far&end', '“shift” must be a number'],
    ['#v=1&figure=guesses&seed=5&drawn=1,2,7&end', 'drawn points do not fit'],
    ['#v=1&figure=penguins&row=900&end', '“row” must be below 342'],
    ['#%E0%A4%A', 'Part of it is missing'],
  ]) {
    await page.goto(new URL(hash, page.url()).href);
    await notice.getByText(message).waitFor();
    expect(await figure.settings()).toEqual(settings);
  }
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.locator('.contents a').nth(2).click();
  expect(await notice.textContent()).toBe('');
});
