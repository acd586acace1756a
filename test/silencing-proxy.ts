import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** Stands before a database on loopback until the test ends. A connection that it silences stays open, and carries nothing. */
export async function silencingProxy(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const [host, port] = [url.hostname, Number(url.port)];
  const sockets = new Set<Socket>();
  const held: (() => void)[] = [];
  let silent = false;

  function keep(socket: Socket) {
    sockets.add(socket);
    return socket.on("error", () => undefined).on("close", () => sockets.delete(socket));
  }
  const server = createServer((client) => {
    keep(client);
    const pass = () => void client.pipe(keep(connect(port, host))).pipe(client);
    if (silent) held.push(pass);
    else pass();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });

  url.port = String((server.address() as AddressInfo).port);
  const silenceOpen = () => sockets.forEach((socket) => socket.unpipe());
  return {
    url: url.href,
    /** Those that are open now, for good. */
    silenceOpen,
    /** Those too, and new ones until `resume`. */
    silenceAll() {
      silent = true;
      silenceOpen();
    },
    resume() {
      silent = false;
      for (const pass of held.splice(0)) pass();
    },
  };
}
