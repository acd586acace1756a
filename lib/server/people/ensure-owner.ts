import { z } from "zod";
import { Email, Password } from "@/lib/contracts/person";
import { ok, type Result } from "@/lib/contracts/result";
import { validate } from "@/lib/domain/json/validate";
import type { Runtime } from "../runtime/runtime";
import { hashPassword } from "../sign-in/passwords";
import { nameFromEmail } from "./name-from-email";
import { findOwner, insertOwner } from "./owner";

const Login = z.object({ email: Email, password: Password });

/** Creates the owner if there is none. A refusal's errors have the paths `email` and `password`. */
export async function ensureOwner(
  runtime: Runtime,
  input: { email: string; password: string },
): Promise<Result<{ created: boolean }>> {
  if (await findOwner(runtime)) return ok({ created: false });
  const login = validate(Login, input);
  if (!login.ok) return login;
  const { email, password } = login.value;
  const hashed = await hashPassword(password);
  if (!hashed.ok) return hashed;

  const name = nameFromEmail(email);
  const owner = await insertOwner(runtime.prisma, { email, name, passwordHash: hashed.value });
  return ok({ created: owner !== null });
}
