import { renderUnicodeCompact } from 'uqr';
import { languageFor, type Language } from '../../shared/locales/languages';

/**
 * Windows sets none of the variables, and there Node knows the system's locale. A terminal has no
 * switch to undo a guess with, so it gets no neighbouring language.
 */
export function terminalLanguage({ LC_ALL, LC_MESSAGES, LANG } = process.env): Language {
  const locale = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return languageFor([locale], { orNear: false });
}

const WHITE_ON_BLACK = '\x1b[97;40m';
const USUAL_COLOURS = '\x1b[0m';

/** The blocks are the light squares. Fixed colours keep a light terminal from showing the code inverted. */
export function terminalQrCode(text: string, inColour: boolean): string {
  const lines = renderUnicodeCompact(text, { border: 2 }).split('\n');
  return lines.map((line) => (inColour ? WHITE_ON_BLACK + line + USUAL_COLOURS : line)).join('\n');
}
