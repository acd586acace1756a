import type { BrowserContext } from "@playwright/test";

/** Each pair is `name=value`, as in a Cookie header. */
export function addCookies(context: BrowserContext, url: string, ...pairs: (string | undefined)[]) {
  const cookies = pairs.flatMap((pair) => {
    const [, name, value] = /^(.*?)=(.*)$/.exec(pair ?? "") ?? [];
    return name && value ? [{ name, value, url }] : [];
  });
  return context.addCookies(cookies);
}
