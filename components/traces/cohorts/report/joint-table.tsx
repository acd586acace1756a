import clsx from "clsx";
import type { ReactNode } from "react";
import type { PropertyFigures } from "@/lib/contracts/cohort-result";
import { STATUSES } from "../selection";
import { VerdictTag } from "../../viewer/verdict-tag";
import { CountButton } from "./count-button";

/** Fail leads, so that the first cell is "outcome passed, process failed". */
const VERDICTS = ["fail", "pass", "unknown"] as const;
const APART = "border-dashed border-unknown";

interface JointTableProps extends Pick<PropertyFigures, "id" | "joint"> {
  /** Each cell lists its traces. */
  linked?: boolean;
}

/** Outcome against one property. A dashed line sets the unknowns apart. */
export function JointTable({ id, joint, linked }: JointTableProps): ReactNode {
  return (
    <table aria-label={`Outcome against ${id}`} className="w-full text-center">
      <thead>
        <tr className="text-sm text-soft *:font-normal">
          <th scope="col" rowSpan={2} className="pb-1 text-left align-bottom">
            Outcome
          </th>
          <th scope="colgroup" colSpan={VERDICTS.length}>
            This property
          </th>
        </tr>
        <tr>
          {VERDICTS.map((status) => (
            <th key={status} scope="col" className={clsx("p-1", status === "unknown" && ["border-l", APART])}>
              <VerdictTag status={status} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {STATUSES.map((outcome) => (
          <tr key={outcome} className={clsx("border-t", outcome === "unknown" && APART)}>
            <th scope="row" className="text-left">
              <VerdictTag status={outcome} />
            </th>
            {VERDICTS.map((status) => (
              <td key={status} className={clsx("p-1", status === "unknown" && ["border-l", APART])}>
                <CountButton
                  count={joint[outcome][status]}
                  selection={linked ? { outcome, property: id, status } : undefined}
                  alarming={outcome === "pass" && status === "fail"}
                  className="w-full"
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
