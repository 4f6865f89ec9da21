const DECIMAL = /^[+-]?(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)?(?:\.\d+)?$/;
const FRACTION = /^(?:(\d+) +)?(\d+)[/⁄]([1-9]\d*)$/;

/** The number that someone typed: "30", "+3", "1,350", "1/4", "2½". Anything else gives undefined. */
export function parseNumber(typed: string): number | undefined {
  const text = typed
    .replace(/[¼-¾⅐-⅞]/, " $&")
    .normalize("NFKC")
    .replace(/[−–]/, "-")
    .trim();
  const [, whole = "0", over, under] = FRACTION.exec(text) ?? [];
  if (over) return Number(whole) + Number(over) / Number(under);
  return /\d/.test(text) && DECIMAL.test(text) ? Number(text.replaceAll(",", "")) : undefined;
}
