/** Where to go after signing in: the page that `next` names if it is one of ours, else home. */
export function returnUrl(next: string | null, origin: string): string {
  const home = `${origin}/`;
  if (!next?.startsWith("/") || !URL.canParse(next, origin)) return home;
  const url = new URL(next, origin);
  // The whole URL, because a bare path such as //example.com would name another host.
  return url.origin === origin && url.pathname !== "/sign-in" ? url.href : home;
}
