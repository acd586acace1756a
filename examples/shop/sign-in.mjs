// Signs in as a browser does. Only this example's set-up needs that: agents and observers have keys.
import { createInterface } from "node:readline/promises";

async function ask(question, { secret = false } = {}) {
  if (!process.stdin.isTTY) {
    throw new Error(
      "Set OBLIGO_ADMIN_EMAIL and OBLIGO_ADMIN_PASSWORD to the owner's, or run this in a terminal.",
    );
  }
  if (secret) process.stdout.write(question);
  const terminal = createInterface({
    input: process.stdin,
    output: secret ? undefined : process.stdout,
    terminal: true,
  });
  const answer = await terminal.question(question).finally(() => terminal.close());
  if (secret) console.log();
  return answer;
}

const cookiesOf = (reply) => reply.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);

/** Gives a function that calls the API as the owner. */
export async function signIn(url) {
  const csrf = await fetch(`${url}/api/auth/csrf`).catch(() => undefined);
  if (!csrf?.ok)
    throw new Error(`Obligo did not answer at ${url}. Start it with npm start, or set OBLIGO_URL.`);
  const email = process.env.OBLIGO_ADMIN_EMAIL || (await ask("The owner's email: "));
  const password = process.env.OBLIGO_ADMIN_PASSWORD || (await ask("Password: ", { secret: true }));

  const signedIn = await fetch(`${url}/api/auth/callback/credentials`, {
    method: "POST",
    redirect: "manual",
    headers: { cookie: cookiesOf(csrf).join("; "), origin: url },
    body: new URLSearchParams({ ...(await csrf.json()), json: "true", email, password }),
  });
  const cookie = cookiesOf(signedIn).find((each) => each.includes("session-token"));
  if (!cookie) throw new Error(`${email} could not sign in. Check the email and the password.`);

  return async (method, path, body) => {
    const yaml = body instanceof Uint8Array;
    const reply = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { cookie, origin: url, "content-type": yaml ? "application/yaml" : "application/json" },
      body: yaml ? body : JSON.stringify(body),
    });
    const answer = await reply.json();
    if (reply.ok) return answer;
    throw Object.assign(new Error(`${method} ${path}: ${answer.detail}`), { code: answer.code });
  };
}
