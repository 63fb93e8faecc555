import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { clamp } from '../../../plot/frame.js';

import { counted } from '../../../ui/format.js';
import type { Atlas } from '../atlas/atlas.js';
import type { Scene } from '../scene.js';
import { quantile, sortedValues } from '../table/column.js';
import { averageCell, type Contrast, contrasts } from '../table/contrast.js';

import { contrastText } from '../words.js';
import { closeButton, picture, sidePanel } from './parts.js';

const MOST_CONTRASTS = 6;
const SIDES = ['These', 'The rest'];

/** From 0 to 1: a share's bar, or a number's middle half with its centre. */
function barOf(contrast: Contrast, side: number): { from: number; to: number; centre?: number } {
  if (contrast.kind === 'share') return { from: 0, to: contrast.shares[side] };
  const ends = [0.02, 0.98].map((share) => quantile(sortedValues(contrast.column), share));
  const marks = [...ends, ...contrast.quartiles.flat(), ...contrast.centres];
  const low = Math.min(...marks);
  const high = Math.max(...marks);
  const [from, to, centre] = [...contrast.quartiles[side], contrast.centres[side]].map((value) =>
    clamp((value - low) / (high - low || 1), [0, 1]),
  );
  return { from, to, centre };
}

function contrastItem(contrast: Contrast): TemplateResult {
  const { claim, values } = contrastText(contrast);
  const lines = SIDES.map((name, side) => {
    const { from, to, centre } = barOf(contrast, side);
    return html`<span class="aside">${name}</span>
      <span class="bar ${side === 0 ? 'chosen' : ''}"><i .style=${`left: ${100 * from}%; width: ${100 * (to - from)}%`}></i
        >${centre === undefined ? nothing : html`<i class="centre" .style=${`left: ${100 * centre}%`}></i>`}</span>
      <span class="value">${values[side]}</span>`;
  });
  return html`<li><p><b>${contrast.column.name}</b> <span class="aside">${claim}</span></p><div class="bars">${lines}</div></li>`;
}

function comparison(scene: Scene, { table, features }: Atlas): TemplateResult {
  const { isSelected, drawRow, reader } = scene;
  if (reader.selection.length === table.count)
    return html`<p class="aside">That is every row, so none is left to compare.</p>`;
  // The average pictures say more of the features than a list of pixels could.
  const drawn = new Set(drawRow ? features : []);
  const found = contrasts(
    table.columns.filter((column) => !drawn.has(column)),
    isSelected,
    MOST_CONTRASTS,
  );
  const averages = SIDES.map(
    (name, side) =>
      html`<li>${picture(scene, table, (column) => averageCell(column, isSelected, 1 - side), `${name}, on average`)}${name}, on average</li>`,
  );
  return html`<p class="subheading">What sets them apart</p>
    ${drawRow ? html`<ul class="averages aside">${averages}</ul>` : nothing}
    ${found.length > 0 || drawRow ? html`<ol class="contrasts">${found.map(contrastItem)}</ol>` : html`<p class="aside">No column sets these rows clearly apart from the rest.</p>`}`;
}

export function selectionPanel(scene: Scene, atlas: Atlas): TemplateResult {
  const { reader, isSelected, drawRow, act } = scene;

  return sidePanel(
    `${counted(reader.selection.length, 'row')} selected`,
    closeButton('Clear the selection', () => act({ selection: [] })),
    guard([atlas.table, isSelected, drawRow], () => comparison(scene, atlas)),
  );
}
