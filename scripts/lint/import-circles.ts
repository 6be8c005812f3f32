import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { fromRoot } from '../machine/paths';

/** Each file with the files that it imports. */
export type ImportGraph = ReadonlyMap<string, readonly string[]>;

/** The imports between the files in these folders of the checkout, those of types included. */
export function importGraph(folders: readonly string[]): ImportGraph {
  const files = new Set(
    folders
      .flatMap((folder) =>
        readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' }).map(
          (path) => `${folder}/${path.replaceAll('\\', '/')}`,
        ),
      )
      .filter((path) => /\.(ts|js|vue)$/.test(path)),
  );

  function importsOf(file: string): string[] {
    return ts
      .preProcessFile(readFileSync(fromRoot(file), 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
      .flatMap((path) => [path, `${path}.ts`, `${path}/index.ts`].find((each) => files.has(each)) ?? []);
  }

  return new Map([...files].map((file) => [file, importsOf(file)]));
}

/** At least one circle for each group of files that import each other, written as `a → b → a`. */
export function circlesIn(graph: ImportGraph): string[] {
  const circles = new Set<string>();
  const visited = new Set<string>();

  function visit(file: string, importers: readonly string[]): void {
    const start = importers.indexOf(file);
    if (start >= 0) circles.add([...importers.slice(start), file].join(' → '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of graph.get(file) ?? []) visit(imported, [...importers, file]);
  }

  for (const file of graph.keys()) visit(file, []);
  return [...circles];
}
