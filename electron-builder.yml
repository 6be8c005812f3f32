# Used through `npm run dist`, which builds out/ first and picks the targets for this machine.
appId: app.bondebridge.desktop
productName: Bondebridge
copyright: Bondebridge
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: build
publish: null

# Every library is in the bundles, so there is no node_modules to pack or rebuild.
files:
  - out/**
  - '!out/main/cli.js'
npmRebuild: false
afterExtract: scripts/package/hooks.js
afterPack: scripts/package/hooks.js
extraResources:
  - from: out/renderer/licences.txt
    to: THIRD-PARTY-LICENCES.txt
electronLanguages: [en-US, en-GB, nb]

toolsets:
  # The default AppImage runtime needs libfuse2, which current systems lack. This one is static.
  appimage: 1.0.3

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The app has no cookies, and encrypting them would only make macOS ask for the keychain.
  enableCookieEncryption: false
  # Flipping a fuse breaks Electron's own signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: bondebridge
    name: Bondebridge
    description: Bondebridge game
    mimeType: application/x-bondebridge
    role: Viewer
    rank: Owner

win:
  icon: build/icon.ico
  target:
    - target: nsis
      arch: [x64, arm64]

nsis:
  # The firewall rule and the file type both need an administrator.
  perMachine: true
  oneClick: false
  allowToChangeInstallationDirectory: true
  include: build/installer.nsh
  installerLanguages: [en_US, nb_NO]
  buildUniversalInstaller: false
  deleteAppDataOnUninstall: false
  # It serves an updater, which the app does not have.
  differentialPackage: false

mac:
  icon: build/icon.icns
  # Electron's own limit, since version 44.
  minimumSystemVersion: '13.0'
  category: public.app-category.card-games
  target:
    - target: dmg
      arch: [arm64, x64]
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  extendInfo:
    NSLocalNetworkUsageDescription: Bondebridge finds tables nearby, and lets phones in the room join yours.
    NSBonjourServices: [_bondebridge._tcp]
  extraResources:
    - from: build/nb.lproj
      to: nb.lproj

dmg:
  writeUpdateInfo: false

linux:
  executableName: bondebridge
  icon: build/icons
  category: Game;CardGame
  synopsis: The Norwegian Oh Hell, for people in one room
  maintainer: Bondebridge
  syncDesktopName: true
  desktop:
    entry:
      GenericName: Card game
      GenericName[nb]: Kortspill
  target:
    - target: deb
      arch: [x64, arm64]
    - target: AppImage
      arch: [x64, arm64]
    - target: tar.gz
      arch: [x64, arm64]

deb:
  packageCategory: games
  depends:
    - libgtk-3-0t64 | libgtk-3-0
    - libasound2t64 | libasound2
    - libnss3
    - libgbm1
    - xdg-utils
  recommends: [fonts-noto-color-emoji]
