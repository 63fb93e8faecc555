import { html, noChange, nothing, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { live } from 'lit/directives/live.js';
import type { Binding } from './binding.js';
import { withId } from './with-id.js';

/** Which numbers a box takes. */
interface NumberField {
  /** Completes "… must be". */
  rule: string;
  parse(text: string): number | undefined;
}

/** What the reader has typed, and the values that stood before and after. */
interface Entry {
  text: string;
  before: number;
  after: number;
  isFinished: boolean;
}

class NumberBox extends AsyncDirective {
  #entry: Entry | undefined;

  render(name: string, field: NumberField, { value, set }: Binding<number>, step = 1): TemplateResult {
    const { rule, parse } = field;
    // Anything else that changes the value ends the reader's entry.
    if (this.#entry?.after !== value) this.#entry = undefined;
    const entry = this.#entry;
    const enter = ({ target, type }: Event): void => {
      const text = (target as HTMLInputElement).value;
      const isSameEntry =
        entry && !entry.isFinished && (text.startsWith(entry.text) || entry.text.startsWith(text));
      // On the way to a bad 150 lies a good 15, which the reader never meant.
      const before = isSameEntry ? entry.before : value;
      const after = parse(text) ?? before;
      this.#entry = { text, before, after, isFinished: type === 'change' };
      this.setValue(this.render(name, field, { value: after, set }, step));
      if (after !== value) set(after);
    };
    const isRefused = entry?.isFinished && parse(entry.text) === undefined;
    return html`${withId(
      (id) => html`<div class="control">
        <label class="control-name" for=${id}>${name}</label>
        <input id=${id} type="number" step=${step} .value=${entry ? noChange : live(String(value))}
          @input=${enter} @change=${enter}>
        <p class="message" role="status">${isRefused ? `${name} must be ${rule}.` : nothing}</p>
      </div>`,
    )}`;
  }
}

/** Takes each valid entry as it is typed. One that is left invalid changes nothing, and is told the rule. */
export const numberBox = directive(NumberBox);
