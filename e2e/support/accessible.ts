import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";
import type { ImpactValue } from "axe-core";

/** What a page holds once axe is in it. Only `_audit` tells a rule's impact before the rule has run. */
declare const axe: typeof import("axe-core") & { _audit: { rules: { id: string; impact: ImpactValue }[] } };

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The dark scheme changes nothing but colours, and only these rules read them. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Runs in the page. A scan costs as much as loading the page, so it skips rules that cannot fail the check. */
async function seriousViolations(only?: string[]): Promise<string[]> {
  const slight = axe._audit.rules.filter(({ impact }) => impact === "minor" || impact === "moderate");
  const rules = {
    ...Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }])),
    "target-size": { enabled: true },
  };
  const { violations } = await axe.run({
    resultTypes: ["violations"],
    preload: false,
    ...(only ? { runOnly: only } : { rules }),
  });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
}

/** Fails on anything that axe finds serious or critical on the page as it stands, in light or dark. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE}; undefined`);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await page.evaluate(seriousViolations, COLOUR_RULES), "axe, dark").toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await page.evaluate(seriousViolations, undefined), "axe, light").toEqual([]);
}
