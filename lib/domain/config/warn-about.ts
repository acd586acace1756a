import { escapeHidden, hasHidden } from "../text/hidden-characters";
import { isNearMiss } from "../text/near-miss";
import { counted } from "../text/phrases";
import type { Config } from "./compile-config";
import { fitsPattern, nearlyFitsPattern } from "./pattern";
import { hintAt } from "./stray-secrets";

/** Each is compared with every known operation, on the thread that serves agents. */
const COMPARED_PATTERNS = 500;

interface AccountFacts {
  reviewers: readonly { groups: string[] }[];
  /** The operations of its recent actions. */
  proposed: readonly string[];
  passkeys?: PasskeyFacts;
}

export interface PasskeyFacts {
  /** The reviewers who have one that works at this address. */
  holders: AccountFacts["reviewers"];
  /** Why nobody can have one. */
  obstacle: string | null;
}

/** A paste can leave these in a name. A deny rule would then look right and match nothing. */
function warnAboutNames({ rules, operations }: Config): string[] {
  return [...new Set([...rules.flatMap(({ patterns }) => patterns), ...operations.keys()])]
    .filter((name) => hasHidden(name) || /[“”„‘’]/.test(name))
    .map(
      (name) =>
        `The operation ${escapeHidden(name)} has a curly quote or a hidden character, and matches only a name with the same.`,
    );
}

function warnAboutSpelling({ rules, operations }: Config, proposed: readonly string[]): string[] {
  const known = [...new Set([...operations.keys(), ...proposed])];
  const written = [...new Set(rules.flatMap(({ patterns }) => patterns))].slice(0, COMPARED_PATTERNS);
  return written.flatMap((pattern) => {
    if (known.some((name) => fitsPattern(pattern, name))) return [];
    const meant = known.find((name) => nearlyFitsPattern(pattern, name));
    if (meant === undefined) return [];
    return rules
      .filter(({ patterns }) => patterns.includes(pattern))
      .map(({ terms }) =>
        escapeHidden(
          `Rule ${terms.id} names ${pattern}, which matches no listed or recently proposed operation. Did you mean ${meant}?`,
        ),
      );
  });
}

function warnAboutQuorums({ rules }: Config, reviewers: AccountFacts["reviewers"]): string[] {
  const held = [...new Set(reviewers.flatMap(({ groups }) => groups))];
  return rules.flatMap(({ terms: { id, effect, approvals, group } }) => {
    const able = reviewers.filter(({ groups }) => group === null || groups.includes(group)).length;
    if (effect !== "review" || able >= approvals) return [];
    const among = group === null ? "the account" : `the group ${group}`;
    const near = held.find((name) => group !== null && isNearMiss(group, name));
    const hint = near
      ? ` A reviewer is in ${near}, which is another group: spelling and case must match.`
      : "";
    return `Rule ${id} needs ${counted(approvals, "approval")}, but ${among} has ${counted(able, "reviewer")}.${hint}`;
  });
}

function warnAboutPasskeys({ rules }: Config, { holders, obstacle }: PasskeyFacts): string[] {
  return rules.flatMap(({ terms: { id, approvals, group, passkey } }) => {
    const able = holders.filter(({ groups }) => group === null || groups.includes(group)).length;
    if (!passkey || able >= approvals) return [];
    if (obstacle !== null) return `Rule ${id} demands a passkey, so nobody can meet it. ${obstacle}`;
    const among = group === null ? "the account" : `the group ${group}`;
    return `Rule ${id} needs ${counted(approvals, "approval")} by passkey, but ${among} has ${counted(able, "reviewer")} with one. People add passkeys in their profile.`;
  });
}

function warnAboutSecrets({ operations }: Config): string[] {
  return [...operations].flatMap(([name, { straySecrets }]) =>
    straySecrets.map((stray) =>
      escapeHidden(
        `The secret ${stray.path} of ${name} is not in its payload schema, and may mask nothing.${hintAt(stray)}`,
      ),
    ),
  );
}

/** What is valid but probably not meant. */
export function warnAbout(config: Config, { reviewers, proposed, passkeys }: AccountFacts): string[] {
  const open =
    config.defaultEffect === "allow"
      ? ["With default: allow, an operation that no rule names runs unreviewed."]
      : [];
  return [
    ...warnAboutSecrets(config),
    ...warnAboutQuorums(config, reviewers),
    ...(passkeys ? warnAboutPasskeys(config, passkeys) : []),
    ...warnAboutNames(config),
    ...warnAboutSpelling(config, proposed),
    ...open,
  ];
}
