export default {
 "players": "Players",
 "count": "{count} of {most} seats",
 "empty": {
  "cards": "Nobody is here yet. Players show up as they scan the code.",
  "pad": "Type the names in the order that you sit, clockwise."
 },
 "orderHint": "Drag the names into the order that you sit, clockwise.",
 "takeSeat": "Take a seat",
 "start": "Start the game",
 "seated": "You are in!",
 "waitingForHost": "Waiting for the host to start.",
 "waitingFor": "Waiting for {name} to start.",
 "seat": {
  "you": "You",
  "controls": "Runs the table",
  "dealsFirst": "Deals first",
  "move": "Move {name}",
  "moveHelp": "Drag, or use the up and down arrows.",
  "moved": "{name} is now number {place} of {count}.",
  "options": "Options for {name}"
 },
 "player": {
  "name": "Name",
  "level": "Level",
  "up": "Move up",
  "down": "Move down",
  "place": "Seat {place} of {count}",
  "standInHint": "Until {name} is back.",
  "giveAway": "Give the seat to someone else",
  "giveAwayHow": "The newcomer scans the code, taps “I am new here” and picks {name}. Then you say yes.",
  "remove": "Remove from the table",
  "removeQuestion": "Remove {name}?",
  "removeEffect": {
   "lobby": "{name} loses the seat, and has to join again to play.",
   "cards": "{name} loses the seat, and a bot plays it for the rest of the game.",
   "pad": "{name} stays on the score pad, but can no longer bid from their own device."
  }
 },
 "invite": {
  "title": "Scan to join",
  "how": "Use the phone’s camera, on the same Wi-Fi. Or type this in a browser:",
  "noNetwork": "This computer is on no network, so nobody else can join yet.",
  "otherAddress": "Try another address",
  "address": "Address in the QR code",
  "nobody": "Is nobody getting in?"
 },
 "add": {
  "me": "Play on this screen",
  "sit": "Sit down",
  "bot": "Add a bot",
  "guest": "Player’s name",
  "add": "Add"
 },
 "game": {
  "title": "The game",
  "mode": "Cards",
  "modeHint": {
   "cards": "The app deals, and you hold your cards on your phones.",
   "pad": "You play with real cards, and the app keeps the score."
  },
  "changeRules": "Change the rules",
  "howToPlay": "How to play"
 },
 "settings": {
  "title": "Table settings",
  "note": "Name, first dealer, pace, hints and more",
  "name": "Table name",
  "dealer": "First dealer",
  "drawn": "Drawn at random",
  "pace": "Pace",
  "hints": "Allow hints",
  "hintsHint": "Players can ask for advice on a bid or a card.",
  "private": "Private table",
  "privateHint": "Newcomers need a code. It is in the QR code.",
  "controls": "Hand the controls to",
  "onlyHost": "Nobody but the host",
  "controlsHint": "Can start, pause and let people in from their own phone."
 }
};
