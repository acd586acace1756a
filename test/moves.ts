// What can happen in a scenario.
import type { Role } from "@/lib/contracts/access";
import type {
  ProposeAction,
  ReportOutcome,
  ReviseAction,
  StartAction,
} from "@/lib/contracts/action-commands";
import type { ConfigDocument } from "@/lib/contracts/config";
import { durationMs } from "@/lib/contracts/duration";
import type { Commander } from "@/lib/domain/action/commands/command";
import { propose, readProposal } from "@/lib/domain/action/commands/propose";
import type { Config } from "@/lib/domain/config/compile-config";
import { digestOf, keyOf } from "@/lib/domain/json/digest";
import { compiled } from "./compiled-config";
import type { Move, Scene } from "./scenario";

export { refund } from "./refund";

type Proposed = ProposeAction["proposed_action"];

export const person = (name: string, ...groups: string[]): Commander => ({
  party: { kind: "person", id: `per_${name}`, name },
  groups,
});

export const AGENT: Commander = { party: { kind: "agent", id: "key_1", name: "support-bot" }, groups: [] };
export const ADMIN = person("admin");
export const REVIEWER = person("reviewer");
export const COLLEAGUE = person("colleague");

/** Which binding a command carries: by default the one that a fresh read would show. */
type Seen = { seen?: "first" };
const bindingOf = (scene: Scene, { seen }: Seen) => (seen ? scene.bindings[0] : scene.peek().binding);

export const after =
  (duration: string): Move =>
  (scene) =>
    void (scene.world.now += durationMs(duration));

export const inForce =
  (config: Config): Move =>
  ({ world }) => {
    world.inForce = { version: world.inForce.version + 1, config };
    world.news.push({ type: "config.saved", at: world.now, by: ADMIN.party, ...world.inForce });
  };

export const configured = (document: ConfigDocument | string): Move => inForce(compiled(document));

export const halted =
  (reason: string | null): Move =>
  (scene) =>
    void (scene.world.halt = reason);

export const membershipSet =
  ({ party }: Commander, roles: Role[], groups: string[] = []): Move =>
  ({ world }) =>
    void world.news.push({
      type: "membership.set",
      at: world.now,
      by: ADMIN.party,
      person: party.id,
      roles,
      groups,
    });

/** Some other action was rejected or revoked. */
export const objectedTo =
  ({ operation, target = "", payload = {} }: Proposed): Move =>
  ({ world }) =>
    void world.objections.push({
      action: "act_other",
      operation,
      targetDigest: keyOf(target),
      payloadDigest: digestOf(payload),
      at: world.now,
    });

export const proposed =
  (
    proposed_action: Proposed,
    { actsFor, ...more }: Partial<ProposeAction> & { actsFor?: Commander } = {},
  ): Move =>
  (scene) => {
    const origin = { id: "act_1", salt: "00", account: "shop", actsFor: actsFor?.party.id ?? null };
    const proposal = readProposal({ request_id: "call-1", proposed_action, ...more });
    scene.store(propose(proposal, { ...origin, by: AGENT.party }, scene.world));
  };

export const approvedBy =
  (by: Commander, { expires_in, ...seen }: Seen & { expires_in?: string } = {}): Move =>
  (scene) =>
    scene.give({
      type: "decide",
      by,
      input: { decision: "approve", binding: bindingOf(scene, seen), expires_in },
    });

export const rejectedBy =
  (by: Commander, reason = "Not justified.", seen: Seen = {}): Move =>
  (scene) =>
    scene.give({
      type: "decide",
      by,
      input: { decision: "reject", binding: bindingOf(scene, seen), reason },
    });

export const revokedBy =
  (by: Commander): Move =>
  (scene) =>
    scene.give({ type: "revoke", by, input: { reason: "Second thoughts." } });

export const revisedBy =
  (by: Commander, changes: Omit<ReviseAction, "binding">, seen: Seen = {}): Move =>
  (scene) =>
    scene.give({ type: "revise", by, input: { ...changes, binding: bindingOf(scene, seen) } });

export const cancelled: Move = (scene) => scene.give({ type: "cancel", by: AGENT, input: {} });

export const started =
  (changes: Partial<StartAction> = {}): Move =>
  (scene) => {
    const { operation, assessment, content } = scene.peek();
    const input = { attempt: "a-1", operation, target: assessment.target, payload: content.payload };
    scene.give({ type: "start", by: AGENT, input: { ...input, ...changes } });
  };

export const reported =
  (result: ReportOutcome["result"], more: Partial<ReportOutcome> = {}): Move =>
  (scene) =>
    scene.give({ type: "report", by: AGENT, input: { attempt: "a-1", result, ...more } });
