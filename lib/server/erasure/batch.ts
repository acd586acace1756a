import type { Party } from "@/lib/contracts/fields";
import type { Config } from "@/lib/domain/config/compile-config";
import type { Transaction } from "../store/database";

/** One transaction of an erasure. It holds the account's fence, and those of the sources and subjects that it changes. */
export interface Batch {
  tx: Transaction;
  account: string;
  erasure: string;
  by: Party;
  now: Date;
  config: Config;
}
