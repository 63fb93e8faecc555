import type { Messages } from './messages.js';

/** A property that was set before its element was defined hides the class's setter. This hands its value over. */
export function adoptEarlyProperties(
  element: HTMLElement,
  names: readonly string[],
  messages: Messages,
): void {
  for (const name of names) {
    if (!Object.hasOwn(element, name)) continue;
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    messages.attempt(name, () => Reflect.set(element, name, value));
  }
}
