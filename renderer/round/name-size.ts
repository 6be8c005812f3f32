const NARROW = /[ .,'’!|:;()\-ijltfrI]/u;
const WIDE = /[MWÆmwæ@%]|[^\p{Script=Latin}\p{ASCII}]/u;

/** In em. An estimate costs no layout, and a name that turns out longer still wraps. */
function widthOf(text: string): number {
  const widths = [...text].map((letter) =>
    WIDE.test(letter) ? 1 : NARROW.test(letter) ? 0.33 : letter === letter.toLowerCase() ? 0.59 : 0.72,
  );
  return widths.reduce((total, width) => total + width, 0);
}

/** The font size, in em, of a name in a box that is `width` em wide. It shrinks to `smallest`, then wraps, and is never cut. */
export function nameSize(name: string, width: number, smallest: number): number {
  const onOneLine = width / widthOf(name);
  if (onOneLine >= smallest) return Math.min(1, onOneLine);
  const longestWord = Math.max(...name.split(/[- ]/).map(widthOf));
  return Math.max(smallest, Math.min(0.8, width / longestWord));
}
