import postcss from 'postcss';
import { expect, test } from 'vitest';
import { selectorFallbacks } from '../build/browsers';
import { tooNewInScript } from './scripts';
import { tooNewInStyles } from './styles';

const features = (found: { feature: string }[]) => found.map(({ feature }) => feature);

test.each([
  ['@media (width<=560px){a{color:red}}', ['a range in @media']],
  ['@media (max-width:560px){a{color:red}}', []],
  ['@container (min-width:1px){a{color:red}}', ['@container']],
  ['a:has(b){color:red}', [':has']],
  ['@supports selector(:has(a)){a:has(b){color:red}}', []],
  ['@supports not selector(:has(a)){a:has(b){color:red}}', [':has']],
  [':is(a,b) i{color:red}', [':is']],
  [':-webkit-any(a,b) i{color:red}:is(a,b) i{color:red}', []],
  ['a:not(.b,.c){color:red}', [':not(a, b)']],
  ['a{b{color:red}}', ['nesting']],
  ['a{inset:0;translate:1px}', ['inset', 'translate']],
  ['a{height:calc(100dvh - 2cqw)}', ['dvh', 'cqw']],
  ['a{height:100vh;height:100dvh}', []],
  ['a{--h:100vh;--h:100dvh}', ['dvh']],
  ['a{color:color-mix(in srgb,red,blue)}', ['color-mix()']],
  ['a{overflow:clip}', ['overflow: clip']],
  ['a{user-select:none}', ['user-select']],
  ['a{-webkit-user-select:none;user-select:none}', []],
])('the style %s has %j too new', (css, expected) => {
  expect(features(tooNewInStyles(css))).toEqual(expected);
});

test.each([
  ['a.toSorted()', ['.toSorted()']],
  ['a.at(-1)', ['.at()']],
  ['Object.groupBy(a,b)', ['Object.groupBy']],
  ['structuredClone(a)', ['structuredClone']],
  ['requestIdleCallback(a)', ['requestIdleCallback']],
  ['AbortSignal.timeout(1)', ['AbortSignal.timeout']],
  ['crypto.randomUUID()', ['crypto.randomUUID']],
  ['a.checkVisibility()', ['.checkVisibility()']],
  ['/(?<=a)b/', ['lookbehind']],
  ['RegExp(`(?<!a)b`)', ['lookbehind']],
  ['a||=b.map(c).replaceAll(d,e);new ResizeObserver(f)', []],
])('the script %s has %j too new', (code, expected) => {
  expect(features(tooNewInScript(code))).toEqual(expected);
});

test.each(['class A{static{}}', 'await a', '/a/v'])('the syntax of %s is refused', (code) => {
  expect(() => tooNewInScript(code)).toThrow(SyntaxError);
});

test('a rule with a selector that old TVs drop gets a twin that only they read', () => {
  const { css } = postcss(selectorFallbacks()).process('a:focus-visible{top:0}', { from: undefined });
  expect(css.replace(/\s*([{}])\s*/g, '$1')).toBe(
    '@supports selector(:focus-visible){a:focus-visible{top:0}}@supports not selector(:focus-visible){a:focus{top:0}}',
  );
});
