type Area = 'localStorage' | 'sessionStorage';

// A frame or a private window may refuse storage. The page then works, and only forgets.

export function recall<Value>(area: Area, key: string): Value | undefined {
  try {
    return JSON.parse(window[area].getItem(`initlab-${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Calls the listener when another tab remembers something under this key. */
export function onRemembered(key: string, listener: () => void): void {
  addEventListener('storage', (event) => {
    if (event.key === `initlab-${key}`) listener();
  });
}

export function remember(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(`initlab-${key}`, JSON.stringify(value));
  } catch {}
}
