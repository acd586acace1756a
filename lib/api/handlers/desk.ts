import type { DESK_ROUTES } from "@/lib/contracts/routes/desk-routes";
import { addNote } from "@/lib/server/desk/add-note";
import { assignSubject } from "@/lib/server/desk/assign-subject";
import { countDesk } from "@/lib/server/desk/count-desk";
import { getAssignee } from "@/lib/server/desk/get-assignee";
import { listDesk } from "@/lib/server/desk/list-desk";
import { listKin } from "@/lib/server/desk/list-kin";
import { listNotes } from "@/lib/server/desk/list-notes";
import { listObservers } from "@/lib/server/desk/list-observers";
import { listOperators } from "@/lib/server/desk/list-operators";
import type { Handlers } from "../handler";

export const DESK_HANDLERS: Handlers<keyof typeof DESK_ROUTES> = {
  "GET /desk": ({ runtime, member, query }) => listDesk(runtime, member, query),
  "GET /desk/counts": ({ runtime, member }) => countDesk(runtime, member),
  "GET /desk/operators": ({ runtime, member, query }) => listOperators(runtime, member, query),
  "GET /desk/subjects/{id}/assignee": ({ runtime, member, params }) =>
    getAssignee(runtime, member, params.id),
  "PUT /desk/subjects/{id}/assignee": ({ runtime, member, params, body }) =>
    assignSubject(runtime, member, params.id, body),
  "GET /desk/subjects/{id}/notes": ({ runtime, member, params, query }) =>
    listNotes(runtime, member, params.id, query),
  "POST /desk/subjects/{id}/notes": ({ runtime, member, params, body }) =>
    addNote(runtime, member, params.id, body),
  "GET /actions/{id}/kin": ({ runtime, caller, params }) => listKin(runtime, caller, params.id),
  "GET /observers": ({ runtime, member, query }) => listObservers(runtime, member, query),
};
