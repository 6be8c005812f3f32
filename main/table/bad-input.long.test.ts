import { testBadInput } from './test-bad-input';

testBadInput(100_000);
