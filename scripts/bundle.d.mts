export function bundlePrograms(entryPoints: string[], outdir: string): Promise<string[]>;
