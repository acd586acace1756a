const CODES = new Set(Intl.supportedValuesOf("currency"));

/** The codes that a sign may stand for. */
const SIGNS = new Map(
  Object.entries({
    $: "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP",
    US$: "USD",
    C$: "CAD",
    CA$: "CAD",
    A$: "AUD",
    AU$: "AUD",
    NZ$: "NZD",
    HK$: "HKD",
    S$: "SGD",
    MX$: "MXN",
    R$: "BRL",
    "€": "EUR",
    "£": "GBP",
    "¥": "JPY CNY",
    円: "JPY",
    元: "CNY",
    "₹": "INR",
    Rs: "INR PKR LKR NPR",
    "₩": "KRW",
    "₽": "RUB",
    "₺": "TRY",
    "₪": "ILS",
    kr: "SEK NOK DKK ISK",
    Fr: "CHF",
    zł: "PLN",
    Kč: "CZK",
    Ft: "HUF",
  }).map(([sign, codes]) => [sign, codes.split(" ")]),
);

/** The currencies that a sign or code may mean; none if it is neither. */
export function currenciesOf(mark: string): readonly string[] {
  const bare = mark.replace(/\.$/, "");
  return SIGNS.get(bare) ?? (CODES.has(bare) || /^\p{Sc}$/u.test(bare) ? [bare] : []);
}
