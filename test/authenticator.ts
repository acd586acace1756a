// A passkey in software. Its signatures are real, and any field of what it signs can be made wrong.
import { createHash, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";

export const FLAGS = { present: 0x01, verified: 0x04, hasCredential: 0x40 };

export interface Faults {
  origin?: string;
  rpId?: string;
  type?: string;
  challenge?: string;
  flags?: number;
  counter?: number;
}

const sha256 = (data: string | Buffer) => createHash("sha256").update(data).digest();
const bytesOf = (text = "") => new Uint8Array(Buffer.from(text, "base64url"));
const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString("base64url");

/** One that does not `count` stays at 0, as synced passkeys do. */
export function newAuthenticator(origin: string, { counts = true, id = randomBytes(16) } = {}) {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const { x, y } = publicKey.export({ format: "jwk" });
  const coseKey = isoCBOR.encode(
    new Map<number, number | Uint8Array>([
      [1, 2],
      [3, -7],
      [-1, 1],
      [-2, bytesOf(x)],
      [-3, bytesOf(y)],
    ]),
  );
  let uses = 0;

  function ceremony(type: string, challenge: string, faults: Faults, moreFlags = 0) {
    const {
      rpId = new URL(origin).hostname,
      flags = FLAGS.present | FLAGS.verified,
      counter,
      ...client
    } = faults;
    const data = Buffer.concat([sha256(rpId), Buffer.from([flags | moreFlags, 0, 0, 0, 0])]);
    data.writeUInt32BE(counter ?? (counts ? ++uses : 0), 33);
    return { data, clientData: Buffer.from(JSON.stringify({ type, challenge, origin, ...client })) };
  }

  return {
    credential_id: textOf(id),
    public_key: textOf(coseKey),

    create({ challenge }: { challenge: string }, faults: Faults = {}, fmt = "none") {
      const { data, clientData } = ceremony("webauthn.create", challenge, faults, FLAGS.hasCredential);
      const authData = Buffer.concat([data, Buffer.alloc(16), Buffer.from([0, id.length]), id, coseKey]);
      const attestation = { fmt, attStmt: new Map(), authData: new Uint8Array(authData) };
      return {
        credential_id: textOf(id),
        client_data_json: textOf(clientData),
        attestation_object: textOf(isoCBOR.encode(new Map(Object.entries(attestation)))),
      };
    },

    get({ challenge }: { challenge: string }, faults: Faults = {}) {
      const { data, clientData } = ceremony("webauthn.get", challenge, faults);
      return {
        credential_id: textOf(id),
        authenticator_data: textOf(data),
        client_data_json: textOf(clientData),
        signature: textOf(sign("sha256", Buffer.concat([data, sha256(clientData)]), privateKey)),
      };
    },
  };
}

export type Authenticator = ReturnType<typeof newAuthenticator>;
