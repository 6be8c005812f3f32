/** What tells the players apart. Each has a shape too, so that nothing depends on colour. */
export interface Look {
  /** A bright fill, for the felt. */
  readonly colour: string;
  /** A dark tone of the same hue, for lines and text on paper. */
  readonly ink: string;
  /** An SVG path in a 24 by 24 box. None of them resembles a suit. */
  readonly path: string;
}

const FIRST: Look = {
  colour: '#ff8a75',
  ink: '#a8321c',
  path: 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z',
};

export const LOOKS: readonly Look[] = [
  FIRST,
  { colour: '#74bdfa', ink: '#155a9c', path: 'M3.5 3.5h17v17h-17z' },
  { colour: '#b5e06c', ink: '#466a0c', path: 'M12 2.5 22.5 21h-21z' },
  {
    colour: '#c9a6ff',
    ink: '#6536b3',
    path: 'm12 1.8 3.2 6.7 7.3 1-5.3 5.1 1.3 7.3-6.5-3.5-6.5 3.5 1.3-7.3-5.3-5.1 7.3-1z',
  },
  { colour: '#ff9fcd', ink: '#a82467', path: 'M7 3h10l5.2 9-5.2 9H7l-5.2-9z' },
  { colour: '#62dfd0', ink: '#096a60', path: 'M8.5 2.5h7v6h6v7h-6v6h-7v-6h-6v-7h6z' },
  { colour: '#ffb877', ink: '#964a00', path: 'M13 2.2A9.8 9.8 0 1 0 21.7 14 7.3 7.3 0 0 1 13 2.2z' },
  { colour: '#e4e7e5', ink: '#454f4a', path: 'M12 2 22 11h-2.5v10.5h-15V11H2z' },
  { colour: '#f5ee8a', ink: '#6a6100', path: 'M15.5 1.5 3.5 14h6.5l-1.5 8.5 12-12.5H14z' },
  { colour: '#a3aeff', ink: '#3642ad', path: 'M3.5 2.5h17L14.5 12l6 9.5h-17l6-9.5z' },
];

/** A score pad with latecomers has more columns than there are shapes. They get one in another colour. */
export function lookOf(look: number): Look {
  const lap = Math.floor(look / LOOKS.length);
  const { path } = LOOKS[look % LOOKS.length] ?? FIRST;
  return { ...(LOOKS[(look + 3 * lap) % LOOKS.length] ?? FIRST), path };
}
