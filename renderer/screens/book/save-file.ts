import type { ListedGame } from '../../../shared/protocol/book';
import type { SaveOutcome } from '../../../shared/protocol/bridge';
import { desktop } from '../../connection/bridge';

/** Long enough for a phone to ask where the file should go. */
const DOWNLOAD_LIFE_MS = 60_000;
/** A file's name may hold 255 bytes, and a character takes up to four. */
const MAX_TITLE_CODE_POINTS = 50;

/** The title and the day, without what some file system forbids. */
export function fileNameOf({ title, startedAt }: Pick<ListedGame, 'title' | 'startedAt'>): string {
  const started = new Date(startedAt);
  const day = [started.getFullYear(), started.getMonth() + 1, started.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  const words = title.replace(/[\p{Cc}<>:"/\\|?*.\s]+/gu, ' ');
  return `${Array.from(words).slice(0, MAX_TITLE_CODE_POINTS).join('').trim() || 'Bondebridge'} ${day}`;
}

export async function saveFile(name: string, content: Blob): Promise<SaveOutcome> {
  if (desktop) return desktop.saveFile({ name, bytes: new Uint8Array(await content.arrayBuffer()) });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
  return 'saved';
}
