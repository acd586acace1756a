// Does what you would do in Settings: an account, its config, an agent key and an observer key.
import { readFile } from "node:fs/promises";
import { createClient } from "obligo/sdk";
import { signIn } from "./sign-in.mjs";

export async function setUp(url, account) {
  const call = await signIn(url);
  const inAccount = `?account=${encodeURIComponent(account)}`;

  await call("POST", "/accounts", { id: account, name: "Shop example" }).catch((error) => {
    if (error.code !== "conflict") throw error;
  });
  const config = await readFile(new URL("obligo.yaml", import.meta.url));
  const { version } = await call("PUT", `/config${inAccount}`, config);
  console.log(
    `The whole config of the account ${account} is now examples/shop/obligo.yaml (version ${version}).`,
  );

  const agent = await call("POST", `/keys${inAccount}`, { name: "support-bot", kind: "agent" });
  const observer = await call("POST", `/keys${inAccount}`, { name: "billing", kind: "observer" });
  return {
    agent: createClient({ url, key: agent.key }),
    observer: createClient({ url, key: observer.key }),
    revokeKeys: () => Promise.all([agent, observer].map(({ id }) => call("DELETE", `/keys/${id}`))),
  };
}
