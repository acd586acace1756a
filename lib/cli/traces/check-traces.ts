import { createCohort } from "@/lib/domain/trace/cohort";
import { compileProperties, readProperties } from "@/lib/domain/trace/properties";
import { EXIT_REFUSED, EXIT_UNABLE, printFaults } from "../command-failure";
import { inputName, readText } from "../read-input";
import { describeCohort, LISTED_FINDINGS } from "./describe-cohort";
import { eachTrace } from "./each-trace";
import { listFiles } from "./list-files";

const PROPERTIES_MIB = 1;

export interface TraceFlags {
  properties: string;
  failOn?: "fail" | "unknown";
  json?: boolean;
}

export async function checkTraces(
  paths: string[],
  { properties: file, failOn, json }: TraceFlags,
): Promise<void> {
  const format = file.toLowerCase().endsWith(".json") ? "json" : "yaml";
  const properties = readProperties({ text: await readText(file, PROPERTIES_MIB), format });
  if (!properties.ok) {
    const { errors, detail } = properties.refusal;
    printFaults(inputName(file), errors ?? [{ path: "", message: detail }]);
    process.exitCode = EXIT_UNABLE;
    return;
  }

  const cohort = createCohort(
    compileProperties(properties.value.document),
    json ? Infinity : LISTED_FINDINGS,
  );
  for await (const trace of eachTrace(await listFiles(paths, file))) cohort.add(trace);
  const result = cohort.result();
  console.log(json ? JSON.stringify(result, null, 2) : describeCohort(result));
  if (
    failOn &&
    result.properties.some(({ fail, unknown }) => fail > 0 || (failOn === "unknown" && unknown > 0))
  )
    process.exitCode = EXIT_REFUSED;
}
