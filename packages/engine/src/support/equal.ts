function partsOf(value: object): unknown[] {
  if (value instanceof Map || value instanceof Set) return [...value];
  return value instanceof Date ? [value.getTime()] : Object.entries(value).sort(byName).flat();
}

function byName([one]: [string, unknown], [other]: [string, unknown]): number {
  return one < other ? -1 : 1;
}

/** Whether two values are the same, or are objects of one kind with equal contents. */
export function isEqual(left: unknown, right: unknown): boolean {
  const paired = new Map<object, object>();
  const pending = [left, right];
  while (pending.length > 0) {
    const [one, other] = pending.splice(-2);
    if (one === other || Object.is(one, other)) continue;
    if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
    if (paired.get(one) === other) continue;
    if (Object.getPrototypeOf(one) !== Object.getPrototypeOf(other)) return false;
    paired.set(one, other);
    const [parts, otherParts] = [partsOf(one), partsOf(other)];
    if (parts.length !== otherParts.length) return false;
    parts.forEach((part, index) => pending.push(part, otherParts[index]));
  }
  return true;
}
