import { type Excess, many, nested } from "./excess";

const MIB = 1024 ** 2;
let proposals = 0;

function proposal(more: () => object, says: RegExp): Excess {
  const body = (): object => ({
    request_id: `r-${proposals++}`,
    proposed_action: { operation: "a" },
    ...more(),
  });
  return { to: "POST /actions", by: "agent", body, says };
}

const action = (operation: string, payload: () => object, says: RegExp): Excess =>
  proposal(() => ({ proposed_action: { operation, payload: payload() } }), says);
const config = (body: () => object, says: RegExp): Excess => ({ to: "PUT /config", body, says });
const yaml = (body: () => string, says: RegExp): Excess => ({
  to: "PUT /config",
  headers: { "content-type": "application/yaml" },
  body,
  says,
});
const grant = (more: object, says: RegExp): Excess => ({
  to: "POST /grants",
  body: () => ({ actor: "a", operation: "a", target: "*", expires_in: "1h", ...more }),
  says,
});
const multiplying = (level: (index: number) => string) => (): string =>
  `a0: &a0 {}\n${many(40, level).join("\n")}`;

export const REQUESTS: Record<string, Excess> = {
  "a body's declared length": {
    to: "POST /actions",
    by: "agent",
    body: () => 1024 * MIB,
    says: /over 1 MiB/,
  },
  "a body in chunks": {
    to: "POST /actions",
    by: "agent",
    headers: { "transfer-encoding": "chunked" },
    body: () => " ".repeat(MIB + 1),
    says: /over 1 MiB/,
  },
  "JSON's nesting": { to: "POST /actions", by: "agent", body: () => nested(500_000), says: /deeper than 64/ },
  "a number's digits": {
    to: "POST /actions",
    by: "agent",
    body: () => `0.${"1".repeat(1e6)}`,
    says: /more than 17/,
  },
  "a page": { to: "GET /actions?limit=201", says: /at most 200/ },
  "a wait": { to: "GET /work?wait=61s", by: "observer", says: /at most 1m/ },
  "a search": { to: `GET /actions?q=${"a".repeat(201)}`, says: /at most 200 characters/ },
  "a study": { to: "GET /study?episodes=50001", says: /at most 50,000/ },
  "a name": proposal(() => ({ run_id: "a".repeat(1e6) }), /at most 200 characters/),
  "a ref": proposal(() => ({ input_refs: [{ ref: "a".repeat(1001) }] }), /at most 1,000 characters/),
  "a narrative": proposal(() => ({ narrative: "a".repeat(100_001) }), /at most 100,000 characters/),
  "input refs": proposal(
    () => ({ input_refs: many(101, (ref) => ({ ref: `${ref}` })) }),
    /at most 100 items/,
  ),
  "a flood of missing fields": config(() => ({ rules: many(340_000, () => ({})) }), /at most 1,000 items/),
  "a flood of empty names": {
    to: "POST /worker/claims",
    by: "agent",
    body: () => ({ operations: many(340_000, () => ""), ready: 1, ended: 1 }),
    says: /at most 1,000 items/,
  },
  "a source's facts": {
    to: "PUT /sources",
    by: "observer",
    body: () => ({ ref: "a", version: "1", facts: { a: "a".repeat(65_536) } }),
    says: /64 KiB/,
  },
  "a grant's length": grant({ expires_in: "31d" }, /at most 30d/),
  "an expression's length": grant({ when: "!".repeat(4001) }, /at most 4,000 characters/),
  "an expression's nesting": grant({ when: `${"(".repeat(1900)}true${")".repeat(1900)}` }, /250/),
  "an expression's steps, in loops": action(
    "pairs",
    () => ({ xs: many(200_000, () => 1) }),
    /1,000,000 steps/,
  ),
  "an expression's steps, in text": action(
    "search",
    () => ({ xs: many(100_000, () => "ab"), x: "a".repeat(500_000) }),
    /1,000,000 steps/,
  ),
  "an expression's steps, in errors": action(
    "prices",
    () => ({ xs: many(200_000, () => 1) }),
    /1,000,000 steps/,
  ),
  "a schema's steps": action("tree", () => ({ x: JSON.parse(nested(58)) }), /250,000 steps/),
  "a pattern that would backtrack": action(
    "patterned",
    () => ({ x: `${"a".repeat(50_000)}!` }),
    /must match pattern/,
  ),
  "a pattern's repeats": config(
    () => ({ operations: { a: { payload: { type: "string", pattern: "((a{1000}){1000}){1000}" } } } }),
    /repeat count/,
  ),
  "a config's rules": config(
    () => ({ rules: many(1001, (id) => ({ id: `r${id}`, effect: "deny" })) }),
    /at most 1,000 items/,
  ),
  "YAML's tokens": yaml(() => `[${"1,".repeat(500_000)}]`, /250,000 values/),
  "YAML's nesting": yaml(() => "- ".repeat(500_000), /deeper than 64/),
  "YAML's aliases": yaml(
    multiplying((n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`),
    /1,000,000 characters/,
  ),
  "YAML's merges": yaml(
    multiplying((n) => `a${n + 1}: &a${n + 1} {<<: [*a${n}, *a${n}]}`),
    /1,000,000 characters/,
  ),
};
