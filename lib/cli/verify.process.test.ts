import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PACKAGE_ROOT } from "@/lib/server/runtime/package-root";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";
import { folderForTest } from "@/test/folder-for-test";
import { approvedRefund, REVIEWED, withTriggersOff } from "@/test/logged-account";
import { keyEnv, runNode, runObligo } from "@/test/run-program";

const api = useApi({ sweeper: false });

it("checks an evidence file with no server, as does the example that shares no code with it", async () => {
  const shop = await newAccount(api, REVIEWED);
  const action = await approvedRefund(shop, await shop.person(["reviewer"], [], "Re\u202eviewer"));
  const text = JSON.stringify(
    await shop.admin.call("GET /actions/{id}/evidence", { params: action }),
    null,
    2,
  );
  const { key } = await shop.admin.call("GET /log/key");
  const cwd = await folderForTest();
  await writeFile(join(cwd, "good.json"), text);
  await writeFile(join(cwd, "key.json"), JSON.stringify({ key }));

  const [good, changed, cut, outside] = await Promise.all([
    runObligo(["verify", "good.json", "--key", "key.json"], { cwd }),
    runObligo(["verify", "-", "--key", key], { input: text.replace('\\"amount\\":200', '\\"amount\\":20') }),
    runObligo(["verify", "-", "--key", key], { input: text.slice(0, -9) }),
    runNode([join(PACKAGE_ROOT, "examples/verify/check.mjs"), "good.json", key], { cwd }),
  ]);
  expect(good).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("What was started is what was approved"),
  });
  expect(good.stdout).not.toContain("\u202e");
  expect(changed).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("The revision of event 2"),
  });
  expect(cut).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("not valid JSON") });
  expect(outside).toEqual({ code: 0, stdout: `5 events of ${action.id} are in the log.\n`, stderr: "" });
});

it("audits a log, and prints a checkpoint to keep only if nothing is wrong", async () => {
  const shop = await newAccount(api);
  const env = keyEnv(api, await shop.key("outside", "auditor"));
  const first = await runObligo(["verify", "--first"], { env });
  expect(first).toMatchObject({ code: 0, stdout: (await shop.admin.call("GET /log/checkpoint")).checkpoint });

  const { id } = await shop.propose(refund(1));
  const since = () => runObligo(["verify", "--since", "-"], { env, input: first.stdout });
  expect(await since()).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("begins with the 5 entries"),
  });
  await withTriggersOff(api, `UPDATE case_events SET at = now() WHERE case_id = '${id}'`);
  const stderr = `NOT VERIFIED\n  Entry 5, event 1 of case ${id}, is not what was sealed.\n`;
  expect(await since()).toEqual({ code: 1, stdout: "", stderr });
});
