import { errorMessage } from "../../runtime/startup-error";

export type Finding =
  | { check: string; level: "ok"; detail: string }
  /** A failure stops Obligo or breaks a guarantee. A warning may be as intended, or could not be checked. */
  | { check: string; level: "warning" | "failure"; detail: string; remedy: string };

export const fine = (check: string, detail: string): Finding => ({ check, level: "ok", detail });

export function warning(check: string, detail: string, remedy: string): Finding {
  return { check, level: "warning", detail, remedy };
}

export function failure(check: string, detail: string, remedy: string): Finding {
  return { check, level: "failure", detail, remedy };
}

/** What was found wrong, or else that all is well. */
export function faultsOr(allWell: Finding, faults: (Finding | false)[]): Finding[] {
  const found = faults.filter((fault) => fault !== false);
  return found.length > 0 ? found : [allWell];
}

/** A check that throws has found a failure. The errors that stop a start say what to do after their first sentence. */
export async function attempt(check: string, look: () => Promise<Finding[]> | Finding[]): Promise<Finding[]> {
  try {
    return await look();
  } catch (error) {
    const [detail = "", ...remedy] = errorMessage(error).split(/(?<=\.) (?=[A-Z])/);
    return [failure(check, detail, remedy.join(" ") || "Mend that, and run this again.")];
  }
}
