/** The address of an image with this SVG content. An image is one element, and a forced dark mode leaves it alone. */
export function svgImage(viewBox: string, content: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${content}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
