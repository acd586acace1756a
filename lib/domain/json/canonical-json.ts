// RFC 8785. Its strings and numbers are JSON.stringify's, so what remains is the order of members and what is refused.
// Tests hold it to the `canonicalize` package, which takes twice as long.

/** Printable ASCII but for the quote and the backslash, which needs no escaping and no check. */
const PLAIN = /^[ !#-[\]-~]*$/;

function writeString(text: string): string {
  if (PLAIN.test(text)) return `"${text}"`;
  if (!text.isWellFormed()) throw new Error("A lone surrogate has no canonical form");
  return JSON.stringify(text);
}

function writeObject(object: object): string {
  if ("toJSON" in object && typeof object.toJSON === "function")
    return canonicalJson(object.toJSON.call(object));
  if (Array.isArray(object)) return `[${Array.from(object, canonicalJson).join(",")}]`;
  let members = "";
  for (const name of Object.keys(object).sort()) {
    const member: unknown = Reflect.get(object, name);
    if (member !== undefined) members += `${members && ","}${writeString(name)}:${canonicalJson(member)}`;
  }
  return `{${members}}`;
}

/** Members that are undefined are left out. It throws for a number or a string that has no such form. */
export function canonicalJson(value: unknown): string {
  if (typeof value === "string") return writeString(value);
  if (typeof value === "object" && value !== null) return writeObject(value);
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${value} has no canonical form`);
  return JSON.stringify(value ?? null);
}
