// A fuzzed server must call nobody but the test's own receiver: neither while it answers, nor in a later chore.
import { Socket } from "node:net";
import { vi } from "vitest";
import { isJsonObject } from "@/lib/contracts/json";
import { parseJson } from "@/lib/domain/json/parse-json";
import { decodeText } from "@/lib/domain/text/decode-text";

/**
 * Whether the bytes of a request could give the server another address. Only a channel's `url` can, since the mail
 * server and the sign-on provider come from variables, which are not set. It reads them as the server would.
 */
export function namesAnotherAddress(body: Buffer | undefined, receiver: string): boolean {
  const text = decodeText(body ?? Buffer.of());
  const json = text.ok && text.value.length > 0 ? parseJson(text.value) : undefined;
  const url = json?.ok && isJsonObject(json.value) ? json.value.url : undefined;
  return typeof url === "string" && url !== receiver && URL.canParse(url.trim());
}

/** Behind that, for a route that takes an address one day: this process connects only to these loopback servers. */
export function confineSockets(urls: string[], onOther: (fault: string) => void): () => void {
  const own = urls.map((url) => `127.0.0.1:${new URL(url).port}`);
  const { connect } = Socket.prototype;
  const spy = vi.spyOn(Socket.prototype, "connect").mockImplementation(function (
    this: Socket,
    ...given: unknown[]
  ) {
    const [first, second] = given.flat();
    const { host, port } = isJsonObject(first) ? first : { host: second, port: first };
    const address = [host, port].join(":");
    if (own.includes(address)) return Reflect.apply(connect, this, given);
    onOther(`The server tried to connect to ${address}`);
    return this.destroy(new Error("This connection is not allowed while fuzzing"));
  });
  return () => spy.mockRestore();
}
