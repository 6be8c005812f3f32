import { testBadInput } from '../../testing/bad-input';

testBadInput(3000);
