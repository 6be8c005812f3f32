export default {
  wifi: {
    title: 'Use the same Wi-Fi.',
    text: 'Every device must be on the same network, with any VPN switched off.',
  },
  firewall: {
    title: 'Check the firewall.',
    windows: 'In Windows Security, choose “Allow an app through firewall” and tick Bondebridge.',
    macos: 'In System Settings › Network › Firewall, allow incoming connections to Bondebridge.',
    linux: 'Open TCP port 5252 and UDP port 5353, for example with ufw.',
  },
  permission: {
    title: 'Allow the local network.',
    windows: 'In the Wi-Fi network’s properties, choose “Private network”.',
    macos: 'In System Settings › Privacy & Security › Local Network, switch on Bondebridge.',
    linux: 'If a phone’s browser asks for access to the local network, allow it.',
  },
  guest: {
    title: 'Avoid guest networks.',
    text: 'They often keep devices from seeing each other, as do hotel networks.',
  },
  hotspot: {
    title: 'Try a phone’s hotspot.',
    text: 'Switch it on and connect everyone to it. The game itself uses no mobile data.',
  },
};
