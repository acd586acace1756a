// What observers, operators and other actions can do in a scenario.
import type { GiveVerdict, Settled } from "@/lib/contracts/action-commands";
import { durationMs } from "@/lib/contracts/duration";
import type { GrantState } from "@/lib/contracts/grant";
import type { JsonObject } from "@/lib/contracts/json";
import type { RecordObservation } from "@/lib/contracts/observation";
import type { CoverageStatus } from "@/lib/contracts/source";
import type { Commander } from "@/lib/domain/action/commands/command";
import type { Twin } from "@/lib/domain/action/world";
import { compileExpression } from "@/lib/domain/config/expression";
import { keyOf } from "@/lib/domain/json/digest";
import { person } from "./moves";
import type { Move } from "./scenario";

export const observer = (name: string): Commander => ({
  party: { kind: "observer", id: `key_${name}`, name },
  groups: [],
});

export const FEED = observer("feed");
export const SCREEN = observer("screen");
const OPERATOR = person("operator");

export const published =
  (ref: string, version: string | null, more: { facts?: JsonObject; coverage?: CoverageStatus } = {}): Move =>
  ({ sources, world: { now } }) => {
    const record = sources.get(keyOf(ref)) ?? { publications: [], versions: [] };
    sources.set(keyOf(ref), record);
    const seq = record.publications.length + 1;
    const coverage = { status: more.coverage ?? "complete", seen: null, expected: null };
    const current = version ?? record.publications.at(-1)?.version ?? null;
    record.publications.push({ seq, version: current, coverage, observedAt: now, at: now, by: FEED.party });

    const known = record.versions.find((each) => each.version === version);
    if (known) known.facts ??= more.facts ?? null;
    else if (version !== null) record.versions.push({ version, firstSeq: seq, facts: more.facts ?? null });
  };

export const judged =
  (
    status: GiveVerdict["status"],
    { by = SCREEN, ...more }: Partial<GiveVerdict> & { by?: Commander } = {},
  ): Move =>
  (scene) => {
    const observed_at = new Date(scene.world.now).toISOString();
    const input = { binding: scene.peek().binding, check: "fraud", status, reason: "Scored", observed_at };
    scene.give({ type: "judge", by, input: { ...input, ...more } });
  };

export const waivedBy =
  (by: Commander, obligation: string, more = {}): Move =>
  (scene) =>
    scene.give({
      type: "waive",
      by,
      input: { binding: scene.peek().binding, obligation, reason: "Known", ...more },
    });

export const allowanceUsed =
  (used: string): Move =>
  (scene) =>
    void (scene.used = used);

export const twinIs =
  (status: Twin["status"] | "failed", id = "act_twin"): Move =>
  (scene) => {
    scene.twins = scene.twins.filter((each) => each.id !== id);
    if (status !== "failed") scene.twins.unshift({ id, status, since: scene.world.now });
  };

export const grantedBy =
  ({ party, groups }: Commander, { target = "*", when = "true", lasts = "1h" } = {}): Move =>
  ({ world }) => {
    const compiled = compileExpression(when, "bool");
    const condition = compiled.error === undefined ? compiled.value : undefined;
    const expiresAt = world.now + durationMs(lasts);
    const grant = { id: `grt_${party.name}`, by: party, groups: [...groups], expiresAt, target, condition };
    let ended: GrantState | undefined;
    world.grants.push({
      ...grant,
      get state() {
        return ended ?? (world.now < expiresAt ? "live" : "expired");
      },
      set state(state) {
        ended = state;
      },
    });
  };

export const grantsEnded =
  (state: GrantState): Move =>
  ({ world }) =>
    world.grants.forEach((grant) => (grant.state = state));

export const observed =
  (effect: RecordObservation["effect"], more: Partial<RecordObservation> = {}): Move =>
  (scene) => {
    const { operation, assessment, eventCount } = scene.peek();
    const about = {
      event_id: "e",
      operation,
      target: assessment.target,
      provider_ref: "p-1",
      external: false,
    };
    scene.give({
      type: "observe",
      by: FEED,
      input: { ...about, effect, observation: `obs_${eventCount}`, ...more },
    });
  };

export const resolved =
  (result: Settled): Move =>
  (scene) =>
    scene.give({
      type: "resolve",
      by: OPERATOR,
      input: { result, system: "Billing", evidence: "The ledger" },
    });
