import type { Runtime } from "../runtime/runtime";

export async function closeSignIn(runtime: Runtime, id: string): Promise<void> {
  await runtime.prisma.signIn.deleteMany({ where: { id } });
}
