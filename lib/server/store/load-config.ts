import type { ConfigDocument } from "@/lib/contracts/config";
import type { VersionedConfig } from "@/lib/domain/action/world";
import { compileConfig } from "@/lib/domain/config/compile-config";
import type { Runtime } from "../runtime/runtime";

/** What an account runs on until a config is saved: everything is reviewed. */
export const FIRST_CONFIG: ConfigDocument = {};

export function readConfigDocument(stored: string): ConfigDocument {
  return JSON.parse(stored) as ConfigDocument;
}

async function fetchDocument(runtime: Runtime, accountId: string, version: number): Promise<ConfigDocument> {
  if (version === 0) return FIRST_CONFIG;
  const { document } = await runtime.prisma.config.findUniqueOrThrow({
    where: { accountId_version: { accountId, version } },
    select: { document: true },
  });
  return readConfigDocument(document);
}

/** A version never changes, so each process compiles it once. */
export async function loadConfig(
  runtime: Runtime,
  account: string,
  version: number,
): Promise<VersionedConfig> {
  const key = `${account}/${version}`;
  const cached = (): VersionedConfig | undefined => runtime.caches.configs.get(key);
  const known = cached();
  if (known) return known;

  const document = await fetchDocument(runtime, account, version);
  const compiledMeanwhile = cached();
  if (compiledMeanwhile) return compiledMeanwhile;
  const compiled = compileConfig(document);
  if ("faults" in compiled)
    throw new Error(`Config ${key} no longer compiles: ${JSON.stringify(compiled.faults)}`);
  const loaded = { version, config: compiled.config };
  runtime.caches.configs.set(key, loaded);
  return loaded;
}

export async function loadConfigInForce(runtime: Runtime, account: string): Promise<VersionedConfig> {
  const { configVersion } = await runtime.prisma.account.findUniqueOrThrow({ where: { id: account } });
  return loadConfig(runtime, account, configVersion);
}
