import { toHttpRequest } from "@/lib/contracts/http-request";
import { LIMITS } from "@/lib/contracts/limits";
import { ok, type Result } from "@/lib/contracts/result";
import type { ReplyOf, RequestOf } from "@/lib/contracts/routes";
import { shortenMiddle } from "@/lib/domain/text/phrases";
import { NO_ANSWER, toRefused } from "./api";

interface Watching {
  signal: AbortSignal;
  onProgress: (sentBytes: number) => void;
}

type FileRoute = "POST /files" | "POST /materials/files" | "POST /collections/{name}/imports";

/** `existed` says that the server had it already, and made nothing. */
type Uploaded<Name extends FileRoute> = Result<ReplyOf<Name>> & { existed?: boolean };

/** A file's name as the API takes it. */
export function filenameOf({ name }: File): string {
  return shortenMiddle(name.replace(/\p{Cc}/gu, " "), LIMITS.nameChars);
}

/** Like `api`, but with XMLHttpRequest, since `fetch` does not say how much it has sent. */
export function uploadFile<Name extends FileRoute>(
  name: Name,
  request: RequestOf<Name>,
  watching?: Watching,
): Promise<Uploaded<Name>> {
  const { method, path, headers, body } = toHttpRequest(name, request);
  return new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    xhr.open(method, path);
    xhr.responseType = "json";
    for (const [header, value] of Object.entries(headers)) xhr.setRequestHeader(header, value);
    xhr.upload.onprogress = ({ loaded }) => watching?.onProgress(loaded);
    xhr.onloadend = () => {
      if (xhr.status === 0) resolve(NO_ANSWER);
      else if (xhr.status < 300 && xhr.response)
        resolve({ ...ok(xhr.response as ReplyOf<Name>), existed: xhr.status === 200 });
      else resolve(toRefused(xhr.status, xhr.response));
    };
    watching?.signal.addEventListener("abort", () => xhr.abort());
    xhr.send(body);
  });
}
