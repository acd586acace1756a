import { ok } from "@/lib/contracts/result";
import type { PERSON_ROUTES } from "@/lib/contracts/routes/person-routes";
import { addPerson } from "@/lib/server/people/add-person";
import { changePassword } from "@/lib/server/people/change-password";
import { createOwner } from "@/lib/server/people/create-owner";
import { inspectPasswordLink } from "@/lib/server/people/inspect-password-link";
import { listPeople } from "@/lib/server/people/list-people";
import { makePasswordLink } from "@/lib/server/people/make-password-link";
import { findOwner } from "@/lib/server/people/owner";
import { readMe } from "@/lib/server/people/read-me";
import { redeemPasswordLink } from "@/lib/server/people/redeem-password-link";
import { renameMe } from "@/lib/server/people/rename-me";
import { updatePerson } from "@/lib/server/people/update-person";
import type { Handlers } from "../handler";

export const PERSON_HANDLERS: Handlers<keyof typeof PERSON_ROUTES> = {
  "GET /setup": async ({ runtime }) => ok({ needed: (await findOwner(runtime)) === null }),
  "POST /setup": ({ runtime, body }) => createOwner(runtime, body),
  "GET /me": async ({ runtime, person }) => ok(await readMe(runtime, person)),
  "PATCH /me": async ({ runtime, person, body }) => ok(await renameMe(runtime, person, body)),
  "PUT /me/password": ({ runtime, person, body }) => changePassword(runtime, person, body),
  "GET /people": ({ runtime, member, query }) => listPeople(runtime, member, query),
  "POST /people": ({ runtime, member, body }) => addPerson(runtime, member, body),
  "PATCH /people/{id}": ({ runtime, member, params, body }) => updatePerson(runtime, member, params.id, body),
  "POST /people/{id}/password-links": ({ runtime, member, params }) =>
    makePasswordLink(runtime, member, params.id),
  "POST /password-links/inspect": ({ runtime, body }) => inspectPasswordLink(runtime, body),
  "POST /password-links/redeem": ({ runtime, body }) => redeemPasswordLink(runtime, body),
};
