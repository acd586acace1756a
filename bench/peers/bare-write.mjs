// The floor for any durable answer over HTTP: node:http, and one prepared INSERT that commits.
import { once } from "node:events";
import { createServer } from "node:http";
import pg from "pg";

export async function open(databaseUrl) {
  const pool = new pg.Pool({ connectionString: databaseUrl, idleTimeoutMillis: 0 });
  await pool.query("CREATE TABLE writes (id bigserial PRIMARY KEY, body text NOT NULL)");
  const insert = { name: "write", text: "INSERT INTO writes (body) VALUES ($1) RETURNING id" };

  const server = createServer((request, response) => {
    let body = "";
    request.setEncoding("utf8").on("data", (chunk) => (body += chunk));
    request.on("end", () => {
      pool.query({ ...insert, values: [body] }).then(
        ({ rows }) => response.end(JSON.stringify(rows[0])),
        (error) => response.writeHead(500).end(error.message),
      );
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}
