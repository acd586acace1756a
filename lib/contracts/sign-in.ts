import type { Result } from "./result";

/** Set by the HTTP server on every request that it hands to Next, whatever the client sent. */
export const CLIENT_ADDRESS_HEADER = "x-obligo-client-address";

export interface PasswordTry {
  email: string;
  password: string;
  /** The client's network address, where it is known. */
  address: string | null;
}

/** All that next-auth's route needs of the server. It lives on `globalThis`, so Next bundles no server module. */
export interface SignInService {
  publicUrl: string;
  secret: string;
  cookieName: string;
  /** Gives the id of a new sign-in. None of these throws: a failure is a refusal. */
  signIn: (attempt: PasswordTry) => Promise<Result<string>>;
  signOut: (signInId: string) => Promise<Result<null>>;
  holderOf: (signInId: string) => Promise<Result<{ name: string; email: string }>>;
}

declare global {
  var obligoSignIn: SignInService | undefined;
}
