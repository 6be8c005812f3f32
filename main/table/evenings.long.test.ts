import { testEvenings } from './test-evening-moves';

testEvenings(200);
