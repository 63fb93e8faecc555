import { type Gtm, InitlabError, load, type Matrix, restore, save, toRows } from 'initlab';
import type { PerceptronElement } from 'initlab/elements';
import { loadWorker } from 'initlab/worker';

interface Bird {
  bill: number;
  mass: number;
  name: string;
}

export async function use(birds: readonly Bird[], labels: ('cat' | 'dog')[], bytes: Uint8Array) {
  const lab = await load({ wasm: bytes });
  const columns = ['bill', 'mass'] as const;
  const line = lab.initPerceptron(birds, labels, { columns });
  const found: ('cat' | 'dog')[] = lab.classify(lab.trainPerceptron(line, birds, labels).model, birds);
  // @ts-expect-error There is no such method.
  lab.initPerceptron(birds, labels, { method: 'best' });

  const worker = await loadWorker();
  const { model } = await worker.fitGtm(birds, {
    columns,
    signal: AbortSignal.timeout(1),
    onProgress: ({ iteration }) => iteration < 5,
  });
  const means: Matrix = (await worker.project(model, birds)).means;
  const again: ('cat' | 'dog')[] = await worker.classify(line, birds);
  // @ts-expect-error There is no such option.
  await worker.fitGtm(birds, { iterations: 5 });

  const restored: Gtm = restore(save(model), 'gtm');
  const figure: PerceptronElement | null = document.querySelector('initlab-perceptron');
  const codeOf = (error: unknown) => (error instanceof InitlabError ? error.code : undefined);
  return [found, again, toRows(means), lab.project(restored, birds), figure?.result, codeOf];
}
