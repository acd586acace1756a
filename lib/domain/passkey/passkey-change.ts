import type { PasskeyRecord } from "@/lib/contracts/passkey-assertion";

export type PasskeyChange = { type: "passkey.registered" | "passkey.removed" } & PasskeyRecord;
