import type { Label } from 'initlab';
import { html, type TemplateResult } from 'lit';
import { LIGHT } from '../../plot/palette.js';
import { classEntry, legend, symbolEntry } from '../../ui/legend.js';
import { type PanelContent, panelRow } from '../../ui/panel.js';

/** A whole picture, as the page shows it and as the PNG holds it. */
export interface Picture {
  panels: PanelContent[];
  classes: readonly Label[];
  /** What a ring round a mark means. */
  ringMeaning?: string;
  caption: string;
}

export function captionOf(classes: readonly Label[], ...sentences: (string | undefined)[]): string {
  const colours = LIGHT.classes.length;
  const warning = classes.length > colours ? `Colours and shapes repeat after ${colours} classes.` : '';
  return [...sentences, warning].filter(Boolean).join(' ');
}

export function pictureView({ panels, classes, ringMeaning, caption }: Picture): TemplateResult {
  const entries = classes.map((label, index) => classEntry(index, `${label}`));
  return html`${panelRow(panels)} ${legend([...entries, ringMeaning && symbolEntry('ring', ringMeaning)])}
    <p class="caption">${caption}</p>`;
}
