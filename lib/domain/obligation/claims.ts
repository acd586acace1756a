import { WaitingOn } from "@/lib/contracts/obligation";
import { isMet, type Obligation } from "./obligation";

/** A claim holds when every obligation that it requires is there and is met. */
export function holds(obligations: readonly Obligation[], required: readonly string[]): boolean {
  return required.every((id) => obligations.some((each) => each.id === id && isMet(each)));
}

/** The unmet obligation to attend to first: the one that waits on the earliest party in line. */
export function firstAwaited(obligations: readonly Obligation[]): Obligation | undefined {
  return WaitingOn.options
    .map((party) => obligations.find((each) => !isMet(each) && each.remedy?.waitingOn === party))
    .find((each) => each !== undefined);
}

/** The obligations of a case that has ended, of which nothing more is wanted. */
export function withoutRemedies(obligations: readonly Obligation[]): Obligation[] {
  return obligations.map((obligation) => ({ ...obligation, remedy: undefined, waivable: undefined }));
}
