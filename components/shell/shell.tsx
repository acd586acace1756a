"use client";

import { Lock } from "lucide-react";
import Link from "next/link";
import { redirect, usePathname } from "next/navigation";
import { type ReactNode, useEffect, useMemo } from "react";
import { useApi } from "@/components/api/use-api";
import { buttonClass } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import { Empty, Failed, Loading } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { rolesPermit } from "@/lib/contracts/access";
import type { Membership } from "@/lib/contracts/account";
import type { Me } from "@/lib/contracts/person";
import { Banners } from "./banners";
import { defaultAccount, rememberAccount } from "./last-account";
import { Navigation } from "./navigation";
import { OutageNotice } from "./outage";
import { setUrlParams, useUrlParams } from "./url-params";
import { type Console, ConsoleContext, homeOf, hrefIn } from "./use-console";

function Frame({ me, account, children }: { me: Me; account: Membership; children: ReactNode }): ReactNode {
  const value = useMemo<Console>(
    () => ({
      me,
      account,
      can: (permission) => rolesPermit(account.roles, permission),
      href: (path, params) => hrefIn(account.id, path, params),
    }),
    [me, account],
  );

  const named = useUrlParams().has("account");
  const path = usePathname();
  useEffect(() => {
    rememberAccount(account.id);
    if (path !== "/" && !new URLSearchParams(location.search).has("account"))
      setUrlParams({ account: account.id });
  }, [account.id, named, path]);

  return (
    <ConsoleContext value={value}>
      <a href="#main" className="fixed top-2 left-2 z-50 rounded-md bg-card p-2 not-focus:sr-only">
        Skip to the content
      </a>
      {/* A dialog sets these two on the body. Stopping them here spares a restyling of the whole page. */}
      <div className="pointer-events-auto flex h-dvh flex-col [--removed-body-scroll-bar-size:0px] print:h-auto">
        <Banners />
        <div className="flex min-h-0 flex-1 max-lg:flex-col">
          <Navigation />
          <main id="main" className="relative flex min-h-0 min-w-0 flex-1 flex-col overflow-y-auto">
            {children}
          </main>
        </div>
      </div>
    </ConsoleContext>
  );
}

/** Finds out who is signed in and which account the URL names, then frames the page. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { data: me, error, refetch, isFetching } = useApi("GET /me", {});
  const named = useUrlParams().get("account");
  const fallback = me && defaultAccount(me);
  const account = named ? me?.accounts.find(({ id }) => id === named) : fallback;

  if (me && account) {
    return (
      <Frame key={account.id} me={me} account={account}>
        {children}
      </Frame>
    );
  }
  // While `me` is being read again, the account may be one that was created a moment ago.
  if (isFetching || error?.code === "unauthenticated" || (!me && !error)) {
    return (
      <main className="w-48 pt-2">
        <Loading what="Obligo" />
      </main>
    );
  }
  if (error?.code === "unavailable") {
    return (
      <main className="mx-auto flex max-w-104 flex-col items-center gap-6 px-4 pt-[12dvh]">
        <Logo />
        <OutageNotice refusal={error} />
      </main>
    );
  }
  if (me && !fallback) redirect("/welcome");
  return (
    <main className="flex h-dvh">
      {error && <Failed what="Obligo" refusal={error} onRetry={refetch} />}
      {!error && fallback && (
        <Empty
          icon={Lock}
          title="You are not in this account"
          action={
            <Link href={homeOf(fallback)} className={buttonClass()}>
              Go to your work
            </Link>
          }
        >
          Either <Text mono>{named ?? ""}</Text> does not exist, or its admin has not added you.
        </Empty>
      )}
    </main>
  );
}
