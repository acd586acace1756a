import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, it } from "vitest";

// The project's own config. Type information is off, since these files exist only here.
const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

async function brokenRules(filePath: string, code: string) {
  const results = await eslint.lintText(code, { filePath });
  return results.flatMap(({ messages }) => messages.map(({ ruleId, message }) => ruleId ?? message));
}

it.each([
  ["app/page.tsx", 'import "@/lib/server/runtime/runtime";'],
  ["app/api/auth/route.ts", 'import "../../../lib/api/app";'],
  ["components/ui/x.tsx", 'export * from "@/lib/server/store/x";'],
  ["components/ui/x.tsx", 'import "@/app/layout";'],
  ["proxy.ts", 'import "./lib/server/x";'],
  ["lib/api/x.ts", 'import "@/lib/cli/main";'],
  ["lib/server/x/y.ts", 'await import("@/lib/api/app");'],
  ["lib/server/x/y.ts", 'import "@/test/database";'],
  ["lib/sdk/x.ts", 'export type { Action } from "../domain/action";'],
  ["lib/sdk/x.ts", 'import "@/lib/contracts/json";'],
  ["lib/domain/x/y.ts", 'export type Runtime = import("../../server/runtime").Runtime;'],
  ["lib/domain/x/y.ts", 'import "node:crypto";'],
  ["lib/domain/x/y.ts", 'import "fs";'],
  ["lib/contracts/x.ts", 'import "../domain/x";'],
  ["lib/elsewhere/x.ts", 'import "zod";'],
])("refuses in %s: %s", async (file, code) => {
  expect(await brokenRules(file, code)).toEqual(["obligo/import-boundaries"]);
});

it.each([
  ["lib/domain/x/y.ts", "export const now = Date.now();"],
  ["lib/domain/x/y.ts", "export const now = new Date();"],
  ["lib/domain/x/y.ts", "export const chance = Math.random();"],
  ["components/ui/x.tsx", 'export const x = <p dangerouslySetInnerHTML={{ __html: "" }} />;'],
  ["components/ui/x.tsx", 'document.body.innerHTML = "";'],
])("refuses in %s: %s", async (file, code) => {
  expect(await brokenRules(file, code)).toEqual(["no-restricted-syntax"]);
});

it.each([
  ["app/page.tsx", 'import "@/components/ui/button";'],
  ["components/ui/x.tsx", 'import "@/lib/domain/x";'],
  ["lib/cli/x.ts", 'import "@/lib/api/app"; import "@/lib/sdk";'],
  ["lib/sdk/x.ts", 'import "../contracts/json";'],
  ["lib/server/x/y.ts", 'import "node:crypto"; export const now = Date.now();'],
  ["lib/domain/x/y.ts", "export const epoch = new Date(0);"],
  ["lib/sdk/x.test.ts", 'import "@/lib/api/app";'],
])("accepts in %s: %s", async (file, code) => {
  expect(await brokenRules(file, code)).toEqual([]);
});
