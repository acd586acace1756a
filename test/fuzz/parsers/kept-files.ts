// Files that a server wrote and somebody kept. No changed one may pass for what was written.
import { deepStrictEqual } from "node:assert";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { isJsonObject } from "@/lib/contracts/json";
import { checkPeriodFile } from "@/lib/domain/audit/check-period-file";
import { checkBundle } from "@/lib/domain/bundle/check-bundle";
import { canonicalJson } from "@/lib/domain/json/canonical-json";
import { parseJson } from "@/lib/domain/json/parse-json";
import { openCheckpoint } from "@/lib/domain/log/checkpoint";
import { checkEvidence } from "@/lib/domain/log/evidence/check-evidence";
import { writeArchive } from "@/lib/server/backup/archive";
import { checkBackup } from "@/lib/server/backup/read-backup";
import { readVerifierKey, trustingOwn } from "@/lib/server/log/signed-note";
import { StartupError } from "@/lib/server/runtime/startup-error";
import type { Server } from "@/test/account";
import { accountWithHistory } from "@/test/logged-account";
import { breakBytes } from "../break-text";
import { isValue, mutatedJson, ofText, type Target } from "./target";
import { createWriteStream } from "node:fs";
import { Readable } from "node:stream";

const MANIFEST = JSON.stringify({
  format: "obligo-backup/1",
  version: "0.1.0",
  taken_at: "2030-01-01T00:00:00Z",
  migrations: [],
  tables: [{ name: "keys", columns: ["id"] }],
  sequences: [{ name: "ids", value: "1" }],
});

async function backupTargets(folder: string): Promise<Record<string, Target>> {
  const file = join(folder, "backup.tar.gz");
  function write(manifest: string): Promise<void> {
    const entries = Object.entries({
      "manifest.json": manifest,
      secret: "a-secret",
      "tables/keys/1": "key_1\n",
    });
    return writeArchive(
      Readable.from(entries.map(([name, text]) => ({ name, bytes: Buffer.from(text) }))),
      createWriteStream(file),
    );
  }
  const check = (): Promise<object | undefined> =>
    checkBackup(file).catch((error: unknown) =>
      error instanceof StartupError ? undefined : Promise.reject(error),
    );
  await write(MANIFEST);
  const [packed, whole] = [await readFile(file), await check()];
  return {
    "backups' manifests": ofText(
      15,
      [MANIFEST],
      (text) => write(text).then(check).then(Boolean),
      mutatedJson,
    ),
    "backups' archives": {
      inputs: 30,
      next(chance) {
        const input = chance.percent(30)
          ? breakBytes(chance, packed)
          : gzipSync(breakBytes(chance, gunzipSync(packed)));
        async function read(): Promise<boolean> {
          const backup = await writeFile(file, input).then(check);
          if (backup) deepStrictEqual(backup, whole);
          return backup !== undefined;
        }
        return { input, read };
      },
    },
  };
}

export async function keptFileTargets(server: Server, folder: string): Promise<Record<string, Target>> {
  const shop = await accountWithHistory(server);
  const download = async (path: string): Promise<string> =>
    (await fetch(`${server.url}/api/v1${path}account=${shop.id}`, { headers: shop.admin.headers })).text();
  const evidence = canonicalJson(JSON.parse(await download(`/actions/${shop.action.id}/evidence?`)));
  const period = (
    await download("/audit/export?since=2020-01-01T00:00:00Z&until=2999-01-01T00:00:00Z&")
  ).trimEnd();
  const { key, checkpoint } = await shop.admin.call("GET /log/checkpoint");
  const open = trustingOwn(key);

  async function checksEvidence(text: string): Promise<boolean> {
    const json = parseJson(text);
    if (!json.ok || !isJsonObject(json.value) || (await checkEvidence(json.value, open)).faults) return false;
    deepStrictEqual(canonicalJson(json.value), evidence);
    return true;
  }
  async function checksPeriod(text: string): Promise<boolean> {
    if (!isValue(await checkPeriodFile(text.split("\n"), open))) return false;
    deepStrictEqual(text.split("\n").slice(0, 2), period.split("\n").slice(0, 2));
    return true;
  }
  function checksBundle(text: string): boolean {
    const json = parseJson(text);
    return json.ok && isJsonObject(json.value) && Boolean(checkBundle(json.value));
  }
  function opensCheckpoint(text: string): boolean {
    const opened = openCheckpoint(text, open);
    if (opened) deepStrictEqual(opened, openCheckpoint(checkpoint ?? "", open));
    return opened !== undefined;
  }
  return {
    "evidence files": ofText(10, [evidence], checksEvidence, mutatedJson),
    "exports of periods": ofText(15, [period], checksPeriod, mutatedJson),
    bundles: ofText(30, [JSON.stringify(await shop.read(shop.action))], checksBundle, mutatedJson),
    checkpoints: ofText(60, [checkpoint ?? ""], opensCheckpoint),
    "log keys": ofText(60, [key], (text) => readVerifierKey(text) !== undefined),
    ...(await backupTargets(folder)),
  };
}
