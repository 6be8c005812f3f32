import { fromRoot } from './paths.ts';

/** The Windows build of Node, under wine. Its first run fetches Node, so that must be outside the test LAN. */
export const WINDOWS_NODE = ['bash', fromRoot('scripts/tools/windows-node')] as const;
