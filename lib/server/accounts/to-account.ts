import type { Account } from "@/lib/contracts/account";
import type { Account as AccountRow } from "../store/prisma/client";

export function toAccount({ id, name, sample, createdAt }: AccountRow): Account {
  return { id, name, sample, created_at: createdAt.toISOString() };
}
