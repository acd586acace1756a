import type { BrowserContext } from "@playwright/test";

/** Adds to `faults` every CSP violation and uncaught error on any page of the context. */
export async function recordPageFaults(context: BrowserContext, faults: string[]) {
  context.on("weberror", (thrown) =>
    faults.push(`Uncaught: ${thrown.error().stack || thrown.error().message}`),
  );
  await context.exposeFunction("reportViolation", (fault: string) => faults.push(fault));
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) => {
      const report = Reflect.get(window, "reportViolation");
      report(`CSP: ${effectiveDirective} blocked ${blockedURI} from ${sourceFile}`);
    });
  });
}
