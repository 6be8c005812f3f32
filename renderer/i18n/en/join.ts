export default {
 "yourName": "Your name",
 "sitDown": "Take a seat",
 "atTable": "At the table",
 "alreadyListed": "Already on the list? Pick your name.",
 "underWay": "The game has started.",
 "watch": "Just watch",
 "follow": "Just follow along",
 "connecting": "Looking for the table…",
 "noAnswer": "The table does not answer. Check that you are on the same Wi-Fi as the host, and that the table is open. We keep trying.",
 "playHere": "Play here instead",
 "backToTable": "Back to the table",
 "browserWorks": "You can still play, on the host’s own page.",
 "openInBrowser": "Open in the browser",
 "code": {
  "length": "The code has {length} digits.",
  "enter": "Go to the table"
 },
 "claim": {
  "who": "Who are you?",
  "pickName": "Pick your name, and the host lets you in.",
  "new": "I am new here",
  "whichSeat": "Whose seat will you take?",
  "seatComesWith": "You take over the seat as it is, with its points.",
  "takeOver": "Take over from {name}",
  "ask": "Ask for the seat",
  "waiting": "Waiting for the host…",
  "asked": "You have asked for {name}’s seat. The host has to say yes.",
  "refused": "The host said no."
 }
};
