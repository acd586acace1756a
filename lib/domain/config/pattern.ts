import { isNearMiss } from "../text/near-miss";

/** Whether a name fits a pattern in which `*` stands for any text, and nothing else is special. */
export function fitsPattern(pattern: string, name: string): boolean {
  const [head = "", ...rest] = pattern.split("*");
  const tail = rest.pop();
  if (tail === undefined) return name === head;
  if (!name.startsWith(head)) return false;

  let from = head.length;
  for (const piece of rest) {
    const at = name.indexOf(piece, from);
    if (at === -1) return false;
    from = at + piece.length;
  }
  return name.length - tail.length >= from && name.endsWith(tail);
}

/** A shorter start is one slip away from too many names to mean anything. */
const TELLING_HEAD_CHARS = 4;

/** Whether a name would fit but for a slip in the pattern, before its first `*`. */
export function nearlyFitsPattern(pattern: string, name: string): boolean {
  const star = pattern.indexOf("*");
  if (star === -1) return isNearMiss(pattern, name);
  if (star < TELLING_HEAD_CHARS) return false;
  return [star - 1, star, star + 1].some(
    (cut) =>
      isNearMiss(pattern.slice(0, star), name.slice(0, cut)) &&
      fitsPattern(pattern.slice(star), name.slice(cut)),
  );
}
