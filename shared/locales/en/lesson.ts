export default {
  next: 'Next',
  leave: { caption: 'Leave', label: 'Leave the lesson' },
  heading: '{round}/{rounds} · {topic}',
  mustFollow: 'Not that one. The trick began with {suit}, and you have one, so you must play it.',
  welcome: {
    title: 'Learn by playing',
    text: 'Seven short rounds against two bots, in about five minutes. Nothing counts here, so just try!',
    begin: 'Deal the cards',
  },
  // A round has a text for each step at which the lesson speaks. At any other, the game goes on as usual.
  rounds: {
    trick: {
      title: 'A trick',
      bid: {
        say: 'Everyone plays one card, and the highest wins. That is a trick. Your {ace} is an ace! Guess one trick: press 1.',
        tooLow: '0 means “I will win no tricks”. But the ace ({ace}) is the highest card, so press 1.',
      },
      reveal: { say: 'Your guess is called a bid. Everyone shows theirs at once. {second} also bid 1.' },
      card1: {
        say: 'The D chip by your face shows that you are the dealer. The dealer plays last. Now tap your ace.',
      },
      trick1: {
        say: 'The trick is yours! Ace ({ace}) is highest, then king ({king}), queen ({queen}), jack ({jack}), and 10 down to 2.',
      },
      round: {
        say: 'Taking what you bid gives 10 points, plus 1 for each trick. The crown shows who has the most.',
      },
    },
    suit: {
      title: 'Following suit',
      bid: {
        say: 'Two cards make two tricks. Count your high cards. How many tricks will you take?',
        tooLow: 'Your ace is the highest diamond, so it will probably take a trick. Bid 1.',
        tooHigh: 'A four is too low to win. Only your ace is likely to, so bid 1.',
      },
      reveal: {
        say: 'The chip moves left each round, so {first} is the dealer now. The player after the dealer begins.',
      },
      card1: { say: '{second} began with a spade. If you have the same suit, you must play it.' },
      trick1: {
        say: '{first} had no spades, and could play anything. But only spades could win, so that ace lost.',
      },
      round: { say: 'You followed suit, and your ace won when diamonds were played.' },
    },
    exact: {
      title: 'Exactly your bid',
      bid: {
        say: 'You must take exactly what you bid. You play first now. How many of your cards are sure to win?',
        tooLow: 'You play first, and nothing beats your ace. Count that trick: bid 1.',
        tooHigh: 'Only the ace is sure. Three hearts beat your jack ({jack}), and the two is lowest. Bid 1.',
      },
      card1: {
        say: 'You begin, so you choose the suit. Take your sure trick first.',
        wrong: 'That card may lose. Only the ace is sure, so play it now.',
      },
      card2: {
        say: 'The winner begins the next trick. You have your one, and another would spoil it. Try to lose!',
        wrong: 'The jack ({jack}) might win, and two tricks would give you no points. Play the two.',
      },
      round: { say: '{second} bid 0 and took 1. One trick too many gives no points at all.' },
    },
    trump: {
      title: 'Trump',
      bid: {
        say: 'Look at the top: clubs are trump, and beat all other suits. A star marks your one trump. Bid 1.',
        tooLow: 'Your three of clubs is small, but it is a trump, and can beat an ace. Bid 1.',
        tooHigh: 'You have only one trump, and your other cards are low. Bid 1.',
      },
      card1: {
        say: 'You have no hearts, so you may play any card. Which one beats the ace?',
        wrong: 'Allowed, but you need a trick. Only the trump, with the star, beats the ace.',
      },
      trick1: { say: 'Your little trump beat the ace! If several play trumps, the highest one wins.' },
      card2: { say: 'You have your trick, so lose the rest. All your cards are low: pick any.' },
      round: { say: 'Trump changes from round to round. It is always shown at the top.' },
    },
    zero: {
      title: 'Bidding zero',
      bid: {
        say: 'No trump, and no high cards. That is fine: you can score without a trick! What do you bid?',
        tooHigh: 'These cards are unlikely to win, and then you would get no points. Bid 0.',
      },
      card1: {
        say: 'You want no tricks. Follow suit, and stay under the seven.',
        wrong: 'The nine beats the seven, so you might win the trick. Play the three.',
      },
      card2: {
        say: 'You have no diamonds, so you cannot win this one. Throw away your most dangerous card.',
        wrong: 'The two is harmless. The nine could win the last trick, so throw it now.',
      },
      round: { say: 'Not one trick, just as you bid. A zero bid that holds gives 10 points.' },
    },
    hook: {
      title: 'Someone must miss',
      bid: {
        say: 'You play first again. Bid only the tricks that you are sure of.',
        tooLow: 'You play first, and nothing beats your ace. Bid 1.',
        tooHigh:
          'Maybe! But the king ({king}) would beat your queen ({queen}). Only the ace is sure, so bid 1.',
      },
      reveal: { say: '1 + 1 + 0 is 2, and there are 2 tricks. That is not allowed: someone must miss!' },
      'change-bid': {
        say: '{second} has the chip. The player after the dealer must change: you! Which is easier, 0 or 2?',
        tooLow: 'Your ace will almost surely win, so 0 is too hard. Hope for the queen ({queen}) too: bid 2.',
      },
      card1: {
        say: 'Now you need both tricks. Begin with your best card.',
        wrong: 'Someone may have the king. Play the ace first: the king may have to follow it.',
      },
      round: { say: 'You made it! When the bids cannot add up, at least one player misses.' },
    },
    alone: {
      title: 'On your own',
      bid: {
        say: 'Last round, and you are on your own. Will this card take the trick?',
        tooHigh: 'Almost any diamond beats a three, and you do not choose the suit. Bid 0.',
      },
      round: { say: 'Seven out of seven! The player with the most points at the end wins.' },
    },
  },
  end: {
    table: 'Different at this table: {topic}',
    standard: 'In a whole game: {topic}',
    title: 'You can play Bondebridge!',
    realCards: 'This table uses real cards, and the app keeps the score.',
    restIsSame: 'Everything else is just as you learnt it. Good luck!',
    allIsSame: 'The rules here are just as you learnt them. Good luck!',
  },
};
