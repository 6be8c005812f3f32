# Installs the Windows installer in dist/, plays a game, uninstalls it, and checks what is left.
# It writes in the real data folder, so it is for a machine that is thrown away afterwards.
$ErrorActionPreference = 'Stop'

$program = "$env:ProgramFiles\Bondebridge"
$data = "$env:APPDATA\Bondebridge"
$fileType = 'HKLM:\Software\Classes\.bondebridge'
if (Test-Path $data) { throw "$data exists, and may hold real games." }

# -Wait also waits for the copy of itself that the uninstaller hands over to.
function Invoke-Silently($path) {
  $process = Start-Process $path -ArgumentList '/S', '/allusers' -Wait -PassThru
  if ($process.ExitCode -ne 0) { throw "$path ended with $($process.ExitCode)." }
}

function Get-Rule { Get-NetFirewallRule | Where-Object DisplayName -eq 'Bondebridge' }

Invoke-Silently (Get-Item dist\Bondebridge-*.exe).FullName
if (-not (Get-Rule)) { throw 'The installer made no firewall rule.' }
if (-not (Test-Path $fileType)) { throw 'The installer registered no file type.' }

node scripts/run.js try-package "$program\Bondebridge.exe"
if ($LASTEXITCODE -ne 0) { throw 'The installed app did not play a game.' }

$kept = 'games\one.jsonl', 'book.json', 'table.json' | ForEach-Object { "$data\$_" }
$spare = 'desktop\window.json', 'bondebridge.log', 'book-index.jsonl', 'host.lock' | ForEach-Object { "$data\$_" }
New-Item ($kept + $spare) -ItemType File -Force | Out-Null

Invoke-Silently "$program\Uninstall Bondebridge.exe"
$left = $spare + @(
  $program
  $fileType
  'HKLM:\Software\Classes\Bondebridge'
  "$env:LOCALAPPDATA\bondebridge-updater"
  "$env:PUBLIC\Desktop\Bondebridge.lnk"
  "$env:ProgramData\Microsoft\Windows\Start Menu\Programs\Bondebridge.lnk"
) | Where-Object { Test-Path $_ }
if ($left) { throw "The uninstaller left $left" }
if (Get-Rule) { throw 'The uninstaller left the firewall rule.' }
if ((Test-Path $kept) -contains $false) { throw 'The uninstaller took saved games.' }
