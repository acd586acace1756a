import type { Mapping } from "@/lib/contracts/sign-on";

/** One line for each of the provider's groups, whose name is quoted so that it cannot pass for the rest. */
export function describeMapping(mapping: Mapping): string[] {
  return mapping.map(({ provider_group: name, roles, groups }) => {
    const holdings = [...roles, ...groups.map((group) => `group ${group}`)];
    return `${JSON.stringify(name)} gives ${holdings.join(", ")}`;
  });
}
