// These only load. Not even the catching up, which any other read would save, is written.
import { ok, type Result } from "@/lib/contracts/result";
import type { Simulation } from "@/lib/contracts/simulation";
import { transition } from "@/lib/domain/action/transition";
import { catchUp } from "@/lib/domain/report/catch-up";
import { whatIfAction } from "@/lib/domain/simulation/explorer/what-if-action";
import { whatIfReport } from "@/lib/domain/simulation/explorer/what-if-report";
import { whatIfStatement } from "@/lib/domain/simulation/explorer/what-if-statement";
import { openQuestion } from "@/lib/domain/statement/views/open-question";
import type { Caller } from "../access/caller";
import { admitTo } from "../actions/change-action";
import { missingCase } from "../erasure/missing-case";
import { admitToReport } from "../reports/change-report";
import type { Runtime } from "../runtime/runtime";
import { loadForCaller, loadWorldOf } from "../statements/load-for-caller";
import { loadAction } from "../store/load-action";
import { loadReport } from "../store/load-report";

export async function simulateAction(
  runtime: Runtime,
  caller: Caller,
  id: string,
  on: string,
): Promise<Result<Simulation>> {
  const loaded = await loadAction(runtime, id, caller);
  if (!loaded) return missingCase(runtime, caller, { id, kind: "action", permission: "account.read" });
  const admitted = admitTo(caller, loaded, "account.read");
  if (!admitted.ok) return admitted;
  return ok(await whatIfAction(transition(loaded.action, null, loaded.world).action, loaded.world, on));
}

export async function simulateReport(
  runtime: Runtime,
  caller: Caller,
  id: string,
  on: string,
): Promise<Result<Simulation>> {
  const loaded = await loadReport(runtime, id, caller);
  if (!loaded) return missingCase(runtime, caller, { id, kind: "report", permission: "account.read" });
  const admitted = admitToReport(caller, loaded, "account.read");
  if (!admitted.ok) return admitted;
  return ok(await whatIfReport(catchUp(loaded.report, loaded.world).report, loaded.world.now, on));
}

export async function simulateStatement(
  runtime: Runtime,
  caller: Caller,
  id: string,
  on: string,
): Promise<Result<Simulation>> {
  const loaded = await loadForCaller(runtime, caller, id, "account.read");
  if (!loaded.ok) return loaded;
  const { row, statement, parties } = loaded.value;
  const answers = openQuestion(statement.obligations)?.choices.map(({ value }) => value);
  const { world } = await loadWorldOf(runtime, row, statement, { answers });
  const viewer = parties.map((party) => party.id);
  return ok(await whatIfStatement(statement, world, viewer, on));
}
