import { expect, it, vi } from "vitest";
import { Name } from "@/lib/contracts/fields";
import { namesAnotherAddress } from "./api/confine";
import { fuzzApi } from "./api/fuzz-api";
import { fuzzRoute, Tally } from "./api/fuzz-route";
import { faultOfReply } from "./api/judge-reply";
import { openScene, type Scene } from "./api/scene";
import { Chance, RUNS, SEED } from "./chance";

/** The rest need a second admin, a passkey's answer, a server that is not set up, or luck with a statement. */
const ROUTES_WITHOUT_SUCCESS = 14;
/** Past this, a run takes a new server, since the account fills with what it has made. */
const EFFORT = Math.min(RUNS, 5);

const operationOf = ({ description }: Scene, name: string) =>
  description.operations.find((each) => each.name === name);

/** Lets a path's id through unchecked, so that a NUL in it reaches PostgreSQL. */
async function faultsWithOnePlanted(scene: Scene): Promise<string[]> {
  const planted = vi.spyOn(Name, "safeParse").mockImplementation((data) => ({ success: true, data }));
  const tally = new Tally();
  await fuzzRoute(new Chance("planted"), scene, tally, operationOf(scene, "GET /parties/{id}"), {
    fitting: 1,
    broken: 40,
  });
  planted.mockRestore();
  return tally.faults;
}

it(
  "answers generated requests as its description says, and would be caught if it did not",
  { timeout: RUNS * 600_000 },
  async () => {
    const tally = new Tally();
    let scene = await openScene();
    const { description } = scene;
    expect(await faultsWithOnePlanted(scene)).toContainEqual(expect.stringMatching(/%00.*\n500 /s));
    const misshapen = { status: 200, type: "application/json", text: '{"items": 1}' };
    expect(faultOfReply(description, operationOf(scene, "GET /keys"), misshapen)).toMatch(
      /items|next_cursor/,
    );
    scene.errors.length = 0;

    for (let spent = 0; spent < RUNS; spent += EFFORT) {
      if (spent > 0) scene = await openScene();
      await fuzzApi(`round ${spent}`, scene, tally, EFFORT);
    }
    const missed = description.operations.map(({ name }) => name).filter((name) => !tally.reached.has(name));
    console.log(
      `Seed ${SEED}: ${tally.requests} requests, of which ${tally.successes} succeeded, on ${tally.reached.size} of ` +
        `${description.operations.length} routes. None did on ${missed.join(", ")}.`,
    );
    expect(tally.faults).toEqual([]);
    expect(missed.length).toBeLessThanOrEqual(ROUTES_WITHOUT_SUCCESS);
  },
);

it("holds back a request that would give a channel any address but the receiver's, however it is written", () => {
  const receiver = "http://127.0.0.1:1/hook";
  const isHeld = (text: string, encoding?: BufferEncoding) =>
    namesAnotherAddress(Buffer.from(text, encoding), receiver);
  expect([isHeld(`{"url": "${receiver}"}`), isHeld('{"url": "word"}')]).toEqual([false, false]);
  expect([isHeld(`{"url": "${receiver}2"}`), isHeld(`{"\\u0075rl": " ${receiver}2"}`, "utf16le")]).toEqual([
    true,
    true,
  ]);
});
