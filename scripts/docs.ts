// Writes the pages under docs/ that are generated.
import { writeFileSync } from 'node:fs';
import { protocolReference, REFERENCE_PATH } from './docs/protocol-reference';

writeFileSync(REFERENCE_PATH, await protocolReference());
