// Each marked line must fail to compile. Were a type lost on the way into the package, it would compile.
import { type Bundle, createClient, createObserver, createPermitVerifier, guard } from "obligo/sdk";

const refund = guard("refund.create", (payload: { amount: number }) => payload.amount);

// @ts-expect-error The payload has the function's type.
await refund({ amount: "240" }, { requestId: "a" });
// @ts-expect-error A call needs a request id.
await refund({ amount: 240 }, {});
// @ts-expect-error Only a completed result has a value.
console.log((await refund({ amount: 240 }, { requestId: "a" })).value);
// @ts-expect-error There is no such status.
export const status: Bundle["status"] = "approved";
// @ts-expect-error There is no such route.
await createClient().request("GET /nothing", {});
// @ts-expect-error A reading says whether it is complete.
createObserver({ readSource: () => ({ version: "7" }) });
// @ts-expect-error A verdict is pass, fail or unknown.
createObserver({ judgeCheck: () => ({ status: "ok", reason: "Fine." }) });

const check = await createPermitVerifier({ account: "a" })("", { operation: "", target: "", payload: {} });
// @ts-expect-error Only a valid permit names an action.
console.log(check.actionId);

const result = await refund({ amount: 240 }, { requestId: "a" });
// @ts-expect-error A revision has the function's type too.
if (result.status === "needs-revision") await result.revise({ payload: { amount: "240" } });
