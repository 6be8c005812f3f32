import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLOSE_CODES, ERROR_CODES } from '../../shared/protocol';
import { bookRequestSchema } from '../../shared/protocol/book';
import { requestSchema } from '../../shared/protocol/requests';
import { snapshotSchema } from '../../shared/protocol/snapshot';
import { protocolReference, REFERENCE_PATH } from './protocol-reference';

const written = readFileSync(REFERENCE_PATH, 'utf8').replaceAll('\r\n', '\n');

test('the protocol’s reference is current: `npm run docs` writes it', { timeout: 120_000 }, async () => {
  expect(written).toBe(await protocolReference());
});

test('the reference has every request, error and goodbye, and every field of a request and of the snapshot', () => {
  const requests = [...requestSchema.def.options, ...bookRequestSchema.def.options];
  const types = requests.flatMap(({ shape }) => [...shape.type.def.values]);
  const fields = [...requests, snapshotSchema].flatMap(({ shape }) => Object.keys(shape));
  expect(types.filter((type) => !written.includes(`type: '${type}'`))).toEqual([]);
  expect(
    [...ERROR_CODES, ...Object.keys(CLOSE_CODES)].filter((code) => !written.includes(`\`${code}\``)),
  ).toEqual([]);
  expect(fields.filter((field) => !new RegExp(` ${field}\\??: `).test(written))).toEqual([]);
});
