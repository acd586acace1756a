import type { Change } from "@/lib/contracts/change-request";

export type ChangeRequestChange =
  | { type: "second-admin.set"; required: boolean }
  | {
      type: `change.${"requested" | "approved" | "rejected" | "outdated"}`;
      request: string;
      kind: Change["kind"];
      /** Of the change. */
      digest: string;
    };
