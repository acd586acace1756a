export const ROLES = ["reviewer", "operator", "manager", "admin", "auditor"] as const;
export type Role = (typeof ROLES)[number];

export const KEY_KINDS = ["agent", "observer", "config", "auditor"] as const;
export type KeyKind = (typeof KEY_KINDS)[number];

export interface Holders {
  roles: readonly Role[];
  keys: readonly KeyKind[];
}

/** Who may do what in an account. Routes name these, the server enforces them and the console reads them. */
export const PERMISSIONS = {
  "account.read": { roles: ROLES, keys: [] },
  "account.manage": { roles: ["admin"], keys: [] },
  "account.inspect": { roles: ["admin", "auditor"], keys: [] },
  "account.halt": { roles: ["operator", "admin"], keys: [] },
  "config.read": { roles: ROLES, keys: ["config"] },
  "config.write": { roles: ["admin"], keys: ["config"] },
  "action.read": { roles: ROLES, keys: ["agent"] },
  "action.run": { roles: [], keys: ["agent"] },
  "action.decide": { roles: ["reviewer"], keys: [] },
  "action.reveal": { roles: ["reviewer"], keys: [] },
  "action.revoke": { roles: ["reviewer", "operator"], keys: [] },
  "action.revise": { roles: ["reviewer"], keys: ["agent"] },
  "evidence.give": { roles: [], keys: ["observer"] },
  "outcome.resolve": { roles: ["operator"], keys: [] },
  "dataset.write": { roles: ["manager", "operator"], keys: ["observer"] },
  "dataset.list": { roles: ["manager", "operator", "auditor"], keys: ["agent", "observer"] },
  "definition.read": { roles: ["manager", "operator", "auditor"], keys: ["agent"] },
  /** Every report, and the data. Without it, people see what was released to them, and agents their own runs. */
  "report.inspect": { roles: ["manager", "operator", "auditor"], keys: [] },
  "report.read": { roles: ROLES, keys: ["agent"] },
  "report.run": { roles: ["manager", "operator"], keys: ["agent"] },
  "report.manage": { roles: ["manager"], keys: [] },
  "material.read": { roles: ROLES, keys: ["agent", "observer"] },
  "material.add": { roles: ["reviewer", "operator", "manager", "admin"], keys: ["agent", "observer"] },
  /** What they may then see, submit and confirm is for the directory to say. */
  "statement.take-part": { roles: ROLES, keys: ["agent"] },
  /** Every statement and material, whoever's it is. */
  "statement.inspect": { roles: ["reviewer", "operator", "admin", "auditor"], keys: [] },
  /** The whole log: every event of the account, its proofs, and the export of a period. */
  "log.read": { roles: ["admin", "auditor"], keys: ["auditor"] },
  "trace.read": { roles: ROLES, keys: ["observer"] },
  /** An agent adds only to collections that it began. */
  "trace.add": { roles: ["manager", "operator"], keys: ["agent", "observer"] },
  "trace.judge": { roles: ["manager", "operator"], keys: ["observer"] },
  /** Saving properties, and deleting collections and cohorts. */
  "trace.manage": { roles: ["manager", "operator"], keys: [] },
} as const satisfies Record<string, Holders>;
export type Permission = keyof typeof PERMISSIONS;

export function rolesPermit(roles: readonly Role[], permission: Permission): boolean {
  const holders: Holders = PERMISSIONS[permission];
  return holders.roles.some((role) => roles.includes(role));
}

export function keyPermits(kind: KeyKind, permission: Permission): boolean {
  const holders: Holders = PERMISSIONS[permission];
  return holders.keys.includes(kind);
}

/** Such as "the reviewer role or an agent key". */
export function describeHolders(permission: Permission, among: "people" | "all" = "all"): string {
  const { roles, keys }: Holders = PERMISSIONS[permission];
  const people = roles.length === ROLES.length ? "a person of the account" : `the ${roles.join(" or ")} role`;
  const keyNames = (among === "all" ? keys : []).map(
    (kind) => `${kind === "config" ? "a" : "an"} ${kind} key`,
  );
  return [...(roles.length > 0 ? [people] : []), ...keyNames].join(" or ");
}
