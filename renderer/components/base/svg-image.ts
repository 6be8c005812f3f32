/** The address of an image with this SVG content. An image is one element, and a forced dark mode leaves it alone. */
export function svgImage(viewBox: string, content: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${content}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const opened = new Map<string, HTMLImageElement>();

/** A browser makes a whole document of each SVG image, which is slow. One that is kept open is made only once. */
export function keepOpen(address: string): string {
  if (!opened.has(address)) opened.set(address, Object.assign(new Image(), { src: address }));
  return address;
}
