/** A runner can fail with no failed test, as when a file does not load. That, or no test at all, counts as one. */
function tally(exitCode, passed = 0, failed = 0, skipped = 0) {
  return { passed, skipped, failed: exitCode !== 0 || passed === 0 ? Math.max(failed, 1) : failed };
}

export function tallyVitest(exitCode, report) {
  const skipped = report && report.numPendingTests + report.numTodoTests;
  return tally(exitCode, report?.numPassedTests, report?.numFailedTests, skipped);
}

/** A test that passed only when tried again has failed. */
export function tallyPlaywright(exitCode, report) {
  const stats = report?.stats;
  return tally(exitCode, stats?.expected, stats && stats.unexpected + stats.flaky, stats?.skipped);
}

export function summaryLine(tallies) {
  const total = (name) => tallies.reduce((sum, each) => sum + each[name], 0);
  const skipped = total("skipped") > 0 ? `, ${total("skipped")} skipped` : "";
  return `${total("passed")} passed, ${total("failed")} failed${skipped}`;
}
