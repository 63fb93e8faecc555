import { extent, range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { PredictorValidation } from 'initlab';
import { html, svg, type TemplateResult } from 'lit';
import { withMinusSign } from '../../plot/numerals.js';

const MOST_DOTS = 1500;
const TICKS = 4;
/** The square's side, and the room around it for ticks and titles, in the picture's own units. */
const SIDE = 280;
const MARGIN = { left: 62, bottom: 42, top: 8, right: 18 };

function tickText(value: number): string {
  const notation = Math.abs(value) >= 10_000 ? 'compact' : 'standard';
  return withMinusSign(value.toLocaleString('en', { notation, maximumSignificantDigits: 4 }));
}

/** Both axes share one scale, so that the right answers lie on the diagonal. */
export function predictedAgainstActual(
  { actual, predictions }: PredictorValidation,
  name: string,
): TemplateResult {
  const dots = range(0, actual.length, Math.ceil(actual.length / MOST_DOTS)).map((row) => [
    Number(actual[row]),
    Number(predictions[row]),
  ]);
  const [lowest = 0, highest = 1] = extent(dots.flat());
  const across = scaleLinear([lowest, highest], [0, SIDE]).nice(2 * TICKS);
  const up = (value: number): number => SIDE - across(value);
  const ticks = across.ticks(TICKS).map(
    (tick) => svg`<path class="grid" d="M${across(tick)} 0v${SIDE}M0 ${up(tick)}h${SIDE}" />
      <text x=${across(tick)} y=${SIDE + 16} text-anchor="middle">${tickText(tick)}</text>
      <text x="-6" y=${up(tick) + 4} text-anchor="end">${tickText(tick)}</text>`,
  );
  const { left, top, right, bottom } = MARGIN;
  return html`<svg class="scatter" role="img" aria-label="Predicted against actual values of ${name}"
    viewBox="${-left} ${-top} ${left + SIDE + right} ${top + SIDE + bottom}">
    ${ticks}
    <path class="diagonal" d="M0 ${SIDE}L${SIDE} 0" />
    ${dots.map(([truth, guess]) => svg`<circle cx=${across(truth)} cy=${up(guess)} r="2.4" />`)}
    <text x=${SIDE / 2} y=${SIDE + bottom - 6} text-anchor="middle">Actual</text>
    <text transform="rotate(-90)" x=${-SIDE / 2} y=${12 - left} text-anchor="middle">Predicted</text>
  </svg>`;
}
