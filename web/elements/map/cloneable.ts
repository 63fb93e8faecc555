// Vue's `ref` and Svelte's `$state` wrap objects and arrays in proxies, which cannot be sent to a worker.

function plainCopy(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, plainCopy);
  const isRecord = value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
  if (!isRecord) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plainCopy(item)]));
}

/** Gives the value itself if a worker can take it, or else a copy without proxies. Only cloning can tell a proxy. */
export function cloneable<Value>(value: Value): Value {
  try {
    structuredClone(value);
    return value;
  } catch {
    return plainCopy(value) as Value;
  }
}
