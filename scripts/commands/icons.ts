import { readFileSync, writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../machine/chromium';
import { fromRoot } from '../machine/paths';

const LINUX_SIZES = [16, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 256];
const FAVICON_SIZES = [16, 32];
/** The kinds of PNG entry in an .icns file, and their sizes. */
const MAC_ENTRIES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };
/** A macOS icon fills 824 of its 1024 pixels. */
const MAC_FILL = 824 / 1024;

async function draw(page: Page, svg: string, size: number, fill = 1): Promise<Buffer> {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<style>svg { position: fixed; inset: 0; margin: auto; width: ${fill * 100}% }</style>${svg}`,
  );
  return page.screenshot({ omitBackground: true });
}

async function ico(page: Page, svg: string, sizes: readonly number[]): Promise<Buffer> {
  const directory = Buffer.alloc(6 + 16 * sizes.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(sizes.length, 4);
  let file = directory;
  for (const [index, size] of sizes.entries()) {
    const png = await draw(page, svg, size);
    const entry = 6 + 16 * index;
    // Width and height (0 is 256), no palette, one plane, 32 bits.
    file.set([size % 256, size % 256, 0, 0, 1, 0, 32, 0], entry);
    file.writeUInt32LE(png.length, entry + 8);
    file.writeUInt32LE(file.length, entry + 12);
    file = Buffer.concat([file, png]);
  }
  return file;
}

function icnsBlock(kind: string, content: Buffer): Buffer {
  const head = Buffer.alloc(8, kind);
  head.writeUInt32BE(head.length + content.length, 4);
  return Buffer.concat([head, content]);
}

async function icns(page: Page, svg: string): Promise<Buffer> {
  const blocks: Buffer[] = [];
  for (const [kind, size] of Object.entries(MAC_ENTRIES)) {
    blocks.push(icnsBlock(kind, await draw(page, svg, size, MAC_FILL)));
  }
  return icnsBlock('icns', Buffer.concat(blocks));
}

/** `npm run icons`: makes every icon from icon.svg. They are committed, so that packaging converts nothing. */
export async function main(): Promise<number> {
  const svg = readFileSync(fromRoot('renderer/public/icon.svg'), 'utf8');
  const save = (path: string, bytes: Buffer): void => writeFileSync(fromRoot(path), bytes);
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage();

  for (const size of LINUX_SIZES) save(`build/icons/${size}x${size}.png`, await draw(page, svg, size));
  save('build/icon.ico', await ico(page, svg, WINDOWS_SIZES));
  save('build/icon.icns', await icns(page, svg));
  save('renderer/public/icon.png', await draw(page, svg, 256));
  save('renderer/public/favicon.ico', await ico(page, svg, FAVICON_SIZES));
  // A phone rounds the corners itself.
  save('renderer/public/apple-touch-icon.png', await draw(page, svg.replace(' rx="56"', ''), 180));

  await browser.close();
  return 0;
}
