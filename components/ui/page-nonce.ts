/** The CSP nonce of this document, for libraries that add a style element. Browser only. */
export function pageNonce(): string {
  return document.querySelector<HTMLScriptElement>("script[nonce]")?.nonce ?? "";
}
