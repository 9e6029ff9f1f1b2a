; Installs for one user. Campaigns live elsewhere, and nothing here touches them.
; Given by the build: VERSION, PROGRAM, PICTURES, LICENCES and OUTPUT.

Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32
ManifestDPIAware true
RequestExecutionLevel user
AllowSkipFiles off

Name Paravent
BrandingText "Paravent ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Paravent"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

; The only folder that is ever removed whole, wherever /D= points.
!define OURS "$INSTDIR\paravent-program"
!define REGISTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Paravent"
InstallDirRegKey HKCU "${REGISTRY}" InstallLocation

!define MUI_ICON "${PICTURES}/paravent.ico"
!define MUI_UNICON "${PICTURES}/paravent.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}/side.bmp"
!define MUI_WELCOMEPAGE_TITLE "Paravent ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE "$(Installed)"
!define MUI_FINISHPAGE_TEXT "$(HowToPlay)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "${OURS}\Paravent.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(Open)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(TablesStay)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses. The first serves for all the others, as in Paravent.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!include words.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Paravent
VIAddVersionKey /LANG=0 FileDescription Paravent
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT"

; The line above the progress bar, where NSIS would flash the names of thousands of files.
!macro Status words
    SetDetailsPrint both
    DetailPrint "${words}"
    SetDetailsPrint listonly
!macroend

; Sets the error flag while any process, be it a worker, has the installed Python loaded, whatever its version.
!macro FlagIfRunning
    StrCpy $2 ""
    FindFirst $3 $4 "${OURS}\python3*.dll"
    ${DoWhile} $4 != ""
        FileOpen $0 "${OURS}\$4" a
        ${If} $0 == ""
            StrCpy $2 running
        ${Else}
            FileClose $0
        ${EndIf}
        FindNext $3 $4
    ${Loop}
    FindClose $3
    ClearErrors
    ${If} $2 == running
        SetErrors
    ${EndIf}
!macroend

; Asks Paravent to back up and stop, as its page does. It is never killed.
!macro RemoveTheProgram
    SetDetailsPrint listonly
    SetOutPath "$TEMP"
    !insertmacro FlagIfRunning
    ${If} ${Errors}
        MessageBox MB_OKCANCEL|MB_ICONINFORMATION "$(WillStop)" /SD IDOK IDOK stop
        Quit
    stop:
        !insertmacro Status "$(Stopping)"
        ExecWait '"${OURS}\Paravent.exe" -m start quit'
        ${For} $1 1 120
            !insertmacro FlagIfRunning
            IfErrors 0 stopped
            Sleep 250
        ${Next}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRuns)" /SD IDCANCEL IDRETRY stop
        SetDetailsPrint both
        Abort "$(NothingChanged)"
    ${EndIf}
    stopped:
    !insertmacro Status "$(Working)"
    RMDir /r "${OURS}"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    ; A module left from an older version could be imported by mistake.
    !insertmacro RemoveTheProgram
    SetOutPath "${OURS}"
    File /r "${PROGRAM}/*"
    SetOutPath "$INSTDIR"
    File "${LICENCES}"
    File paravent.cmd
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Paravent.lnk" "${OURS}\Paravent.exe"

    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${REGISTRY}" EstimatedSize $0
    WriteRegStr HKCU "${REGISTRY}" DisplayName Paravent
    WriteRegStr HKCU "${REGISTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${REGISTRY}" DisplayIcon "${OURS}\Paravent.exe"
    WriteRegStr HKCU "${REGISTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${REGISTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${REGISTRY}" NoModify 1
    WriteRegDWORD HKCU "${REGISTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveTheProgram
    Delete "$SMPROGRAMS\Paravent.lnk"
    Delete "$INSTDIR\licences.txt"
    Delete "$INSTDIR\paravent.cmd"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${REGISTRY}"
    SetDetailsPrint both
SectionEnd
