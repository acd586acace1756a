import type { MappedGroup, Mapping } from "@/lib/contracts/sign-on";

type Given = Pick<MappedGroup, "roles" | "groups">;

/** All that a mapping gives someone who is in these groups of the provider's. It may hold repeats. */
export function mapGroups(mapping: Mapping, providerGroups: readonly string[]): Given {
  const matched = mapping.filter((each) => providerGroups.includes(each.provider_group));
  return { roles: matched.flatMap((each) => each.roles), groups: matched.flatMap((each) => each.groups) };
}

function without<Item>(items: Item[], unwanted: Item[]): Item[] {
  return items.filter((item) => !unwanted.includes(item));
}

/** What is left of `held` once all that was given before, and is not given now, has been taken away. */
export function withdraw(held: Given, { before, now }: { before: Given; now: Given }): Given {
  return {
    roles: without(held.roles, without(before.roles, now.roles)),
    groups: without(held.groups, without(before.groups, now.groups)),
  };
}
