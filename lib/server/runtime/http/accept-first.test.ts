import { Server } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { acceptingFirst } from "./accept-first";

function setUp() {
  const server = new Server();
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  async function connectFor(turns: number) {
    for (let turn = 0; turn < turns; turn++) {
      server.emit("connection");
      await nextTurn();
    }
  }
  return { clock, connectFor, whenAccepted: acceptingFirst(server), work: vi.fn() };
}

it("puts off work while connections keep arriving, and only then", async () => {
  const { connectFor, whenAccepted, work } = setUp();
  whenAccepted(work);
  expect(work).toHaveBeenCalledTimes(1);

  await connectFor(1);
  whenAccepted(work);
  await connectFor(5);
  expect(work).toHaveBeenCalledTimes(1);
  await nextTurn();
  expect(work).toHaveBeenCalledTimes(2);
});

it("does not let a stream of connections put it off for long", async () => {
  const { clock, connectFor, whenAccepted, work } = setUp();
  await connectFor(1);
  whenAccepted(work);
  clock.mockReturnValue(50);
  await connectFor(1);
  expect(work).toHaveBeenCalledTimes(1);
});
