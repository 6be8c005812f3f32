// npm runs this when the project is installed from a git address, and before it is packed.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * `npm install --global git+…` builds in a temporary clone, and hands `--global` down to that step. The clone
 * then gets linked in as the global package, and is deleted with the installed files inside it. So the link
 * is swapped for the empty folder that the outer npm expects.
 */
function unlinkTemporaryClone({ _PACOTE_NO_PREPARE_, npm_config_global_prefix, npm_package_name }) {
  if (!_PACOTE_NO_PREPARE_ || !npm_config_global_prefix) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const path = join(npm_config_global_prefix, modules, npm_package_name);
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(path) !== realpathSync('.')) return;
  unlinkSync(path);
  mkdirSync(path);
}

unlinkTemporaryClone(process.env);
