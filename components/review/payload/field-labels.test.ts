import { expect, it } from "vitest";
import { labelOfPath, labelsOf } from "./field-labels";

it("reads keys as words", () => {
  expect(labelsOf(["payment_method", "orderId", "IBAN"])).toEqual(["Payment method", "Order ID", "IBAN"]);
  expect(labelOfPath(["flights", 1, "flight_number"])).toBe("Flights › #2 › Flight number");
});

it("keeps the keys when two would read alike", () => {
  expect(labelsOf(["amount", "Amount"])).toEqual(['"amount"', '"Amount"']);
});

it("quotes a key whose spaces would go unseen", () => {
  expect(labelsOf(["amount ", ""])).toEqual(['"amount "', '""']);
});
