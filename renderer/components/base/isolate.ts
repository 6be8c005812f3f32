/** What `<bdi>` does, for a name inside a sentence: right-to-left script cannot reorder its neighbours. */
export function isolate(name: string): string {
  return /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/.test(name) ? `\u2068${name}\u2069` : name;
}
