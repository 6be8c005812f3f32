import { spawn } from 'node:child_process';

/** ES_CONTINUOUS and ES_SYSTEM_REQUIRED hold until the thread ends. `[char]34` keeps quotes off the command line. */
const WINDOWS_SCRIPT = [
  "$ErrorActionPreference = 'Stop'",
  "$call = '[DllImport({0}kernel32.dll{0})] public static extern uint SetThreadExecutionState(uint flags);' -f [char]34",
  '$power = Add-Type -MemberDefinition $call -Name Power -Namespace Bondebridge -PassThru',
  'if ($power::SetThreadExecutionState([uint32]2147483649) -eq 0) { exit 1 }',
  '[Console]::In.ReadToEnd()',
].join('; ');

/** Each system's own program for it. They run until their input closes, so none outlives a host that is killed. */
function blockerFor(platform: NodeJS.Platform, why: string): readonly [string, ...string[]] {
  if (platform === 'darwin') return ['caffeinate', '-i', 'cat'];
  if (platform === 'win32')
    return ['powershell', '-NoProfile', '-NonInteractive', '-Command', WINDOWS_SCRIPT];
  return ['systemd-inhibit', '--what=idle:sleep', '--who=Bondebridge', `--why=${why}`, 'cat'];
}

/** Keeps the computer from going to sleep by itself. Returns a function that lets it sleep again. */
export function stayAwake(why: string, onFailure: () => void): () => void {
  const [program, ...args] = blockerFor(process.platform, why);
  const blocker = spawn(program, args, { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
  // A program that is missing gives an error, and then closes with a code. Ctrl+C leaves no code.
  blocker.on('error', () => undefined).on('close', (code) => code && onFailure());
  blocker.unref();
  return () => blocker.stdin.destroy();
}
