import { caseCount } from '../../testing/case-count';
import { testBadInput } from '../../testing/bad-input';

testBadInput(caseCount(1000, 100_000));
