/** Tells the runner what the benchmark does next. A benchmark that tells nothing for too long has hung there. */
export function doing(step: string): void {
  process.send?.({ step });
}
