import type { Hono } from "hono";
import { toHttpRequest } from "@/lib/contracts/http-request";
import type { Headers } from "../api-client";
import type { Scene } from "./records";
import type { Row } from "./table";

const PEOPLE = "reviewer operator manager admin auditor";
const KEYS = "agent-key observer-key config-key auditor-key";
const SHORTHANDS = { people: PEOPLE, keys: KEYS, anyone: `${PEOPLE} ${KEYS} nobody` };

/** A route as the served OpenAPI document has it. */
export interface Served {
  name: string;
  /** The caller says which account it is about, rather than a record. */
  takesAccount: boolean;
}

/** `admitted` is any answer that comes after authorization. `own` is that, or not finding a record of their own. */
type Expected = 401 | 403 | 404 | "admitted" | "own";

interface Visit {
  who: string;
  headers: Headers;
  account?: string;
  expected: Expected;
  stranger?: true;
}

function fits(status: number, text: string, expected: Expected): boolean {
  if (typeof expected === "number") return status === expected;
  // Only someone who has been admitted is asked for a passkey.
  if (text.includes('"code":"passkey-required"')) return true;
  return status < 500 && ![401, 403, 429].includes(status) && (status !== 404 || expected === "own");
}

/** Everyone who should be turned away comes first, while the record is as it was made. */
function visitsTo({ name, takesAccount }: Served, row: Row, scene: Scene): Visit[] {
  const holders = row.may.split(" ").flatMap((word) => (SHORTHANDS[word] ?? word).split(" "));
  // The owner has every role in our account.
  const may = (who: string) => holders.includes(who) || (who === "owner" && holders.some(isRole));
  const ofRecord = name.includes("{");
  const account = scene.account.id;

  function ofStranger(who: string): Expected {
    if (ofRecord && !takesAccount && !row.personal) return 404;
    if (!may(who)) return 403;
    return row.named ? "own" : ofRecord ? 404 : "admitted";
  }
  function ofOurs(who: string): Expected {
    if (!may(who)) return 403;
    return (row.personal ?? who) === who ? "admitted" : 404;
  }
  const strangers = Object.entries(scene.theirs).flatMap(([who, { headers }]): Visit[] => {
    const visit = { who: `their ${who}`, headers, stranger: true } as const;
    const naming = { ...visit, who: `their ${who}, naming our account`, account, expected: 404 } as const;
    const names = (takesAccount || ofRecord) && (may(who) || who === "admin");
    return [{ ...visit, expected: ofStranger(who) }, ...(names ? [naming] : [])];
  });
  const ours = Object.entries(scene.ours).map(([who, { headers }]): Visit => ({
    who,
    headers,
    account,
    expected: ofOurs(who),
  }));
  const otherActor: Visit = { who: "another actor", headers: scene.otherAgent.headers, expected: 404 };
  return [
    { who: "nobody", headers: {}, expected: may("nobody") ? "admitted" : 401, stranger: true },
    ...strangers,
    ...(name.includes("/actions/{id}") ? [otherActor] : []),
    ...ours.filter(({ expected }) => expected !== "admitted"),
    ...ours.filter(({ expected }) => expected === "admitted"),
  ];
}

const isRole = (word: string) => PEOPLE.split(" ").includes(word);

function paramsOf({ name }: Served, scene: Scene) {
  const [, first] = name.split("/");
  if (name.includes("{") && !scene.params[first]) throw new Error(`records.ts makes nothing for /${first}`);
  return scene.params[first];
}

/** Sends one visit, without a socket, and says what was wrong with the answer. */
export async function faultsOfVisit(app: Hono, route: Served, row: Row, scene: Scene, visit: Visit) {
  const { who, headers, account, expected, stranger } = visit;
  const destroys = row.fresh && expected === "admitted";
  const params = destroys ? await scene.make[row.fresh]() : paramsOf(route, scene);
  const { path, ...init } = toHttpRequest(route.name, { account, params, query: row.query, body: row.body });
  const reply = await app.request(path, { ...init, headers: { ...headers, ...init.headers } });
  const text = await reply.text();

  const sent = path + (init.body ?? "");
  const leaked = stranger ? scene.marks.filter((mark) => text.includes(mark) && !sent.includes(mark)) : [];
  return [
    ...(fits(reply.status, text, expected)
      ? []
      : [`${who}: ${reply.status}, not ${expected}. ${text.slice(0, 300)}`]),
    ...(leaked.length > 0 ? [`${who}: was shown ${leaked.join(", ")}`] : []),
  ];
}

/** Calls a route as every caller, and lists where it departs from its row. */
export async function faultsOf(app: Hono, route: Served, row: Row, scene: Scene): Promise<string[]> {
  const faults = [];
  for (const visit of visitsTo(route, row, scene))
    faults.push(...(await faultsOfVisit(app, route, row, scene, visit)));
  return faults;
}
