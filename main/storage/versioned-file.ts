import * as z from 'zod/mini';
import { parseJson } from '../../shared/protocol';
import type { RecordProblem } from '../../shared/record';
import { decodeText } from './decode';
import { errorCode, readBytes } from './disk';

/** Both are null when there is no such file. */
export interface VersionedFile<Data> {
  readonly data: Data | null;
  readonly problem: RecordProblem | null;
}

const versionSchema = z.object({ version: z.int() });

export function fileProblem(
  cause: RecordProblem['cause'],
  detail: string | null = null,
): VersionedFile<never> {
  return { data: null, problem: { cause, line: null, detail } };
}

/** Reads a JSON file that has a `version`, of which `newest` is the last that this app knows. */
export function readVersionedFile<Data>(
  path: string,
  newest: number,
  schema: z.ZodMiniType<Data>,
): VersionedFile<Data> {
  let json: unknown;
  try {
    json = parseJson(decodeText(readBytes(path)));
  } catch (error) {
    const code = errorCode(error);
    return code === 'ENOENT' || code === 'ENOTDIR'
      ? { data: null, problem: null }
      : fileProblem('unreadable', code);
  }
  if ((versionSchema.safeParse(json).data?.version ?? 0) > newest) return fileProblem('newer-version');
  const { data } = schema.safeParse(json);
  return data === undefined ? fileProblem('damaged') : { data, problem: null };
}
