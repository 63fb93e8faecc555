import { extent, median, minIndex, range, sum } from 'd3-array';
import { load } from 'initlab';
import { expect, test } from 'vitest';
import { useBrowser } from './browser.js';
import { figureOf } from './figures.js';

const open = useBrowser();
const lab = await load();

const wrong = (separator) => separator.mistakes.length;
const printed = (fit) => fit.toFixed(2).replace('-', '−');

/** Each chapter reads its numbers off the live figures, through the prose's own cues, and checks its claims. */
const CHAPTERS = {
  async 1({ reach }) {
    return { 'line-wrong': wrong(await (await reach('line')).result()) };
  },

  async 2({ reach, cue }) {
    const figure = await reach('guesses');
    const [random, pair, centroid] = (await figure.result()).runs.map(wrong);
    expect(random > pair && pair > centroid).toBe(true);
    const { rows, runs } = await cue('overlay fifty more', figure);
    expect(runs[0].spread).toHaveLength(50);
    const spreads = runs.map((run) => [...new Set(extent(run.spread, wrong))].join(' to '));
    const [onPenguins] = (await cue('real penguins', figure)).runs;
    expect(onPenguins.weights.every((weight) => weight > 0)).toBe(true);
    return {
      'blob-count': rows.length,
      'spread-random': spreads[0],
      'spread-pair': spreads[1],
      'spread-centroid': spreads[2],
    };
  },

  async 3({ reach, cue }) {
    const figure = await reach('race');
    const medians = (racers) => racers.map((racer) => median(racer.updates));
    const racers = await figure.result();
    const [random, pair, centroid] = medians(racers);
    const [apart] = medians(await cue('well apart', figure));
    const far = await cue('move them away', figure);
    expect(Math.max(...far[2].updates)).toBe(0);
    const closeAndFar = await cue('close the gap', figure);
    // An unfinished run would have made an update in each of its 2,000 epochs; the axis ends at 1,000.
    expect(Math.max(...closeAndFar.flatMap((racer) => racer.updates))).toBeLessThan(1000);
    expect(Math.max(...medians(await cue('standardise', figure)))).toBeLessThan(30);
    return {
      'race-runs': racers[0].updates.length,
      'race-random': random,
      'race-pair': pair,
      'race-centroid': centroid,
      'race-apart': apart,
      'race-apart-far': medians(far)[0],
      'race-close-far': Math.floor(Math.min(...medians(closeAndFar))),
    };
  },

  async 4({ reach, cue }) {
    const figure = await reach('failures');
    const thin = (await figure.result()).runs.map(wrong);
    const outlier = await cue('outlier', figure);
    const [rest, restLabels] = [outlier.rows.slice(0, -1), outlier.labels.slice(0, -1)];
    expect(lab.classify(lab.initPerceptron(rest, restLabels), rest)).toEqual(restLabels);
    const xor = await cue('XOR', figure);
    return {
      'thin-centroid': thin[0],
      'thin-fisher': thin[1],
      'outlier-centroid': wrong(outlier.runs[0]),
      'outlier-fisher': wrong(outlier.runs[1]),
      'xor-count': xor.rows.length,
      'xor-best': fewestMistakes(xor),
    };
  },

  async 5({ reach, cue }) {
    const [straight, tangled] = (await (await reach('two-starts')).result()).runs;
    const turnsBack = ({ model: { nodes } }) => {
      const steps = range(1, nodes.rows).map((node) => nodes.data[2 * node] - nodes.data[2 * node - 2]);
      return steps.some((step) => step > 0.3) && steps.some((step) => step < -0.3);
    };
    expect([turnsBack(straight), turnsBack(tangled)]).toEqual([false, true]);
    expect(straight.fit - tangled.fit).toBeGreaterThan(0.3);
    const figure = await reach('curve');
    const [start] = (await figure.result()).runs;
    const trained = await cue('twenty iterations', figure);
    expect(trained.iterations).toBe(20);
    return { 'wave-start': printed(start.fit), 'wave-trained': printed(trained.runs[0].fit) };
  },

  async 6({ reach }) {
    const figure = await reach('sheet');
    const [pca, random] = (await figure.result()).runs;
    let wins = 0;
    for (const seed of range(1, 21)) {
      const { runs } = await figure.set({ seed, iterations: 100 });
      if (runs[0].fit > runs[1].fit) wins += 1;
    }
    return {
      'ripple-pca': printed(pca.fit),
      'ripple-random': printed(random.fit),
      'ripple-wins': wins === 20 ? 'all' : wins,
    };
  },

  async 7({ reach }) {
    const { places, dataset, model, magnification } = (await (await reach('penguins')).result()).atlas;
    const neighbours = places.map(([x, y], row) =>
      minIndex(places, ([u, v], other) => (other === row ? Infinity : Math.hypot(x - u, y - v))),
    );
    const alike = neighbours.filter((other, row) => dataset.classOf[other] === dataset.classOf[row]);

    const { mass } = lab.classMap(model, dataset.rows, dataset.classOf);
    const byStretch = range(mass.length).sort((a, b) => magnification[a] - magnification[b]);
    const birdsOn = (nodes) => sum(nodes, (node: number) => mass[node]);
    expect(birdsOn(byStretch.slice(0, 80))).toBeGreaterThan(2 * birdsOn(byStretch.slice(-80)));
    const heavy = dataset.classOf.filter((_, row) => dataset.rows[row][3] > 5000);
    expect([...new Set(heavy)].map((index: number) => dataset.classes[index])).toEqual(['Gentoo']);
    return {
      'penguin-count': places.length,
      'penguin-neighbours': `${Math.round((100 * alike.length) / places.length)}%`,
      'digit-pixels': (await (await reach('digits')).result()).generated.length,
    };
  },
};

