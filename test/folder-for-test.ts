import { onTestFinished } from "vitest";
import { createTempFolder } from "./temp-folder";

/** An empty folder that goes when the running test ends. */
export async function folderForTest(): Promise<string> {
  const { path, remove } = await createTempFolder();
  onTestFinished(remove);
  return path;
}
