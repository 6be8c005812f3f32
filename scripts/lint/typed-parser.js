import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import typescript from 'typescript-eslint';

const ROOT = resolve(import.meta.dirname, '../..');
const VUE = { extension: '.vue', isMixedContent: true, scriptKind: ts.ScriptKind.Deferred };

/** What the script of a component is to vue-eslint-parser, unless it is generic. */
function textOnDisk(path) {
  const text = readFileSync(path, 'utf8');
  return path.endsWith('.vue') ? (/<script[^>]*>(.*?)<\/script>/s.exec(text)?.[1] ?? '') : text;
}

function openProject() {
  const { config } = ts.readConfigFile(resolve(ROOT, 'tsconfig.lint.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    config,
    ts.sys,
    ROOT,
    {},
    undefined,
    [],
    [VUE],
  );
  const roots = new Set(fileNames.map((path) => resolve(path)));
  const edits = new Map();
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => ts.sys.useCaseSensitiveFileNames,
    getCompilationSettings: () => ({ ...options, allowNonTsExtensions: true }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getProjectVersion: () => String(version),
    getScriptFileNames: () => [...roots],
    getScriptKind: (path) => (path.endsWith('.vue') ? ts.ScriptKind.TS : ts.ScriptKind.Unknown),
    getScriptVersion: (path) => String(edits.get(resolve(path))?.version ?? 0),
    getScriptSnapshot(path) {
      const text = edits.get(resolve(path))?.text ?? (ts.sys.fileExists(path) ? textOnDisk(path) : undefined);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeInfo,
  });
  let version = 0;

  return function programWith(path, text) {
    if (service.getProgram().getSourceFile(path)?.text !== text) {
      roots.add(path);
      edits.set(path, { text, version: ++version });
    }
    return service.getProgram();
  };
}

let programWith;

/**
 * typescript-eslint's parser, with one program for the whole run. Left alone, it takes every component for an
 * edited file, since it is handed the script and finds the whole file on the disk, and checks all types afresh.
 */
export const typedParser = {
  meta: { name: 'typed-parser' },
  parseForESLint(text, options) {
    // vue-eslint-parser takes `project` away for the expressions in a template.
    if (!options.project) return typescript.parser.parseForESLint(text, options);
    programWith ??= openProject();
    const programs = [programWith(resolve(options.filePath), text)];
    return typescript.parser.parseForESLint(text, { ...options, project: undefined, programs });
  },
};
