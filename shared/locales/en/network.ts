export default {
  wifi: {
    title: 'Use the same Wi-Fi.',
    text: 'Every device must be on the same network, with any VPN switched off.',
  },
  android: {
    title: 'Android drops Wi-Fi with no internet.',
    text: 'Choose to stay connected when it asks, or switch mobile data off.',
  },
  androidPermission: {
    title: 'On Android, allow “Nearby devices”.',
    text: 'Say yes when the browser asks, or switch it on in Settings › Apps › the browser › Permissions.',
  },
  iphone: {
    title: 'On an iPhone, use Safari.',
    text: 'Other browsers must be allowed in Settings › Privacy & Security › Local Network. If the page opens but does not connect, switch off iCloud Private Relay.',
  },
  firewall: {
    title: 'Check the computer’s firewall.',
    windows: 'In Windows Security, choose “Allow an app through firewall” and tick Bondebridge.',
    macos: 'In System Settings › Network › Firewall, allow incoming connections to Bondebridge.',
    linux: 'Open TCP port 5252 and UDP port 5353, for example with ufw.',
  },
  permission: {
    title: 'Allow the computer on the local network.',
    windows: 'In the Wi-Fi network’s properties, choose “Private network”.',
    macos: 'In System Settings › Privacy & Security › Local Network, switch on Bondebridge.',
  },
  guest: {
    title: 'Avoid guest networks.',
    text: 'They often keep devices from seeing each other, as do hotel networks.',
  },
  hotspot: {
    title: 'Try a phone’s hotspot.',
    text: 'Switch it on and connect everyone to it. The game itself uses no mobile data.',
  },
  none: {
    title: 'This computer is on no network, so nobody else can join yet.',
    phone:
      'Switch on the hotspot of one phone, and connect this computer and the other phones to it. The game uses no mobile data.',
    short: 'No network? Use a phone’s hotspot.',
    follows: 'The right QR code appears once there is a network.',
  },
  own: {
    windows:
      'Or use this computer’s own: Settings › Network & internet › Mobile hotspot. Windows may want a connection to share first.',
    macos:
      'Or use this Mac’s own: System Settings › General › Sharing › Internet Sharing, to devices using Wi-Fi.',
    linux: 'Or use this computer’s own: choose “Turn On Wi-Fi Hotspot” in the Wi-Fi settings.',
  },
  steps: {
    wifi: 'Join the Wi\u2060-\u2060Fi',
    wifiCode: 'QR code that joins the Wi-Fi {name}',
    open: 'No password',
    table: 'Join the table',
    or: 'or open',
    stay: 'Stay on the Wi-Fi, even with no internet.',
  },
  form: {
    add: 'Add a code for the Wi-Fi',
    change: 'Change the Wi-Fi',
    confirm: 'Still on {name}? Show its code',
    title: 'A code for the Wi-Fi',
    why: 'Guests scan it to get on the network. Everyone who can see the table can see the password. After a restart or a change of network, it is hidden until you show it again.',
    name: 'Network name',
    nameHint: 'Exactly as in the Wi-Fi list, capitals too.',
    password: 'Password',
    passwordHint: 'Leave it empty if the network has none.',
    save: 'Show the code',
    forget: 'Forget it',
  },
  problem: {
    'name-empty': 'Type the name of the network.',
    'name-too-long': 'That is too long for a network’s name. Check it against the Wi-Fi list.',
    'password-too-short': 'A Wi-Fi password has at least 8 characters.',
    'password-too-long': 'That is too long for a Wi-Fi password.',
  },
};
