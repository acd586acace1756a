import { readSettings, type ServerSettings } from "../../runtime/environment";
import { clusterFiles, readMajor, readPostmaster } from "../../runtime/postgres/cluster-files";
import { joinPrivatePostgres } from "../../runtime/postgres/private-postgres";
import type { Environment } from "../../runtime/read-variable";
import { errorMessage, StartupError } from "../../runtime/startup-error";
import { withConnection } from "../../runtime/with-connection";
import { checkDatabase } from "./check-database";
import { checkDataFolder, checkNode, checkVariables } from "./check-machine";
import { checkPublicUrl } from "./check-public-url";
import { checkServices } from "./check-services";
import { attempt, failure, warning, type Finding } from "./finding";

/** A private database that is stopped stays so, since starting it would write to it. */
async function examineDatabase(settings: ServerSettings): Promise<Finding[]> {
  const { databaseUrl, dataDir } = settings;
  const files = clusterFiles(dataDir);
  if (databaseUrl === undefined && !(await readPostmaster(files))) {
    const state = (await readMajor(files)) === undefined ? "does not exist yet" : "is not running";
    return [
      warning(
        "database",
        `The private database ${state}, so nothing in it was checked.`,
        "Start Obligo, and run this again.",
      ),
    ];
  }
  const url = databaseUrl ?? (await joinPrivatePostgres(dataDir));
  return withConnection(url, (client) => checkDatabase(client, settings)).catch((error: unknown) => {
    if (!(error instanceof StartupError)) throw error;
    return [
      failure(
        "database",
        errorMessage(error),
        "Check DATABASE_URL, and that PostgreSQL runs and lets this machine in.",
      ),
    ];
  });
}

/** Looks at an installation as a server with these variables would find it, and changes nothing. */
export async function examine(env: Environment): Promise<Finding[]> {
  const variables = await attempt("variables", () => checkVariables(env));
  if (variables.some(({ level }) => level === "failure")) return variables;
  const settings = readSettings(env);
  return [
    ...variables,
    checkNode(),
    ...(await attempt("data-folder", () => checkDataFolder(settings))),
    ...(await attempt("database", () => examineDatabase(settings))),
    ...(await attempt("public-url", () => checkPublicUrl(settings))),
    ...(await checkServices(settings)),
  ];
}
