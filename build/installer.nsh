# Lets devices on the local subnet reach the table, so that Windows never has to ask.
# The rule covers every profile, because Windows treats a new Wi-Fi network as public.

# Deleting by program also clears the block rule that a cancelled prompt leaves behind.
!macro removeFirewallRules
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall delete rule name=all program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0
!macroend

# The installer is for all users, but these folders are the current user's.
!macro inUserFolders commands
  SetShellVarContext current
  !insertmacro ${commands}
  SetShellVarContext all
!macroend

# electron-builder keeps a copy of the whole installer, for an updater that the app does not have.
!macro removeInstallerCopy
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  RMDir "$LOCALAPPDATA\${APP_PACKAGE_NAME}-updater"
!macroend

# Only what the app can make again is named, so that no game is ever taken.
!macro removeAllButGames
  RMDir /r "$APPDATA\${PRODUCT_NAME}\desktop"
  Delete "$APPDATA\${PRODUCT_NAME}\bondebridge*.log"
  Delete "$APPDATA\${PRODUCT_NAME}\book-index.jsonl"
  Delete "$APPDATA\${PRODUCT_NAME}\host.lock"
  # Without /r, a folder goes only if it is empty.
  RMDir "$APPDATA\${PRODUCT_NAME}\games"
  RMDir "$APPDATA\${PRODUCT_NAME}"
!macroend

!macro customInstall
  !insertmacro inUserFolders removeInstallerCopy
  Push $0
  !insertmacro removeFirewallRules
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall add rule name="${PRODUCT_NAME}" dir=in action=allow program="$INSTDIR\${APP_EXECUTABLE_FILENAME}" remoteip=localsubnet profile=any enable=yes'
  Pop $0
  Pop $0
!macroend

!macro customUnInstall
  Push $0
  !insertmacro removeFirewallRules
  Pop $0
  # An update runs the old version's uninstaller too.
  ${ifNot} ${isUpdated}
    !insertmacro inUserFolders removeAllButGames
    # electron-builder removes the file type's class, but not the extension that points to it.
    DeleteRegKey SHELL_CONTEXT "Software\Classes\.bondebridge"
  ${endIf}
!macroend
