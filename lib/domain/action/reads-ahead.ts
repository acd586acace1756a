import { digestOf } from "../json/digest";
import { isOpen, type Action, type Content } from "./action";
import { assessRevision } from "./assess-revision";
import type { Order } from "./commands/command";
import { assessProposal, type Proposal } from "./commands/propose";
import { revisedContent } from "./commands/revise";
import { readsOf, type Read } from "./reads";
import type { VersionedConfig, World } from "./world";

export function readsOfProposal(proposal: Proposal, actor: string, config: VersionedConfig): Read[] {
  const { operation, content, payloadDigest } = proposal;
  const assessment = assessProposal(proposal, actor, config);
  return readsOf({ operation, assessment, content, revision: { payloadDigest } });
}

/** What a transition will read, beyond what the stored action does, because of new configs or a revision. */
export function readsAhead(stored: Action, order: Order | undefined, world: World): Read[] {
  if (!isOpen(stored)) return [];
  const reads: Read[] = [];
  let action = stored;
  for (const news of world.news) {
    if (news.type !== "config.saved") continue;
    action = { ...action, assessment: assessRevision(action, action.content, news, 0) };
    reads.push(...readsOf(action));
  }
  if (order?.type !== "revise") return reads;

  const { actor, operation, secrecy } = action;
  const content: Content = revisedContent(action, order.input);
  const assessment = assessRevision({ actor, operation, secrecy }, content, world.inForce, 0);
  const revision = { payloadDigest: digestOf(content.payload) };
  return [...reads, ...readsOf({ operation, assessment, content, revision })];
}
