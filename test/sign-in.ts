import type { Headers } from "./api-client";

export interface Login {
  email: string;
  password: string;
}

export const OWNER: Login = { email: "owner@example.com", password: "only-for-these-tests-1" };

const cookiesOf = (reply: Response) => reply.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);

/** Signs in through next-auth's route, as a browser does, and gives the headers of that person's requests. */
export async function signInOverHttp(url: string, { email, password }: Login): Promise<Headers> {
  const csrf = await fetch(`${url}/api/auth/csrf`);
  const { csrfToken } = await csrf.json();
  const reply = await fetch(`${url}/api/auth/callback/credentials`, {
    method: "POST",
    redirect: "manual",
    headers: { cookie: cookiesOf(csrf).join("; "), origin: url },
    body: new URLSearchParams({ csrfToken, json: "true", email, password }),
  });
  const cookie = cookiesOf(reply).find((each) => each?.includes("session-token"));
  if (!cookie) throw new Error(`${email} could not sign in: ${reply.status} ${await reply.text()}`);
  return { cookie, origin: url };
}
