// Given, when, then for the action's rules, with no database in sight.
import { expect } from "vitest";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Action } from "@/lib/domain/action/action";
import type { Command } from "@/lib/domain/action/commands/command";
import type { NewEvent } from "@/lib/domain/action/progress";
import { transition, type Transition } from "@/lib/domain/action/transition";
import { showBundle } from "@/lib/domain/action/views/show-bundle";
import type { SourceRecord } from "@/lib/domain/source/source";
import type { Twin, World } from "@/lib/domain/action/world";
import { compiled } from "./compiled-config";

export const EPOCH = Date.parse("2030-01-01T00:00:00Z");

const NO_CONFIG = { version: 0, config: compiled({}) };

export type Move = (scene: Scene) => void;

/** One action and the world round it. As in the store, news waits until the action is next read. */
export class Scene {
  world: World = {
    now: EPOCH,
    inForce: NO_CONFIG,
    earlierConfig: NO_CONFIG,
    halt: null,
    news: [],
    objections: [],
    grants: [],
    incidents: [],
    source: (key) => this.sources.get(key) ?? { publications: [], versions: [] },
    twins: () => this.twins,
    strayEffects: () => this.strayEffects,
    usage: () => ({ used: this.used, freesAt: null }),
  };
  sources = new Map<string, SourceRecord>();
  twins: Twin[] = [];
  strayEffects: string[] = [];
  used = "0";
  action!: Action;
  history: NewEvent[] = [];
  /** Every binding that the action has had, oldest first. */
  bindings: string[] = [];
  last: Pick<Transition, "refusal" | "replayed"> = { refusal: null, replayed: false };

  store({ action, events }: Pick<Transition, "action" | "events">) {
    this.action = JSON.parse(JSON.stringify(action));
    this.history.push(...events);
    this.world.news = [];
    this.world.earlierConfig = this.world.inForce;
    for (const { type, data } of events) {
      if (type === "incident.raised" && data.kind === "unauthorized-effect")
        this.world.incidents.push(data.incident);
    }
    if (this.bindings.at(-1) !== action.binding) this.bindings.push(action.binding);
  }

  read(): Bundle {
    this.store(transition(this.action, null, this.world));
    return showBundle(this.action, this.world.halt);
  }

  /** The action as a read would show it now, without the read being saved. */
  peek(): Action {
    return transition(this.action, null, this.world).action;
  }

  give(command: Command) {
    const next = transition(this.action, command, this.world);
    this.store(next);
    this.last = next;
  }
}

interface Expected extends Partial<Record<keyof Bundle, unknown>> {
  /** The code of the last command's refusal. Without it, the command must have been accepted. */
  refused?: string;
  detail?: RegExp;
  /** The types of all events since `when`. */
  events?: string[];
  /** All invalidations since `when`, as "obligation cause". */
  invalidated?: string[];
  /** The kinds of all incidents since `when`. */
  raised?: string[];
  /** Statuses by obligation id; undefined for one that must not exist. */
  verdicts?: Record<string, string | undefined>;
}

export function play(...moves: Move[]): Scene {
  const scene = new Scene();
  for (const move of moves) move(scene);
  return scene;
}

function check(scene: Scene, since: number, expected: Expected) {
  const { refused, detail, events, invalidated, raised, verdicts, ...fields } = expected;
  const bundle = scene.read();
  const fresh = scene.history.slice(since);
  expect(scene.last.refusal?.code, scene.last.refusal?.detail).toBe(refused);
  expect(bundle).toMatchObject(fields);
  if (detail) expect(scene.last.refusal?.detail).toMatch(detail);
  if (events) expect(fresh.map(({ type }) => type)).toEqual(events);
  if (raised)
    expect(fresh.flatMap(({ type, data }) => (type === "incident.raised" ? data.kind : []))).toEqual(raised);
  if (invalidated) {
    expect(
      fresh.flatMap(({ type, data }) =>
        type === "obligation.invalidated" ? `${data.obligation} ${data.cause}` : [],
      ),
    ).toEqual(invalidated);
  }
  for (const [id, status] of Object.entries(verdicts ?? {})) {
    expect(bundle.obligations.find((each) => each.id === id)?.status, id).toBe(status);
  }
}

export function given(...setUp: Move[]) {
  const scene = new Scene();
  for (const move of setUp) {
    move(scene);
    expect(scene.last.refusal, "a step of the set-up was refused").toBeNull();
  }

  function when(...moves: Move[]) {
    const since = scene.history.length;
    scene.last = { refusal: null, replayed: false };
    for (const move of moves) move(scene);
    return {
      then(expected: Expected) {
        check(scene, since, expected);
        return { when, scene };
      },
    };
  }
  return { when, scene };
}
