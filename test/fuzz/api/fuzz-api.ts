import type { RouteName } from "@/lib/contracts/routes";
import { apiClient } from "@/test/api-client";
import { Chance } from "../chance";
import { fuzzRoute, type Tally } from "./fuzz-route";
import type { Operation } from "./operations";
import type { Scene } from "./scene";

const READERS = 6;

/** These take away what the other routes need, and so come last, in this order. */
const LAST: RegExp[] = [
  /^PUT \/(parties|contracts|wording|definitions|datasets)|^POST \/datasets/,
  /^DELETE \/notification-routes/,
  /^DELETE |^PATCH \/people/,
  /^PUT \/retention/,
  /^PUT \/(config|halt|sign-on|me\/password)/,
  /second-admin|change-requests/,
  /^POST \/accounts/,
];

const turnOf = ({ name }: Operation): number => LAST.findIndex((pattern) => pattern.test(name));

/** Every list, and each case in full. */
async function lookAround({ url, owner, memory, description }: Scene): Promise<void> {
  const read = async (name: RouteName, path: string): Promise<void> => {
    const { status, body } = await apiClient(url, owner).raw("GET", path);
    if (status === 200) memory.learn(name, body);
  };
  for (const { name, parameters } of description.operations) {
    if (!/^GET [^{]*$/.test(name) || !parameters.some((each) => each.name === "cursor")) continue;
    await read(name, name.slice(4));
    await read(name, `${name.slice(4)}?limit=1`);
  }
  for (const list of ["statements", "reports"] as const)
    for (const { id } of memory.records(list)) await read(`GET /${list}/{id}`, `/${list}/${id as string}`);
  await read("GET /collections/{name}/traces", "/collections/prompt-v1/traces?limit=5");
  for (const { file } of memory.records("datasets")) memory.learn("GET /files/{digest}", file ?? null);
  for (const { observation_id: id = null } of memory.records("incidents"))
    memory.keep("observations", { id });
  for (const { run_id: id } of memory.records("actions")) if (id) memory.keep("runs", { id });
}

/** Reads come after writes, so that they meet whatever hostile values were stored. */
export async function fuzzApi(name: string, scene: Scene, tally: Tally, effort: number): Promise<void> {
  const operations = scene.description.operations.toSorted((a, b) => turnOf(a) - turnOf(b));
  const reads = operations.filter((each) => each.name.startsWith("GET "));
  const writes = operations.filter((each) => !reads.includes(each));
  const [early, late] = [
    writes.filter((each) => turnOf(each) < 0),
    writes.filter((each) => turnOf(each) >= 0),
  ];
  function fuzz(operation: Operation, turn = ""): Promise<void> {
    const places = operation.parameters.length + (operation.requestBody ? 6 : 0);
    const counts = { fitting: places > 1 ? effort : 1, broken: Math.min(places, effort > 1 ? 7 : 4) };
    return fuzzRoute(new Chance(`${name} ${operation.name}${turn}`), scene, tally, operation, counts);
  }
  async function read(turn: string): Promise<void> {
    const left = reads.values();
    const lane = async (): Promise<void> => {
      for (const operation of left) await fuzz(operation, turn);
    };
    await Promise.all(Array.from({ length: READERS }, lane));
  }

  await lookAround(scene);
  for (const operation of early) await fuzz(operation);
  await read("");
  for (const operation of late) {
    // The requests name no account, and so need the owner to have only one.
    if (operation.name === "POST /accounts" && effort > 1) await read(" again");
    await fuzz(operation);
  }
  await scene.stop();
  tally.faults.push(...scene.errors);
}
