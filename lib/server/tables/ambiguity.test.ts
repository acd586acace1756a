import { describe, expect, it } from "vitest";
import type { ColumnType, TableSettings } from "@/lib/contracts/table";
import { read } from "@/test/table-files";

async function column(type: ColumnType, content: string, settings?: TableSettings): Promise<unknown[]> {
  const { cells } = await read(content, { x: type }, settings);
  return cells.map(([cell]) => (typeof cell === "number" ? new Date(cell).toISOString().slice(0, 16) : cell));
}

describe("the decimal mark", () => {
  it.each([
    ['x,y\n"1,234",a\n0.5,b', ["1234", "0.5"]],
    ["x;y\n1,234;a\n0,5;b", ["1.234", "0.5"]],
    ["x\ty\n1.234\t2,5\n7\t3", ["1234", "7"]],
    ["x,y\n1.234,a", ["1.234"]],
    ['x,y\n"$1,234",a', ["1234"]],
  ])("is settled in %j", async (content, values) => {
    expect(await column("number", content)).toEqual(values);
  });

  it("is proved by a cell far below, which a note names", async () => {
    const { cells, decimal, notes } = await read(`x;y\n1.234;a\n${"1;a\n".repeat(20_000)}2,5;a`, {
      x: "number",
    });
    expect([cells[0], cells.length, decimal]).toEqual([["1234"], 20_002, ","]);
    expect(notes).toEqual([expect.stringMatching(/"1.234" in row 2 .* "2,5" in row 20003/)]);
  });

  it.each(['x,y\n"1,234",a', "x;y\n1.234;a", "x\ty\n1.234\t31.12.2026", "x;version\n1,234;1.2\n5;beta"])(
    "is asked for in %j",
    async (content) => {
      await expect(column("number", content)).rejects.toThrow(
        /Row 2, column x: "1.234" could be .* Set decimal/,
      );
    },
  );

  it("obeys the setting, and refuses cells that contradict it or each other", async () => {
    expect(await column("number", "x;y\n1,234;a", { decimal: "," })).toEqual(["1.234"]);
    await expect(column("number", "x;y\n1.5;a", { decimal: "," })).rejects.toThrow(/needs decimal "\."/);
    await expect(column("number", "x;y\n1.5;a\n2,5;b")).rejects.toThrow(/Row 3.*"1.5" in row 2/);
  });
});

describe("dates", () => {
  it("take their order from the setting or from another cell", async () => {
    expect(await column("date", "x\n03/04/2026", { date_order: "mdy" })).toEqual(["2026-03-04T00:00"]);
    expect(await column("date", "x\n03/04/26\n13/04/26")).toEqual(["2026-04-03T00:00", "2026-04-13T00:00"]);
    expect(await column("date", "x,y\n03/04/2026,12/31/2026")).toEqual(["2026-03-04T00:00"]);
    expect(await column("date", "x\n04/04/2026")).toEqual(["2026-04-04T00:00"]);
    expect(await column("date", "x\n26/03/04", { date_order: "ymd" })).toEqual(["2026-03-04T00:00"]);
  });

  it("are refused while their order is open or contradicted", async () => {
    await expect(column("date", "x\n03/04/2026")).rejects.toThrow(
      /Row 2, column x: .* 2026-04-03 or 2026-03-04.*date_order/,
    );
    await expect(column("date", "x\n13/04/2026\n04/13/2026")).rejects.toThrow(
      /Row 3.*"13\/04\/2026" in row 2/,
    );
  });

  it("are on the zone's clock unless they state an offset", async () => {
    const times = "x\n2026-01-15\n2026-07-15 12:00\n2026-07-15 12:00Z\n2026-03-29 02:30\n2026-10-25 02:30";
    const paris = { time_zone: "Europe/Paris" };
    expect(await column("date", times, paris)).toEqual([
      "2026-01-14T23:00",
      "2026-07-15T10:00",
      "2026-07-15T12:00",
      "2026-03-29T01:30",
      "2026-10-25T00:30",
    ]);
    expect((await read(times, { x: "date" }, paris)).notes).toEqual([
      expect.stringMatching(/skipped or repeated.*rows 5 and 6/),
    ]);
  });
});

it("reads booleans, and no word for unknown as false", async () => {
  expect(await column("boolean", "x\nYes\nFALSE\n1\nn\nNA\n-")).toEqual([
    true,
    false,
    true,
    false,
    null,
    null,
  ]);
  await expect(column("boolean", "x\nmaybe")).rejects.toThrow(/"maybe" is not true or false/);
});

describe("totals", () => {
  const WIDE = "name,region,x\nAcme,N,10\nBolt,N,20\n";
  const NARROW = "name,x\nAcme,10\nBolt,20\n";

  it.each([
    `${WIDE}Total,,30`,
    `${WIDE},,30`,
    `${WIDE}TOTAL,30`,
    `${WIDE},Summe:,"30,00"`,
    `${WIDE}Total,,31`,
    `${NARROW}Total,30`,
    `${NARROW}\nGrand total,30\nAverage,15\nPrinted on Monday`,
    `${WIDE}Total (2 rows),,30`,
    "name,region,x\nTotal,,30\nAcme,N,10\nBolt,N,20",
  ])("are left out of %j, with a note", async (content) => {
    const { cells, notes } = await read(content, { x: "number" });
    expect(cells).toEqual([["10"], ["20"]]);
    expect(notes.join()).toMatch(/Left out as totals/);
  });

  it("are left out between sections too", async () => {
    const content = `${WIDE}N total,,30\nCore,S,5\nSubtotal,S,5\nDyno,W,1\nEcho,W,2\n,,3\nTotal,,38`;
    expect(await column("number", content)).toEqual(["10", "20", "5", "1", "2"]);
  });

  it.each([
    `${WIDE}Total Energies,S,7`,
    `${WIDE}Total,S,7`,
    `${NARROW}Total Energies,7`,
    `${WIDE},,7`,
    "id,name,x\n1,Acme,10\n2,Bolt,20\n3,Total,7",
  ])("are not seen in %j", async (content) => {
    expect(await column("number", content, { last_row: "totals" })).toEqual(["10", "20", "7"]);
  });

  it.each([`${NARROW}Total,7`, `${NARROW}Total Energies,30`, `${WIDE}Yhteensä,,30`])(
    "are asked about in %j",
    async (content) => {
      await expect(column("number", content)).rejects.toThrow(
        /Row 4 .* could be totals or data. Set last_row/,
      );
      expect(await column("number", content, { last_row: "totals" })).toHaveLength(2);
      expect(await column("number", content, { last_row: "data" })).toHaveLength(3);
    },
  );

  it("are asked about before the end, and refused above what they add up", async () => {
    const content = `${NARROW}Total North,30\nCore,5`;
    await expect(column("number", content)).rejects.toThrow(/Row 4 .* Set subtotals/);
    expect(await column("number", content, { subtotals: "totals" })).toEqual(["10", "20", "5"]);
    await expect(column("number", "name,x\nTotal,30\nAcme,10\nBolt,20")).rejects.toThrow(
      /Row 2 is labelled as a total/,
    );
  });
});
