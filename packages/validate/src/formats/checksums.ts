const sumDigits = (digits: string, weigh: (digit: number, index: number) => number): number =>
  [...digits].reduce(
    (sum, digit, index) => sum + weigh(digit === "X" ? 10 : Number(digit), index),
    0,
  );

const removeSeparators = (text: string): string => text.replace(/[- \t\n\f\r]/g, "");

/** Whether this is a ten-digit ISBN with the right check digit. */
export function isIsbn10(text: string): boolean {
  const digits = removeSeparators(text);
  return (
    /^\d{9}[\dX]$/.test(digits) &&
    sumDigits(digits, (digit, index) => digit * (index + 1)) % 11 === 0
  );
}

/** Whether this is a thirteen-digit ISBN with the right check digit. */
export function isIsbn13(text: string): boolean {
  const digits = removeSeparators(text);
  return (
    /^\d{13}$/.test(digits) &&
    sumDigits(digits, (digit, index) => digit * (index % 2 ? 3 : 1)) % 10 === 0
  );
}

/** The numbers of Visa, Mastercard, Discover, American Express, Diners Club and JCB. */
const issuers = [
  /^4(\d{12}|\d{15})$/,
  /^5[1-5]\d{14}$/,
  /^6(011|5\d\d)\d{12}$/,
  /^3[47]\d{13}$/,
  /^3(0[0-5]|[68]\d)\d{11}$/,
  /^(2131|1800|35\d{3})\d{11}$/,
];

/** Whether the digits in a text are a known issuer's card number, and pass Luhn's check. */
export function isCreditCard(text: string): boolean {
  const digits = text.replace(/\D/g, "");
  const luhn = (digit: number, index: number): number => {
    const isDoubled = (digits.length - index) % 2 === 0;
    if (!isDoubled) return digit;
    return digit > 4 ? 2 * digit - 9 : 2 * digit;
  };
  return issuers.some((issuer) => issuer.test(digits)) && sumDigits(digits, luhn) % 10 === 0;
}
