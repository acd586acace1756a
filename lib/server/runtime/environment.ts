import { isIPv6 } from "node:net";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { readLogSettings, type LogSettings } from "../log/log-settings";
import { readOutboundSettings, type OutboundSettings } from "../notifications/outbound-settings";
import { readOperationSettings, type OperationSettings } from "../operations/operation-settings";
import { readSignInSettings, type SignInSettings } from "../sign-in/sign-in-settings";
import { isRoot } from "./postgres/system-user";
import { readVariable, wholeNumber, type Environment } from "./read-variable";
import { StartupError } from "./startup-error";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
const MIN_SECRET_CHARS = 16;
const MAX_PROXY_HOPS = 10;

/** Those that use cases read, as `runtime.settings`. */
export interface RuntimeSettings {
  signIn: SignInSettings;
  outbound: OutboundSettings;
  operation: OperationSettings;
  log: LogSettings;
}

export interface ServerSettings {
  port: number;
  host: string;
  /** The origin at which people and agents reach Obligo. */
  publicUrl: string;
  databaseUrl: string | undefined;
  dataDir: string;
  postgresBin: string | undefined;
  secret: string | undefined;
  /** The secret has been changed on purpose, and is the database's from now on. */
  newSecret: boolean;
  owner: { email: string; password: string } | undefined;
  /** How many proxies in front of Obligo add to X-Forwarded-For. */
  proxyHops: number;
  logLevel: (typeof LOG_LEVELS)[number];
  development: boolean;
  runtime: RuntimeSettings;
}

export interface ServerFlags {
  port?: string;
  host?: string;
  newSecret?: boolean;
  dev?: boolean;
}

function defaultUrl(host: string, port: number): string {
  // "Every address" is somewhere to listen, not somewhere to go.
  const name = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  const url = URL.parse(`http://${name}:${port}`);
  if (url?.pathname === "/") return url.origin;
  throw new StartupError(`HOST must be an address or a host name alone, not ${JSON.stringify(host)}.`);
}

// These two never quote their value, which may hold a password.
function origin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new StartupError(
    "OBLIGO_URL must be an http or https address with no path or password, such as https://obligo.example.com.",
  );
}

function postgresUrl(text: string): string {
  // A URL for a Unix socket has no host, which pg allows and the URL standard does not.
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace("@/", "@socket/"))) return text;
  throw new StartupError(
    "DATABASE_URL must look like postgresql://user:password@host:5432/database. " +
      "Percent-encode characters such as # / ? in the password.",
  );
}

function strongSecret(text: string): string {
  if (text.length >= MIN_SECRET_CHARS) return text;
  throw new StartupError(
    `OBLIGO_SECRET needs at least ${MIN_SECRET_CHARS} characters. Make one with: openssl rand -hex 32`,
  );
}

function logLevel(text: string): ServerSettings["logLevel"] {
  const level = LOG_LEVELS.find((known) => known === text.toLowerCase());
  if (level) return level;
  throw new StartupError(
    `OBLIGO_LOG_LEVEL must be one of ${LOG_LEVELS.join(", ")}, not ${JSON.stringify(text)}.`,
  );
}

function owner(email: string | undefined, password: string | undefined): ServerSettings["owner"] {
  if (email && password) return { email, password };
  if (!email && !password) return undefined;
  throw new StartupError(
    "Set both OBLIGO_ADMIN_EMAIL and OBLIGO_ADMIN_PASSWORD, or neither for a set-up link.",
  );
}

function defaultDataDir(development: boolean): string {
  // Unfinished migrations should not reach the database that `npm start` uses.
  const name = development ? "obligo-dev" : "obligo";
  // PostgreSQL's unprivileged user could not enter root's home.
  return isRoot() ? `/var/lib/${name}` : envPaths(name, { suffix: "" }).data;
}

export function readRuntimeSettings(env: Environment): RuntimeSettings {
  return {
    signIn: readSignInSettings(env),
    outbound: readOutboundSettings(env),
    operation: readOperationSettings(env),
    log: readLogSettings(env),
  };
}

/** A flag outranks its variable. */
export function readSettings(env: Environment, flags: ServerFlags = {}): ServerSettings {
  const read = <Value>(name: string, parse: (text: string) => Value): Value | undefined =>
    readVariable(env, name, parse);
  const port =
    flags.port === undefined
      ? (read("PORT", (text) => wholeNumber("PORT", text, 1, 65535)) ?? 4280)
      : wholeNumber("--port", flags.port, 1, 65535);
  const host = (flags.host || read("HOST", String)) ?? "127.0.0.1";
  const development = flags.dev ?? false;
  return {
    port,
    host,
    publicUrl: read("OBLIGO_URL", origin) ?? defaultUrl(host, port),
    databaseUrl: read("DATABASE_URL", postgresUrl),
    dataDir: read("OBLIGO_DATA_DIR", resolve) ?? defaultDataDir(development),
    postgresBin: read("OBLIGO_POSTGRES_BIN", (text) => (text === "embedded" ? text : resolve(text))),
    secret: read("OBLIGO_SECRET", strongSecret),
    newSecret: flags.newSecret ?? false,
    owner: owner(read("OBLIGO_ADMIN_EMAIL", String), env.OBLIGO_ADMIN_PASSWORD),
    proxyHops:
      read("OBLIGO_TRUST_PROXY", (text) => wholeNumber("OBLIGO_TRUST_PROXY", text, 0, MAX_PROXY_HOPS)) ?? 0,
    logLevel: read("OBLIGO_LOG_LEVEL", logLevel) ?? "info",
    development,
    runtime: readRuntimeSettings(env),
  };
}
