import { createContext, use } from "react";
import type { Draft } from "../draft/draft";
import type { Files } from "../editor/use-files";

export interface DefinitionForm {
  draft: Draft;
  files: Files;
  edit: (change: (draft: Draft) => Draft) => void;
  /** What the server said of this place in the document, or of anything inside it. */
  errorAt: (...path: (string | number)[]) => string | undefined;
}

export const FormContext = createContext<DefinitionForm | null>(null);

export function useDefinitionForm(): DefinitionForm {
  const form = use(FormContext);
  if (!form) throw new Error("useDefinitionForm is for the fields of the definition's form");
  return form;
}
