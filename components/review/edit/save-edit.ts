import { api } from "@/components/api/api";
import { sendApproval } from "@/components/passkeys/send-confirmed";
import type { ReviseAction } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import { ok, type Result } from "@/lib/contracts/result";

export interface Edit {
  body: ReviseAction;
  /** The bundle that the person was shown for it. */
  preview: Bundle;
}

export type SavedEdit =
  | { outcome: "approved" | "saved"; bundle: Bundle }
  | { outcome: "not-approved"; bundle: Bundle; why: string };

/** Makes the revision, then approves it if the person was told so and it came out as previewed. */
export async function saveEdit(
  { body, preview }: Edit,
  { approve, expiresIn }: { approve: boolean; expiresIn: string | undefined },
): Promise<Result<SavedEdit>> {
  const params = { id: preview.id };
  const revised = await api("POST /actions/{id}/revisions", { params, body });
  if (!revised.ok) return revised;

  const bundle = revised.value;
  if (!approve) return ok({ outcome: "saved", bundle });
  if (bundle.binding !== preview.binding)
    return ok({ outcome: "not-approved", bundle, why: "The config changed meanwhile, so read it again." });

  const approved = await sendApproval(bundle, { binding: bundle.binding, expires_in: expiresIn });
  return ok(
    approved.ok
      ? { outcome: "approved", bundle: approved.value }
      : { outcome: "not-approved", bundle, why: approved.refusal.detail },
  );
}
