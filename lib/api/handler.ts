import type { z } from "zod";
import type { Result } from "@/lib/contracts/result";
import type { ParamsOf, ReplyOf, RouteName, Routes } from "@/lib/contracts/routes";
import type { Access, FileKind } from "@/lib/contracts/routes/route";
import type { DocumentText } from "@/lib/domain/config/read-config";
import type { Caller, Member, SignedIn } from "@/lib/server/access/caller";
import type { PackedExport } from "@/lib/server/otlp/decode-export";
import type { Runtime } from "@/lib/server/runtime/runtime";

interface Identities {
  anyone: object;
  caller: { caller: Caller };
  record: { caller: Caller };
  person: { person: SignedIn };
  owner: { person: SignedIn };
  account: { member: Member };
}

export type Identity<To extends Access["to"] = Access["to"]> = Identities[To];

/** A request that has been authenticated and parsed as its route declares. */
export type Call<Name extends RouteName> = Identity<Routes[Name]["access"]["to"]> & {
  runtime: Runtime;
  params: ParamsOf<Name>;
  query: Routes[Name] extends { query: infer Query extends z.ZodType } ? z.output<Query> : never;
  body: Routes[Name] extends { body: infer Body extends z.ZodType } ? z.output<Body> : never;
  document: Routes[Name] extends { document: z.ZodType } ? DocumentText : never;
  file: Routes[Name] extends { file: FileKind } ? AsyncIterable<Uint8Array> : never;
  spans: Routes[Name] extends { otlp: true } ? PackedExport : never;
  /** A signal that aborts when the client goes away. */
  disconnected: () => AbortSignal;
};

/** `existed` turns the 201 of a route that creates into a 200. */
export type Answer<Reply> = Result<Reply> & { existed?: boolean };

export type Handlers<Name extends RouteName> = {
  [Each in Name]: (call: Call<Each>) => Answer<ReplyOf<Each>> | Promise<Answer<ReplyOf<Each>>>;
};

/** The whole number in a path parameter; NaN, which names no record, if it is anything else. */
export function numberIn(param: string): number {
  return /^\d{1,9}$/.test(param) ? Number(param) : NaN;
}
