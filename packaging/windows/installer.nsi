; Installs for one user, so it needs no administrator. It never touches the data folder.

Target amd64-unicode
Name "Merchant Portal"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Merchant Portal"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Merchant Portal ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MerchantPortal"
!define MENU_ENTRY "$SMPROGRAMS\Merchant Portal.lnk"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh

!define MUI_ICON "${BUILD}/merchant-portal.ico"
!define MUI_UNICON "${BUILD}/merchant-portal.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\merchant-portal.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${__FILEDIR__}/installer-words.nsh"

; Windows locks a running program's file. Half of an upgrade would be a program that cannot start.
!macro WaitUntilNothingRuns
    again:
    ${If} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${If} ${Errors}
            MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRuns)" /SD IDCANCEL IDRETRY again
            Abort
        ${EndIf}
        FileClose $0
    ${EndIf}
!macroend

Section "Merchant Portal"
    SectionIn RO
    !insertmacro WaitUntilNothingRuns
    ; These two hold files whose names change from version to version.
    ${If} ${FileExists} "$INSTDIR\merchant-portal.exe"
        RMDir /r "$INSTDIR\licences"
        RMDir /r "$INSTDIR\manual"
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${BUILD}/stage/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut /NoWorkingDir "${MENU_ENTRY}" "$INSTDIR\merchant-portal.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName "Merchant Portal"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\merchant-portal.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

; Left unticked, it changes nothing, so an upgrade keeps the task.
Section /o "$(SendOnTimer)" Timer
    ClearErrors
    ExecWait '"$INSTDIR\merchant-portal-send.exe" --enable' $0
    ${If} ${Errors}
    ${OrIf} $0 != 0
        MessageBox MB_OK|MB_ICONEXCLAMATION "$(NoTimer)" /SD IDOK
        SetErrorLevel 1
    ${EndIf}
SectionEnd

Function .onInit
    ; Version 1903 is the first that lets a program have UTF-8 paths.
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
    ClearErrors
    ${GetOptions} "$CMDLINE" "/TIMER" $0
    ${IfNot} ${Errors}
        !insertmacro SelectSection ${Timer}
    ${EndIf}
FunctionEnd

Section Uninstall
    !insertmacro WaitUntilNothingRuns
    ExecWait '"$INSTDIR\merchant-portal-send.exe" --disable'
    !include "${BUILD}/remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${MENU_ENTRY}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
