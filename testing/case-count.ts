/**
 * How many cases a slow property test tries: a few in `npm test`, and all in `npm run test:long`, which also runs
 * every test file that calls this. The seed is the same, so the long run starts with the short run's cases.
 */
export function caseCount(short: number, long: number): number {
  return process.env.BONDEBRIDGE_LONG ? long : short;
}
