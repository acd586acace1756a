const NAME_CHARS = 64;

/** A name that the API accepts, made from a title or a file's name. Empty if nothing of it can be used. */
export function suggestName(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9_]+/g, "-")
    .replace(/^[-_]+/, "")
    .slice(0, NAME_CHARS)
    .replace(/-$/, "");
}

/** Checked here because the name goes into a path, where the server could not point at the field. */
export function nameError(name: string): string | undefined {
  if (name.length <= NAME_CHARS && /^[A-Za-z0-9][\w.-]*$/.test(name)) return undefined;
  return `Use 1 to ${NAME_CHARS} letters, digits, dots, hyphens or underscores, starting with a letter or digit.`;
}
