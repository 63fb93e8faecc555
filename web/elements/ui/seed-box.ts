import { SEED } from '../fields.js';
import { type Binding, button, type Control, group, numberBox } from './controls.js';

export function seedBox(seed: Binding<number>): Control {
  const next = button('Next seed', () => seed.set((seed.get() + 1) % 2 ** 32));
  return group('row seed', numberBox('Seed', SEED, seed), next);
}
