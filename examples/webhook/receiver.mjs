import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";

const webhook = new Webhook(process.env.WEBHOOK_SECRET);
// A message can arrive twice. A real receiver keeps these ids in its database.
const seen = new Set();

const server = createServer(async (request, response) => {
  let message;
  try {
    message = webhook.verify(await buffer(request), request.headers);
  } catch {
    return response.writeHead(401).end();
  }
  const id = request.headers["webhook-id"];
  if (!seen.has(id)) console.log(message.type, message.data.url);
  seen.add(id);
  response.writeHead(204).end();
});

server.listen(Number(process.env.PORT ?? 4290), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
