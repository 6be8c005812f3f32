/** Made by scripts/build/faces.ts: each animal without its eyes, in a square of 240. */
declare module 'virtual:faces' {
  const portraits: Readonly<
    Record<
      string,
      {
        readonly shapes: readonly { readonly path: string; readonly fill: string }[];
        readonly eyes: readonly (readonly [x: number, y: number])[];
      }
    >
  >;
  export default portraits;
}
