import { ok } from "@/lib/contracts/result";
import type { PASSKEY_ROUTES } from "@/lib/contracts/routes/passkey-routes";
import { challengeDecision } from "@/lib/server/passkeys/confirm-decision";
import { listOwnPasskeys, listPasskeysOf } from "@/lib/server/passkeys/list-passkeys";
import { challengeRegistration, registerPasskey } from "@/lib/server/passkeys/register-passkey";
import { removeLostPasskeys } from "@/lib/server/passkeys/remove-lost-passkeys";
import { challengeRemoval, removePasskey } from "@/lib/server/passkeys/remove-passkey";
import { renamePasskey } from "@/lib/server/passkeys/rename-passkey";
import type { Handlers } from "../handler";

export const PASSKEY_HANDLERS: Handlers<keyof typeof PASSKEY_ROUTES> = {
  "GET /me/passkeys": async ({ runtime, person }) => ok(await listOwnPasskeys(runtime, person)),
  "POST /me/passkeys/challenges": ({ runtime, person, body }) => challengeRegistration(runtime, person, body),
  "POST /me/passkeys": ({ runtime, person, body }) => registerPasskey(runtime, person, body),
  "PATCH /me/passkeys/{id}": ({ runtime, person, params, body }) =>
    renamePasskey(runtime, person, params.id, body),
  "POST /me/passkeys/{id}/challenges": ({ runtime, person, params, body }) =>
    challengeRemoval(runtime, person, params.id, body),
  "POST /me/passkeys/{id}/removal": ({ runtime, person, params, body }) =>
    removePasskey(runtime, person, params.id, body),
  "GET /people/{id}/passkeys": ({ runtime, member, params }) => listPasskeysOf(runtime, member, params.id),
  "DELETE /people/{id}/passkeys": ({ runtime, member, params }) =>
    removeLostPasskeys(runtime, member, params.id),
  "POST /actions/{id}/passkey-challenges": ({ runtime, caller, params, body }) =>
    challengeDecision(runtime, caller, params.id, body),
};
