import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { inject } from 'vitest';
import { root } from '../../scripts/lib/run.mjs';
import { useBrowser } from './browser.js';

export { vega } from '../support/real.mjs';

/** Three far-apart groups of 40, of which `weight` tells the last from the others, and then one odd row. */
export function orchard() {
  const jitter = (row: number, salt: number) => Math.round(100 * Math.sin(row * row * salt + salt)) / 100;
  const kinds = { apple: [0, 0, 0], pear: [12, 0, 0], quince: [0, 12, 14] };
  const rows = Object.entries(kinds).flatMap(([kind, [width, height, weight]], group) =>
    Array.from({ length: 40 }, (_, index) => ({
      name: `Fruit ${40 * group + index}`,
      kind,
      width: width + jitter(40 * group + index, 1.1),
      height: height + jitter(40 * group + index, 2.3),
      weight: weight + jitter(40 * group + index, 3.7),
    })),
  );
  return [...rows, { name: 'Crème brûlée', kind: 'apple', width: 0, height: 0, weight: -5 }];
}

export const ORCHARD = 'columns="width, height, weight"';
export const rowsFrom = (first: number, count: number) =>
  Array.from({ length: count }, (_, at) => first + at);

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";

/** Returns `host(body, options)`, which opens a long page with elements.min.js under a strict policy. */
export function useHostPage() {
  const open = useBrowser();
  /** Serves these files beside the script, and opens index.html. */
  const serve = (files: Record<string, string>, options: BrowserContextOptions = {}) => {
    mkdirSync(inject('siteFolder'), { recursive: true });
    const folder = mkdtempSync(join(inject('siteFolder'), 'host-'));
    cpSync(join(root, 'dist/elements.min.js'), join(folder, 'elements.min.js'));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    return open(`${basename(folder)}/`, { reducedMotion: 'reduce', ...options });
  };
  const host = (body: string, options?: BrowserContextOptions) =>
    serve(
      {
        'icon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
        'host.css':
          'main { min-height: 300vh } .night { background: #111; color: #eee } .flex { display: flex }',
        'index.html': `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
          <meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${POLICY}">
          <link rel="icon" href="icon.svg"><link rel="stylesheet" href="host.css"><script src="elements.min.js"></script>
          <main><h1>Host</h1>${body}</main>`,
      },
      options,
    );
  /** One map with its data, once it is drawn. */
  const show = async (attributes: string, data: unknown, options?: BrowserContextOptions) => {
    const map = explorerOf(await host(`<initlab-map ${attributes}></initlab-map>`, options));
    await map.set({ data });
    return map;
  };
  return { serve, host, show };
}

/** An `<initlab-map>`, as a reader meets it. */
export function explorerOf(page: Page, selector = 'initlab-map') {
  const element = page.locator(selector);
  const ready = () => element.evaluate((map) => map.ready);
  const text = async (part: string) => {
    await ready();
    return (await element.locator(part).innerText()).replace(/\s+/g, ' ');
  };
  const explorer = {
    page,
    element,
    ready,
    text,
    canvas: element.getByRole('application'),
    button: (name: string | RegExp) => element.getByRole('button', { name }),
    choose: (name: string, label: string) =>
      element.getByLabel(name, { exact: true }).selectOption({ label }),
    async set(properties: object) {
      await element.evaluate((map, given) => void Object.assign(map, given), properties);
      await ready();
    },
    async get(name: string) {
      await ready();
      return element.evaluate((map, property) => map[property], name);
    },
    locate: (place: number[]) => element.evaluate((map, at) => map.locate(at), place),
    async placeOf(row: number): Promise<number[]> {
      await ready();
      return element.evaluate((map, at) => [...map.result.positions.data.subarray(2 * at, 2 * at + 2)], row);
    },
    pixelOf: async (row: number) => explorer.locate(await explorer.placeOf(row)),
    /** Pixels from the middle of the map to its edge. */
    async scale() {
      await ready();
      return (await explorer.locate([1, 0])).x - (await explorer.locate([0, 0])).x;
    },
    /** The corners of a box around some rows, in the viewport. */
    async boxAround(rows: number[]) {
      const pixels = await Promise.all(rows.map(explorer.pixelOf));
      const xs = pixels.map(({ x }) => x);
      const ys = pixels.map(({ y }) => y);
      const left = Math.min(...xs) - 4;
      const right = Math.max(...xs) + 4;
      const top = Math.min(...ys) - 4;
      const bottom = Math.max(...ys) + 4;
      return [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ].map(([x, y]) => ({ x, y }));
    },
    /** The place on the map that is furthest from every row. */
    async openSea(): Promise<number[]> {
      const { data } = (await explorer.get('result')).positions;
      const ticks = rowsFrom(-8, 17).map((tick) => tick / 10);
      const clearance = ([x, y]) =>
        Math.min(
          ...rowsFrom(0, data.length / 2).map((row) => Math.hypot(data[2 * row] - x, data[2 * row + 1] - y)),
        );
      return ticks.flatMap((x) => ticks.map((y) => [x, y])).sort((a, b) => clearance(b) - clearance(a))[0];
    },
    /** The red, green, blue and opacity of the rows' layer at a place on the map. */
    async inkAt(place: number[]): Promise<number[]> {
      await ready();
      return element.evaluate((map, at) => {
        const canvas = map.shadowRoot.querySelector('canvas');
        const { x, y } = map.locate(at);
        const box = canvas.getBoundingClientRect();
        return [
          ...canvas
            .getContext('2d')
            .getImageData((x - box.left) * devicePixelRatio, (y - box.top) * devicePixelRatio, 1, 1).data,
        ];
      }, place);
    },
    async download(name: string) {
      const [download] = await Promise.all([page.waitForEvent('download'), explorer.button(name).click()]);
      return readFileSync(await download.path());
    },
    /** Starts a list of an event's details, and returns a function that reads it. */
    async listen(type: string) {
      await element.evaluate((map, name) => {
        map[name] = [];
        document.addEventListener(name, (event) => event.target === map && map[name].push(event.detail));
      }, type);
      return () => explorer.get(type);
    },
  };
  return explorer;
}

type Pixel = { x: number; y: number };

/** Moves one finger along each path at once, as real touches. */
export async function trace(page: Page, ...paths: Pixel[][]) {
  const session = await page.context().newCDPSession(page);
  const send = (type: string, touchPoints: Pixel[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = (leg: number, share: number) =>
    paths.map((path, id) => ({
      id,
      x: path[leg].x + share * (path[leg + 1].x - path[leg].x),
      y: path[leg].y + share * (path[leg + 1].y - path[leg].y),
    }));
  await send('touchStart', at(0, 0));
  for (let leg = 0; leg < paths[0].length - 1; leg++)
    for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', at(leg, share));
  await send('touchEnd', []);
}
