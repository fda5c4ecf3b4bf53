; The installer follows the language of Windows. The translations are model-made.

!insertmacro MUI_LANGUAGE English
LangString SendOnTimer ${LANG_ENGLISH} "Send what is waiting every five minutes"
LangString NoTimer ${LANG_ENGLISH} "Windows did not take the scheduled task, so the portal sends only while it is running."
LangString StillRuns ${LANG_ENGLISH} "Merchant Portal is still running. Quit it, let its commands finish, and try again."
LangString TooOld ${LANG_ENGLISH} "Merchant Portal needs Windows 10 version 1903 or later."
LangString DataStays ${LANG_ENGLISH} "This removes the program. Your records and keys stay on this computer."

!insertmacro MUI_LANGUAGE German
LangString SendOnTimer ${LANG_GERMAN} "Wartendes alle fünf Minuten senden"
LangString NoTimer ${LANG_GERMAN} "Windows hat die geplante Aufgabe nicht angenommen. Das Portal sendet daher nur, solange es läuft."
LangString StillRuns ${LANG_GERMAN} "Merchant Portal läuft noch. Beenden Sie es, warten Sie laufende Befehle ab und versuchen Sie es erneut."
LangString TooOld ${LANG_GERMAN} "Merchant Portal braucht Windows 10 ab Version 1903."
LangString DataStays ${LANG_GERMAN} "Das Programm wird entfernt. Ihre Daten und Schlüssel bleiben auf diesem Computer."

!insertmacro MUI_LANGUAGE French
LangString SendOnTimer ${LANG_FRENCH} "Envoyer ce qui attend toutes les cinq minutes"
LangString NoTimer ${LANG_FRENCH} "Windows a refusé la tâche planifiée. Le portail n'envoie donc que lorsqu'il est ouvert."
LangString StillRuns ${LANG_FRENCH} "Merchant Portal est encore ouvert. Quittez-le, laissez ses commandes se terminer, puis réessayez."
LangString TooOld ${LANG_FRENCH} "Merchant Portal nécessite Windows 10 version 1903 ou ultérieure."
LangString DataStays ${LANG_FRENCH} "Le programme sera supprimé. Vos données et vos clés restent sur cet ordinateur."

!insertmacro MUI_LANGUAGE Spanish
LangString SendOnTimer ${LANG_SPANISH} "Enviar lo pendiente cada cinco minutos"
LangString NoTimer ${LANG_SPANISH} "Windows no aceptó la tarea programada. El portal solo envía mientras está abierto."
LangString StillRuns ${LANG_SPANISH} "Merchant Portal sigue abierto. Ciérrelo, deje que terminen sus comandos y vuelva a intentarlo."
LangString TooOld ${LANG_SPANISH} "Merchant Portal necesita Windows 10, versión 1903 o posterior."
LangString DataStays ${LANG_SPANISH} "Se quitará el programa. Sus datos y sus claves permanecen en este equipo."
