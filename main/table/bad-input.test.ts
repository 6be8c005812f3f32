import { testBadInput } from './test-bad-input';

testBadInput(3000);
