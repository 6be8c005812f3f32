import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';

/** electron-builder removes Electron's demonstration app only from a runtime that it downloaded itself. */
export function afterExtract({ appOutDir }) {
  rmSync(join(appOutDir, 'resources', 'default_app.asar'), { force: true });
}

/** electron-builder calls this before it flips the fuses and signs, so the signature covers the change. */
export async function afterPack({ electronPlatformName, appOutDir, packager }) {
  if (electronPlatformName !== 'darwin') return;
  const { withOwnUuid } = await tsImport('./mach-o-uuid.ts', import.meta.url);
  const { id, productFilename } = packager.appInfo;
  const path = join(appOutDir, `${productFilename}.app`, 'Contents', 'MacOS', productFilename);
  writeFileSync(path, withOwnUuid(readFileSync(path), id));
}
