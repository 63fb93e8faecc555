import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import type { Binding } from './binding.js';
import { FINGER_SLACK } from './gestures.js';

/** A finger on the slider that has not gone sideways, and so may be scrolling the page. */
interface Touch {
  from: PointerEvent;
  /** The value under the finger, which a tap chooses. */
  value?: number;
}

class Sliding extends Directive {
  #binding: Binding<number> | undefined;
  #touch: Touch | undefined;

  render(_binding: Binding<number>): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [binding]: [Binding<number>]): unknown {
    if (!this.#binding) this.#listen(element as HTMLInputElement);
    this.#binding = binding;
    return noChange;
  }

  #listen(input: HTMLInputElement): void {
    const accept = (): void => {
      const value = this.#touch?.value;
      this.#touch = undefined;
      if (value !== undefined) this.#binding?.set(value);
    };
    input.addEventListener('pointerdown', (from) => {
      this.#touch = from.pointerType === 'touch' ? { from } : undefined;
    });
    input.addEventListener('input', () => {
      if (!this.#touch) return this.#binding?.set(input.valueAsNumber);
      this.#touch.value = input.valueAsNumber;
      input.value = String(this.#binding?.value);
    });
    input.addEventListener('pointermove', ({ clientX, clientY }) => {
      if (!this.#touch) return;
      const { from } = this.#touch;
      if (Math.abs(clientX - from.clientX) > Math.max(FINGER_SLACK, Math.abs(clientY - from.clientY)))
        accept();
    });
    // A scroll cancels the pointer, so its touch ends with no `pointerup`.
    input.addEventListener('pointerup', accept);
    for (const type of ['touchend', 'touchcancel']) {
      input.addEventListener(type, () => {
        this.#touch = undefined;
      });
    }
  }
}

/** Goes inside a range's tag, and reports its changes. A browser moves the thumb as a finger lands, even one that scrolls. */
export const sliding = directive(Sliding);
