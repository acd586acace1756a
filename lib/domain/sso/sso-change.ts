import type { Mapping } from "@/lib/contracts/sign-on";

/** A link names no subject, since that may be personal data and these are never erased. */
export type SsoChange =
  | { type: "sign-on.mapped"; version: number; mapping: Mapping }
  | { type: "sign-on.linked" | "sign-on.unlinked"; person: string };
