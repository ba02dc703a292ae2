; The installer, for one user. build.py gives the values in capitals.
; Profiles are in %APPDATA%\voicehang, which nothing here touches.

Target amd64-unicode
Name "VoiceHang"
OutFile "${SETUP}"
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "VoiceHang ${VERSION}"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\VoiceHang"
!define MENU "$SMPROGRAMS\VoiceHang"
InstallDir "$LOCALAPPDATA\Programs\VoiceHang"
InstallDirRegKey HKCU "${KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "VoiceHang"
VIAddVersionKey FileDescription "VoiceHang Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${FOLDER}/voicehang.ico"
!define MUI_UNICON "${FOLDER}/voicehang.ico"
!define MUI_DIRECTORYPAGE_TEXT_TOP "VoiceHang is Hangman that needs no eyes and no hands. \
    It is installed for you alone, and needs no administrator and no network. \
    Any settings and results that you have are kept.$\r$\n$\r$\nPress Enter to install."
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "VoiceHang is installed"
!define MUI_FINISHPAGE_TEXT "To play at any time, press the Windows key and type VoiceHang. \
    There are entries for the window, for a screen reader and for one switch, \
    one for teachers, and one that checks this computer."
!define MUI_FINISHPAGE_RUN "$INSTDIR\pythonw.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS "-m voicehang.shortcut --window"
!define MUI_FINISHPAGE_RUN_TEXT "&Play now, in the window"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "VoiceHang will be removed. \
    Every player's settings and results are kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Refuse why
    MessageBox MB_OK|MB_ICONSTOP "${why}" /SD IDOK
    Abort
!macroend

!macro IfInstalled
    ${If} ${FileExists} "$INSTDIR\voicehang.cmd"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
!macroend

; A program cannot be opened for writing while it runs.
!macro AwaitEnd program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "VoiceHang is running. Quit it, then choose Retry." /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro RefuseIfTaken name
    ${If} ${FileExists} "$INSTDIR\${name}"
        !insertmacro Refuse "That folder already holds something called ${name}. Choose a new folder."
    ${EndIf}
!macroend

!macro Remove name
    ${If} ${FileExists} "$INSTDIR\${name}\*.*"
        RMDir /r "$INSTDIR\${name}"
    ${Else}
        Delete "$INSTDIR\${name}"
    ${EndIf}
!macroend

!macro Entry name program arguments
    CreateShortcut "${MENU}\${name}.lnk" "$INSTDIR\${program}" \
        "-m voicehang.shortcut ${arguments}" "$INSTDIR\voicehang.ico"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        !insertmacro Refuse "VoiceHang needs Windows 10 or later."
    ${EndIf}
FunctionEnd

Function CheckFolder
    !insertmacro IfInstalled
        !insertmacro AwaitEnd python.exe
        !insertmacro AwaitEnd pythonw.exe
        Return
    ${EndIf}
    !define EACH RefuseIfTaken
    !include "${CONTENTS}"
    !insertmacro RefuseIfTaken uninstall.exe
    CreateDirectory "$INSTDIR"
    ClearErrors
    FileOpen $0 "$INSTDIR\voicehang.cmd" w
    ${If} ${Errors}
        !insertmacro Refuse "You may not write to that folder. Choose one of your own."
    ${EndIf}
    FileClose $0
    Delete "$INSTDIR\voicehang.cmd"
FunctionEnd

Section
    Call CheckFolder ; a silent installation shows no pages
    SetDetailsPrint none ; a screen reader would read out thousands of names
    !insertmacro IfInstalled
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    ; These two come first, so that an installation that is cut short can be repeated or removed.
    SetOutPath "$INSTDIR"
    File "${FOLDER}/voicehang.cmd"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    File /r "${FOLDER}/*"

    CreateDirectory "${MENU}"
    SetOutPath "$DOCUMENTS" ; where the entries start, and so where a word list is looked for
    !insertmacro Entry "VoiceHang" pythonw.exe "--window"
    !insertmacro Entry "VoiceHang with a screen reader" python.exe "--screen-reader"
    !insertmacro Entry "VoiceHang with one switch" pythonw.exe "--window --scan"
    !insertmacro Entry "VoiceHang teacher's desk" pythonw.exe "desk"
    !insertmacro Entry "VoiceHang, check this computer" python.exe "doctor"

    WriteRegStr HKCU "${KEY}" DisplayName "VoiceHang"
    WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\voicehang.ico"
    WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${KEY}" NoModify 1
    WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
    ; A copy of the uninstaller in another folder must not remove what it finds there.
    !insertmacro IfInstalled
    ${Else}
        !insertmacro Refuse "VoiceHang is not installed in $INSTDIR."
    ${EndIf}
    !insertmacro AwaitEnd python.exe
    !insertmacro AwaitEnd pythonw.exe
    SetDetailsPrint none
    !define /redef EACH Remove
    !include "${CONTENTS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    ReadRegStr $0 HKCU "${KEY}" InstallLocation
    ${If} $0 == $INSTDIR ; or else the entries are those of a later installation elsewhere
        Delete "${MENU}\VoiceHang*.lnk"
        RMDir "${MENU}"
        DeleteRegKey HKCU "${KEY}"
    ${EndIf}
SectionEnd
