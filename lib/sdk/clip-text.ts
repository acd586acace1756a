/** How much of an error or a payload a result's message quotes. */
export const QUOTED_CHARS = 1000;

/** Fits text within a limit. Cutting can split a surrogate pair, and the API refuses a lone half. */
export function clipText(text: string, chars: number): string {
  return (text.length > chars ? `${text.slice(0, chars - 1)}…` : text).toWellFormed();
}
