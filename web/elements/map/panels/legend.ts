import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Palette } from '../../../plot/palette.js';
import { type Option, select } from '../../../ui/controls.js';
import { counted } from '../../../ui/format.js';
import { classEntry, classKey, symbolEntry } from '../../../ui/legend.js';
import type { ClassEntry } from '../colouring.js';
import { backdropLegend, type LegendPart, rowLegend } from '../legend-parts.js';
import type { Scene } from '../scene.js';

function rampOf({ ramp }: LegendPart): unknown {
  if (!ramp) return nothing;
  return html`<div class="ramp"><div .style=${`background: linear-gradient(to right, ${ramp.shades})`}></div>
    ${ramp.texts.map((text) => html`<span>${text}</span>`)}</div>`;
}

function classToggle({ reader: { hidden }, act }: Scene, { index, name, count }: ClassEntry): TemplateResult {
  const isShown = !hidden.includes(index);
  const flip = (): void =>
    act({ hidden: isShown ? [...hidden, index] : hidden.filter((other) => other !== index) });
  return html`<button type="button" class="class" aria-pressed=${isShown} title=${isShown ? `Hide ${name}` : `Show ${name}`}
    @click=${flip}>${classKey(index)}<span class="name">${name}</span> <span class="count">${count.toLocaleString('en')}</span></button>`;
}

function colourMenu({ table, colouring, shown, controls, choose }: Scene): unknown {
  const value = colouring?.column.name ?? '';
  if (!controls.includes('color'))
    return value && shown?.layer !== 'generated' ? html`<p class="subheading">${value}</p>` : nothing;
  // A table of pixels has hundreds of columns, which a hover must not list again.
  return guard([table, value], () => {
    const columns = table?.labels ? [table.labels, ...table.columns.slice(0, -1)] : (table?.columns ?? []);
    const options = columns.map(({ name }): Option<string> => [name, name]);
    return select('Colour', [['', 'None'], ...options], { value, set: (color) => choose({ color }) });
  });
}

export function legend(scene: Scene, palette: Palette): TemplateResult {
  const rows = rowLegend(scene, palette);
  const behind = backdropLegend(scene, palette);
  const { addedAtlas } = scene;
  return html`<div class="map-legend">
    ${colourMenu(scene)}
    ${
      rows && scene.shown?.layer !== 'generated'
        ? html`${rampOf(rows)}<div class="classes" role="group" aria-label=${rows.title}
            >${rows.entries.map((entry) => classToggle(scene, entry))}</div>`
        : nothing
    }
    ${addedAtlas ? html`<p class="aside">${symbolEntry('ring', counted(addedAtlas.table.count, 'new row'))}</p>` : nothing}
    ${
      behind
        ? html`<p class="control-name">${behind.title}</p>${rampOf(behind)}
            <div class="legend">${behind.entries.map(({ index, name }) => classEntry(index, name))}</div>`
        : nothing
    }
  </div>`;
}
