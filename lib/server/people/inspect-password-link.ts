import type { LinkHolder, LinkToken } from "@/lib/contracts/person";
import { mapResult, type Result } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import { refusePasswords } from "../sign-in/refuse-passwords";
import { findLinkHolder } from "./password-links";

export async function inspectPasswordLink(
  runtime: Runtime,
  { token }: LinkToken,
): Promise<Result<LinkHolder>> {
  const holder = refusePasswords(runtime) ?? (await findLinkHolder(runtime.prisma, token));
  return mapResult(holder, ({ email, name, passwordHash }) => ({
    email,
    name,
    invited: passwordHash === null,
  }));
}
