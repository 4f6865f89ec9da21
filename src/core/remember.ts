/** Answers that are worked out once. */

/** For what never changes. Each answer lasts as long as its object does. */
export function onceEach<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const known = made.get(key);
    if (known !== undefined || made.has(key)) return known as Value;
    const value = make(key);
    made.set(key, value);
    return value;
  };
}

export type Memory<Value> = (key: string, make: () => Value) => Value;

/** It keeps the last `most` that it has made. */
export function memoryOf<Value extends object>(most: number): Memory<Value> {
  const made = new Map<string, Value>();
  return (key, make) => {
    const known = made.get(key);
    if (known) return known;
    const value = make();
    made.set(key, value);
    if (made.size > most) made.delete(made.keys().next().value as string);
    return value;
  };
}
