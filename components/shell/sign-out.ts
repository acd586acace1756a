import { toast } from "@/components/ui/toast";

/** next-auth's own client does not say whether signing out worked. */
export async function signOut(): Promise<void> {
  try {
    const { getCsrfToken } = await import("next-auth/react");
    const body = new URLSearchParams({ csrfToken: (await getCsrfToken()) ?? "", json: "true" });
    const response = await fetch("/api/auth/signout", { method: "POST", body });
    if (!response.ok || !body.get("csrfToken")) throw new Error("Sign-out was refused");
    location.assign("/sign-in");
  } catch {
    toast("Obligo did not answer, so you are still signed in. Try again.", "fail");
  }
}
