import { expect, it } from "vitest";
import { useApi } from "@/test/api";
import { isOutage } from "./is-outage";

const api = useApi({ sweeper: false, owner: false });

it.each([
  ["disk_full", true],
  ["query_canceled", true],
  ["deadlock_detected", true],
  ["division_by_zero", false],
])("takes %s the same way from pg, a raw query and a model", async (condition, outage) => {
  const { pool, prisma } = api.runtime;
  await pool.query(`
    CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ${condition}; END';
    CREATE OR REPLACE TRIGGER fail BEFORE DELETE ON files EXECUTE FUNCTION fail()`);
  const tries = [
    pool.query("DELETE FROM files"),
    prisma.$executeRaw`DELETE FROM files`,
    prisma.file.deleteMany(),
  ];
  expect(await Promise.all(tries.map((each) => each.catch(isOutage)))).toEqual([outage, outage, outage]);
});
