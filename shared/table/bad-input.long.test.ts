import { testBadInput } from '../../testing/bad-input';

testBadInput(100_000);
