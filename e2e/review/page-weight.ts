import type { Page } from "@playwright/test";

/** What a cold load of the inbox may cost in JavaScript, as transferred. */
export const INBOX_SCRIPT_BYTES = 250_000;

export interface PageWeight {
  /** The page itself, which is mostly inline script, and every script that it has fetched for any reason. */
  scriptBytes: number;
  /** Bodies as they crossed the wire, compressed. `named` ones are in the page's HTML; the rest came later. */
  files: { url: string; kind: "page" | "named" | "later" | "other"; bytes: number }[];
}

/** All that the page has fetched so far, the API's answers apart. */
export async function weighPage(page: Page): Promise<PageWeight> {
  const html = await (await page.request.get(page.url())).text();
  const fetched = await page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .map(({ name, entryType, encodedBodySize }) => ({ url: name, entryType, bytes: encodedBodySize })),
  );
  const files = fetched.flatMap(({ url, entryType, bytes }): PageWeight["files"] => {
    const { pathname } = new URL(url);
    if (pathname.startsWith("/api/")) return [];
    if (entryType === "navigation") return [{ url, kind: "page", bytes }];
    if (!pathname.endsWith(".js")) return [{ url, kind: "other", bytes }];
    return [{ url, kind: html.includes(pathname) ? "named" : "later", bytes }];
  });
  const scriptBytes = files.reduce((sum, { kind, bytes }) => sum + (kind === "other" ? 0 : bytes), 0);
  return { scriptBytes, files };
}
