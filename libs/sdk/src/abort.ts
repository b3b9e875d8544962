const listeners = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Calls `listener` when the signal aborts, and gives the way to stop listening. Any number of calls may share a signal, and Node
 * warns of more than ten listeners, so it gets only one.
 */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (!signal) return () => undefined;
  const own = listeners.get(signal) ?? new Set();
  if (!listeners.has(signal)) {
    listeners.set(signal, own);
    signal.addEventListener('abort', () => own.forEach((each) => each()), { once: true });
  }
  own.add(listener);
  return () => void own.delete(listener);
}
