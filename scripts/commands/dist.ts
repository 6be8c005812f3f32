import { parseArgs } from 'node:util';
import { execaSync } from 'execa';
import { electronVersion, getElectron } from '../machine/electron';
import { IN_CHECKOUT } from '../machine/run';
import { ensureSystemPackages, FOR_PACKAGING } from '../machine/system-packages';
import { builderCommand, builderEnvironment, platform } from '../package/targets';
import { main as build } from './build';

const OPTIONS = {
  /** The deb must name one. */
  homepage: { type: 'string' },
  out: { type: 'string', default: 'dist' },
  /** In place of the machine's usual targets. */
  target: { type: 'string', multiple: true },
  /** For a release: a target that is left out is a failure. */
  strict: { type: 'boolean', default: false },
} as const;

/** What electron-builder prints when the fault is not in the project, and what that means. */
const EXCUSES: readonly (readonly [RegExp, string])[] = [
  [/specify project homepage/, 'it needs a home page: npm run dist -- --homepage=ADDRESS'],
  [
    /ENOTFOUND|EAI_AGAIN|ECONN[A-Z]+|ETIMEDOUT|E(NET|HOST)UNREACH|RequestError|HTTPError|fetch failed/,
    'electron-builder could not download its tools',
  ],
];

type Outcome = { readonly type: 'built' | 'failed' } | { readonly type: 'left-out'; readonly why: string };

function pack(flag: string, target: string, options: readonly string[], strict: boolean): Outcome {
  const [program, ...args] = builderCommand(flag, target, options);
  const { failed, all: output = '' } = execaSync(program, args, {
    ...IN_CHECKOUT,
    all: true,
    extendEnv: false,
    env: builderEnvironment(),
  });
  const excuse = failed && !strict && EXCUSES.find(([sign]) => sign.test(output));
  if (excuse) return { type: 'left-out', why: excuse[1] };
  if (failed || strict) console.log(output);
  return { type: failed ? 'failed' : 'built' };
}

/** `npm run dist`: the installers for this machine, one at a time so that one that cannot be made spares the rest. */
export async function main(args: string[]): Promise<number> {
  const { homepage, out, strict, target: wanted } = parseArgs({ args, options: OPTIONS }).values;
  await ensureSystemPackages(FOR_PACKAGING);
  if (!platform || !getElectron()) {
    console.error('There is no Electron for this machine, so there is nothing to package.');
    return 1;
  }
  if ((await build()) !== 0) return 1;

  const options = [
    `-c.directories.output=${out}`,
    ...(homepage ? [`-c.extraMetadata.homepage=${homepage}`] : []),
  ];
  const outcomes: Outcome['type'][] = [];
  for (const target of wanted ?? platform.targets) {
    console.log(`Building ${target}…`);
    const outcome = pack(platform.flag, target, options, strict);
    outcomes.push(outcome.type);
    if (outcome.type === 'left-out') console.log(`Left out ${target}, because ${outcome.why}`);
    else console.log(outcome.type === 'built' ? `Built ${target} in ${out}` : `Could not build ${target}`);
  }

  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) {
    console.log(`This holds a stand-in Electron ${electronVersion()}. It is for testing, never for release.`);
  }
  return outcomes.includes('built') && !outcomes.includes('failed') ? 0 : 1;
}
