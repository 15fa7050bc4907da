/** Returns how many typos a word of this length may have and still be recognisable. */
function maxTyposIn(word: string): number {
  if (word.length < 4) return 0;
  return word.length < 9 ? 1 : 2;
}

/**
 * Counts the typos between a word and a term, or returns undefined if there are too many. A typo is
 * a letter added, dropped or changed, or two neighbours swapped (which plain Levenshtein distance
 * would count as two).
 */
export function countTypos(word: string, term: string): number | undefined {
  const max = maxTyposIn(word);
  if (max === 0 || Math.abs(word.length - term.length) > max) return undefined;

  // `last[column]` is the distance from the word's letters before `row` to the term's letters
  // before `column`.
  let beforeLast: number[] = [];
  let last = Array.from({ length: term.length + 1 }, (_, column) => column);
  for (let row = 0; row < word.length; row++) {
    const next = [row + 1];
    for (let column = 0; column < term.length; column++) {
      const isSwap = word[row] === term[column - 1] && word[row - 1] === term[column];
      next[column + 1] = Math.min(
        (last[column] as number) + (word[row] === term[column] ? 0 : 1),
        (last[column + 1] as number) + 1,
        (next[column] as number) + 1,
        isSwap ? (beforeLast[column - 1] as number) + 1 : Infinity,
      );
    }
    if (Math.min(...next) > max) return undefined;
    [beforeLast, last] = [last, next];
  }
  const typos = last[term.length] as number;
  return typos <= max ? typos : undefined;
}
