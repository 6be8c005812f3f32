export default {
  parts: {
    label: 'Part of the rules',
    play: 'How to play',
    table: 'Our rules',
    variants: 'Variants',
    questions: 'Questions',
    tips: 'Tips',
  },
  goal: {
    title: 'Guess your tricks',
    text: 'Look at your cards and say how many tricks you think you will win. Then try to win exactly that many: no more, no fewer. Whoever has the most points after the last round wins the game.',
  },
  trick: {
    title: 'What is a trick?',
    text: 'Everyone plays one card, going clockwise. Those cards are a trick. The highest card in the same suit as the first card wins it, and the winner starts the next trick. The suits are clubs, diamonds, hearts and spades.',
    order: 'The two is lowest. After the ten come jack, queen, king and ace, which is highest.',
    caption: 'The first card is a heart, so the highest heart wins. The ace is in the wrong suit.',
    first: 'First card',
    wins: 'Wins',
  },
  follow: {
    title: 'Follow suit',
    text: 'Playing the first card of a trick is called leading. If you have a card in the suit that was led, you must play that suit. You choose whether to go high or low. If you have none, play any card you like.',
    caption: 'Someone has led a diamond. With this hand, you must play one of your two diamonds.',
    allowed: 'Allowed',
  },
  trump: {
    title: 'Trump beats the rest',
    how: {
      all: 'In every round one suit is trump.',
      most: 'In most rounds one suit is trump.',
      some: 'In some rounds one suit is trump.',
      none: 'At other tables, one suit can be trump.',
    },
    text: 'Even the smallest trump beats every card of the other suits. If several trumps are played, the highest wins. You may start a trick with a trump whenever you like.',
    caption: 'Spades are trump. The last player has no hearts, and wins with a little spade.',
  },
  deal: {
    title: 'The rounds',
    text: 'Each round has a new deal, and as many tricks as you have cards.',
    clockwise: 'You take turns to deal, going clockwise.',
    equalCards:
      'With several decks, two equal cards can meet in a trick. Agree beforehand on which of them wins.',
  },
  bid: {
    title: 'Make your bid',
    text: 'Your bid is your guess: any number from zero to the number of cards in your hand.',
    together:
      'With real cards, you knock your fists on the table, count “en, to, tre” and show your bids with fingers. A closed fist is zero. On a phone you tap a number, and it stays secret until everyone has chosen.',
    free: 'Three cards each, and bids of 1, 0 and 2.',
    hooked: 'Three cards each, and 1 + 0 + 2 makes 3. That adds up, so the bid of 2 is changed to 1.',
    last: 'Three cards each, and the others bid 1 and 0. The dealer may not bid 2, and says 1.',
  },
  score: { title: 'Count the points', tie: 'Players with the same total share the place.' },
  variants: {
    intro: 'Every family has its own way. The host chooses before the game, and most variants can be mixed.',
    inUse: 'In use',
    'drawn-trump':
      'After the deal, the top card of what is left is turned face up. Its suit is trump, even in the smallest rounds. If no card is left, there is no trump.',
    'drawn-picture-none':
      'Like drawn trump, except that turning a jack, queen or king gives a round with no trump.',
    'start-at-ten': 'Begin with the big hands: ten cards, then nine, and so on down to one.',
    'start-at-ten-and-back': 'Go from ten cards down to one, repeat that round, and climb back to ten.',
    shorter:
      'Start with one card and stop when the deck runs out. That is 17 rounds for two or three players, 13 for four and 10 for five. Despite its name, it takes longer than the standard game for two or three.',
    forehead:
      'When you have only one card, you hold it to your forehead without looking. You must bid from the cards you see the others hold.',
    'always-spades': 'Spades are trump in every round, the smallest too.',
    markers:
      'The four twos lie on the table in trump order, so that everyone sees what comes next. It needs fixed trump with all four suits, and at most four players.',
  },
  house: {
    title: 'Your own house rules',
    text: 'Under “All the rules”, the host can type a ladder of any shape, choose the order of trumps and which small rounds have none, and let the worst miss deal. A miss can cost double for each trick, and runs of hits or misses can give or cost points. The score pad can also take more decks, and warnings. Saved under a name, the rules are one tap away next time.',
  },
  questions: {
    addUp: {
      ask: 'Why can’t the bids add up?',
      answer:
        'If they did, everyone could be right at once. When they don’t, at least one of you has to miss, and that is the fun of it.',
      free: 'At this table they can. Usually they may not, so that at least one player has to miss in every round.',
    },
    tooMany: {
      ask: 'What if I take more tricks than I bid?',
      answer: 'That is a miss, just like taking too few.',
    },
    mustTrump: {
      ask: 'Do I have to trump?',
      answer:
        'No. When you cannot follow suit, you choose between a trump and any other card. You never have to try to win a trick.',
    },
    zero: {
      ask: 'What does a zero bid score?',
      answer: 'Win no tricks at all, and you get {zeroBid} points.',
    },
    names: {
      ask: 'Is this the same as Selbu-whist and Oh Hell?',
      answer:
        'Yes, it is one game with many names, among them Selbuvist and Tieren. The details differ from place to place, so agree on the rules first. Here, everyone sees them in the lobby.',
    },
    many: {
      ask: 'Can more than five play?',
      answer:
        'Yes: up to 8 when the app deals, and up to 10 with real cards and the score pad. The largest hand shrinks so that the deck is enough. With the score pad, you can keep the large hands by using two or three decks.',
    },
  },
  tips: {
    sum: {
      title: 'Keep an eye on the sum',
      text: 'If the bids come to less than the number of tricks, someone will be stuck with tricks they don’t want. Get rid of your high cards. If they come to more, grab your tricks early.',
    },
    trumps: {
      title: 'High trumps stick to you',
      text: 'A high trump nearly always wins, whether you want it to or not. If your bid is low, use it early, when you cannot follow suit, while you still have room for a trick.',
    },
    aces: {
      title: 'Trust aces when there is no trump',
      text: 'With no trump, nothing can beat an ace that is led. But it wins only if its suit gets played.',
    },
    zero: {
      title: 'Dare to bid zero',
      text: 'A hand of small cards can be a good hand. Bid zero, and slip under every trick.',
    },
  },
};
