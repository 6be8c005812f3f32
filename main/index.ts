import { dirname } from 'node:path';
import { launch } from './desktop/launch';

launch(dirname(import.meta.dirname));
