name: Something went wrong / Noe gikk galt
description: A fault in a game, a phone that cannot join, a wrong score. Skriv gjerne på norsk.
labels: [bug]
body:
  - type: textarea
    id: what
    attributes:
      label: What happened?
      description: What you did, what you expected, and what you saw. A picture of the screen helps.
    validations:
      required: true
  - type: input
    id: host
    attributes:
      label: The computer that hosted
      description: Its system, and the version from “About Bondebridge” or `bondebridge --version`.
      placeholder: Windows 11, the app, 1.2.0
    validations:
      required: true
  - type: input
    id: device
    attributes:
      label: The device where it went wrong
      placeholder: Samsung Galaxy A54, Android 15
    validations:
      required: true
  - type: input
    id: browser
    attributes:
      label: Its browser
      description: Leave it empty if it went wrong in the app itself.
      placeholder: Samsung Internet 27
  - type: dropdown
    id: network
    attributes:
      label: The network
      options:
        - Wi-Fi with internet
        - Wi-Fi with no internet
        - A phone’s hotspot
        - The computer’s own hotspot
        - A guest, hotel or work network
        - None, only one computer
        - Something else, or I do not know
    validations:
      required: true
  - type: textarea
    id: log
    attributes:
      label: The log
      description: >-
        In the app, choose Help › Open the Log. With the command, it is `bondebridge.log` in the folder that it names
        when it starts. The log holds addresses on your own network, and no cards or passwords.
      render: text
  - type: textarea
    id: game
    attributes:
      label: The game, if a score or a rule was wrong
      description: >-
        In the cabin book, open the game and choose Save as… › More formats › Game file. Add `.txt` to its name, and
        drop it here. It holds the players’ names, and anyone can read it here.
