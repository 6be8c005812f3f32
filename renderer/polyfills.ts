// What Chromium 85 lacks. e2e/built-page.spec.ts fails when the page needs more.
// They arrive after main.ts and its imports have loaded, so those cannot use them while they load.
import 'core-js/modules/es.array.at.js';
import 'core-js/modules/es.array.find-last.js';
import 'core-js/modules/es.array.find-last-index.js';
import 'core-js/modules/es.object.has-own.js';
import 'core-js/modules/es.string.at-alternative.js';
