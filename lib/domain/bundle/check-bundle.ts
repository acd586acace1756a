import { BUNDLE_PARTS, type BundleCheck } from "@/lib/contracts/bundle";
import { isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";

function isEmpty(part: Json | undefined): boolean {
  if (part === undefined || part === null || part === "") return true;
  return typeof part === "object" && Object.keys(part).length === 0;
}

function isSettled(approval: Json | undefined): boolean {
  const state = isJsonObject(approval) ? (approval.state ?? approval.status) : undefined;
  return state === "approved" || state === "not-required";
}

/** Says whether a record made anywhere can be inspected. It never says that the action may run. */
export function checkBundle(record: JsonObject): BundleCheck {
  const missing = BUNDLE_PARTS.filter((part) => isEmpty(record[part]));
  const reviewable = missing.length === 0 && isSettled(record.approval);
  return { decision: reviewable ? "reviewable" : "needs-review", missing };
}
