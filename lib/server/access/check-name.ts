import { z } from "zod";
import { Slug } from "@/lib/contracts/fields";
import { invalid, type Result } from "@/lib/contracts/result";
import { validate } from "@/lib/domain/json/validate";

const Named = z.object({ name: Slug });

/** For a name in a path that may be about to name something new. */
export function checkName(name: string): Result<unknown> {
  return validate(Named, { name });
}

/** For something whose page lies beside the form that makes a new one. */
export function checkPageName(name: string): Result<unknown> {
  if (name === "new") return invalid({ path: "name", message: "is kept for the page that makes a new one" });
  return checkName(name);
}
