/**
 * A cache that empties itself when it is full. Its values are cheap to make again, and keeping track of which were used
 * last would cost more on every read.
 */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  constructor(private readonly capacity: number) {
    super();
  }

  keep(key: Key, value: Value): Value {
    if (this.size >= this.capacity) this.clear();
    this.set(key, value);
    return value;
  }
}
