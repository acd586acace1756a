"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "./button";
import { toast } from "./toast";

const CONFIRMED_MS = 1500;

/** `label` says what is copied, such as "Copy the key". */
export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), CONFIRMED_MS);
    } catch {
      toast("The browser did not allow copying. Select the text and copy it yourself.", "fail");
    }
  }

  return (
    <Button
      variant="ghost"
      size="icon"
      aria-label={copied ? "Copied" : label}
      title={label}
      onClick={() => void copy()}
    >
      {copied ? <Check className="text-pass" /> : <Copy />}
    </Button>
  );
}

/** Text to be taken elsewhere, such as a command, a key or a link. */
export function CopyBlock({ text, label }: { text: string; label: string }): ReactNode {
  return (
    <div className="flex items-start gap-1 rounded-md border bg-well p-1 pl-3">
      <pre className="min-w-0 flex-1 py-1.25 wrap-anywhere whitespace-pre-wrap">{text}</pre>
      <CopyButton text={text} label={label} />
    </div>
  );
}
