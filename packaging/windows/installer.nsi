; Installs for one user, so it needs no administrator. `build` defines VERSION,
; FILES (the folder to install), ICON and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlour"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\parlour.exe"
!include LogicLib.nsh
!include MUI2.nsh

Name "Parlour"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Parlour"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Another program's claim to an ending stands: Parlour joins "Open with".
!macro AddFileType ENDING TYPE WORDS
  WriteRegStr HKCU "Software\Classes\${TYPE}" "" "${WORDS}"
  WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\parlour.exe,0"
  WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\parlour.exe" "%1"'
  WriteRegStr HKCU "Software\Classes\${ENDING}\OpenWithProgids" "${TYPE}" ""
  ReadRegStr $0 HKCR "${ENDING}" ""
  StrCmp $0 "" 0 +2
    WriteRegStr HKCU "Software\Classes\${ENDING}" "" "${TYPE}"
!macroend

!macro RemoveFileType ENDING TYPE
  DeleteRegKey HKCU "Software\Classes\${TYPE}"
  DeleteRegValue HKCU "Software\Classes\${ENDING}\OpenWithProgids" "${TYPE}"
  ReadRegStr $0 HKCU "Software\Classes\${ENDING}" ""
  StrCmp $0 "${TYPE}" 0 +2
    DeleteRegValue HKCU "Software\Classes\${ENDING}" ""
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

; A running program can be neither replaced nor deleted.
!macro AwaitClosing PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${If} $0 != ""
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "Close Parlour first." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

Section
  !insertmacro AwaitClosing parlour.exe
  !insertmacro AwaitClosing parlour.com
  SetOutPath "$INSTDIR"
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Parlour.lnk" "$INSTDIR\parlour.exe"
  !insertmacro AddFileType .parlour Parlour.Game "Parlour saved game"
  !insertmacro AddFileType .rules Parlour.Rules "Parlour rules"
  !insertmacro TellExplorer
  WriteRegStr HKCU "${ENTRY}" DisplayName Parlour
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\parlour.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; It removes only what it installed. Games, rules and settings stay.
Section Uninstall
  !insertmacro AwaitClosing parlour.exe
  !insertmacro AwaitClosing parlour.com
  !include "${FILES}.uninstall"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Parlour.lnk"
  !insertmacro RemoveFileType .parlour Parlour.Game
  !insertmacro RemoveFileType .rules Parlour.Rules
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
