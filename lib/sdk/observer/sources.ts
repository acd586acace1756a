import { isJsonObject } from "../../contracts/json";
import type { PublishSource, Source } from "../../contracts/source";
import { ObligoError } from "../errors";
import { callUser } from "./call-user";
import type { ObserverSettings } from "./observer-settings";
import type { ObserverOptions, Reading } from "./observer-types";
import { createPublisher } from "./publisher";

const UNAVAILABLE = { coverage: { status: "unavailable" } } as const;

type Content = Omit<PublishSource, "ref" | "observed_at">;

export interface Sources {
  push(ref: string, reading: Reading | "unavailable"): Promise<Source>;
  /** Resolves to false for a ref that is another observer's. It never rejects. */
  read(ref: string, why: "wanted" | "reread", signal: AbortSignal): Promise<boolean>;
}

export function createSources(
  settings: ObserverSettings,
  readSource: ObserverOptions["readSource"],
): Sources {
  const { timeoutMs, report } = settings;
  const publisher = createPublisher(settings);
  const reads = new Set<{ ref: string; overtaken: boolean }>();

  /** A slow read must not put back what a later word has replaced, whatever this machine's clock says. */
  function overtake(ref: string, upTo?: object): void {
    for (const read of reads) {
      if (read === upTo) return;
      if (read.ref === ref) read.overtaken = true;
    }
  }

  return {
    async push(ref, reading) {
      const content = reading === "unavailable" ? UNAVAILABLE : toContent(reading);
      overtake(ref);
      // Without a time, the server refuses a version that it knows to be superseded.
      return publisher.send({ ref, ...content });
    },

    async read(ref, why, signal) {
      if (!readSource) return false;
      await publisher.idle(ref);
      const read = { ref, overtaken: false };
      // What was read is only known to have held when the read began.
      const observed_at = new Date().toISOString();
      const publish = async (content: Content): Promise<void> => {
        if (read.overtaken) return;
        overtake(ref, read);
        const body = { ref, ...content, observed_at };
        await (why === "wanted" ? publisher.send(body, signal) : publisher.sendIfNews(body, signal));
      };
      const fault = (error: unknown): void => {
        if (!signal.aborted) report(error, { kind: "source", ref });
      };

      reads.add(read);
      try {
        const reading = await callUser((context) => readSource(ref, context), timeoutMs, signal);
        if (reading === "not-mine") return false;
        await publish(toContent(reading));
      } catch (error) {
        fault(error);
        // Also after a refused reading: what stands published is then not known to be true.
        if (!signal.aborted) await publish(UNAVAILABLE).catch(fault);
      } finally {
        reads.delete(read);
      }
      return true;
    },
  };
}

function toContent(reading: Reading): Content {
  const given: unknown = reading;
  if (!isJsonObject(given) || typeof given.version !== "string" || typeof given.complete !== "boolean") {
    throw new ObligoError(
      "invalid-request",
      "A reading must have a `version` that is a string, and a `complete` that is true or false.",
    );
  }
  const { version, facts, complete, seen, expected } = reading;
  const whole = complete && (seen ?? Infinity) >= (expected ?? 0);
  return { version, facts, coverage: { status: whole ? "complete" : "partial", seen, expected } };
}
