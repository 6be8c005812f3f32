import type { Identifier } from '@mdn/browser-compat-data';
import { parse, type AnyNode, type MemberExpression } from 'acorn';
import { full } from 'acorn-walk';
import { EDITION } from '../build/browsers';
import { isTooNew, mdn, partOf } from './support';

const { builtins } = mdn.javascript;
const { api } = mdn;

/** A method's owner is unknown without types, so a name counts when none of these has had it for long. */
const COMMON_OWNERS = [
  ...['Array', 'Iterator', 'Map', 'Promise', 'RegExp', 'Set', 'String'].map((name) => partOf(builtins, name)),
  ...['Animation', 'Blob', 'Document', 'Element', 'HTMLElement', 'HTMLInputElement', 'Node'].map(
    (name) => api[name],
  ),
  api.CanvasRenderingContext2D,
];
const GLOBAL_OBJECTS = new Map(
  Object.entries({
    crypto: api.Crypto,
    document: api.Document,
    navigator: api.Navigator,
    window: api.Window,
  }),
);

function globalNamed(name: string): Identifier | undefined {
  return partOf(builtins, name) ?? partOf(api as Identifier, name) ?? partOf(api.Window, name);
}

function memberName({ computed, property }: MemberExpression): string {
  return !computed && property.type === 'Identifier' ? property.name : '';
}

function inMember(member: MemberExpression): string | undefined {
  if (member.object.type !== 'Identifier') return undefined;
  const [owner, name] = [member.object.name, memberName(member)];
  const parts = GLOBAL_OBJECTS.get(owner) ?? globalNamed(owner);
  return isTooNew(partOf(parts, `${name}_static`) ?? partOf(parts, name)) ? `${owner}.${name}` : undefined;
}

function inMethodCall(member: MemberExpression): string | undefined {
  // A built-in's own functions are named in full by `inMember`.
  if (member.object.type === 'Identifier' && globalNamed(member.object.name)) return undefined;
  const name = memberName(member);
  const methods = COMMON_OWNERS.flatMap((owner) => partOf(owner, name) ?? []);
  return methods.length > 0 && methods.every((method) => isTooNew(method)) ? `.${name}()` : undefined;
}

function inPattern(pattern: unknown): string | undefined {
  const looksBehind = typeof pattern === 'string' && /\(\?<[=!]/.test(pattern);
  return looksBehind && isTooNew(mdn.javascript.regular_expressions?.lookbehind_assertion)
    ? 'lookbehind'
    : undefined;
}

function inNode(node: AnyNode): string | undefined {
  switch (node.type) {
    case 'Identifier':
      // The minifier gives local names one or two letters, so a longer one is a global.
      return node.name.length > 2 && isTooNew(globalNamed(node.name)) ? node.name : undefined;
    case 'MemberExpression':
      return inMember(node);
    case 'CallExpression':
      return node.callee.type === 'MemberExpression' ? inMethodCall(node.callee) : undefined;
    case 'Literal':
      return inPattern(node.regex?.pattern ?? node.value);
    case 'TemplateElement':
      return inPattern(node.value.cooked);
    default:
      return undefined;
  }
}

/** What a minified module uses that one of the oldest browsers lacks, and where. Newer syntax throws. */
export function tooNewInScript(code: string): { feature: string; place: string }[] {
  const found: { feature: string; place: string }[] = [];
  full(parse(code, { ecmaVersion: EDITION, sourceType: 'module' }), (node) => {
    const feature = inNode(node as AnyNode);
    if (feature) found.push({ feature, place: code.slice(Math.max(0, node.end - 80), node.end + 30) });
  });
  return found;
}
