title: March sales
tables:
  sales:
    key: sale
    columns: { sale: text, customer: text, quantity: number, unit_price: number, discount: number }
  customers:
    key: customer
    columns: { customer: text, region: text }
measures:
  - id: revenue
    title: Revenue
    meaning: What was sold, less discounts and returns, before tax.
    tool: total
    from: sales
    value: quantity * unit_price * (1 - discount)
    unit: USD
  - id: by-region
    title: Revenue by region
    tool: total
    from: sales
    value: quantity * unit_price * (1 - discount)
    unit: USD
    join: { table: customers, on: customer }
    group_by: region
  - id: discounted
    title: Sales with a discount
    tool: rate
    from: sales
    numerator: discount > 0
    denominator: 1
    unit: "%"
