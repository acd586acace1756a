import { expect, it } from "vitest";
import { DatabaseClock } from "./database-clock";

function clockAt(start: number) {
  const local = { ms: start };
  return { local, clock: new DatabaseClock(() => local.ms) };
}

it("runs on from the last reading, a little slow, and only for a while", () => {
  const { local, clock } = clockAt(50);
  expect(clock.now()).toBeUndefined();
  clock.hear(1_000_000);
  local.ms += 4000;
  expect(clock.now()).toBe(1_003_998);
  local.ms += 1001;
  expect(clock.now()).toBeUndefined();
});

it("is not set back by a reading that was long on its way, unless it has forgotten", () => {
  const { local, clock } = clockAt(0);
  clock.hear(1000);
  local.ms += 100;
  clock.hear(1020);
  expect(clock.now()).toBe(1099);
  clock.forget();
  clock.hear(1020);
  expect(clock.now()).toBe(1020);
});
