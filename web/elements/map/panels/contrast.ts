// One column that sets the selection apart: a claim, and a bar each for the selection and the rest.

import { mean } from 'd3-array';
import { html, nothing, type TemplateResult } from 'lit';
import { clamp } from '../../../plot/frame.js';
import { percent } from '../../../ui/format.js';
import type { ColumnContrast } from '../model/contrasts.js';
import { quantile, sortedValues } from '../table/summaries.js';
import { nameText, roundedCellText } from '../table/text.js';

/** Positions are shares of the bar's track, from 0 to 1. */
interface Bar {
  from: number;
  to: number;
  centre?: number;
  text: string;
}

interface Comparison {
  claim: string;
  /** The selection's bar, and then that of the rest. */
  bars: Bar[];
}

/** A track spans the column's values but for this share at each end, so that outliers do not squeeze the bars. */
const TRIMMED_SHARE = 0.02;

function compareShares({ column, level, share, restShare }: ColumnContrast): Comparison {
  const subject = level === undefined ? 'empty' : nameText(column, level);
  return {
    claim: `${share > restShare ? 'more' : 'less'} often ${subject}`,
    bars: [share, restShare].map((to) => ({ from: 0, to, text: percent(to) })),
  };
}

/** Each bar spans the middle half of its values. It marks their median or, if the two are equal, their mean. */
function compareNumbers({ column, kind }: ColumnContrast, isSelected: Uint8Array): Comparison {
  const sides = [1, 0].map((side) =>
    column.values.filter((value, row) => isSelected[row] === side && Number.isFinite(value)).sort(),
  );
  const medians = sides.map((side) => quantile(side, 0.5));
  const measure = medians[0] === medians[1] ? 'mean' : 'median';
  const centres = measure === 'mean' ? sides.map((side) => mean(side) ?? Number.NaN) : medians;
  const quartiles = sides.map((side) => [quantile(side, 0.25), quantile(side, 0.75)]);
  const sorted = sortedValues(column);
  const ends = [quantile(sorted, TRIMMED_SHARE), quantile(sorted, 1 - TRIMMED_SHARE)];
  const marks = [...ends, ...quartiles.flat(), ...centres];
  const low = Math.min(...marks);
  const span = Math.max(...marks) - low || 1;
  const onTrack = (value: number): number => clamp((value - low) / span, [0, 1]);
  const [selected, rest] = centres;
  return {
    claim: kind === 'middling' ? 'more often middling' : `${selected > rest ? 'higher' : 'lower'} ${measure}`,
    bars: quartiles.map(([lower, upper], side) => ({
      from: onTrack(lower),
      to: onTrack(upper),
      centre: onTrack(centres[side]),
      text: roundedCellText(column, centres[side]),
    })),
  };
}

function barLine(name: string, { from, to, centre, text }: Bar, className: string): TemplateResult {
  const extent = html`<i .style=${`left: ${100 * from}%; width: ${100 * (to - from)}%`}></i>`;
  const centreMark =
    centre === undefined ? nothing : html`<i class="centre" .style=${`left: ${100 * centre}%`}></i>`;
  return html`<span class="aside">${name}</span>
    <span class=${className}>${extent}${centreMark}</span>
    <span class="value">${text}</span>`;
}

export function contrastItem(contrast: ColumnContrast, isSelected: Uint8Array): TemplateResult {
  const isShare = contrast.kind === 'level' || contrast.kind === 'gap';
  const { claim, bars } = isShare ? compareShares(contrast) : compareNumbers(contrast, isSelected);
  return html`<li>
    <p><b>${contrast.column.name}</b> <span class="aside">${claim}</span></p>
    <div class="bars">${barLine('These', bars[0], 'bar selected')} ${barLine('The rest', bars[1], 'bar')}</div>
  </li>`;
}
