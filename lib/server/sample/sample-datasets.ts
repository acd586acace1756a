// The sample shop's files and definitions.

export const CUSTOMERS = `Customer,Segment
K-101,Retail
K-102,Trade
K-103,Retail
K-104,Hospitality
K-105,Trade
`;

/** As a CRM exports it after two people have entered the same customer. */
export const CUSTOMERS_WITH_A_REPEAT = `${CUSTOMERS}K-104,Retail\n`;

const INVOICE_LINES = [
  "INV-3101,K-101,4,$24.50,0%",
  "INV-3102,K-102,40,$8.20,10%",
  "INV-3103,K-104,12,$31.00,5%",
  "INV-3104,K-103,1,$189.00,0%",
  "INV-3105,K-105,25,$12.40,10%",
  "INV-3106,K-101,(1),$24.50,0%",
  "INV-3107,K-104,6,$58.00,5%",
  "INV-3108,K-102,60,$8.20,15%",
  "INV-3109,K-103,2,,0%",
  "INV-3110,K-105,18,$12.40,10%",
];

/** The ledger when it had this many lines. The ninth has no price. */
export function invoices(lines: number): string {
  return ["Invoice,Customer,Quantity,Unit price,Discount", ...INVOICE_LINES.slice(0, lines), ""].join("\n");
}

export const SHIPMENTS = `Order;Carrier;Promised;Handed over;Returned
A-1031;Parcelway;2025-03-03;2025-03-03;0
A-1032;Parcelway;2025-03-03;2025-03-05;1
A-1033;Northline;2025-03-04;2025-03-04;0
A-1034;Northline;2025-03-04;;0
A-1035;Parcelway;2025-03-05;2025-03-04;0
A-1036;Northline;2025-03-05;2025-03-07;0
A-1037;Northline;2025-03-06;2025-03-06;1
A-1038;Parcelway;2025-03-06;2025-03-06;0
`;

const SHIPMENTS_TABLE = `tables:
  shipments:
    key: order
    columns: {order: text, carrier: text, promised: date, handed_over: date, returned: number}`;

export const SAMPLE_DEFINITIONS = {
  revenue: `title: Revenue to date
tables:
  invoices:
    key: invoice
    columns: {invoice: text, customer: text, quantity: number, unit_price: number, discount: number}
  customers:
    key: customer
    columns: {customer: text, segment: text}
measures:
  - id: revenue
    title: Revenue
    tool: total
    from: invoices
    value: quantity * unit_price * (1 - discount)
    unit: USD
    meaning: What was invoiced after discounts, less returns. It is not what has been paid.
  - id: by-segment
    title: Revenue by segment
    tool: total
    from: invoices
    value: quantity * unit_price * (1 - discount)
    unit: USD
    join: {table: customers, on: customer}
    group_by: segment
`,
  "late-orders": `title: Orders handed over late
${SHIPMENTS_TABLE}
measures:
  - id: late
    title: Late orders
    tool: select
    from: shipments
    where: handed_over > promised
    group_by: carrier
    meaning: The carrier took the parcel after the promised day. A printed label does not count.
`,
  returns: `title: Returns by carrier
${SHIPMENTS_TABLE}
measures:
  - {id: returned, title: Return rate, tool: rate, from: shipments, numerator: returned, denominator: "1", unit: "%", group_by: carrier}
`,
};
