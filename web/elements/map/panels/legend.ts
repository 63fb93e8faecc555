import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Palette } from '../../../plot/palette.js';
import { type Option, select } from '../../../ui/controls.js';
import { counted } from '../../../ui/format.js';
import { classEntry, classKey, symbolEntry } from '../../../ui/legend.js';
import type { ClassEntry } from '../colour/colouring.js';
import type { Scene } from '../state/scene.js';
import { withoutLabels, withoutVectors } from '../table/table.js';
import { backgroundLegend, type Ramp, rowLegend } from '../view/legend-sections.js';
import { countText } from '../words.js';

function showsRealRows({ background }: Scene): boolean {
  return background?.layer !== 'generated';
}

function rampBar(ramp: Ramp | undefined): unknown {
  if (!ramp) return nothing;
  return html`<div class="ramp">
    <div .style=${`background: linear-gradient(to right, ${ramp.shades.join(', ')})`}></div>
    ${ramp.labels.map((label) => html`<span>${label}</span>`)}
  </div>`;
}

function classToggle({ hiddenColours, choose }: Scene, { colour, name, count }: ClassEntry): TemplateResult {
  const isShown = !hiddenColours.includes(colour);
  const others = hiddenColours.filter((hidden) => hidden !== colour);
  const toggle = (): void => choose({ hiddenColours: isShown ? [...others, colour] : others });
  return html`<button type="button" class="class" aria-pressed=${isShown} title="${isShown ? 'Hide' : 'Show'} ${name}"
    @click=${toggle}>${classKey(colour)}<span class="name">${name}</span> <span class="count">${countText(count)}</span></button>`;
}

/** The labels come first. */
function colourOptions({ table, colouring }: Scene): Option<string>[] {
  if (!table) return [];
  const columns = table.labels ? [table.labels, ...withoutLabels(table)] : table.columns;
  const offered = withoutVectors(columns);
  // The page may have named one entry of a vector.
  if (colouring && !offered.includes(colouring.column)) offered.push(colouring.column);
  return offered.map(({ name }) => [name, name]);
}

/** Without its menu, the colour's column is only named. */
function colourHeading(scene: Scene): unknown {
  const { table, colouring, controls, choose } = scene;
  const name = colouring?.column.name ?? '';
  if (!controls.includes('color')) {
    return name && showsRealRows(scene) ? html`<p class="subheading">${name}</p>` : nothing;
  }
  // A table of pixels has hundreds of columns, which a hover must not list again.
  return guard([table, name], () =>
    select('Colour', [['', 'None'], ...colourOptions(scene)], {
      value: name,
      set: (color) => choose({ color }),
    }),
  );
}

function rowSection(scene: Scene, palette: Palette): unknown {
  const section = rowLegend(scene, palette);
  if (!section || !showsRealRows(scene)) return nothing;
  const toggles = section.entries.map((entry) => classToggle(scene, entry));
  return html`${rampBar(section.ramp)}<div class="classes" role="group" aria-label=${section.title}>${toggles}</div>`;
}

function addedSection({ mappedAdded }: Scene): unknown {
  if (!mappedAdded) return nothing;
  return html`<p class="aside">${symbolEntry('ring', counted(mappedAdded.table.rows, 'new row'))}</p>`;
}

function backgroundSection(scene: Scene, palette: Palette): unknown {
  const section = backgroundLegend(scene, palette);
  if (!section) return nothing;
  return html`<p class="control-name">${section.title}</p>
    ${rampBar(section.ramp)}
    <div class="legend">${section.entries.map(({ colour, name }) => classEntry(colour, name))}</div>`;
}

export function legend(scene: Scene, palette: Palette): TemplateResult {
  return html`<div class="map-legend">
    ${colourHeading(scene)}
    ${rowSection(scene, palette)}
    ${addedSection(scene)}
    ${backgroundSection(scene, palette)}
  </div>`;
}
