export function bundlePrograms(entryPoints: string[], outdir: string): Promise<void>;
