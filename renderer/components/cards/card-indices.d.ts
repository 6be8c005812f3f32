/** Made by scripts/build/card-indices.ts: each index as an outline that is 100 high and stands on y = 0. */
declare module 'virtual:card-indices' {
  const outlines: Readonly<Record<string, { readonly path: string; readonly width: number }>>;
  export default outlines;
}
