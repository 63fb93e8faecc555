// Samples are files, so that they take the same way in as any other.

import type { Source } from './open-table.js';

export interface Sample extends Omit<Source, 'file'> {
  title: string;
  about: string;
  load(): Promise<{ default: string }>;
}

export const SAMPLES: readonly Sample[] = [
  {
    title: 'Penguins',
    about: '344 birds, with gaps and text',
    name: 'penguins.json',
    label: 'Species',
    credit: 'Collected by Kristen Gorman and the Palmer Station Antarctica LTER.',
    load: () => import('../../../node_modules/vega-datasets/data/penguins.json?raw'),
  },
  {
    title: 'Countries',
    about: '187, with a number to predict',
    name: 'countries.csv',
    label: 'health',
    credit: 'Free data from gapminder.org, CC BY 4.0. Health is life expectancy, in years.',
    load: () => import('../../../node_modules/vega-datasets/data/gapminder-health-income.csv?raw'),
  },
  {
    title: 'Weather',
    about: '1,461 days in Seattle',
    name: 'weather.csv',
    label: 'weather',
    credit: 'Measured by NOAA. The column “weather” was derived for teaching, and not observed.',
    load: () => import('../../../node_modules/vega-datasets/data/seattle-weather.csv?raw'),
  },
];

export async function sampleSource({ name, credit, label, load }: Sample): Promise<Source> {
  return { name, credit, label, file: new Blob([(await load()).default]) };
}
