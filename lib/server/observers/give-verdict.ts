import type { GiveVerdict } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Result } from "@/lib/contracts/result";
import type { Caller } from "../access/caller";
import { changeAction, toBundle } from "../actions/change-action";
import type { Runtime } from "../runtime/runtime";
import { noteContact } from "./note-contact";

export async function giveVerdict(
  runtime: Runtime,
  caller: Caller,
  id: string,
  input: GiveVerdict,
): Promise<Result<Bundle>> {
  const judged = await changeAction(runtime, caller, {
    id,
    permission: "evidence.give",
    order: { type: "judge", input },
  });
  if (judged.ok) await noteContact(runtime, judged.value.member);
  return toBundle(judged);
}
