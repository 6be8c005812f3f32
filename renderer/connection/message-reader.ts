// A move changes little of a snapshot. What is as it was is not checked again, and stays the same object,
// so a component that takes only that part is not drawn again.
import { replaceEqualDeep } from '@tanstack/query-core';
import * as z from 'zod/mini';
import {
  checkHostMessage,
  parseJson,
  snapshotSchema,
  type ReadMessage,
  type Snapshot,
} from '../../shared/protocol';
import { isConsistent } from '../../shared/protocol/consistency';

/** A part of the last snapshot, as it came and as it was parsed. */
interface Known {
  readonly json: unknown;
  readonly parsed: unknown;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The fields' schemas, if checking each of them is all that this schema does with an object. */
function fieldsOf(schema: z.core.$ZodType): z.core.$ZodShape | null {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.checks?.length) return null;
  if (def.type === 'nullable' || def.type === 'optional') return fieldsOf(def.innerType);
  return def.type === 'object' && !def.catchall ? def.shape : null;
}

/** Gives what `z.parse(schema, json)` would, and throws where that would. */
function parseChanged(schema: z.core.$ZodType, json: unknown, known: Known): unknown {
  if (json === known.json) return known.parsed;
  const fields = fieldsOf(schema);
  if (!fields || !isObject(json) || !isObject(known.json) || !isObject(known.parsed))
    return replaceEqualDeep(known.parsed, z.parse(schema, json));
  const parsed: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(fields)) {
    const value = parseChanged(field, json[key], { json: known.json[key], parsed: known.parsed[key] });
    if (value !== undefined) parsed[key] = value;
  }
  return parsed;
}

/** Reads one connection's messages, in order. */
export function createMessageReader(): (text: string) => ReadMessage {
  let last: Known | null = null;

  function readSnapshot(json: unknown, known: Known): Snapshot | null {
    try {
      const snapshot = parseChanged(snapshotSchema, json, known) as Snapshot;
      return isConsistent(snapshot) ? snapshot : null;
    } catch {
      return null;
    }
  }

  return (text) => {
    let json = parseJson(text);
    const known = isObject(json) && json.type === 'snapshot' ? last : null;
    if (known) json = replaceEqualDeep(known.json, json);
    const message = known ? readSnapshot(json, known) : checkHostMessage(json);
    if (message?.type === 'snapshot') last = { json, parsed: message };
    return message;
  };
}
