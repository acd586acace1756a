const FIELDS = new Map([
  ["value", "what to add up"],
  ["numerator", "the sum on top"],
  ["denominator", "the sum below"],
  ["where", "condition"],
  ["window", "period"],
  ["group_by", "grouping"],
  ["deduplicate", "rule for repeated keys"],
]);

/** An error's path as the form would say it: `measures[0].value` is "Measure 1, what to add up". */
export function describePlace(path: string): string {
  const steps = [...path.matchAll(/"([^"]*)"|[^.[\]"]+/g)].map(([step, quoted]) => quoted ?? step);
  const [part = "", which, field, ...inside] = steps;
  if (which === undefined) return part.replace(/^./, (first) => first.toUpperCase());
  const card = part === "measures" ? `Measure ${Number(which) + 1}` : `Data: ${which}`;
  if (field === undefined) return card;
  if (field === "columns" && inside.length > 0) return `${card}, column ${inside.join(".")}`;
  return `${card}, ${FIELDS.get(field) ?? field.replace("_", " ")}`;
}
