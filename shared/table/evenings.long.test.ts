import { testEvenings } from '../../testing/evening-moves';

testEvenings(200);
