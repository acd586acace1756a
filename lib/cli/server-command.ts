import { errorMessage, StartupError } from "@/lib/server/runtime/startup-error";
import { EXIT_REFUSED, EXIT_UNABLE, log } from "./command-failure";
import { stopSignal } from "./stop-signal";

/** Runs long work on the server's data. A signal lets it clear up, and any failure is one line that quotes no row. */
export async function runOnServerData(
  undone: string,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const signal = stopSignal();
  try {
    await work(signal);
  } catch (error) {
    const refused = error instanceof StartupError;
    log(refused ? error.message : `${undone}: ${signal.aborted ? "it was stopped" : errorMessage(error)}.`);
    process.exitCode = refused ? EXIT_REFUSED : EXIT_UNABLE;
  }
}
