export interface Target {
  measure: string;
  /** What was measured, with its unit and what it is compared with. */
  figure: string;
  target: string;
  met: boolean;
}

/** How every benchmark that has targets ends. A miss is a finding, not an error. */
export function printTargets(targets: readonly Target[]): void {
  console.log();
  for (const { measure, figure, target, met } of targets) {
    console.log(`${met ? "met   " : "MISSED"}  ${measure}: ${figure} (target: ${target})`);
  }
}
