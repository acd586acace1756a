import { z } from "zod";
import { Party, Time } from "./fields";
import { InvalidationCause } from "./obligation";

const Envelope = z.object({
  seq: z.int().describe("Counts from 1 within the case"),
  at: Time,
  by: Party,
  caused_by: z.int().nullable().describe("The `seq` of the event that this one follows from"),
});

export const Invalidated = z.object({ obligation: z.string(), cause: InvalidationCause });

/** The last event of any kind of case whose content was erased. */
export const CaseErased = z.object({ erasure: z.string() });

/** One of a case's events, given the shape of each type's data. */
export type EventOf<Data extends Record<string, z.ZodType>> = {
  [Type in keyof Data]: z.infer<typeof Envelope> & { type: Type; data: z.infer<Data[Type]> };
}[keyof Data];

export function eventOf<Data extends Record<string, z.ZodType>>(
  id: string,
  shapes: Data,
): z.ZodType<EventOf<Data>> {
  const events = Object.entries(shapes).map(([type, data]) =>
    Envelope.extend({ type: z.literal(type), data }),
  );
  return z.union(events).meta({ id }) as z.ZodType<EventOf<Data>>;
}
