import { z } from "zod";
import { Slug } from "@/lib/contracts/fields";
import type { Result } from "@/lib/contracts/result";
import { validate } from "@/lib/domain/json/validate";

const Named = z.object({ name: Slug });

/** For a name in a path that may be about to name something new. */
export function checkName(name: string): Result<unknown> {
  return validate(Named, { name });
}
