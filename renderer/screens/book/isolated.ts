/** What `<bdi>` does, for a name inside a sentence. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
