import { toast } from "@/components/ui/toast";
import { saveFile } from "./save-file";

/** `write` may load its code first, which fails if the server has gone or been upgraded. */
export async function saveCsv(name: string, write: () => Promise<string>): Promise<void> {
  try {
    saveFile({ name, text: await write() }, "text/csv");
  } catch {
    toast("Nothing was exported. Reload the page and try again.", "fail");
  }
}
