; A per-user installer, which needs no administrator. package.sh gives it VERSION, FILES, REMOVALS and OUTPUT.
Unicode true
Target amd64-unicode
Name "Outrigger"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Outrigger"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Outrigger"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON outrigger.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\outrigger.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SimpChinese

LangString STILL_OPEN ${LANG_ENGLISH} "Outrigger is running. Close it, and try again."
LangString STILL_OPEN ${LANG_GERMAN} "Outrigger läuft noch. Beenden Sie es und versuchen Sie es erneut."
LangString STILL_OPEN ${LANG_SIMPCHINESE} "Outrigger 正在运行。请关闭后重试。"

; Windows lets nobody write to a library that a running program uses.
!macro REQUIRE_CLOSED
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    !insertmacro REQUIRE_CLOSED
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Outrigger.lnk" "$INSTDIR\outrigger.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName Outrigger
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\outrigger.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; The user's clusters and settings stay.
Section Uninstall
    !insertmacro REQUIRE_CLOSED
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Outrigger.lnk"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
