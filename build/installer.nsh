# Lets devices on the local subnet reach the table, so that Windows never has to ask.
# The rule covers every profile, because Windows treats a new Wi-Fi network as public.

# Deleting by program also clears the block rule that a cancelled prompt leaves behind.
!macro removeFirewallRules
  nsExec::Exec '"$SYSDIR\netsh.exe" advfirewall firewall delete rule name=all program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0
!macroend

!macro customInstall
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
!macroend
