export const SAMPLE_RATE = 32_000;

/** A sound that is asked for its samples in order. Times are in seconds. */
export interface Voice {
  readonly lasts: number;
  readonly sample: (time: number) => number;
}

const TAU = 2 * Math.PI;

/** White noise that is the same every time, so that the levels that are tested are those that are heard. */
function noise(seed: number): () => number {
  let state = Math.round(seed);
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0) / 2 ** 31;
}

/** Noise between two pitches. */
function hiss(low: number, high: number): () => number {
  const next = noise(low + high);
  const [slow, fast] = [low, high].map((hertz) => 1 - Math.exp((-TAU * hertz) / SAMPLE_RATE)) as [
    number,
    number,
  ];
  let [once, twice, rumble] = [0, 0, 0];
  return () => {
    once += fast * (next() - once);
    twice += fast * (once - twice);
    rumble += slow * (twice - rumble);
    return twice - rumble;
  };
}

/** Card against cloth or card: a hiss that swells for `rise` and dies away. */
export function brush(low: number, high: number, rise: number, lasts: number): Voice {
  const next = hiss(low, high);
  return {
    lasts,
    sample: (time) =>
      3 * next() * (time < rise ? time / rise : Math.exp((-5 * (time - rise)) / (lasts - rise))),
  };
}

/** A plank's modes: pitch against the lowest, and strength. The high ones carry it on a small speaker. */
const WOOD = [
  [1, 0.8],
  [2.3, 0.7],
  [3.9, 0.55],
  [6.1, 0.35],
  [9.4, 0.2],
] as const;

/** Something blunt on wood. */
export function rap(hertz: number, lasts: number): Voice {
  const click = hiss(900, 4000);
  return {
    lasts,
    sample: (time) =>
      WOOD.reduce(
        (total, [mode, strength]) =>
          total +
          0.5 *
            strength *
            Math.min(1, time / 0.001) *
            Math.cos(TAU * hertz * mode * time) *
            Math.exp((-(5 + mode) * time) / lasts),
        click() * Math.min(1, time / 0.0005) * Math.exp(-time / 0.004),
      ),
  };
}

/** A plucked string, like a langeleik's (Karplus and Strong): noise in a loop that loses its edge at each pass. */
export function pluck(hertz: number, lasts: number): Voice {
  const period = SAMPLE_RATE / hertz;
  const length = Math.ceil(period);
  // Blending two neighbours both dulls the string and gives the fraction of a sample that keeps it in tune.
  const blend = length - period;
  const finger = hiss(hertz / 2, 3 * hertz);
  const string = Array.from({ length }, finger);
  const middle = string.reduce((total, each) => total + each) / length;
  const peak = Math.max(...string.map((each) => Math.abs(each - middle)));
  let place = 0;
  return {
    lasts,
    sample(time) {
      const now = string[place] ?? 0;
      const next = (place + 1) % length;
      string[place] = now * (1 - blend) + (string[next] ?? 0) * blend;
      place = next;
      return ((now - middle) / peak) * Math.min(1, time / 0.002) * Math.exp((-4.5 * time) / lasts);
    },
  };
}

/** A horn, which is brighter the harder it is blown. It can slide to another pitch. */
export function horn(hertz: number, lasts: number, endsAt = hertz): Voice {
  let phase = 0;
  return {
    lasts,
    sample(time) {
      const breath = Math.min(1, time / 0.035, (lasts - time) / (0.4 * lasts));
      const vibrato = 1 + 0.012 * Math.min(1, time) * Math.sin(TAU * 5.5 * time);
      phase += (TAU * (hertz + (endsAt - hertz) * (time / lasts) ** 2) * vibrato) / SAMPLE_RATE;
      // The closed form of a row of overtones, each `bright` times as strong as the one below.
      const bright = 0.35 + 0.35 * breath;
      return (0.5 * breath * Math.sin(phase)) / (1 - 2 * bright * Math.cos(phase) + bright ** 2);
    },
  };
}
