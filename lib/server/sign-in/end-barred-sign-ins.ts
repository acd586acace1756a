import type { Runtime } from "../runtime/runtime";

/**
 * Ends the sign-ins that were opened in a way that this process does not offer. Every process does so as it
 * starts, so the last one to be restarted ends those that the others opened meanwhile.
 */
export async function endBarredSignIns({ prisma, settings }: Runtime): Promise<void> {
  const { passwords, provider } = settings.signIn;
  await prisma.signIn.deleteMany({ where: { issuer: { not: provider?.issuer ?? null } } });
  if (passwords) return;
  await prisma.signIn.deleteMany({ where: { issuer: null } });
  await prisma.passwordLink.deleteMany();
}
