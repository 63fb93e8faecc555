import { css, html, type TemplateResult } from 'lit';
import type { Binding } from './controls.js';
import { type PanelContent, panel } from './panel.js';

/** The panels that are large on a narrow screen: one, or two that are there to be compared. */
function largeIndices(contents: readonly PanelContent[], enlarged: number | undefined): number[] {
  const majors = [...contents.keys()].filter((index) => !contents[index].isMinor);
  const candidates = [enlarged ?? -1, contents.findIndex(({ leads }) => leads), majors[0]];
  const lead = candidates.find((index) => contents[index]) ?? 0;
  return majors.length === 2 && majors.includes(lead) ? majors : [lead];
}

/** Panels that share one screen. Where it is narrow some are small, until the reader enlarges one. */
export function panelGroup(
  contents: readonly PanelContent[],
  enlarged: Binding<number | undefined>,
): TemplateResult {
  const large = largeIndices(contents, enlarged.value);
  // On a wide screen, two minor panels share one column. On a narrow one, the small panels go beside the large or under it.
  const wideLayout = contents.filter(({ isMinor }) => isMinor).length === 2 ? 'sided' : '';
  const narrowLayout = large.length === 1 && [2, 3].includes(contents.length) ? 'beside' : 'above';
  const panels = contents.map((content, index) =>
    panel(content, large.includes(index) ? undefined : () => enlarged.set(index)),
  );
  return html`<div class="panels compact ${wideLayout} ${narrowLayout}">${panels}</div>`;
}

export const panelGroupStyles = css`
  .enlarge { display: none; }
  @container (width >= 620px) {
    .sided { grid-template: 1fr 1fr / minmax(0, 1fr); grid-auto-columns: minmax(0, 2fr); row-gap: 10px; }
    .sided .panel { display: flex; flex-direction: column; grid-row: 1 / span 2; }
    .sided .panel canvas { max-height: 400px; }
    .sided .panel.minor { grid-area: auto / 1; }
    .sided .panel.minor canvas { flex: 1; min-height: 110px; aspect-ratio: auto; }
  }
  @container (width < 620px) {
    .compact { gap: 6px 8px; font-size: 13px; line-height: 1.25; }
    .compact .panel { display: flex; flex-direction: column; min-width: 0; }
    .compact .panel-title { gap: 0 6px; padding-bottom: 3px; }
    .compact .panel-title b { font-size: 14px; }
    .compact .panel .readout { padding: 4px 0 0; font-size: 13px; }
    .compact .panel canvas { max-height: 36vh; }
    .compact .small .panel-title b, .compact .small .panel-title, .compact .small .readout { font-size: 12px; }
    .compact .small .readout:not(:has(.status)), .compact .small .readout > :not(.status) { display: none; }
    .beside { grid-template: auto 1fr / minmax(0, 2fr) minmax(0, 1fr); align-items: start; }
    .beside .panel { grid-area: 1 / 1 / span 2; }
    .beside .panel.small { grid-area: auto / 2; }
    .compact.beside .panel canvas { aspect-ratio: 1; }
    .compact.beside .panel.small canvas { aspect-ratio: 9 / 8; }
    .above { display: flex; flex-wrap: wrap; }
    .above .panel { flex: 1 1 45%; }
    .above:has(.small ~ .small ~ .small) .panel:not(.small) { flex-basis: 100%; }
    .compact.above .panel:not(.small, :only-child) canvas { aspect-ratio: 1; }
    .above .panel:not(.small, :only-child) .panel-title { flex-direction: column; }
    .compact.above:has(.small) .panel:not(.small, .tall) canvas { aspect-ratio: 6 / 5; }
    .above .panel.small { flex: 1 1 20%; order: 1; }
    .compact.above .panel.small canvas { height: 76px; aspect-ratio: auto; }
    .enlarge { display: block; position: absolute; z-index: 1; inset: 0; min-height: 0; border: 0; background: none; }
    .panel:has(canvas[tabindex]) .enlarge { bottom: auto; height: 32px; }
    .enlarge::after { content: ''; position: absolute; top: 3px; right: 1px; width: 10px; height: 10px; background: var(--muted);
      clip-path: polygon(45% 0, 100% 0, 100% 55%, 78% 33%, 33% 78%, 55% 100%, 0 100%, 0 45%, 22% 67%, 67% 22%); }
    .small .panel-title { padding-right: 14px; }
    @media screen and (height >= 540px) {
      .compact { position: sticky; z-index: 2; top: var(--initlab-top, 0px); padding-block: 4px 6px;
        background: var(--initlab-background, var(--paper)); box-shadow: 0 1px var(--rule); }
      .compact .keys { inset: 100% 0 auto; }
      .compact ~ * :is(button, input, select) { scroll-margin-top: 60vh; }
      .compact ~ * .pinned { position: static; margin: 0; background: none; box-shadow: none; }
    }
  }
`;
