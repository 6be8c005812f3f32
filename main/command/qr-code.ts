import { renderUnicodeCompact } from 'uqr';

const WHITE_ON_BLACK = '\x1b[97;40m';
const USUAL_COLOURS = '\x1b[0m';

/** The blocks are the light squares. Fixed colours keep a light terminal from showing the code inverted. */
export function terminalQrCode(text: string, inColour: boolean): string {
  const lines = renderUnicodeCompact(text, { border: 2 }).split('\n');
  return lines.map((line) => (inColour ? WHITE_ON_BLACK + line + USUAL_COLOURS : line)).join('\n');
}
