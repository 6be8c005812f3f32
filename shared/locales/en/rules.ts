export const games = {
  standard: 'Standard game',
  quick: 'Quick game',
  international: 'International Oh Hell',
};

export const variants = {
  'drawn-trump': 'Drawn trump',
  'drawn-picture-none': 'No trump on a picture card',
  'start-at-ten': 'Start at ten',
  'start-at-ten-and-back': 'Start at ten, down and up',
  shorter: 'Shorter game',
  forehead: 'Forehead round',
  markers: 'Twos as markers',
  'always-spades': 'Spades are always trump',
};

export default {
  games,
  variants,
  houseRules: 'House rules',
  rounds: '{n} round | {n} rounds',
  minutes: 'about {n} min',
  topics: { rounds: 'Rounds', trump: 'Trump', bids: 'Bids', lead: 'Lead', points: 'Points' },
  // One entry for each row of shared/engine/rules.ts. `label`, `options` and `hint` are for its control.
  // `sentence` explains it and `brief` sums it up: one text for each option of a choice, or else one text for
  // when it is not standard, with {n} for its number. Rules that must be told together have their texts further down.
  rows: {
    ladder: {
      label: 'Hand sizes',
      options: {
        'up-down': 'Up and down',
        'down-up': 'Down and up',
        up: 'Up',
        down: 'Down',
        typed: 'Own ladder',
      },
    },
    hands: { label: 'Cards in each round' },
    peak: { label: 'Largest hand' },
    repeatTurn: { label: 'Play the turning round twice' },
    decks: {
      label: 'Decks',
      hint: 'More than one keeps the hands large at a large table. Only with real cards and the score pad.',
      sentence: 'You play with {n} decks.',
      brief: '{n} decks',
    },
    nextDealer: {
      label: 'Who deals next',
      options: { clockwise: 'Next clockwise', 'worst-miss': 'The worst miss' },
      sentence: {
        'worst-miss':
          'Whoever was furthest from their bid deals next. In a tie, it is the first from the dealer’s left.',
      },
      brief: { 'worst-miss': 'The worst miss deals' },
    },
    forehead: {
      label: 'One-card rounds on the forehead',
      sentence: 'With one card, you hold it to your forehead: you see the others’ cards, but not your own.',
      brief: 'Forehead round',
    },
    trump: {
      label: 'How trump is chosen',
      options: { fixed: 'Fixed order', drawn: 'Drawn', 'drawn-picture-none': 'Drawn, none on a picture' },
    },
    trumpOrder: { label: 'How many trumps take turns' },
    noTrumpUpTo: { label: 'Small rounds without trump', options: 'None | 1 card | 1–{n} cards' },
    twosAsMarkers: { label: 'The twos mark the trump order', brief: 'Twos as markers' },
    bidding: {
      label: 'Bids are made',
      options: { together: 'Together', 'in-turn': 'In turn' },
      sentence: {
        together: 'Everyone bids at the same time.',
        'in-turn': 'You bid one by one, starting left of the dealer.',
      },
      brief: { 'in-turn': 'Bids in turn' },
    },
    hook: {
      label: 'Who must keep the bids from adding up',
      options: { 'left-of-dealer': 'Left of dealer', dealer: 'Dealer', none: 'Nobody' },
      brief: { dealer: 'Dealer may not add up', none: 'Bids may add up' },
    },
    hookOneCard: {
      label: 'Also in one-card rounds',
      sentence: 'That does not apply with one card.',
      brief: 'Free bids with one card',
    },
    firstLead: {
      label: 'Who plays the first card',
      options: { 'left-of-dealer': 'Left of dealer', 'highest-bid': 'Highest bid' },
      sentence: {
        'left-of-dealer': 'The player left of the dealer plays the first card.',
        'highest-bid':
          'The highest bidder plays the first card. In a tie, it is the first from the dealer’s left.',
      },
      brief: { 'highest-bid': 'Highest bid leads' },
    },
    base: { label: 'Points for a hit' },
    perTrick: { label: 'Added for each trick' },
    squared: { label: 'Square the tricks of a hit', hint: 'Three tricks count as nine.' },
    zeroBid: { label: 'Points for a zero bid' },
    miss: {
      label: 'A miss scores',
      options: {
        nothing: 'Nothing',
        tricks: '1 a trick',
        'per-trick-off': 'Minus for each trick off',
        growing: 'Growing minus',
        doubling: 'Doubling minus',
      },
    },
    penalty: { label: 'Penalty for a trick off' },
    streakPenalty: { label: 'Misses in a row cost extra', brief: 'Misses in a row cost extra' },
    runs: { label: 'Your own points for runs' },
    secondWarning: {
      label: 'Every second warning costs',
      hint: 'The scorer gives them on the score pad. 10 is usual, and 0 means no warnings.',
      sentence: 'On the score pad, the scorer can give warnings, and every second one costs {n}.',
      brief: 'Every second warning: −{n}',
    },
  },
  ladder: {
    'up-down': 'The hands grow from 1 card to {peak}, and shrink to 1 again.',
    'down-up': 'The hands shrink from {peak} cards to 1, and grow to {peak} again.',
    up: 'The hands grow from 1 card to {peak}.',
    down: 'The hands shrink from {peak} cards to 1.',
    flat: 'Everyone gets one card.',
    turnTwice: 'The round with {n} card is played twice. | The round with {n} cards is played twice.',
    capped: 'The deck has no room for more with {players} players.',
    cappedNow: 'With {players} players now at the table, nobody gets more than {most} cards.',
    typed: 'Cards in each round: {hands}.',
    shrunk: 'With {players} players, there are cards for at most {most} each.',
  },
  trump: {
    fixed: '{suits} take turns.',
    mixed: 'The trump goes in this order: {suits}.',
    none: 'no trump',
    only: '{suit} are trump.',
    always: '{suit} are always trump.',
    small: {
      '1': 'Rounds of one card have no trump.',
      '2': 'Rounds of one or two cards have no trump.',
      '3': 'Rounds of three cards or fewer have no trump.',
    },
    never: 'No round has a trump.',
    tooSmall: 'The hands are so small that no round has a trump.',
    drawn: 'A card is turned before each round, and its suit is trump.',
    'drawn-picture-none':
      'A card is turned before each round, and its suit is trump. A jack, queen or king means no trump.',
    noCardLeft: 'When the whole deck is dealt, there is no trump.',
    markers: 'The four twos are out of the deck, and lie on the table to show the order.',
    markersOfDecks: 'All the twos are out of the decks, and four lie on the table to show the order.',
  },
  hook: {
    'left-of-dealer':
      'If the bids add up to the number of tricks, the player left of the dealer must change.',
    dealer: 'If the bids add up to the number of tricks, the dealer must change.',
    dealerLast: 'The dealer bids last, and may not make the bids add up to the number of tricks.',
    none: 'The bids may add up to the number of tricks.',
  },
  hit: {
    flat: 'Taking exactly your bid scores {base}.',
    plain: 'Taking exactly your bid scores {base}, plus {perTrick} for each trick.',
    squared: 'Taking exactly your bid scores {formula}.',
    zero: 'A zero bid that holds scores {zeroBid}.',
  },
  miss: {
    nothing: 'A miss scores 0.',
    tricks: 'A miss scores 1 for each trick taken.',
    'per-trick-off': 'A miss costs {one} for each trick too many or too few.',
    growing: 'A miss costs {one} for one trick off, {two} for two, {three} for three, and so on.',
    doubling:
      'A miss costs {one} for the first trick off, and each further trick costs double the last: {two} in all for two, {three} for three and {four} for four.',
    streak: 'The third miss in a row costs {third} more, and the sixth {sixth}.',
  },
  runs: {
    hits: '{lengths} hit in a row | {lengths} hits in a row',
    misses: '{lengths} miss in a row | {lengths} misses in a row',
    gives: 'At {what}, you get {points} extra.',
    costs: 'At {what}, you lose {points}.',
  },
  tricks: 'tricks',
  short: {
    cards: '{ladder} cards',
    typed: 'Own ladder, up to {peak} cards',
    always: '{suit} always trump',
    order: 'Trump: {suits}',
    smallRounds: 'Trump in small rounds too | No trump with one card | No trump with 1–{n} cards',
    trump: {
      fixed: 'Fixed trump',
      drawn: 'Drawn trump',
      'drawn-picture-none': 'Drawn trump, none on a picture card',
    },
    hit: 'Hit: {formula}',
    zero: 'Zero bid: {zeroBid}',
    miss: {
      nothing: 'Miss: 0',
      tricks: 'Miss: 1 a trick',
      'per-trick-off': 'Miss: −{one} a trick off',
      growing: 'Miss: −{one}, −{two}, −{three} …',
      doubling: 'Miss: −{one}, −{two}, −{three}, −{four} …',
    },
    runs: 'Points for runs',
    more: 'and one more rule | and {n} more rules',
  },
};
