// What notifications are sent to. Each listens on loopback.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer, text } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";

export const LOOPBACK_WEBHOOKS = { OBLIGO_WEBHOOK_NETWORKS: "127.0.0.1" };

/** `answer` can be replaced at any time. A receiver that is down keeps its port, so that nothing else gets it. */
export async function startReceiver() {
  const requests: { path: string; headers: Record<string, string>; body: string }[] = [];
  const server = createServer(async (request, response) => {
    if (receiver.down) return request.socket.destroy();
    const headers = request.headers as Record<string, string>;
    requests.push({ path: request.url ?? "", headers, body: await text(request) });
    receiver.answer(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const receiver = {
    port,
    url: `http://127.0.0.1:${port}/hooks/zqtoken`,
    requests,
    bodies: () => requests.map(({ body }) => JSON.parse(body)),
    down: false,
    answer: (response: ServerResponse): unknown => response.end("ok"),
    stop: () => server.close().closeAllConnections(),
  };
  return receiver;
}

export async function startMailServer() {
  const mails: (Email & { envelope: string[] })[] = [];
  const logins: string[] = [];
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth({ username }, _session, done) {
      logins.push(username);
      done(null, { user: username });
    },
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      mails.push({ ...mail, envelope: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
  });
  const listening = server.listen(0, "127.0.0.1");
  await once(listening, "listening");
  const { port } = listening.address() as AddressInfo;
  return {
    mails,
    logins,
    env: { OBLIGO_SMTP_URL: `smtp://127.0.0.1:${port}`, OBLIGO_MAIL_FROM: "Obligo <obligo@example.com>" },
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
