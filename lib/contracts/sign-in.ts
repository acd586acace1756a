import type { Result } from "./result";

/** Set by the HTTP server on every request that it hands to Next, whatever the client sent. */
export const CLIENT_ADDRESS_HEADER = "x-obligo-client-address";

export interface PasswordTry {
  email: string;
  password: string;
  /** The client's network address, where it is known. */
  address: string | null;
}

/** next-auth's name for the provider, which is part of its routes. */
export const PROVIDER_ID = "oidc";
export const SIGN_ON_CALLBACK = `/api/auth/callback/${PROVIDER_ID}`;

/** An OpenID Connect provider. */
export interface Provider {
  name: string;
  issuer: string;
  clientId: string;
  clientSecret: string;
  scopes: string;
  groupsClaim: string;
  /** The claim that says whether the email is verified. */
  verifiedClaim: string;
}

export type Claims = Record<string, unknown>;

export interface ProviderClaims {
  idToken: Claims;
  /** Empty if it was not asked for. */
  userinfo: Claims;
}

/** Only such a code travels to the sign-in page, so that no link can put words of its own there. */
export type SignOnFailure =
  | "unreachable"
  | "denied"
  | "provider-error"
  | "client-refused"
  | "expired"
  | "bad-token"
  | "wrong-issuer"
  | "no-userinfo"
  | "unverified-email"
  | "email-taken"
  | "not-admitted"
  | "groups-missing"
  | "groups-overflow"
  | "groups-unreadable"
  | "removed"
  | "server-error";

export type SignOnOutcome = { signInId: string } | { failure: SignOnFailure };

/** All that next-auth's route needs of the server. It lives on `globalThis`, so Next bundles no server module. */
export interface SignInService {
  publicUrl: string;
  secret: string;
  cookieName: string;
  provider: Provider | null;
  warn: (code: string, cause: string) => void;
  /** Gives the id of a new sign-in. None of these throws: a failure is a refusal. */
  signIn: (attempt: PasswordTry) => Promise<Result<string>>;
  signOn: (claims: ProviderClaims) => Promise<Result<SignOnOutcome>>;
  signOut: (signInId: string) => Promise<Result<null>>;
  holderOf: (signInId: string) => Promise<Result<{ name: string; email: string }>>;
}

declare global {
  var obligoSignIn: SignInService | undefined;
}
