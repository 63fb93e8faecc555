import { load, toRows } from 'initlab';
import { describe, expect, test, vi } from 'vitest';
import { perClass } from '../../web/plot/regions.js';
import { featurePlane, scorePlane } from '../../web/workbench/pictures/plane.js';
import { describeOutcome, ranked } from '../../web/workbench/starts/ranking.js';
import { LazyWorker } from '../../web/workbench/ui/lazy-worker.js';
import { byLine } from '../../web/workbench/ui/messages.js';

const lab = await load();

describe('a classifier’s plane', () => {
  const table = (classes, width) => {
    const columns = [...'abcde'].slice(0, width);
    const records = Array.from({ length: 60 }, (_, row) =>
      Object.fromEntries(columns.map((name, at) => [name, Math.sin((row + 1) * (at + 1.3) ** 3)])),
    );
    const labels = records.map((_, row) => row % classes);
    return {
      columns,
      records,
      model: lab.initPerceptron(records, labels, { columns, method: 'random', seed: 1 }),
    };
  };
  const tints = ({ places, lines }) =>
    toRows(places).map(([u, v]) => {
      const scores = perClass(lines).map(([a, b, c]) => a * u + b * v + c);
      return scores.indexOf(Math.max(...scores));
    });

  test.each([2, 3, 4, 7])(
    'of %i classes puts each row on the tint of the class that it is given',
    (classes) => {
      const { model, records } = table(classes, 5);
      expect(tints(scorePlane(lab.score(model, records), model.classes))).toEqual(
        lab.classify(model, records),
      );
    },
  );

  test('of two features is their own', () => {
    const { model, records, columns } = table(3, 2);
    const plane = featurePlane(model, records, columns);
    expect(toRows(plane.places)).toEqual(records.map(Object.values));
    expect(tints(plane)).toEqual(lab.classify(model, records));
  });

  test('gives a row one place, whatever the other rows', () => {
    const { model, records } = table(4, 5);
    const places = (some) => toRows(scorePlane(lab.score(model, some), model.classes).places);
    expect(places(records.slice(10, 13))).toEqual(places(records).slice(10, 13));
  });
});

describe('the comparison’s sentence', () => {
  const methods = (errors) =>
    Object.entries(errors).map(([method, runs]) => ({
      method,
      runs: runs.map((percent) => ({
        heldOut: { initialError: 0.5, finalError: percent / 100, baseline: 0.6 },
      })),
    }));

  test('names a clear winner, its measure and the runner-up', () => {
    const all = methods({ zero: [20, 31, 12, 25], fisher: [10, 20, 3, 15], pair: [40, 41, 42, 43] });
    expect(ranked(all)[0].method).toBe('fisher');
    expect(describeOutcome(all)).toMatch(
      /^Fisher did best: .* 12.0% of the rows held aside wrong, against 22.0% for the next, Zero\. .* 60.0%/,
    );
  });

  test('names those that are level with the winner', () => {
    const all = methods({ zero: [9, 12, 10, 13], fisher: [10, 10, 12, 10], pair: [40, 41, 42, 43] });
    expect(describeOutcome(all)).toMatch('though Zero is within the seeds’ noise of that');
  });

  test.each([[[9, 12, 10, 13]], [[10, 10, 12, 10]], [[10.01, 10.01, 12.01, 10.01]]])(
    'calls the differences from %j noise',
    (zero) => {
      expect(describeOutcome(methods({ zero, fisher: [10, 10, 12, 10] }))).toMatch(
        /^The differences are within the seeds’ noise/,
      );
    },
  );
});

test('a notice names rows by their lines', () => {
  const rows = Array.from({ length: 40 }, (_, row) => [row === 30 ? 1e9 : Math.sin(row), Math.cos(3 * row)]);
  const { notices } = lab.initPerceptron(
    rows,
    rows.map((_, row) => row % 2),
  );
  expect(
    byLine(
      notices,
      rows.map((_, row) => row + 5),
    ),
  ).toContainEqual(expect.stringMatching('in line 35 of'));
});

describe('a lazy worker', () => {
  test('is started once for two jobs at once, and ended', async () => {
    const terminate = vi.fn();
    const start = vi.fn(async () => ({ terminate }));
    const worker = new LazyWorker(start);
    await Promise.all([worker.get(), worker.get(), worker.end()]);
    expect([start.mock.calls.length, terminate.mock.calls.length]).toEqual([1, 1]);
  });

  test('is tried again after it failed to start', async () => {
    const worker = new LazyWorker(
      vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue('lab'),
    );
    await expect(worker.get()).rejects.toThrow('offline');
    expect(await worker.get()).toBe('lab');
  });
});
