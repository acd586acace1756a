import {
  BeginChange,
  ChangeChallenge,
  ChangeProof,
  DecisionChallenge,
  IntendedDecision,
  OwnPasskeys,
  Passkey,
  PasskeyList,
  RegisterPasskey,
  RegistrationChallenge,
  RenamePasskey,
} from "../passkey";
import type { RouteTable } from "./route";

export const PASSKEY_ROUTES = {
  "GET /me/passkeys": {
    summary: "List one's own passkeys, and say where they work",
    access: { to: "person" },
    reply: OwnPasskeys,
  },
  "POST /me/passkeys/challenges": {
    summary: "Begin to add a passkey, with the password or a fresh sign-in",
    access: { to: "person" },
    body: BeginChange,
    reply: RegistrationChallenge,
  },
  "POST /me/passkeys": {
    summary: "Add a passkey, with the answers to that challenge",
    access: { to: "person" },
    body: RegisterPasskey,
    reply: Passkey,
    creates: "always",
  },
  "PATCH /me/passkeys/{id}": {
    summary: "Rename one's own passkey",
    access: { to: "person" },
    body: RenamePasskey,
    reply: Passkey,
  },
  "POST /me/passkeys/{id}/challenges": {
    summary: "Begin to remove one's own passkey, with the password or a fresh sign-in",
    access: { to: "person" },
    body: BeginChange,
    reply: ChangeChallenge,
  },
  "POST /me/passkeys/{id}/removal": {
    summary: "Remove one's own passkey, with the answer to that challenge",
    access: { to: "person" },
    body: ChangeProof,
    reply: Passkey,
  },
  "GET /people/{id}/passkeys": {
    summary: "List a person's passkeys",
    access: { to: "account", permission: "account.inspect" },
    reply: PasskeyList,
  },
  "DELETE /people/{id}/passkeys": {
    summary: "Remove all passkeys of another person who has lost them, and list those removed",
    access: { to: "account", permission: "account.manage" },
    reply: PasskeyList,
  },
  "POST /actions/{id}/passkey-challenges": {
    summary: "Get the challenge with which a passkey confirms one approval or waiver",
    access: { to: "record", permission: "action.decide" },
    body: IntendedDecision,
    reply: DecisionChallenge,
  },
} satisfies RouteTable;
