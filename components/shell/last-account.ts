import type { Membership } from "@/lib/contracts/account";
import type { Me } from "@/lib/contracts/person";

const COOKIE = "obligo-account";
const YEAR_SECONDS = 365 * 86_400;

export function rememberAccount(id: string): void {
  document.cookie = `${COOKIE}=${id}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** The account for a URL that names none: the one last used in this browser, else the first. */
export function defaultAccount({ accounts }: Me): Membership | undefined {
  const cookies = document.cookie.split("; ");
  return accounts.find(({ id }) => cookies.includes(`${COOKIE}=${id}`)) ?? accounts[0];
}
