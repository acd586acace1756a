import type { JsonObject } from "@/lib/contracts/json";
import { shorten } from "@/lib/domain/text/phrases";
import type { Chance } from "../chance";
import { breakRequest } from "./break-request";
import { FRESH_RECORDS } from "./fresh-records";
import { faultOfReply } from "./judge-reply";
import { asYaml, bodyOf, listIn, makeRequest, pathOf, type Request } from "./make-request";
import type { Operation } from "./operations";
import type { Scene } from "./scene";
import { send } from "./send";

/** How often a route that has had no success yet is tried again. */
const TRIES_FOR_SUCCESS = 25;

export class Tally {
  requests = 0;
  successes = 0;
  /** By route, the states of the records with which it succeeded. */
  readonly reached = new Map<string, Set<string>>();
  readonly faults: string[] = [];
}

/** Whether it succeeded. */
async function attempt(scene: Scene, tally: Tally, request: Request): Promise<boolean> {
  const { operation } = request;
  const reply = await send(scene, request);
  if (!reply) return false;
  tally.requests++;
  const fault = faultOfReply(scene.description, operation, reply);
  const logged = scene.errors.splice(0);
  if (fault !== undefined || logged.length > 0) {
    const sent = [operation.name, pathOf(request), String(bodyOf(request) ?? "")].map((each) =>
      shorten(each, 500),
    );
    const answered = `${reply.status} ${shorten(reply.text, 200)} ${fault ?? ""}`;
    tally.faults.push([...sent, answered, ...logged.map((line) => shorten(line, 1200))].join("\n"));
  }
  if (reply.status >= 300) return false;
  tally.successes++;
  if (reply.type === "application/json") scene.memory.learn(operation.name, JSON.parse(reply.text));
  return true;
}

/** Whatever decides which commands a record takes. */
function stateOf({ status, release, question, change_set }: JsonObject = {}): string {
  return JSON.stringify([status, release, Boolean(question), Boolean(change_set)]);
}

/** First a state and then a record, since most are over and a command needs one that is not. */
function pickRecord(
  chance: Chance,
  scene: Scene,
  tally: Tally,
  operation: Operation,
): JsonObject | undefined {
  const records = scene.memory.records(listIn(operation) ?? "");
  const states = [...new Set(records.map(stateOf))];
  const proven = states.filter((state) => tally.reached.get(operation.name)?.has(state));
  const state = chance.among(proven.length > 0 && chance.percent(70) ? proven : states);
  return chance.among(records.filter((record) => stateOf(record) === state));
}

/** Sends requests that fit, each after broken copies of itself, which so meet the state in which it would succeed. */
export async function fuzzRoute(
  chance: Chance,
  scene: Scene,
  tally: Tally,
  operation: Operation,
  { fitting, broken }: { fitting: number; broken: number },
): Promise<void> {
  const { name } = operation;
  for (let tried = 0; tried < (tally.reached.has(name) ? fitting : fitting + TRIES_FOR_SUCCESS); tried++) {
    const record = (await FRESH_RECORDS[name]?.(scene)) ?? pickRecord(chance, scene, tally, operation);
    const request = makeRequest(chance, scene, operation, record);
    const copies = Array.from({ length: tried < fitting ? broken : 0 }, () =>
      breakRequest(chance, scene.memory, request),
    );
    for (const each of [...copies, chance.percent(30) ? asYaml(request) : request]) {
      if (await attempt(scene, tally, each))
        tally.reached.set(name, new Set([...(tally.reached.get(name) ?? []), stateOf(record)]));
    }
  }
}
