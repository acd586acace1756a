// For playwright.config.ts. The script itself is JavaScript, since it runs before anything is installed.
export function findChromium(): Promise<string | undefined>;
