import type { Account } from "@/lib/contracts/account";
import { refuse, type Result } from "@/lib/contracts/result";
import type { Caller, SignedIn } from "../access/caller";
import { enterAccount } from "../access/enter-account";
import { createAccount } from "../accounts/create-account";
import { saveConfig } from "../config/save-config";
import { updatePerson } from "../people/update-person";
import type { Runtime } from "../runtime/runtime";
import { CLAIM_MAILS } from "./claim-stories";
import { refundStories } from "./refund-stories";
import { tellReports } from "./report-stories";
import { must, withCast, type Cast } from "./sample-cast";
import { SAMPLE_CONFIG } from "./sample-config";
import { setDirectory } from "./sample-directory";
import { tellMails } from "./sample-mail";
import { tellRun } from "./sample-run";
import { tell } from "./sample-story";
import { setScene } from "./set-scene";
import { shopStories } from "./shop-stories";
import { supplyMails } from "./supply-stories";
import { tellTraces } from "./trace-stories";
import { troubleStories } from "./trouble-stories";

const MAX_SAMPLES = 100;

async function createUnderFreeId(runtime: Runtime, owner: SignedIn): Promise<Result<Account>> {
  for (let number = 1; number <= MAX_SAMPLES; number++) {
    const names =
      number === 1
        ? { id: "sample", name: "Sample shop" }
        : { id: `sample-${number}`, name: `Sample shop ${number}` };
    const created = await createAccount(runtime, owner, names, { sample: true });
    if (created.ok || created.refusal.code !== "conflict") return created;
  }
  return refuse("conflict", `There are ${MAX_SAMPLES} sample accounts already. Use one of those.`);
}

async function tellActions(runtime: Runtime, cast: Cast): Promise<void> {
  await setScene(runtime, cast);
  for (const story of [...refundStories(cast), ...troubleStories(cast), ...shopStories(cast)])
    await tell(runtime, story);
  await tellRun(runtime, cast);
}

/** Everything in it goes through the use cases that requests reach, so it shows only what can happen. */
export async function createSampleAccount(runtime: Runtime, owner: SignedIn): Promise<Result<Account>> {
  const account = await createUnderFreeId(runtime, owner);
  if (!account.ok) return account;

  const caller: Caller = { kind: "person", signInId: owner.signInId, account: account.value.id };
  const admin = await must(enterAccount(runtime, caller, "account.manage"));
  await must(updatePerson(runtime, admin, owner.id, { groups: ["finance"] }));
  await must(saveConfig(runtime, admin, { text: SAMPLE_CONFIG, format: "yaml" }));
  await setDirectory(runtime, admin);
  await withCast(runtime, admin, async (cast) => {
    // Side by side, since reports and traces spend their time in another process.
    await Promise.all([
      tellReports(runtime, cast).then(() => tellTraces(runtime, cast)),
      tellActions(runtime, cast),
      tellMails(runtime, cast, [...CLAIM_MAILS, ...supplyMails()]),
    ]);
  });
  return account;
}
