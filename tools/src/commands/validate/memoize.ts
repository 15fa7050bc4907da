/** Returns the result that is stored under a key, after computing it if there is none. */
export function memoize<K, T>(results: Map<K, T>, key: K, compute: () => T): T {
  if (!results.has(key)) results.set(key, compute());
  return results.get(key) as T;
}
