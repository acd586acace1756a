// Next runs this in the browser before any page's code.

// Otherwise the first schema that a page builds tries `new Function`, which the CSP reports as a violation.
// Zod takes its settings from here as it loads, so the pages that have no use for it need not import it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
