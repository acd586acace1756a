import { z } from "zod";
import type { Delegate, SaveOrganisation } from "@/lib/contracts/directory";

/** A party as it is being typed. Anyone who is listed may submit, so that right is not a choice. */
const PartyForm = z.object({
  /** Null until it is typed: a new party's follows its name. */
  id: z.string().nullable(),
  name: z.string(),
  aliases: z.array(z.string()),
  domains: z.array(z.string()),
  delegates: z.array(z.object({ who: z.string(), commit: z.boolean(), attest: z.boolean() })),
  independent_of: z.array(z.object({ party: z.string(), basis: z.string() })),
});
export type PartyForm = z.infer<typeof PartyForm>;
export type DelegateRow = PartyForm["delegates"][number];

export const BLANK_PARTY: PartyForm = {
  id: null,
  name: "",
  aliases: [],
  domains: [],
  delegates: [],
  independent_of: [],
};

/** The text that the draft store keeps. Equal forms give equal text. */
export const writeForm = (form: PartyForm): string => JSON.stringify(PartyForm.parse(form));
export const readForm = (text: string): PartyForm => PartyForm.parse(JSON.parse(text));

export function formOf(party: SaveOrganisation): PartyForm {
  const delegates = party.delegates.map(({ email, key, may }) => ({
    who: email ?? key ?? "",
    commit: may.includes("commit"),
    attest: may.includes("attest"),
  }));
  return { ...party, id: null, delegates };
}

/** A key's name cannot hold an @. */
export function delegateFrom({ who, commit, attest }: DelegateRow): Delegate {
  const may: Delegate["may"] = ["submit"];
  if (commit) may.push("commit");
  if (attest) may.push("attest");
  return who.includes("@") ? { email: who.trim().toLowerCase(), may } : { key: who.trim(), may };
}

export const filled = (lines: readonly string[]): string[] =>
  lines.map((line) => line.trim()).filter(Boolean);

export function partyFrom({
  name,
  aliases,
  domains,
  delegates,
  independent_of,
}: PartyForm): SaveOrganisation {
  return {
    name: name.trim(),
    aliases: filled(aliases),
    domains: filled(domains).map((domain) => domain.toLowerCase()),
    delegates: delegates.map(delegateFrom),
    independent_of: independent_of.map(({ party, basis }) => ({ party: party.trim(), basis })),
  };
}

/** What one person added and removed, applied to what another has saved. So a right that they took away stays away. */
export function mergeForms(base: PartyForm, mine: PartyForm, theirs: PartyForm): PartyForm {
  function merged<Item>(listOf: (form: PartyForm) => Item[]): Item[] {
    const has = (form: PartyForm, item: Item): boolean =>
      listOf(form).some((each) => JSON.stringify(each) === JSON.stringify(item));
    return [
      ...listOf(theirs).filter((item) => has(mine, item) || !has(base, item)),
      ...listOf(mine).filter((item) => !has(base, item) && !has(theirs, item)),
    ];
  }
  return {
    id: mine.id,
    name: mine.name === base.name ? theirs.name : mine.name,
    aliases: merged((form) => form.aliases),
    domains: merged((form) => form.domains),
    delegates: merged((form) => form.delegates),
    independent_of: merged((form) => form.independent_of),
  };
}

/** One fact a line, for comparing two versions. */
export function linesOf({ name, aliases, domains, delegates, independent_of }: PartyForm): string {
  return [
    `Name: ${name}`,
    ...aliases.map((alias) => `Alias: ${alias}`),
    ...domains.map((domain) => `Mail domain: ${domain}`),
    ...delegates.map((row) => `${row.who} may ${delegateFrom(row).may.join(", ")}`),
    ...independent_of.map(({ party, basis }) => `Independent of ${party}: ${basis}`),
  ].join("\n");
}
