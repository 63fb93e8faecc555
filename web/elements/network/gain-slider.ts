import type { TemplateResult } from 'lit';
import { type Binding, slider } from '../../ui/controls.js';
import { GAIN_RANGE } from './state.js';

/** A slider on a logarithmic scale, on which four steps double the gain. */
export function gainSlider({ value, set }: Binding<number>): TemplateResult {
  const power = {
    value: Math.log2(value),
    set: (exponent: number) => set(Number((2 ** exponent).toPrecision(3))),
  };
  return slider('Gain', [Math.log2(GAIN_RANGE[0]), Math.log2(GAIN_RANGE[1]), 0.25], power, () =>
    String(value),
  );
}
