interface Turn<Value> {
  running: Promise<Value>;
  next?: Promise<Value>;
}

/**
 * For a read that every console of an account makes, and that gives all of them the same. Those who ask while it is
 * under way share the next one, so nobody gets an answer that was begun before they asked.
 */
export function sharedRead<Owner extends object, Value>(
  read: (owner: Owner, key: string) => Promise<Value>,
): (owner: Owner, key: string) => Promise<Value> {
  const turnsByOwner = new WeakMap<Owner, Map<string, Turn<Value>>>();

  return (owner, key) => {
    const turns = turnsByOwner.get(owner) ?? new Map<string, Turn<Value>>();
    turnsByOwner.set(owner, turns);

    function begin(): Promise<Value> {
      const running = read(owner, key).finally(() => {
        if (!turn.next) turns.delete(key);
      });
      const turn: Turn<Value> = { running };
      turns.set(key, turn);
      return running;
    }
    const underWay = turns.get(key);
    if (!underWay) return begin();
    underWay.next ??= underWay.running.then(begin, begin);
    return underWay.next;
  };
}
