import { Label } from "@/lib/contracts/fields";
import { isJsonObject } from "@/lib/contracts/json";
import { LIMITS } from "@/lib/contracts/limits";
import { Email } from "@/lib/contracts/person";
import type { Claims, Provider, ProviderClaims } from "@/lib/contracts/sign-in";
import { ProviderGroup } from "@/lib/contracts/sign-on";

type ClaimNames = Pick<Provider, "groupsClaim" | "verifiedClaim">;

/** What the provider says of a person. */
export interface Claimed {
  /** Null unless the provider has verified it. */
  email: string | null;
  name: string | null;
  groups: string[];
  /** Why there are no groups, unless the provider itself said that there are none. */
  groupsFault: "groups-missing" | "groups-overflow" | "groups-unreadable" | null;
}

function has(claims: Claims, name: string): boolean {
  return Object.hasOwn(claims, name) && claims[name] !== null && claims[name] !== undefined;
}

/** Many providers keep the ID token short, and tell the rest at their userinfo endpoint. */
export function needsUserinfo(idToken: Claims, { groupsClaim, verifiedClaim }: ClaimNames): boolean {
  return !["email", verifiedClaim, groupsClaim].every((name) => has(idToken, name));
}

/** The email and its verdict come from one source, so that one address cannot vouch for another. */
function readEmail(sources: Claims[], verifiedClaim: string): string | null {
  const source = sources.find((claims) => has(claims, "email") && has(claims, verifiedClaim));
  if (source?.[verifiedClaim] !== true && source?.[verifiedClaim] !== "true") return null;
  const email = Email.safeParse(source.email).data;
  // Lower-casing turns the Kelvin sign into a k, and so one mailbox into another.
  return email === undefined || String(source.email).includes("\u212A") ? null : email;
}

/** In place of a long list, a provider may say only where to fetch it, or that there is one. */
function isLeftOut(claims: Claims, groupsClaim: string): boolean {
  const elsewhere = claims["_claim_names"];
  return claims.hasgroups === true || (isJsonObject(elsewhere) && has(elsewhere, groupsClaim));
}

function readGroups(sources: Claims[], groupsClaim: string): Pick<Claimed, "groups" | "groupsFault"> {
  const claim = sources.find((claims) => has(claims, groupsClaim))?.[groupsClaim];
  if (claim === undefined) {
    const leftOut = sources.some((claims) => isLeftOut(claims, groupsClaim));
    return { groups: [], groupsFault: leftOut ? "groups-overflow" : "groups-missing" };
  }
  // Text is one group. Splitting it would let whoever can name a group "x,admins" into admins.
  const list: unknown[] = Array.isArray(claim) ? claim : [claim];
  if (list.length > LIMITS.providerGroups) return { groups: [], groupsFault: "groups-overflow" };
  if (list.some((each) => typeof each !== "string")) return { groups: [], groupsFault: "groups-unreadable" };
  // No mapping can name the others.
  return { groups: list.flatMap((each) => ProviderGroup.safeParse(each).data ?? []), groupsFault: null };
}

/** The ID token outranks userinfo. */
export function readClaims({ idToken, userinfo }: ProviderClaims, names: ClaimNames): Claimed {
  const sources = [idToken, userinfo];
  return {
    email: readEmail(sources, names.verifiedClaim),
    name: Label.safeParse(idToken.name ?? userinfo.name).data ?? null,
    ...readGroups(sources, names.groupsClaim),
  };
}
