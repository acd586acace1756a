import type { StoredFile } from "@/lib/contracts/dataset";
import { toHttpRequest } from "@/lib/contracts/http-request";
import { ok, type Result } from "@/lib/contracts/result";
import type { RequestOf } from "@/lib/contracts/routes";
import { NO_ANSWER, toRefused } from "./api";

interface Watching {
  signal: AbortSignal;
  onProgress: (sentBytes: number) => void;
}

/** Like `api`, but with XMLHttpRequest, since `fetch` does not say how much it has sent. */
export function uploadFile(
  request: RequestOf<"POST /files">,
  { signal, onProgress }: Watching,
): Promise<Result<StoredFile>> {
  const { method, path, headers, body } = toHttpRequest("POST /files", request);
  return new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    xhr.open(method, path);
    xhr.responseType = "json";
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
    xhr.upload.onprogress = ({ loaded }) => onProgress(loaded);
    xhr.onloadend = () => {
      if (xhr.status === 0) resolve(NO_ANSWER);
      else if (xhr.status < 300 && xhr.response) resolve(ok(xhr.response as StoredFile));
      else resolve(toRefused(xhr.status, xhr.response));
    };
    signal.addEventListener("abort", () => xhr.abort());
    xhr.send(body);
  });
}
