import type { ListedGame } from '../../../shared/protocol/book';
import type { SaveOutcome } from '../../../shared/protocol/bridge';
import { desktop } from '../../connection/bridge';

/** Long enough for a phone to ask where the file should go. */
const DOWNLOAD_LIFE_MS = 60_000;
/** A file's name may hold 255 bytes, and a character takes up to four. */
const MAX_TITLE_CODE_POINTS = 50;

/** The title and the day, without what some file system forbids. */
export function fileNameOf({ title, playedAt }: Pick<ListedGame, 'title' | 'playedAt'>): string {
  const words = title.replace(/[\p{Cc}<>:"/\\|?*.\s]+/gu, ' ');
  return `${Array.from(words).slice(0, MAX_TITLE_CODE_POINTS).join('').trim() || 'Bondebridge'} ${playedAt.slice(0, 10)}`;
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
