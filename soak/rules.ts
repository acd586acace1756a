// The account's rules, as figures that the config is written from and that the judge holds the server to.
export const OPERATIONS = {
  plain: "refund.create",
  sourced: "quote.send",
  observed: "payout.send",
  deniable: "voucher.issue",
  pooled: "credit.grant",
} as const;

export const REVIEW_ABOVE = 100;
export const POOL_LIMIT = 250;
export const APPROVAL_MS = 3_600_000;
/** How long a waiter asks to wait. The judge allows it half of that to wake. */
export const WAIT_MS = 20_000;

export function configDocument(serial: number, denies: boolean): string {
  const settling = { settle_within: "2s", approval_ttl: `${APPROVAL_MS}ms` };
  return JSON.stringify({
    default: "allow",
    operations: {
      [OPERATIONS.plain]: settling,
      [OPERATIONS.sourced]: { ...settling, evidence: { refs: { prices: "payload.cites.ref" } } },
      [OPERATIONS.observed]: { ...settling, completion: "observed" },
      [OPERATIONS.deniable]: settling,
      [OPERATIONS.pooled]: settling,
    },
    rules: [
      { id: "large", when: `payload.amount > ${REVIEW_ABOVE}`, effect: "review" },
      { id: `vouchers-${serial}`, operation: OPERATIONS.deniable, effect: denies ? "deny" : "allow" },
    ],
    allowances: [
      {
        id: "pool",
        operation: OPERATIONS.pooled,
        amount: "payload.amount",
        by: "payload.pool",
        limit: POOL_LIMIT,
        per: "365d",
      },
    ],
  });
}
