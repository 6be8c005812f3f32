import { caseCount } from '../../testing/case-count';
import { testBadInput } from '../../testing/bad-input';

testBadInput(caseCount(500, 100_000));
