import { expect, it } from "vitest";
import { sharedRead } from "./shared-read";

const owner = {};

function counting() {
  let reads = 0;
  return sharedRead(async (_owner, key) => {
    const read = ++reads;
    await Promise.resolve();
    if (key === "broken" && read === 1) throw new Error("broken");
    return `${key} ${read}`;
  });
}

it("gives those who ask during a read one later read, and keeps nothing afterwards", async () => {
  const read = counting();
  const answers = await Promise.all(["a", "a", "b", "a"].map((key) => read(owner, key)));
  expect(answers).toEqual(["a 1", "a 3", "b 2", "a 3"]);
  expect(await read(owner, "a")).toBe("a 4");
});

it("fails only those who shared the read that failed", async () => {
  const read = counting();
  const settled = await Promise.allSettled([read(owner, "broken"), read(owner, "broken")]);
  expect(settled.map((each) => each.value ?? each.reason.message)).toEqual(["broken", "broken 2"]);
});
