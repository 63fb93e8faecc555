/** Fires one of the elements' public events, which bubble out of any shadow root. */
export function emit(element: EventTarget, type: `initlab-${string}`, detail: object): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
