import { unpackWeights } from '../network/packing';
import weights from '../network/weights.json' with { type: 'json' };
import { Policy } from './policy';

let policy: Policy | undefined;

/** Built on first use, so that a table without bots never pays for it. */
export function trainedPolicy(): Policy {
  if (policy) return policy;
  const fresh = new Policy();
  unpackWeights(weights.bids, fresh.bidNetwork.weights);
  unpackWeights(weights.cards, fresh.cardNetwork.weights);
  return (policy = fresh);
}
