export const refund = (amount: number, order = "A-1") => ({
  operation: "refund.create",
  target: `order:${order}`,
  payload: { order, amount },
});
