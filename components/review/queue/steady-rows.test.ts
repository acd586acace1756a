import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { QueueItem } from "@/lib/contracts/queue";
import { neighbour, nextFree, type Row, steadyRows } from "./steady-rows";

// A letter is a row, and a capital is one that has left the view.
const items = (ids: string) => [...ids].map((id) => ({ id }) as QueueItem);
const rows = (ids: string) =>
  [...ids].map((id) => ({ item: { id: id.toLowerCase() } as QueueItem, gone: id !== id.toLowerCase() }));
const spell = (shown: Row[]) =>
  shown.map(({ item, gone }) => (gone ? item.id.toUpperCase() : item.id)).join("");

describe("steadyRows", () => {
  it.each([
    ["follows the server when let go", "aBc", "xca", false, null, "xca"],
    ["adds new rows at the end while held", "abc", "xabc", true, null, "abcx"],
    ["keeps a gone row's place while held", "abc", "ac", true, null, "aBc"],
    ["revives a row that comes back", "aBc", "abc", true, null, "abc"],
    ["keeps the open row under its neighbour", "abc", "xac", false, "b", "xaBc"],
    ["keeps the open row on top when all above it went", "abc", "c", false, "b", "Bc"],
  ])("%s", (_, before, listed, held, openId, after) => {
    expect(spell(steadyRows(rows(before), items(listed), { held, openId }))).toBe(after);
  });

  it("moves no row while held, and loses none that is listed", () => {
    const ids = fc.shuffledSubarray([..."abcdefg"]).map((each) => each.join(""));
    fc.assert(
      fc.property(ids, ids, (before, listed) => {
        const after = spell(steadyRows(rows(before), items(listed), { held: true, openId: null }));
        expect(after.slice(0, before.length).toLowerCase()).toBe(before);
        expect([...after.replace(/[A-Z]/g, "")].sort()).toEqual([...listed].sort());
      }),
    );
  });
});

describe("neighbour", () => {
  it("steps over gone rows, and stops at the ends", () => {
    expect(neighbour(rows("aBc"), "a", 1)).toBe("c");
    expect(neighbour(rows("aBc"), "c", -1)).toBe("a");
    expect(neighbour(rows("aBc"), "c", 1)).toBeUndefined();
    expect(neighbour(rows("aBc"), "a", -1)).toBeUndefined();
  });

  it("leads to the top from an action that is not listed", () => {
    expect(neighbour(rows("ab"), "z", -1)).toBe("a");
  });
});

describe("nextFree", () => {
  it("skips what is gone or taken, and goes round", () => {
    expect(nextFree(rows("abCd"), "b", (id) => id === "d")).toBe("a");
  });

  it("finds none when colleagues have all the rest", () => {
    expect(nextFree(rows("ab"), "a", (id) => id === "b")).toBeUndefined();
  });
});
