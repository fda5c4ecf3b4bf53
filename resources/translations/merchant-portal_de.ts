<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Portal</name>
    <message>
        <source>Do not ask first.</source>
        <translation>Nicht vorher nachfragen.</translation>
    </message>
    <message>
        <source>Nothing was saved. There is no terminal to ask on; add --yes.</source>
        <translation>Es wurde nichts gespeichert. Für die Rückfrage fehlt ein Terminal; ergänzen Sie --yes.</translation>
    </message>
    <message>
        <source>That does not match. Nothing was saved.</source>
        <translation>Das stimmt nicht überein. Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>%1 Nothing was saved.</source>
        <translation>%1 Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>It was saved before, and keeps the reason and note it had.</source>
        <translation>Der Vorgang war schon gespeichert und behält seinen Grund und seine Notiz.</translation>
    </message>
    <message>
        <source>Put the refunded items back in stock, where the store can.</source>
        <translation>Die erstatteten Artikel zurück in den Bestand buchen, sofern der Shop das kann.</translation>
    </message>
    <message>
        <source>2 for a deliberate second one, and so on (1).</source>
        <translation>2 für einen bewusst zweiten Vorgang, und so weiter (1).</translation>
    </message>
    <message>
        <source>COLUMN</source>
        <translation>SPALTE</translation>
    </message>
    <message>
        <source>CELLS</source>
        <translation>ZELLEN</translation>
    </message>
    <message>
        <source>TAKEN FOR</source>
        <translation>GILT ALS</translation>
    </message>
    <message>
        <source>Answer with --amount-column NAME, --ignore-column NAME or --only NAME=VALUE; for items, with --sku-column NAME and --quantity-column NAME.</source>
        <translation>Antworten Sie mit --amount-column NAME, --ignore-column NAME oder --only NAME=VALUE; für Artikel mit --sku-column NAME und --quantity-column NAME.</translation>
    </message>
    <message>
        <source>Give --column with its name or letter. If each cell is an order, put each on a line of its own.</source>
        <translation>Geben Sie --column mit dem Namen oder Buchstaben der Spalte an. Falls jede Zelle eine Bestellung ist, setzen Sie jede in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>ROW</source>
        <translation>ZEILE</translation>
    </message>
    <message>
        <source>ORDER</source>
        <translation>BESTELLUNG</translation>
    </message>
    <message>
        <source>AMOUNT</source>
        <translation>BETRAG</translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation>BEFUND</translation>
    </message>
    <message>
        <source>WHY</source>
        <translation>WARUM</translation>
    </message>
    <message>
        <source>row %1 (%2)</source>
        <translation>Zeile %1 (%2)</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Left out as titles or totals: %1.</source>
        <translation>Als Titel oder Summen ausgelassen: %1.</translation>
    </message>
    <message>
        <source>%1 For that, add --seq %2.</source>
        <translation>%1 Ergänzen Sie dafür --seq %2.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>%1 is one of: %2.</source>
        <translation>%1 muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>The data folder, if not the one shared with the window.</source>
        <translation>Der Datenordner, falls nicht der mit dem Fenster geteilte.</translation>
    </message>
    <message>
        <source>The store; not needed while there is only one.</source>
        <translation>Der Shop; nicht nötig, solange es nur einen gibt.</translation>
    </message>
    <message>
        <source>Print one JSON object per line.</source>
        <translation>Ein JSON-Objekt pro Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Usage: merchant-portal-cli COMMAND [options]
Refunds, returns and looks up orders. COMMAND --help shows a command&apos;s options.

Commands:
%1

%2

ORDER is an order id, or a number that the local copy knows: 1001 or &apos;#1001&apos;.
These stand in for the keychain, for the selected store:
  %3
MERCHANT_PORTAL_TEAM_PASSWORD does the same for a team&apos;s database.

Exit: 0 done, 1 could not do it, 2 wrong usage, 3 refused, 4 saved but unsettled.</source>
        <translation>Aufruf: merchant-portal-cli COMMAND [Optionen]
Erstattet, retourniert und sucht Bestellungen. COMMAND --help zeigt die Optionen eines Befehls.

Befehle:
%1

%2

ORDER ist eine Bestell-ID oder eine Nummer, die die lokale Kopie kennt: 1001 oder &apos;#1001&apos;.
Diese Variablen ersetzen den Schlüsselbund für den gewählten Shop:
  %3
MERCHANT_PORTAL_TEAM_PASSWORD tut dasselbe für eine Team-Datenbank.

Exit-Code: 0 erfolgt, 1 nicht möglich, 2 falscher Aufruf, 3 abgewiesen, 4 gespeichert, aber nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>Usage: merchant-portal-cli %1 [options]</source>
        <translation>Aufruf: merchant-portal-cli %1 [Optionen]</translation>
    </message>
    <message>
        <source>
A shell drops #1001 unless it is in quotes; 1001 works too.</source>
        <translation>
Eine Shell verwirft #1001 ohne Anführungszeichen; 1001 geht auch.</translation>
    </message>
    <message>
        <source>--%1 is empty.</source>
        <translation>--%1 ist leer.</translation>
    </message>
    <message>
        <source>A customer&apos;s erasure is not finished on this desk. %1</source>
        <translation>Die Löschung eines Kunden ist an diesem Arbeitsplatz nicht beendet. %1</translation>
    </message>
    <message>
        <source>%1: your change came too late, since %2 had it by then. It stands at &quot;%3&quot;.</source>
        <translation>%1: Ihre Änderung kam zu spät, da inzwischen %2 zuständig war. Der Vorgang steht auf „%3“.</translation>
    </message>
    <message>
        <source>%1 This desk may lack the team&apos;s latest work.</source>
        <translation>%1 Diesem Arbeitsplatz fehlen möglicherweise die neuesten Vorgänge des Teams.</translation>
    </message>
    <message>
        <source>%1 The team will hear of this desk&apos;s work later.</source>
        <translation>%1 Das Team erfährt später von den Vorgängen dieses Arbeitsplatzes.</translation>
    </message>
    <message>
        <source>The daily backup failed. %1</source>
        <translation>Die tägliche Sicherung ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>There is no automatic backup. With one of your own: %1</source>
        <translation>Es gibt keine automatische Sicherung. Mit einer eigenen: %1</translation>
    </message>
    <message>
        <source>For the latest automatic one, from %1: %2</source>
        <translation>Für die letzte automatische Sicherung (%1): %2</translation>
    </message>
    <message>
        <source>%1 See &quot;merchant-portal-cli %2 --help&quot;.</source>
        <translation>%1 Siehe „merchant-portal-cli %2 --help“.</translation>
    </message>
    <message>
        <source>Usage: merchant-portal-cli %1 [options]
%2

%3</source>
        <translation>Aufruf: merchant-portal-cli %1 [Optionen]
%2

%3</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;merchant-portal-cli --help&quot; lists them.</source>
        <translation>Es gibt keinen Befehl „%1“. „merchant-portal-cli --help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>--seq numbers partial refunds. Add --amount, or leave it out.</source>
        <translation>--seq nummeriert Teilerstattungen. Ergänzen Sie --amount, oder lassen Sie die Nummer weg.</translation>
    </message>
    <message>
        <source>Give one --amount.</source>
        <translation>Geben Sie --amount nur einmal an.</translation>
    </message>
    <message>
        <source>Only this much, as in 12.50; or, with items, this much more.</source>
        <translation>Nur so viel, etwa 12.50; oder, mit Artikeln, so viel zusätzlich.</translation>
    </message>
    <message>
        <source>Only what was paid for this item; may be repeated.</source>
        <translation>Nur das für diesen Artikel Gezahlte; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Only what was paid for shipping, or that too.</source>
        <translation>Nur das für den Versand Gezahlte, oder dieses zusätzlich.</translation>
    </message>
    <message>
        <source>Which of several payments, by number or id.</source>
        <translation>Welche von mehreren Zahlungen, per Nummer oder ID.</translation>
    </message>
    <message>
        <source>Refund an order, or a part of it, once.</source>
        <translation>Eine Bestellung ganz oder teilweise erstatten, genau einmal.</translation>
    </message>
    <message>
        <source>Cancel an order and pay it back, once.</source>
        <translation>Eine Bestellung stornieren und zurückzahlen, genau einmal.</translation>
    </message>
    <message>
        <source>Order the same items again, on the customer&apos;s store credit.</source>
        <translation>Dieselben Artikel nachbestellen, mit dem Guthaben des Kunden.</translation>
    </message>
    <message>
        <source>ASKED</source>
        <translation>ANGEFORDERT</translation>
    </message>
    <message>
        <source>BY</source>
        <translation>VON</translation>
    </message>
    <message>
        <source>STORE</source>
        <translation>SHOP</translation>
    </message>
    <message>
        <source>WHAT</source>
        <translation>WAS</translation>
    </message>
    <message>
        <source>REASON</source>
        <translation>GRUND</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>SCHLÜSSEL</translation>
    </message>
    <message>
        <source>Nothing is waiting for approval.</source>
        <translation>Nichts wartet auf Freigabe.</translation>
    </message>
    <message>
        <source>Approved. It goes out with the next send from %1, or from an unattended sender.</source>
        <translation>Freigegeben. Es geht mit dem nächsten Senden von %1 oder über einen automatischen Sendedienst hinaus.</translation>
    </message>
    <message>
        <source>List what waits for a manager&apos;s approval.</source>
        <translation>Auflisten, was auf die Freigabe eines Managers wartet.</translation>
    </message>
    <message>
        <source>Approve a colleague&apos;s request, with the rest of its batch.</source>
        <translation>Die Anfrage eines Kollegen freigeben, samt dem Rest ihres Stapels.</translation>
    </message>
    <message>
        <source>Decline it.</source>
        <translation>Die Anfrage ablehnen.</translation>
    </message>
    <message>
        <source>Why. Required.</source>
        <translation>Der Grund. Erforderlich.</translation>
    </message>
    <message>
        <source>Bring operations from a silent desk to this one.</source>
        <translation>Vorgänge von einem Arbeitsplatz übernehmen, der sich nicht meldet.</translation>
    </message>
    <message>
        <source>The file&apos;s name is empty.</source>
        <translation>Der Dateiname ist leer.</translation>
    </message>
    <message>
        <source>This outbox has no store. Check that %1 is the data folder that you mean.</source>
        <translation>Dieser Postausgang hat keinen Shop. Prüfen Sie, ob %1 der gemeinte Datenordner ist.</translation>
    </message>
    <message>
        <source>The outbox is backed up in %1.</source>
        <translation>Der Postausgang ist in %1 gesichert.</translation>
    </message>
    <message>
        <source>TAKEN</source>
        <translation>ERSTELLT</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>GRÖSSE</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Automatic backups go to %1.</source>
        <translation>Automatische Sicherungen werden in %1 abgelegt.</translation>
    </message>
    <message>
        <source>That is on the outbox&apos;s own disk. Choose another with --folder.</source>
        <translation>Das liegt auf demselben Datenträger wie der Postausgang. Wählen Sie mit --folder einen anderen.</translation>
    </message>
    <message>
        <source>%1
Next: %2
Then: %3</source>
        <translation>%1
Als Nächstes: %2
Danach: %3</translation>
    </message>
    <message>
        <source>Copy the outbox to a file, or into a folder. Safe while sending.</source>
        <translation>Den Postausgang in eine Datei oder einen Ordner kopieren. Auch beim Senden sicher.</translation>
    </message>
    <message>
        <source>List the automatic backups, or choose their folder.</source>
        <translation>Die automatischen Sicherungen auflisten oder ihren Ordner wählen.</translation>
    </message>
    <message>
        <source>Where they go from now on; &apos;&apos; for the data folder.</source>
        <translation>Wo sie künftig abgelegt werden; &apos;&apos; für den Datenordner.</translation>
    </message>
    <message>
        <source>Replace the outbox with a backup, keeping the present one.</source>
        <translation>Den Postausgang durch eine Sicherung ersetzen; der jetzige wird aufbewahrt.</translation>
    </message>
    <message>
        <source>BATCH is a batch&apos;s number, as &quot;batch list&quot; shows it.</source>
        <translation>BATCH ist die Nummer eines Stapels, wie „batch list“ sie zeigt.</translation>
    </message>
    <message>
        <source>BATCH</source>
        <translation>STAPEL</translation>
    </message>
    <message>
        <source>SAVED</source>
        <translation>GESPEICHERT</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>AKTION</translation>
    </message>
    <message>
        <source>PROGRESS</source>
        <translation>FORTSCHRITT</translation>
    </message>
    <message>
        <source>LEFT</source>
        <translation>ÜBRIG</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>QUELLE</translation>
    </message>
    <message>
        <source>There is no batch yet. &quot;import&quot; makes one.</source>
        <translation>Es gibt noch keinen Stapel. „import“ legt einen an.</translation>
    </message>
    <message>
        <source>List the batches.</source>
        <translation>Die Stapel auflisten.</translation>
    </message>
    <message>
        <source>Show a batch&apos;s progress and amounts.</source>
        <translation>Fortschritt und Beträge eines Stapels anzeigen.</translation>
    </message>
    <message>
        <source>Hold back a batch, in every process.</source>
        <translation>Einen Stapel pausieren, in jedem Prozess.</translation>
    </message>
    <message>
        <source>Let a paused batch be sent again.</source>
        <translation>Das Senden eines pausierten Stapels fortsetzen.</translation>
    </message>
    <message>
        <source>Take back what a batch has not sent.</source>
        <translation>Zurückziehen, was ein Stapel nicht gesendet hat.</translation>
    </message>
    <message>
        <source>Write what became of each row to a .csv or .xlsx file.</source>
        <translation>Das Ergebnis jeder Zeile in eine .csv- oder .xlsx-Datei schreiben.</translation>
    </message>
    <message>
        <source>Add --%1. %2</source>
        <translation>Ergänzen Sie --%1. %2</translation>
    </message>
    <message>
        <source>Its name in addresses, such as blue-mug.</source>
        <translation>Der Name in Adressen, etwa blue-mug.</translation>
    </message>
    <message>
        <source>Its name for customers.</source>
        <translation>Der Name für Kunden.</translation>
    </message>
    <message>
        <source>Add a product, unless it is there.</source>
        <translation>Ein Produkt anlegen, sofern es noch fehlt.</translation>
    </message>
    <message>
        <source>Add a variant to a product, unless it is there.</source>
        <translation>Eine Variante zu einem Produkt anlegen, sofern sie noch fehlt.</translation>
    </message>
    <message>
        <source>The slug of its product.</source>
        <translation>Der Slug ihres Produkts.</translation>
    </message>
    <message>
        <source>Its SKU.</source>
        <translation>Ihre SKU.</translation>
    </message>
    <message>
        <source>Its price in minor units: 1250 for $12.50.</source>
        <translation>Ihr Preis in der kleinsten Währungseinheit: 1250 für 12,50&#xa0;$.</translation>
    </message>
    <message>
        <source>Add a collection, unless it is there.</source>
        <translation>Eine Kollektion anlegen, sofern sie noch fehlt.</translation>
    </message>
    <message>
        <source>Remove a customer&apos;s personal details, in every store.</source>
        <translation>Die personenbezogenen Daten eines Kunden löschen, für jeden Shop.</translation>
    </message>
    <message>
        <source>--action is one of: refund, cancel.</source>
        <translation>--action muss einer dieser Werte sein: refund, cancel.</translation>
    </message>
    <message>
        <source>--only takes NAME=VALUE, as in Approved=yes.</source>
        <translation>--only erwartet NAME=VALUE, etwa Freigegeben=ja.</translation>
    </message>
    <message>
        <source>Give one --amount-column.</source>
        <translation>Geben Sie --amount-column nur einmal an.</translation>
    </message>
    <message>
        <source>--result names the file that is being imported.</source>
        <translation>--result nennt die Datei, die gerade importiert wird.</translation>
    </message>
    <message numerus="yes">
        <source>Looking up the items of %Ln order(s)…</source>
        <translation>
            <numerusform>Die Artikel von %Ln Bestellung werden abgerufen…</numerusform>
            <numerusform>Die Artikel von %Ln Bestellungen werden abgerufen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as batch %1.</source>
        <translation>Als Stapel %1 gespeichert.</translation>
    </message>
    <message>
        <source>The batch stays saved, and the next &quot;send&quot; or the window sends it.</source>
        <translation>Der Stapel bleibt gespeichert. Das nächste „send“ oder das Fenster sendet ihn.</translation>
    </message>
    <message>
        <source>No row is ready. Nothing was saved.</source>
        <translation>Keine Zeile ist bereit. Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>This is a preview, and nothing was saved. Add --yes to go ahead.</source>
        <translation>Dies ist eine Vorschau; es wurde nichts gespeichert. Ergänzen Sie --yes, um fortzufahren.</translation>
    </message>
    <message>
        <source>Preview a batch from a CSV, TSV or xlsx file; with --yes, send it.</source>
        <translation>Vorschau eines Stapels aus einer CSV-, TSV- oder xlsx-Datei; mit --yes senden.</translation>
    </message>
    <message>
        <source>What to do: refund or cancel.</source>
        <translation>Was zu tun ist: refund oder cancel.</translation>
    </message>
    <message>
        <source>The name or letter of the column that holds the orders.</source>
        <translation>Name oder Buchstabe der Spalte mit den Bestellungen.</translation>
    </message>
    <message>
        <source>The column that holds the amounts to refund.</source>
        <translation>Die Spalte mit den zu erstattenden Beträgen.</translation>
    </message>
    <message>
        <source>The column that holds the SKUs of the items to refund.</source>
        <translation>Die Spalte mit den SKUs der zu erstattenden Artikel.</translation>
    </message>
    <message>
        <source>The column that holds their quantities.</source>
        <translation>Die Spalte mit deren Mengen.</translation>
    </message>
    <message>
        <source>A column that does not matter; may be repeated.</source>
        <translation>Eine Spalte, die keine Rolle spielt; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Only the rows with this value in that column; may be repeated.</source>
        <translation>Nur die Zeilen mit diesem Wert in jener Spalte; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Write what became of each row to this .csv or .xlsx file.</source>
        <translation>Das Ergebnis jeder Zeile in diese .csv- oder .xlsx-Datei schreiben.</translation>
    </message>
    <message>
        <source>Fetching orders: %1</source>
        <translation>Bestellungen werden abgerufen: %1</translation>
    </message>
    <message>
        <source>The local copy keeps what it has, and the next sync carries on.</source>
        <translation>Die lokale Kopie behält, was sie hat, und die nächste Aktualisierung macht dort weiter.</translation>
    </message>
    <message>
        <source>&quot;doctor&quot; checks the address and key.</source>
        <translation>„doctor“ prüft Adresse und Schlüssel.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln orders had no id and were skipped.</source>
        <translation>
            <numerusform>%Ln Bestellung hatte keine ID und wurde übersprungen.</numerusform>
            <numerusform>%Ln Bestellungen hatten keine ID und wurden übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store kept sending the same page, so older orders may be missing. They can still be reached by id.</source>
        <translation>Der Shop hat immer wieder dieselbe Seite gesendet, daher fehlen möglicherweise ältere Bestellungen. Per ID sind sie weiterhin erreichbar.</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %L1. The local copy has %Ln order(s).</source>
        <translation>
            <numerusform>%L1 abgerufen. Die lokale Kopie hat %Ln Bestellung.</numerusform>
            <numerusform>%L1 abgerufen. Die lokale Kopie hat %Ln Bestellungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 to %1.</source>
        <translation>--limit erwartet eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>DATUM</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>TOTAL</source>
        <translation>SUMME</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>EMAIL</source>
        <translation>E-MAIL</translation>
    </message>
    <message>
        <source>CUSTOMER</source>
        <translation>KUNDE</translation>
    </message>
    <message>
        <source>The filters hide orders that match.</source>
        <translation>Die Filter blenden passende Bestellungen aus.</translation>
    </message>
    <message>
        <source>No order matches.</source>
        <translation>Keine Bestellung passt.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>In the store</source>
        <translation>Im Shop</translation>
    </message>
    <message>
        <source>Dispute:</source>
        <translation>Zahlungsanfechtung:</translation>
    </message>
    <message>
        <source>Delivery:</source>
        <translation>Lieferung:</translation>
    </message>
    <message>
        <source>Payment:</source>
        <translation>Zahlung:</translation>
    </message>
    <message>
        <source>Timeline, with the portal&apos;s work:</source>
        <translation>Verlauf, mit den Vorgängen des Portals:</translation>
    </message>
    <message>
        <source>For the customer: %1</source>
        <translation>Für den Kunden: %1</translation>
    </message>
    <message>
        <source>This is the local copy, which may be out of date. %1</source>
        <translation>Dies ist die lokale Kopie, die veraltet sein kann. %1</translation>
    </message>
    <message>
        <source>The note is saved.</source>
        <translation>Die Notiz ist gespeichert.</translation>
    </message>
    <message>
        <source>Update the local copy of the orders.</source>
        <translation>Die lokale Kopie der Bestellungen aktualisieren.</translation>
    </message>
    <message>
        <source>Search by number, customer, product, address, id or ticket.</source>
        <translation>Nach Nummer, Kunde, Produkt, Adresse, ID oder Ticket suchen.</translation>
    </message>
    <message>
        <source>At most this many orders (50).</source>
        <translation>Höchstens so viele Bestellungen (50).</translation>
    </message>
    <message>
        <source>Only these: %1.</source>
        <translation>Nur diese: %1.</translation>
    </message>
    <message>
        <source>Only orders with this item.</source>
        <translation>Nur Bestellungen mit diesem Artikel.</translation>
    </message>
    <message>
        <source>Show an order and the portal&apos;s work on it.</source>
        <translation>Eine Bestellung und die Vorgänge des Portals dazu anzeigen.</translation>
    </message>
    <message>
        <source>The language of the status for the customer: %1.</source>
        <translation>Die Sprache des Status für den Kunden: %1.</translation>
    </message>
    <message>
        <source>Add a note to an order&apos;s timeline.</source>
        <translation>Dem Verlauf einer Bestellung eine Notiz hinzufügen.</translation>
    </message>
    <message>
        <source>--map takes FIELD=COLUMN, and FIELD</source>
        <translation>--map erwartet FIELD=COLUMN, und FIELD</translation>
    </message>
    <message>
        <source>The columns are:</source>
        <translation>Die Spalten sind:</translation>
    </message>
    <message>
        <source>See --map, --currency, --decimal-mark, --dates, --encoding and --exported in --help.</source>
        <translation>Siehe --map, --currency, --decimal-mark, --dates, --encoding und --exported in --help.</translation>
    </message>
    <message>
        <source>Give --status WORD=STAGE for each of these. A stage is one of: %1.</source>
        <translation>Geben Sie für jeden dieser Einträge --status WORD=STAGE an. Mögliche Werte für STAGE: %1.</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>Es wurde nichts importiert. %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln order(s), as of %1.</source>
        <translation>
            <numerusform>%Ln Bestellung importiert, Stand: %1.</numerusform>
            <numerusform>%Ln Bestellungen importiert, Stand: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would import %Ln order(s), as of %1. Nothing was written.</source>
        <translation>
            <numerusform>%Ln Bestellung würde importiert, Stand: %1. Es wurde nichts geschrieben.</numerusform>
            <numerusform>%Ln Bestellungen würden importiert, Stand: %1. Es wurde nichts geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows skipped: %L1. Any order that they name is blocked.
%2</source>
        <translation>Übersprungene Zeilen: %L1. Jede dort genannte Bestellung wird blockiert.
%2</translation>
    </message>
    <message>
        <source>Fill the local copy from an order export, for a store with no order reads.</source>
        <translation>Die lokale Kopie aus einem Bestellexport füllen, für einen Shop ohne Bestellabruf.</translation>
    </message>
    <message>
        <source>Correct a match, as id=B or &quot;total=Grand total&quot;; total= for none.</source>
        <translation>Eine Zuordnung korrigieren, etwa id=B oder &quot;total=Grand total&quot;; total= für keine.</translation>
    </message>
    <message>
        <source>What a status or a column means in this store; may be repeated.</source>
        <translation>Was ein Status oder eine Spalte in diesem Shop bedeutet; mehrfach möglich.</translation>
    </message>
    <message>
        <source>The export&apos;s day, if not the day the file was saved.</source>
        <translation>Der Tag des Exports, falls nicht der Tag, an dem die Datei gespeichert wurde.</translation>
    </message>
    <message>
        <source>For rows that name none.</source>
        <translation>Für Zeilen, die keine nennen.</translation>
    </message>
    <message>
        <source>If the file leaves it open: %1.</source>
        <translation>Falls die Datei es offenlässt: %1.</translation>
    </message>
    <message>
        <source>Only show how the columns are matched.</source>
        <translation>Nur anzeigen, wie die Spalten zugeordnet werden.</translation>
    </message>
    <message>
        <source>There is no such operation.</source>
        <translation>Diesen Vorgang gibt es nicht.</translation>
    </message>
    <message>
        <source>The outbox is empty.</source>
        <translation>Der Postausgang ist leer.</translation>
    </message>
    <message>
        <source>Nothing will be sent to &quot;%1&quot; from here until it is resumed.</source>
        <translation>Von hier wird nichts an „%1“ gesendet, bis das Senden fortgesetzt wird.</translation>
    </message>
    <message>
        <source>Sending to &quot;%1&quot; is resumed.</source>
        <translation>Das Senden an „%1“ wird fortgesetzt.</translation>
    </message>
    <message>
        <source>That holds for this desk&apos;s own work. The team&apos;s other desks go on with theirs.</source>
        <translation>Das gilt für die eigenen Vorgänge dieses Arbeitsplatzes. Die anderen Arbeitsplätze des Teams machen mit ihren weiter.</translation>
    </message>
    <message>
        <source>Send what is waiting in the outbox.</source>
        <translation>Senden, was im Postausgang wartet.</translation>
    </message>
    <message>
        <source>For every store.</source>
        <translation>Für jeden Shop.</translation>
    </message>
    <message>
        <source>Keep sending until stopped; for a manager, the team&apos;s waiting work too.</source>
        <translation>Bis zum Stoppen weitersenden; als Manager auch die wartenden Vorgänge des Teams.</translation>
    </message>
    <message>
        <source>List operations, settled ones too.</source>
        <translation>Vorgänge auflisten, auch abgeschlossene.</translation>
    </message>
    <message>
        <source>Only those with this order, customer, clerk, reason or note.</source>
        <translation>Nur die, bei denen Bestellung, Kunde, Bearbeiter, Grund oder Notiz passt.</translation>
    </message>
    <message>
        <source>Only those that wait for a person.</source>
        <translation>Nur die, die auf eine Person warten.</translation>
    </message>
    <message>
        <source>Show one operation&apos;s attempts and evidence.</source>
        <translation>Versuche und Nachweise eines Vorgangs anzeigen.</translation>
    </message>
    <message>
        <source>Take back an operation that is still queued.</source>
        <translation>Einen Vorgang zurückziehen, der noch auf das Senden wartet.</translation>
    </message>
    <message>
        <source>Hold back one operation, or the whole store.</source>
        <translation>Einen Vorgang oder den ganzen Shop pausieren.</translation>
    </message>
    <message>
        <source>End a pause.</source>
        <translation>Eine Pause beenden.</translation>
    </message>
    <message>
        <source>COUNT</source>
        <translation>ANZAHL</translation>
    </message>
    <message>
        <source>TAX IN SETTLED</source>
        <translation>STEUER IN ABGESCHL.</translation>
    </message>
    <message>
        <source>SHIPPING IN SETTLED</source>
        <translation>VERSAND IN ABGESCHL.</translation>
    </message>
    <message>
        <source>Nothing was paid back or is waiting on these days.</source>
        <translation>An diesen Tagen wurde nichts zurückgezahlt, und nichts wartet.</translation>
    </message>
    <message>
        <source>Fetching orders…</source>
        <translation>Bestellungen werden abgerufen…</translation>
    </message>
    <message>
        <source>%1 --offline compares with the local copy as it is.</source>
        <translation>%1 --offline vergleicht mit der lokalen Kopie, wie sie ist.</translation>
    </message>
    <message>
        <source>DIFFERENCE</source>
        <translation>ABWEICHUNG</translation>
    </message>
    <message>
        <source>HERE</source>
        <translation>HIER</translation>
    </message>
    <message>
        <source>THERE</source>
        <translation>DORT</translation>
    </message>
    <message>
        <source>CHARGED</source>
        <translation>BELASTET</translation>
    </message>
    <message>
        <source>DETAIL</source>
        <translation>DETAILS</translation>
    </message>
    <message>
        <source>Show totals by currency, day, reason and person.</source>
        <translation>Summen nach Währung, Tag, Grund und Person anzeigen.</translation>
    </message>
    <message>
        <source>Only these totals: %1.</source>
        <translation>Nur diese Summen: %1.</translation>
    </message>
    <message>
        <source>Write the audit trail to a .csv or .xlsx file.</source>
        <translation>Das Prüfprotokoll in eine .csv- oder .xlsx-Datei schreiben.</translation>
    </message>
    <message>
        <source>A row for each step of each operation.</source>
        <translation>Eine Zeile für jeden Schritt jedes Vorgangs.</translation>
    </message>
    <message>
        <source>List the differences between the outbox and the store&apos;s orders.</source>
        <translation>Die Abweichungen zwischen Postausgang und Bestellungen des Shops auflisten.</translation>
    </message>
    <message>
        <source>Do not update the local copy first.</source>
        <translation>Die lokale Kopie nicht vorher aktualisieren.</translation>
    </message>
    <message>
        <source>Also write them to this .csv or .xlsx file.</source>
        <translation>Sie zusätzlich in diese .csv- oder .xlsx-Datei schreiben.</translation>
    </message>
    <message>
        <source>--shown-as is done or not-done.</source>
        <translation>--shown-as ist done oder not-done.</translation>
    </message>
    <message>
        <source>OPERATION</source>
        <translation>VORGANG</translation>
    </message>
    <message>
        <source>No operation matches. &quot;sync&quot; updates what --shown-as goes by.</source>
        <translation>Kein Vorgang passt. „sync“ aktualisiert, wonach sich --shown-as richtet.</translation>
    </message>
    <message>
        <source>The decision</source>
        <translation>Die Entscheidung</translation>
    </message>
    <message>
        <source>Give either keys or --every, then the decision.</source>
        <translation>Geben Sie entweder Schlüssel oder --every an, dann die Entscheidung.</translation>
    </message>
    <message>
        <source>Add --note, and say what you checked.</source>
        <translation>Ergänzen Sie --note, und geben Sie an, was Sie geprüft haben.</translation>
    </message>
    <message>
        <source>Decide on operations that are unknown or in review.</source>
        <translation>Über Vorgänge entscheiden, die ungewiss oder in Klärung sind.</translation>
    </message>
    <message>
        <source>What you checked. Required.</source>
        <translation>Was Sie geprüft haben. Erforderlich.</translation>
    </message>
    <message>
        <source>In place of keys: all in this review, such as restored.</source>
        <translation>Statt Schlüsseln: alle mit diesem Klärungsgrund, etwa restored.</translation>
    </message>
    <message>
        <source>Only those that the store shows so, as of the last sync.</source>
        <translation>Nur die, die der Shop so zeigt, nach dem Stand der letzten Aktualisierung.</translation>
    </message>
    <message>
        <source>With &quot;send&quot;: only record the decision.</source>
        <translation>Mit „send“: die Entscheidung nur speichern.</translation>
    </message>
    <message>
        <source>Say what comes back, as in --line MUG-01=2. &quot;show&quot; lists an order&apos;s SKUs.</source>
        <translation>Geben Sie an, was zurückkommt, etwa --line MUG-01=2. „show“ listet die SKUs einer Bestellung auf.</translation>
    </message>
    <message>
        <source>The store lists no return for this order.</source>
        <translation>Der Shop führt keine Retoure zu dieser Bestellung auf.</translation>
    </message>
    <message>
        <source>An item that comes back; may be repeated.</source>
        <translation>Ein Artikel, der zurückkommt; mehrfach möglich.</translation>
    </message>
    <message>
        <source>Record that some of an order&apos;s items are coming back.</source>
        <translation>Vermerken, dass Artikel einer Bestellung zurückkommen.</translation>
    </message>
    <message>
        <source>Restock a return&apos;s items and refund them, once.</source>
        <translation>Die Artikel einer Retoure in den Bestand buchen und erstatten, genau einmal.</translation>
    </message>
    <message>
        <source>List an order&apos;s returns.</source>
        <translation>Die Retouren einer Bestellung auflisten.</translation>
    </message>
    <message>
        <source>Add --url with the store&apos;s address.</source>
        <translation>Ergänzen Sie --url mit der Adresse des Shops.</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; at %2.
Next, save its API key: %3</source>
        <translation>„%1“ mit der Adresse %2 hinzugefügt.
Speichern Sie als Nächstes den API-Schlüssel: %3</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>SYSTEM</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>ADRESSE</translation>
    </message>
    <message>
        <source>NOTES</source>
        <translation>HINWEISE</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>nur Lesen</translation>
    </message>
    <message>
        <source>reads off</source>
        <translation>Abruf aus</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>No store is connected yet. See &quot;store add --help&quot;.</source>
        <translation>Noch ist kein Shop verbunden. Siehe „store add --help“.</translation>
    </message>
    <message>
        <source>--reads is on or off.</source>
        <translation>--reads ist on oder off.</translation>
    </message>
    <message>
        <source>Say what to change. &quot;store edit --help&quot; lists the options.</source>
        <translation>Geben Sie an, was geändert werden soll. „store edit --help“ listet die Optionen auf.</translation>
    </message>
    <message>
        <source>Changed &quot;%1&quot;.</source>
        <translation>„%1“ wurde geändert.</translation>
    </message>
    <message>
        <source>Any unsettled work is now in review, and the local copy of the orders is empty. Run &quot;outbox&quot; and &quot;sync&quot;.</source>
        <translation>Etwaige nicht abgeschlossene Vorgänge sind jetzt in Klärung, und die lokale Kopie der Bestellungen ist leer. Führen Sie „outbox“ und „sync“ aus.</translation>
    </message>
    <message>
        <source>%1 for &quot;%2&quot;: </source>
        <translation>%1 für „%2“: </translation>
    </message>
    <message>
        <source>%1 for &quot;%2&quot;: saved in the system keychain.</source>
        <translation>%1 für „%2“: im Systemschlüsselbund gespeichert.</translation>
    </message>
    <message>
        <source>Removed &quot;%1&quot;. Its records are kept, and come back if you add the same store again.</source>
        <translation>„%1“ wurde entfernt. Die Aufzeichnungen bleiben erhalten und kehren zurück, wenn Sie denselben Shop wieder hinzufügen.</translation>
    </message>
    <message>
        <source>The store&apos;s address: https, or http on this computer.</source>
        <translation>Die Adresse des Shops: https, oder http auf diesem Computer.</translation>
    </message>
    <message>
        <source>Its API: %1.</source>
        <translation>Seine API: %1.</translation>
    </message>
    <message>
        <source>Look orders up, and start nothing.</source>
        <translation>Bestellungen nachschlagen, nichts auslösen.</translation>
    </message>
    <message>
        <source>A new name.</source>
        <translation>Ein neuer Name.</translation>
    </message>
    <message>
        <source>Above it, the amount must be typed: &apos;500; JPY 75000&apos;.</source>
        <translation>Darüber muss der Betrag eingetippt werden: &apos;500; JPY 75000&apos;.</translation>
    </message>
    <message>
        <source>What an unknown status means in this store, as in on_hold=open.</source>
        <translation>Was ein unbekannter Status in diesem Shop bedeutet, etwa on_hold=open.</translation>
    </message>
    <message>
        <source>Its own reasons for the window&apos;s list: &apos;Late; Broken&apos;.</source>
        <translation>Eigene Gründe für die Liste im Fenster: &apos;Verspätet; Defekt&apos;.</translation>
    </message>
    <message>
        <source>Whether to read orders, and so check before each send.</source>
        <translation>Ob Bestellungen abgerufen und damit vor jedem Senden geprüft werden.</translation>
    </message>
    <message>
        <source>Connect a store. This makes no network call.</source>
        <translation>Einen Shop verbinden. Dabei erfolgt kein Netzwerkzugriff.</translation>
    </message>
    <message>
        <source>List the stores.</source>
        <translation>Die Shops auflisten.</translation>
    </message>
    <message>
        <source>Change an address, a name, a limit or a setting.</source>
        <translation>Adresse, Namen, Limit oder eine Einstellung ändern.</translation>
    </message>
    <message>
        <source>Archive a store whose work is settled.</source>
        <translation>Einen Shop archivieren, dessen Vorgänge abgeschlossen sind.</translation>
    </message>
    <message>
        <source>Check outbox, keychain, address, key and reads.</source>
        <translation>Postausgang, Schlüsselbund, Adresse, Schlüssel und Abruf prüfen.</translation>
    </message>
    <message>
        <source>This desk works alone.</source>
        <translation>Dieser Arbeitsplatz arbeitet allein.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Add --database with the address, as in postgresql://anna@db.example.com/portal.</source>
        <translation>Ergänzen Sie --database mit der Adresse, etwa postgresql://anna@db.example.com/portal.</translation>
    </message>
    <message>
        <source>Your password for the team&apos;s database: </source>
        <translation>Ihr Passwort für die Team-Datenbank: </translation>
    </message>
    <message>
        <source>If you will never reach the team again, add --force.</source>
        <translation>Falls Sie das Team nie wieder erreichen werden, ergänzen Sie --force.</translation>
    </message>
    <message>
        <source>ROLE</source>
        <translation>ROLLE</translation>
    </message>
    <message>
        <source>LIMIT</source>
        <translation>LIMIT</translation>
    </message>
    <message>
        <source>DAILY LIMIT</source>
        <translation>TAGESLIMIT</translation>
    </message>
    <message>
        <source>WHEN</source>
        <translation>WANN</translation>
    </message>
    <message>
        <source>WHO</source>
        <translation>WER</translation>
    </message>
    <message>
        <source>WHAT HAPPENED</source>
        <translation>EREIGNIS</translation>
    </message>
    <message>
        <source>A password for %1: </source>
        <translation>Ein Passwort für %1: </translation>
    </message>
    <message>
        <source>Add --role: %1.</source>
        <translation>Ergänzen Sie --role: %1.</translation>
    </message>
    <message>
        <source>The server had that login already, so it keeps its own password.</source>
        <translation>Diesen Login gab es auf dem Server schon, daher behält er sein eigenes Passwort.</translation>
    </message>
    <message>
        <source>Say what to change. &quot;team edit-member --help&quot; lists the options.</source>
        <translation>Geben Sie an, was geändert werden soll. „team edit-member --help“ listet die Optionen auf.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message>
        <source>Say &quot;sender&quot; or &quot;desks&quot;.</source>
        <translation>Geben Sie „sender“ oder „desks“ an.</translation>
    </message>
    <message>
        <source>Only an unattended sender now sends to &quot;%1&quot;.</source>
        <translation>An „%1“ sendet jetzt nur ein automatischer Sendedienst.</translation>
    </message>
    <message>
        <source>Every desk now sends to &quot;%1&quot;.</source>
        <translation>An „%1“ sendet jetzt jeder Arbeitsplatz.</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s address, with your login in it.</source>
        <translation>Die PostgreSQL-Adresse, mit Ihrem Login darin.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Mögliche Werte: %1.</translation>
    </message>
    <message>
        <source>For one order, without approval: &apos;500; JPY 75000&apos;, or none.</source>
        <translation>Pro Bestellung, ohne Freigabe: &apos;500; JPY 75000&apos; oder none.</translation>
    </message>
    <message>
        <source>The same for any 24 hours.</source>
        <translation>Dasselbe für beliebige 24 Stunden.</translation>
    </message>
    <message>
        <source>Set a password from standard input.</source>
        <translation>Ein Passwort von der Standardeingabe setzen.</translation>
    </message>
    <message>
        <source>Make a team in an empty database, and join it as its admin.</source>
        <translation>Ein Team in einer leeren Datenbank anlegen und ihm als Admin beitreten.</translation>
    </message>
    <message>
        <source>Join a team, or save a new address or password for it.</source>
        <translation>Einem Team beitreten oder eine neue Adresse oder ein neues Passwort dafür speichern.</translation>
    </message>
    <message>
        <source>Work alone again.</source>
        <translation>Wieder allein arbeiten.</translation>
    </message>
    <message>
        <source>Without the team&apos;s database, which is gone for good.</source>
        <translation>Ohne die Team-Datenbank, die endgültig verloren ist.</translation>
    </message>
    <message>
        <source>Show this desk&apos;s role, limits and connection.</source>
        <translation>Rolle, Limits und Verbindung dieses Arbeitsplatzes anzeigen.</translation>
    </message>
    <message>
        <source>List the members.</source>
        <translation>Die Mitglieder auflisten.</translation>
    </message>
    <message>
        <source>List each change of a member, a limit or a store.</source>
        <translation>Jede Änderung an einem Mitglied, Limit oder Shop auflisten.</translation>
    </message>
    <message>
        <source>Make a login, with a password from standard input.</source>
        <translation>Einen Login anlegen, mit einem Passwort von der Standardeingabe.</translation>
    </message>
    <message>
        <source>Change a role, a limit or a password.</source>
        <translation>Rolle, Limit oder Passwort ändern.</translation>
    </message>
    <message>
        <source>Turn a member&apos;s login off.</source>
        <translation>Den Login eines Mitglieds deaktivieren.</translation>
    </message>
    <message>
        <source>Let every desk send to the store, or only an unattended sender.</source>
        <translation>Jeden Arbeitsplatz an den Shop senden lassen oder nur einen automatischen Sendedienst.</translation>
    </message>
    <message>
        <source>y,yes</source>
        <extracomment>What a person types to agree, with commas between. The first is shown.</extracomment>
        <translation>j,ja</translation>
    </message>
    <message>
        <source>Only from this day on.</source>
        <translation>Nur ab diesem Tag.</translation>
    </message>
    <message>
        <source>Only up to and including this day.</source>
        <translation>Nur bis einschließlich zu diesem Tag.</translation>
    </message>
    <message>
        <source>--from is after --to.</source>
        <translation>--from liegt nach --to.</translation>
    </message>
    <message>
        <source>--%1 takes a date as year-month-day, such as 2030-01-31.</source>
        <translation>--%1 erwartet ein Datum als Jahr-Monat-Tag, etwa 2030-01-31.</translation>
    </message>
    <message>
        <source>Could not write the output.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Local copy: %1.</source>
        <translation>Lokale Kopie: %1.</translation>
    </message>
    <message>
        <source>Run &quot;merchant-portal-cli sync&quot;.</source>
        <translation>Führen Sie „merchant-portal-cli sync“ aus.</translation>
    </message>
    <message>
        <source>%1 as #%2</source>
        <translation>%1 als #%2</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Schlüssel: %1</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>Stattdessen: %1</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Oder: %1</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>URSACHE</translation>
    </message>
    <message>
        <source>TRY</source>
        <translation>VERSUCH</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>REQUEST</source>
        <translation>ANFRAGE</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ZUSTAND</translation>
    </message>
    <message>
        <source>RETURN</source>
        <translation>RETOURE</translation>
    </message>
    <message>
        <source>REFUNDED</source>
        <translation>ERSTATTET</translation>
    </message>
    <message>
        <source>ITEMS</source>
        <translation>ARTIKEL</translation>
    </message>
    <message>
        <source>KEY OR REASON</source>
        <translation>SCHLÜSSEL ODER GRUND</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Store &quot;%1&quot;</source>
        <translation>Shop „%1“</translation>
    </message>
    <message>
        <source>How long to keep trying (30). What is left stays saved.</source>
        <translation>Wie lange es versucht wird (30). Der Rest bleibt gespeichert.</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds from 0 to %1.</source>
        <translation>--timeout erwartet eine Anzahl Sekunden von 0 bis %1.</translation>
    </message>
    <message>
        <source>Why. The store is not told.</source>
        <translation>Der Grund. Der Shop erfährt ihn nicht.</translation>
    </message>
    <message>
        <source>A private note or ticket number.</source>
        <translation>Eine interne Notiz oder Ticketnummer.</translation>
    </message>
    <message>
        <source>Only save it. This needs no network and no key.</source>
        <translation>Nur speichern. Das braucht weder Netzwerk noch Schlüssel.</translation>
    </message>
    <message>
        <source>%1 Nothing was saved; --no-send saves without a key.</source>
        <translation>%1 Es wurde nichts gespeichert; --no-send speichert ohne Schlüssel.</translation>
    </message>
    <message>
        <source>%1 It is saved; still trying.</source>
        <translation>%1 Gespeichert; es wird weiter versucht.</translation>
    </message>
    <message>
        <source>Nothing is waiting to be sent.</source>
        <translation>Nichts wartet auf das Senden.</translation>
    </message>
    <message numerus="yes">
        <source>Sending %Ln operations…</source>
        <translation>
            <numerusform>%Ln Vorgang wird gesendet…</numerusform>
            <numerusform>%Ln Vorgänge werden gesendet…</numerusform>
        </translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet, if not the first.</source>
        <translation>Das Blatt der Arbeitsmappe, falls nicht das erste.</translation>
    </message>
    <message>
        <source>Of a text that is not UTF-8 or UTF-16, as in windows-1252.</source>
        <translation>Für Text, der nicht UTF-8 oder UTF-16 ist, etwa windows-1252.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Replace the file even if it is no earlier export of this kind.</source>
        <translation>Die Datei auch ersetzen, wenn sie kein früherer Export dieser Art ist.</translation>
    </message>
    <message>
        <source>Sending again.</source>
        <translation>Das Senden läuft wieder.</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Postausgang</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>Sending this desk&apos;s work and the team&apos;s waiting work, until stopped.</source>
        <translation>Die Vorgänge dieses Arbeitsplatzes und die wartenden des Teams werden gesendet, bis Sie stoppen.</translation>
    </message>
    <message>
        <source>Sending this desk&apos;s work, until stopped.</source>
        <translation>Die Vorgänge dieses Arbeitsplatzes werden gesendet, bis Sie stoppen.</translation>
    </message>
    <message>
        <source>Refunds, cancels and looks up orders.</source>
        <translation>Erstattet, storniert und sucht Bestellungen.</translation>
    </message>
    <message>
        <source>Open a sample store on this computer, in a data folder of its own.</source>
        <translation>Einen Beispiel-Shop auf diesem Computer öffnen, in einem eigenen Datenordner.</translation>
    </message>
    <message>
        <source>The data folder, if not the usual one.</source>
        <translation>Der Datenordner, falls nicht der übliche.</translation>
    </message>
    <message>
        <source>The store to open first.</source>
        <translation>Der Shop, der zuerst geöffnet wird.</translation>
    </message>
    <message>
        <source>Merchant Portal</source>
        <translation>Merchant Portal</translation>
    </message>
    <message>
        <source>The demo did not start</source>
        <translation>Die Demo ist nicht gestartet</translation>
    </message>
    <message>
        <source>Try &quot;merchant-portal --demo&quot; in a terminal.</source>
        <translation>Versuchen Sie „merchant-portal --demo“ in einem Terminal.</translation>
    </message>
    <message>
        <source>This version cannot talk to a store of the kind &quot;%1&quot;. It knows: %2.</source>
        <translation>Diese Version unterstützt das Shopsystem „%1“ nicht. Sie kennt: %2.</translation>
    </message>
    <message>
        <source>The store keeps returns by customer account, and names none for this order. Handle its returns in the store itself.</source>
        <translation>Der Shop führt Retouren je Kundenkonto und nennt für diese Bestellung kein Konto. Bearbeiten Sie ihre Retouren direkt im Shop.</translation>
    </message>
    <message>
        <source>The store may expect it in another header.</source>
        <translation>Der Shop erwartet den Schlüssel möglicherweise in einem anderen Header.</translation>
    </message>
    <message>
        <source>Try the usual header</source>
        <translation>Üblichen Header versuchen</translation>
    </message>
    <message>
        <source>Try the header %1</source>
        <translation>Header %1 versuchen</translation>
    </message>
    <message>
        <source>That header cannot carry the API key. Give its name alone, in letters, digits and -, as in X-Api-Key.</source>
        <translation>Dieser Header kann den API-Schlüssel nicht übertragen. Geben Sie nur seinen Namen an, aus Buchstaben, Ziffern und -, etwa X-Api-Key.</translation>
    </message>
    <message>
        <source>A tenant is one line of 1 to 128 characters. Copy its reference from the store.</source>
        <translation>Ein Mandant ist eine Zeile mit 1 bis 128 Zeichen. Kopieren Sie seine Referenz aus dem Shop.</translation>
    </message>
    <message>
        <source>Key header</source>
        <translation>Schlüssel-Header</translation>
    </message>
    <message>
        <source>The header for the API key, if not Authorization.</source>
        <translation>Der Header für den API-Schlüssel, falls nicht Authorization.</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>For returns and reorders</source>
        <translation>Für Retouren und Nachbestellungen</translation>
    </message>
    <message>
        <source>Its tenant, which returns and reorders need.</source>
        <translation>Der Mandant, nötig für Retouren und Nachbestellungen.</translation>
    </message>
    <message>
        <source>Storefront token</source>
        <translation>Storefront-Token</translation>
    </message>
    <message>
        <source>The same for the storefront token, which returns and reorders need.</source>
        <translation>Dasselbe für das Storefront-Token, nötig für Retouren und Nachbestellungen.</translation>
    </message>
    <message>
        <source>Returns and reorders need the store&apos;s tenant and its storefront token.</source>
        <translation>Retouren und Nachbestellungen brauchen den Mandanten des Shops und sein Storefront-Token.</translation>
    </message>
    <message>
        <source>The store did not accept the storefront token, so returns and reorders wait. Check that the tenant is right.</source>
        <translation>Der Shop hat das Storefront-Token nicht akzeptiert, daher warten Retouren und Nachbestellungen. Prüfen Sie, ob der Mandant stimmt.</translation>
    </message>
    <message>
        <source>You need the address of its Flightdeck API and a merchant key.</source>
        <translation>Sie brauchen die Adresse seiner Flightdeck-API und einen Händlerschlüssel.</translation>
    </message>
    <message>
        <source>The store does not list the order&apos;s returns (HTTP %1). Check its tenant and storefront token.</source>
        <translation>Der Shop listet die Retouren der Bestellung nicht auf (HTTP %1). Prüfen Sie Mandant und Storefront-Token.</translation>
    </message>
    <message>
        <source>The store took the payment, but has not placed the order (%1).</source>
        <translation>Der Shop hat die Zahlung eingezogen, die Bestellung aber nicht angelegt (%1).</translation>
    </message>
    <message>
        <source>The store broke off, and may have taken the payment (%1).</source>
        <translation>Der Shop hat abgebrochen und die Zahlung möglicherweise eingezogen (%1).</translation>
    </message>
    <message>
        <source>The store knows no such order or route. Check the id, and that the store&apos;s address does not end in /v1.</source>
        <translation>Der Shop kennt diese Bestellung oder Route nicht. Prüfen Sie die ID und dass die Adresse des Shops nicht auf /v1 endet.</translation>
    </message>
    <message>
        <source>The store does not let this API key or token do that. Ask for one with the right, then ask again.</source>
        <translation>Der Shop erlaubt das diesem API-Schlüssel oder Token nicht. Besorgen Sie Ersatz mit dieser Berechtigung, und fordern Sie den Vorgang dann erneut an.</translation>
    </message>
    <message>
        <source>The store declined the payment: the customer&apos;s store credit probably does not cover it. The portal never uses a card.</source>
        <translation>Der Shop hat die Zahlung abgelehnt: Das Guthaben des Kunden reicht wahrscheinlich nicht. Das Portal verwendet nie eine Karte.</translation>
    </message>
    <message>
        <source>The store has no product with this slug. Add the product first, then ask again.</source>
        <translation>Der Shop hat kein Produkt mit diesem Slug. Legen Sie zuerst das Produkt an, und fordern Sie den Vorgang dann erneut an.</translation>
    </message>
    <message>
        <source>The store refused it as beyond this API key&apos;s scope (scope_escalation).</source>
        <translation>Der Shop hat die Anfrage abgewiesen, weil sie die Rechte dieses API-Schlüssels übersteigt (scope_escalation).</translation>
    </message>
    <message>
        <source>You need the address of its Medusa server and a secret API key, which starts with sk_. While it pays an order back, the portal keeps an empty customer group in the store, so that two desks cannot both pay.</source>
        <translation>Sie brauchen die Adresse seines Medusa-Servers und einen geheimen API-Schlüssel, der mit sk_ beginnt. Während das Portal eine Bestellung zurückzahlt, führt es im Shop eine leere Kundengruppe, damit nicht zwei Arbeitsplätze beide zahlen können.</translation>
    </message>
    <message>
        <source>The store would not keep a claim on the order (HTTP %1), so nothing was sent. The API key must be allowed to manage customer groups.</source>
        <translation>Der Shop hat keine Sperre für die Bestellung gespeichert (HTTP %1), daher wurde nichts gesendet. Der API-Schlüssel muss Kundengruppen verwalten dürfen.</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not what Medusa 2 sends. Check the store&apos;s address and kind, and any proxy.</source>
        <translation>Die Antwort (HTTP %1) ist nicht das, was Medusa 2 sendet. Prüfen Sie die Adresse, das Shopsystem und einen etwaigen Proxy.</translation>
    </message>
    <message>
        <source>An account is one line of 1 to 128 characters, such as its id in Stripe.</source>
        <translation>Ein Konto ist eine Zeile mit 1 bis 128 Zeichen, etwa seine ID bei Stripe.</translation>
    </message>
    <message>
        <source>This key is for test mode: no real money moves, and the reports leave its refunds out.</source>
        <translation>Dieser Schlüssel ist für den Testmodus: Es fließt kein echtes Geld, und die Berichte lassen seine Erstattungen aus.</translation>
    </message>
    <message>
        <source>This key can do anything in the account. A restricted key, which starts with rk_, is safer.</source>
        <translation>Dieser Schlüssel darf im Konto alles. Ein eingeschränkter Schlüssel, der mit rk_ beginnt, ist sicherer.</translation>
    </message>
    <message>
        <source>Make a restricted key in Stripe&apos;s Dashboard. Let it write Charges and Refunds, and Payment Intents. Let it read Customers, Disputes, Events and Checkout Sessions.
A refund here bypasses the shop that took the payment: the shop may neither restock nor know of it. If the portal can connect to that shop, connect the shop instead.</source>
        <translation>Erstellen Sie im Stripe-Dashboard einen eingeschränkten Schlüssel. Geben Sie ihm Schreibrechte für Zahlungen und Rückerstattungen (Charges and Refunds) sowie Payment Intents. Geben Sie ihm Leserechte für Kunden (Customers), Zahlungsanfechtungen (Disputes), Ereignisse (Events) und Checkout Sessions.
Eine Erstattung hier umgeht den Shop, der die Zahlung erhalten hat: Möglicherweise füllt er weder den Bestand auf, noch erfährt er davon. Wenn das Portal sich mit jenem Shop verbinden kann, verbinden Sie stattdessen ihn.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Only to tell several apart: acct_…</source>
        <translation>Nur zum Unterscheiden mehrerer: acct_…</translation>
    </message>
    <message>
        <source>Tells several Stripe accounts apart.</source>
        <translation>Unterscheidet mehrere Stripe-Konten.</translation>
    </message>
    <message>
        <source>A charge&apos;s id starts with ch_ or py_.</source>
        <translation>Die ID einer Belastung beginnt mit ch_ oder py_.</translation>
    </message>
    <message>
        <source>This API key lacks a permission. Add it to the key in Stripe&apos;s Dashboard, and try again. Stripe says: %1</source>
        <translation>Diesem API-Schlüssel fehlt eine Berechtigung. Fügen Sie sie ihm im Stripe-Dashboard hinzu, und versuchen Sie es erneut. Stripe meldet: %1</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not what Stripe sends. Check the store&apos;s address, and any firewall or proxy.</source>
        <translation>Die Antwort (HTTP %1) ist nicht das, was Stripe sendet. Prüfen Sie die Adresse des Shops und gegebenenfalls Firewall oder Proxy.</translation>
    </message>
    <message>
        <source>Another request has used this key in the last day, with another amount or other items. Look at it in Stripe&apos;s request log. Send this one only if that was refused: otherwise both may be paid.</source>
        <translation>Eine andere Anfrage hat diesen Schlüssel in den letzten 24 Stunden verwendet, mit anderem Betrag oder anderen Artikeln. Sehen Sie sie im Anfrage-Log von Stripe an. Senden Sie diese hier nur, wenn jene abgewiesen wurde: Sonst werden möglicherweise beide gezahlt.</translation>
    </message>
    <message>
        <source>Stripe still has an earlier refusal under this key, so the next try takes a new one.</source>
        <translation>Stripe hat unter diesem Schlüssel noch eine frühere Abweisung, daher nimmt der nächste Versuch einen neuen.</translation>
    </message>
    <message>
        <source>You need the shop&apos;s address, and a Read/Write key from WooCommerce, Settings, Advanced, REST API. While it pays an order back, the portal keeps a private note on that order, so that two desks cannot both pay.</source>
        <translation>Sie brauchen die Adresse des Shops und einen Schlüssel mit „Lesen/Schreiben“ aus WooCommerce, Einstellungen, Erweitert, REST-API. Während das Portal eine Bestellung zurückzahlt, führt es an ihr eine private Notiz, damit nicht zwei Arbeitsplätze beide zahlen können.</translation>
    </message>
    <message>
        <source>An id is written as id:1234.</source>
        <translation>Eine ID wird als id:1234 geschrieben.</translation>
    </message>
    <message>
        <source>Consumer key</source>
        <translation>Consumer Key</translation>
    </message>
    <message>
        <source>Consumer secret</source>
        <translation>Consumer Secret</translation>
    </message>
    <message>
        <source>This address has no WordPress API (HTTP 404). Check the address, and that WordPress&apos;s permalinks are not set to Plain.</source>
        <translation>Diese Adresse hat keine WordPress-API (HTTP 404). Prüfen Sie die Adresse und dass die Permalinks in WordPress nicht auf „Einfach“ stehen.</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not what WooCommerce sends. A firewall, a security plugin or a maintenance page may be in the way. Check the address, and ask the shop&apos;s host to let /wp-json/wc/ through.</source>
        <translation>Die Antwort (HTTP %1) ist nicht das, was WooCommerce sendet. Möglicherweise ist eine Firewall, ein Sicherheits-Plugin oder eine Wartungsseite im Weg. Prüfen Sie die Adresse, und bitten Sie den Hoster des Shops, /wp-json/wc/ durchzulassen.</translation>
    </message>
    <message>
        <source>Something in front of WooCommerce asks for a password of its own. Ask the shop&apos;s host to let /wp-json/wc/ through.</source>
        <translation>Etwas, das WooCommerce vorgeschaltet ist, verlangt ein eigenes Passwort. Bitten Sie den Hoster des Shops, /wp-json/wc/ durchzulassen.</translation>
    </message>
    <message>
        <source>WooCommerce says: &quot;%1&quot; To refund, a key needs its own consumer secret and the permission Read/Write.</source>
        <translation>WooCommerce meldet: „%1“ Zum Erstatten braucht ein Schlüssel sein eigenes Consumer Secret und die Berechtigung „Lesen/Schreiben“.</translation>
    </message>
    <message>
        <source>WooCommerce does not know this consumer key. The whole key is the consumer key, a colon and the consumer secret. If that is right, the shop&apos;s host keeps https or the Authorization header from WordPress.</source>
        <translation>WooCommerce kennt diesen Consumer Key nicht. Der ganze Schlüssel besteht aus dem Consumer Key, einem Doppelpunkt und dem Consumer Secret. Falls das stimmt, reicht der Hoster des Shops https oder den Authorization-Header nicht an WordPress weiter.</translation>
    </message>
    <message>
        <source>The key&apos;s WordPress user lacks a right (%1). Make the key for a shop manager, and try again.</source>
        <translation>Dem WordPress-Benutzer des Schlüssels fehlt eine Berechtigung (%1). Erstellen Sie den Schlüssel für einen Shop-Manager, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>WordPress answers, but lacks a part of WooCommerce&apos;s API. Check that WooCommerce 9.0 or later is active.</source>
        <translation>WordPress antwortet, aber ein Teil der WooCommerce-API fehlt. Prüfen Sie, ob WooCommerce 9.0 oder neuer aktiv ist.</translation>
    </message>
    <message>
        <source>%1 %2 minor units</source>
        <translation>%1 %2 in kleinster Einheit</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Which column holds the orders? None is clearly named so, and a ticket&apos;s or an invoice&apos;s number would pay back the wrong order.</source>
        <translation>Welche Spalte enthält die Bestellungen? Keine ist eindeutig so benannt, und mit einer Ticket- oder Rechnungsnummer würde die falsche Bestellung zurückgezahlt.</translation>
    </message>
    <message>
        <source>This store has no batch %1.</source>
        <translation>Dieser Shop hat keinen Stapel %1.</translation>
    </message>
    <message>
        <source>Column %1 has characters that cannot be read. %2</source>
        <translation>Spalte %1 enthält unlesbare Zeichen. %2</translation>
    </message>
    <message>
        <source>Column %1 is not known, and may say which rows to pay. Can it be ignored, or do only some rows count?</source>
        <translation>Spalte %1 ist unbekannt und gibt möglicherweise an, welche Zeilen zu zahlen sind. Kann sie ignoriert werden, oder zählen nur manche Zeilen?</translation>
    </message>
    <message>
        <source>Column %1 holds decisions. Which rows are to be paid?</source>
        <translation>Spalte %1 enthält Entscheidungen. Welche Zeilen sollen gezahlt werden?</translation>
    </message>
    <message>
        <source>Column %1 is hidden in the workbook, and may say what to pay. Show it, or say that it can be ignored.</source>
        <translation>Spalte %1 ist in der Arbeitsmappe ausgeblendet und gibt möglicherweise an, was zu zahlen ist. Blenden Sie sie ein, oder geben Sie an, dass sie ignoriert werden kann.</translation>
    </message>
    <message>
        <source>Column %1 holds quantities too. Which column has those to refund?</source>
        <translation>Spalte %1 enthält ebenfalls Mengen. Welche Spalte enthält die zu erstattenden?</translation>
    </message>
    <message>
        <source>Column %1 makes this a list of items. To refund those, the file needs one column of SKUs and one of quantities. Otherwise give each order&apos;s amount, or ignore the column if whole orders are meant.</source>
        <translation>Spalte %1 macht dies zu einer Artikelliste. Um die Artikel zu erstatten, braucht die Datei eine Spalte mit SKUs und eine mit Mengen. Geben Sie sonst den Betrag jeder Bestellung an, oder ignorieren Sie die Spalte, falls ganze Bestellungen gemeint sind.</translation>
    </message>
    <message>
        <source>Column %1 makes this a list of items, and this batch cannot refund single items. Give each order&apos;s amount, or ignore the column if whole orders are meant.</source>
        <translation>Spalte %1 macht dies zu einer Artikelliste, und dieser Stapel kann keine einzelnen Artikel erstatten. Geben Sie den Betrag jeder Bestellung an, oder ignorieren Sie die Spalte, falls ganze Bestellungen gemeint sind.</translation>
    </message>
    <message>
        <source>Column %1 holds figures. Is it the amount to refund, or can it be ignored?</source>
        <translation>Spalte %1 enthält Zahlen. Ist das der zu erstattende Betrag, oder kann sie ignoriert werden?</translation>
    </message>
    <message>
        <source>Column %1 is hidden in the workbook, so it is not taken for the amount. Show it, or say that it can be ignored.</source>
        <translation>Spalte %1 ist in der Arbeitsmappe ausgeblendet und gilt daher nicht als Betrag. Blenden Sie sie ein, oder geben Sie an, dass sie ignoriert werden kann.</translation>
    </message>
    <message>
        <source>Column %1 holds percentages, and a batch pays only amounts of money. Work them out in the file first.</source>
        <translation>Spalte %1 enthält Prozentwerte, und ein Stapel zahlt nur Geldbeträge. Rechnen Sie diese zuerst in der Datei aus.</translation>
    </message>
    <message>
        <source>Column %1 has figures above and below zero, and only one kind can be refunds. Leave out the rows of the other.</source>
        <translation>Spalte %1 enthält Zahlen über und unter null, und nur eine der beiden Arten kann für Erstattungen stehen. Lassen Sie die Zeilen der anderen weg.</translation>
    </message>
    <message>
        <source>Column %1 may hold amounts, or decisions. Which is it?</source>
        <translation>Spalte %1 kann Beträge oder Entscheidungen enthalten. Was trifft zu?</translation>
    </message>
    <message>
        <source>The figures in column %1 are below zero. Are they the amounts to refund?</source>
        <translation>Die Zahlen in Spalte %1 liegen unter null. Sind das die zu erstattenden Beträge?</translation>
    </message>
    <message>
        <source>The figures in column %1 may be something else than money. Are they the amounts to refund?</source>
        <translation>Die Zahlen in Spalte %1 sind möglicherweise etwas anderes als Geld. Sind das die zu erstattenden Beträge?</translation>
    </message>
    <message>
        <source>Column %1 names items, and this batch pays back only whole orders.</source>
        <translation>Spalte %1 nennt Artikel, und dieser Stapel zahlt nur ganze Bestellungen zurück.</translation>
    </message>
    <message>
        <source>Column %1 names items, and another has amounts. Which is to be paid?</source>
        <translation>Spalte %1 nennt Artikel, und eine andere enthält Beträge. Was soll gezahlt werden?</translation>
    </message>
    <message>
        <source>To refund items, the file needs one column of SKUs and one of quantities. Which is the other, beside %1?</source>
        <translation>Um Artikel zu erstatten, braucht die Datei eine Spalte mit SKUs und eine mit Mengen. Welche ist die andere, neben %1?</translation>
    </message>
    <message>
        <source>Column %1 holds other values than when you last said what it is. What is it now?</source>
        <translation>Spalte %1 enthält andere Werte als bei Ihrer letzten Angabe dazu. Was enthält sie jetzt?</translation>
    </message>
    <message>
        <source>No row is left where column %1 says &quot;%2&quot;. Which rows are to be paid?</source>
        <translation>Es bleibt keine Zeile mit „%2“ in Spalte %1. Welche Zeilen sollen gezahlt werden?</translation>
    </message>
    <message>
        <source>Column %1 is given two meanings. Choose one.</source>
        <translation>Spalte %1 hat zwei Bedeutungen erhalten. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>Several columns could be the amount to refund: %1. Which is it?</source>
        <translation>Mehrere Spalten könnten der zu erstattende Betrag sein: %1. Welche ist es?</translation>
    </message>
    <message>
        <source>%1 This row would be a further refund.</source>
        <translation>%1 Diese Zeile wäre eine weitere Erstattung.</translation>
    </message>
    <message>
        <source>%1 Nothing is paid again.</source>
        <translation>%1 Es wird nichts erneut gezahlt.</translation>
    </message>
    <message>
        <source>%1 That was for another reason, and nothing is left for this one.</source>
        <translation>%1 Das geschah aus einem anderen Grund, und für diesen ist nichts mehr übrig.</translation>
    </message>
    <message>
        <source>%1 No reason was given, so it may have been this refund.</source>
        <translation>%1 Es wurde kein Grund angegeben, daher war es möglicherweise diese Erstattung.</translation>
    </message>
    <message>
        <source>The store shows another partial refund on it.</source>
        <translation>Der Shop zeigt dazu eine andere Teilerstattung.</translation>
    </message>
    <message>
        <source>%1 was paid back on %2</source>
        <translation>%1 wurde am %2 zurückgezahlt</translation>
    </message>
    <message>
        <source>%1 was asked for on %2</source>
        <translation>%1 wurde am %2 zur Rückzahlung angefordert</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>Die Bestellung</translation>
    </message>
    <message>
        <source>by batch %1 from &quot;%2&quot;</source>
        <translation>durch Stapel %1 aus „%2“</translation>
    </message>
    <message>
        <source>as recorded for batch %1 from &quot;%2&quot;</source>
        <translation>wie für Stapel %1 aus „%2“ vermerkt</translation>
    </message>
    <message>
        <source>for the reason &quot;%1&quot;</source>
        <translation>mit dem Grund „%1“</translation>
    </message>
    <message>
        <source>Row %1 needs a SKU, and a quantity from 1 or the word &quot;%2&quot;.</source>
        <translation>Zeile %1 braucht eine SKU und eine Menge ab 1 oder das Wort „%2“.</translation>
    </message>
    <message>
        <source>The order has no item &quot;%1&quot; that was paid for. It has: %2.</source>
        <translation>Die Bestellung hat keinen bezahlten Artikel „%1“. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>Every &quot;%1&quot; of this order is in an earlier refund.</source>
        <translation>Jedes Stück von „%1“ dieser Bestellung ist in einer früheren Erstattung enthalten.</translation>
    </message>
    <message>
        <source>The order has &quot;%1&quot; on several lines, which may have different prices.</source>
        <translation>Die Bestellung enthält „%1“ in mehreren Positionen, die unterschiedliche Preise haben können.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 have the same item of this order. Give it one row, with the whole quantity.</source>
        <translation>Die Zeilen %1 und %2 enthalten denselben Artikel dieser Bestellung. Führen Sie ihn in einer Zeile auf, mit der ganzen Menge.</translation>
    </message>
    <message>
        <source>Row %1 has the same order, and disagrees with it.</source>
        <translation>Zeile %1 enthält dieselbe Bestellung und widerspricht dieser Zeile.</translation>
    </message>
    <message>
        <source>It has &quot;%1&quot; in column %2.</source>
        <translation>In Spalte %2 steht „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one order&apos;s number or id.</source>
        <translation>„%1“ ist nicht die Nummer oder ID einer einzelnen Bestellung.</translation>
    </message>
    <message>
        <source>The local copy has no such order. Check it, or update the orders.</source>
        <translation>Die lokale Kopie hat diese Bestellung nicht. Prüfen Sie die Angabe, oder aktualisieren Sie die Bestellungen.</translation>
    </message>
    <message>
        <source>No imported export has this order. Import one that does, or give the order&apos;s id.</source>
        <translation>Kein importierter Export enthält diese Bestellung. Importieren Sie einen, der sie enthält, oder geben Sie die Bestell-ID an.</translation>
    </message>
    <message>
        <source>%1 It is read as the order&apos;s %2. %3</source>
        <translation>%1 Der Wert wird als die %2 der Bestellung gelesen. %3</translation>
    </message>
    <message>
        <source>Its item is in the refund of row %1.</source>
        <translation>Der Artikel ist in der Erstattung von Zeile %1 enthalten.</translation>
    </message>
    <message>
        <source>another amount</source>
        <translation>einem anderen Betrag</translation>
    </message>
    <message>
        <source>Row %1 has the same order with %2. Give each order one row, with the sum.</source>
        <translation>Zeile %1 enthält dieselbe Bestellung mit %2. Führen Sie jede Bestellung in einer Zeile auf, mit der Summe.</translation>
    </message>
    <message>
        <source>Row %1 has the same order.</source>
        <translation>Zeile %1 enthält dieselbe Bestellung.</translation>
    </message>
    <message>
        <source>Row %1 has the same order. Only that row&apos;s amount is refunded.</source>
        <translation>Zeile %1 enthält dieselbe Bestellung. Nur der Betrag jener Zeile wird erstattet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a heading, and no rows below it.</source>
        <translation>„%1“ hat eine Überschrift und keine Zeilen darunter.</translation>
    </message>
    <message>
        <source>Only amounts and items can be paid as a further refund, and this batch pays back whole orders.</source>
        <translation>Nur Beträge und Artikel können als weitere Erstattung gezahlt werden, und dieser Stapel zahlt ganze Bestellungen zurück.</translation>
    </message>
    <message>
        <source>It is taken for a title or a heading.</source>
        <translation>Die Zeile gilt als Titel oder Überschrift.</translation>
    </message>
    <message>
        <source>It stands above the heading. Move it below.</source>
        <translation>Die Zeile steht über der Überschrift. Verschieben Sie sie darunter.</translation>
    </message>
    <message>
        <source>It stands above the heading.</source>
        <translation>Die Zeile steht über der Überschrift.</translation>
    </message>
    <message>
        <source>It is a line of totals, a rule, or the heading again.</source>
        <translation>Das ist eine Summenzeile, eine Trennlinie oder die wiederholte Überschrift.</translation>
    </message>
    <message>
        <source>It names no order in column %1.</source>
        <translation>Die Zeile nennt in Spalte %1 keine Bestellung.</translation>
    </message>
    <message>
        <source>Its order cannot be read. %1</source>
        <translation>Die Bestellung der Zeile ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>Row %1 says &quot;%2&quot;, which may change what the rows below it ask for. Delete that row, or split the file there.</source>
        <translation>In Zeile %1 steht „%2“. Das ändert möglicherweise, was die Zeilen darunter anfordern. Löschen Sie jene Zeile, oder teilen Sie die Datei dort.</translation>
    </message>
    <message>
        <source>It is hidden, filtered out or struck through in the workbook. Restore it, or delete it.</source>
        <translation>Die Zeile ist in der Arbeitsmappe ausgeblendet, ausgefiltert oder durchgestrichen. Stellen Sie sie wieder her, oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>It has a figure beyond the last heading, so a separator may have split one of its cells.</source>
        <translation>Die Zeile hat eine Zahl hinter der letzten Überschrift. Möglicherweise hat also ein Trennzeichen eine ihrer Zellen geteilt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be one amount that its comma has split. Write the amount with a decimal point and no comma.</source>
        <translation>„%1“ ist möglicherweise ein einziger Betrag, den sein Komma geteilt hat. Schreiben Sie den Betrag mit Dezimalpunkt und ohne Komma.</translation>
    </message>
    <message>
        <source>another value in column %1</source>
        <translation>einem anderen Wert in Spalte %1</translation>
    </message>
    <message>
        <source>the same item, which may be a second one</source>
        <translation>demselben Artikel, der ein zweites Stück sein kann</translation>
    </message>
    <message>
        <source>Its amount is blank, which never means &quot;all&quot;. %1</source>
        <translation>Der Betrag ist leer, und das bedeutet nie „alles“. %1</translation>
    </message>
    <message>
        <source>Fill it in, or delete the column.</source>
        <translation>Tragen Sie ihn ein, oder löschen Sie die Spalte.</translation>
    </message>
    <message>
        <source>The row says %1, but the store pays back the whole charge, and that is not known here.</source>
        <translation>Die Zeile nennt %1, aber der Shop zahlt die ganze Belastung zurück, und die ist hier nicht bekannt.</translation>
    </message>
    <message>
        <source>The row says %1, but the order is in %2.</source>
        <translation>Die Zeile nennt %1, aber die Bestellung ist in %2.</translation>
    </message>
    <message>
        <source>%1 Neither is the %2 that the store would pay.</source>
        <translation>%1 Keine der Lesarten ergibt die %2, die der Shop zahlen würde.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of %2.</source>
        <translation>„%1“ ist kein Betrag in %2.</translation>
    </message>
    <message>
        <source>The row says %1, but cancelling pays back all that is left: %2.</source>
        <translation>Die Zeile nennt %1, aber beim Stornieren wird der ganze Rest zurückgezahlt: %2.</translation>
    </message>
    <message>
        <source>The row says %1, but this store pays back only the whole card charge: %2.</source>
        <translation>Die Zeile nennt %1, aber dieser Shop zahlt nur die ganze Kartenbelastung zurück: %2.</translation>
    </message>
    <message>
        <source>The row says %1 under %2</source>
        <translation>Die Zeile nennt %1 unter %2</translation>
    </message>
    <message>
        <source>%1, and the order&apos;s total is not known here.</source>
        <translation>%1, und die Bestellsumme ist hier nicht bekannt.</translation>
    </message>
    <message>
        <source>%1, but the order&apos;s total is %2.</source>
        <translation>%1, aber die Bestellsumme ist %2.</translation>
    </message>
    <message>
        <source>%1 Decide on this order by itself.</source>
        <translation>%1 Entscheiden Sie über diese Bestellung einzeln.</translation>
    </message>
    <message>
        <source>Its payments have not been read from the store. Update the orders first.</source>
        <translation>Die Zahlungen wurden nicht aus dem Shop abgerufen. Aktualisieren Sie zuerst die Bestellungen.</translation>
    </message>
    <message>
        <source>Fill it in, or delete the row.</source>
        <translation>Tragen Sie ihn ein, oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The heading says %1, but the order is in %2.</source>
        <translation>Die Überschrift nennt %1, aber die Bestellung ist in %2.</translation>
    </message>
    <message>
        <source>It is in the outbox already, and stands at &quot;%1&quot;.</source>
        <translation>Der Vorgang ist bereits im Postausgang und steht auf „%1“.</translation>
    </message>
    <message>
        <source>The store has this refund already.</source>
        <translation>Der Shop hat diese Erstattung bereits.</translation>
    </message>
    <message>
        <source>The store lists this refund, and has not finished it.</source>
        <translation>Der Shop führt diese Erstattung auf und hat sie nicht beendet.</translation>
    </message>
    <message>
        <source>The store shows this order as %1.</source>
        <translation>Der Shop zeigt diese Bestellung als %1.</translation>
    </message>
    <message>
        <source>%1 Say once what the word means, on the order&apos;s page or with &quot;store edit --status&quot;.</source>
        <translation>%1 Geben Sie einmal an, was das Wort bedeutet: auf der Seite der Bestellung oder mit „store edit --status“.</translation>
    </message>
    <message>
        <source>No card was charged, so there is nothing to refund. Cancel it instead.</source>
        <translation>Es wurde keine Karte belastet, daher gibt es nichts zu erstatten. Stornieren Sie die Bestellung stattdessen.</translation>
    </message>
    <message>
        <source>The row says %1, but the order has %2.</source>
        <translation>Die Zeile nennt %1, aber die Bestellung hat %2.</translation>
    </message>
    <message>
        <source>Its email address cannot be read. %1</source>
        <translation>Die E-Mail-Adresse der Zeile ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>The portal has not seen this order, so its amount is not known.</source>
        <translation>Das Portal hat diese Bestellung nicht gesehen, daher ist ihr Betrag nicht bekannt.</translation>
    </message>
    <message>
        <source>%1 is left to refund after this.</source>
        <translation>Danach sind noch %1 erstattbar.</translation>
    </message>
    <message>
        <source>Covers several items: %1.</source>
        <translation>Umfasst mehrere Artikel: %1.</translation>
    </message>
    <message>
        <source>Partly paid by gift card or store credit; only the card&apos;s share is paid back.</source>
        <translation>Teilweise mit Gutschein oder Guthaben bezahlt; nur der Anteil der Karte wird zurückgezahlt.</translation>
    </message>
    <message>
        <source>%1 has been refunded already.</source>
        <translation>%1 wurden bereits erstattet.</translation>
    </message>
    <message>
        <source>A test order.</source>
        <translation>Eine Testbestellung.</translation>
    </message>
    <message>
        <source>Asked for before: &quot;%1&quot;.</source>
        <translation>Schon einmal angefordert: „%1“.</translation>
    </message>
    <message>
        <source>All that was paid is paid back.</source>
        <translation>Alles Gezahlte wird zurückgezahlt.</translation>
    </message>
    <message>
        <source>The whole card charge is paid back.</source>
        <translation>Die ganze Kartenbelastung wird zurückgezahlt.</translation>
    </message>
    <message>
        <source>Order id</source>
        <translation>Bestell-ID</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Card charge</source>
        <translation>Kartenbelastung</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Erstattet</translation>
    </message>
    <message>
        <source>Card&apos;s last four</source>
        <translation>Letzte 4 Kartenziffern</translation>
    </message>
    <message>
        <source>Gift card</source>
        <translation>Gutschein</translation>
    </message>
    <message>
        <source>Store credit</source>
        <translation>Guthaben</translation>
    </message>
    <message>
        <source>Cancelled on</source>
        <translation>Storniert am</translation>
    </message>
    <message>
        <source>Test order</source>
        <translation>Testbestellung</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Item&apos;s SKU</source>
        <translation>Artikel-SKU</translation>
    </message>
    <message>
        <source>Item&apos;s quantity</source>
        <translation>Artikelmenge</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Vorname</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nachname</translation>
    </message>
    <message>
        <source>It has letters that cannot be read. %1</source>
        <translation>Die Datei enthält unlesbare Buchstaben. %1</translation>
    </message>
    <message>
        <source>No column is known to hold the order&apos;s id, which the store needs for a refund. Say which one does.</source>
        <translation>Es ist keine Spalte mit der Bestell-ID bekannt, die der Shop für eine Erstattung braucht. Geben Sie an, welche sie enthält.</translation>
    </message>
    <message>
        <source>No column is known to hold the status. Say which does, or that none does (--map status=). It may be %1.</source>
        <translation>Es ist keine Spalte mit dem Status bekannt. Geben Sie an, welche ihn enthält oder dass es keine gibt (--map status=). Infrage kommt: %1.</translation>
    </message>
    <message>
        <source>No column is taken for the date, so these orders have none.</source>
        <translation>Keine Spalte gilt als Datum, daher haben diese Bestellungen keines.</translation>
    </message>
    <message numerus="yes">
        <source>The date of %Ln order(s) cannot be read, such as &quot;%1&quot;. Write it as 2030-01-31.</source>
        <translation>
            <numerusform>Das Datum von %Ln Bestellung ist nicht lesbar, etwa „%1“. Schreiben Sie es als 2030-01-31.</numerusform>
            <numerusform>Das Datum von %Ln Bestellungen ist nicht lesbar, etwa „%1“. Schreiben Sie es als 2030-01-31.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The total of %Ln order(s) is left unknown: &quot;%1&quot; may hold the amount of each line.</source>
        <translation>
            <numerusform>Die Summe von %Ln Bestellung bleibt unbekannt: „%1“ enthält möglicherweise den Betrag jeder Position.</numerusform>
            <numerusform>Die Summe von %Ln Bestellungen bleibt unbekannt: „%1“ enthält möglicherweise den Betrag jeder Position.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns that match no field: %1.</source>
        <translation>Spalten, die zu keinem Feld passen: %1.</translation>
    </message>
    <message>
        <source>It has no order id.</source>
        <translation>Die Bestell-ID fehlt.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Its id also stands beside the number %1, so it may have been cut short.</source>
        <translation>Die ID steht auch neben der Nummer %1 und wurde daher möglicherweise abgeschnitten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a currency&apos;s code, such as USD.</source>
        <translation>„%1“ ist kein Währungscode wie USD.</translation>
    </message>
    <message>
        <source>It does not say which currency %1 is in. Name the currency, or its column.</source>
        <translation>Es ist nicht angegeben, in welcher Währung %1 ist. Nennen Sie die Währung oder ihre Spalte.</translation>
    </message>
    <message>
        <source>%1 Say which decimal mark the file uses.</source>
        <translation>%1 Geben Sie an, welches Dezimalzeichen die Datei verwendet.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not an amount of %3.</source>
        <translation>%1: „%2“ ist kein Betrag in %3.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; is ambiguous. Say whether the day or the month comes first.</source>
        <translation>Das Datum „%1“ ist mehrdeutig. Geben Sie an, ob der Tag oder der Monat zuerst steht.</translation>
    </message>
    <message>
        <source>A search can have at most %1 characters.</source>
        <translation>Eine Suche darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>There is not enough free space in %1: the copy needs about %2.</source>
        <translation>In %1 ist nicht genug Platz frei: Die Kopie braucht etwa %2.</translation>
    </message>
    <message>
        <source>There is no file %1 that you can read.</source>
        <translation>Es gibt keine Datei %1, die Sie lesen können.</translation>
    </message>
    <message>
        <source>%1 is not a backup of an outbox, or is damaged. Choose another one.</source>
        <translation>%1 ist keine Sicherung eines Postausgangs oder ist beschädigt. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Another program changed this operation or its store just now. Look at it again.</source>
        <translation>Ein anderes Programm hat diesen Vorgang oder seinen Shop soeben geändert. Sehen Sie ihn erneut an.</translation>
    </message>
    <message>
        <source>Its order&apos;s record changed while the batch was being saved.</source>
        <translation>Die Aufzeichnungen zur Bestellung haben sich geändert, während der Stapel gespeichert wurde.</translation>
    </message>
    <message>
        <source>%1 has this one in hand. Take it over first.</source>
        <translation>%1 ist für diesen Vorgang zuständig. Übernehmen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;</source>
        <translation>unbekannter Wert „%2“ für %1</translation>
    </message>
    <message>
        <source>the rows of a batch cannot be read</source>
        <translation>die Zeilen eines Stapels sind nicht lesbar</translation>
    </message>
    <message>
        <source>The store has paid back %1 on a charge of %2.</source>
        <translation>Der Shop hat %1 zurückgezahlt, bei einer Belastung von %2.</translation>
    </message>
    <message>
        <source>The store has paid back %1 on an order of %2.</source>
        <translation>Der Shop hat %1 zurückgezahlt, bei einer Bestellung über %2.</translation>
    </message>
    <message>
        <source>It is %1 here, and %2 in the store.</source>
        <translation>Hier sind es %1, im Shop %2.</translation>
    </message>
    <message>
        <source>only a part</source>
        <translation>nur ein Teil</translation>
    </message>
    <message>
        <source>This order has not been fetched or exported since it was settled.</source>
        <translation>Diese Bestellung wurde seit Abschluss des Vorgangs nicht abgerufen oder exportiert.</translation>
    </message>
    <message>
        <source>Its payout is still pending.</source>
        <translation>Die Auszahlung steht noch aus.</translation>
    </message>
    <message>
        <source>It stands at &quot;%1&quot; here, and the store&apos;s orders lack this one.</source>
        <translation>Der Vorgang steht hier auf „%1“, und in den Bestellungen des Shops fehlt diese Bestellung.</translation>
    </message>
    <message>
        <source>The store gives neither this order&apos;s status nor what was refunded.</source>
        <translation>Der Shop nennt weder den Status dieser Bestellung noch, was erstattet wurde.</translation>
    </message>
    <message>
        <source>It stands at &quot;%1&quot; here, and the store shows &quot;%2&quot; with no refund.</source>
        <translation>Der Vorgang steht hier auf „%1“, und der Shop zeigt „%2“ ohne Erstattung.</translation>
    </message>
    <message>
        <source>The store shows &quot;%1&quot;, and its operation here (%2) stands at &quot;%3&quot;.</source>
        <translation>Der Shop zeigt „%1“, und der Vorgang hier (%2) steht auf „%3“.</translation>
    </message>
    <message>
        <source>The store shows &quot;%1&quot;, and nothing was asked for in the portal.</source>
        <translation>Der Shop zeigt „%1“, und im Portal wurde nichts angefordert.</translation>
    </message>
    <message>
        <source>Done here, not there</source>
        <translation>Hier erfolgt, dort nicht</translation>
    </message>
    <message>
        <source>Refunded there, not here</source>
        <translation>Dort erstattet, hier nicht</translation>
    </message>
    <message>
        <source>Different amounts</source>
        <translation>Beträge weichen ab</translation>
    </message>
    <message>
        <source>More than was charged</source>
        <translation>Mehr als belastet</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Doppelt gezahlt</translation>
    </message>
    <message>
        <source>This order has not been fetched since it was settled.</source>
        <translation>Diese Bestellung wurde seit Abschluss des Vorgangs nicht abgerufen.</translation>
    </message>
    <message>
        <source>It stands at &quot;%1&quot; here, and the store lists no refund for it.</source>
        <translation>Der Vorgang steht hier auf „%1“, und der Shop führt keine Erstattung dazu auf.</translation>
    </message>
    <message>
        <source>The order was to be cancelled, but the store has not paid back %1 of it.</source>
        <translation>Die Bestellung sollte storniert werden, aber der Shop hat %1 davon nicht zurückgezahlt.</translation>
    </message>
    <message>
        <source>The store has a further refund under the key %1. Two computers sent it at once, or one sent it again.</source>
        <translation>Der Shop hat eine weitere Erstattung unter dem Schlüssel %1. Zwei Computer haben sie gleichzeitig gesendet, oder einer hat sie erneut gesendet.</translation>
    </message>
    <message>
        <source>It was made in the store, or by a cancellation that is not settled in the portal.</source>
        <translation>Die Erstattung erfolgte im Shop oder durch eine Stornierung, die im Portal nicht abgeschlossen ist.</translation>
    </message>
    <message>
        <source>It was asked for on another computer.</source>
        <translation>Die Erstattung wurde auf einem anderen Computer angefordert.</translation>
    </message>
    <message>
        <source>The store lists it, and it stands at &quot;%1&quot; here.</source>
        <translation>Der Shop führt die Erstattung auf, und hier steht sie auf „%1“.</translation>
    </message>
    <message>
        <source>No reason given</source>
        <translation>Kein Grund angegeben</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Bestellung</translation>
    </message>
    <message>
        <source>Counted as</source>
        <translation>Gezählt als</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Steuer</translation>
    </message>
    <message>
        <source>Shipping</source>
        <translation>Versand</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Zahlungsart</translation>
    </message>
    <message>
        <source>Refund id</source>
        <translation>Erstattungs-ID</translation>
    </message>
    <message>
        <source>Payment id</source>
        <translation>Zahlungs-ID</translation>
    </message>
    <message>
        <source>Days are in the time zone %1. An operation counts on the day it was settled, or else asked for.</source>
        <translation>Die Tage gelten in der Zeitzone %1. Ein Vorgang zählt an dem Tag, an dem er abgeschlossen wurde, sonst am Tag der Anforderung.</translation>
    </message>
    <message>
        <source>For %L1 of the settled ones the store stated no amount, so what was known beforehand is shown.</source>
        <translation>Für %L1 der abgeschlossenen Vorgänge hat der Shop keinen Betrag genannt. Daher wird gezeigt, was vorher bekannt war.</translation>
    </message>
    <message>
        <source>&quot;Done elsewhere&quot; includes %L1 that the portal has no record of, as the local copy of the orders shows them.</source>
        <translation>„Anderswo erfolgt“ enthält %L1 ohne Aufzeichnung im Portal, so wie die lokale Kopie der Bestellungen sie zeigt.</translation>
    </message>
    <message>
        <source>Not counted: %L1 whose payout failed.</source>
        <translation>Nicht gezählt: %L1 mit fehlgeschlagener Auszahlung.</translation>
    </message>
    <message>
        <source>Not counted: %L1 refused or taken back.</source>
        <translation>Nicht gezählt: %L1 abgewiesen oder zurückgezogen.</translation>
    </message>
    <message>
        <source>Left out: %L1 on test orders.</source>
        <translation>Ausgelassen: %L1 zu Testbestellungen.</translation>
    </message>
    <message>
        <source>%1; not known for %L2</source>
        <translation>%1; unbekannt für %L2</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Payment method</source>
        <translation>Zahlungsart</translation>
    </message>
    <message>
        <source>The portal does not offer this (%1) on a %2 store.</source>
        <translation>Das Portal bietet dies (%1) für einen %2-Shop nicht an.</translation>
    </message>
    <message>
        <source>Your role can request a refund, and start nothing else.</source>
        <translation>Ihre Rolle kann eine Erstattung anfordern und sonst nichts auslösen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read-only here: it can look orders up, and start nothing.</source>
        <translation>„%1“ steht hier auf „Nur Lesen“: Sie können Bestellungen nachschlagen, aber nichts auslösen.</translation>
    </message>
    <message>
        <source>This is sent only after a look at the order, and order reads are turned off for &quot;%1&quot;. Turn them on first.</source>
        <translation>Dies wird nur nach einem Blick auf die Bestellung gesendet, und der Bestellabruf ist für „%1“ ausgeschaltet. Schalten Sie ihn zuerst ein.</translation>
    </message>
    <message>
        <source>Only a refund or a cancellation can be asked for by naming orders alone. Each other action has a command of its own.</source>
        <translation>Nur eine Erstattung oder Stornierung lässt sich allein durch Nennen von Bestellungen anfordern. Jede andere Aktion hat einen eigenen Befehl.</translation>
    </message>
    <message>
        <source>This needs the order&apos;s details, and the order has not been read from the store.</source>
        <translation>Dafür sind die Details der Bestellung nötig, und die Bestellung wurde nicht aus dem Shop abgerufen.</translation>
    </message>
    <message>
        <source>The next free number on this order is --seq %1.</source>
        <translation>Die nächste freie Nummer für diese Bestellung ist --seq %1.</translation>
    </message>
    <message>
        <source>The store has dropped an earlier refund of %1 on this order (%2), which may have been paid all the same. Check at the payment provider. Then resolve that refund, or ask for this one without --yes.</source>
        <translation>Der Shop hat eine frühere Erstattung von %1 zu dieser Bestellung verworfen (%2), die möglicherweise trotzdem gezahlt wurde. Prüfen Sie es beim Zahlungsanbieter. Klären Sie dann jene Erstattung, oder fordern Sie diese ohne --yes an.</translation>
    </message>
    <message>
        <source>%1: add it to the catalog?</source>
        <translation>%1: zum Katalog hinzufügen?</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Shop</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Something has changed since you were asked, so nothing was saved. %1</source>
        <translation>Seit der Rückfrage hat sich etwas geändert, daher wurde nichts gespeichert. %1</translation>
    </message>
    <message>
        <source>The question is now: %1</source>
        <translation>Die Frage lautet jetzt: %1</translation>
    </message>
    <message>
        <source>The amount is now %1.</source>
        <translation>Der Betrag ist jetzt %1.</translation>
    </message>
    <message>
        <source>This needs a confirmation. Nothing was saved.</source>
        <translation>Dafür ist eine Bestätigung nötig. Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Nothing is left to refund of that payment.</source>
        <translation>Von dieser Zahlung ist nichts mehr zu erstatten.</translation>
    </message>
    <message>
        <source>%1 left of %2</source>
        <translation>%1 übrig von %2</translation>
    </message>
    <message>
        <source>Refund order %1?</source>
        <translation>Bestellung %1 erstatten?</translation>
    </message>
    <message>
        <source>Refundable</source>
        <translation>Erstattbar</translation>
    </message>
    <message>
        <source>%1 of the %2 paid</source>
        <translation>%1 der gezahlten %2</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Geht auf</translation>
    </message>
    <message>
        <source>Refund</source>
        <comment>button</comment>
        <translation>Erstatten</translation>
    </message>
    <message>
        <source>A refund cannot put items back in stock on this kind of store.</source>
        <translation>Bei diesem Shopsystem kann eine Erstattung keine Artikel zurück in den Bestand buchen.</translation>
    </message>
    <message>
        <source>The store itself decides what a cancellation puts back in stock.</source>
        <translation>Der Shop entscheidet selbst, was eine Stornierung zurück in den Bestand bucht.</translation>
    </message>
    <message>
        <source>To put something back in stock, refund items or the whole order.</source>
        <translation>Um etwas zurück in den Bestand zu buchen, erstatten Sie Artikel oder die ganze Bestellung.</translation>
    </message>
    <message>
        <source>This kind of store refunds only an order&apos;s whole card charge.</source>
        <translation>Dieses Shopsystem erstattet nur die ganze Kartenbelastung einer Bestellung.</translation>
    </message>
    <message>
        <source>To pay back some of its items, make a return: see &quot;return create&quot; and &quot;return receive&quot;.</source>
        <translation>Um einzelne Artikel zurückzuzahlen, legen Sie eine Retoure an: siehe „return create“ und „return receive“.</translation>
    </message>
    <message>
        <source>A partial refund is checked against the order&apos;s payments, and those have not been read from the store.</source>
        <translation>Eine Teilerstattung wird anhand der Zahlungen der Bestellung geprüft, und diese wurden nicht aus dem Shop abgerufen.</translation>
    </message>
    <message>
        <source>The store shows nothing paid for this order&apos;s shipping.</source>
        <translation>Laut Shop wurde für den Versand dieser Bestellung nichts gezahlt.</translation>
    </message>
    <message>
        <source>The store has not given the customer&apos;s reference for order %1, so it cannot be ordered again from here.</source>
        <translation>Der Shop hat für Bestellung %1 keine Kundenreferenz genannt, daher kann sie von hier aus nicht nachbestellt werden.</translation>
    </message>
    <message>
        <source>The store has not given every item of order %1 with its variant, so it cannot be ordered again from here.</source>
        <translation>Der Shop hat nicht jeden Artikel der Bestellung %1 mit seiner Variante genannt, daher kann sie von hier aus nicht nachbestellt werden.</translation>
    </message>
    <message>
        <source>Order the items of %1 again?</source>
        <translation>Die Artikel von %1 nachbestellen?</translation>
    </message>
    <message>
        <source>Order on store credit</source>
        <translation>Mit Guthaben bestellen</translation>
    </message>
    <message>
        <source>at today&apos;s prices; the first order came to %1</source>
        <translation>zu heutigen Preisen; die erste Bestellung kostete %1</translation>
    </message>
    <message>
        <source>at today&apos;s prices</source>
        <translation>zu heutigen Preisen</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Bezahlt mit</translation>
    </message>
    <message>
        <source>the customer&apos;s store credit, and never a card</source>
        <translation>dem Guthaben des Kunden, nie mit einer Karte</translation>
    </message>
    <message>
        <source>The new order has no shipping address, no shipping charge and no tax. Add the address in the store before it ships.</source>
        <translation>Die neue Bestellung hat keine Lieferadresse, keine Versandkosten und keine Steuer. Ergänzen Sie die Adresse vor dem Versand im Shop.</translation>
    </message>
    <message>
        <source>The store has this return already, so no second one will be made.</source>
        <translation>Der Shop hat diese Retoure bereits, daher wird keine zweite angelegt.</translation>
    </message>
    <message>
        <source>This order has been paid back, so the portal will not refund this return.</source>
        <translation>Diese Bestellung wurde zurückgezahlt, daher wird das Portal diese Retoure nicht erstatten.</translation>
    </message>
    <message>
        <source>The store names no card charge for this order, so the portal cannot refund this return.</source>
        <translation>Der Shop nennt für diese Bestellung keine Kartenbelastung, daher kann das Portal diese Retoure nicht erstatten.</translation>
    </message>
    <message>
        <source>The order has a return whose items are not known here. Check in the store that these are not among them.</source>
        <translation>Die Bestellung hat eine Retoure, deren Artikel hier nicht bekannt sind. Prüfen Sie im Shop, dass diese Artikel nicht darunter sind.</translation>
    </message>
    <message>
        <source>Create a return for order %1?</source>
        <translation>Retoure zu Bestellung %1 anlegen?</translation>
    </message>
    <message>
        <source>Create return no. %1 for order %2?</source>
        <translation>Retoure Nr.&#xa0;%1 zu Bestellung %2 anlegen?</translation>
    </message>
    <message>
        <source>Create return</source>
        <translation>Retoure anlegen</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Erstattung</translation>
    </message>
    <message>
        <source>none until the return is received</source>
        <translation>keine, bis die Retoure eingegangen ist</translation>
    </message>
    <message>
        <source>none until the return is received; then %1</source>
        <translation>keine, bis die Retoure eingegangen ist; dann %1</translation>
    </message>
    <message>
        <source>Receive this return of order %1?</source>
        <translation>Eingang dieser Retoure zu Bestellung %1 buchen?</translation>
    </message>
    <message>
        <source>Restock and refund</source>
        <translation>Einlagern und erstatten</translation>
    </message>
    <message>
        <source>set by the store</source>
        <translation>vom Shop festgelegt</translation>
    </message>
    <message>
        <source>set by the store; %1</source>
        <translation>vom Shop festgelegt; %1</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retoure</translation>
    </message>
    <message>
        <source>The store already shows this return as refunded.</source>
        <translation>Der Shop zeigt diese Retoure bereits als erstattet.</translation>
    </message>
    <message>
        <source>After this, the rest of the order can be paid back only by further returns, not by a refund or a cancellation.</source>
        <translation>Danach kann der Rest der Bestellung nur noch über weitere Retouren zurückgezahlt werden, nicht durch eine Erstattung oder Stornierung.</translation>
    </message>
    <message>
        <source>Another return has been refunded, and the items of the two cannot be compared here. Check in the store that they are not the same.</source>
        <translation>Eine andere Retoure wurde erstattet, und die Artikel der beiden lassen sich hier nicht vergleichen. Prüfen Sie im Shop, dass es nicht dieselben sind.</translation>
    </message>
    <message>
        <source>The store keeps returns by customer account, and names none for order %1. Create the return in the store itself.</source>
        <translation>Der Shop führt Retouren je Kundenkonto und nennt für Bestellung %1 kein Konto. Legen Sie die Retoure direkt im Shop an.</translation>
    </message>
    <message>
        <source>The items of order %1 and their ids are not known here, so none can be returned.</source>
        <translation>Die Artikel der Bestellung %1 und ihre IDs sind hier nicht bekannt, daher kann keiner retourniert werden.</translation>
    </message>
    <message>
        <source>about %1. This is an estimate: the store sets the amount.</source>
        <translation>etwa %1. Das ist eine Schätzung: Der Shop legt den Betrag fest.</translation>
    </message>
    <message>
        <source>Every item of this order is in a return.</source>
        <translation>Jeder Artikel dieser Bestellung ist in einer Retoure.</translation>
    </message>
    <message>
        <source>A return needs at least one item.</source>
        <translation>Eine Retoure braucht mindestens einen Artikel.</translation>
    </message>
    <message>
        <source>A return is refunded against the order&apos;s card charge, and the store names none for order %1. Receive it in the store itself.</source>
        <translation>Eine Retoure wird über die Kartenbelastung der Bestellung erstattet, und der Shop nennt für Bestellung %1 keine. Buchen Sie den Eingang direkt im Shop.</translation>
    </message>
    <message>
        <source>This order&apos;s returns have not been read from the store, so it is not known whether this is one of them.</source>
        <translation>Die Retouren dieser Bestellung wurden nicht aus dem Shop abgerufen. Daher ist nicht bekannt, ob diese dazugehört.</translation>
    </message>
    <message>
        <source>The outbox cannot be read whole, so %1 was left alone. Keep that file: it may be needed for a restore.</source>
        <translation>Der Postausgang ist nicht vollständig lesbar, daher blieb %1 unverändert. Bewahren Sie diese Datei auf: Sie wird möglicherweise für eine Wiederherstellung gebraucht.</translation>
    </message>
    <message>
        <source>The backup %1 has records that this outbox lacks, so it was left alone. Choose another name.</source>
        <translation>Die Sicherung %1 enthält Aufzeichnungen, die diesem Postausgang fehlen, und blieb daher unverändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 exists and is not an earlier backup, so it was left alone. Choose another name.</source>
        <translation>%1 existiert, ist keine frühere Sicherung und blieb daher unverändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Could not write %1. Check the free space and your rights to the folder.</source>
        <translation>%1 konnte nicht geschrieben werden. Prüfen Sie den freien Speicherplatz und Ihre Rechte am Ordner.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>%1 is in the data folder, among the files in use. Choose another folder.</source>
        <translation>%1 liegt im Datenordner, zwischen den verwendeten Dateien. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The outbox must be backed up before this version can update it. %1</source>
        <translation>Der Postausgang muss gesichert werden, bevor diese Version ihn aktualisieren kann. %1</translation>
    </message>
    <message>
        <source>There is no folder %1 for the backups. If it is on a drive, connect that; or choose another folder.</source>
        <translation>Es gibt keinen Ordner %1 für die Sicherungen. Falls er auf einem Laufwerk liegt, schließen Sie es an, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Whatever was saved, sent or decided after %1 is missing from it, though the store keeps what it paid. Check in the store before you pay back an order from that time.</source>
        <translation>Alles, was nach dem %1 gespeichert, gesendet oder entschieden wurde, fehlt darin. Was der Shop gezahlt hat, bleibt aber gezahlt. Prüfen Sie es im Shop, bevor Sie eine Bestellung aus dieser Zeit zurückzahlen.</translation>
    </message>
    <message>
        <source>the backup was made</source>
        <translation>Erstellen der Sicherung</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Another program has the outbox open, so nothing was restored. Quit Merchant Portal, also in the background, let its commands finish, and try again.</source>
        <translation>Ein anderes Programm hat den Postausgang geöffnet, daher wurde nichts wiederhergestellt. Beenden Sie Merchant Portal, auch im Hintergrund, warten Sie laufende Befehle ab, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Could not write to %1. Check the free space there.</source>
        <translation>In %1 konnte nicht geschrieben werden. Prüfen Sie dort den freien Speicherplatz.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln operations</source>
        <translation>
            <numerusform>%Ln Vorgang</numerusform>
            <numerusform>%Ln Vorgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Diese Sicherung wiederherstellen?</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Shops</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Restore backup</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>API keys</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>Not in a backup. On a new computer, enter them again</source>
        <translation>In keiner Sicherung enthalten. Geben Sie sie auf einem neuen Computer erneut ein</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>The present outbox (%1), which is kept under another name</source>
        <translation>Den jetzigen Postausgang (%1), der unter anderem Namen aufbewahrt wird</translation>
    </message>
    <message>
        <source>not readable</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>wiederherstellen</translation>
    </message>
    <message>
        <source>The present outbox has more. Type &quot;%1&quot; to confirm</source>
        <translation>Der jetzige Postausgang enthält mehr. Geben Sie zur Bestätigung „%1“ ein</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsettled operations may have been sent or taken back since, so they wait for your decision.</source>
        <translation>
            <numerusform>%Ln nicht abgeschlossener Vorgang wurde seitdem möglicherweise gesendet oder zurückgezogen und wartet daher auf Ihre Entscheidung.</numerusform>
            <numerusform>%Ln nicht abgeschlossene Vorgänge wurden seitdem möglicherweise gesendet oder zurückgezogen und warten daher auf Ihre Entscheidung.</numerusform>
        </translation>
    </message>
    <message>
        <source>The outbox from before is kept as %1.</source>
        <translation>Der bisherige Postausgang wird als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Die Sicherung ist wiederhergestellt</translation>
    </message>
    <message>
        <source>Only the listed items are refunded, at what was paid for them.</source>
        <translation>Nur die aufgeführten Artikel werden erstattet, zum dafür gezahlten Preis.</translation>
    </message>
    <message>
        <source>Only the listed items are refunded, at what was paid for them, as a further refund (number %1).</source>
        <translation>Nur die aufgeführten Artikel werden erstattet, zum dafür gezahlten Preis, als weitere Erstattung (Nummer %1).</translation>
    </message>
    <message>
        <source>Each order is refunded the amount in column %1.</source>
        <translation>Für jede Bestellung wird der Betrag in Spalte %1 erstattet.</translation>
    </message>
    <message>
        <source>Each order is refunded the amount in column %1, as a further refund (number %2).</source>
        <translation>Für jede Bestellung wird der Betrag in Spalte %1 erstattet, als weitere Erstattung (Nummer %2).</translation>
    </message>
    <message>
        <source>Whole orders are refunded. For a part of each, add a column named &quot;Amount&quot;, or two named &quot;SKU&quot; and &quot;Quantity&quot;.</source>
        <translation>Es werden ganze Bestellungen erstattet. Für Teilerstattungen ergänzen Sie eine Spalte „Betrag“ oder die zwei Spalten „SKU“ und „Menge“.</translation>
    </message>
    <message>
        <source>Whole orders are refunded, not single items.</source>
        <translation>Es werden ganze Bestellungen erstattet, keine einzelnen Artikel.</translation>
    </message>
    <message>
        <source>Whole orders are cancelled, and all that is left of each is paid back.</source>
        <translation>Es werden ganze Bestellungen storniert, und von jeder wird der ganze Rest zurückgezahlt.</translation>
    </message>
    <message>
        <source>Whole orders are cancelled, and each one&apos;s full card charge is paid back.</source>
        <translation>Es werden ganze Bestellungen storniert, und von jeder wird die volle Kartenbelastung zurückgezahlt.</translation>
    </message>
    <message>
        <source>The refunded items are put back in stock.</source>
        <translation>Die erstatteten Artikel werden zurück in den Bestand gebucht.</translation>
    </message>
    <message>
        <source>An order&apos;s repeated rows are not added up. Only its first is paid.</source>
        <translation>Mehrere Zeilen derselben Bestellung werden nicht addiert. Nur die erste wird gezahlt.</translation>
    </message>
    <message numerus="yes">
        <source>With several items: %Ln order(s).</source>
        <translation>
            <numerusform>Mit mehreren Artikeln: %Ln Bestellung.</numerusform>
            <numerusform>Mit mehreren Artikeln: %Ln Bestellungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With a gift card or store credit, which is not paid back: %Ln order(s).</source>
        <translation>
            <numerusform>Mit Gutschein oder Guthaben, was nicht zurückgezahlt wird: %Ln Bestellung.</numerusform>
            <numerusform>Mit Gutschein oder Guthaben, was nicht zurückgezahlt wird: %Ln Bestellungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Items not known, so there may be several: %Ln order(s).</source>
        <translation>
            <numerusform>Artikel unbekannt, also möglicherweise mehrere: %Ln Bestellung.</numerusform>
            <numerusform>Artikel unbekannt, also möglicherweise mehrere: %Ln Bestellungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked as a test: %Ln order(s).</source>
        <translation>
            <numerusform>Als Test gekennzeichnet: %Ln Bestellung.</numerusform>
            <numerusform>Als Test gekennzeichnet: %Ln Bestellungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Above this store&apos;s limit: %Ln order(s).</source>
        <translation>
            <numerusform>Über dem Limit dieses Shops: %Ln Bestellung.</numerusform>
            <numerusform>Über dem Limit dieses Shops: %Ln Bestellungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the sheet &quot;%1&quot; is read. You can choose another: %2.</source>
        <translation>Nur das Blatt „%1“ wird gelesen. Sie können ein anderes wählen: %2.</translation>
    </message>
    <message>
        <source>Some of these orders have had a refund before, and the reason decides whether it was this one. Look at the rows again.</source>
        <translation>Für einige dieser Bestellungen gab es schon eine Erstattung, und der Grund entscheidet, ob es diese war. Sehen Sie die Zeilen erneut an.</translation>
    </message>
    <message>
        <source>The store has been changed since the preview, so nothing was saved. Preview it again.</source>
        <translation>Der Shop wurde seit der Vorschau geändert, daher wurde nichts gespeichert. Öffnen Sie die Vorschau erneut.</translation>
    </message>
    <message>
        <source>Something else has been saved for order %1 since the preview, so nothing of this batch was saved. Preview it again.</source>
        <translation>Für Bestellung %1 wurde seit der Vorschau etwas anderes gespeichert, daher wurde von diesem Stapel nichts gespeichert. Öffnen Sie die Vorschau erneut.</translation>
    </message>
    <message>
        <source>Selected orders</source>
        <translation>Ausgewählte Bestellungen</translation>
    </message>
    <message>
        <source>%1 of the selected orders</source>
        <translation>%1 aus den ausgewählten Bestellungen</translation>
    </message>
    <message numerus="yes">
        <source>Refund %Ln order(s)</source>
        <translation>
            <numerusform>%Ln Bestellung erstatten</numerusform>
            <numerusform>%Ln Bestellungen erstatten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln order(s)</source>
        <translation>
            <numerusform>%Ln Bestellung stornieren</numerusform>
            <numerusform>%Ln Bestellungen stornieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refund items of %Ln order(s)</source>
        <translation>
            <numerusform>Artikel aus %Ln Bestellung erstatten</numerusform>
            <numerusform>Artikel aus %Ln Bestellungen erstatten</numerusform>
        </translation>
    </message>
    <message>
        <source>From</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Type the number of orders, %1, to confirm</source>
        <translation>Geben Sie zur Bestätigung die Anzahl der Bestellungen ein: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows are blocked by earlier refunds of their orders.</source>
        <translation>
            <numerusform>%Ln Zeile ist durch eine frühere Erstattung ihrer Bestellung blockiert.</numerusform>
            <numerusform>%Ln Zeilen sind durch frühere Erstattungen ihrer Bestellungen blockiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that was for something else, pay this file as a further refund.</source>
        <translation>Falls das für etwas anderes war, zahlen Sie diese Datei als weitere Erstattung.</translation>
    </message>
    <message>
        <source>Asked for again</source>
        <translation>Erneut angefordert</translation>
    </message>
    <message>
        <source>It was refused or taken back in this batch, and has been asked for again since.</source>
        <translation>Der Vorgang wurde in diesem Stapel abgewiesen oder zurückgezogen und inzwischen erneut angefordert.</translation>
    </message>
    <message>
        <source>Stop batch %1?</source>
        <translation>Stapel %1 stoppen?</translation>
    </message>
    <message>
        <source>If you stop</source>
        <translation>Wenn Sie stoppen</translation>
    </message>
    <message>
        <source>All that has not been sent is taken back. What has gone through stays.</source>
        <translation>Alles, was nicht gesendet ist, wird zurückgezogen. Was durchgegangen ist, bleibt.</translation>
    </message>
    <message>
        <source>If a reply was lost</source>
        <translation>Falls eine Antwort verloren ging</translation>
    </message>
    <message>
        <source>That order is read, and not sent again. If the store does not show it as done, it waits for you in the outbox.</source>
        <translation>Die Bestellung wird abgerufen, der Vorgang nicht erneut gesendet. Zeigt der Shop ihn nicht als erfolgt, wartet er im Postausgang auf Sie.</translation>
    </message>
    <message>
        <source>To go on later</source>
        <translation>Später weitermachen</translation>
    </message>
    <message>
        <source>Import the same list again.</source>
        <translation>Importieren Sie dieselbe Liste erneut.</translation>
    </message>
    <message>
        <source>Stop, and take back the rest</source>
        <translation>Stoppen und Rest zurückziehen</translation>
    </message>
    <message>
        <source>Give the customer&apos;s whole email address, as their orders have it.</source>
        <translation>Geben Sie die ganze E-Mail-Adresse des Kunden an, wie sie in seinen Bestellungen steht.</translation>
    </message>
    <message>
        <source>In a team, only a manager or an admin can erase a customer.</source>
        <translation>In einem Team kann nur ein Manager oder Admin einen Kunden löschen.</translation>
    </message>
    <message>
        <source>The team&apos;s database must be updated first. That happens when whoever created the team opens this version.</source>
        <translation>Die Team-Datenbank muss zuerst aktualisiert werden. Das geschieht, wenn die Person, die das Team angelegt hat, diese Version öffnet.</translation>
    </message>
    <message>
        <source>Nothing was erased, since this is not settled yet: %1. Let it finish, or take it back or resolve it first.</source>
        <translation>Es wurde nichts gelöscht, da dieser Vorgang noch nicht abgeschlossen ist: %1. Warten Sie ihn erst ab, ziehen Sie ihn zurück, oder klären Sie ihn.</translation>
    </message>
    <message>
        <source>Backups from before now still have the customer&apos;s replies and notes. The daily ones are gone after %1 more days of use. Restoring one erases the customer again.</source>
        <translation>Bisherige Sicherungen enthalten weiterhin die Antworten und Notizen zu diesem Kunden. Die täglichen sind nach %1 weiteren Nutzungstagen verschwunden. Wird eine wiederhergestellt, wird der Kunde erneut gelöscht.</translation>
    </message>
    <message>
        <source>These copies of the outbox stay until you delete them: %1.</source>
        <translation>Diese Kopien des Postausgangs bleiben, bis Sie sie löschen: %1.</translation>
    </message>
    <message>
        <source>The store keeps its own records, and backups, exports and receipts that you saved yourself are not changed.</source>
        <translation>Der Shop behält seine eigenen Aufzeichnungen. Sicherungen, Exporte und Belege, die Sie selbst gespeichert haben, werden nicht geändert.</translation>
    </message>
    <message>
        <source>Each other desk erases its files when it next connects.</source>
        <translation>Jeder andere Arbeitsplatz löscht die Daten bei der nächsten Verbindung aus seinen Dateien.</translation>
    </message>
    <message>
        <source>Erase this customer&apos;s personal details?</source>
        <translation>Personenbezogene Daten dieses Kunden löschen?</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Bestellungen</translation>
    </message>
    <message>
        <source>None here has this address. Check it.</source>
        <translation>Keine hier hat diese Adresse. Prüfen Sie sie.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Wird entfernt</translation>
    </message>
    <message>
        <source>Name, email, phone, addresses, card digits, tracking numbers, the store&apos;s replies, and the notes on these orders</source>
        <translation>Name, E-Mail, Telefon, Adressen, Kartenziffern, Sendungsnummern, die Antworten des Shops und die Notizen zu diesen Bestellungen</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Bleibt erhalten</translation>
    </message>
    <message>
        <source>Amounts, items, order numbers, keys and staff names</source>
        <translation>Beträge, Artikel, Bestellnummern, Schlüssel und Namen der Mitarbeiter</translation>
    </message>
    <message>
        <source>This cannot be undone, and a sync does not bring them back.</source>
        <translation>Das lässt sich nicht rückgängig machen, und eine Aktualisierung bringt die Daten nicht zurück.</translation>
    </message>
    <message>
        <source>Erase customer</source>
        <translation>Kunden löschen</translation>
    </message>
    <message>
        <source>The erasure is recorded, and the portal will try again to finish it.</source>
        <translation>Die Löschung ist vermerkt, und das Portal wird erneut versuchen, sie zu Ende zu führen.</translation>
    </message>
    <message numerus="yes">
        <source>The customer is erased from %Ln order(s)</source>
        <translation>
            <numerusform>Der Kunde ist aus %Ln Bestellung gelöscht</numerusform>
            <numerusform>Der Kunde ist aus %Ln Bestellungen gelöscht</numerusform>
        </translation>
    </message>
    <message>
        <source>No order here has that address</source>
        <translation>Keine Bestellung hier hat diese Adresse</translation>
    </message>
    <message>
        <source>An earlier one that turns up is erased as it arrives. %1</source>
        <translation>Taucht noch eine frühere auf, werden ihre Kundendaten beim Eintreffen gelöscht. %1</translation>
    </message>
    <message>
        <source>The order is cancelled already.</source>
        <translation>Die Bestellung ist bereits storniert.</translation>
    </message>
    <message>
        <source>Nothing is left to pay back. To keep it from being shipped, choose Cancel order in the Order menu.</source>
        <translation>Es ist nichts mehr zurückzuzahlen. Um den Versand zu verhindern, wählen Sie „Bestellung stornieren“ im Menü „Bestellung“.</translation>
    </message>
    <message>
        <source>This order has been paid back.</source>
        <translation>Diese Bestellung wurde zurückgezahlt.</translation>
    </message>
    <message>
        <source>an order with something in column %1</source>
        <translation>eine Bestellung mit Eintrag in Spalte %1</translation>
    </message>
    <message>
        <source>a status in column %1: %2</source>
        <translation>ein Status in Spalte %1: %2</translation>
    </message>
    <message>
        <source>These may say that an order was refunded, cancelled, disputed or never paid. Say what each means: %1.</source>
        <translation>Diese Angaben können besagen, dass eine Bestellung erstattet, storniert, angefochten oder nie bezahlt wurde. Geben Sie an, was jede bedeutet: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; offers its orders itself, so an export would only be older. Update the orders instead.</source>
        <translation>„%1“ stellt seine Bestellungen selbst bereit, ein Export wäre also nur älter. Aktualisieren Sie stattdessen die Bestellungen.</translation>
    </message>
    <message>
        <source>No order can be read from it. %1</source>
        <translation>Daraus lässt sich keine Bestellung lesen. %1</translation>
    </message>
    <message>
        <source>The export&apos;s date is in the future. Correct it.</source>
        <translation>Das Datum des Exports liegt in der Zukunft. Korrigieren Sie es.</translation>
    </message>
    <message>
        <source>It is from %1, and the orders here are from %2. An older export could hide a refund. If its date is wrong, correct it.</source>
        <translation>Der Export ist vom %1, und die Bestellungen hier sind vom %2. Ein älterer Export könnte eine Erstattung verbergen. Falls sein Datum falsch ist, korrigieren Sie es.</translation>
    </message>
    <message>
        <source>The local copy of &quot;%1&quot; has no order #%2. Run &quot;merchant-portal-cli sync&quot; and try again. If that is the order&apos;s id, write id:%2.</source>
        <translation>Die lokale Kopie von „%1“ hat keine Bestellung #%2. Führen Sie „merchant-portal-cli sync“ aus, und versuchen Sie es erneut. Falls das die Bestell-ID ist, schreiben Sie id:%2.</translation>
    </message>
    <message>
        <source>The local copy of &quot;%1&quot; has no order #%2. Run &quot;merchant-portal-cli sync&quot; and try again, or give the order&apos;s id.</source>
        <translation>Die lokale Kopie von „%1“ hat keine Bestellung #%2. Führen Sie „merchant-portal-cli sync“ aus, und versuchen Sie es erneut, oder geben Sie die Bestell-ID an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; offers no order reads, and no imported export has #%2. Give the order&apos;s id, or run &quot;merchant-portal-cli orders import FILE&quot;.</source>
        <translation>„%1“ bietet keinen Bestellabruf, und kein importierter Export enthält #%2. Geben Sie die Bestell-ID an, oder führen Sie „merchant-portal-cli orders import FILE“ aus.</translation>
    </message>
    <message>
        <source>The list has no order #%1. Check the number and the filters.</source>
        <translation>Die Liste enthält keine Bestellung #%1. Prüfen Sie die Nummer und die Filter.</translation>
    </message>
    <message>
        <source>No order in the list matches. Open the one you mean first.</source>
        <translation>Keine Bestellung in der Liste passt. Öffnen Sie zuerst die gemeinte.</translation>
    </message>
    <message>
        <source>Several orders match. Open the one you mean first.</source>
        <translation>Mehrere Bestellungen passen. Öffnen Sie zuerst die gemeinte.</translation>
    </message>
    <message>
        <source>More than %L1 orders match, which is more than a batch can hold. Choose fewer days.</source>
        <translation>Mehr als %L1 Bestellungen passen. Das ist mehr, als ein Stapel fasst. Wählen Sie weniger Tage.</translation>
    </message>
    <message>
        <source>A note needs some text.</source>
        <translation>Eine Notiz braucht Text.</translation>
    </message>
    <message>
        <source>The store is slow to answer.</source>
        <translation>Der Shop antwortet nur langsam.</translation>
    </message>
    <message>
        <source>%1 in %2 needs you</source>
        <translation>%1 in %2 wartet auf Sie</translation>
    </message>
    <message>
        <source>%1 in %2 was refused</source>
        <translation>%1 in %2 wurde abgewiesen</translation>
    </message>
    <message>
        <source>%1 in %2 was paid twice</source>
        <translation>%1 in %2 wurde doppelt gezahlt</translation>
    </message>
    <message>
        <source>%1 in %2 was not paid out</source>
        <translation>%1 in %2 wurde nicht ausgezahlt</translation>
    </message>
    <message>
        <source>%1 in %2 was in another desk&apos;s hands, so your change did not count</source>
        <translation>%1 in %2 lag bei einem anderen Arbeitsplatz, daher zählte Ihre Änderung nicht</translation>
    </message>
    <message>
        <source>%1, and %2 more to look at</source>
        <translation>%1, und noch %2 zum Ansehen</translation>
    </message>
    <message>
        <source>Open Merchant Portal to see why, and what to do next.</source>
        <translation>Öffnen Sie Merchant Portal, um den Grund und die nächsten Schritte zu sehen.</translation>
    </message>
    <message>
        <source>%1 cannot be decided on with others, so nothing was changed. It stands at &quot;%2&quot;. %3</source>
        <translation>Über %1 kann nicht zusammen mit anderen entschieden werden, daher wurde nichts geändert. Der Vorgang steht auf „%2“. %3</translation>
    </message>
    <message>
        <source>nothing is paid back</source>
        <translation>es wird nichts zurückgezahlt</translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation>%1 (pausiert)</translation>
    </message>
    <message>
        <source>%L1 done, %L2 not done, %L3 not known</source>
        <translation>%L1 erfolgt, %L2 nicht erfolgt, %L3 unbekannt</translation>
    </message>
    <message>
        <source>Updating the orders says nothing about returns, reorders and catalog entries (%L1 of these). Check those in the store.</source>
        <translation>Das Aktualisieren der Bestellungen sagt nichts über Retouren, Nachbestellungen und Katalogeinträge aus (hier %L1). Prüfen Sie diese im Shop.</translation>
    </message>
    <message>
        <source>The local copy of the orders is too old, or lacks some of these. Update it first, or check them in the store.</source>
        <translation>Die lokale Kopie der Bestellungen ist zu alt, oder einige davon fehlen darin. Aktualisieren Sie sie zuerst, oder prüfen Sie die Bestellungen im Shop.</translation>
    </message>
    <message>
        <source>The store shows %L1 of them as done.</source>
        <translation>Der Shop zeigt %L1 davon als erfolgt.</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln operation(s)</source>
        <translation>
            <numerusform>%Ln Vorgang senden</numerusform>
            <numerusform>%Ln Vorgänge senden</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no time to undo this. Any that someone took back after a backup, or stopped with its batch, is paid too.</source>
        <translation>Es bleibt keine Zeit zum Rückgängigmachen. Auch was jemand nach einer Sicherung zurückgezogen oder mit dem Stapel gestoppt hat, wird gezahlt.</translation>
    </message>
    <message>
        <source>For %L1 of them the store cannot tell a repeat from a new one. Any that went through and does not show yet is made twice.</source>
        <translation>Bei %L1 davon kann der Shop eine Wiederholung nicht von einem neuen Vorgang unterscheiden. Was durchgegangen ist und noch nicht angezeigt wird, wird doppelt ausgeführt.</translation>
    </message>
    <message>
        <source>Someone had paused %L1 of them.</source>
        <translation>Jemand hatte %L1 davon pausiert.</translation>
    </message>
    <message>
        <source>Type their number, %1, to confirm</source>
        <translation>Geben Sie zur Bestätigung die Anzahl ein: %1</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln operation(s) done</source>
        <translation>
            <numerusform>%Ln Vorgang als erfolgt markieren</numerusform>
            <numerusform>%Ln Vorgänge als erfolgt markieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose this if you have seen in the store that each went through. Nothing more is sent, and the record shows them on your word.</source>
        <translation>Wählen Sie dies, wenn Sie im Shop gesehen haben, dass jeder Vorgang durchgegangen ist. Es wird nichts mehr gesendet, und die Vorgänge werden auf Ihre Angabe hin so geführt.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln operation(s) not done</source>
        <translation>
            <numerusform>%Ln Vorgang als nicht erfolgt markieren</numerusform>
            <numerusform>%Ln Vorgänge als nicht erfolgt markieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Their orders can then be paid back another way. For any that did go through, that pays it twice.</source>
        <translation>Die Bestellungen können dann auf anderem Weg zurückgezahlt werden. Bei jedem Vorgang, der doch durchgegangen ist, wird dann doppelt gezahlt.</translation>
    </message>
    <message>
        <source>This one stands at &quot;%1&quot;.</source>
        <translation>Dieser Vorgang steht auf „%1“.</translation>
    </message>
    <message>
        <source>The outbox of &quot;%1&quot; has no operation with the key &quot;%2&quot;. &quot;merchant-portal-cli outbox&quot; lists the keys.</source>
        <translation>Der Postausgang von „%1“ hat keinen Vorgang mit dem Schlüssel „%2“. „merchant-portal-cli outbox“ listet die Schlüssel auf.</translation>
    </message>
    <message>
        <source>The store&apos;s orders have not been fetched yet, so there is nothing to compare with.</source>
        <translation>Die Bestellungen des Shops wurden noch nicht abgerufen, daher gibt es nichts zum Vergleichen.</translation>
    </message>
    <message>
        <source>This store offers no order reads. Import an order export to compare with.</source>
        <translation>Dieser Shop bietet keinen Bestellabruf. Importieren Sie zum Vergleichen einen Bestellexport.</translation>
    </message>
    <message numerus="yes">
        <source>A customer&apos;s personal details were erased from %Ln order(s).</source>
        <translation>
            <numerusform>Die personenbezogenen Daten eines Kunden wurden aus %Ln Bestellung gelöscht.</numerusform>
            <numerusform>Die personenbezogenen Daten eines Kunden wurden aus %Ln Bestellungen gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Operations that agree with the store: %L1.</source>
        <translation>Vorgänge, die mit dem Shop übereinstimmen: %L1.</translation>
    </message>
    <message>
        <source>For %L1 of them, only the status could be compared.</source>
        <translation>Bei %L1 davon konnte nur der Status verglichen werden.</translation>
    </message>
    <message>
        <source>The store&apos;s orders are as of %1.</source>
        <translation>Die Bestellungen des Shops haben den Stand vom %1.</translation>
    </message>
    <message>
        <source>Some of them could not be fetched.</source>
        <translation>Einige davon konnten nicht abgerufen werden.</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Keine Abweichungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln differences</source>
        <translation>
            <numerusform>%Ln Abweichung</numerusform>
            <numerusform>%Ln Abweichungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %L2 not checked</source>
        <translation>%1; %L2 nicht geprüft</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Settled here</source>
        <translation>Hier abgeschlossen</translation>
    </message>
    <message>
        <source>Refunded in the store</source>
        <translation>Im Shop erstattet</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>Differenz: %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln Zeile in %1 geschrieben.</numerusform>
            <numerusform>%Ln Zeilen in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is saved</source>
        <translation>Die Datei ist gespeichert</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Die Datei wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; works only with &quot;%2&quot;. Fill that in too.</source>
        <translation>„%1“ funktioniert nur mit „%2“. Füllen Sie auch das aus.</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>Die Verbindung funktioniert</translation>
    </message>
    <message>
        <source>The connection works, with a limit</source>
        <translation>Die Verbindung funktioniert, mit Einschränkung</translation>
    </message>
    <message>
        <source>The connection could not be verified</source>
        <translation>Die Verbindung konnte nicht überprüft werden</translation>
    </message>
    <message>
        <source>The connection does not work</source>
        <translation>Die Verbindung funktioniert nicht</translation>
    </message>
    <message>
        <source>What you entered for &quot;%1&quot; is kept only until you quit</source>
        <translation>Ihre Eingaben für „%1“ bleiben nur bis zum Beenden erhalten</translation>
    </message>
    <message>
        <source>%1 Enter each key or token again at the next start.</source>
        <translation>%1 Geben Sie jeden Schlüssel und jedes Token beim nächsten Start erneut ein.</translation>
    </message>
    <message>
        <source>A %1 store has no use for this: %2.</source>
        <translation>Ein %1-Shop hat dafür keine Verwendung: %2.</translation>
    </message>
    <message>
        <source>In a team, an admin adds stores. They then appear on every desk.</source>
        <translation>In einem Team fügt ein Admin die Shops hinzu. Sie erscheinen dann an jedem Arbeitsplatz.</translation>
    </message>
    <message>
        <source>A %1 store&apos;s orders must be read before anything is sent, so order reads stay on.</source>
        <translation>Die Bestellungen eines %1-Shops müssen abgerufen werden, bevor etwas gesendet wird. Der Bestellabruf bleibt daher eingeschaltet.</translation>
    </message>
    <message>
        <source>A %1 store needs this too: %2 (--%3).</source>
        <translation>Ein %1-Shop braucht auch dies: %2 (--%3).</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Forgotten</source>
        <translation>Wird gelöscht</translation>
    </message>
    <message>
        <source>Its API key and any other secret, and the local copy of its orders</source>
        <translation>Der API-Schlüssel und alle anderen Zugangsdaten sowie die lokale Kopie der Bestellungen</translation>
    </message>
    <message>
        <source>The record of its refunds and cancellations, which comes back if you connect the same address again</source>
        <translation>Die Aufzeichnungen seiner Erstattungen und Stornierungen. Sie kehren zurück, wenn Sie dieselbe Adresse wieder verbinden</translation>
    </message>
    <message>
        <source>Remove store</source>
        <translation>Shop entfernen</translation>
    </message>
    <message>
        <source>What does &quot;%1&quot; mean in this store?</source>
        <translation>Was bedeutet „%1“ in diesem Shop?</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Every order of this store with that status, on this computer</source>
        <translation>Jede Bestellung dieses Shops mit diesem Status, auf diesem Computer</translation>
    </message>
    <message>
        <source>If it is paid</source>
        <translation>Falls „bezahlt“</translation>
    </message>
    <message>
        <source>Such orders are then paid back without a warning, in batches too</source>
        <translation>Solche Bestellungen werden dann ohne Warnung zurückgezahlt, auch in Stapeln</translation>
    </message>
    <message>
        <source>Save the meaning</source>
        <translation>Bedeutung speichern</translation>
    </message>
    <message>
        <source>Paid, and nothing has been paid back</source>
        <translation>Bezahlt, und nichts wurde zurückgezahlt</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>Nicht bezahlt</translation>
    </message>
    <message>
        <source>Disputed with the customer&apos;s bank</source>
        <translation>Bei der Bank des Kunden angefochten</translation>
    </message>
    <message>
        <source>A refund is on its way</source>
        <translation>Eine Erstattung ist unterwegs</translation>
    </message>
    <message>
        <source>Partly refunded</source>
        <translation>Teilweise erstattet</translation>
    </message>
    <message>
        <source>Refunded in full</source>
        <translation>Voll erstattet</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Storniert</translation>
    </message>
    <message>
        <source>Only an admin can change the address, the settings or the reasons of one of the team&apos;s stores.</source>
        <translation>Nur ein Admin kann Adresse, Einstellungen oder Gründe eines Team-Shops ändern.</translation>
    </message>
    <message>
        <source>%1 It was not saved. Start or unlock a keychain, or set %2 instead.</source>
        <translation>%1 Die Eingabe wurde nicht gespeichert. Starten oder entsperren Sie einen Schlüsselbund, oder setzen Sie stattdessen %2.</translation>
    </message>
    <message>
        <source>Nobody approves their own request. Ask another manager.</source>
        <translation>Niemand gibt die eigene Anfrage frei. Fragen Sie einen anderen Manager.</translation>
    </message>
    <message>
        <source>Only a manager or an admin can decide on it.</source>
        <translation>Nur ein Manager oder Admin kann darüber entscheiden.</translation>
    </message>
    <message>
        <source>%1 is not waiting for approval. It stands at &quot;%2&quot;.</source>
        <translation>%1 wartet nicht auf Freigabe. Der Vorgang steht auf „%2“.</translation>
    </message>
    <message>
        <source>Approve this? %1</source>
        <translation>Freigeben? %1</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>%1 freigeben</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Decline this? %1</source>
        <translation>Ablehnen? %1</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>The amount is not known, so this approves whatever the store pays.</source>
        <translation>Der Betrag ist nicht bekannt. Sie geben also jeden Betrag frei, den der Shop zahlt.</translation>
    </message>
    <message>
        <source>Order total</source>
        <translation>Bestellsumme</translation>
    </message>
    <message>
        <source>Refunded before</source>
        <translation>Zuvor erstattet</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Angefordert von</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, am %2</translation>
    </message>
    <message>
        <source>Waits because</source>
        <translation>Wartegrund</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Arbeitsplatz</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>%1 on this order</source>
        <translation>%1 für diese Bestellung</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Nothing on this order. The customer&apos;s other orders are not known.</source>
        <translation>Nichts für diese Bestellung. Die anderen Bestellungen des Kunden sind nicht bekannt.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing, on the %Ln order(s) that this desk has for the customer</source>
        <translation>
            <numerusform>Nichts, bei %Ln Bestellung, die dieser Arbeitsplatz von dem Kunden hat</numerusform>
            <numerusform>Nichts, bei den %Ln Bestellungen, die dieser Arbeitsplatz von dem Kunden hat</numerusform>
        </translation>
    </message>
    <message>
        <source>Say why it is declined. Whoever asked will read that.</source>
        <translation>Begründen Sie die Ablehnung. Die anfordernde Person wird das lesen.</translation>
    </message>
    <message numerus="yes">
        <source>Batch of %Ln cancellation(s)</source>
        <translation>
            <numerusform>Stapel mit %Ln Stornierung</numerusform>
            <numerusform>Stapel mit %Ln Stornierungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch of %Ln refund(s)</source>
        <translation>
            <numerusform>Stapel mit %Ln Erstattung</numerusform>
            <numerusform>Stapel mit %Ln Erstattungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has it in hand. Only a manager, or whoever asked for it, can take it over or decide on it.</source>
        <translation>%1 ist dafür zuständig. Nur ein Manager oder die anfordernde Person kann den Vorgang übernehmen oder darüber entscheiden.</translation>
    </message>
    <message>
        <source>%1 is settled, and stands at &quot;%2&quot;.</source>
        <translation>%1 ist abgeschlossen und steht auf „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>Take over %Ln operation(s)?</source>
        <translation>
            <numerusform>%Ln Vorgang übernehmen?</numerusform>
            <numerusform>%Ln Vorgänge übernehmen?</numerusform>
        </translation>
    </message>
    <message>
        <source>This desk then sends whatever is waiting to be sent, and the other desk sends nothing more of it.</source>
        <translation>Dieser Arbeitsplatz sendet dann, was auf das Senden wartet, und der andere sendet nichts mehr davon.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>A member&apos;s name is a login: up to 63 letters, digits and . _ - @, with no spaces.</source>
        <translation>Der Name eines Mitglieds ist ein Login: bis zu 63 Buchstaben, Ziffern und . _ - @, ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>A password is one line of at most 1,000 characters.</source>
        <translation>Ein Passwort ist eine Zeile mit höchstens 1.000 Zeichen.</translation>
    </message>
    <message>
        <source>Remove %1 from the team?</source>
        <translation>%1 aus dem Team entfernen?</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>All that they have done. What they asked for and is not sent yet will need approval.</source>
        <translation>Alles, was das Mitglied getan hat. Was es angefordert hat und noch nicht gesendet ist, braucht dann eine Freigabe.</translation>
    </message>
    <message>
        <source>Their computer still has the store&apos;s key and its copy of the orders. Replace the key in the store.</source>
        <translation>Der Computer des Mitglieds hat weiterhin den Schlüssel des Shops und seine Kopie der Bestellungen. Ersetzen Sie den Schlüssel im Shop.</translation>
    </message>
    <message>
        <source>Remove member</source>
        <translation>Mitglied entfernen</translation>
    </message>
    <message>
        <source>This desk is in a team already, as %1. Leave that first.</source>
        <translation>Dieser Arbeitsplatz ist bereits in einem Team, als %1. Verlassen Sie es zuerst.</translation>
    </message>
    <message>
        <source>Your password is not saved</source>
        <translation>Ihr Passwort ist nicht gespeichert</translation>
    </message>
    <message>
        <source>%1 Next time, enter it again or set MERCHANT_PORTAL_TEAM_PASSWORD.</source>
        <translation>%1 Geben Sie es beim nächsten Mal erneut ein, oder setzen Sie MERCHANT_PORTAL_TEAM_PASSWORD.</translation>
    </message>
    <message>
        <source>This desk is in no team. Create or join one first.</source>
        <translation>Dieser Arbeitsplatz ist in keinem Team. Legen Sie zuerst eines an, oder treten Sie einem bei.</translation>
    </message>
    <message numerus="yes">
        <source>There is a team of %Ln member(s)</source>
        <translation>
            <numerusform>Es gibt ein Team mit %Ln Mitglied</numerusform>
            <numerusform>Es gibt ein Team mit %Ln Mitgliedern</numerusform>
        </translation>
    </message>
    <message>
        <source>You would join as %1. Role: %2.</source>
        <translation>Sie würden als %1 beitreten. Rolle: %2.</translation>
    </message>
    <message>
        <source>The database works, and holds no team yet</source>
        <translation>Die Datenbank funktioniert und enthält noch kein Team</translation>
    </message>
    <message>
        <source>You can create one there, and be its first admin. If you meant to join one, check the database&apos;s name.</source>
        <translation>Sie können dort eines anlegen und sein erster Admin sein. Falls Sie einem beitreten wollten, prüfen Sie den Namen der Datenbank.</translation>
    </message>
    <message>
        <source>This desk is in a team already. Leave that first.</source>
        <translation>Dieser Arbeitsplatz ist bereits in einem Team. Verlassen Sie es zuerst.</translation>
    </message>
    <message>
        <source>Leave the team?</source>
        <translation>Team verlassen?</translation>
    </message>
    <message>
        <source>This desk</source>
        <translation>Dieser Arbeitsplatz</translation>
    </message>
    <message>
        <source>The team&apos;s record until now, as this desk has it</source>
        <translation>Die bisherigen Aufzeichnungen des Teams, wie dieser Arbeitsplatz sie hat</translation>
    </message>
    <message>
        <source>This desk then works alone. It no longer learns what the others pay, nor they what it pays. What is unsettled in the team goes to review here.</source>
        <translation>Dieser Arbeitsplatz arbeitet dann allein. Er erfährt nicht mehr, was die anderen zahlen, und sie nicht, was er zahlt. Was im Team nicht abgeschlossen ist, geht hier in Klärung.</translation>
    </message>
    <message>
        <source>Leave the team</source>
        <translation>Team verlassen</translation>
    </message>
    <message>
        <source>The team&apos;s database is not asked. Do this only if it is gone for good: otherwise another desk can still send this one&apos;s work.</source>
        <translation>Die Team-Datenbank wird nicht gefragt. Tun Sie das nur, wenn sie endgültig verloren ist: Sonst kann ein anderer Arbeitsplatz die Vorgänge dieses Arbeitsplatzes noch senden.</translation>
    </message>
    <message>
        <source>Another program is restoring a backup. Try again when it has finished.</source>
        <translation>Ein anderes Programm stellt gerade eine Sicherung wieder her. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>a restore was cut short</source>
        <translation>eine Wiederherstellung wurde abgebrochen</translation>
    </message>
    <message>
        <source>it is missing, though it has backups</source>
        <translation>die Datei fehlt, obwohl es Sicherungen davon gibt</translation>
    </message>
    <message>
        <source>In a team, your name is your login.</source>
        <translation>In einem Team ist Ihr Name Ihr Login.</translation>
    </message>
    <message>
        <source>Could not create the data folder %1. Choose one that you can write to, with --data-dir.</source>
        <translation>Der Datenordner %1 konnte nicht angelegt werden. Wählen Sie mit --data-dir einen, in den Sie schreiben können.</translation>
    </message>
    <message>
        <source>Give the amount to refund.</source>
        <translation>Geben Sie den zu erstattenden Betrag an.</translation>
    </message>
    <message>
        <source>A refund is more than zero, and &quot;%1&quot; is not.</source>
        <translation>Eine Erstattung muss größer als null sein, und „%1“ ist das nicht.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not in %1, which the order was paid in.</source>
        <translation>„%2“ ist nicht in %1, der Währung, in der die Bestellung bezahlt wurde.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is not an amount of %1. Write it as in %2.</source>
        <translation>„%3“ ist kein Betrag in %1. Schreiben Sie ihn wie %2.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is ambiguous: its mark could stand before decimals or between thousands. Write it as in %1.</source>
        <translation>„%2“ ist mehrdeutig: Das Zeichen könnte Dezimalstellen oder Tausender abtrennen. Schreiben Sie den Betrag wie %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is too precise: %1 has no decimals.</source>
        <translation>„%2“ ist zu genau: %1 hat keine Dezimalstellen.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is too precise: %1 has %2 decimals.</source>
        <translation>„%3“ ist zu genau: %1 hat %2 Dezimalstellen.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not a whole number of minor units of %1 above zero.</source>
        <translation>„%2“ ist keine ganze Zahl über null in der kleinsten Einheit von %1.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this to %1, and its last digits are lost. Export it again, with the column formatted as text.</source>
        <translation>Eine Tabellenkalkulation hat dies auf %1 gerundet, und die letzten Ziffern sind verloren. Exportieren Sie erneut, mit der Spalte als Text formatiert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: its mark could stand before decimals or between thousands.</source>
        <translation>„%1“ ist mehrdeutig: Das Zeichen könnte Dezimalstellen oder Tausender abtrennen.</translation>
    </message>
    <message>
        <source>Row %1 has a cell that starts with a quotation mark and does not end with one, so the rows after it cannot be told apart. Remove the mark.</source>
        <translation>Zeile %1 hat eine Zelle, die mit einem Anführungszeichen beginnt und nicht mit einem endet. Die Zeilen danach lassen sich daher nicht trennen. Entfernen Sie das Zeichen.</translation>
    </message>
    <message>
        <source>It is neither text nor an .xlsx workbook. Save it as &quot;CSV UTF-8&quot; or as .xlsx, with no password.</source>
        <translation>Die Datei ist weder Text noch eine .xlsx-Arbeitsmappe. Speichern Sie sie als „CSV UTF-8“ oder als .xlsx, ohne Passwort.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an encoding, such as windows-1252.</source>
        <translation>„%1“ ist nicht der Name einer Kodierung wie windows-1252.</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>Westeuropäisch (windows-1252)</translation>
    </message>
    <message>
        <source>Western, Mac (macintosh)</source>
        <translation>Westeuropäisch, Mac (macintosh)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>Mitteleuropäisch (windows-1250)</translation>
    </message>
    <message>
        <source>Baltic (windows-1257)</source>
        <translation>Baltisch (windows-1257)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>Kyrillisch (windows-1251)</translation>
    </message>
    <message>
        <source>Greek (windows-1253)</source>
        <translation>Griechisch (windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (windows-1254)</source>
        <translation>Türkisch (windows-1254)</translation>
    </message>
    <message>
        <source>Hebrew (windows-1255)</source>
        <translation>Hebräisch (windows-1255)</translation>
    </message>
    <message>
        <source>Arabic (windows-1256)</source>
        <translation>Arabisch (windows-1256)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japanisch (Shift_JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Chinesisch, vereinfacht (GB18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chinesisch, traditionell (Big5)</translation>
    </message>
    <message>
        <source>Korean (windows-949)</source>
        <translation>Koreanisch (windows-949)</translation>
    </message>
    <message>
        <source>The file is not UTF-8, or not in the encoding that was named. Choose its encoding (--encoding; Excel in Western Europe uses windows-1252), or save it as &quot;CSV UTF-8&quot;.</source>
        <translation>Die Datei ist nicht in UTF-8 oder nicht in der genannten Kodierung. Wählen Sie ihre Kodierung (--encoding; Excel verwendet in Westeuropa windows-1252), oder speichern Sie sie als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>No column is called &quot;%1&quot;. Give the name or the letter of one of these:
%2</source>
        <translation>Keine Spalte heißt „%1“. Geben Sie den Namen oder Buchstaben einer dieser Spalten an:
%2</translation>
    </message>
    <message>
        <source>Several columns are called &quot;%1&quot;. Give the letter of one:
%2</source>
        <translation>Mehrere Spalten heißen „%1“. Geben Sie den Buchstaben einer davon an:
%2</translation>
    </message>
    <message>
        <source>It has more than %L1 columns. Put each order on a row of its own.</source>
        <translation>Die Datei hat mehr als %L1 Spalten. Setzen Sie jede Bestellung in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>Its cells hold more than %1 MB of text. Delete the columns that are not needed.</source>
        <translation>Die Zellen enthalten mehr als %1&#xa0;MB Text. Löschen Sie die nicht benötigten Spalten.</translation>
    </message>
    <message>
        <source>It has more than %1 rows. Split it into several files.</source>
        <translation>Die Datei hat mehr als %1 Zeilen. Teilen Sie sie in mehrere Dateien auf.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Das ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Split it, or delete the columns that are not needed.</source>
        <translation>Die Datei ist größer als %1&#xa0;MB. Teilen Sie sie auf, oder löschen Sie die nicht benötigten Spalten.</translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation>Es sind keine Zeilen enthalten.</translation>
    </message>
    <message>
        <source>Could not read &quot;%1&quot;. %2</source>
        <translation>„%1“ konnte nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>Could not write %1 (%2).</source>
        <translation>%1 konnte nicht geschrieben werden (%2).</translation>
    </message>
    <message>
        <source>The name of the file to write must end in .csv or .xlsx.</source>
        <translation>Der Name der zu schreibenden Datei muss auf .csv oder .xlsx enden.</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier export of this kind. Choose another name, or add --overwrite.</source>
        <translation>%1 existiert und ist kein früherer Export dieser Art. Wählen Sie einen anderen Namen, oder ergänzen Sie --overwrite.</translation>
    </message>
    <message>
        <source>One of its cells is larger than %1 MB. Shorten it, or delete it.</source>
        <translation>Eine Zelle ist größer als %1&#xa0;MB. Kürzen oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>It is damaged, or is not an .xlsx workbook. Open it in a spreadsheet, and save it as .xlsx or &quot;CSV UTF-8&quot;.</source>
        <translation>Die Datei ist beschädigt oder keine .xlsx-Arbeitsmappe. Öffnen Sie sie in einer Tabellenkalkulation, und speichern Sie sie als .xlsx oder „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than %1 MB. Split it, or delete what is not needed.</source>
        <translation>Entpackt ist die Datei größer als %1&#xa0;MB. Teilen Sie sie auf, oder löschen Sie, was nicht benötigt wird.</translation>
    </message>
    <message>
        <source>It has no sheet &quot;%1&quot;. Its sheets are: %2.</source>
        <translation>Es gibt kein Blatt „%1“. Vorhandene Blätter: %2.</translation>
    </message>
    <message>
        <source>(a formula that was never worked out)</source>
        <translation>(eine Formel, die nie berechnet wurde)</translation>
    </message>
    <message>
        <source>That is more rows than a workbook can hold. Choose fewer days, or .csv.</source>
        <translation>Das sind mehr Zeilen, als eine Arbeitsmappe fasst. Wählen Sie weniger Tage oder .csv.</translation>
    </message>
    <message>
        <source>Could not make the workbook. %1</source>
        <translation>Die Arbeitsmappe konnte nicht erstellt werden. %1</translation>
    </message>
    <message>
        <source>Could not make the workbook: it came out incomplete. Free some space in the temporary folder, or choose .csv.</source>
        <translation>Die Arbeitsmappe konnte nicht erstellt werden: Sie blieb unvollständig. Schaffen Sie Platz im temporären Ordner, oder wählen Sie .csv.</translation>
    </message>
    <message>
        <source>it is empty or missing, but its log is not</source>
        <translation>die Datei ist leer oder fehlt, ihr Protokoll aber nicht</translation>
    </message>
    <message>
        <source>Could not write a copy in %1 (%2). Check the free space there.</source>
        <translation>In %1 konnte keine Kopie geschrieben werden (%2). Prüfen Sie dort den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Another program is still reading %1.</source>
        <translation>Ein anderes Programm liest %1 noch.</translation>
    </message>
    <message>
        <source>The disk failed while %1 was being written (%2). This step is not in effect now, but may turn up after a crash. Check the disk, and look at the outbox after the next start.</source>
        <translation>Beim Schreiben von %1 hat der Datenträger versagt (%2). Dieser Schritt ist jetzt nicht wirksam, kann aber nach einem Absturz auftauchen. Prüfen Sie den Datenträger, und sehen Sie nach dem nächsten Start in den Postausgang.</translation>
    </message>
    <message>
        <source>it is not a file of this program</source>
        <translation>es ist keine Datei dieses Programms</translation>
    </message>
    <message>
        <source>%1 was written by a newer Merchant Portal (format %2). It has been left as it is. Update this program to open it.</source>
        <translation>%1 wurde von einem neueren Merchant Portal geschrieben (Format %2). Die Datei blieb unverändert. Aktualisieren Sie dieses Programm, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>Could not create %1 (%2). Choose a folder that you can write to.</source>
        <translation>%1 konnte nicht angelegt werden (%2). Wählen Sie einen Ordner, in den Sie schreiben können.</translation>
    </message>
    <message>
        <source>Could not move %1 to %2 (%3).</source>
        <translation>%1 konnte nicht nach %2 verschoben werden (%3).</translation>
    </message>
    <message>
        <source>Could not read %1 (%2).</source>
        <translation>%1 konnte nicht gelesen werden (%2).</translation>
    </message>
    <message>
        <source>Could not use %1 (%2), so this step was not saved. Check the free space and your rights to the folder, then try again.</source>
        <translation>%1 konnte nicht verwendet werden (%2), daher wurde dieser Schritt nicht gespeichert. Prüfen Sie den freien Speicherplatz und Ihre Rechte am Ordner, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).
It has been left as it is, and nothing will be sent. Restore a backup, which keeps the damaged file.</source>
        <translation>%1 ist beschädigt (%2).
Die Datei blieb unverändert, und es wird nichts gesendet. Stellen Sie eine Sicherung wieder her; die beschädigte Datei wird dabei aufbewahrt.</translation>
    </message>
    <message>
        <source>The system keychain is not available (%1).</source>
        <translation>Der Systemschlüsselbund ist nicht verfügbar (%1).</translation>
    </message>
    <message>
        <source>That is not a store address. Give it in full, as in https://api.shop.example.</source>
        <translation>Das ist keine Shop-Adresse. Geben Sie sie vollständig an, etwa https://api.shop.example.</translation>
    </message>
    <message>
        <source>The address holds a user name or password. Leave them out; the API key is kept apart, in the keychain.</source>
        <translation>Die Adresse enthält einen Benutzernamen oder ein Passwort. Lassen Sie beides weg; der API-Schlüssel wird getrennt im Schlüsselbund aufbewahrt.</translation>
    </message>
    <message>
        <source>The address has a part after ? or #. Leave that out.</source>
        <translation>Die Adresse hat einen Teil nach ? oder #. Lassen Sie ihn weg.</translation>
    </message>
    <message>
        <source>Plain http would show the API key to the network, so it is allowed only to this computer. Use https.</source>
        <translation>Einfaches http würde den API-Schlüssel im Netzwerk offenlegen und ist daher nur zu diesem Computer erlaubt. Verwenden Sie https.</translation>
    </message>
    <message>
        <source>A store&apos;s name is one line of 1 to 64 characters.</source>
        <translation>Der Name eines Shops ist eine Zeile mit 1 bis 64 Zeichen.</translation>
    </message>
    <message>
        <source>Give your name, in one line of 1 to 64 characters. It is recorded with what you ask for.</source>
        <translation>Geben Sie Ihren Namen an, in einer Zeile mit 1 bis 64 Zeichen. Er wird bei allem vermerkt, was Sie anfordern.</translation>
    </message>
    <message>
        <source>%1: that is not one word of up to 4096 plain characters, with no spaces. Copy it from the store again.</source>
        <translation>%1: Das ist nicht ein einzelnes Wort aus bis zu 4096 einfachen Zeichen ohne Leerzeichen. Kopieren Sie den Wert erneut aus dem Shop.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is a store named &quot;%1&quot; already. Choose another name.</source>
        <translation>Es gibt bereits einen Shop namens „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The removed store &quot;%1&quot; was at this address, and holds the record of what was paid there. To get it back, add it with this too (%2).</source>
        <translation>Der entfernte Shop „%1“ hatte diese Adresse und enthält die Aufzeichnungen der dortigen Zahlungen. Um ihn zurückzuholen, fügen Sie ihn auch mit dieser Angabe hinzu (%2).</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; was added at this address, and holds the record of what was paid there. It has since been given its account (%2). Use that store, or name this one&apos;s account too.</source>
        <translation>Der Shop „%1“ wurde mit dieser Adresse hinzugefügt und enthält die Aufzeichnungen der dortigen Zahlungen. Inzwischen hat er sein Konto erhalten (%2). Verwenden Sie jenen Shop, oder nennen Sie auch für diesen das Konto.</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; paid orders at this address before it moved to %2, and holds the record of them. Change its address back instead.</source>
        <translation>Der Shop „%1“ hat unter dieser Adresse Bestellungen zurückgezahlt, bevor er nach %2 umzog, und enthält die Aufzeichnungen dazu. Setzen Sie stattdessen seine Adresse zurück.</translation>
    </message>
    <message>
        <source>The removed store &quot;%1&quot; is this same store, and holds the record of what was paid there. Add that store again instead.</source>
        <translation>Der entfernte Shop „%1“ ist derselbe Shop und enthält die Aufzeichnungen der dortigen Zahlungen. Fügen Sie stattdessen jenen Shop wieder hinzu.</translation>
    </message>
    <message>
        <source>This store is connected already, as &quot;%1&quot;. Use that one: a second profile could pay an order a second time.</source>
        <translation>Dieser Shop ist bereits als „%1“ verbunden. Verwenden Sie diesen Eintrag: Ein zweites Profil könnte eine Bestellung ein zweites Mal zurückzahlen.</translation>
    </message>
    <message>
        <source>The records of &quot;%1&quot; belong to its account (%2), so that stays. Connect another account as a store of its own.</source>
        <translation>Die Aufzeichnungen von „%1“ gehören zu seinem Konto (%2), daher bleibt es. Verbinden Sie ein anderes Konto als eigenen Shop.</translation>
    </message>
    <message>
        <source>The store has unsettled work. Send it, take it back or resolve it first.</source>
        <translation>Der Shop hat nicht abgeschlossene Vorgänge. Senden Sie sie zuerst, ziehen Sie sie zurück, oder klären Sie sie.</translation>
    </message>
    <message>
        <source>There is no such store.</source>
        <translation>Diesen Shop gibt es nicht.</translation>
    </message>
    <message>
        <source>No store is connected yet. Add one with &quot;merchant-portal-cli store add NAME --url URL&quot;.</source>
        <translation>Noch ist kein Shop verbunden. Fügen Sie einen mit „merchant-portal-cli store add NAME --url URL“ hinzu.</translation>
    </message>
    <message>
        <source>There are several stores.</source>
        <translation>Es gibt mehrere Shops.</translation>
    </message>
    <message>
        <source>There is no store named &quot;%1&quot;.</source>
        <translation>Es gibt keinen Shop namens „%1“.</translation>
    </message>
    <message>
        <source>%1 Choose with --store: %2.</source>
        <translation>%1 Wählen Sie mit --store: %2.</translation>
    </message>
    <message>
        <source>Write the database&apos;s address with your login and its host, as in postgresql://anna@db.example.com/portal.</source>
        <translation>Schreiben Sie die Adresse der Datenbank mit Ihrem Login und dem Host, etwa postgresql://anna@db.example.com/portal.</translation>
    </message>
    <message>
        <source>The address cannot have &quot;service&quot; or &quot;sslpassword&quot;. Write it out in full, and use a key file that needs no password.</source>
        <translation>Die Adresse darf weder „service“ noch „sslpassword“ enthalten. Schreiben Sie sie vollständig aus, und verwenden Sie eine Schlüsseldatei, die kein Passwort braucht.</translation>
    </message>
    <message>
        <source>A database on another computer needs TLS with a verified host name. Leave sslmode out, or write sslmode=verify-full.</source>
        <translation>Eine Datenbank auf einem anderen Computer braucht TLS mit überprüftem Hostnamen. Lassen Sie sslmode weg, oder schreiben Sie sslmode=verify-full.</translation>
    </message>
    <message>
        <source>This desk is in a team already.</source>
        <translation>Dieser Arbeitsplatz ist bereits in einem Team.</translation>
    </message>
    <message>
        <source>The answer of the team&apos;s database cannot be read.</source>
        <translation>Die Antwort der Team-Datenbank ist nicht lesbar.</translation>
    </message>
    <message>
        <source>This desk is in no team.</source>
        <translation>Dieser Arbeitsplatz ist in keinem Team.</translation>
    </message>
    <message>
        <source>The team&apos;s database has gone back to an earlier state. This desk is publishing its work again, and what was unsettled is in review.</source>
        <translation>Die Team-Datenbank ist auf einen früheren Stand zurückgefallen. Dieser Arbeitsplatz teilt seine Vorgänge erneut mit dem Team, und was nicht abgeschlossen war, ist in Klärung.</translation>
    </message>
    <message>
        <source>The team&apos;s database is for a newer Merchant Portal (format %1). Update this program. It sends nothing until then.</source>
        <translation>Die Team-Datenbank ist für ein neueres Merchant Portal (Format %1). Aktualisieren Sie dieses Programm. Bis dahin sendet es nichts.</translation>
    </message>
    <message>
        <source>The team&apos;s database has a format that this program does not know (%1).</source>
        <translation>Die Team-Datenbank hat ein Format, das dieses Programm nicht kennt (%1).</translation>
    </message>
    <message>
        <source>%1 has been removed from the team. Ask an admin.</source>
        <translation>%1 wurde aus dem Team entfernt. Fragen Sie einen Admin.</translation>
    </message>
    <message>
        <source>The login %1 is not a member of this team. Ask an admin to add it.</source>
        <translation>Der Login %1 ist kein Mitglied dieses Teams. Bitten Sie einen Admin, ihn hinzuzufügen.</translation>
    </message>
    <message>
        <source>This data folder joined the team as %1.</source>
        <translation>Dieser Datenordner ist dem Team als %1 beigetreten.</translation>
    </message>
    <message>
        <source>The database now holds another team than the one that this desk joined. Restore the team&apos;s own, or leave and join the new one.</source>
        <translation>Die Datenbank enthält jetzt ein anderes Team als das, dem dieser Arbeitsplatz beigetreten ist. Stellen Sie die Datenbank des Teams wieder her, oder verlassen Sie es und treten Sie dem neuen bei.</translation>
    </message>
    <message>
        <source>A team needs PostgreSQL 15 or later, and a database in UTF-8.</source>
        <translation>Ein Team braucht PostgreSQL 15 oder neuer und eine Datenbank in UTF-8.</translation>
    </message>
    <message>
        <source>Only a manager or an admin can do that.</source>
        <translation>Das kann nur ein Manager oder Admin.</translation>
    </message>
    <message>
        <source>Only an admin can do that.</source>
        <translation>Das kann nur ein Admin.</translation>
    </message>
    <message>
        <source>%1 is not waiting for approval. Someone may just have decided on it.</source>
        <translation>%1 wartet nicht auf Freigabe. Möglicherweise hat gerade jemand darüber entschieden.</translation>
    </message>
    <message>
        <source>%1 has changed since you saw it. Look at it again.</source>
        <translation>%1 hat sich geändert, seit Sie den Vorgang gesehen haben. Sehen Sie ihn erneut an.</translation>
    </message>
    <message>
        <source>Your own limit does not cover this, with the order&apos;s other refunds. Ask someone with a higher one.</source>
        <translation>Ihr eigenes Limit reicht dafür nicht, zusammen mit den anderen Erstattungen der Bestellung. Fragen Sie jemanden mit höherem Limit.</translation>
    </message>
    <message>
        <source>Your own daily limit does not cover this. Ask someone with a higher one.</source>
        <translation>Ihr eigenes Tageslimit reicht dafür nicht. Fragen Sie jemanden mit höherem Limit.</translation>
    </message>
    <message>
        <source>%1 is still at work on it. It can be taken over once that desk has closed, or has been silent for 15 seconds.</source>
        <translation>%1 arbeitet noch daran. Der Vorgang kann übernommen werden, sobald jener Arbeitsplatz geschlossen ist oder sich 15 Sekunden lang nicht gemeldet hat.</translation>
    </message>
    <message>
        <source>The team has a member named %1 already.</source>
        <translation>Das Team hat bereits ein Mitglied namens %1.</translation>
    </message>
    <message>
        <source>The team has no member named %1.</source>
        <translation>Das Team hat kein Mitglied namens %1.</translation>
    </message>
    <message>
        <source>A new member needs a password.</source>
        <translation>Ein neues Mitglied braucht ein Passwort.</translation>
    </message>
    <message>
        <source>The login %1 was not made by the portal, so its password is changed in PostgreSQL itself.</source>
        <translation>Der Login %1 wurde nicht vom Portal angelegt, daher wird sein Passwort direkt in PostgreSQL geändert.</translation>
    </message>
    <message>
        <source>A team keeps at least one admin. Make another member an admin first.</source>
        <translation>Ein Team behält mindestens einen Admin. Machen Sie zuerst ein anderes Mitglied zum Admin.</translation>
    </message>
    <message>
        <source>The team has another store at %1.</source>
        <translation>Das Team hat unter %1 einen anderen Shop.</translation>
    </message>
    <message>
        <source>This desk has unsettled work. Send it, take it back, or have a manager take it over first.</source>
        <translation>Dieser Arbeitsplatz hat nicht abgeschlossene Vorgänge. Senden Sie sie zuerst, ziehen Sie sie zurück, oder lassen Sie sie von einem Manager übernehmen.</translation>
    </message>
    <message>
        <source>The team&apos;s database refused a request (%1).</source>
        <translation>Die Team-Datenbank hat eine Anfrage abgewiesen (%1).</translation>
    </message>
    <message>
        <source>The team&apos;s database needs your password.</source>
        <translation>Die Team-Datenbank braucht Ihr Passwort.</translation>
    </message>
    <message>
        <source>The team&apos;s database needs your password. Set MERCHANT_PORTAL_TEAM_PASSWORD, or save it with &quot;team join&quot;.</source>
        <translation>Die Team-Datenbank braucht Ihr Passwort. Setzen Sie MERCHANT_PORTAL_TEAM_PASSWORD, oder speichern Sie es mit „team join“.</translation>
    </message>
    <message>
        <source>The team&apos;s database refused the login or its password. Check both; an admin can set a new password.</source>
        <translation>Die Team-Datenbank hat den Login oder sein Passwort abgewiesen. Prüfen Sie beides; ein Admin kann ein neues Passwort setzen.</translation>
    </message>
    <message>
        <source>This login has been turned off, as it is when a member is removed from the team. Ask an admin.</source>
        <translation>Dieser Login wurde deaktiviert, wie es beim Entfernen eines Mitglieds aus dem Team geschieht. Fragen Sie einen Admin.</translation>
    </message>
    <message>
        <source>The team&apos;s database could not prove who it is (%1). It needs TLS, with a certificate for the host name in the address. This desk needs the certificate of the authority that signed that, as ?sslrootcert=FILE.</source>
        <translation>Die Team-Datenbank konnte ihre Identität nicht nachweisen (%1). Sie braucht TLS, mit einem Zertifikat für den Hostnamen in der Adresse. Dieser Arbeitsplatz braucht das Zertifikat der Stelle, die es signiert hat, als ?sslrootcert=FILE.</translation>
    </message>
    <message>
        <source>The team&apos;s database cannot be reached (%1).</source>
        <translation>Die Team-Datenbank ist nicht erreichbar (%1).</translation>
    </message>
    <message>
        <source>That database holds no team. Check its name, or create the team first.</source>
        <translation>Diese Datenbank enthält kein Team. Prüfen Sie ihren Namen, oder legen Sie zuerst das Team an.</translation>
    </message>
    <message>
        <source>That database holds a team already. Join it instead.</source>
        <translation>Diese Datenbank enthält bereits ein Team. Treten Sie ihm stattdessen bei.</translation>
    </message>
    <message>
        <source>PostgreSQL does not allow this (%1). The login that creates a team must own its database and have CREATEROLE.</source>
        <translation>PostgreSQL erlaubt das nicht (%1). Der Login, der ein Team anlegt, muss Eigentümer der Datenbank sein und CREATEROLE haben.</translation>
    </message>
    <message>
        <source>PostgreSQL keeps that name for itself. Choose another.</source>
        <translation>Diesen Namen behält PostgreSQL sich selbst vor. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The team&apos;s database failed (%1).</source>
        <translation>In der Team-Datenbank ist ein Fehler aufgetreten (%1).</translation>
    </message>
    <message>
        <source>The team&apos;s database stopped answering, so it is not known whether it took the last step.</source>
        <translation>Die Team-Datenbank antwortet nicht mehr. Daher ist nicht bekannt, ob sie den letzten Schritt übernommen hat.</translation>
    </message>
    <message>
        <source>The team&apos;s store &quot;%1&quot; cannot be set up on this desk. %2</source>
        <translation>Der Team-Shop „%1“ kann an diesem Arbeitsplatz nicht eingerichtet werden. %2</translation>
    </message>
    <message>
        <source>Cancellation</source>
        <translation>Stornierung</translation>
    </message>
    <message>
        <source>Return refund</source>
        <translation>Retourenerstattung</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Nachbestellung</translation>
    </message>
    <message>
        <source>New product</source>
        <translation>Neues Produkt</translation>
    </message>
    <message>
        <source>New variant</source>
        <translation>Neue Variante</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Neue Kollektion</translation>
    </message>
    <message>
        <source>Refund of %1</source>
        <translation>Erstattung von %1</translation>
    </message>
    <message>
        <source>Cancellation of %1</source>
        <translation>Stornierung von %1</translation>
    </message>
    <message>
        <source>Return of %1</source>
        <translation>Retoure zu %1</translation>
    </message>
    <message>
        <source>Return refund of %1</source>
        <translation>Retourenerstattung zu %1</translation>
    </message>
    <message>
        <source>Reorder of %1</source>
        <translation>Nachbestellung zu %1</translation>
    </message>
    <message>
        <source>New product %1</source>
        <translation>Neues Produkt %1</translation>
    </message>
    <message>
        <source>New variant %1</source>
        <translation>Neue Variante %1</translation>
    </message>
    <message>
        <source>New collection %1</source>
        <translation>Neue Kollektion %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Done before</source>
        <translation>Schon erfolgt</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>Zusammengefasst</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1: refund of %Ln order(s)</source>
        <translation>
            <numerusform>Stapel %1: Erstattung von %Ln Bestellung</numerusform>
            <numerusform>Stapel %1: Erstattung von %Ln Bestellungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch %1: cancellation of %Ln order(s)</source>
        <translation>
            <numerusform>Stapel %1: Stornierung von %Ln Bestellung</numerusform>
            <numerusform>Stapel %1: Stornierung von %Ln Bestellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
    <message>
        <source>Some may have reached the store. The portal is reading their orders, and sends nothing more.</source>
        <translation>Einige Vorgänge haben den Shop möglicherweise erreicht. Das Portal ruft ihre Bestellungen ab und sendet nichts mehr.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>The store cannot be reached. It is all saved, and goes on when the store is back.</source>
        <translation>Der Shop ist nicht erreichbar. Alles ist gespeichert und läuft weiter, sobald er wieder erreichbar ist.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>It is saved, and carries on after a crash or a restart.</source>
        <translation>Der Stapel ist gespeichert und läuft nach einem Absturz oder Neustart weiter.</translation>
    </message>
    <message>
        <source>Partly paused</source>
        <translation>Teilweise pausiert</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>What is paused is not sent until someone resumes it.</source>
        <translation>Was pausiert ist, wird erst gesendet, wenn jemand es fortsetzt.</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Freigabe nötig</translation>
    </message>
    <message>
        <source>A manager approves or declines it as a whole.</source>
        <translation>Ein Manager gibt den Stapel als Ganzes frei oder lehnt ihn ab.</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>What is left waits for a decision in the outbox.</source>
        <translation>Der Rest wartet im Postausgang auf eine Entscheidung.</translation>
    </message>
    <message>
        <source>The store accepted some, and their payouts have failed.</source>
        <translation>Der Shop hat einige Vorgänge angenommen, deren Auszahlung fehlgeschlagen ist.</translation>
    </message>
    <message>
        <source>Nothing is left to send, and some payouts are still pending.</source>
        <translation>Es ist nichts mehr zu senden. Einige Auszahlungen stehen noch aus.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>What had not been sent was taken back.</source>
        <translation>Was noch nicht gesendet war, wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>Teilweise erfolgt</translation>
    </message>
    <message>
        <source>Nothing is left to send, and some rows did not go through.</source>
        <translation>Es ist nichts mehr zu senden. Einige Zeilen sind nicht durchgegangen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Nothing is left to send.</source>
        <translation>Es ist nichts mehr zu senden.</translation>
    </message>
    <message>
        <source>%L1 of %L2 gone through</source>
        <translation>%L1 von %L2 durchgegangen</translation>
    </message>
    <message>
        <source>%L1 refused</source>
        <translation>%L1 abgewiesen</translation>
    </message>
    <message>
        <source>%L1 taken back</source>
        <translation>%L1 zurückgezogen</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1&#xa0;s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1&#xa0;Min.</translation>
    </message>
    <message>
        <source>Gone through</source>
        <translation>Durchgegangen</translation>
    </message>
    <message>
        <source>Waiting to send</source>
        <translation>Wartet auf Senden</translation>
    </message>
    <message>
        <source>Being checked</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>Waiting for approval</source>
        <translation>Wartet auf Freigabe</translation>
    </message>
    <message>
        <source>Need you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Payout pending</source>
        <translation>Auszahlung ausstehend</translation>
    </message>
    <message>
        <source>Payout failed</source>
        <translation>Auszahlung fehlgeschlagen</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Not paid here, and asked for again since</source>
        <translation>Hier nicht gezahlt, inzwischen erneut angefordert</translation>
    </message>
    <message>
        <source>Rows not found, blocked or invalid</source>
        <translation>Nicht gefundene, blockierte oder ungültige Zeilen</translation>
    </message>
    <message>
        <source>For a further refund, give the command --seq with the next free number, or open the dialog again.</source>
        <translation>Für eine weitere Erstattung ergänzen Sie den Befehl um --seq mit der nächsten freien Nummer, oder öffnen Sie den Dialog erneut.</translation>
    </message>
    <message>
        <source>For a further one, give the command --seq %1, or open the dialog again.</source>
        <translation>Für einen weiteren Vorgang ergänzen Sie den Befehl um --seq %1, oder öffnen Sie den Dialog erneut.</translation>
    </message>
    <message>
        <source>That was on %1.</source>
        <translation>Das war am %1.</translation>
    </message>
    <message>
        <source>That was on %1, by %2.</source>
        <translation>Das war am %1, durch %2.</translation>
    </message>
    <message>
        <source>If it is still owed, ask again.</source>
        <translation>Falls noch geschuldet, fordern Sie die Zahlung erneut an.</translation>
    </message>
    <message>
        <source>Cancellation placed</source>
        <translation>Stornierung ausgeführt</translation>
    </message>
    <message>
        <source>Cancellation accepted</source>
        <translation>Stornierung angenommen</translation>
    </message>
    <message>
        <source>Already cancelled</source>
        <translation>Bereits storniert</translation>
    </message>
    <message>
        <source>Cancelled, and refunded %1</source>
        <translation>Storniert und %1 erstattet</translation>
    </message>
    <message>
        <source>Cancelled, with nothing paid back</source>
        <translation>Storniert, nichts zurückgezahlt</translation>
    </message>
    <message>
        <source>Cancelled, with nothing to pay back</source>
        <translation>Storniert, nichts zurückzuzahlen</translation>
    </message>
    <message>
        <source>Check at the payment provider (%1) that nothing was paid.</source>
        <translation>Prüfen Sie beim Zahlungsanbieter (%1), dass nichts gezahlt wurde.</translation>
    </message>
    <message>
        <source>Check in the store that nothing was paid.</source>
        <translation>Prüfen Sie im Shop, dass nichts gezahlt wurde.</translation>
    </message>
    <message>
        <source>Collection placed</source>
        <translation>Kollektion angelegt</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>The store accepted it or shows it as done, but does not say by which request.</source>
        <translation>Der Shop hat den Vorgang angenommen oder zeigt ihn als erfolgt, sagt aber nicht, durch welche Anfrage.</translation>
    </message>
    <message>
        <source>The store did it on this request.</source>
        <translation>Der Shop hat den Vorgang auf diese Anfrage hin ausgeführt.</translation>
    </message>
    <message>
        <source>No reply said how it ended. The store shows one payment under its key.</source>
        <translation>Keine Antwort nannte das Ergebnis. Der Shop zeigt genau eine Zahlung unter dem Schlüssel des Vorgangs.</translation>
    </message>
    <message>
        <source>It had gone through already.</source>
        <translation>Der Vorgang war bereits durchgegangen.</translation>
    </message>
    <message>
        <source>charge %1</source>
        <translation>Belastung %1</translation>
    </message>
    <message>
        <source>intent %1</source>
        <translation>Intent %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>Bestellung %1</translation>
    </message>
    <message>
        <source>If it was paid, mark it done.</source>
        <translation>Falls gezahlt wurde, markieren Sie den Vorgang als erfolgt.</translation>
    </message>
    <message>
        <source>Marked done</source>
        <translation>Als erfolgt markiert</translation>
    </message>
    <message>
        <source>%1 marked it done on %2. The store has not confirmed it.</source>
        <translation>%1 hat den Vorgang am %2 als erfolgt markiert. Der Shop hat ihn nicht bestätigt.</translation>
    </message>
    <message>
        <source>It had gone through already; no second return was made.</source>
        <translation>Der Vorgang war bereits durchgegangen; es wurde keine zweite Retoure angelegt.</translation>
    </message>
    <message>
        <source>It had gone through already; nothing was paid again.</source>
        <translation>Der Vorgang war bereits durchgegangen; es wurde nichts erneut gezahlt.</translation>
    </message>
    <message>
        <source>Nothing was sent or paid again.</source>
        <translation>Es wurde nichts erneut gesendet oder gezahlt.</translation>
    </message>
    <message>
        <source>The new order is %1.</source>
        <translation>Die neue Bestellung ist %1.</translation>
    </message>
    <message>
        <source>The store has accepted it, but does not show yet that the money went out. The portal keeps checking.</source>
        <translation>Der Shop hat den Vorgang angenommen, zeigt aber noch nicht, dass das Geld ausgezahlt wurde. Das Portal prüft weiter.</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>Placed at %1.</source>
        <translation>Ausgeführt: %1.</translation>
    </message>
    <message>
        <source>Refund accepted</source>
        <translation>Erstattung angenommen</translation>
    </message>
    <message>
        <source>Refunded %1</source>
        <translation>%1 erstattet</translation>
    </message>
    <message>
        <source>Already refunded</source>
        <translation>Bereits erstattet</translation>
    </message>
    <message>
        <source>Replayed: the first reply was lost or unclear, and the store shows one payment.</source>
        <translation>Bereits ausgeführt: Die erste Antwort ging verloren oder war unklar, und der Shop zeigt genau eine Zahlung.</translation>
    </message>
    <message>
        <source>Replayed: this request sent no money.</source>
        <translation>Bereits ausgeführt: Mit dieser Anfrage wurde kein Geld gezahlt.</translation>
    </message>
    <message>
        <source>Product placed</source>
        <translation>Produkt angelegt</translation>
    </message>
    <message>
        <source>If it is still owed, refund the order.</source>
        <translation>Falls das Geld noch geschuldet wird, erstatten Sie die Bestellung.</translation>
    </message>
    <message>
        <source>This refund was made on %1.</source>
        <translation>Diese Erstattung erfolgte am %1.</translation>
    </message>
    <message>
        <source>Refund placed</source>
        <translation>Erstattung ausgeführt</translation>
    </message>
    <message>
        <source>Refunded later</source>
        <translation>Nachträglich erstattet</translation>
    </message>
    <message>
        <source>Reorder placed</source>
        <translation>Nachbestellt</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Bereits ausgeführt</translation>
    </message>
    <message>
        <source>The return is %1.</source>
        <translation>Die Retoure ist %1.</translation>
    </message>
    <message>
        <source>Return placed</source>
        <translation>Retoure angelegt</translation>
    </message>
    <message>
        <source>The store already showed it as done, so nothing was sent.</source>
        <translation>Der Shop zeigte den Vorgang bereits als erfolgt, daher wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>The store has this SKU already. Its product and price were neither compared nor changed.</source>
        <translation>Der Shop hat diese SKU bereits. Ihr Produkt und ihr Preis wurden weder verglichen noch geändert.</translation>
    </message>
    <message>
        <source>The store has this slug already. Its name was neither compared nor changed.</source>
        <translation>Der Shop hat diesen Slug bereits. Der Name wurde weder verglichen noch geändert.</translation>
    </message>
    <message>
        <source>Variant placed</source>
        <translation>Variante angelegt</translation>
    </message>
    <message>
        <source>The amount was %1 and is now %2.</source>
        <translation>Der Betrag war %1 und ist jetzt %2.</translation>
    </message>
    <message>
        <source>%1 has been refunded on this order before.</source>
        <translation>Für diese Bestellung wurden schon einmal %1 erstattet.</translation>
    </message>
    <message>
        <source>%1 was refunded on this order on %2.</source>
        <translation>Für diese Bestellung wurden am %2 bereits %1 erstattet.</translation>
    </message>
    <message>
        <source>The store cannot refund %1. In this currency, it takes only multiples of %2.</source>
        <translation>Der Shop kann %1 nicht erstatten. In dieser Währung nimmt er nur Vielfache von %2 an.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left to refund.</source>
        <translation>%1 ist mehr als der noch erstattbare Rest von %2.</translation>
    </message>
    <message>
        <source>This order was cancelled, and the store did not pay all of it back. Check at the payment provider (%1) that it has not paid either.</source>
        <translation>Diese Bestellung wurde storniert, und der Shop hat nicht alles zurückgezahlt. Prüfen Sie beim Zahlungsanbieter (%1), dass auch er nicht gezahlt hat.</translation>
    </message>
    <message>
        <source>%1 has been captured since that refund, and is not refunded. To refund it, open the refund dialog, or give the command --amount %2 --seq %3.</source>
        <translation>Seit jener Erstattung wurden %1 eingezogen und nicht erstattet. Zum Erstatten öffnen Sie den Erstattungsdialog, oder ergänzen Sie den Befehl um --amount %2 --seq %3.</translation>
    </message>
    <message>
        <source>Check whether the customer has been paid back by hand.</source>
        <translation>Prüfen Sie, ob der Kunde sein Geld manuell zurückerhalten hat.</translation>
    </message>
    <message>
        <source>Paying it back this way as well could pay it twice.</source>
        <translation>Eine zusätzliche Rückzahlung auf diesem Weg könnte zu einer Doppelzahlung führen.</translation>
    </message>
    <message>
        <source>An earlier request (%1) may have reached the store, and was marked not done.</source>
        <translation>Eine frühere Anfrage (%1) hat den Shop möglicherweise erreicht und wurde als nicht erfolgt markiert.</translation>
    </message>
    <message>
        <source>An earlier payout on this order has failed (%1). Check in the store that it paid nothing.</source>
        <translation>Eine frühere Auszahlung zu dieser Bestellung ist fehlgeschlagen (%1). Prüfen Sie im Shop, dass dabei nichts gezahlt wurde.</translation>
    </message>
    <message>
        <source>An earlier payout on this order has failed (%1). Check at the payment provider (%2) that it paid nothing: the store also drops a refund whose answer it has missed.</source>
        <translation>Eine frühere Auszahlung zu dieser Bestellung ist fehlgeschlagen (%1). Prüfen Sie beim Zahlungsanbieter (%2), dass dabei nichts gezahlt wurde: Der Shop verwirft eine Erstattung auch dann, wenn er die Antwort darauf verpasst hat.</translation>
    </message>
    <message>
        <source>Some units of this item have been refunded before, perhaps for this very cause.</source>
        <translation>Von diesem Artikel wurde schon ein Teil der Menge erstattet, vielleicht aus genau diesem Anlass.</translation>
    </message>
    <message>
        <source>Other returns have refunded so many of &quot;%1&quot; that the order has too few left for this one.</source>
        <translation>Andere Retouren haben so viele Stück von „%1“ erstattet, dass die Bestellung für diese Retoure zu wenige übrig hat.</translation>
    </message>
    <message>
        <source>The store has a return with other items under the key %1.</source>
        <translation>Der Shop hat unter dem Schlüssel %1 eine Retoure mit anderen Artikeln.</translation>
    </message>
    <message>
        <source>Someone has marked this very refund as done, though the store does not list it. Check at the payment provider whether it was paid.</source>
        <translation>Jemand hat genau diese Erstattung als erfolgt markiert, obwohl der Shop sie nicht aufführt. Prüfen Sie beim Zahlungsanbieter, ob sie gezahlt wurde.</translation>
    </message>
    <message>
        <source>The store cannot pay a refund through this order&apos;s payment method (%1).</source>
        <translation>Der Shop kann über die Zahlungsart dieser Bestellung (%1) keine Erstattung auszahlen.</translation>
    </message>
    <message>
        <source>This order names no payment method, so the store cannot pay a refund.</source>
        <translation>Diese Bestellung nennt keine Zahlungsart, daher kann der Shop keine Erstattung auszahlen.</translation>
    </message>
    <message>
        <source>No payment of this order has been captured, so there is nothing to refund. It can be cancelled instead.</source>
        <translation>Für diese Bestellung wurde keine Zahlung eingezogen, daher gibt es nichts zu erstatten. Sie kann stattdessen storniert werden.</translation>
    </message>
    <message>
        <source>No payment of this order has been captured, so there is nothing to refund.</source>
        <translation>Für diese Bestellung wurde keine Zahlung eingezogen, daher gibt es nichts zu erstatten.</translation>
    </message>
    <message>
        <source>Choose at least one item that was paid for.</source>
        <translation>Wählen Sie mindestens einen Artikel, der bezahlt wurde.</translation>
    </message>
    <message>
        <source>All that was paid for this order has been refunded.</source>
        <translation>Alles, was für diese Bestellung gezahlt wurde, ist erstattet.</translation>
    </message>
    <message>
        <source>A different refund from another desk has taken this number on the order (%1), so this one has not been paid.</source>
        <translation>Eine andere Erstattung von einem anderen Arbeitsplatz hat diese Nummer der Bestellung belegt (%1). Diese hier wurde daher nicht gezahlt.</translation>
    </message>
    <message>
        <source>An edit, a return, an exchange or a claim is open on this order, and the store would pay and then fail. Confirm or cancel that in the store first.</source>
        <translation>Zu dieser Bestellung ist eine Änderung, eine Retoure, ein Umtausch oder eine Reklamation offen. Der Shop würde zahlen und dann scheitern. Bestätigen Sie das zuerst im Shop, oder brechen Sie es dort ab.</translation>
    </message>
    <message>
        <source>An operation on this order (%1) is not settled yet. Let it finish, or take it back or resolve it in the outbox first.</source>
        <translation>Ein Vorgang zu dieser Bestellung (%1) ist noch nicht abgeschlossen. Warten Sie ihn erst ab, oder ziehen Sie ihn im Postausgang zurück, oder klären Sie ihn dort.</translation>
    </message>
    <message>
        <source>The order has changed since this was approved.</source>
        <translation>Die Bestellung hat sich seit der Freigabe geändert.</translation>
    </message>
    <message>
        <source>The store shows this order as disputed. The customer&apos;s bank may take the money back as well.</source>
        <translation>Der Shop zeigt diese Bestellung als angefochten. Die Bank des Kunden holt das Geld möglicherweise zusätzlich zurück.</translation>
    </message>
    <message>
        <source>The store shows this order as &quot;%1&quot;, so the customer may never have paid.</source>
        <translation>Der Shop zeigt diese Bestellung als „%1“. Der Kunde hat also möglicherweise nie gezahlt.</translation>
    </message>
    <message>
        <source>Someone has marked another refund of this order as done (%1), though the store does not list it under that key. Check at the payment provider what has been paid back.</source>
        <translation>Jemand hat eine andere Erstattung dieser Bestellung als erfolgt markiert (%1), obwohl der Shop sie unter diesem Schlüssel nicht aufführt. Prüfen Sie beim Zahlungsanbieter, was zurückgezahlt wurde.</translation>
    </message>
    <message>
        <source>Another refund of this order is not finished. If that goes through as well, the customer gets both.</source>
        <translation>Eine andere Erstattung dieser Bestellung ist nicht beendet. Geht sie ebenfalls durch, erhält der Kunde beide.</translation>
    </message>
    <message>
        <source>This order has been paid back (%1), so another way of paying it back could pay it twice.</source>
        <translation>Diese Bestellung wurde zurückgezahlt (%1). Eine Rückzahlung auf anderem Weg könnte daher zu einer Doppelzahlung führen.</translation>
    </message>
    <message>
        <source>An order that has got this far cannot be cancelled. Refund it instead.</source>
        <translation>Eine so weit fortgeschrittene Bestellung kann nicht storniert werden. Erstatten Sie sie stattdessen.</translation>
    </message>
    <message>
        <source>The store does not cancel this order.</source>
        <translation>Der Shop storniert diese Bestellung nicht.</translation>
    </message>
    <message>
        <source>Pay the customer yourself, and record the refund in the store.</source>
        <translation>Zahlen Sie dem Kunden das Geld selbst, und vermerken Sie die Erstattung im Shop.</translation>
    </message>
    <message>
        <source>payment %1 with %2 left</source>
        <translation>Zahlung %1 mit %2 Rest</translation>
    </message>
    <message>
        <source>This order has no captured payment &quot;%1&quot;.</source>
        <translation>Diese Bestellung hat keine eingezogene Zahlung „%1“.</translation>
    </message>
    <message>
        <source>If it did go through, this can pay the order twice.</source>
        <translation>Falls das doch durchgegangen ist, kann die Bestellung hiermit doppelt zurückgezahlt werden.</translation>
    </message>
    <message>
        <source>An earlier refund of %1 does not say which items it was for. Check in the store whether it covered these.</source>
        <translation>Eine frühere Erstattung von %1 nennt nicht, für welche Artikel sie war. Prüfen Sie im Shop, ob sie diese Artikel umfasste.</translation>
    </message>
    <message>
        <source>That takes up all that is left of this order. If the money is still owed, delete that record in the store first.</source>
        <translation>Das belegt den ganzen Rest dieser Bestellung. Falls das Geld noch geschuldet wird, löschen Sie zuerst diesen Eintrag im Shop.</translation>
    </message>
    <message>
        <source>The store has recorded a refund of %1, and does not show that it was paid.</source>
        <translation>Der Shop hat eine Erstattung von %1 vermerkt und zeigt nicht, dass sie gezahlt wurde.</translation>
    </message>
    <message>
        <source>Its refunds came to %1 and now come to %2.</source>
        <translation>Die Erstattungen betrugen %1 und betragen jetzt %2.</translation>
    </message>
    <message>
        <source>This order has no return &quot;%1&quot;.</source>
        <translation>Diese Bestellung hat keine Retoure „%1“.</translation>
    </message>
    <message>
        <source>The store has rejected this return.</source>
        <translation>Der Shop hat diese Retoure zurückgewiesen.</translation>
    </message>
    <message>
        <source>This return was created twice, and the other has been refunded.</source>
        <translation>Diese Retoure wurde zweimal angelegt, und die andere wurde erstattet.</translation>
    </message>
    <message>
        <source>This pays the same amount a second time.</source>
        <translation>Damit wird derselbe Betrag ein zweites Mal gezahlt.</translation>
    </message>
    <message>
        <source>If it did go through, this makes a second one.</source>
        <translation>Falls das doch durchgegangen ist, wird es hiermit ein zweites Mal angelegt.</translation>
    </message>
    <message>
        <source>This order was paid in several payments, and a refund goes to one: %1. Choose it in the refund dialog, or give &quot;refund&quot; its number with --payment.</source>
        <translation>Diese Bestellung wurde mit mehreren Zahlungen bezahlt, und eine Erstattung geht an eine davon: %1. Wählen Sie sie im Erstattungsdialog, oder geben Sie bei „refund“ ihre Nummer mit --payment an.</translation>
    </message>
    <message>
        <source>This order&apos;s shipping has been refunded already.</source>
        <translation>Der Versand dieser Bestellung wurde bereits erstattet.</translation>
    </message>
    <message>
        <source>The store shows %1 already refunded on this order.</source>
        <translation>Der Shop zeigt für diese Bestellung %1 als bereits erstattet.</translation>
    </message>
    <message>
        <source>The store shows this order as cancelled.</source>
        <translation>Der Shop zeigt diese Bestellung als storniert.</translation>
    </message>
    <message>
        <source>The store shows this order as partly refunded.</source>
        <translation>Der Shop zeigt diese Bestellung als teilweise erstattet.</translation>
    </message>
    <message>
        <source>The store shows this order as refunded.</source>
        <translation>Der Shop zeigt diese Bestellung als erstattet.</translation>
    </message>
    <message>
        <source>The order export&apos;s row for it could not be read, so it may have been paid back. %1</source>
        <translation>Die Zeile dieser Bestellung im Bestellexport war nicht lesbar. Möglicherweise wurde sie also schon zurückgezahlt. %1</translation>
    </message>
    <message>
        <source>Its status was &quot;%1&quot; and is now &quot;%2&quot;.</source>
        <translation>Der Status war „%1“ und ist jetzt „%2“.</translation>
    </message>
    <message>
        <source>%1 × %2 is more than can be refunded. Ordered: %3. Refunded before: %4.</source>
        <translation>%1 × %2 ist mehr, als erstattet werden kann. Bestellt: %3. Schon erstattet: %4.</translation>
    </message>
    <message>
        <source>%1 × %2 is more than can be returned. Ordered: %3. In other returns: %4.</source>
        <translation>%1 × %2 ist mehr, als retourniert werden kann. Bestellt: %3. In anderen Retouren: %4.</translation>
    </message>
    <message>
        <source>A refund that the store has not finished takes up all that is left of this order. Once you know that it was never paid, delete it in the store.</source>
        <translation>Eine Erstattung, die der Shop nicht beendet hat, belegt den ganzen Rest dieser Bestellung. Löschen Sie sie im Shop, sobald Sie wissen, dass sie nie gezahlt wurde.</translation>
    </message>
    <message>
        <source>The store shows this order as &quot;%1&quot;. The portal does not know whether such an order is safe to pay back.</source>
        <translation>Der Shop zeigt diese Bestellung als „%1“. Das Portal weiß nicht, ob eine solche Bestellung gefahrlos zurückgezahlt werden kann.</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>The store accepted it, but now shows the order as &quot;%1&quot;, with nothing refunded.</source>
        <translation>Der Shop hat den Vorgang angenommen, zeigt die Bestellung aber jetzt als „%1“, ohne Erstattung.</translation>
    </message>
    <message>
        <source>The store has paid the refund. The order is not cancelled yet.</source>
        <translation>Der Shop hat die Erstattung gezahlt. Die Bestellung ist noch nicht storniert.</translation>
    </message>
    <message>
        <source>The order is cancelled, but the store has not paid back %1 of it.</source>
        <translation>Die Bestellung ist storniert, aber der Shop hat %1 davon nicht zurückgezahlt.</translation>
    </message>
    <message>
        <source>The order is cancelled, but the store never finished its refund of %1. Check at the payment provider whether it was paid.</source>
        <translation>Die Bestellung ist storniert, aber der Shop hat die Erstattung von %1 nie beendet. Prüfen Sie beim Zahlungsanbieter, ob sie gezahlt wurde.</translation>
    </message>
    <message>
        <source>The store says that this refund has failed, and that the money has not reached the customer.</source>
        <translation>Laut Shop ist diese Erstattung fehlgeschlagen, und das Geld hat den Kunden nicht erreicht.</translation>
    </message>
    <message>
        <source>The store listed this refund, and has since dropped it.</source>
        <translation>Der Shop hat diese Erstattung aufgeführt und inzwischen verworfen.</translation>
    </message>
    <message>
        <source>The order is cancelled. That payout failed, and a later refund has taken its place.</source>
        <translation>Die Bestellung ist storniert. Die Auszahlung dazu ist fehlgeschlagen und wurde durch eine spätere Erstattung ersetzt.</translation>
    </message>
    <message numerus="yes">
        <source>The store shows %Ln refund(s) under this key, so the customer has been paid more than once.</source>
        <translation>
            <numerusform>Der Shop zeigt %Ln Erstattung unter diesem Schlüssel. Der Kunde hat das Geld also mehr als einmal erhalten.</numerusform>
            <numerusform>Der Shop zeigt %Ln Erstattungen unter diesem Schlüssel. Der Kunde hat das Geld also mehr als einmal erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store&apos;s address was changed after this was saved.</source>
        <translation>Die Adresse des Shops wurde geändert, nachdem dieser Vorgang gespeichert wurde.</translation>
    </message>
    <message>
        <source>another desk</source>
        <translation>einem anderen Arbeitsplatz</translation>
    </message>
    <message>
        <source>Its batch was stopped, so it is not sent again. The store does not show that it went through.</source>
        <translation>Der Stapel wurde gestoppt, daher wird der Vorgang nicht erneut gesendet. Der Shop zeigt nicht, dass er durchgegangen ist.</translation>
    </message>
    <message>
        <source>Its batch was stopped, so nothing more is sent.</source>
        <translation>Der Stapel wurde gestoppt, daher wird nichts mehr gesendet.</translation>
    </message>
    <message>
        <source>A request by %1 (%2) began to pay this order back, and its result is still not known. It may have paid.</source>
        <translation>Eine Anfrage von %1 (%2) hat mit der Rückzahlung dieser Bestellung begonnen, und ihr Ergebnis ist noch immer unbekannt. Möglicherweise wurde gezahlt.</translation>
    </message>
    <message>
        <source>The claim on the order could not be taken just now.</source>
        <translation>Die Sperre für die Bestellung konnte gerade nicht gesetzt werden.</translation>
    </message>
    <message>
        <source>The store does not show it, and it is not safe to send twice.</source>
        <translation>Der Shop zeigt den Vorgang nicht, und er lässt sich nicht gefahrlos zweimal senden.</translation>
    </message>
    <message>
        <source>The program that was sending it stopped before the reply.</source>
        <translation>Das Programm, das den Vorgang sendete, wurde vor der Antwort beendet.</translation>
    </message>
    <message>
        <source>When this order was last seen, it showed this as done already, and the store does not say how it stands now. Check in the store.</source>
        <translation>Als diese Bestellung zuletzt gesehen wurde, zeigte sie dies bereits als erfolgt, und der Shop nennt den jetzigen Stand nicht. Prüfen Sie es im Shop.</translation>
    </message>
    <message>
        <source>Late reply: %1</source>
        <translation>Späte Antwort: %1</translation>
    </message>
    <message>
        <source>Another request, by %1, is paying this order back. This one waits for its result.</source>
        <translation>Eine andere Anfrage von %1 zahlt diese Bestellung gerade zurück. Dieser Vorgang wartet auf ihr Ergebnis.</translation>
    </message>
    <message>
        <source>The store listed the refund, and has since dropped it.</source>
        <translation>Der Shop hat die Erstattung aufgeführt und inzwischen verworfen.</translation>
    </message>
    <message>
        <source>The store lists the refund, and is still waiting for its payment provider.</source>
        <translation>Der Shop führt die Erstattung auf und wartet noch auf seinen Zahlungsanbieter.</translation>
    </message>
    <message>
        <source>The store shows a refund of this order as pending.</source>
        <translation>Der Shop zeigt eine Erstattung dieser Bestellung als ausstehend.</translation>
    </message>
    <message>
        <source>The store lists the refund, but has never finished it. If it was not paid, delete it in the store before you send it again.</source>
        <translation>Der Shop führt die Erstattung auf, hat sie aber nie beendet. Falls sie nicht gezahlt wurde, löschen Sie sie im Shop, bevor Sie sie erneut senden.</translation>
    </message>
    <message>
        <source>It comes from a backup, and may have been sent or taken back after that was made.</source>
        <translation>Der Vorgang stammt aus einer Sicherung und wurde nach deren Erstellung möglicherweise gesendet oder zurückgezogen.</translation>
    </message>
    <message>
        <source>Sending to the store.</source>
        <translation>Wird an den Shop gesendet.</translation>
    </message>
    <message>
        <source>Sending again under the same key.</source>
        <translation>Wird unter demselben Schlüssel erneut gesendet.</translation>
    </message>
    <message>
        <source>Cancelling the order, now that its refund is paid.</source>
        <translation>Die Erstattung ist gezahlt; jetzt wird die Bestellung storniert.</translation>
    </message>
    <message>
        <source>The portal stopped waiting before the reply came.</source>
        <translation>Das Portal hat das Warten beendet, bevor die Antwort kam.</translation>
    </message>
    <message numerus="yes">
        <source>It has been unsettled for %Ln day(s).</source>
        <translation>
            <numerusform>Der Vorgang ist seit %Ln Tag nicht abgeschlossen.</numerusform>
            <numerusform>Der Vorgang ist seit %Ln Tagen nicht abgeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Asked for again by %1.</source>
        <translation>Erneut angefordert von %1.</translation>
    </message>
    <message>
        <source>asked for by %1 on %2</source>
        <translation>angefordert von %1 am %2</translation>
    </message>
    <message>
        <source>The items go back in stock.</source>
        <translation>Die Artikel gehen zurück in den Bestand.</translation>
    </message>
    <message>
        <source>%1 stopped its batch.</source>
        <translation>%1 hat den Stapel gestoppt.</translation>
    </message>
    <message>
        <source>Only an operation that is unknown or in review takes a decision. Pause one that is being sent, and wait for its reply.</source>
        <translation>Entscheiden lässt sich nur über einen Vorgang, der ungewiss oder in Klärung ist. Wird einer gerade gesendet, pausieren Sie ihn, und warten Sie auf die Antwort.</translation>
    </message>
    <message>
        <source>Only an unsettled operation can be paused or resumed.</source>
        <translation>Nur ein nicht abgeschlossener Vorgang kann pausiert oder fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Only an operation that cannot have reached the store can be taken back.</source>
        <translation>Zurückziehen lässt sich nur ein Vorgang, der den Shop nicht erreicht haben kann.</translation>
    </message>
    <message>
        <source>It has changed meanwhile. Look at it again, and then decide.</source>
        <translation>Der Vorgang hat sich inzwischen geändert. Sehen Sie ihn erneut an, und entscheiden Sie dann.</translation>
    </message>
    <message>
        <source>%1 chose to send it: %2</source>
        <translation>%1 hat entschieden, zu senden: %2</translation>
    </message>
    <message>
        <source>Confirmed with &quot;%1&quot;.</source>
        <translation>Bestätigt mit „%1“.</translation>
    </message>
    <message>
        <source>Confirmed with --yes.</source>
        <translation>Bestätigt mit --yes.</translation>
    </message>
    <message>
        <source>Confirmed by typing &quot;%1&quot;.</source>
        <translation>Bestätigt durch Eingabe von „%1“.</translation>
    </message>
    <message>
        <source>A decision needs a note that says what you checked.</source>
        <translation>Eine Entscheidung braucht eine Notiz dazu, was Sie geprüft haben.</translation>
    </message>
    <message>
        <source>%1 extra</source>
        <translation>%1 zusätzlich</translation>
    </message>
    <message>
        <source>From payment %1</source>
        <translation>Aus Zahlung %1</translation>
    </message>
    <message>
        <source>The key %1 has been used with other input (%2), so nothing was saved or sent.</source>
        <translation>Der Schlüssel %1 wurde schon mit anderen Angaben verwendet (%2). Daher wurde nichts gespeichert oder gesendet.</translation>
    </message>
    <message>
        <source>Marked done by %1: %2</source>
        <translation>Von %1 als erfolgt markiert: %2</translation>
    </message>
    <message>
        <source>Marked not done by %1: %2</source>
        <translation>Von %1 als nicht erfolgt markiert: %2</translation>
    </message>
    <message>
        <source>Note: &quot;%1&quot;</source>
        <translation>Notiz: „%1“</translation>
    </message>
    <message numerus="yes">
        <source>A reason or note can have at most %Ln character(s). Shorten it.</source>
        <translation>
            <numerusform>Ein Grund oder eine Notiz darf höchstens %Ln Zeichen haben. Kürzen Sie den Text.</numerusform>
            <numerusform>Ein Grund oder eine Notiz darf höchstens %Ln Zeichen haben. Kürzen Sie den Text.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier request has this number, with another reason or note (%1). Nothing was saved or sent.</source>
        <translation>Eine frühere Anfrage hat diese Nummer, mit anderem Grund oder anderer Notiz (%1). Es wurde nichts gespeichert oder gesendet.</translation>
    </message>
    <message>
        <source>Paused by %1.</source>
        <translation>Pausiert von %1.</translation>
    </message>
    <message>
        <source>Reason: %1.</source>
        <translation>Grund: %1.</translation>
    </message>
    <message>
        <source>Resumed by %1.</source>
        <translation>Fortgesetzt von %1.</translation>
    </message>
    <message>
        <source>Saved by %1.</source>
        <translation>Gespeichert von %1.</translation>
    </message>
    <message>
        <source>It has been sent again meanwhile, and that may have gone through. Pause it, check in the store again, and then decide.</source>
        <translation>Der Vorgang wurde inzwischen erneut gesendet und ist dabei möglicherweise durchgegangen. Pausieren Sie ihn, prüfen Sie erneut im Shop, und entscheiden Sie dann.</translation>
    </message>
    <message>
        <source>It is stopped, and so is not sent anyway.</source>
        <translation>Der Vorgang ist gestoppt und wird ohnehin nicht gesendet.</translation>
    </message>
    <message>
        <source>Taken back by %1.</source>
        <translation>Zurückgezogen von %1.</translation>
    </message>
    <message>
        <source>Of the product %1; price in minor units: %2</source>
        <translation>Zum Produkt %1; Preis in kleinster Währungseinheit: %2</translation>
    </message>
    <message>
        <source>Warned: %1</source>
        <translation>Gewarnt: %1</translation>
    </message>
    <message>
        <source>The store answered with the order %1. If that is the one you mean, use that id.</source>
        <translation>Der Shop hat mit der Bestellung %1 geantwortet. Falls Sie diese meinen, verwenden Sie deren ID.</translation>
    </message>
    <message>
        <source>the connection closed before a whole reply came</source>
        <translation>die Verbindung wurde vor einer vollständigen Antwort getrennt</translation>
    </message>
    <message>
        <source>The store answered with an error (HTTP %1: %2), which it can also do after it has paid.</source>
        <translation>Der Shop hat mit einem Fehler geantwortet (HTTP %1: %2). Das kann er auch tun, nachdem er gezahlt hat.</translation>
    </message>
    <message>
        <source>The store does not let this API key do that. Ask for one with the right, then ask again.</source>
        <translation>Der Shop erlaubt das diesem API-Schlüssel nicht. Besorgen Sie einen mit dieser Berechtigung, und fordern Sie den Vorgang dann erneut an.</translation>
    </message>
    <message>
        <source>HTTP %1 came from something that does not answer like the store. Check its address, and any proxy.</source>
        <translation>HTTP %1 kam von einer Stelle, die nicht wie der Shop antwortet. Prüfen Sie die Adresse und einen etwaigen Proxy.</translation>
    </message>
    <message>
        <source>The store did not accept the API key.</source>
        <translation>Der Shop hat den API-Schlüssel nicht akzeptiert.</translation>
    </message>
    <message>
        <source>This order has no card charge to refund.</source>
        <translation>Diese Bestellung hat keine Kartenbelastung, die sich erstatten ließe.</translation>
    </message>
    <message>
        <source>This store offers no order reads (HTTP %1). Refund and cancel still work by order id.</source>
        <translation>Dieser Shop bietet keinen Bestellabruf (HTTP %1). Erstatten und Stornieren funktionieren weiterhin per Bestell-ID.</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>kein Grund angegeben</translation>
    </message>
    <message>
        <source>No reply: %1.</source>
        <translation>Keine Antwort: %1.</translation>
    </message>
    <message>
        <source>The store has no order with this id. Check the id, and that this is the right store.</source>
        <translation>Der Shop hat keine Bestellung mit dieser ID. Prüfen Sie die ID und ob dies der richtige Shop ist.</translation>
    </message>
    <message>
        <source>The store asked for fewer requests.</source>
        <translation>Der Shop hat um weniger Anfragen gebeten.</translation>
    </message>
    <message>
        <source>The store refused to show its orders (%1).</source>
        <translation>Der Shop hat den Abruf seiner Bestellungen abgewiesen (%1).</translation>
    </message>
    <message>
        <source>Order reads are turned off for this store. Refund and cancel still work by order id.</source>
        <translation>Der Bestellabruf ist für diesen Shop ausgeschaltet. Erstatten und Stornieren funktionieren weiterhin per Bestell-ID.</translation>
    </message>
    <message>
        <source>The store&apos;s address redirects (HTTP %1), and the portal follows no redirect.</source>
        <translation>Die Adresse des Shops leitet weiter (HTTP %1), und das Portal folgt keiner Weiterleitung.</translation>
    </message>
    <message>
        <source>The store&apos;s reply (HTTP %1) does not say how it ended.</source>
        <translation>Die Antwort des Shops (HTTP %1) nennt das Ergebnis nicht.</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not the JSON that a store sends. Check the store&apos;s address, and whether a sign-in page or a proxy is in the way.</source>
        <translation>Die Antwort (HTTP %1) ist nicht das JSON, das ein Shop sendet. Prüfen Sie die Adresse des Shops und ob eine Anmeldeseite oder ein Proxy im Weg ist.</translation>
    </message>
    <message>
        <source>the reply is larger than %1</source>
        <translation>die Antwort ist größer als %1</translation>
    </message>
    <message>
        <source>The store&apos;s reply (HTTP %1) does not show it as done.</source>
        <translation>Die Antwort des Shops (HTTP %1) zeigt den Vorgang nicht als erfolgt.</translation>
    </message>
    <message>
        <source>The store had an error (HTTP %1).</source>
        <translation>Im Shop ist ein Fehler aufgetreten (HTTP %1).</translation>
    </message>
    <message>
        <source>this computer stood still before the request left</source>
        <translation>dieser Computer stand still, bevor die Anfrage hinausging</translation>
    </message>
    <message>
        <source>The store refused it (%1).</source>
        <translation>Der Shop hat die Anfrage abgewiesen (%1).</translation>
    </message>
    <message>
        <source>no reply within %1 s</source>
        <translation>keine Antwort innerhalb von %1&#xa0;s</translation>
    </message>
    <message>
        <source>The store could not be reached (%1).</source>
        <translation>Der Shop war nicht erreichbar (%1).</translation>
    </message>
    <message>
        <source>This order&apos;s payments cannot be read, or are in a currency that is not known here. Pay it back in the store itself.</source>
        <translation>Die Zahlungen dieser Bestellung sind nicht lesbar oder in einer hier unbekannten Währung. Zahlen Sie die Bestellung direkt im Shop zurück.</translation>
    </message>
    <message>
        <source>%1 Nothing is sent until a manager approves it.</source>
        <translation>%1 Es wird nichts gesendet, bis ein Manager es freigibt.</translation>
    </message>
    <message>
        <source>Approved by %1.</source>
        <translation>Freigegeben von %1.</translation>
    </message>
    <message>
        <source>Whoever asked has been removed from the team.</source>
        <translation>Die anfordernde Person wurde aus dem Team entfernt.</translation>
    </message>
    <message>
        <source>Support asked for it.</source>
        <translation>Der Support hat es angefordert.</translation>
    </message>
    <message>
        <source>The asker&apos;s limit for an order does not cover it, with the order&apos;s other refunds.</source>
        <translation>Das Limit der anfordernden Person pro Bestellung reicht dafür nicht, zusammen mit den anderen Erstattungen der Bestellung.</translation>
    </message>
    <message>
        <source>The asker&apos;s limit for 24 hours does not cover it.</source>
        <translation>Das Limit der anfordernden Person für 24 Stunden reicht dafür nicht.</translation>
    </message>
    <message>
        <source>Its batch is beyond the asker&apos;s limits.</source>
        <translation>Der Stapel überschreitet die Limits der anfordernden Person.</translation>
    </message>
    <message>
        <source>%1 reported on a request of its own under this key, and has it in place of %2.</source>
        <translation>%1 hat unter diesem Schlüssel eine eigene Anfrage gemeldet und ist anstelle von %2 zuständig.</translation>
    </message>
    <message>
        <source>A change on %1 came too late to count, since %2 had it by then.</source>
        <translation>Eine Änderung auf %1 kam zu spät und zählt nicht, da inzwischen %2 zuständig war.</translation>
    </message>
    <message>
        <source>Declined by %1: %2</source>
        <translation>Abgelehnt von %1: %2</translation>
    </message>
    <message>
        <source>%1 had asked for this on another desk, and that request may have been paid.</source>
        <translation>%1 hatte dies an einem anderen Arbeitsplatz angefordert, und auf jene Anfrage hin wurde möglicherweise gezahlt.</translation>
    </message>
    <message>
        <source>%1 asked for this too (%2). It is one operation, which %3 has in hand.</source>
        <translation>%1 hat dies ebenfalls angefordert (%2). Es ist ein einziger Vorgang, für den %3 zuständig ist.</translation>
    </message>
    <message>
        <source>It was unsettled when this desk left its team, and another desk may have sent it.</source>
        <translation>Der Vorgang war nicht abgeschlossen, als dieser Arbeitsplatz sein Team verließ. Ein anderer Arbeitsplatz hat ihn möglicherweise gesendet.</translation>
    </message>
    <message>
        <source>Nothing was sent after all.</source>
        <translation>Es wurde doch nichts gesendet.</translation>
    </message>
    <message>
        <source>%1 had asked for number %2 on this order first (%3). This one is now number %4, and sending it makes it a further one.</source>
        <translation>%1 hatte Nummer %2 zu dieser Bestellung zuerst angefordert (%3). Dieser Vorgang hat jetzt Nummer %4. Wird er gesendet, kommt er zusätzlich hinzu.</translation>
    </message>
    <message>
        <source>Another request on this order may be under way (%1, asked for by %2). This one waits for its result.</source>
        <translation>Eine andere Anfrage zu dieser Bestellung läuft möglicherweise gerade (%1, angefordert von %2). Dieser Vorgang wartet auf ihr Ergebnis.</translation>
    </message>
    <message>
        <source>Another request on this order is in doubt too (%1, asked for by %2). Mark one of them done or not done first.</source>
        <translation>Eine andere Anfrage zu dieser Bestellung ist ebenfalls ungewiss (%1, angefordert von %2). Markieren Sie zuerst eine der beiden als erfolgt oder nicht erfolgt.</translation>
    </message>
    <message>
        <source>%1 asked for this number too (%2), on another desk. That request is now number %3.</source>
        <translation>%1 hat diese Nummer ebenfalls angefordert (%2), an einem anderen Arbeitsplatz. Jene Anfrage hat jetzt Nummer %3.</translation>
    </message>
    <message>
        <source>%1 asked to take it back.</source>
        <translation>%1 hat das Zurückziehen angefordert.</translation>
    </message>
    <message>
        <source>Taken back. The team&apos;s database has confirmed that no desk has sent it.</source>
        <translation>Zurückgezogen. Die Team-Datenbank hat bestätigt, dass kein Arbeitsplatz den Vorgang gesendet hat.</translation>
    </message>
    <message>
        <source>Taken over by %1 from %2.</source>
        <translation>%1 hat den Vorgang von %2 übernommen.</translation>
    </message>
    <message>
        <source>The team&apos;s database has gone back to an earlier state, so another desk may have sent this.</source>
        <translation>Die Team-Datenbank ist auf einen früheren Stand zurückgefallen. Ein anderer Arbeitsplatz hat dies daher möglicherweise gesendet.</translation>
    </message>
    <message>
        <source>The store&apos;s address redirects, and the portal follows no redirect.</source>
        <translation>Die Adresse des Shops leitet weiter, und das Portal folgt keiner Weiterleitung.</translation>
    </message>
    <message>
        <source>Correct the store&apos;s address.</source>
        <translation>Korrigieren Sie die Adresse des Shops.</translation>
    </message>
    <message>
        <source>Correct it with &quot;merchant-portal-cli store edit&quot;.</source>
        <translation>Korrigieren Sie das mit „merchant-portal-cli store edit“.</translation>
    </message>
    <message>
        <source>Change that under More settings.</source>
        <translation>Ändern Sie das unter „Mehr Einstellungen“.</translation>
    </message>
    <message>
        <source>Change that with &quot;store edit --%1&quot;.</source>
        <translation>Ändern Sie das mit „store edit --%1“.</translation>
    </message>
    <message>
        <source>Copy it from the store, and enter it again.</source>
        <translation>Kopieren Sie den Wert aus dem Shop, und geben Sie ihn erneut ein.</translation>
    </message>
    <message>
        <source>Save one with &quot;merchant-portal-cli store set-key&quot;, or set MERCHANT_PORTAL_API_KEY, which goes first.</source>
        <translation>Speichern Sie einen mit „merchant-portal-cli store set-key“, oder setzen Sie MERCHANT_PORTAL_API_KEY, was Vorrang hat.</translation>
    </message>
    <message>
        <source>Enter the key to use it until you quit.</source>
        <translation>Geben Sie den Schlüssel ein, um ihn bis zum Beenden zu verwenden.</translation>
    </message>
    <message>
        <source>Unlock it, or set MERCHANT_PORTAL_API_KEY.</source>
        <translation>Entsperren Sie den Schlüsselbund, oder setzen Sie MERCHANT_PORTAL_API_KEY.</translation>
    </message>
    <message>
        <source>If the store has none, turn order reads off.</source>
        <translation>Falls der Shop keinen Bestellabruf bietet, schalten Sie ihn aus.</translation>
    </message>
    <message>
        <source>If the store has none, use &quot;store edit --reads off&quot;.</source>
        <translation>Falls der Shop keinen Bestellabruf bietet, verwenden Sie „store edit --reads off“.</translation>
    </message>
    <message>
        <source>Nothing goes out until you resume.</source>
        <translation>Es wird nichts gesendet, bis Sie fortsetzen.</translation>
    </message>
    <message>
        <source>&quot;merchant-portal-cli resume&quot; ends that.</source>
        <translation>„merchant-portal-cli resume“ beendet das.</translation>
    </message>
    <message>
        <source>%1: enter it in Settings, under &quot;Test or change&quot;.</source>
        <translation>%1: in den Einstellungen unter „Testen oder ändern“ eingeben.</translation>
    </message>
    <message>
        <source>%1: save it with &quot;merchant-portal-cli store %2&quot;, or set %3.</source>
        <translation>%1: mit „merchant-portal-cli store %2“ speichern oder %3 setzen.</translation>
    </message>
    <message>
        <source>Add what is missing in Settings, under &quot;Test or change&quot;.</source>
        <translation>Ergänzen Sie das Fehlende in den Einstellungen unter „Testen oder ändern“.</translation>
    </message>
    <message>
        <source>Add that with &quot;merchant-portal-cli store edit --%1&quot;. Then run &quot;store %2&quot; or set %3, if you have not yet.</source>
        <translation>Ergänzen Sie das mit „merchant-portal-cli store edit --%1“. Führen Sie dann „store %2“ aus, oder setzen Sie %3, falls noch nicht geschehen.</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>Put an API key from standard input in the keychain.</source>
        <translation>Einen API-Schlüssel von der Standardeingabe im Schlüsselbund ablegen.</translation>
    </message>
    <message>
        <source>Missing for &quot;%1&quot;: %2.</source>
        <translation>Für „%1“ fehlt: %2.</translation>
    </message>
    <message>
        <source>There is no API key for &quot;%1&quot;.</source>
        <translation>Für „%1“ gibt es keinen API-Schlüssel.</translation>
    </message>
    <message>
        <source>The store&apos;s settings changed just now.</source>
        <translation>Die Einstellungen des Shops wurden soeben geändert.</translation>
    </message>
    <message>
        <source>Sending is paused.</source>
        <translation>Das Senden ist pausiert.</translation>
    </message>
    <message>
        <source>The store has been removed.</source>
        <translation>Der Shop wurde entfernt.</translation>
    </message>
    <message>
        <source>The store is limiting requests, at most until %1. Saved work waits for that.</source>
        <translation>Der Shop begrenzt die Anfragen, längstens bis %1. Gespeicherte Vorgänge warten so lange.</translation>
    </message>
    <message>
        <source>An id is 1 to 128 letters, digits, - or _, and not digits alone.</source>
        <translation>Eine ID besteht aus 1 bis 128 Buchstaben, Ziffern, - oder _, aber nicht nur aus Ziffern.</translation>
    </message>
    <message>
        <source>Waiting for the keychain.</source>
        <translation>Warten auf den Schlüsselbund.</translation>
    </message>
    <message>
        <source>The store has named a payment for it, and only the same key finishes that order, so do not make it another way.</source>
        <translation>Der Shop hat dafür eine Zahlung genannt, und nur derselbe Schlüssel vollendet diese Bestellung. Legen Sie sie daher nicht auf anderem Weg an.</translation>
    </message>
    <message>
        <source>It may have gone through, so do not pay it back another way.</source>
        <translation>Der Vorgang ist möglicherweise durchgegangen. Zahlen Sie daher nicht auf anderem Weg zurück.</translation>
    </message>
    <message>
        <source>It may have gone through, so do not make it another way.</source>
        <translation>Der Vorgang ist möglicherweise durchgegangen. Führen Sie ihn daher nicht auf anderem Weg aus.</translation>
    </message>
    <message>
        <source>Check in the store, then decide.</source>
        <translation>Prüfen Sie es im Shop, und entscheiden Sie dann.</translation>
    </message>
    <message>
        <source>Check at the payment provider (%1), then decide. The store can drop a refund that the provider has paid.</source>
        <translation>Prüfen Sie es beim Zahlungsanbieter (%1), und entscheiden Sie dann. Der Shop kann eine Erstattung verwerfen, die der Anbieter gezahlt hat.</translation>
    </message>
    <message>
        <source>This computer has paid nothing.</source>
        <translation>Dieser Computer hat nichts gezahlt.</translation>
    </message>
    <message>
        <source>This computer has paid nothing. Send it, or take it back.</source>
        <translation>Dieser Computer hat nichts gezahlt. Senden Sie den Vorgang, oder ziehen Sie ihn zurück.</translation>
    </message>
    <message>
        <source>It goes out once %1 is settled.</source>
        <translation>Wird gesendet, sobald %1 abgeschlossen ist.</translation>
    </message>
    <message>
        <source>%1 has it in hand.</source>
        <translation>%1 ist dafür zuständig.</translation>
    </message>
    <message>
        <source>Needs a decision</source>
        <translation>Entscheidung nötig</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Wird gesendet</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>The portal cancels it next, and pays nothing more.</source>
        <translation>Das Portal storniert als Nächstes die Bestellung und zahlt nichts mehr.</translation>
    </message>
    <message>
        <source>Send it to cancel the order, which pays nothing more.</source>
        <translation>Senden Sie den Vorgang, um die Bestellung zu stornieren. Dabei wird nichts mehr gezahlt.</translation>
    </message>
    <message>
        <source>Resume it to cancel the order.</source>
        <translation>Setzen Sie den Vorgang fort, um die Bestellung zu stornieren.</translation>
    </message>
    <message>
        <source>Refunded, not cancelled</source>
        <translation>Erstattet, nicht storniert</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (Nr.&#xa0;%2)</translation>
    </message>
    <message>
        <source>Being taken back</source>
        <translation>Wird zurückgezogen</translation>
    </message>
    <message>
        <source>This desk will not send it. Until the team&apos;s database confirms that, another desk still could.</source>
        <translation>Dieser Arbeitsplatz sendet den Vorgang nicht. Bis die Team-Datenbank das bestätigt, könnte ein anderer Arbeitsplatz ihn noch senden.</translation>
    </message>
    <message>
        <source>It is saved, and can still be taken back.</source>
        <translation>Der Vorgang ist gespeichert und kann noch zurückgezogen werden.</translation>
    </message>
    <message>
        <source>It is saved on this computer, and can still be taken back.</source>
        <translation>Der Vorgang ist auf diesem Computer gespeichert und kann noch zurückgezogen werden.</translation>
    </message>
    <message>
        <source>Waiting for the store&apos;s reply.</source>
        <translation>Warten auf die Antwort des Shops.</translation>
    </message>
    <message>
        <source>Paused in doubt</source>
        <translation>Pausiert, ungewiss</translation>
    </message>
    <message>
        <source>It settles if the store shows it. Otherwise resume it, or check in the store and decide.</source>
        <translation>Der Vorgang wird abgeschlossen, wenn der Shop ihn zeigt. Setzen Sie ihn sonst fort, oder prüfen Sie es im Shop und entscheiden Sie.</translation>
    </message>
    <message>
        <source>The portal will find out.</source>
        <translation>Das Portal findet es heraus.</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Marked not done</source>
        <translation>Als nicht erfolgt markiert</translation>
    </message>
    <message>
        <source>The store never acted on it.</source>
        <translation>Der Shop hat den Vorgang nie ausgeführt.</translation>
    </message>
    <message>
        <source>Next try when the store allows</source>
        <translation>Nächster Versuch, sobald der Shop es zulässt</translation>
    </message>
    <message>
        <source>Next try when sending is resumed</source>
        <translation>Nächster Versuch, sobald das Senden fortgesetzt wird</translation>
    </message>
    <message>
        <source>Next try when the connection is mended</source>
        <translation>Nächster Versuch, sobald die Verbindung repariert ist</translation>
    </message>
    <message>
        <source>Next try in a moment</source>
        <translation>Nächster Versuch in Kürze</translation>
    </message>
    <message>
        <source>Next try within a minute</source>
        <translation>Nächster Versuch binnen einer Minute</translation>
    </message>
    <message>
        <source>Next try in %1 min</source>
        <translation>Nächster Versuch in %1&#xa0;Min.</translation>
    </message>
    <message>
        <source>%1 (before the team)</source>
        <translation>%1 (vor dem Teambeitritt)</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>%1 erwartet</translation>
    </message>
    <message>
        <source>Unpaid</source>
        <translation>Unbezahlt</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Angefochten</translation>
    </message>
    <message>
        <source>Refund pending</source>
        <translation>Erstattung ausstehend</translation>
    </message>
    <message>
        <source>Refund recorded</source>
        <translation>Erstattung vermerkt</translation>
    </message>
    <message>
        <source>Status not known</source>
        <translation>Status unbekannt</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Bezahlt</translation>
    </message>
    <message>
        <source>Not shipped</source>
        <translation>Nicht versandt</translation>
    </message>
    <message>
        <source>Fulfilled</source>
        <translation>Abgewickelt</translation>
    </message>
    <message>
        <source>Partly shipped</source>
        <translation>Teilweise versandt</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Versandt</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Zugestellt</translation>
    </message>
    <message>
        <source>%1 ending %2</source>
        <translation>%1 mit Endziffern %2</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Zurückgewiesen</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Some orders&apos; items are not known here, so this may not be every order with that SKU.</source>
        <translation>Die Artikel einiger Bestellungen sind hier nicht bekannt. Dies sind daher möglicherweise nicht alle Bestellungen mit dieser SKU.</translation>
    </message>
    <message>
        <source>payment %1</source>
        <translation>Zahlung %1</translation>
    </message>
    <message>
        <source>the original payment method</source>
        <translation>das ursprüngliche Zahlungsmittel</translation>
    </message>
    <message>
        <source>the card that was charged</source>
        <translation>die belastete Karte</translation>
    </message>
    <message>
        <source>the card ending %1</source>
        <translation>die Karte mit den Endziffern %1</translation>
    </message>
    <message>
        <source>%1, %2 returned</source>
        <translation>%1, %2 retourniert</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Retourniert</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Zwischensumme</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Rabatt</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Zahlung %1</translation>
    </message>
    <message>
        <source>Refund only recorded</source>
        <translation>Erstattung nur vermerkt</translation>
    </message>
    <message>
        <source>A store can have up to %1 reasons of up to %2 characters each. Put a ; between them.</source>
        <translation>Ein Shop kann bis zu %1 Gründe mit je bis zu %2 Zeichen haben. Setzen Sie ein ; dazwischen.</translation>
    </message>
    <message>
        <source>Write a status and its meaning as on_hold=open. The meaning is one of: %1.</source>
        <translation>Schreiben Sie einen Status und seine Bedeutung als on_hold=open. Mögliche Bedeutungen: %1.</translation>
    </message>
    <message>
        <source>The portal knows the status &quot;%1&quot; already, as %2.</source>
        <translation>Das Portal kennt den Status „%1“ bereits, als %2.</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Unsettled</source>
        <translation>Nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Done elsewhere</source>
        <translation>Anderswo erfolgt</translation>
    </message>
    <message>
        <source>Refused or taken back</source>
        <translation>Abgewiesen oder zurückgezogen</translation>
    </message>
    <message>
        <source>Not a refund</source>
        <translation>Keine Erstattung</translation>
    </message>
    <message>
        <source>%L1 not known</source>
        <translation>%L1 unbekannt</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Clerk</source>
        <translation>Sachbearbeiter</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Manager</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>Admin</translation>
    </message>
    <message>
        <source>Looks orders up and requests refunds, which always need approval.</source>
        <translation>Schlägt Bestellungen nach und fordert Erstattungen an, die immer eine Freigabe brauchen.</translation>
    </message>
    <message>
        <source>Acts alone within the limits, and needs approval above them.</source>
        <translation>Handelt innerhalb der Limits allein und braucht darüber eine Freigabe.</translation>
    </message>
    <message>
        <source>Also approves within the limits, and takes over others&apos; work.</source>
        <translation>Erteilt außerdem Freigaben innerhalb der Limits und übernimmt Vorgänge anderer.</translation>
    </message>
    <message>
        <source>Also manages members, limits and stores.</source>
        <translation>Verwaltet außerdem Mitglieder, Limits und Shops.</translation>
    </message>
    <message>
        <source>Role: %1. Limit for an order: %2. For a day: %3.</source>
        <translation>Rolle: %1. Limits pro Bestellung: %2. Pro Tag: %3.</translation>
    </message>
    <message>
        <source>%1 was added. %2</source>
        <translation>%1 wurde hinzugefügt. %2</translation>
    </message>
    <message>
        <source>%1 was changed. %2</source>
        <translation>%1 wurde geändert. %2</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message>
        <source>%1 was given a new password.</source>
        <translation>%1 hat ein neues Passwort erhalten.</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; is at %2. Only an unattended sender sends to it.</source>
        <translation>Der Shop „%1“ hat die Adresse %2. Nur ein automatischer Sendedienst sendet an ihn.</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; is at %2. Every desk sends to it.</source>
        <translation>Der Shop „%1“ hat die Adresse %2. Jeder Arbeitsplatz sendet an ihn.</translation>
    </message>
    <message>
        <source>The desk %1 joined the team.</source>
        <translation>Der Arbeitsplatz %1 ist dem Team beigetreten.</translation>
    </message>
    <message>
        <source>The desk %1 left the team.</source>
        <translation>Der Arbeitsplatz %1 hat das Team verlassen.</translation>
    </message>
    <message>
        <source>The database was updated to a newer format.</source>
        <translation>Die Datenbank wurde auf ein neueres Format aktualisiert.</translation>
    </message>
    <message>
        <source>The database was found to have gone back to an earlier state.</source>
        <translation>Es wurde festgestellt, dass die Datenbank auf einen früheren Stand zurückgefallen ist.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Heute, %1</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <comment>day, time zone</comment>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>vor %1&#xa0;Min.</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>vor %1&#xa0;Std.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days ago</source>
        <translation>
            <numerusform>vor %Ln Tag</numerusform>
            <numerusform>vor %Ln Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>The amount may be large. Type %1, the end of the order&apos;s id, to confirm</source>
        <translation>Der Betrag ist möglicherweise hoch. Geben Sie zur Bestätigung %1 ein, das Ende der Bestell-ID</translation>
    </message>
    <message>
        <source>This is a large amount. Type %1 to confirm</source>
        <translation>Dies ist ein hoher Betrag. Geben Sie zur Bestätigung %1 ein</translation>
    </message>
    <message>
        <source>That is an order&apos;s number. Its id is needed here; copy it from the store.</source>
        <translation>Das ist eine Bestellnummer. Hier wird die ID benötigt; kopieren Sie sie aus dem Shop.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an order id or number. %2 Copy it from the store again.</source>
        <translation>„%1“ ist keine Bestell-ID oder Bestellnummer. %2 Kopieren Sie sie erneut aus dem Shop.</translation>
    </message>
    <message>
        <source>The local copy has no order #%1. If you mean order %2, whose id that is, write %3.</source>
        <translation>Die lokale Kopie hat keine Bestellung #%1. Falls Sie Bestellung %2 meinen, deren ID das ist, schreiben Sie %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 different orders. Give the id of the one you mean: %3.</source>
        <translation>„%1“ könnte %2 verschiedene Bestellungen meinen. Geben Sie die ID der gemeinten an: %3.</translation>
    </message>
    <message>
        <source>A sequence number is a whole number from 1 to %1.</source>
        <translation>Eine laufende Nummer ist eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>A slug is one word of up to 128 letters, digits, - _ or ., as in blue-mug, and starts with a letter or digit.</source>
        <translation>Ein Slug ist ein Wort aus bis zu 128 Buchstaben, Ziffern, - _ oder ., etwa blue-mug, und beginnt mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
        <source>A name is one line of 1 to 255 characters.</source>
        <translation>Ein Name ist eine Zeile mit 1 bis 255 Zeichen.</translation>
    </message>
    <message>
        <source>A SKU is one line of 1 to 255 characters.</source>
        <translation>Eine SKU ist eine Zeile mit 1 bis 255 Zeichen.</translation>
    </message>
    <message>
        <source>A price is a whole number of minor units from 0 to %1: 1250 for $12.50.</source>
        <translation>Ein Preis ist eine ganze Zahl von 0 bis %1 in der kleinsten Währungseinheit: 1250 für 12,50&#xa0;$.</translation>
    </message>
    <message>
        <source>%1 Write a limit as 500, or with a currency that differs as 500; JPY 75000.</source>
        <translation>%1 Schreiben Sie ein Limit als 500 oder, mit einer abweichenden Währung, als 500; JPY 75000.</translation>
    </message>
    <message>
        <source>That is too long.</source>
        <translation>Das ist zu lang.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount.</source>
        <translation>„%1“ ist kein Betrag.</translation>
    </message>
    <message>
        <source>Two limits are for the same currency.</source>
        <translation>Zwei Limits gelten für dieselbe Währung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an item and a quantity. Write SKU=QUANTITY, with a whole number from 1, as in MUG-01=2.</source>
        <translation>„%1“ ist kein Artikel mit Menge. Schreiben Sie SKU=QUANTITY mit einer ganzen Zahl ab 1, etwa MUG-01=2.</translation>
    </message>
    <message>
        <source>Several of the order&apos;s items are &quot;%1&quot;. Give the id of the one you mean in its place: %2.</source>
        <translation>Mehrere Artikel der Bestellung heißen „%1“. Geben Sie stattdessen die ID des gemeinten an: %2.</translation>
    </message>
    <message>
        <source>The order has no captured payment &quot;%1&quot;. It has: %2.</source>
        <translation>Die Bestellung hat keine eingezogene Zahlung „%1“. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>That is not a return&apos;s id. &quot;merchant-portal-cli return list&quot; shows them.</source>
        <translation>Das ist keine Retouren-ID. „merchant-portal-cli return list“ zeigt die IDs.</translation>
    </message>
    <message>
        <source>Quit with unsettled work?</source>
        <translation>Trotz nicht abgeschlossener Vorgänge beenden?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>If you quit</source>
        <translation>Wenn Sie beenden</translation>
    </message>
    <message>
        <source>All of it stays saved. What is waiting is tried again when the portal next runs.</source>
        <translation>Alles bleibt gespeichert. Was wartet, wird beim nächsten Start des Portals erneut versucht.</translation>
    </message>
    <message>
        <source>All of it stays saved, and nothing goes out until someone resumes it or decides.</source>
        <translation>Alles bleibt gespeichert, und nichts wird gesendet, bis jemand es fortsetzt oder entscheidet.</translation>
    </message>
    <message>
        <source>In the background</source>
        <translation>Im Hintergrund</translation>
    </message>
    <message>
        <source>The window closes and the portal keeps sending. It tells you when it is done, and quits. Start it again to see the window.</source>
        <translation>Das Fenster wird geschlossen, und das Portal sendet weiter. Wenn es fertig ist, meldet es sich und beendet sich. Starten Sie es erneut, um das Fenster zu sehen.</translation>
    </message>
    <message>
        <source>The API key is not in a keychain. After quitting, nothing goes out until it is entered again.</source>
        <translation>Der API-Schlüssel liegt in keinem Schlüsselbund. Nach dem Beenden wird nichts gesendet, bis er erneut eingegeben wird.</translation>
    </message>
    <message>
        <source>Merchant Portal has finished sending</source>
        <translation>Merchant Portal ist mit dem Senden fertig</translation>
    </message>
    <message>
        <source>Nothing is waiting. The Outbox shows what the store answered.</source>
        <translation>Nichts wartet. Der Postausgang zeigt, was der Shop geantwortet hat.</translation>
    </message>
    <message>
        <source>Merchant Portal has stopped sending</source>
        <translation>Merchant Portal hat das Senden gestoppt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln operations cannot go on without you.</source>
        <translation>
            <numerusform>%Ln Vorgang kommt ohne Sie nicht weiter.</numerusform>
            <numerusform>%Ln Vorgänge kommen ohne Sie nicht weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot; or &quot;</source>
        <translation>&quot; oder &quot;</translation>
    </message>
    <message>
        <source>The orders</source>
        <translation>Die Bestellungen</translation>
    </message>
    <message>
        <source>The amount to refund</source>
        <translation>Der zu erstattende Betrag</translation>
    </message>
    <message>
        <source>The amount, which must be the whole</source>
        <translation>Der Betrag, der der volle sein muss</translation>
    </message>
    <message>
        <source>The order&apos;s total, checked</source>
        <translation>Die Bestellsumme, zur Prüfung</translation>
    </message>
    <message>
        <source>The customer&apos;s email, checked</source>
        <translation>Die E-Mail des Kunden, zur Prüfung</translation>
    </message>
    <message>
        <source>The currency, checked</source>
        <translation>Die Währung, zur Prüfung</translation>
    </message>
    <message>
        <source>Only rows that say %1</source>
        <translation>Nur Zeilen mit %1</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>The SKU of the item to refund</source>
        <translation>Die SKU des zu erstattenden Artikels</translation>
    </message>
    <message>
        <source>The quantity to refund</source>
        <translation>Die zu erstattende Menge</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (ausgeblendet)</translation>
    </message>
    <message>
        <source>%1 says %2</source>
        <translation>%2 in Spalte %1</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Nur</translation>
    </message>
    <message>
        <source>Rows where %1</source>
        <translation>Zeilen mit %1</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>%1, against what is known of each order</source>
        <translation>%1, anhand der bekannten Daten jeder Bestellung</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Wie zuvor</translation>
    </message>
    <message>
        <source>%1, as answered for a file with these headings</source>
        <translation>%1, wie für eine Datei mit diesen Überschriften beantwortet</translation>
    </message>
    <message>
        <source>The store has this refund already, so it will not be sent again.</source>
        <translation>Der Shop hat diese Erstattung bereits, daher wird sie nicht erneut gesendet.</translation>
    </message>
    <message>
        <source>The store lists this refund already, and has not finished it. The portal waits for its result.</source>
        <translation>Der Shop führt diese Erstattung bereits auf und hat sie nicht beendet. Das Portal wartet auf ihr Ergebnis.</translation>
    </message>
    <message>
        <source>The store already shows this order as %1.</source>
        <translation>Der Shop zeigt diese Bestellung bereits als %1.</translation>
    </message>
    <message>
        <source>No card was charged, so the store is likely to refuse a refund. You can then cancel the order instead.</source>
        <translation>Es wurde keine Karte belastet, daher weist der Shop eine Erstattung wahrscheinlich ab. Sie können die Bestellung dann stattdessen stornieren.</translation>
    </message>
    <message>
        <source>Not returned: %1 paid by gift card.</source>
        <translation>Wird nicht zurückgezahlt: %1, per Gutschein bezahlt.</translation>
    </message>
    <message>
        <source>%1 was paid by gift card. Check in the store whether cancelling gives that back.</source>
        <translation>%1 wurden per Gutschein bezahlt. Prüfen Sie im Shop, ob das beim Stornieren zurückgegeben wird.</translation>
    </message>
    <message>
        <source>Not returned: %1 paid by store credit.</source>
        <translation>Wird nicht zurückgezahlt: %1, mit Guthaben bezahlt.</translation>
    </message>
    <message>
        <source>%1 was paid by store credit. Check in the store whether cancelling gives that back.</source>
        <translation>%1 wurden mit Guthaben bezahlt. Prüfen Sie im Shop, ob das beim Stornieren zurückgegeben wird.</translation>
    </message>
    <message>
        <source>The store marks this as a test order.</source>
        <translation>Der Shop kennzeichnet dies als Testbestellung.</translation>
    </message>
    <message>
        <source>%1: send it?</source>
        <translation>%1: senden?</translation>
    </message>
    <message>
        <source>%1: mark it done?</source>
        <translation>%1: als erfolgt markieren?</translation>
    </message>
    <message>
        <source>%1: mark it not done?</source>
        <translation>%1: als nicht erfolgt markieren?</translation>
    </message>
    <message>
        <source>This only cancels the order, and pays nothing more.</source>
        <translation>Damit wird nur die Bestellung storniert und nichts mehr gezahlt.</translation>
    </message>
    <message>
        <source>The store cannot tell a repeat from a new refund. If the first request did go through and does not show, this pays the customer twice.</source>
        <translation>Der Shop kann eine Wiederholung nicht von einer neuen Erstattung unterscheiden. Falls die erste Anfrage doch durchgegangen ist und nicht angezeigt wird, erhält der Kunde das Geld hiermit doppelt.</translation>
    </message>
    <message>
        <source>The store cannot tell a repeat from a new request. If the first one did go through and does not show yet, this makes a second one.</source>
        <translation>Der Shop kann eine Wiederholung nicht von einer neuen Anfrage unterscheiden. Falls die erste doch durchgegangen ist und noch nicht angezeigt wird, wird sie hiermit ein zweites Mal ausgeführt.</translation>
    </message>
    <message>
        <source>It is sent as soon as you confirm, with no time to undo.</source>
        <translation>Sobald Sie bestätigen, wird gesendet, ohne Zeit zum Rückgängigmachen.</translation>
    </message>
    <message>
        <source>%1 The portal still holds it back if it sees the order paid back another way.</source>
        <translation>%1 Das Portal hält den Vorgang dennoch zurück, wenn es sieht, dass die Bestellung auf anderem Weg zurückgezahlt wurde.</translation>
    </message>
    <message>
        <source>The store shows this order as %1, so it probably did go through.</source>
        <translation>Der Shop zeigt diese Bestellung als %1. Der Vorgang ist also wahrscheinlich doch durchgegangen.</translation>
    </message>
    <message>
        <source>The store shows it as done, so it probably did go through.</source>
        <translation>Der Shop zeigt den Vorgang als erfolgt. Er ist also wahrscheinlich doch durchgegangen.</translation>
    </message>
    <message>
        <source>Once it is marked not done, the order can be paid back another way. If it did go through, that pays it twice.</source>
        <translation>Ist der Vorgang als nicht erfolgt markiert, kann die Bestellung auf anderem Weg zurückgezahlt werden. Falls er doch durchgegangen ist, wird dann doppelt gezahlt.</translation>
    </message>
    <message>
        <source>Nothing more is sent, and the record shows it as not done on your word.</source>
        <translation>Es wird nichts mehr gesendet, und der Vorgang wird auf Ihre Angabe hin als nicht erfolgt geführt.</translation>
    </message>
    <message>
        <source>all that is left; amount not known</source>
        <translation>der ganze Rest; Betrag unbekannt</translation>
    </message>
    <message>
        <source>the full card charge; amount not known</source>
        <translation>die volle Kartenbelastung; Betrag unbekannt</translation>
    </message>
    <message>
        <source>Cancel order %1?</source>
        <translation>Bestellung %1 stornieren?</translation>
    </message>
    <message>
        <source>nothing: there is no money to pay back</source>
        <translation>nichts: Es ist kein Geld zurückzuzahlen</translation>
    </message>
    <message>
        <source>nothing: no card was charged</source>
        <translation>nichts: Es wurde keine Karte belastet</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>It is refunded first, and then cancelled. The store puts its items back in stock.</source>
        <translation>Die Bestellung wird erst erstattet und dann storniert. Der Shop bucht ihre Artikel zurück in den Bestand.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Only recorded</source>
        <translation>Nur vermerkt</translation>
    </message>
    <message>
        <source>Refunded so far</source>
        <translation>Bisher erstattet</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The portal has not seen this order. Check in the store that the id is right, and that the order has not been refunded or cancelled already.</source>
        <translation>Das Portal hat diese Bestellung nicht gesehen. Prüfen Sie im Shop, dass die ID stimmt und die Bestellung nicht schon erstattet oder storniert wurde.</translation>
    </message>
    <message>
        <source>Ask for a refund</source>
        <translation>Erstattung anfordern</translation>
    </message>
    <message>
        <source>Cancel order</source>
        <translation>Bestellung stornieren</translation>
    </message>
    <message>
        <source>Refund in full</source>
        <translation>Voll erstatten</translation>
    </message>
    <message>
        <source>Cancel and refund in full</source>
        <translation>Stornieren und voll erstatten</translation>
    </message>
    <message>
        <source>Refund %1</source>
        <translation>%1 erstatten</translation>
    </message>
    <message>
        <source>Cancel and refund %1</source>
        <translation>Stornieren und %1 erstatten</translation>
    </message>
    <message>
        <source>Order last seen as</source>
        <translation>Zuletzt gesehen als</translation>
    </message>
    <message>
        <source>The store has named a payment for it (%1). Unless the store shows that order, only sending it again finishes it.</source>
        <translation>Der Shop hat dafür eine Zahlung genannt (%1). Sofern der Shop diese Bestellung nicht zeigt, wird sie nur durch erneutes Senden vollendet.</translation>
    </message>
    <message>
        <source>Send it as a further one? %1</source>
        <translation>Als zusätzlichen Vorgang senden? %1</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>%1 senden</translation>
    </message>
    <message>
        <source>Choose this if you have seen in the store that it went through. Nothing more is sent, and the record shows it on your word.</source>
        <translation>Wählen Sie dies, wenn Sie im Shop gesehen haben, dass der Vorgang durchgegangen ist. Es wird nichts mehr gesendet, und er wird auf Ihre Angabe hin so geführt.</translation>
    </message>
    <message>
        <source>The order export is of %1. What others have paid back since then is not known.</source>
        <translation>Der Bestellexport ist vom %1. Was andere seitdem zurückgezahlt haben, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>Als erfolgt markieren</translation>
    </message>
    <message>
        <source>Mark not done</source>
        <translation>Als nicht erfolgt markieren</translation>
    </message>
    <message>
        <source>Cancel it instead</source>
        <translation>Stattdessen stornieren</translation>
    </message>
    <message>
        <source>Refund it</source>
        <translation>Erstatten</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>Send as a further refund</source>
        <translation>Als weitere Erstattung senden</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Erneut anfordern</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>Übernehmen…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Delivered on %1</source>
        <translation>Zugestellt am %1</translation>
    </message>
    <message>
        <source>Shipped on %1</source>
        <translation>Versandt am %1</translation>
    </message>
    <message>
        <source>Packed, and not shipped yet</source>
        <translation>Gepackt, noch nicht versandt</translation>
    </message>
    <message>
        <source>%1 was marked as delivered on %2.</source>
        <translation>%1 wurde am %2 als zugestellt gemeldet.</translation>
    </message>
    <message>
        <source>%1 is packed, and has not been shipped yet.</source>
        <translation>%1 ist gepackt und wurde noch nicht versandt.</translation>
    </message>
    <message>
        <source>%1 was shipped on %2.</source>
        <translation>%1 wurde am %2 versandt.</translation>
    </message>
    <message>
        <source>%1 was shipped with %2 on %3.</source>
        <translation>%1 wurde am %3 mit %2 versandt.</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Parcel %1</source>
        <translation>Paket %1</translation>
    </message>
    <message>
        <source>Ship to</source>
        <translation>Lieferadresse</translation>
    </message>
    <message>
        <source>Bill to</source>
        <translation>Rechnung an</translation>
    </message>
    <message>
        <source>The same address</source>
        <translation>Dieselbe Adresse</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Belastung</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Zahlung</translation>
    </message>
    <message>
        <source>At provider</source>
        <translation>Beim Anbieter</translation>
    </message>
    <message>
        <source>%1, only recorded</source>
        <translation>%1, nur vermerkt</translation>
    </message>
    <message>
        <source>%1, not finished</source>
        <translation>%1, nicht beendet</translation>
    </message>
    <message>
        <source>Answer by</source>
        <translation>Antwort bis</translation>
    </message>
    <message>
        <source>No other order here has this email address.</source>
        <translation>Keine andere Bestellung hier hat diese E-Mail-Adresse.</translation>
    </message>
    <message>
        <source>The latest %L1 other orders</source>
        <translation>Die letzten %L1 anderen Bestellungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other order(s)</source>
        <translation>
            <numerusform>%Ln andere Bestellung</numerusform>
            <numerusform>%Ln andere Bestellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with no refund.</source>
        <translation>%1, ohne Erstattung.</translation>
    </message>
    <message>
        <source>%1, %2 with a refund (%3).</source>
        <translation>%1, davon %2 mit Erstattung (%3).</translation>
    </message>
    <message>
        <source>%1 (%2 back)</source>
        <translation>%1 (%2 zurück)</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Nicht bestätigt</translation>
    </message>
    <message>
        <source>Order %1 has not been shipped yet.</source>
        <translation>Ihre Bestellung %1 wurde noch nicht versandt.</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Ihre Bestellung %1</translation>
    </message>
    <message>
        <source>Parcel %1 of order %2</source>
        <translation>Paket %1 Ihrer Bestellung %2</translation>
    </message>
    <message>
        <source>The tracking number is %1.</source>
        <translation>Die Sendungsnummer lautet %1.</translation>
    </message>
    <message>
        <source>You can follow it at %1</source>
        <translation>Hier können Sie die Sendung verfolgen: %1</translation>
    </message>
    <message>
        <source>The rest has not been shipped yet.</source>
        <translation>Der Rest wurde noch nicht versandt.</translation>
    </message>
    <message>
        <source>Last change in the store: %1, with %2 returned.</source>
        <translation>Letzte Änderung im Shop: %1, %2 zurückgezahlt.</translation>
    </message>
    <message>
        <source>Last change in the store: %1.</source>
        <translation>Letzte Änderung im Shop: %1.</translation>
    </message>
    <message>
        <source>%1 refunded in the store.</source>
        <translation>%1 im Shop erstattet.</translation>
    </message>
    <message>
        <source>%1 refunded from another desk.</source>
        <translation>%1 von einem anderen Arbeitsplatz aus erstattet.</translation>
    </message>
    <message>
        <source>Shipped.</source>
        <translation>Versandt.</translation>
    </message>
    <message>
        <source>Shipped: %1.</source>
        <translation>Versandt: %1.</translation>
    </message>
    <message>
        <source>Delivered.</source>
        <translation>Zugestellt.</translation>
    </message>
    <message>
        <source>The customer&apos;s bank disputed the payment.</source>
        <translation>Die Bank des Kunden hat die Zahlung angefochten.</translation>
    </message>
    <message>
        <source>Our records show order %1 as cancelled, with %2 refunded.</source>
        <translation>Laut unseren Unterlagen wurde Ihre Bestellung %1 storniert, und es wurden %2 erstattet.</translation>
    </message>
    <message>
        <source>Our records show order %1 as cancelled, with no confirmed refund.</source>
        <translation>Laut unseren Unterlagen wurde Ihre Bestellung %1 storniert. Eine bestätigte Erstattung ist nicht verzeichnet.</translation>
    </message>
    <message>
        <source>Our records show %1 refunded on order %2.</source>
        <translation>Laut unseren Unterlagen wurden %1 für Ihre Bestellung %2 erstattet.</translation>
    </message>
    <message>
        <source>Our records show order %1 as refunded.</source>
        <translation>Laut unseren Unterlagen wurde Ihre Bestellung %1 erstattet.</translation>
    </message>
    <message>
        <source>We have no confirmed refund on record for order %1.</source>
        <translation>Für Ihre Bestellung %1 ist bei uns keine bestätigte Erstattung verzeichnet.</translation>
    </message>
    <message>
        <source>The refund for the items returned from order %1 has been accepted.</source>
        <translation>Die Erstattung für die zurückgesendeten Artikel aus Ihrer Bestellung %1 wurde angenommen.</translation>
    </message>
    <message>
        <source>The refund for order %1 has been accepted.</source>
        <translation>Die Erstattung für Ihre Bestellung %1 wurde angenommen.</translation>
    </message>
    <message>
        <source>The cancellation of order %1 has been accepted.</source>
        <translation>Die Stornierung Ihrer Bestellung %1 wurde angenommen.</translation>
    </message>
    <message>
        <source>A refund of %1 has been issued for the items returned from order %2.</source>
        <translation>Für die zurückgesendeten Artikel aus Ihrer Bestellung %2 wurde eine Erstattung von %1 veranlasst.</translation>
    </message>
    <message>
        <source>A refund of %1 for order %2 has been issued to %3.</source>
        <translation>Für Ihre Bestellung %2 wurde eine Erstattung von %1 auf %3 veranlasst.</translation>
    </message>
    <message>
        <source>Order %2 has been cancelled, and %1 has been refunded to %3.</source>
        <translation>Ihre Bestellung %2 wurde storniert, und %1 wurden auf %3 erstattet.</translation>
    </message>
    <message>
        <source>A cancellation for order %1 has been requested, but has not been processed yet.</source>
        <translation>Die Stornierung Ihrer Bestellung %1 wurde angefordert, aber noch nicht bearbeitet.</translation>
    </message>
    <message>
        <source>A refund for order %1 has been requested, but has not been processed yet.</source>
        <translation>Eine Erstattung für Ihre Bestellung %1 wurde angefordert, aber noch nicht bearbeitet.</translation>
    </message>
    <message>
        <source>A cancellation for order %1 has been requested, but we cannot yet confirm that it went through.</source>
        <translation>Die Stornierung Ihrer Bestellung %1 wurde angefordert. Wir können aber noch nicht bestätigen, dass sie erfolgt ist.</translation>
    </message>
    <message>
        <source>A refund for order %1 has been requested, but we cannot yet confirm that it went through.</source>
        <translation>Eine Erstattung für Ihre Bestellung %1 wurde angefordert. Wir können aber noch nicht bestätigen, dass sie erfolgt ist.</translation>
    </message>
    <message>
        <source>Note by %1: %2</source>
        <translation>Notiz von %1: %2</translation>
    </message>
    <message>
        <source>%1 erased the customer&apos;s personal details.</source>
        <translation>%1 hat die personenbezogenen Daten des Kunden gelöscht.</translation>
    </message>
    <message>
        <source>Ordered.</source>
        <translation>Bestellt.</translation>
    </message>
    <message>
        <source>Left to refund</source>
        <translation>Noch erstattbar</translation>
    </message>
    <message>
        <source>Owed to the customer</source>
        <translation>Dem Kunden geschuldet</translation>
    </message>
    <message>
        <source>%1 A return is on record, and has not been refunded yet.</source>
        <translation>%1 Eine Retoure ist bei uns verzeichnet und wurde noch nicht erstattet.</translation>
    </message>
    <message>
        <source>Number, name, email, phone, card, postcode, tracking…</source>
        <translation>Nummer, Name, E-Mail, Telefon, Karte, PLZ, Sendung…</translation>
    </message>
    <message>
        <source>Number, name, email, phone, postcode, tracking…</source>
        <translation>Nummer, Name, E-Mail, Telefon, PLZ, Sendung…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>In the system keychain</source>
        <translation>Im Systemschlüsselbund</translation>
    </message>
    <message>
        <source>Given when the program was started</source>
        <translation>Beim Programmstart übergeben</translation>
    </message>
    <message>
        <source>Not in a keychain, so kept only until you quit</source>
        <translation>In keinem Schlüsselbund, daher nur bis zum Beenden verfügbar</translation>
    </message>
    <message>
        <source>%L1 saved, will send when back online</source>
        <translation>%L1 gespeichert, Senden folgt, sobald online</translation>
    </message>
    <message>
        <source>%L1 waiting to send</source>
        <translation>%L1 zu senden</translation>
    </message>
    <message>
        <source>%L1 being checked</source>
        <translation>%L1 in Prüfung</translation>
    </message>
    <message>
        <source>%L1 paused</source>
        <translation>%L1 pausiert</translation>
    </message>
    <message>
        <source>%L1 waiting for approval</source>
        <translation>%L1 zur Freigabe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln need you</source>
        <translation>
            <numerusform>%Ln wartet auf Sie</numerusform>
            <numerusform>%Ln warten auf Sie</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Offline: %1</source>
        <translation>Offline: %1</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Nur Lesen</translation>
    </message>
    <message>
        <source>Nothing waiting to send</source>
        <translation>Nichts zu senden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs you</source>
        <translation>„%1“ wartet auf Sie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), from an export of %1</source>
        <translation>
            <numerusform>%Ln Bestellung, aus einem Export vom %1</numerusform>
            <numerusform>%Ln Bestellungen, aus einem Export vom %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This store offers no order reads</source>
        <translation>Dieser Shop bietet keinen Bestellabruf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), updated %1</source>
        <translation>
            <numerusform>%Ln Bestellung, %1 aktualisiert</numerusform>
            <numerusform>%Ln Bestellungen, %1 aktualisiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetching, newest first: %Ln order(s) so far</source>
        <translation>
            <numerusform>Abruf läuft, neueste zuerst: bisher %Ln Bestellung</numerusform>
            <numerusform>Abruf läuft, neueste zuerst: bisher %Ln Bestellungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), incomplete</source>
        <translation>
            <numerusform>%Ln Bestellung, unvollständig</numerusform>
            <numerusform>%Ln Bestellungen, unvollständig</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 unreadable and skipped</source>
        <translation>%1 unlesbar und übersprungen</translation>
    </message>
    <message>
        <source>older ones may be missing</source>
        <translation>ältere fehlen möglicherweise</translation>
    </message>
    <message>
        <source>cannot update now</source>
        <translation>derzeit nicht aktualisierbar</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Bestellt am</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Returned</source>
        <comment>the items that were sent back</comment>
        <translation>Zurückgesendet</translation>
    </message>
    <message>
        <source>Paid with</source>
        <translation>Bezahlt mit</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Veranlasst am</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Vermerkt am</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Refund receipt</source>
        <translation>Erstattungsbeleg</translation>
    </message>
    <message>
        <source>Cancellation receipt</source>
        <translation>Stornierungsbeleg</translation>
    </message>
    <message>
        <source>When the money arrives depends on your bank.</source>
        <translation>Wann das Geld bei Ihnen eingeht, hängt von Ihrer Bank ab.</translation>
    </message>
    <message>
        <source>Order id: %1</source>
        <translation>Bestell-ID: %1</translation>
    </message>
    <message>
        <source>Status: %1</source>
        <translation>Status: %1</translation>
    </message>
    <message>
        <source>Attempts: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>In the log: operation %1</source>
        <translation>Im Protokoll: operation %1</translation>
    </message>
    <message>
        <source>Named by the store: %1</source>
        <translation>Vom Shop genannt: %1</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>Von %1.</translation>
    </message>
    <message>
        <source>Reply: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>Only a refund or cancellation that has gone through has a receipt.</source>
        <translation>Einen Beleg gibt es nur für eine Erstattung oder Stornierung, die durchgegangen ist.</translation>
    </message>
    <message>
        <source>Could not write %1 (%2). Choose another folder.</source>
        <translation>%1 konnte nicht geschrieben werden (%2). Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Cannot be reached</source>
        <translation>Nicht erreichbar</translation>
    </message>
    <message>
        <source>Not in step</source>
        <translation>Nicht synchron</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Wird verbunden</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Ihre Rolle</translation>
    </message>
    <message>
        <source>Your limits</source>
        <translation>Ihre Limits</translation>
    </message>
    <message>
        <source>Every refund needs approval</source>
        <translation>Jede Erstattung braucht eine Freigabe</translation>
    </message>
    <message>
        <source>For an order: %1. For a day: %2.</source>
        <translation>Pro Bestellung: %1. Pro Tag: %2.</translation>
    </message>
    <message>
        <source>Not yet shared</source>
        <translation>Noch nicht geteilt</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>On %1, the database was found to have gone back in time. Start every desk, and check the members and their limits.</source>
        <translation>Am %1 wurde festgestellt, dass die Datenbank auf einen früheren Stand zurückgefallen ist. Starten Sie jeden Arbeitsplatz, und prüfen Sie die Mitglieder und ihre Limits.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) for your approval</source>
        <translation>
            <numerusform>%Ln Anfrage wartet auf Ihre Freigabe</numerusform>
            <numerusform>%Ln Anfragen warten auf Ihre Freigabe</numerusform>
        </translation>
    </message>
    <message>
        <source>Open Approvals in Merchant Portal to decide.</source>
        <translation>Öffnen Sie „Freigaben“ in Merchant Portal, um zu entscheiden.</translation>
    </message>
    <message>
        <source>The team cannot be reached, so sending waits.</source>
        <translation>Das Team ist nicht erreichbar, daher wartet das Senden.</translation>
    </message>
    <message>
        <source>The team&apos;s unattended sender sends to this store.</source>
        <translation>An diesen Shop sendet der automatische Sendedienst des Teams.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the team&apos;s stores, so nothing is sent to it. Unless the team has that store under another address, ask an admin to add %2.</source>
        <translation>„%1“ gehört nicht zu den Shops des Teams, daher wird nichts dorthin gesendet. Sofern das Team diesen Shop nicht unter einer anderen Adresse führt, bitten Sie einen Admin, %2 hinzuzufügen.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>The same as yours</source>
        <translation>Wie Ihre Sprache</translation>
    </message>
    <message>
        <source>Search box, lists and questions</source>
        <translation>Suchfeld, Listen und Rückfragen</translation>
    </message>
    <message>
        <source>Open the first match, or confirm</source>
        <translation>Ersten Treffer öffnen oder bestätigen</translation>
    </message>
    <message>
        <source>From the search box to the list</source>
        <translation>Vom Suchfeld zur Liste</translation>
    </message>
    <message>
        <source>From the list to the order&apos;s buttons</source>
        <translation>Von der Liste zu den Schaltflächen der Bestellung</translation>
    </message>
    <message>
        <source>Back to the first result</source>
        <translation>Zurück zum ersten Treffer</translation>
    </message>
    <message>
        <source>Clear the search, or go back</source>
        <translation>Suche leeren oder zurückgehen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>To refund one order after another: type its number, press %1, check the question, and press Enter. The search box is then ready for the next.</source>
        <translation>So erstatten Sie eine Bestellung nach der anderen: Nummer eingeben, %1 drücken, die Rückfrage prüfen und die Eingabetaste drücken. Das Suchfeld ist dann bereit für die nächste.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The latest lines of %1. It holds no keys, notes or customer details.</source>
        <translation>Die letzten Zeilen von %1. Die Datei enthält keine Schlüssel, Notizen oder Kundendaten.</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>%1, on Qt %2</source>
        <translation>%1, mit Qt %2</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>MIT</source>
        <translation>MIT</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Datenordner</translation>
    </message>
    <message>
        <source>Spreadsheets and lists (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>Tabellen und Listen (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Workbook (*.xlsx)</source>
        <translation>Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Use no thousands mark, and at most two decimals.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Schreiben Sie kein Tausendertrennzeichen und höchstens zwei Nachkommastellen.</translation>
    </message>
    <message>
        <source>Method</source>
        <comment>of shipping</comment>
        <translation>Versandart</translation>
    </message>
    <message>
        <source>Asked for before, and not settled yet: %L1. To see them: %2</source>
        <translation>Schon vorher beauftragt und noch nicht abgeschlossen: %L1. Zum Ansehen: %2</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nichts Neues</translation>
    </message>
    <message>
        <source>No row was ready, so this batch pays nothing. What was asked for before is in the outbox.</source>
        <translation>Keine Zeile war bereit, daher zahlt dieser Stapel nichts. Was schon vorher beauftragt wurde, steht im Postausgang.</translation>
    </message>
    <message>
        <source>New rows done</source>
        <translation>Neue Zeilen erfolgt</translation>
    </message>
    <message>
        <source>Other rows had been asked for before. The outbox shows how they stand.</source>
        <translation>Andere Zeilen waren schon vorher beauftragt. Der Postausgang zeigt ihren Stand.</translation>
    </message>
    <message>
        <source>Asked for before, so not in this batch</source>
        <translation>Schon vorher beauftragt, daher nicht in diesem Stapel</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Customer&apos;s request</source>
        <translation>Kundenwunsch</translation>
    </message>
    <message>
        <source>Damaged or faulty</source>
        <translation>Beschädigt oder defekt</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>Nicht zugestellt</translation>
    </message>
    <message>
        <source>Wrong item</source>
        <translation>Falscher Artikel</translation>
    </message>
    <message>
        <source>Ordered twice</source>
        <translation>Doppelt bestellt</translation>
    </message>
    <message>
        <source>Goodwill</source>
        <translation>Aus Kulanz</translation>
    </message>
    <message>
        <source>Suspected fraud</source>
        <translation>Verdacht auf Betrug</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rückruf</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>The store cannot be reached.</source>
        <translation>Der Shop ist nicht erreichbar.</translation>
    </message>
</context>
<context>
    <name>portal::BusDesktop</name>
    <message>
        <source>Merchant Portal</source>
        <translation>Merchant Portal</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>portal::ConnectionCheck</name>
    <message>
        <source>The key is accepted for reading. Its right to refund shows only at a refund.</source>
        <translation>Der Schlüssel wird zum Lesen akzeptiert. Ob er erstatten darf, zeigt sich erst bei einer Erstattung.</translation>
    </message>
    <message>
        <source>Orders are listed, so sync and search work.</source>
        <translation>Bestellungen werden aufgelistet, also funktionieren Aktualisierung und Suche.</translation>
    </message>
    <message>
        <source>Reading one order was not checked: the store lists none.</source>
        <translation>Der Abruf einer einzelnen Bestellung wurde nicht geprüft: Der Shop führt keine auf.</translation>
    </message>
    <message>
        <source>%1 answers, but nothing shows that it is the store, or that it runs on %2.</source>
        <translation>%1 antwortet, aber nichts zeigt, dass es der Shop ist oder dass er mit %2 läuft.</translation>
    </message>
    <message>
        <source>%1 was not called.</source>
        <translation>%1 wurde nicht aufgerufen.</translation>
    </message>
    <message>
        <source>The address is probably %1.</source>
        <translation>Die Adresse ist wahrscheinlich %1.</translation>
    </message>
    <message>
        <source>Try that address</source>
        <translation>Diese Adresse versuchen</translation>
    </message>
    <message>
        <source>Check the address and the kind of store.</source>
        <translation>Prüfen Sie die Adresse und das Shopsystem.</translation>
    </message>
    <message>
        <source>The key could not be verified.</source>
        <translation>Der Schlüssel konnte nicht überprüft werden.</translation>
    </message>
    <message>
        <source>Each order can be checked before a send.</source>
        <translation>Jede Bestellung kann vor dem Senden geprüft werden.</translation>
    </message>
    <message>
        <source>Reading one order failed. %1</source>
        <translation>Der Abruf einer Bestellung ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>%1 Operations go out with no check before them.</source>
        <translation>%1 Vorgänge werden ohne vorherige Prüfung gesendet.</translation>
    </message>
    <message>
        <source>Reading one order failed. %1 Sending waits for this read. %2</source>
        <translation>Der Abruf einer Bestellung ist fehlgeschlagen. %1 Das Senden wartet auf diesen Abruf. %2</translation>
    </message>
    <message>
        <source>Turn order reads off</source>
        <translation>Bestellabruf ausschalten</translation>
    </message>
    <message>
        <source>The order&apos;s returns can be read.</source>
        <translation>Die Retouren der Bestellung lassen sich abrufen.</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 antwortet.</translation>
    </message>
</context>
<context>
    <name>portal::DemoStore</name>
    <message>
        <source>The demo is running already, in another window.</source>
        <translation>Die Demo läuft bereits in einem anderen Fenster.</translation>
    </message>
    <message>
        <source>The demo store, %1, did not start: %2</source>
        <translation>Der Demo-Shop %1 ist nicht gestartet: %2</translation>
    </message>
    <message>
        <source>Merchant Portal (demo)</source>
        <translation>Merchant Portal (Demo)</translation>
    </message>
</context>
<context>
    <name>portal::Doctor</name>
    <message>
        <source>In step, as %1.</source>
        <translation>Synchron, als %1.</translation>
    </message>
    <message>
        <source>Paused. &quot;resume&quot; ends that.</source>
        <translation>Pausiert. „resume“ beendet das.</translation>
    </message>
    <message>
        <source>Sound. Unsettled: %1, of which in review: %2.</source>
        <translation>Intakt. Nicht abgeschlossen: %1, davon in Klärung: %2.</translation>
    </message>
    <message>
        <source>It holds a key for this store.</source>
        <translation>Er enthält einen Schlüssel für diesen Shop.</translation>
    </message>
    <message>
        <source>It works, and holds no key for this store.</source>
        <translation>Er funktioniert und enthält keinen Schlüssel für diesen Shop.</translation>
    </message>
    <message>
        <source>MERCHANT_PORTAL_API_KEY is set, and is used instead.</source>
        <translation>MERCHANT_PORTAL_API_KEY ist gesetzt und wird stattdessen verwendet.</translation>
    </message>
</context>
<context>
    <name>portal::OrderCache</name>
    <message>
        <source>The local copy was begun afresh during this sync. Sync again.</source>
        <translation>Die lokale Kopie wurde während dieser Aktualisierung neu begonnen. Aktualisieren Sie erneut.</translation>
    </message>
</context>
<context>
    <name>portal::OrderLookups</name>
    <message>
        <source>The store is slow to answer.</source>
        <translation>Der Shop antwortet nur langsam.</translation>
    </message>
</context>
<context>
    <name>portal::ui::ActionController</name>
    <message>
        <source>%1 was not taken back</source>
        <translation>%1 wurde nicht zurückgezogen</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Es wurde nichts gespeichert</translation>
    </message>
    <message>
        <source>Say how much to refund first.</source>
        <translation>Geben Sie zuerst an, wie viel erstattet werden soll.</translation>
    </message>
    <message>
        <source>Once it is received: %1</source>
        <translation>Nach Eingang: %1</translation>
    </message>
    <message>
        <source>Choose at least one item first.</source>
        <translation>Wählen Sie zuerst mindestens einen Artikel.</translation>
    </message>
    <message>
        <source>%1 was not changed</source>
        <translation>%1 wurde nicht geändert</translation>
    </message>
    <message>
        <source>%1: your decision was not recorded</source>
        <translation>%1: Ihre Entscheidung wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Say what you checked</source>
        <translation>Was haben Sie geprüft?</translation>
    </message>
    <message>
        <source>The meaning of &quot;%1&quot; was not saved</source>
        <translation>Die Bedeutung von „%1“ wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Choose what it means</source>
        <translation>Bedeutung wählen</translation>
    </message>
    <message>
        <source>Choose what it means first.</source>
        <translation>Wählen Sie zuerst die Bedeutung.</translation>
    </message>
    <message>
        <source>What the portal sent, and what came back. Reasons and notes are left out; the store&apos;s replies may name the customer.</source>
        <translation>Was das Portal gesendet hat und was zurückkam. Gründe und Notizen sind ausgelassen; die Antworten des Shops können den Kunden nennen.</translation>
    </message>
    <message>
        <source>The receipt was not saved</source>
        <translation>Der Beleg wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <translation>Beleg speichern</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Receipt saved</source>
        <translation>Beleg gespeichert</translation>
    </message>
    <message>
        <source>%1 was not saved, and will not be sent</source>
        <translation>%1 wurde nicht gespeichert und wird nicht gesendet</translation>
    </message>
    <message>
        <source>%1 had been saved already</source>
        <translation>%1 war bereits gespeichert</translation>
    </message>
    <message>
        <source>Another program asked for it just before you, so your reason and note were not recorded. It stands at &quot;%1&quot;.</source>
        <translation>Ein anderes Programm hat den Vorgang kurz vor Ihnen angefordert, daher wurden Ihr Grund und Ihre Notiz nicht gespeichert. Er steht auf „%1“.</translation>
    </message>
    <message>
        <source>It is not certain whether this was saved</source>
        <translation>Es ist nicht sicher, ob dies gespeichert wurde</translation>
    </message>
</context>
<context>
    <name>portal::ui::ApprovalsPage</name>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>Ablehnen…</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Freigaben</translation>
    </message>
    <message>
        <source>What waits for a manager. Enter approves, and Delete declines.</source>
        <translation>Was auf einen Manager wartet. Die Eingabetaste gibt frei, Entf lehnt ab.</translation>
    </message>
    <message>
        <source>Show the order</source>
        <translation>Bestellung anzeigen</translation>
    </message>
    <message>
        <source>Nothing waits for approval</source>
        <translation>Nichts wartet auf Freigabe</translation>
    </message>
    <message>
        <source>A request above a member&apos;s limit appears here, for a manager to decide on.</source>
        <translation>Eine Anfrage über dem Limit eines Mitglieds erscheint hier, damit ein Manager darüber entscheidet.</translation>
    </message>
    <message>
        <source>Could not read the outbox</source>
        <translation>Der Postausgang konnte nicht gelesen werden</translation>
    </message>
</context>
<context>
    <name>portal::ui::BackupController</name>
    <message>
        <source>The daily backup failed</source>
        <translation>Die tägliche Sicherung ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Back up the outbox</source>
        <translation>Postausgang sichern</translation>
    </message>
    <message>
        <source>Backups (*.sqlite)</source>
        <translation>Sicherungen (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose the backup to restore</source>
        <translation>Sicherung zum Wiederherstellen wählen</translation>
    </message>
    <message>
        <source>Choose the folder for daily backups</source>
        <translation>Ordner für tägliche Sicherungen wählen</translation>
    </message>
    <message>
        <source>The folder for backups was not changed</source>
        <translation>Der Ordner für Sicherungen wurde nicht geändert</translation>
    </message>
    <message>
        <source>The outbox is backed up</source>
        <translation>Der Postausgang ist gesichert</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Es wurde keine Sicherung erstellt</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Es wurde nichts wiederhergestellt</translation>
    </message>
</context>
<context>
    <name>portal::ui::BackupPanel</name>
    <message>
        <source>Use the data folder</source>
        <translation>Datenordner nutzen</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen…</translation>
    </message>
    <message>
        <source>Back up now…</source>
        <translation>Jetzt sichern…</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Latest daily</source>
        <translation>Letzte tägliche</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Every store&apos;s records are backed up on each day that the portal runs, and the last %1 are kept.</source>
        <translation>Die Aufzeichnungen aller Shops werden an jedem Tag gesichert, an dem das Portal läuft. Die letzten %1 Sicherungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>This folder is on the same disk as the outbox; one on another drive is safer.</source>
        <translation>Dieser Ordner liegt auf demselben Datenträger wie der Postausgang; einer auf einem anderen Laufwerk ist sicherer.</translation>
    </message>
</context>
<context>
    <name>portal::ui::BatchPanel</name>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Stoppen…</translation>
    </message>
    <message>
        <source>What did not go through</source>
        <translation>Was nicht durchgegangen ist</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Save the results…</source>
        <translation>Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>Refused, or waiting for you</source>
        <translation>Abgewiesen oder wartet auf Sie</translation>
    </message>
    <message>
        <source>Rows that were not sent</source>
        <translation>Nicht gesendete Zeilen</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>Beträge</translation>
    </message>
    <message>
        <source>The batch was not changed</source>
        <translation>Der Stapel wurde nicht geändert</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>It is paused, and stays so if you go back.</source>
        <translation>Der Stapel ist pausiert und bleibt es, wenn Sie zurückgehen.</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Ergebnisse speichern</translation>
    </message>
</context>
<context>
    <name>portal::ui::BatchesPage</name>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Liste einfügen…</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Opening the batches…</source>
        <translation>Stapel werden geöffnet…</translation>
    </message>
    <message>
        <source>Many orders at once, each paid back once.</source>
        <translation>Viele Bestellungen auf einmal, jede nur einmal zurückgezahlt.</translation>
    </message>
    <message>
        <source>Choose the list of orders</source>
        <translation>Liste der Bestellungen wählen</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Bestellungen</translation>
    </message>
    <message>
        <source>An order&apos;s number or id on each line, or cells copied from a spreadsheet.</source>
        <translation>Pro Zeile eine Bestellnummer oder ID, oder aus einer Tabelle kopierte Zellen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Eingefügte Liste</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>No batches yet</source>
        <translation>Noch keine Stapel</translation>
    </message>
    <message>
        <source>Drop a CSV, TSV or xlsx file here, paste a list, or select several orders with Ctrl or Shift.
You see what becomes of each row before anything is saved.</source>
        <translation>Ziehen Sie eine CSV-, TSV- oder xlsx-Datei hierher, fügen Sie eine Liste ein, oder wählen Sie mit Strg oder Umschalt mehrere Bestellungen aus.
Bevor etwas gespeichert wird, sehen Sie, was mit jeder Zeile geschieht.</translation>
    </message>
    <message>
        <source>Could not read the batches</source>
        <translation>Die Stapel konnten nicht gelesen werden</translation>
    </message>
</context>
<context>
    <name>portal::ui::BulkResolveDialog</name>
    <message>
        <source>Decide on several at once</source>
        <translation>Mehrere auf einmal entscheiden</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Mark not done…</source>
        <translation>Als nicht erfolgt markieren…</translation>
    </message>
    <message>
        <source>Mark done…</source>
        <translation>Als erfolgt markieren…</translation>
    </message>
    <message>
        <source>Send…</source>
        <translation>Senden…</translation>
    </message>
    <message>
        <source>Operations in review</source>
        <translation>Vorgänge in Klärung</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Order in the store</source>
        <translation>Bestellung im Shop</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Auswählen:</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>done in the store</source>
        <translation>im Shop erfolgt</translation>
    </message>
    <message>
        <source>not done there</source>
        <translation>dort nicht erfolgt</translation>
    </message>
    <message>
        <source>Why each is here: %1</source>
        <translation>Warum die Vorgänge hier stehen: %1</translation>
    </message>
    <message>
        <source> Or: </source>
        <translation> Oder: </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Say what you checked</source>
        <translation>Was haben Sie geprüft?</translation>
    </message>
    <message>
        <source>It is not certain whether your decision was recorded</source>
        <translation>Es ist nicht sicher, ob Ihre Entscheidung gespeichert wurde</translation>
    </message>
    <message>
        <source>Your decision was not recorded</source>
        <translation>Ihre Entscheidung wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>portal::ui::ChoiceList</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>portal::ui::CustomerOrders</name>
    <message>
        <source>This customer</source>
        <translation>Dieser Kunde</translation>
    </message>
    <message>
        <source>List them all</source>
        <translation>Alle auflisten</translation>
    </message>
</context>
<context>
    <name>portal::ui::DayChart</name>
    <message>
        <source>Amounts by day</source>
        <translation>Beträge nach Tag</translation>
    </message>
    <message>
        <source>Up to this much</source>
        <translation>Höchstens so viel</translation>
    </message>
</context>
<context>
    <name>portal::ui::DayFilter</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Jedes Datum</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Von … bis …</translation>
    </message>
</context>
<context>
    <name>portal::ui::DemoBar</name>
    <message>
        <source>Demo: sample orders, no real money</source>
        <translation>Demo: Beispieldaten, kein echtes Geld</translation>
    </message>
    <message>
        <source>Go offline</source>
        <translation>Offline gehen</translation>
    </message>
    <message>
        <source>Come back online</source>
        <translation>Online gehen</translation>
    </message>
    <message>
        <source>The next reply will be lost</source>
        <translation>Nächste Antwort geht verloren</translation>
    </message>
    <message>
        <source>Lose the next reply</source>
        <translation>Nächste Antwort verlieren</translation>
    </message>
    <message>
        <source>%1 on #%2</source>
        <translation>%1 für #%2</translation>
    </message>
    <message>
        <source>The store&apos;s own ledger shows no payment yet.</source>
        <translation>Die Buchungen des Shops zeigen noch keine Zahlung.</translation>
    </message>
    <message numerus="yes">
        <source>The store&apos;s own ledger shows %Ln payment(s): %1</source>
        <translation>
            <numerusform>Die Buchungen des Shops zeigen %Ln Zahlung: %1</numerusform>
            <numerusform>Die Buchungen des Shops zeigen %Ln Zahlungen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The demo store has stopped. Start the demo again; what is saved will resume.</source>
        <translation>Der Demo-Shop läuft nicht mehr. Starten Sie die Demo erneut; Gespeichertes wird fortgesetzt.</translation>
    </message>
</context>
<context>
    <name>portal::ui::DifferencesView</name>
    <message>
        <source>Differences</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Bestellung</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>In the store</source>
        <translation>Im Shop</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Belastet</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>Erneut vergleichen</translation>
    </message>
    <message>
        <source>Save the list…</source>
        <translation>Liste speichern…</translation>
    </message>
    <message>
        <source>%1 They could not be updated: %2</source>
        <translation>%1 Sie konnten nicht aktualisiert werden: %2</translation>
    </message>
</context>
<context>
    <name>portal::ui::ErasureController</name>
    <message>
        <source>Erase a customer</source>
        <translation>Kunden löschen</translation>
    </message>
    <message>
        <source>As their orders have it</source>
        <translation>Wie in den Bestellungen angegeben</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>You see what would be removed before anything is.</source>
        <translation>Bevor etwas entfernt wird, sehen Sie, was betroffen wäre.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Weiter…</translation>
    </message>
    <message>
        <source>Nothing was erased</source>
        <translation>Es wurde nichts gelöscht</translation>
    </message>
    <message>
        <source>Erasing the customer…</source>
        <translation>Kunde wird gelöscht…</translation>
    </message>
    <message>
        <source>With many orders, this takes a while. You can go on working.</source>
        <translation>Bei vielen Bestellungen dauert das eine Weile. Sie können weiterarbeiten.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The erasure is not finished</source>
        <translation>Die Löschung ist nicht beendet</translation>
    </message>
</context>
<context>
    <name>portal::ui::ImportDialog</name>
    <message>
        <source>I do not know: block these orders</source>
        <translation>Weiß ich nicht: diese Bestellungen blockieren</translation>
    </message>
    <message>
        <source>Import orders: %1</source>
        <translation>Bestellungen importieren: %1</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Found as</source>
        <translation>Gefunden als</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Bedeutet</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>If rows name none</source>
        <translation>Falls nicht in der Zeile</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Laut Datei</translation>
    </message>
    <message>
        <source>Point: 1,234.50</source>
        <translation>Punkt: 1,234.50</translation>
    </message>
    <message>
        <source>Comma: 1.234,50</source>
        <translation>Komma: 1.234,50</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Exported on</source>
        <translation>Exportiert am</translation>
    </message>
    <message>
        <source>Currency code</source>
        <translation>Währungscode</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import läuft…</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Datei wird gelesen…</translation>
    </message>
    <message>
        <source>A large file takes some seconds.</source>
        <translation>Eine große Datei braucht einige Sekunden.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln order(s)</source>
        <translation>
            <numerusform>%Ln Bestellung importiert</numerusform>
            <numerusform>%Ln Bestellungen importiert</numerusform>
        </translation>
    </message>
    <message>
        <source>They are as of %1.</source>
        <translation>Stand: %1.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>It cannot be imported yet</source>
        <translation>Import noch nicht möglich</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) can be imported</source>
        <translation>
            <numerusform>%Ln Bestellung kann importiert werden</numerusform>
            <numerusform>%Ln Bestellungen können importiert werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) can be imported; rows skipped: %L1, and any order that they name is blocked</source>
        <translation>
            <numerusform>%Ln Bestellung kann importiert werden; übersprungene Zeilen: %L1, jede dort genannte Bestellung wird blockiert</numerusform>
            <numerusform>%Ln Bestellungen können importiert werden; übersprungene Zeilen: %L1, jede dort genannte Bestellung wird blockiert</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is read as: %1</source>
        <translation>Die erste wird so gelesen: %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Statuses %L1</source>
        <translation>Status %L1</translation>
    </message>
</context>
<context>
    <name>portal::ui::ItemPicker</name>
    <message>
        <source>%1 ordered for %2</source>
        <translation>%1 bestellt für %2</translation>
    </message>
    <message>
        <source>%1 ordered</source>
        <translation>%1 bestellt</translation>
    </message>
    <message>
        <source>%1 returned</source>
        <translation>%1 retourniert</translation>
    </message>
    <message>
        <source>%1 in a return</source>
        <translation>%1 in einer Retoure</translation>
    </message>
    <message>
        <source>%1 refunded</source>
        <translation>%1 erstattet</translation>
    </message>
    <message>
        <source>Quantity of %1</source>
        <translation>Menge von %1</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
    <message>
        <source>Chosen: none</source>
        <translation>Gewählt: keine</translation>
    </message>
    <message>
        <source>Chosen: %L1 in all</source>
        <translation>Gewählt: insgesamt %L1</translation>
    </message>
</context>
<context>
    <name>portal::ui::MainWindow</name>
    <message>
        <source>Merchant Portal</source>
        <translation>Merchant Portal</translation>
    </message>
    <message>
        <source>The outbox cannot be used</source>
        <translation>Der Postausgang ist nicht verwendbar</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>There is no store named &quot;%1&quot;. This is &quot;%2&quot;.</source>
        <translation>Es gibt keinen Shop namens „%1“. Dies ist „%2“.</translation>
    </message>
    <message>
        <source>Merchant Portal (%1)</source>
        <translation>Merchant Portal (%1)</translation>
    </message>
</context>
<context>
    <name>portal::ui::MemberDialog</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>Mitglied hinzufügen</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Stays as it is</source>
        <translation>Bleibt unverändert</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Limit for an order</source>
        <translation>Limit pro Bestellung</translation>
    </message>
    <message>
        <source>Limit for 24 hours</source>
        <translation>Limit für 24 Stunden</translation>
    </message>
    <message>
        <source>For a currency that needs another limit, write 500; JPY 75000.</source>
        <translation>Braucht eine Währung ein anderes Limit, schreiben Sie 500; JPY 75000.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Add member</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>%1 wurde hinzugefügt</translation>
    </message>
    <message>
        <source>The server had that login already, so it keeps its own password.</source>
        <translation>Diesen Login gab es auf dem Server schon, daher behält er sein eigenes Passwort.</translation>
    </message>
</context>
<context>
    <name>portal::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Connect a store…</source>
        <translation>Shop &amp;verbinden…</translation>
    </message>
    <message>
        <source>&amp;Join or create a team…</source>
        <translation>&amp;Team beitreten oder anlegen…</translation>
    </message>
    <message>
        <source>Batch from a &amp;file…</source>
        <translation>Stapel aus &amp;Datei…</translation>
    </message>
    <message>
        <source>Batch from a &amp;pasted list…</source>
        <translation>Stapel aus eingefügter &amp;Liste…</translation>
    </message>
    <message>
        <source>&amp;Import an order export…</source>
        <translation>Bestellexport &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Back up the outbox…</source>
        <translation>Postausgang &amp;sichern…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>&amp;Bestellung</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>S&amp;uchen</translation>
    </message>
    <message>
        <source>&amp;Refund…</source>
        <translation>&amp;Erstatten…</translation>
    </message>
    <message>
        <source>&amp;Cancel order…</source>
        <translation>Bestellung &amp;stornieren…</translation>
    </message>
    <message>
        <source>Re&amp;turn items…</source>
        <translation>Artikel re&amp;tournieren…</translation>
    </message>
    <message>
        <source>&amp;Undo what was just saved</source>
        <translation>Eben Gespeichertes &amp;rückgängig machen</translation>
    </message>
    <message>
        <source>Copy &amp;status for the customer</source>
        <translation>Status für den Kunden &amp;kopieren</translation>
    </message>
    <message>
        <source>Customer&apos;s &amp;language</source>
        <translation>S&amp;prache des Kunden</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>&amp;Notiz hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Open in the store</source>
        <translation>&amp;Im Shop öffnen</translation>
    </message>
    <message>
        <source>Save recei&amp;pt…</source>
        <translation>&amp;Beleg speichern…</translation>
    </message>
    <message>
        <source>Key and &amp;evidence</source>
        <translation>Schlüssel und Nach&amp;weise</translation>
    </message>
    <message>
        <source>Er&amp;ase a customer…</source>
        <translation>Kunden &amp;löschen…</translation>
    </message>
    <message>
        <source>&amp;Store</source>
        <translation>&amp;Shop</translation>
    </message>
    <message>
        <source>&amp;Update orders</source>
        <translation>Bestellungen &amp;aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Send now</source>
        <translation>&amp;Jetzt senden</translation>
    </message>
    <message>
        <source>&amp;Pause or resume sending</source>
        <translation>Senden &amp;pausieren oder fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Next store</source>
        <translation>&amp;Nächster Shop</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Orders</source>
        <translation>&amp;Bestellungen</translation>
    </message>
    <message>
        <source>Out&amp;box</source>
        <translation>&amp;Postausgang</translation>
    </message>
    <message>
        <source>B&amp;atches</source>
        <translation>&amp;Stapel</translation>
    </message>
    <message>
        <source>&amp;Reports</source>
        <translation>Be&amp;richte</translation>
    </message>
    <message>
        <source>A&amp;pprovals</source>
        <translation>&amp;Freigaben</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Latest refusal or review</source>
        <translation>&amp;Letzte Abweisung oder Klärung</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>&amp;Protokoll anzeigen</translation>
    </message>
    <message>
        <source>&amp;About Merchant Portal</source>
        <translation>Über &amp;Merchant Portal</translation>
    </message>
</context>
<context>
    <name>portal::ui::MessageBars</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
</context>
<context>
    <name>portal::ui::NoteField</name>
    <message>
        <source>Note or ticket number, for staff only</source>
        <translation>Notiz oder Ticketnummer, nur intern</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Neue Notiz</translation>
    </message>
    <message>
        <source>The note was not saved. %1</source>
        <translation>Die Notiz wurde nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>portal::ui::OperationCard</name>
    <message>
        <source>Asked by %1, %2</source>
        <translation>Angefordert von %1, %2</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Freigegeben von %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Save receipt…</source>
        <translation>Beleg speichern…</translation>
    </message>
    <message>
        <source>Key and evidence</source>
        <translation>Schlüssel und Nachweise</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
</context>
<context>
    <name>portal::ui::OperationPanel</name>
    <message>
        <source>Timeline</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrderDetails</name>
    <message>
        <source>Dispute</source>
        <translation>Zahlungsanfechtung</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Copy where it is</source>
        <translation>Sendungsstatus kopieren</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Zahlung</translation>
    </message>
    <message>
        <source>Open in the store</source>
        <translation>Im Shop öffnen</translation>
    </message>
    <message>
        <source>Erase this customer…</source>
        <translation>Diesen Kunden löschen…</translation>
    </message>
    <message>
        <source>Order id: %1</source>
        <translation>Bestell-ID: %1</translation>
    </message>
    <message>
        <source>Order id: %1. The store&apos;s admin also calls it #%2.</source>
        <translation>Bestell-ID: %1. In der Shop-Verwaltung heißt sie auch #%2.</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrderPanel</name>
    <message>
        <source>No order open</source>
        <translation>Keine Bestellung geöffnet</translation>
    </message>
    <message>
        <source>Say what this status means…</source>
        <translation>Bedeutung des Status angeben…</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Erstatten</translation>
    </message>
    <message>
        <source>Cancel order</source>
        <translation>Stornieren</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retoure</translation>
    </message>
    <message>
        <source>Return items</source>
        <translation>Artikel retournieren</translation>
    </message>
    <message>
        <source>Copy status</source>
        <translation>Status kopieren</translation>
    </message>
    <message>
        <source>No refund or cancellation of this order has gone through from the portal.</source>
        <translation>Vom Portal aus ist keine Erstattung oder Stornierung dieser Bestellung durchgegangen.</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Es wurde nichts gespeichert</translation>
    </message>
    <message>
        <source>Copied for the customer</source>
        <translation>Für den Kunden kopiert</translation>
    </message>
    <message>
        <source>The store names no page for this order.</source>
        <translation>Der Shop nennt keine Seite für diese Bestellung.</translation>
    </message>
    <message>
        <source>This may be out of date, and its items have not been fetched. %1</source>
        <translation>Dies ist möglicherweise veraltet, und die Artikel wurden nicht abgerufen. %1</translation>
    </message>
    <message>
        <source>This may be out of date. %1</source>
        <translation>Dies ist möglicherweise veraltet. %1</translation>
    </message>
    <message>
        <source>Order by id</source>
        <translation>Bestellung per ID</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrderSearchBar</name>
    <message>
        <source>Order date</source>
        <translation>Bestelldatum</translation>
    </message>
    <message>
        <source>Any SKU</source>
        <translation>Jede SKU</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Search orders</source>
        <translation>Bestellungen suchen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Erstattet</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Storniert</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>Zu zahlen</translation>
    </message>
    <message>
        <source>Orders on which the customer is still owed money</source>
        <translation>Bestellungen, bei denen dem Kunden noch Geld geschuldet wird</translation>
    </message>
    <message>
        <source>Only orders with this SKU</source>
        <translation>Nur Bestellungen mit dieser SKU</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>The filters hide orders that match.</source>
        <translation>Die Filter blenden passende Bestellungen aus.</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrdersPage</name>
    <message>
        <source>Orders</source>
        <translation>Bestellungen</translation>
    </message>
    <message>
        <source>Choose an order to see it, refund it or cancel it.</source>
        <translation>Wählen Sie eine Bestellung, um sie anzusehen, zu erstatten oder zu stornieren.</translation>
    </message>
    <message>
        <source>Import an order export…</source>
        <translation>Bestellexport importieren…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Bestellung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Choose the store&apos;s order export</source>
        <translation>Bestellexport des Shops wählen</translation>
    </message>
    <message>
        <source>Which order?</source>
        <translation>Welche Bestellung?</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Open as an order id</source>
        <translation>Als Bestell-ID öffnen</translation>
    </message>
    <message>
        <source>Could not search</source>
        <translation>Suche nicht möglich</translation>
    </message>
    <message>
        <source>Nothing matches these filters</source>
        <translation>Kein Treffer mit diesen Filtern</translation>
    </message>
    <message>
        <source>Try another status, date or SKU.</source>
        <translation>Ändern Sie Status, Datum oder SKU.</translation>
    </message>
    <message>
        <source>No match in the imported orders</source>
        <translation>Kein Treffer in den importierten Bestellungen</translation>
    </message>
    <message>
        <source>The order may be newer than the export. Its id works in any case.</source>
        <translation>Die Bestellung ist möglicherweise neuer als der Export. Ihre ID funktioniert in jedem Fall.</translation>
    </message>
    <message>
        <source>This store offers no order list</source>
        <translation>Dieser Shop bietet keine Bestellliste</translation>
    </message>
    <message>
        <source>Paste an order&apos;s id above to refund or cancel it, or import an export to look orders up.</source>
        <translation>Fügen Sie oben die ID einer Bestellung ein, um sie zu erstatten oder zu stornieren. Oder importieren Sie einen Export, um Bestellungen nachzuschlagen.</translation>
    </message>
    <message>
        <source>No order matches</source>
        <translation>Keine Bestellung passt</translation>
    </message>
    <message>
        <source>No match so far</source>
        <translation>Bisher kein Treffer</translation>
    </message>
    <message>
        <source>Try fewer words, or part of the email or phone number.</source>
        <translation>Versuchen Sie weniger Wörter oder einen Teil der E-Mail-Adresse oder Telefonnummer.</translation>
    </message>
    <message>
        <source>The local copy is not complete, so the order may still be in the store.</source>
        <translation>Die lokale Kopie ist unvollständig. Die Bestellung kann also trotzdem im Shop sein.</translation>
    </message>
    <message>
        <source>Could not fetch the orders</source>
        <translation>Die Bestellungen konnten nicht abgerufen werden</translation>
    </message>
    <message>
        <source>%1
You can still paste an order&apos;s id above.</source>
        <translation>%1
Sie können oben trotzdem eine Bestell-ID einfügen.</translation>
    </message>
    <message>
        <source>Fetching orders…</source>
        <translation>Bestellungen werden abgerufen…</translation>
    </message>
    <message>
        <source>They appear here as they arrive.</source>
        <translation>Sie erscheinen hier, sobald sie eintreffen.</translation>
    </message>
    <message>
        <source>No orders yet</source>
        <translation>Noch keine Bestellungen</translation>
    </message>
    <message>
        <source>The store has none.</source>
        <translation>Der Shop hat keine.</translation>
    </message>
</context>
<context>
    <name>portal::ui::OutboxPage</name>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Needs someone</source>
        <translation>Wartet auf jemanden</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Asked %1</source>
        <translation>Angefordert %1</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>Jetzt senden</translation>
    </message>
    <message>
        <source>Decide on several at once…</source>
        <translation>Mehrere entscheiden…</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Vorgänge</translation>
    </message>
    <message>
        <source>Choose an operation to see its order and its history.</source>
        <translation>Wählen Sie einen Vorgang, um seine Bestellung und seinen Verlauf zu sehen.</translation>
    </message>
    <message>
        <source>Opening the outbox…</source>
        <translation>Postausgang wird geöffnet…</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Angefordert von</translation>
    </message>
    <message>
        <source>Reason or remark</source>
        <translation>Grund oder Hinweis</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Postausgang</translation>
    </message>
    <message>
        <source>What the portal has asked of the store.</source>
        <translation>Was das Portal beim Shop angefordert hat.</translation>
    </message>
    <message>
        <source>Pause sending</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Pause this desk</source>
        <translation>Arbeitsplatz pausieren</translation>
    </message>
    <message>
        <source>Resume sending</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Nothing in the outbox matches</source>
        <translation>Kein Treffer im Postausgang</translation>
    </message>
    <message>
        <source>Try fewer words, or other filters.</source>
        <translation>Versuchen Sie weniger Wörter oder andere Filter.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Hier ist noch nichts</translation>
    </message>
    <message>
        <source>Each refund, cancellation and return is saved here before it is sent, and stays here with what the store answered.</source>
        <translation>Jede Erstattung, Stornierung und Retoure wird vor dem Senden hier gespeichert und bleibt hier, mit der Antwort des Shops.</translation>
    </message>
    <message>
        <source>Could not read the outbox</source>
        <translation>Der Postausgang konnte nicht gelesen werden</translation>
    </message>
</context>
<context>
    <name>portal::ui::OutboxSearchBar</name>
    <message>
        <source>Order, customer, clerk, reason, note or key</source>
        <translation>Bestellung, Kunde, Bearbeiter, Grund, Notiz, Schlüssel</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Day of asking</source>
        <translation>Tag der Anforderung</translation>
    </message>
    <message>
        <source>Search the outbox</source>
        <translation>Postausgang durchsuchen</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erfolgt</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Nicht erfolgt</translation>
    </message>
    <message>
        <source>Any action</source>
        <translation>Jede Aktion</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>Erstattungen</translation>
    </message>
    <message>
        <source>Cancels</source>
        <translation>Stornierungen</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Retouren</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Eingegangen</translation>
    </message>
</context>
<context>
    <name>portal::ui::PeriodChoice</name>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Von … bis …</translation>
    </message>
</context>
<context>
    <name>portal::ui::PreviewDialog</name>
    <message>
        <source>Preview: %1</source>
        <translation>Vorschau: %1</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Put the items back in stock</source>
        <translation>Artikel zurück in den Bestand</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Gilt als</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Weiter…</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Erstatten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Stornieren</translation>
    </message>
    <message>
        <source>Reason…</source>
        <translation>Grund…</translation>
    </message>
    <message>
        <source>Choose a sheet…</source>
        <translation>Blatt wählen…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Bestellung</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Preview as a further refund</source>
        <translation>Vorschau als weitere Erstattung</translation>
    </message>
    <message>
        <source>Checking each row…</source>
        <translation>Jede Zeile wird geprüft…</translation>
    </message>
    <message>
        <source>This cannot be used</source>
        <translation>Das ist nicht verwendbar</translation>
    </message>
    <message>
        <source>All %L1</source>
        <translation>Alle %L1</translation>
    </message>
    <message>
        <source>Several items or tenders %L1</source>
        <translation>Mehrere Artikel/Zahlungsarten %L1</translation>
    </message>
    <message>
        <source>No row is ready, so there is nothing to send.</source>
        <translation>Keine Zeile ist bereit, daher gibt es nichts zu senden.</translation>
    </message>
    <message>
        <source>Looking up the orders&apos; items in the store…</source>
        <translation>Die Artikel der Bestellungen werden im Shop abgerufen…</translation>
    </message>
    <message>
        <source>Nothing is saved yet.</source>
        <translation>Noch ist nichts gespeichert.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions before anything is paid</source>
        <translation>
            <numerusform>%Ln Frage, bevor etwas gezahlt wird</numerusform>
            <numerusform>%Ln Fragen, bevor etwas gezahlt wird</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>Blatt: %1</translation>
    </message>
    <message>
        <source>Saving the batch…</source>
        <translation>Stapel wird gespeichert…</translation>
    </message>
    <message>
        <source>Nothing is sent until all of it is saved.</source>
        <translation>Es wird nichts gesendet, bis alles gespeichert ist.</translation>
    </message>
    <message>
        <source>It is not certain whether this was saved</source>
        <translation>Es ist nicht sicher, ob dies gespeichert wurde</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Es wurde nichts gespeichert</translation>
    </message>
</context>
<context>
    <name>portal::ui::QuestionDialog</name>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>What you have typed does not match.</source>
        <translation>Ihre Eingabe stimmt nicht überein.</translation>
    </message>
    <message>
        <source>Kept in the history, with your name</source>
        <translation>Bleibt mit Ihrem Namen im Verlauf</translation>
    </message>
    <message>
        <source>Say what you checked first.</source>
        <translation>Geben Sie zuerst an, was Sie geprüft haben.</translation>
    </message>
    <message>
        <source>Private note or ticket number, if any</source>
        <translation>Interne Notiz oder Ticketnummer (optional)</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>This is not confirmed yet. Read it, then press Enter again.</source>
        <translation>Noch nicht bestätigt. Lesen Sie den Text, und drücken Sie dann erneut die Eingabetaste.</translation>
    </message>
</context>
<context>
    <name>portal::ui::QuitController</name>
    <message>
        <source>Keep sending in the background</source>
        <translation>Im Hintergrund weitersenden</translation>
    </message>
</context>
<context>
    <name>portal::ui::RefundChooser</name>
    <message>
        <source>Payment</source>
        <translation>Zahlung</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Put the items back in stock</source>
        <translation>Artikel zurück in den Bestand</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Erstatten</translation>
    </message>
    <message>
        <source>One payment</source>
        <translation>Eine Zahlung</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>An amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Items and shipping</source>
        <translation>Artikel und Versand</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Shipping, %1</source>
        <translation>Versand, %1</translation>
    </message>
    <message>
        <source>No shipping to refund</source>
        <translation>Kein Versand zu erstatten</translation>
    </message>
    <message>
        <source>Shipping is refunded already</source>
        <translation>Versand ist bereits erstattet</translation>
    </message>
    <message>
        <source>Extra amount</source>
        <translation>Zusatzbetrag</translation>
    </message>
</context>
<context>
    <name>portal::ui::ReportsPage</name>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Reconcile with the store</source>
        <translation>Abgleich mit dem Shop</translation>
    </message>
    <message>
        <source>Save the differences</source>
        <translation>Abweichungen speichern</translation>
    </message>
    <message>
        <source>Export every step…</source>
        <translation>Alle Schritte exportieren…</translation>
    </message>
    <message>
        <source>Export the audit trail…</source>
        <translation>Prüfprotokoll exportieren…</translation>
    </message>
    <message>
        <source>Export every step of this period</source>
        <translation>Alle Schritte dieses Zeitraums exportieren</translation>
    </message>
    <message>
        <source>Export the audit trail of this period</source>
        <translation>Prüfprotokoll dieses Zeitraums exportieren</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>What was paid back, through the portal and elsewhere.</source>
        <translation>Was zurückgezahlt wurde, über das Portal und anderswo.</translation>
    </message>
    <message>
        <source>Adding up…</source>
        <translation>Wird summiert…</translation>
    </message>
    <message>
        <source>Comparing with the store…</source>
        <translation>Vergleich mit dem Shop läuft…</translation>
    </message>
    <message>
        <source>Its orders are updated first.</source>
        <translation>Zuerst werden seine Bestellungen aktualisiert.</translation>
    </message>
    <message>
        <source>Could not read the outbox</source>
        <translation>Der Postausgang konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Nothing was paid back in this period</source>
        <translation>In diesem Zeitraum wurde nichts zurückgezahlt</translation>
    </message>
    <message>
        <source>Nothing could be compared</source>
        <translation>Es konnte nichts verglichen werden</translation>
    </message>
</context>
<context>
    <name>portal::ui::ReturnList</name>
    <message>
        <source>Receive…</source>
        <translation>Eingang buchen…</translation>
    </message>
    <message>
        <source>Items not known</source>
        <translation>Artikel unbekannt</translation>
    </message>
    <message>
        <source>Receive %1</source>
        <translation>Eingang von %1 buchen</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Retouren</translation>
    </message>
</context>
<context>
    <name>portal::ui::RowDelegate</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
</context>
<context>
    <name>portal::ui::SavedField</name>
    <message>
        <source>Not saved. %1</source>
        <translation>Nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation>Gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>portal::ui::SelectionPanel</name>
    <message>
        <source>Refund them in full…</source>
        <translation>Voll erstatten…</translation>
    </message>
    <message>
        <source>Cancel them…</source>
        <translation>Stornieren…</translation>
    </message>
    <message>
        <source>You see each of them again before anything is saved.</source>
        <translation>Sie sehen jede noch einmal, bevor etwas gespeichert wird.</translation>
    </message>
    <message>
        <source>Refund them…</source>
        <translation>Erstatten…</translation>
    </message>
    <message>
        <source>Refund %1 from each…</source>
        <translation>Jeweils %1 erstatten…</translation>
    </message>
    <message>
        <source>This store refunds only whole orders. To pay back one item, make a return on each.</source>
        <translation>Dieser Shop erstattet nur ganze Bestellungen. Um einen einzelnen Artikel zurückzuzahlen, legen Sie zu jeder eine Retoure an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) selected</source>
        <translation>
            <numerusform>%Ln Bestellung ausgewählt</numerusform>
            <numerusform>%Ln Bestellungen ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Selecting every match…</source>
        <translation>Alle Treffer werden ausgewählt…</translation>
    </message>
    <message>
        <source>They could not all be selected</source>
        <translation>Es konnten nicht alle ausgewählt werden</translation>
    </message>
</context>
<context>
    <name>portal::ui::SettingsPage</name>
    <message>
        <source>It is recorded with each refund, cancellation and decision.</source>
        <translation>Er wird bei jeder Erstattung, Stornierung und Entscheidung vermerkt.</translation>
    </message>
    <message>
        <source>A payment above it is confirmed by typing its amount.
For a currency that needs another limit, write 500; JPY 75000.</source>
        <translation>Eine Zahlung darüber wird durch Eingabe ihres Betrags bestätigt.
Braucht eine Währung ein anderes Limit, schreiben Sie 500; JPY 75000.</translation>
    </message>
    <message>
        <source>The reasons that clerks choose from, with &quot;;&quot; between them.</source>
        <translation>Die Gründe, aus denen Sachbearbeiter wählen, getrennt durch „;“.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Follow the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>It applies from the next start. The translations were made by a language model.</source>
        <translation>Gilt ab dem nächsten Start. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>For customers</source>
        <translation>Für Kunden</translation>
    </message>
    <message>
        <source>The language of receipts, and of the status that you copy.</source>
        <translation>Die Sprache der Belege und des Status, den Sie kopieren.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Replace key…</source>
        <translation>Schlüssel ersetzen…</translation>
    </message>
    <message>
        <source>Test or change…</source>
        <translation>Testen oder ändern…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Connect another store…</source>
        <translation>Weiteren Shop verbinden…</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>Looking orders up only</source>
        <translation>Nur Bestellungen nachschlagen</translation>
    </message>
    <message>
        <source>Looking up, refunding and cancelling</source>
        <translation>Nachschlagen, erstatten und stornieren</translation>
    </message>
</context>
<context>
    <name>portal::ui::Sidebar</name>
    <message>
        <source>Store</source>
        <translation>Shop</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Bestellungen</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Freigaben</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Berichte</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>%1 (%2 unsettled)</source>
        <translation>%1 (%2 nicht abgeschlossen)</translation>
    </message>
</context>
<context>
    <name>portal::ui::StatusLine</name>
    <message>
        <source>Enter the key…</source>
        <translation>Schlüssel eingeben…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Anmelden…</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>Jetzt senden</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>portal::ui::StoreController</name>
    <message>
        <source>&quot;%1&quot; was not removed</source>
        <translation>„%1“ wurde nicht entfernt</translation>
    </message>
    <message>
        <source>Could not send now</source>
        <translation>Senden war jetzt nicht möglich</translation>
    </message>
    <message>
        <source>Sending was not paused</source>
        <translation>Das Senden wurde nicht pausiert</translation>
    </message>
    <message>
        <source>Sending was not resumed</source>
        <translation>Das Senden wurde nicht fortgesetzt</translation>
    </message>
</context>
<context>
    <name>portal::ui::StoreDialog</name>
    <message>
        <source>Connect a store</source>
        <translation>Shop verbinden</translation>
    </message>
    <message>
        <source>The test only reads, and the key goes into the system keychain.</source>
        <translation>Der Test liest nur, und der Schlüssel kommt in den Systemschlüsselbund.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connect anyway</source>
        <translation>Trotzdem verbinden</translation>
    </message>
    <message>
        <source>Change the connection</source>
        <translation>Verbindung ändern</translation>
    </message>
    <message>
        <source>A new address may lead to another store, so it puts unsettled work in review and fetches the orders afresh.</source>
        <translation>Eine neue Adresse kann zu einem anderen Shop führen. Daher gehen nicht abgeschlossene Vorgänge in Klärung, und die Bestellungen werden neu abgerufen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Enter an API key</source>
        <translation>API-Schlüssel eingeben</translation>
    </message>
    <message>
        <source>The outbox stays as it is, and carries on with the new key.</source>
        <translation>Der Postausgang bleibt, wie er ist, und arbeitet mit dem neuen Schlüssel weiter.</translation>
    </message>
    <message>
        <source>Use this key</source>
        <translation>Schlüssel verwenden</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Trotzdem verwenden</translation>
    </message>
    <message>
        <source>For &quot;%1&quot;.</source>
        <translation>Für „%1“.</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Testing the connection…</source>
        <translation>Verbindung wird getestet…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>The keychain may ask to be unlocked.</source>
        <translation>Der Schlüsselbund muss möglicherweise entsperrt werden.</translation>
    </message>
</context>
<context>
    <name>portal::ui::StoreFields</name>
    <message>
        <source>Recorded with what you ask for</source>
        <translation>Wird bei Ihren Vorgängen vermerkt</translation>
    </message>
    <message>
        <source>Kind of store</source>
        <translation>Shopsystem</translation>
    </message>
    <message>
        <source>What you call it</source>
        <translation>Wie Sie ihn nennen</translation>
    </message>
    <message>
        <source>Read orders, to search them and to check before a send</source>
        <translation>Bestellungen abrufen, zum Suchen und zum Prüfen vor dem Senden</translation>
    </message>
    <message>
        <source>Read-only: look orders up, and start nothing</source>
        <translation>Nur Lesen: Bestellungen nachschlagen, nichts auslösen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Store name</source>
        <translation>Shopname</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>runs on</source>
        <translation>läuft mit</translation>
    </message>
    <message>
        <source>%1, if it is new</source>
        <translation>%1, falls neu</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <translation>Hier einfügen</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Weniger Einstellungen</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Mehr Einstellungen</translation>
    </message>
</context>
<context>
    <name>portal::ui::TeamController</name>
    <message>
        <source>This desk has not left the team</source>
        <translation>Dieser Arbeitsplatz hat das Team nicht verlassen</translation>
    </message>
    <message>
        <source>%1 was not removed</source>
        <translation>%1 wurde nicht entfernt</translation>
    </message>
    <message>
        <source>The store was not changed</source>
        <translation>Der Shop wurde nicht geändert</translation>
    </message>
    <message>
        <source>The team&apos;s log</source>
        <translation>Team-Protokoll</translation>
    </message>
    <message>
        <source>Each change of a member, a limit or a store, newest first.</source>
        <translation>Jede Änderung an einem Mitglied, Limit oder Shop, neueste zuerst.</translation>
    </message>
    <message>
        <source>%1 was not approved</source>
        <translation>%1 wurde nicht freigegeben</translation>
    </message>
    <message>
        <source>%1 was not declined</source>
        <translation>%1 wurde nicht abgelehnt</translation>
    </message>
    <message>
        <source>Say why</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>%1 was not taken over</source>
        <translation>%1 wurde nicht übernommen</translation>
    </message>
    <message>
        <source>It is not certain whether this was saved</source>
        <translation>Es ist nicht sicher, ob dies gespeichert wurde</translation>
    </message>
</context>
<context>
    <name>portal::ui::TeamDialog</name>
    <message>
        <source>Join or create a team</source>
        <translation>Team beitreten oder anlegen</translation>
    </message>
    <message>
        <source>Sign in to your team</source>
        <translation>Beim Team anmelden</translation>
    </message>
    <message>
        <source>Give the password again, or the database&apos;s new address.</source>
        <translation>Geben Sie das Passwort erneut ein oder die neue Adresse der Datenbank.</translation>
    </message>
    <message>
        <source>A team shares one record, in a PostgreSQL database of its own. Your admin has the address and your password. What this desk has done so far becomes part of that record, with its notes.</source>
        <translation>Ein Team führt gemeinsame Aufzeichnungen in einer eigenen PostgreSQL-Datenbank. Ihr Admin hat die Adresse und Ihr Passwort. Was dieser Arbeitsplatz bisher getan hat, wird samt Notizen Teil dieser Aufzeichnungen.</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>It goes into the system keychain.</source>
        <translation>Es kommt in den Systemschlüsselbund.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Testing the connection…</source>
        <translation>Verbindung wird getestet…</translation>
    </message>
    <message>
        <source>Join the team</source>
        <translation>Team beitreten</translation>
    </message>
    <message>
        <source>Create the team</source>
        <translation>Team anlegen</translation>
    </message>
    <message>
        <source>Sharing this desk&apos;s record with the team…</source>
        <translation>Die Aufzeichnungen dieses Arbeitsplatzes werden mit dem Team geteilt…</translation>
    </message>
</context>
<context>
    <name>portal::ui::TeamPanel</name>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Only an unattended sender sends to this store</source>
        <translation>Nur ein automatischer Sendedienst sendet an diesen Shop</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Limit for an order</source>
        <translation>Limit pro Bestellung</translation>
    </message>
    <message>
        <source>For 24 hours</source>
        <translation>Für 24 Stunden</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Join or create a team…</source>
        <translation>Team beitreten oder anlegen…</translation>
    </message>
    <message>
        <source>This desk works alone. In a team, every desk sees the others&apos; refunds, and managers approve large ones.</source>
        <translation>Dieser Arbeitsplatz arbeitet allein. In einem Team sieht jeder Arbeitsplatz die Erstattungen der anderen, und Manager geben hohe Erstattungen frei.</translation>
    </message>
    <message>
        <source>Add a member…</source>
        <translation>Mitglied hinzufügen…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation>Neu anmelden…</translation>
    </message>
    <message>
        <source>Show the team&apos;s log</source>
        <translation>Team-Protokoll</translation>
    </message>
    <message>
        <source>Leave the team…</source>
        <translation>Team verlassen…</translation>
    </message>
</context>
<context>
    <name>portal::ui::TextDialog</name>
    <message>
        <source>Copy all</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>portal::ui::TimelineView</name>
    <message numerus="yes">
        <source>%Ln more step(s)</source>
        <translation>
            <numerusform>%Ln weiterer Schritt</numerusform>
            <numerusform>%Ln weitere Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline and notes</source>
        <translation>Verlauf und Notizen</translation>
    </message>
</context>
<context>
    <name>portal::ui::TotalsView</name>
    <message>
        <source>Totals by currency</source>
        <translation>Summen nach Währung</translation>
    </message>
    <message>
        <source>Tax and shipping by currency</source>
        <translation>Steuer und Versand nach Währung</translation>
    </message>
    <message>
        <source>Totals in detail</source>
        <translation>Summen im Detail</translation>
    </message>
    <message>
        <source>These are the latest %L1. The audit trail has all that the portal sent.</source>
        <translation>Dies sind die letzten %L1. Das Prüfprotokoll enthält alles, was das Portal gesendet hat.</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>Nach Person</translation>
    </message>
    <message>
        <source>By reason</source>
        <translation>Nach Grund</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>By payment method</source>
        <translation>Nach Zahlungsart</translation>
    </message>
    <message>
        <source>Each refund</source>
        <translation>Jede Erstattung</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Tax in what is settled</source>
        <translation>Steuer in Abgeschlossenem</translation>
    </message>
    <message>
        <source>Shipping in it, without tax</source>
        <translation>Versand darin, ohne Steuer</translation>
    </message>
</context>
<context>
    <name>portal::ui::UndoToast</name>
    <message>
        <source>Undo  %1</source>
        <translation>Rückgängig  %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Saved; %1 s to undo</source>
        <translation>Gespeichert; noch %1&#xa0;s</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>portal::ui::WelcomePage</name>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Connect a store</source>
        <translation>Shop verbinden</translation>
    </message>
    <message>
        <source>Joining colleagues? Join their team…</source>
        <translation>Ihre Kollegen sind schon dabei? Team beitreten…</translation>
    </message>
    <message>
        <source>Coming from another computer? Restore a backup…</source>
        <translation>Computer gewechselt? Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Your store</source>
        <translation>Ihr Shop</translation>
    </message>
    <message>
        <source>Have its address and API key at hand. Connecting changes nothing in the store.</source>
        <translation>Halten Sie Adresse und API-Schlüssel bereit. Das Verbinden ändert nichts im Shop.</translation>
    </message>
    <message>
        <source>A sample store</source>
        <translation>Ein Beispiel-Shop</translation>
    </message>
    <message>
        <source>Made-up orders in a window of their own. No real money moves, and nothing leaves this computer.</source>
        <translation>Erfundene Bestellungen in einem eigenen Fenster. Es fließt kein echtes Geld, und nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Welcome to Merchant Portal</source>
        <translation>Willkommen bei Merchant Portal</translation>
    </message>
    <message>
        <source>Look orders up, refund them and cancel them, even offline.</source>
        <translation>Bestellungen nachschlagen, erstatten und stornieren, auch offline.</translation>
    </message>
</context>
</TS>
