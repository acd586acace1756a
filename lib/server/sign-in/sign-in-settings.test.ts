import { expect, it } from "vitest";
import { PROVIDER_ENV } from "@/test/sign-on";
import { readSignInSettings } from "./sign-in-settings";

it("needs only an issuer and a client", () => {
  expect(readSignInSettings({})).toEqual({ passwords: true, provider: null });
  expect(readSignInSettings(PROVIDER_ENV).provider).toMatchObject({
    name: "id.example.com",
    groupsClaim: "groups",
  });
});

it.each([
  [{ OBLIGO_PASSWORD_SIGN_IN: "off" }, "nobody could sign in"],
  [{ OBLIGO_OIDC_NAME: "Staff" }, "also needs OBLIGO_OIDC_ISSUER, OBLIGO_OIDC_CLIENT_ID and"],
  [{ ...PROVIDER_ENV, OBLIGO_OIDC_CLIENT_SECRET: "" }, "also needs OBLIGO_OIDC_CLIENT_SECRET."],
  [{ ...PROVIDER_ENV, OBLIGO_OIDC_SCOPES: "openid,email" }, "must include openid"],
  ...[
    "id.example.com",
    "http://id.example.com",
    "https://a:b@id.example.com",
    "https://id.example.com/.well-known/x",
  ].map((issuer): [Record<string, string>, string] => [
    { ...PROVIDER_ENV, OBLIGO_OIDC_ISSUER: issuer },
    "must be an https address",
  ]),
])("refuses to start with %j", (env, message) => {
  expect(() => readSignInSettings(env)).toThrow(message);
});
