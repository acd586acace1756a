import type { z } from "zod";
import type { Permission } from "../access";

export type Access =
  /** No credential is read. */
  | { to: "anyone" }
  /** Any live key or signed-in person. */
  | { to: "caller" }
  /** Any signed-in person. */
  | { to: "person" }
  | { to: "owner" }
  /** The account is the key's, or the one that the person names with `?account=`. */
  | { to: "account"; permission: Permission }
  /** The account is that of a record, so the use case checks the permission as it loads the record. */
  | { to: "record"; permission: Permission };

export interface Download {
  filename: string;
  /** Absent when the file is made as it is sent. */
  bytes?: number;
  chunks: AsyncIterable<Uint8Array>;
}

export type FileKind = "table" | "material" | "traces";

export interface Route {
  summary: string;
  access: Access;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body is such a document, as JSON or YAML. Its use case gets the text, to report errors by line. */
  document?: z.ZodType;
  /** The body is the bytes of a file, which its use case reads as they arrive. */
  file?: FileKind;
  /** The body is an export of spans, and it, the reply and refusals are all as OTLP/HTTP has them. */
  otlp?: true;
  /** The reply is a `Download`. */
  download?: true;
  reply: z.ZodType;
  /** It makes a new record, and so answers 201. With "once", the same request again answers 200. */
  creates?: "always" | "once";
}

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Routes by method and path under /api/v1, such as "GET /actions/{id}". */
export type RouteTable = Record<`${Method} /${string}`, Route>;
