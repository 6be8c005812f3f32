import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '../machine/paths';

const page = readdirSync(fromRoot('renderer'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.(css|vue|ts)$/.test(file) && !file.endsWith('.test.ts'))
  .map((file) => readFileSync(fromRoot(`renderer/${file}`), 'utf8'))
  .join('\n');

const namesIn = (pattern: RegExp): string[] => [...new Set(page.match(pattern))];
const set = namesIn(/--[a-z][\w-]*(?='?:)/g);
const read = namesIn(/(?<=var\(\s*)--[\w-]+/g);

// A browser drops the whole declaration, and says nothing.
test('every CSS variable that is read is set somewhere', () => {
  expect(read).toContain('--felt');
  expect(read.filter((name) => !set.includes(name))).toEqual([]);
});

test('every CSS variable that is set is read somewhere', () => {
  expect(set.filter((name) => !read.includes(name))).toEqual([]);
});
