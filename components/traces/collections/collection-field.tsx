import { type ReactNode, useId } from "react";
import { TextField } from "@/components/ui/field";
import { useCollections } from "../cohorts/use-choices";
import { sizeInWords } from "./collection-marks";

interface CollectionFieldProps {
  name: string;
  error: string | undefined;
  onChange: (name: string) => void;
}

/** Names a collection, and says whether it is a new one. */
export function CollectionField({ name, error, onChange }: CollectionFieldProps): ReactNode {
  const { data: collections } = useCollections();
  const id = useId();
  const existing = collections?.find((each) => each.name === name);
  const hint = existing
    ? `It exists, so these join its ${sizeInWords(existing.traces)}.`
    : "A new name begins a collection. To add to one that exists, give its name.";
  return (
    <>
      <TextField
        label="Collection"
        {...{ hint, error }}
        list={id}
        value={name}
        autoComplete="off"
        spellCheck={false}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(target.value)}
      />
      <datalist id={id}>
        {collections?.map((each) => (
          <option key={each.name} value={each.name} />
        ))}
      </datalist>
    </>
  );
}
