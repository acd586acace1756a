import { expect, it } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import { useApi } from "@/test/api";

const api = useApi({ sweeper: false });

it("lets no study hold up other work", async () => {
  const { computer } = api.runtime;
  const leaving = new AbortController();
  const studies = [1, 2].map((seed) =>
    computer.run({ type: "study", seed, episodes: LIMITS.studyEpisodes }, leaving.signal),
  );
  const read = await computer.run({ type: "material", base64: btoa("We will ship it.") });
  leaving.abort();
  expect(read.value.text).toBe("We will ship it.");
  expect((await Promise.all(studies)).map(({ ok }) => ok)).toEqual([false, false]);
});
