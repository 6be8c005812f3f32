// Writes out the types that schemas stand for as plain TypeScript declarations, with the schemas' comments.
import ts from 'typescript';

function commentLine(text: string): string {
  const words = text.replace(/\s+/g, ' ').trim();
  const lines = words.match(/\S.{0,100}(?= |$)/g) ?? [];
  return lines.map((line) => `\n// ${line}`).join('') + (words && '\n');
}

/** The documentation comment that stands just before a piece of source. */
function commentBefore(node: ts.Node): string {
  // In a union, the comment stands before the bar.
  const { text } = node.getSourceFile();
  const before = text
    .slice(0, node.getStart())
    .replace(/\|?\s*$/, '')
    .trimEnd();
  return before.endsWith('*/') ? before.slice(before.lastIndexOf('/**') + 3, -2).replace(/^\s*\*/gm, '') : '';
}

export class Declarations {
  private readonly checker: ts.TypeChecker;
  private readonly symbols = new Map<string, ts.Symbol>();
  private readonly names = new Map<ts.Type, string>();
  /** The names that have been used so far, in order. */
  private readonly used: Set<string>;

  /** Types that these files export are written by name. Those that are `declaredElsewhere` are never written out. */
  constructor(files: readonly string[], declaredElsewhere: readonly string[]) {
    const program = ts.createProgram(files, {
      strict: true,
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.Preserve,
      lib: ['lib.esnext.d.ts'],
      types: [],
    });
    this.checker = program.getTypeChecker();
    this.used = new Set(declaredElsewhere);
    const modules = files.flatMap(
      (file) => this.checker.getSymbolAtLocation(program.getSourceFile(file) as ts.Node) ?? [],
    );
    for (const exported of modules.flatMap((module) => this.checker.getExportsOfModule(module))) {
      const symbol =
        exported.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(exported) : exported;
      const type = this.checker.getDeclaredTypeOfSymbol(symbol);
      if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.UnionOrIntersection))) continue;
      this.symbols.set(symbol.name, symbol);
      if (!this.names.has(type)) this.names.set(type, symbol.name);
    }
  }

  /** Declares these types, and then those that they use and that no earlier call has declared. */
  declare(roots: readonly string[]): string {
    const known = this.used.size;
    for (const root of roots) this.used.add(root);
    const declared: string[] = [];
    // A set's iterator also reaches what is added on the way.
    for (const name of this.used) {
      if ([...this.used].indexOf(name) < known) continue;
      const symbol = this.symbols.get(name);
      if (!symbol) throw new Error(`No type is exported as ${name}`);
      const type = this.checker.getDeclaredTypeOfSymbol(symbol);
      declared.push(`${commentLine(this.commentOf(symbol))}type ${name} = ${this.spelledOut(type)};`);
    }
    return declared.join('\n\n');
  }

  private commentOf(symbol: ts.Symbol): string {
    return ts.displayPartsToString(symbol.getDocumentationComment(this.checker));
  }

  private written(type: ts.Type): string {
    const name = this.names.get(type);
    if (name) this.used.add(name);
    return name ?? this.spelledOut(type);
  }

  private spelledOut(type: ts.Type): string {
    const { checker } = this;
    if (type.isUnion()) return this.union(type, type.types);
    const item = checker.isArrayType(type) && checker.getIndexTypeOfType(type, ts.IndexKind.Number);
    if (item) return `(${this.written(item)})[]`;
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
    return `{ ${type
      .getProperties()
      .map((field) => this.field(field))
      .join(' ')} }`;
  }

  private field(field: ts.Symbol): string {
    const mark = field.flags & ts.SymbolFlags.Optional ? '?' : '';
    const type = this.written(this.checker.getTypeOfSymbol(field));
    return `${commentLine(this.commentOf(field))}${JSON.stringify(field.name)}${mark}: ${type};`;
  }

  /** The compiler flattens unions, so that `Card | null` has 53 members. This finds the named parts again. */
  private union(whole: ts.Type, members: readonly ts.Type[]): string {
    const [part] = [...this.names.keys()]
      .filter((type) => type.isUnion())
      .filter((type) => type !== whole && type.types.every((member) => members.includes(member)))
      .sort((a, b) => b.types.length - a.types.length);
    const rest = members.filter((member) => !part?.types.includes(member));
    if (part) return [this.written(part), this.union(whole, rest)].filter(Boolean).join(' | ');

    const isNull = (type: ts.Type): number => Number(Boolean(type.flags & ts.TypeFlags.Null));
    const present = rest.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
    const written = present
      .sort((a, b) => isNull(a) - isNull(b) || this.placeOf(a) - this.placeOf(b))
      .map((member) => this.member(member));
    return [...new Set(written)].join(' | ').replace('false | true', 'boolean');
  }

  /** Where the source has the object that a `type` or a `kind` tells from the others in its union. */
  private sourceOf(member: ts.Type): ts.Node | undefined {
    const object = (member.getProperty('type') ?? member.getProperty('kind'))?.declarations?.[0]?.parent;
    return object && ts.isCallExpression(object.parent) ? object.parent : object;
  }

  private placeOf(member: ts.Type): number {
    return this.sourceOf(member)?.pos ?? 0;
  }

  private member(member: ts.Type): string {
    const source = this.names.has(member) ? undefined : this.sourceOf(member);
    return commentLine(source ? commentBefore(source) : '') + this.written(member);
  }
}
