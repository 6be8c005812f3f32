// Days by the host's time zone, and the words that people use for them in Norwegian and English.

/** A day by the host's clock. */
export interface Day {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly date: number;
  /** Days since 1970. */
  readonly number: number;
}

export type DayTest = (day: Day, today: Day) => boolean;

const DAY_MS = 24 * 3_600_000;

function dayNumber(year: number, month: number, date: number): number {
  return Date.UTC(year, month - 1, date) / DAY_MS;
}

export function dayOf(timestamp: string | number): Day {
  const time = new Date(timestamp);
  const [year, month, date] = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return { year, month, date, number: dayNumber(year, month, date) };
}

export function yearOf(timestamp: string | number): number {
  return new Date(timestamp).getFullYear();
}

/** ISO 8601 with the host's offset, so that a screen in another time zone shows the day that the book counts by. */
export function localTimestamp(time: number): string {
  const offset = -Math.round(new Date(time).getTimezoneOffset());
  const isoOf = (ms: number): string => new Date(ms).toISOString();
  const zone = (offset < 0 ? '-' : '+') + isoOf(Math.abs(offset) * 60_000).slice(11, 16);
  return isoOf(time + offset * 60_000).replace(/\.\d+Z$/, zone);
}

/** Gauss's rule for the Gregorian calendar, in Lichtenberg's form. Counts from 1 March, so 32 is 1 April. */
export function easterInMarch(year: number): number {
  const century = Math.floor(year / 100);
  const skippedLeapDays = Math.floor((3 * century + 3) / 4);
  const moonShift = 15 + skippedLeapDays - Math.floor((8 * century + 13) / 25);
  const lunarYear = year % 19;
  const moon = (19 * lunarYear + moonShift) % 30;
  const fullMoon = 21 + moon - Math.floor((moon + Math.floor(lunarYear / 11)) / 29);
  const firstSunday = 7 - ((year + Math.floor(year / 4) + 2 - skippedLeapDays) % 7);
  return fullMoon + 7 - ((fullMoon - firstSunday) % 7);
}

/** In days from Easter Sunday. */
function aroundEaster(first: number, last = first): DayTest {
  return ({ year, number }) => {
    const distance = number - dayNumber(year, 3, easterInMarch(year));
    return distance >= first && distance <= last;
  };
}

/** Written as MMDD. A span may pass New Year. */
function between(first: number, last = first): DayTest {
  return ({ month, date }) => {
    const day = 100 * month + date;
    return first <= last ? day >= first && day <= last : day >= first || day <= last;
  };
}

const MONTHS = [
  'januar january jan',
  'februar february feb',
  'mars march mar',
  'april apr',
  'mai may',
  'juni june jun',
  'juli july',
  'august aug',
  'september sep sept',
  'oktober october okt oct',
  'november nov',
  'desember december des dec',
];

/** 1 January 1970 was a Thursday. */
const WEEKDAYS = [
  'torsdag thursday',
  'fredag friday',
  'lørdag saturday',
  'søndag sunday',
  'mandag monday',
  'tirsdag tuesday',
  'onsdag wednesday',
];

const NAMED: readonly (readonly [words: string, test: DayTest])[] = [
  ...MONTHS.map((words, index) => [words, ({ month }: Day) => month === index + 1] as const),
  ...WEEKDAYS.map((words, index) => [words, ({ number }: Day) => number % 7 === index] as const),
  // The holiday, from the Friday before Palm Sunday to Easter Monday.
  ['påske påsken påska påskeferie påskeferien paske pasken paaske easter', aroundEaster(-9, 1)],
  ['palmesøndag palmsunday', aroundEaster(-7)],
  ['skjærtorsdag maundythursday', aroundEaster(-3)],
  ['langfredag goodfriday', aroundEaster(-2)],
  ['påskeaften', aroundEaster(-1)],
  ['påskedag', aroundEaster(0, 1)],
  ['førstepåskedag eastersunday', aroundEaster(0)],
  ['andrepåskedag eastermonday', aroundEaster(1)],
  ['pinse pinsen pinsa whitsun pentecost', aroundEaster(47, 50)],
  ['jul jula julen juleferie juleferien christmas xmas', between(1220, 101)],
  ['julaften julekveld christmaseve', between(1224)],
  ['juledag', between(1225, 1226)],
  ['førstejuledag christmasday', between(1225)],
  ['andrejuledag boxingday', between(1226)],
  ['romjul romjula romjulen', between(1227, 1231)],
  ['nyttår nyttårsaften newyear newyears newyearseve', between(1231, 101)],
  ['sankthans sankthansaften midsummer', between(623, 624)],
  ['vår våren spring', between(301, 531)],
  ['sommer sommeren sommerferie sommerferien summer', between(601, 831)],
  ['høst høsten autumn', between(901, 1130)],
  ['vinter vinteren winter', between(1201, 229)],
  ['idag ikveld today tonight', (day, today) => day.number === today.number],
  ['igår yesterday', (day, today) => day.number === today.number - 1],
  ['iår thisyear', (day, today) => day.year === today.year],
  ['ifjor lastyear', (day, today) => day.year === today.year - 1],
];

const BY_WORD = new Map(
  NAMED.flatMap(([words, test]) => words.split(' ').map((word) => [word, test] as const)),
);

/** The days that a word names. A phrase is given without its spaces. */
export function daysNamed(word: string): DayTest | undefined {
  return BY_WORD.get(word);
}

/** The same for a word that is still being typed. Shorter beginnings are more likely those of a name. */
export function daysBegun(beginning: string): DayTest | undefined {
  return beginning.length < 4 ? undefined : [...BY_WORD].find(([word]) => word.startsWith(beginning))?.[1];
}
