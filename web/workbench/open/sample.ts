import { example } from '../../elements/data/examples.js';
import type { Source } from '../bench.js';

/** The tutorial's penguins as a file, so that the sample takes the same way in as any other. */
export function sampleSource(): Source {
  const { columns = [], rows, classes, classOf, credit } = example('penguins');
  const lines = [
    ['ID', ...columns, 'Species'],
    ...rows.map((row, index) => [index + 1, ...row, classes[classOf[index]]]),
  ];
  return { name: 'penguins.csv', file: new Blob([lines.join('\n')]), credit };
}
