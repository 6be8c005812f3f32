import type { DiskProblem, FileProblem } from '../../shared/protocol';
import type { BookError, BookRefusal } from '../../shared/protocol/book';

export type BookResult<Result> = { readonly ok: true; readonly result: Result } | BookRefusal;

export function success<Result>(result: Result): BookResult<Result> {
  return { ok: true, result };
}

export function refusal(error: BookError): BookRefusal {
  return { ok: false, error };
}

export function badFile(problem: FileProblem): BookRefusal {
  return { ok: false, error: 'bad-file', problem };
}

export function unlessDiskFailed<Result>(problem: DiskProblem | null, result: Result): BookResult<Result> {
  return problem ? refusal(problem) : success(result);
}
