import { caseCount } from '../../testing/case-count';
import { testEvenings } from '../../testing/evening-moves';

testEvenings(caseCount(2, 200));
