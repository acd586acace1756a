import { escapeHidden, hasHidden } from "../text/hidden-characters";
import { counted } from "../text/phrases";
import type { Config } from "./compile-config";

/** A paste can leave these in a name. A deny rule would then look right and match nothing. */
function warnAboutNames({ rules, operations }: Config): string[] {
  return [...new Set([...rules.flatMap(({ patterns }) => patterns), ...operations.keys()])]
    .filter((name) => hasHidden(name) || /[“”„‘’]/.test(name))
    .map(
      (name) =>
        `The operation ${escapeHidden(name)} has a curly quote or a hidden character, and matches only a name with the same.`,
    );
}

/** What is valid but probably not meant. */
export function warnAbout(config: Config, reviewers: readonly { groups: string[] }[]): string[] {
  const unreachable = config.rules.flatMap(({ terms: { id, effect, approvals, group } }) => {
    const able = reviewers.filter(({ groups }) => group === null || groups.includes(group)).length;
    if (effect !== "review" || able >= approvals) return [];
    const among = group === null ? "the account" : `the group ${group}`;
    return `Rule ${id} needs ${counted(approvals, "approval")}, but ${among} has ${counted(able, "reviewer")}.`;
  });
  const open =
    config.defaultEffect === "allow"
      ? ["With default: allow, an operation that no rule names runs unreviewed."]
      : [];
  return [...unreachable, ...warnAboutNames(config), ...open];
}
