import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { onPaper, wholeBox } from '../plot/axes.js';
import type { Painter } from '../plot/surface.js';
import { painted } from './canvas.js';
import { type Gestures, gestured } from './gestures.js';
import { withId } from './with-id.js';

export interface Keys {
  help: string;
  /** Says whether it used the key. */
  press(event: KeyboardEvent): boolean;
}

export interface PanelContent {
  title: string;
  /** Stands opposite the title. */
  headline?: string;
  /** What the canvas shows, in words. */
  description: string;
  /** Text or a template, under the canvas. */
  readout?: unknown;
  paint: Painter;
  /** On a narrow screen only a `tall` canvas stays square; a `wide` one is 4 by 3 everywhere. */
  shape?: 'square' | 'tall' | 'wide';
  /** In a group, a minor panel gets less room than the others. */
  isMinor?: boolean;
  /** In a narrow group, the panel to enlarge until the reader chooses another. */
  leads?: boolean;
  /** A canvas with keys joins the tab order. */
  keys?: Keys;
  gestures?: Gestures;
}

const blankPaper: Painter = (pen) => onPaper(pen, wholeBox(pen), () => {});

/** Holds a panel's place while its content is worked out. */
export function waiting(title: string, shape?: PanelContent['shape']): PanelContent {
  return { title, description: 'Not drawn yet.', readout: '\u00a0', paint: blankPaper, shape };
}

/** Stops a panel from promising what will not come. */
export function abandoned(content: PanelContent): PanelContent {
  return content.paint === blankPaper
    ? { ...content, title: 'Not drawn', description: 'Not drawn.' }
    : content;
}

/** Tab brings a canvas on screen, but may leave its list of keys off it, or behind a page's fixed bar. */
function showKeys({ key, target }: KeyboardEvent): void {
  if (key !== 'Tab') return;
  (target as Element).parentElement?.querySelector('.keys')?.scrollIntoView({ block: 'nearest' });
}

/** A canvas with a title, a readout and a live description for screen readers. With `enlarge`, it is small on a narrow screen. */
export function panel(content: PanelContent, enlarge?: () => void): TemplateResult {
  const { title, headline, description, readout, paint, shape = 'square', keys, gestures } = content;
  const press = (event: KeyboardEvent): void => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && keys?.press(event)) event.preventDefault();
  };
  // A screen reader passes over a live region that arrives filled, as a first picture's should.
  const liveDescription = (id: string): unknown =>
    keyed(
      paint === blankPaper,
      html`<p class="unseen description" id=${id} aria-live="polite">${description}</p>`,
    );
  return html`${withId(
    (id) => html`<div class="panel ${shape} ${content.isMinor ? 'minor' : ''} ${enlarge ? 'small' : ''}">
      <div class="panel-title"><b>${title}</b><span class="headline">${headline}</span></div>
      <canvas role=${keys ? 'application' : 'img'} tabindex=${keys ? 0 : nothing} aria-label=${title}
        aria-describedby="${id} ${id}-keys" @keydown=${press} @keyup=${showKeys} ${painted(paint)} ${gestured(gestures)}></canvas>
      <div class="readout">${readout}</div>
      ${liveDescription(id)}
      <p class="keys" id="${id}-keys">${keys?.help}</p>
      ${enlarge && html`<button type="button" class="enlarge" aria-label="Enlarge: ${title}" @click=${enlarge}></button>`}
    </div>`,
  )}`;
}

/** Panels side by side, or stacked on a narrow screen. */
export function panelRow(contents: readonly PanelContent[]): TemplateResult {
  return html`<div class="panels">${contents.map((content) => panel(content))}</div>`;
}
