; For one user, with no administrator. Saves and settings are elsewhere, so uninstalling keeps them.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Last Card"

Name "Last Card"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Last Card"

!define MUI_ICON "${WORK}/lastcard.ico"
!define MUI_UNICON "${WORK}/lastcard.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\lastcard.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

LangString StillRunning ${LANG_ENGLISH} "Close Last Card first."
LangString StillRunning ${LANG_SPANISH} "Cierre antes Last Card."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Last Card"
VIAddVersionKey /LANG=0 FileDescription "Last Card installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Last Card contributors; MIT licence"

; Only what an installer of ours put there, since /D= can name any folder.
!macro RemoveProgram
  IfFileExists "$INSTDIR\lastcard.exe" 0 removed
  again:
    ClearErrors
    Delete "$INSTDIR\lastcard.exe"
    IfErrors 0 closed
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY again
    Abort
  closed:
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
  removed:
!macroend

!macro OpenInvitations SCHEME
  WriteRegStr HKCU "Software\Classes\${SCHEME}" "" "URL:Last Card invitation"
  WriteRegStr HKCU "Software\Classes\${SCHEME}" "URL Protocol" ""
  WriteRegStr HKCU "Software\Classes\${SCHEME}\shell\open\command" "" '"$INSTDIR\lastcard.exe" join -- "%1"'
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${WORK}/frozen/lastcard/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Last Card.lnk" "$INSTDIR\lastcard.exe"
  !insertmacro OpenInvitations lastcard
  !insertmacro OpenInvitations lastcards
  WriteRegStr HKCU "${LISTING}" DisplayName "Last Card"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\lastcard.exe"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Last Card.lnk"
  DeleteRegKey HKCU "Software\Classes\lastcard"
  DeleteRegKey HKCU "Software\Classes\lastcards"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
