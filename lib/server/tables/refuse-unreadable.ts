import { invalid, type Result } from "@/lib/contracts/result";
import { Unreadable } from "@/lib/domain/table/problem";

/** Makes a refusal of what is wrong with the file. Any other exception is the caller's, and passes through. */
export async function refuseUnreadable<Value>(read: () => Promise<Result<Value>>): Promise<Result<Value>> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Unreadable) return invalid({ path: "", message: error.message });
    throw error;
  }
}
