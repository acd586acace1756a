import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { valueOrThrow } from "@/components/api/api-error";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { beginSignOn } from "./sign-in";
import { describeFailure } from "./sign-on-failures";

interface SignOnButtonProps {
  provider: string;
  /** Where to go afterwards. */
  next: string | null;
  /** The code of the last try's failure. */
  failure: string | null;
}

export function SignOnButton({ provider, next, failure }: SignOnButtonProps): ReactNode {
  const begin = useMutation({
    mutationFn: async () => valueOrThrow(await beginSignOn(provider, next)),
    // Not a form's redirect, which the page's form-action would have to allow.
    onSuccess: (url) => location.assign(url),
  });
  const problem = begin.isIdle && failure !== null ? describeFailure(failure, provider) : begin.error?.detail;
  return (
    <>
      {problem && (
        <Notice tone="fail" role="alert">
          <Text>{problem}</Text>
        </Notice>
      )}
      <Button variant="primary" busy={begin.isPending} onClick={() => begin.mutate()}>
        <span className="truncate">Sign in with {provider}</span>
      </Button>
    </>
  );
}
