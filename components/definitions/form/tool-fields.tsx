import type { ReactNode } from "react";
import { FormulaField } from "./formula-field";
import type { MeasureProps } from "./measure-props";

const ARITHMETIC = ["+", "-", "*", "/", "(", ")"];
const LOGIC = ["==", "!=", "<", ">", "&&", "||"];

export function ConditionField(props: MeasureProps & { label: string }): ReactNode {
  const { label, measure, columns, errorOf, onChange } = props;
  return (
    <FormulaField
      label={label}
      hint={
        'Such as shipped > due, country == "France" or missing(price). A row that cannot be decided is reported as unknown.'
      }
      error={errorOf("where")}
      columns={columns.map(({ written }) => written)}
      signs={LOGIC}
      value={measure.where ?? ""}
      onChange={(where) => onChange({ ...measure, where })}
    />
  );
}

/** The formulas that the measure's tool takes. */
export function ToolFields(props: MeasureProps): ReactNode {
  const { measure, columns, errorOf, onChange } = props;
  const numbers = columns.filter(({ type }) => type === "number").map(({ written }) => written);
  const words = { columns: numbers, signs: ARITHMETIC };
  switch (measure.tool) {
    case "total":
      return (
        <FormulaField
          label="What to add up"
          hint="A column of numbers, or a formula such as quantity * price. Write 1 to count rows."
          error={errorOf("value")}
          value={measure.value}
          onChange={(value) => onChange({ ...measure, value })}
          {...words}
        />
      );
    case "rate":
      return (
        <>
          <FormulaField
            label="The sum of"
            hint="The top of the fraction, such as successes."
            error={errorOf("numerator")}
            value={measure.numerator}
            onChange={(numerator) => onChange({ ...measure, numerator })}
            {...words}
          />
          <FormulaField
            label="Divided by the sum of"
            hint="The bottom, such as attempts. Write 1 for an average over rows."
            error={errorOf("denominator")}
            value={measure.denominator}
            onChange={(denominator) => onChange({ ...measure, denominator })}
            {...words}
          />
        </>
      );
    case "select":
      return <ConditionField label="Find the rows where" {...props} />;
  }
}
