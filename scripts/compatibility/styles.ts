import type { Identifier } from '@mdn/browser-compat-data';
import { AtRule, parse, Rule, type Declaration, type Node } from 'postcss';
import selectorParser from 'postcss-selector-parser';
import valueParser from 'postcss-value-parser';
import { isTooNew, mdn, partOf } from './support';

const { properties, selectors, types, 'at-rules': atRules } = mdn.css;

/** MDN files these under the name of their family. */
const UNIT_FAMILIES: readonly [RegExp, string][] = [
  [/^dv(h|w|i|b|min|max)$/, 'viewport_percentage_units_dynamic'],
  [/^sv(h|w|i|b|min|max)$/, 'viewport_percentage_units_small'],
  [/^lv(h|w|i|b|min|max)$/, 'viewport_percentage_units_large'],
  [/^cq/, 'container_query_length_units'],
];

function unitNamed(unit: string): Identifier | undefined {
  return partOf(types?.length, UNIT_FAMILIES.find(([members]) => members.test(unit))?.[1] ?? unit);
}

function functionNamed(name: string): Identifier | undefined {
  return [types, types?.color, types?.image, types?.gradient].map((type) => partOf(type, name)).find(Boolean);
}

/** Whether an `@supports` around the node asks for this. */
function isGuarded({ parent }: Node, word: string): boolean {
  if (!parent) return false;
  const asks = parent instanceof AtRule && parent.name === 'supports' && !parent.params.startsWith('not');
  return (asks && parent.params.includes(word)) || isGuarded(parent as Node, word);
}

function inSelector(rule: Rule): string[] {
  const found = rule.parent instanceof Rule ? ['nesting'] : [];
  const hasOlderTwin = rule.parent?.some(
    (other) => other instanceof Rule && other.selector === rule.selector.replaceAll(':is(', ':-webkit-any('),
  );
  selectorParser((root) =>
    root.walkPseudos(({ value, nodes }) => {
      if (value === ':not' && nodes.length > 1) found.push(':not(a, b)');
      if (value === ':is' && hasOlderTwin) return;
      if (isTooNew(partOf(selectors, value.replace(/^:+/, '')))) found.push(value);
    }),
  ).processSync(rule.selector);
  return found.filter((word) => !isGuarded(rule, word));
}

function inValue({ prop, value }: Declaration): string[] {
  const found: string[] = [];
  valueParser(value).walk(({ type, value: word }) => {
    const { unit = '' } = (type === 'word' && valueParser.unit(word)) || {};
    if (type === 'function' && isTooNew(functionNamed(word))) found.push(`${word}()`);
    else if (isTooNew(unitNamed(unit))) found.push(unit);
    else if (type === 'word' && isTooNew(partOf(partOf(properties, prop), word)))
      found.push(`${prop}: ${word}`);
  });
  return found;
}

function inDeclaration(declaration: Declaration): string[] {
  const { prop, parent } = declaration;
  const beside = parent?.nodes.filter((node) => node.type === 'decl') ?? [];
  const prefixes = beside.some((other) => other.prop === `-webkit-${prop}`) ? ['-webkit-'] : [];
  // A browser keeps the last value that it understands, but takes any value for a variable.
  const hasFallback = !prop.startsWith('--') && beside.find((other) => other.prop === prop) !== declaration;
  const found = isTooNew(partOf(properties, prop), prefixes)
    ? [prop]
    : hasFallback
      ? []
      : inValue(declaration);
  return found.filter((word) => !isGuarded(declaration, word.replace(/^.*: |\)$/g, '')));
}

function inAtRule({ name, params }: AtRule): string[] {
  if (isTooNew(partOf(atRules, name))) return [`@${name}`];
  if (name !== 'media') return [];
  if (/[<>=]/.test(params) && isTooNew(atRules?.media?.range_syntax)) return ['a range in @media'];
  return (params.match(/(?<=\()[a-z-]+/g) ?? [])
    .filter((feature) => isTooNew(partOf(atRules?.media, feature)))
    .map((feature) => `@media (${feature})`);
}

/** What a style sheet uses, with no fallback, that one of the oldest browsers lacks, and where. */
export function tooNewInStyles(css: string): { feature: string; place: string }[] {
  const found: { feature: string; place: string }[] = [];
  const add = (features: string[], place: Node | undefined): void => {
    const where = place instanceof Rule ? place.selector : place instanceof AtRule ? place.params : '';
    found.push(...features.map((feature) => ({ feature, place: where })));
  };
  parse(css).walk((node) => {
    if (node.type === 'rule') add(inSelector(node), node);
    if (node.type === 'atrule') add(inAtRule(node), node);
    if (node.type === 'decl') add(inDeclaration(node), node.parent);
  });
  return found;
}
