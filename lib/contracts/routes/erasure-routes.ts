import { z } from "zod";
import {
  Erase,
  Erasure,
  ErasurePreview,
  ErasureSubject,
  Hold,
  PlaceHold,
  Retention,
  RetentionDays,
  SetRetention,
} from "../erasure";
import { pageOf, PageQuery } from "../fields";
import type { RouteTable } from "./route";

const MANAGE = { to: "account", permission: "account.manage" } as const;
const INSPECT = { to: "account", permission: "account.inspect" } as const;

export const ERASURE_ROUTES = {
  "POST /erasures/preview": {
    summary: "Say what an erasure would erase, and what it would refuse",
    access: MANAGE,
    body: ErasureSubject,
    reply: ErasurePreview,
  },
  "POST /erasures": {
    summary: "Erase content for good. A large erasure goes on in the background",
    access: MANAGE,
    body: Erase,
    reply: Erasure,
    creates: "always",
  },
  "GET /erasures": {
    summary: "List erasures, newest first",
    access: INSPECT,
    query: PageQuery,
    reply: pageOf(Erasure),
  },
  "GET /erasures/{id}": { summary: "Read an erasure", access: INSPECT, reply: Erasure },
  "POST /holds": {
    summary: "Keep something from erasure and retention. The same hold again is returned with 200",
    access: MANAGE,
    body: PlaceHold,
    reply: Hold,
    creates: "once",
  },
  "GET /holds": {
    summary: "List holds, newest first",
    access: INSPECT,
    query: PageQuery,
    reply: pageOf(Hold),
  },
  "DELETE /holds/{id}": { summary: "Release a hold", access: MANAGE, reply: Hold },
  "GET /retention": { summary: "Read the retention period", access: INSPECT, reply: Retention },
  "POST /retention/preview": {
    summary: "Say what a retention period would erase today",
    access: MANAGE,
    body: z.strictObject({ days: RetentionDays }),
    reply: ErasurePreview,
  },
  "PUT /retention": {
    summary: "Set the retention period, or switch it off",
    access: MANAGE,
    body: SetRetention,
    reply: Retention,
  },
} satisfies RouteTable;
