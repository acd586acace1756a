import { expect, it } from "vitest";
import { DECISION_LABEL } from "@/lib/contracts/passkey-assertion";
import { FLAGS, newAuthenticator } from "@/test/authenticator";
import { challengeOf } from "./challenge";
import { checkConfirmation } from "./check-confirmation";

const ORIGIN = "https://obligo.example.com";
const at = (time: string) => `2030-01-01T${time}:00.000Z`;
const binding = (digit: string) => `sha256:${digit.repeat(64)}`;
const device = newAuthenticator(ORIGIN);
const { credential_id, public_key } = device;

const SIGNED = {
  label: DECISION_LABEL,
  account: "shop",
  action: "act_1",
  binding: binding("a"),
  person: "per_1",
  decision: "approve",
  lasts_ms: 3_600_000,
  nonce: `${Date.parse(at("09:05"))}.abc`,
};
const EVENT = {
  account: "shop",
  action: "act_1",
  type: "action.approved",
  at: at("09:00"),
  by: { id: "per_1" },
};
const DATA = { binding: binding("a"), expires_at: at("10:00"), passkey: "pky_1" };
const KEY = {
  passkey: "pky_1",
  person: "per_1",
  rp_id: "obligo.example.com",
  credential_id,
  public_key,
  registered_at: at("08:00"),
};

/** A true record, but for what is given. `claimed` differs from what the device signed. */
function check({
  event = {},
  data = {},
  claimed = {},
  faults = {},
  key = {},
  part = {},
  registered = "08:00",
  removed = "11:00",
}) {
  const assertion = device.get({ challenge: challengeOf(SIGNED) }, faults);
  return checkConfirmation(
    { ...EVENT, ...event, data: { ...DATA, ...data } },
    JSON.stringify({
      passkey: "pky_1",
      origin: ORIGIN,
      signed: { ...SIGNED, ...claimed },
      assertion,
      ...part,
    }),
    [
      { type: "passkey.registered", at: at(registered), data: { ...KEY, ...key } },
      { type: "passkey.removed", at: at(removed), data: KEY },
    ],
  );
}

it("accepts an approval by a passkey that was removed afterwards", async () => {
  expect(await check({})).toBeNull();
});

it.each([
  [{ event: { account: "other" } }, /another account/],
  [{ event: { action: "act_2" } }, /another action/],
  [{ event: { by: { id: "per_2" } } }, /another person/],
  [{ event: { type: "action.rejected" } }, /another decision/],
  [{ event: { at: at("09:06") } }, /had expired/],
  [{ data: { binding: binding("b") } }, /another binding/],
  [{ data: { expires_at: at("10:01") } }, /another length/],
  [{ data: { passkey: "pky_2" } }, /another passkey/],
  [{ event: { action: "act_2" }, claimed: { action: "act_2" } }, /something else/],
  [{ claimed: { lasts_ms: 7_200_000 } }, /something else/],
  [{ claimed: { label: "obligo passkey change 1" } }, /cannot be read/],
  [{ registered: "09:01" }, /not been registered/],
  [{ key: { person: "per_2" } }, /not been registered/],
  [{ key: { public_key: newAuthenticator(ORIGIN).public_key } }, /signature is wrong/],
  [{ key: { credential_id: "AAAA" } }, /another credential/],
  [{ removed: "08:59" }, /had been removed/],
  [{ faults: { origin: "https://example.org" }, part: { origin: "https://example.org" } }, /another site/],
  [{ faults: { origin: "\u001b[2J" } }, /^\P{Cc}*origin\P{Cc}*$/u],
  [{ faults: { flags: FLAGS.present } }, /verification/],
])("finds what is wrong with case %#", async (change, fault) => {
  expect(await check(change)).toMatch(fault);
});
