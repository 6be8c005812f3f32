import { rmSync } from 'node:fs';
import { join } from 'node:path';

/** electron-builder removes Electron's demonstration app only from a runtime that it downloaded itself. */
export default function afterExtract({ appOutDir }) {
  rmSync(join(appOutDir, 'resources', 'default_app.asar'), { force: true });
}