/** The best that any line does, over 720 directions and a threshold at every point. */
function fewestMistakes({ rows, labels }) {
  const counts = range(720).flatMap((step) => {
    const angle = (step * Math.PI) / 360;
    const scores = rows.map(([x, y]) => x * Math.cos(angle) + y * Math.sin(angle));
    return scores.map((cut) => scores.filter((score, row) => score > cut !== labels[row] > 0).length);
  });
  return Math.min(...counts);
}

test.each(Object.keys(CHAPTERS))('every number in chapter %s is what its figures show', async (number) => {
  const page = await open('', { reducedMotion: 'reduce' });
  const chapter = page.locator(`#chapter-${number}`);
  const computed = await CHAPTERS[number]({
    reach: (id) => figureOf(page, id).reach(),
    cue: async (name, figure) => {
      await chapter.locator('.cue').getByText(name, { exact: true }).click();
      return figure.result();
    },
  });
  const written = await chapter
    .locator('[data-fact]')
    .evaluateAll((facts) => Object.fromEntries(facts.map((fact) => [fact.dataset.fact, fact.textContent])));
  expect(written).toEqual(
    Object.fromEntries(Object.entries(computed).map(([name, value]) => [name, String(value)])),
  );
});

test('every cue sets its figure, and the contents match the headings', async () => {
  const page = await open('', { reducedMotion: 'reduce' });
  for (const cue of await page.locator('.cue').all()) {
    const { figure, ...settings } = await cue.evaluate(({ dataset }) => ({ ...dataset }));
    await cue.click();
    expect(await figureOf(page, figure).settings()).toMatchObject(settings);
  }
  const headings = await page.locator('.chapter h2').allTextContents();
  expect(await page.locator('.contents a').allTextContents()).toEqual(headings);
  const mentions = await page
    .locator('.chapter p a[href^="#"]')
    .evaluateAll((links) =>
      links.map((link) => [
        link.textContent,
        document.querySelector(`${link.getAttribute('href')} + figcaption b`).textContent,
      ]),
    );
  for (const [mention, name] of mentions) expect(mention).toBe(name.toLowerCase());
});
