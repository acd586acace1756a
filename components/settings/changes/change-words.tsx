import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Change, ChangeRequest } from "@/lib/contracts/change-request";
import { listed } from "@/lib/domain/text/phrases";

/** By email, since anybody can choose any name. */
export function titleOf(change: Change): string {
  switch (change.kind) {
    case "config":
      return change.base_version === 0
        ? "Save the first config"
        : `Replace version ${change.base_version} of the config`;
    case "new-person":
      return `Add ${change.email}`;
    case "holdings":
      return `Change the roles or groups of ${change.person.email}`;
    case "password-link":
      return `Make a password link for ${change.person.email}`;
    case "sign-on":
      return "Change the mapping of single sign-on groups";
    case "second-admin-off":
      return "Stop requiring a second admin";
  }
}

export function ChangeStanding({ request }: { request: ChangeRequest }): ReactNode {
  const { me } = useConsole();
  const { state, approved_by, rejection, expires_at } = request;
  switch (state) {
    case "pending": {
      const mine = approved_by.some(({ id }) => id === me.id);
      return (
        <>
          <Tag tone="accent">
            Waits for {approved_by.length === 0 ? "two admins" : mine ? "another admin" : "a second admin"}
          </Tag>
          <span className="px-1 text-sm">
            expires <RelativeTime at={expires_at} />
          </span>
        </>
      );
    }
    case "approved":
      return (
        <>
          <Tag tone="pass">Made</Tag>
          <Text className="px-1 text-sm">{`by ${listed(approved_by.map(({ name }) => name))}`}</Text>
        </>
      );
    case "rejected":
      return (
        <>
          <Tag tone="fail">Rejected</Tag>
          <Text className="min-w-0 px-1 text-sm">{`by ${rejection?.by.name ?? ""}: ${rejection?.reason ?? ""}`}</Text>
        </>
      );
    case "outdated":
      return <Tag>Out of date, and not made</Tag>;
    case "expired":
      return <Tag>Expired</Tag>;
  }
}
