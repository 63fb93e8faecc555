/** Whether the reader is holding a pointer or a key down in a figure, and so is still on the way to a value. */
export class Grip {
  #isHeld = false;

  constructor(figure: HTMLElement, onRelease: () => void) {
    const hold = (): void => {
      this.#isHeld = true;
    };
    const release = (): void => {
      if (!this.#isHeld) return;
      this.#isHeld = false;
      onRelease();
    };
    for (const type of ['pointerdown', 'keydown']) figure.addEventListener(type, hold, { capture: true });
    for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur']) addEventListener(type, release);
    // A list of options takes the release of the press that opened it, so its change counts as one.
    figure.shadowRoot?.addEventListener('change', ({ target }) => {
      if (target instanceof HTMLSelectElement) release();
    });
  }

  get isHeld(): boolean {
    return this.#isHeld;
  }
}
