import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../../ui/controls.js';
import type { Fitter, Progress } from '../controllers/fitter.js';

function progressBar(fitter: Fitter, { text, done, canStop }: Progress): TemplateResult {
  return html`<div class="progress">
    <progress aria-labelledby="doing" value=${done ?? nothing}></progress>
    <span id="doing">${text}…</span>
    ${button('Stop', () => fitter.stop(), { disabled: !canStop })}
  </div>`;
}

/** Gives what stands over the map while it forms, or in place of one. */
export function fitStatus(fitter: Fitter, hasData: boolean): unknown {
  if (!hasData) return html`<p class="blank aside">No rows to map yet.</p>`;
  if (fitter.progress) return progressBar(fitter, fitter.progress);
  if (!fitter.mapped) return html`<p class="blank aside">No map could be made. The reason is below.</p>`;
  if (fitter.training?.stopReason !== 'stopped') return nothing;
  return html`<div class="progress">
    <span>Stopped before the map was finished.</span>
    ${button('Start again', () => fitter.refit())}
  </div>`;
}
