import type { Change, ChangeRequest, DecideChange, DecidedChange } from "@/lib/contracts/change-request";
import type { PasswordLink } from "@/lib/contracts/person";
import { mapResult, ok, refuse, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { saveConfig } from "../config/save-config";
import { addPerson } from "../people/add-person";
import { makePasswordLink } from "../people/make-password-link";
import { updatePerson } from "../people/update-person";
import type { Runtime } from "../runtime/runtime";
import { saveMapping } from "../sso/save-mapping";
import { changeAccount } from "../store/change-account";
import { OUTDATED, type Changer } from "./guarded-change";
import { setSecondAdmin } from "./second-admin";
import { findPending, saveStep, showRequest } from "./stored-request";

const noLink = (made: Result<unknown>): Result<null> => mapResult(made, () => null);

async function make(runtime: Runtime, member: Changer, change: Change): Promise<Result<PasswordLink | null>> {
  switch (change.kind) {
    case "config":
      return noLink(
        await saveConfig(runtime, member, { text: change.source, format: "yaml" }, change.base_version),
      );
    case "new-person": {
      const added = await addPerson(runtime, member, {
        email: change.email,
        name: change.name,
        ...change.holdings,
      });
      return mapResult(added, ({ invitation }) => invitation);
    }
    case "holdings":
      return noLink(await updatePerson(runtime, member, change.person.id, change.after));
    case "password-link":
      return makePasswordLink(runtime, member, change.person.id);
    case "sign-on":
      return noLink(await saveMapping(runtime, member, { mapping: change.after, baseVersion: undefined }));
    case "second-admin-off":
      return noLink(await setSecondAdmin(runtime, member, { required: false }));
  }
}

/** Takes any step but the last approval, for which it gives the request untouched. */
function takeStep(
  runtime: Runtime,
  member: Member,
  id: string,
  input: DecideChange,
): Promise<Result<ChangeRequest>> {
  const { account, party } = member;
  return changeAccount(runtime, member, async (writer) => {
    const found = await findPending(writer, account, id);
    if (!found.ok) return found;
    const request = found.value;
    if (input.decision === "reject")
      return ok(
        await saveStep(writer, "rejected", {
          ...request,
          state: "rejected",
          rejection: { by: party, reason: input.reason },
        }),
      );
    if (request.approved_by.some((each) => each.id === party.id))
      return refuse("forbidden", "You have approved this already. It needs another admin.");
    return request.approved_by.length > 0
      ? found
      : ok(await saveStep(writer, "approved", { ...request, approved_by: [party] }));
  });
}

async function decide(
  runtime: Runtime,
  member: Member,
  id: string,
  input: DecideChange,
): Promise<Result<DecidedChange>> {
  const stepped = await takeStep(runtime, member, id, input);
  if (!stepped.ok) return stepped;
  const { state, change, approved_by } = stepped.value;
  if (state !== "pending" || approved_by[0]?.id === member.party.id)
    return ok({ ...stepped.value, link: null });

  const made = await make(runtime, { ...member, approves: id }, change);
  // Another admin may be able to make what this one may not.
  if (!made.ok && !["conflict", "not-found"].includes(made.refusal.code)) return made;
  const row = await runtime.prisma.changeRequest.findUniqueOrThrow({ where: { id } });
  if (made.ok && row.state === "approved")
    return ok({ ...showRequest(row, row.createdAt), link: made.value });

  // It no longer fits the account, or there was nothing left for it to do.
  const ended = await changeAccount(runtime, member, async (writer) => {
    const found = await findPending(writer, member.account, id);
    return found.ok ? ok(await saveStep(writer, "outdated", { ...found.value, state: "outdated" })) : found;
  });
  return ended.ok ? OUTDATED : ended;
}

/** An approval that is sent again after the change was made is answered as before, though without its link. */
export async function decideChange(
  runtime: Runtime,
  member: Member,
  id: string,
  input: DecideChange,
): Promise<Result<DecidedChange>> {
  const decided = await decide(runtime, member, id, input);
  if (decided.ok || decided.refusal.code !== "wrong-status" || input.decision === "reject") return decided;
  const row = await runtime.prisma.changeRequest.findUniqueOrThrow({ where: { id } });
  const request = showRequest(row, row.createdAt);
  const repeats =
    request.state === "approved" && request.approved_by.some((each) => each.id === member.party.id);
  return repeats ? ok({ ...request, link: null }) : decided;
}
