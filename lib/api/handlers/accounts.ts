import type { ACCOUNT_ROUTES } from "@/lib/contracts/routes/account-routes";
import { createAccount } from "@/lib/server/accounts/create-account";
import { renameAccount } from "@/lib/server/accounts/rename-account";
import { setHalt } from "@/lib/server/accounts/set-halt";
import { createKey } from "@/lib/server/keys/create-key";
import { listKeys } from "@/lib/server/keys/list-keys";
import { revokeKey } from "@/lib/server/keys/revoke-key";
import { createSampleAccount } from "@/lib/server/sample/create-sample-account";
import type { Handlers } from "../handler";

export const ACCOUNT_HANDLERS: Handlers<keyof typeof ACCOUNT_ROUTES> = {
  "POST /accounts": ({ runtime, person, body }) => createAccount(runtime, person, body),
  "POST /accounts/sample": ({ runtime, person }) => createSampleAccount(runtime, person),
  "PATCH /account": ({ runtime, member, body }) => renameAccount(runtime, member, body),
  "PUT /halt": ({ runtime, member, body }) => setHalt(runtime, member, body),
  "GET /keys": ({ runtime, member, query }) => listKeys(runtime, member, query),
  "POST /keys": ({ runtime, member, body }) => createKey(runtime, member, body),
  "DELETE /keys/{id}": ({ runtime, caller, params }) => revokeKey(runtime, caller, params.id),
};
