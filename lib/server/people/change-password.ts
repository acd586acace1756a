import type { ChangePassword, Me } from "@/lib/contracts/person";
import { invalid, ok, type Result } from "@/lib/contracts/result";
import type { SignedIn } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { hashPassword } from "../sign-in/passwords";
import { refusePasswordFor, refusePasswords } from "../sign-in/refuse-passwords";
import { withPassword } from "../sign-in/with-password";
import { readMe } from "./read-me";
import { replacePassword } from "./replace-password";

export async function changePassword(
  runtime: Runtime,
  person: SignedIn,
  input: ChangePassword,
): Promise<Result<Me>> {
  const stored = await runtime.prisma.person.findUniqueOrThrow({ where: { id: person.id } });
  const refused = refusePasswords(runtime) ?? refusePasswordFor(stored);
  if (refused) return refused;
  const me = await readMe(runtime, person);
  const hashed = await hashPassword(input.password);
  if (!hashed.ok) return hashed;

  const attempt = { email: me.email, password: input.current_password, address: null };
  const changed = await withPassword(runtime, attempt, {
    wrong: invalid({ path: "current_password", message: "is wrong" }),
    right: (tx, row) => replacePassword(tx, row, { passwordHash: hashed.value, keepSignIn: person.signInId }),
  });
  return changed.ok ? ok(me) : changed;
}
