// Each marked line must fail to compile. Were a type lost on the way into the package, it would compile.
import { type Bundle, createClient, guard } from "obligo/sdk";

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
