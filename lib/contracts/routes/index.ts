import type { z } from "zod";
import { ACCOUNT_ROUTES } from "./account-routes";
import { ACTION_ROUTES } from "./action-routes";
import { AUDIT_ROUTES } from "./audit-routes";
import { CALL_ROUTES } from "./call-routes";
import { CHANGE_REQUEST_ROUTES } from "./change-request-routes";
import { COHORT_ROUTES } from "./cohort-routes";
import { COLLECTION_ROUTES } from "./collection-routes";
import { CONFIG_ROUTES } from "./config-routes";
import { DATASET_ROUTES } from "./dataset-routes";
import { DEFINITION_ROUTES } from "./definition-routes";
import { DESK_ROUTES } from "./desk-routes";
import { DIRECTORY_ROUTES } from "./directory-routes";
import { ERASURE_ROUTES } from "./erasure-routes";
import { EVIDENCE_ROUTES } from "./evidence-routes";
import { GRANT_ROUTES } from "./grant-routes";
import { LOG_ROUTES } from "./log-routes";
import { NOTIFICATION_ROUTES } from "./notification-routes";
import { OTLP_ROUTES } from "./otlp-routes";
import { OUTCOME_ROUTES } from "./outcome-routes";
import { OVERVIEW_ROUTES } from "./overview-routes";
import { PASSKEY_ROUTES } from "./passkey-routes";
import { PERSON_ROUTES } from "./person-routes";
import { QUEUE_ROUTES } from "./queue-routes";
import { RECORD_ROUTES } from "./record-routes";
import { REPORT_ROUTES } from "./report-routes";
import type { FileKind } from "./route";
import { RUN_ROUTES } from "./run-routes";
import { SERVICE_ROUTES } from "./service-routes";
import { SIMULATION_ROUTES } from "./simulation-routes";
import { SOURCE_LIST_ROUTES } from "./source-list-routes";
import { SSO_ROUTES } from "./sso-routes";
import { STATEMENT_ROUTES } from "./statement-routes";

export const ROUTE_GROUPS = {
  Actions: ACTION_ROUTES,
  Calls: CALL_ROUTES,
  Runs: RUN_ROUTES,
  Evidence: EVIDENCE_ROUTES,
  Grants: GRANT_ROUTES,
  Outcomes: OUTCOME_ROUTES,
  Queue: QUEUE_ROUTES,
  Desk: DESK_ROUTES,
  Sources: SOURCE_LIST_ROUTES,
  Overview: OVERVIEW_ROUTES,
  Datasets: DATASET_ROUTES,
  Definitions: DEFINITION_ROUTES,
  Reports: REPORT_ROUTES,
  Statements: STATEMENT_ROUTES,
  Records: RECORD_ROUTES,
  Directory: DIRECTORY_ROUTES,
  Collections: COLLECTION_ROUTES,
  OpenTelemetry: OTLP_ROUTES,
  Cohorts: COHORT_ROUTES,
  Simulations: SIMULATION_ROUTES,
  Log: LOG_ROUTES,
  Audit: AUDIT_ROUTES,
  Erasure: ERASURE_ROUTES,
  Passkeys: PASSKEY_ROUTES,
  "Single sign-on": SSO_ROUTES,
  "Change requests": CHANGE_REQUEST_ROUTES,
  Notifications: NOTIFICATION_ROUTES,
  Config: CONFIG_ROUTES,
  Accounts: ACCOUNT_ROUTES,
  People: PERSON_ROUTES,
  Service: SERVICE_ROUTES,
};

/** The whole API. The server's handlers, the OpenAPI document, the console and the SDK are typed from it. */
export const ROUTES = {
  ...ACTION_ROUTES,
  ...CALL_ROUTES,
  ...RUN_ROUTES,
  ...EVIDENCE_ROUTES,
  ...GRANT_ROUTES,
  ...OUTCOME_ROUTES,
  ...QUEUE_ROUTES,
  ...DESK_ROUTES,
  ...SOURCE_LIST_ROUTES,
  ...OVERVIEW_ROUTES,
  ...DATASET_ROUTES,
  ...DEFINITION_ROUTES,
  ...REPORT_ROUTES,
  ...STATEMENT_ROUTES,
  ...RECORD_ROUTES,
  ...DIRECTORY_ROUTES,
  ...COLLECTION_ROUTES,
  ...OTLP_ROUTES,
  ...COHORT_ROUTES,
  ...SIMULATION_ROUTES,
  ...LOG_ROUTES,
  ...AUDIT_ROUTES,
  ...ERASURE_ROUTES,
  ...PASSKEY_ROUTES,
  ...SSO_ROUTES,
  ...CHANGE_REQUEST_ROUTES,
  ...NOTIFICATION_ROUTES,
  ...CONFIG_ROUTES,
  ...ACCOUNT_ROUTES,
  ...PERSON_ROUTES,
  ...SERVICE_ROUTES,
};

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

type ParamNames<Path> = Path extends `${string}{${infer Param}}${infer Rest}`
  ? Param | ParamNames<Rest>
  : never;

export type ParamsOf<Name extends RouteName> = Record<ParamNames<Name>, string>;

export type ReplyOf<Name extends RouteName> = z.output<Routes[Name]["reply"]>;

/** What a client sends to a route. A document goes as its YAML or JSON text. */
export type RequestOf<Name extends RouteName> = { account?: string } & ([ParamNames<Name>] extends [never]
  ? unknown
  : { params: ParamsOf<Name> }) &
  (Routes[Name] extends { query: infer Query extends z.ZodType } ? { query?: z.input<Query> } : unknown) &
  (Routes[Name] extends { body: infer Body extends z.ZodType } ? { body: z.input<Body> } : unknown) &
  (Routes[Name] extends { document: z.ZodType } ? { document: string } : unknown) &
  (Routes[Name] extends { file: FileKind } ? { file: Blob } : unknown);
