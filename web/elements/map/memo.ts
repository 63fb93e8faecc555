/** Remembers the last result, so that a render does not work out again what has not changed. */
export function memo<Args extends unknown[], Value>(
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  let last: { args: Args; value: Value } | undefined;
  return (...args) => {
    if (!last || args.some((arg, index) => arg !== last?.args[index])) {
      last = { args, value: compute(...args) };
    }
    return last.value;
  };
}

/** Remembers one result for each object, as long as that object lives. */
export function memoFor<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Value;
  };
}
