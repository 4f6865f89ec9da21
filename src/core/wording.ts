const QUARTERS: Readonly<Record<number, string>> = { 0.25: "¼", 0.5: "½", 0.75: "¾" };

let numberFormat: Intl.NumberFormat | undefined;

/** 24,000 and −2.5, with a true minus sign. */
export function showNumber(value: number): string {
  if (value < 0) return `−${showNumber(-value)}`;
  // Loading the formatter takes a tenth of a short command's time.
  if (Number.isSafeInteger(value)) return value < 1000 ? String(value) : String(value).replace(/\B(?=(\d{3})+$)/g, ",");
  numberFormat ??= new Intl.NumberFormat("en-US", { maximumFractionDigits: 4 });
  return numberFormat.format(value);
}

/** +3, −2, +0. */
export function showSigned(value: number): string {
  return value < 0 ? showNumber(value) : `+${showNumber(value)}`;
}

/** "1 ton", "¼ ton", "60 tons". */
export function counted(count: number, one: string, many = `${one}s`): string {
  const quarters = QUARTERS[count];
  return `${quarters ?? showNumber(count)} ${count === 1 || quarters ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(words: readonly string[], conjunction: "and" | "or" = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

/** An id in words: `titanic-ii` becomes "Titanic II". */
export function titleOf(id: string): string {
  return capitalised(id.replaceAll("-", " ").replace(/ i+$/, (numeral) => numeral.toUpperCase()));
}

/** A fraction of 1 as a percentage. What is only nearly sure, or nearly impossible, never reads as 100% or 0%. */
export function showChance(chance: number): string {
  const percent = Math.round(chance * 1000) / 10;
  if (percent === 0 && chance > 0) return "under 0.1%";
  return percent === 100 && chance < 1 ? "over 99.9%" : `${percent}%`;
}

/** "2 to 12 tons", or "1 day" when there is no range. */
export function showRange([least, most]: readonly [number, number], unit: string): string {
  return least === most ? counted(most, unit) : `${showNumber(least)} to ${counted(most, unit)}`;
}

export function showTenths(value: number): string {
  return showNumber(Math.round(10 * value) / 10);
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
