/** The limits of datasets, definitions and reports. The pages on reports, definitions and files state them. */
export const REPORT_LIMITS = {
  fileBytes: 200 * 1024 * 1024,
  /** How long a file that no dataset has published is kept. */
  unpublishedFileMs: 86_400_000,
  fileColumns: 1000,
  /** Characters in one row of a file. */
  rowChars: 1_000_000,
  /** Digits of a number in a file, once it is written out without an exponent. */
  cellDigits: 100,
  /** How deep objects and arrays may nest in a JSON file. */
  jsonDepth: 64,
  /** Sheets of a workbook, or arrays of rows in a JSON object. */
  sheets: 100,
  /** Against zip bombs: what one sheet of a workbook may unpack to, and any other part, which is kept in memory. */
  sheetBytes: 1024 * 1024 * 1024,
  workbookPartBytes: 100 * 1024 * 1024,
  workbookParts: 10_000,
  /** Rows that a preview shows. */
  previewRows: 20,

  tables: 10,
  columns: 100,
  measures: 20,
  groups: 5000,
  /** Rows that a limit names; its `count` has them all. In a group it names `groupLimitRows`. */
  limitRows: 1000,
  groupLimitRows: 10,
  /** Rows whose cells a result shows, for each limit and each `select`. */
  sampleRows: 50,
  /** Rows that a `select` names; its figure counts them all. */
  selectedRows: 10_000,
  /** Decimal places of a quotient. */
  quotientPlaces: 20,
  /** Decimal places of a number that a measure works out. It may have twice as many digits in all. */
  numberDigits: 200,
  /** Characters of a cell, or of a row's name, that a result shows. */
  shownChars: 200,
  /** Characters of cells after which a sample takes no more rows. */
  sampleChars: 20_000,
  /** Characters of a whole result, as JSON. */
  resultChars: 8_000_000,

  /** Reports of one account that may be waiting to be computed. */
  unfinishedRuns: 100,
  /** How long one file may take to preview, or one report to compute. */
  computeMs: 10 * 60_000,
  audience: 200,
  /** Rechecks that one report's history records. */
  recordedRechecks: 100,
} as const;
