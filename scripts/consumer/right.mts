// A project that has installed Obligo. check-package.mjs compiles this there, and runs it.
import { guard } from "obligo/sdk";

const refund = guard("refund.create", (payload: { amount: number }) => payload.amount, { waitMs: 0 });
const result = await refund({ amount: 240 }, { requestId: "package-check" });
console.log(JSON.stringify({ result: result.status, action: result.action?.status }));
