<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Portal</name>
    <message>
        <source>Do not ask first.</source>
        <translation>Ne pas demander de confirmation.</translation>
    </message>
    <message>
        <source>Nothing was saved. There is no terminal to ask on; add --yes.</source>
        <translation>Rien n&apos;a été enregistré. Aucun terminal ne permet de poser la question&#xa0;; ajoutez --yes.</translation>
    </message>
    <message>
        <source>That does not match. Nothing was saved.</source>
        <translation>Cela ne correspond pas. Rien n&apos;a été enregistré.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n&apos;a été enregistré.</translation>
    </message>
    <message>
        <source>%1 Nothing was saved.</source>
        <translation>%1 Rien n&apos;a été enregistré.</translation>
    </message>
    <message>
        <source>It was saved before, and keeps the reason and note it had.</source>
        <translation>L&apos;opération était déjà enregistrée, et garde son motif et sa note.</translation>
    </message>
    <message>
        <source>Put the refunded items back in stock, where the store can.</source>
        <translation>Remettre en stock les articles remboursés, si la boutique le permet.</translation>
    </message>
    <message>
        <source>2 for a deliberate second one, and so on (1).</source>
        <translation>2 pour une seconde opération voulue, et ainsi de suite (1).</translation>
    </message>
    <message>
        <source>COLUMN</source>
        <translation>COLONNE</translation>
    </message>
    <message>
        <source>CELLS</source>
        <translation>CELLULES</translation>
    </message>
    <message>
        <source>TAKEN FOR</source>
        <translation>LUE COMME</translation>
    </message>
    <message>
        <source>Answer with --amount-column NAME, --ignore-column NAME or --only NAME=VALUE; for items, with --sku-column NAME and --quantity-column NAME.</source>
        <translation>Répondez avec --amount-column NAME, --ignore-column NAME ou --only NAME=VALUE&#xa0;; pour des articles, avec --sku-column NAME et --quantity-column NAME.</translation>
    </message>
    <message>
        <source>Give --column with its name or letter. If each cell is an order, put each on a line of its own.</source>
        <translation>Indiquez --column avec son nom ou sa lettre. Si chaque cellule est une commande, mettez-en une par ligne.</translation>
    </message>
    <message>
        <source>ROW</source>
        <translation>LIGNE</translation>
    </message>
    <message>
        <source>ORDER</source>
        <translation>COMMANDE</translation>
    </message>
    <message>
        <source>AMOUNT</source>
        <translation>MONTANT</translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation>VERDICT</translation>
    </message>
    <message>
        <source>WHY</source>
        <translation>POURQUOI</translation>
    </message>
    <message>
        <source>row %1 (%2)</source>
        <translation>ligne %1 (%2)</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Hors lot&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out as titles or totals: %1.</source>
        <translation>Hors lot, comme titres ou totaux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 For that, add --seq %2.</source>
        <translation>%1 Pour cela, ajoutez --seq %2.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Étape suivante&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is one of: %2.</source>
        <translation>%1 doit être l&apos;une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The data folder, if not the one shared with the window.</source>
        <translation>Le dossier de données, si ce n&apos;est pas celui partagé avec la fenêtre.</translation>
    </message>
    <message>
        <source>The store; not needed while there is only one.</source>
        <translation>La boutique&#xa0;; inutile tant qu&apos;il n&apos;y en a qu&apos;une.</translation>
    </message>
    <message>
        <source>Print one JSON object per line.</source>
        <translation>Afficher un objet JSON par ligne.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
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
        <translation>Utilisation&#xa0;: merchant-portal-cli COMMAND [options]
Rembourse, retourne et consulte des commandes. COMMAND --help affiche les options d&apos;une sous-commande.

Sous-commandes&#xa0;:
%1

%2

ORDER est un ID de commande, ou un numéro connu de la copie locale&#xa0;: 1001 ou &apos;#1001&apos;.
Ces variables remplacent le trousseau, pour la boutique choisie&#xa0;:
  %3
MERCHANT_PORTAL_TEAM_PASSWORD fait de même pour la base d&apos;une équipe.

Code de sortie&#xa0;: 0 fait, 1 impossible, 2 utilisation incorrecte, 3 refusé, 4 enregistré mais non clôturé.</translation>
    </message>
    <message>
        <source>Usage: merchant-portal-cli %1 [options]</source>
        <translation>Utilisation&#xa0;: merchant-portal-cli %1 [options]</translation>
    </message>
    <message>
        <source>
A shell drops #1001 unless it is in quotes; 1001 works too.</source>
        <translation>
Un shell ignore #1001 sans guillemets&#xa0;; 1001 fonctionne aussi.</translation>
    </message>
    <message>
        <source>--%1 is empty.</source>
        <translation>--%1 est vide.</translation>
    </message>
    <message>
        <source>A customer&apos;s erasure is not finished on this desk. %1</source>
        <translation>L&apos;effacement d&apos;un client n&apos;est pas terminé sur ce poste. %1</translation>
    </message>
    <message>
        <source>%1: your change came too late, since %2 had it by then. It stands at &quot;%3&quot;.</source>
        <translation>%1&#xa0;: votre modification est arrivée trop tard, car %2 se chargeait alors de l&apos;opération. Son statut est «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 This desk may lack the team&apos;s latest work.</source>
        <translation>%1 Il manque peut-être à ce poste les dernières opérations de l&apos;équipe.</translation>
    </message>
    <message>
        <source>%1 The team will hear of this desk&apos;s work later.</source>
        <translation>%1 L&apos;équipe sera informée plus tard des opérations de ce poste.</translation>
    </message>
    <message>
        <source>The daily backup failed. %1</source>
        <translation>La sauvegarde quotidienne a échoué. %1</translation>
    </message>
    <message>
        <source>There is no automatic backup. With one of your own: %1</source>
        <translation>Il n&apos;y a pas de sauvegarde automatique. Avec l&apos;une des vôtres&#xa0;: %1</translation>
    </message>
    <message>
        <source>For the latest automatic one, from %1: %2</source>
        <translation>Pour la dernière sauvegarde automatique (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 See &quot;merchant-portal-cli %2 --help&quot;.</source>
        <translation>%1 Voir «&#xa0;merchant-portal-cli %2 --help&#xa0;».</translation>
    </message>
    <message>
        <source>Usage: merchant-portal-cli %1 [options]
%2

%3</source>
        <translation>Utilisation&#xa0;: merchant-portal-cli %1 [options]
%2

%3</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;merchant-portal-cli --help&quot; lists them.</source>
        <translation>La sous-commande «&#xa0;%1&#xa0;» n&apos;existe pas. «&#xa0;merchant-portal-cli --help&#xa0;» en donne la liste.</translation>
    </message>
    <message>
        <source>--seq numbers partial refunds. Add --amount, or leave it out.</source>
        <translation>--seq numérote les remboursements partiels. Ajoutez --amount, ou omettez cette option.</translation>
    </message>
    <message>
        <source>Give one --amount.</source>
        <translation>Indiquez un seul --amount.</translation>
    </message>
    <message>
        <source>Only this much, as in 12.50; or, with items, this much more.</source>
        <translation>Seulement ce montant, par exemple 12.50&#xa0;; ou, avec des articles, ce montant en plus.</translation>
    </message>
    <message>
        <source>Only what was paid for this item; may be repeated.</source>
        <translation>Seulement ce qui a été payé pour cet article&#xa0;; répétable.</translation>
    </message>
    <message>
        <source>Only what was paid for shipping, or that too.</source>
        <translation>Seulement ce qui a été payé pour la livraison, ou cela en plus.</translation>
    </message>
    <message>
        <source>Which of several payments, by number or id.</source>
        <translation>Lequel des paiements, par numéro ou par ID.</translation>
    </message>
    <message>
        <source>Refund an order, or a part of it, once.</source>
        <translation>Rembourser tout ou partie d&apos;une commande, une seule fois.</translation>
    </message>
    <message>
        <source>Cancel an order and pay it back, once.</source>
        <translation>Annuler une commande et la rembourser, une seule fois.</translation>
    </message>
    <message>
        <source>Order the same items again, on the customer&apos;s store credit.</source>
        <translation>Commander de nouveau les mêmes articles, sur l&apos;avoir du client.</translation>
    </message>
    <message>
        <source>ASKED</source>
        <translation>DEMANDÉ</translation>
    </message>
    <message>
        <source>BY</source>
        <translation>PAR</translation>
    </message>
    <message>
        <source>STORE</source>
        <translation>BOUTIQUE</translation>
    </message>
    <message>
        <source>WHAT</source>
        <translation>OBJET</translation>
    </message>
    <message>
        <source>REASON</source>
        <translation>MOTIF</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>CLÉ</translation>
    </message>
    <message>
        <source>Nothing is waiting for approval.</source>
        <translation>Rien n&apos;attend d&apos;approbation.</translation>
    </message>
    <message>
        <source>Approved. It goes out with the next send from %1, or from an unattended sender.</source>
        <translation>Approuvé. L&apos;opération partira au prochain envoi de %1, ou d&apos;un service d&apos;envoi automatique.</translation>
    </message>
    <message>
        <source>List what waits for a manager&apos;s approval.</source>
        <translation>Lister ce qui attend l&apos;approbation d&apos;un responsable.</translation>
    </message>
    <message>
        <source>Approve a colleague&apos;s request, with the rest of its batch.</source>
        <translation>Approuver la demande d&apos;un collègue, avec le reste de son lot.</translation>
    </message>
    <message>
        <source>Decline it.</source>
        <translation>La rejeter.</translation>
    </message>
    <message>
        <source>Why. Required.</source>
        <translation>Le motif. Obligatoire.</translation>
    </message>
    <message>
        <source>Bring operations from a silent desk to this one.</source>
        <translation>Prendre en charge ici les opérations d&apos;un poste silencieux.</translation>
    </message>
    <message>
        <source>The file&apos;s name is empty.</source>
        <translation>Le nom du fichier est vide.</translation>
    </message>
    <message>
        <source>This outbox has no store. Check that %1 is the data folder that you mean.</source>
        <translation>Cette boîte d&apos;envoi n&apos;a aucune boutique. Vérifiez que %1 est bien le dossier de données voulu.</translation>
    </message>
    <message>
        <source>The outbox is backed up in %1.</source>
        <translation>La boîte d&apos;envoi est sauvegardée dans %1.</translation>
    </message>
    <message>
        <source>TAKEN</source>
        <translation>DATE</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>TAILLE</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Automatic backups go to %1.</source>
        <translation>Les sauvegardes automatiques vont dans %1.</translation>
    </message>
    <message>
        <source>That is on the outbox&apos;s own disk. Choose another with --folder.</source>
        <translation>C&apos;est sur le même disque que la boîte d&apos;envoi. Choisissez-en un autre avec --folder.</translation>
    </message>
    <message>
        <source>%1
Next: %2
Then: %3</source>
        <translation>%1
Étape suivante&#xa0;: %2
Puis&#xa0;: %3</translation>
    </message>
    <message>
        <source>Copy the outbox to a file, or into a folder. Safe while sending.</source>
        <translation>Copier la boîte d&apos;envoi dans un fichier ou un dossier. Sans risque pendant l&apos;envoi.</translation>
    </message>
    <message>
        <source>List the automatic backups, or choose their folder.</source>
        <translation>Lister les sauvegardes automatiques, ou choisir leur dossier.</translation>
    </message>
    <message>
        <source>Where they go from now on; &apos;&apos; for the data folder.</source>
        <translation>Où elles iront désormais&#xa0;; &apos;&apos; pour le dossier de données.</translation>
    </message>
    <message>
        <source>Replace the outbox with a backup, keeping the present one.</source>
        <translation>Remplacer la boîte d&apos;envoi par une sauvegarde, en gardant l&apos;actuelle.</translation>
    </message>
    <message>
        <source>BATCH is a batch&apos;s number, as &quot;batch list&quot; shows it.</source>
        <translation>BATCH est un numéro de lot, tel que «&#xa0;batch list&#xa0;» l&apos;affiche.</translation>
    </message>
    <message>
        <source>BATCH</source>
        <translation>LOT</translation>
    </message>
    <message>
        <source>SAVED</source>
        <translation>ENREGISTRÉ</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>ACTION</translation>
    </message>
    <message>
        <source>PROGRESS</source>
        <translation>PROGRESSION</translation>
    </message>
    <message>
        <source>LEFT</source>
        <translation>RESTE</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>SOURCE</translation>
    </message>
    <message>
        <source>There is no batch yet. &quot;import&quot; makes one.</source>
        <translation>Il n&apos;y a pas encore de lot. «&#xa0;import&#xa0;» en crée un.</translation>
    </message>
    <message>
        <source>List the batches.</source>
        <translation>Lister les lots.</translation>
    </message>
    <message>
        <source>Show a batch&apos;s progress and amounts.</source>
        <translation>Afficher la progression et les montants d&apos;un lot.</translation>
    </message>
    <message>
        <source>Hold back a batch, in every process.</source>
        <translation>Suspendre un lot, dans tous les processus.</translation>
    </message>
    <message>
        <source>Let a paused batch be sent again.</source>
        <translation>Reprendre l&apos;envoi d&apos;un lot suspendu.</translation>
    </message>
    <message>
        <source>Take back what a batch has not sent.</source>
        <translation>Retirer ce qu&apos;un lot n&apos;a pas envoyé.</translation>
    </message>
    <message>
        <source>Write what became of each row to a .csv or .xlsx file.</source>
        <translation>Écrire le résultat de chaque ligne dans un fichier .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>Add --%1. %2</source>
        <translation>Ajoutez --%1. %2</translation>
    </message>
    <message>
        <source>Its name in addresses, such as blue-mug.</source>
        <translation>Son nom dans les adresses, comme blue-mug.</translation>
    </message>
    <message>
        <source>Its name for customers.</source>
        <translation>Son nom pour les clients.</translation>
    </message>
    <message>
        <source>Add a product, unless it is there.</source>
        <translation>Ajouter un produit, sauf s&apos;il existe.</translation>
    </message>
    <message>
        <source>Add a variant to a product, unless it is there.</source>
        <translation>Ajouter une variante à un produit, sauf si elle existe.</translation>
    </message>
    <message>
        <source>The slug of its product.</source>
        <translation>Le slug de son produit.</translation>
    </message>
    <message>
        <source>Its SKU.</source>
        <translation>Son SKU.</translation>
    </message>
    <message>
        <source>Its price in minor units: 1250 for $12.50.</source>
        <translation>Son prix en sous-unités&#xa0;: 1250 pour 12,50&#xa0;$.</translation>
    </message>
    <message>
        <source>Add a collection, unless it is there.</source>
        <translation>Ajouter une collection, sauf si elle existe.</translation>
    </message>
    <message>
        <source>Remove a customer&apos;s personal details, in every store.</source>
        <translation>Effacer les données personnelles d&apos;un client, pour toutes les boutiques.</translation>
    </message>
    <message>
        <source>--action is one of: refund, cancel.</source>
        <translation>--action doit être l&apos;une de ces valeurs&#xa0;: refund, cancel.</translation>
    </message>
    <message>
        <source>--only takes NAME=VALUE, as in Approved=yes.</source>
        <translation>--only attend NAME=VALUE, par exemple Approuvé=oui.</translation>
    </message>
    <message>
        <source>Give one --amount-column.</source>
        <translation>Indiquez un seul --amount-column.</translation>
    </message>
    <message>
        <source>--result names the file that is being imported.</source>
        <translation>--result désigne le fichier en cours d&apos;import.</translation>
    </message>
    <message numerus="yes">
        <source>Looking up the items of %Ln order(s)…</source>
        <translation>
            <numerusform>Recherche des articles de %Ln commande…</numerusform>
            <numerusform>Recherche des articles de %Ln commandes…</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as batch %1.</source>
        <translation>Enregistré comme lot %1.</translation>
    </message>
    <message>
        <source>The batch stays saved, and the next &quot;send&quot; or the window sends it.</source>
        <translation>Le lot reste enregistré, et le prochain «&#xa0;send&#xa0;» ou la fenêtre l&apos;enverra.</translation>
    </message>
    <message>
        <source>No row is ready. Nothing was saved.</source>
        <translation>Aucune ligne n&apos;est prête. Rien n&apos;a été enregistré.</translation>
    </message>
    <message>
        <source>This is a preview, and nothing was saved. Add --yes to go ahead.</source>
        <translation>Ceci est un aperçu, et rien n&apos;a été enregistré. Ajoutez --yes pour continuer.</translation>
    </message>
    <message>
        <source>Preview a batch from a CSV, TSV or xlsx file; with --yes, send it.</source>
        <translation>Afficher l&apos;aperçu d&apos;un lot issu d&apos;un fichier CSV, TSV ou xlsx&#xa0;; avec --yes, l&apos;envoyer.</translation>
    </message>
    <message>
        <source>What to do: refund or cancel.</source>
        <translation>Que faire&#xa0;: refund ou cancel.</translation>
    </message>
    <message>
        <source>The name or letter of the column that holds the orders.</source>
        <translation>Le nom ou la lettre de la colonne des commandes.</translation>
    </message>
    <message>
        <source>The column that holds the amounts to refund.</source>
        <translation>La colonne des montants à rembourser.</translation>
    </message>
    <message>
        <source>The column that holds the SKUs of the items to refund.</source>
        <translation>La colonne des SKU des articles à rembourser.</translation>
    </message>
    <message>
        <source>The column that holds their quantities.</source>
        <translation>La colonne de leurs quantités.</translation>
    </message>
    <message>
        <source>A column that does not matter; may be repeated.</source>
        <translation>Une colonne sans importance&#xa0;; répétable.</translation>
    </message>
    <message>
        <source>Only the rows with this value in that column; may be repeated.</source>
        <translation>Seulement les lignes ayant cette valeur dans cette colonne&#xa0;; répétable.</translation>
    </message>
    <message>
        <source>Write what became of each row to this .csv or .xlsx file.</source>
        <translation>Écrire le résultat de chaque ligne dans ce fichier .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>Fetching orders: %1</source>
        <translation>Chargement des commandes&#xa0;: %1</translation>
    </message>
    <message>
        <source>The local copy keeps what it has, and the next sync carries on.</source>
        <translation>La copie locale garde ce qu&apos;elle a, et la prochaine synchronisation prendra la suite.</translation>
    </message>
    <message>
        <source>&quot;doctor&quot; checks the address and key.</source>
        <translation>«&#xa0;doctor&#xa0;» vérifie l&apos;adresse et la clé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln orders had no id and were skipped.</source>
        <translation>
            <numerusform>%Ln commande n&apos;avait pas d&apos;ID et a été ignorée.</numerusform>
            <numerusform>%Ln commandes n&apos;avaient pas d&apos;ID et ont été ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store kept sending the same page, so older orders may be missing. They can still be reached by id.</source>
        <translation>La boutique renvoyait toujours la même page&#xa0;: d&apos;anciennes commandes peuvent donc manquer. Elles restent accessibles par ID.</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %L1. The local copy has %Ln order(s).</source>
        <translation>
            <numerusform>Chargé&#xa0;: %L1. La copie locale contient %Ln commande.</numerusform>
            <numerusform>Chargé&#xa0;: %L1. La copie locale contient %Ln commandes.</numerusform>
        </translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 to %1.</source>
        <translation>--limit attend un nombre entier de 1 à %1.</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>DATE</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>STATUT</translation>
    </message>
    <message>
        <source>TOTAL</source>
        <translation>TOTAL</translation>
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
        <translation>CLIENT</translation>
    </message>
    <message>
        <source>The filters hide orders that match.</source>
        <translation>Les filtres masquent des commandes qui correspondent.</translation>
    </message>
    <message>
        <source>No order matches.</source>
        <translation>Aucune commande ne correspond.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>In the store</source>
        <translation>Dans la boutique</translation>
    </message>
    <message>
        <source>Dispute:</source>
        <translation>Litige&#xa0;:</translation>
    </message>
    <message>
        <source>Delivery:</source>
        <translation>Livraison&#xa0;:</translation>
    </message>
    <message>
        <source>Payment:</source>
        <translation>Paiement&#xa0;:</translation>
    </message>
    <message>
        <source>Timeline, with the portal&apos;s work:</source>
        <translation>Chronologie, avec les opérations du portail&#xa0;:</translation>
    </message>
    <message>
        <source>For the customer: %1</source>
        <translation>Pour le client&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is the local copy, which may be out of date. %1</source>
        <translation>Ceci est la copie locale, qui n&apos;est peut-être plus à jour. %1</translation>
    </message>
    <message>
        <source>The note is saved.</source>
        <translation>La note est enregistrée.</translation>
    </message>
    <message>
        <source>Update the local copy of the orders.</source>
        <translation>Actualiser la copie locale des commandes.</translation>
    </message>
    <message>
        <source>Search by number, customer, product, address, id or ticket.</source>
        <translation>Rechercher par numéro, client, produit, adresse, ID ou ticket.</translation>
    </message>
    <message>
        <source>At most this many orders (50).</source>
        <translation>Nombre maximal de commandes (50).</translation>
    </message>
    <message>
        <source>Only these: %1.</source>
        <translation>Seulement celles-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only orders with this item.</source>
        <translation>Seulement les commandes avec cet article.</translation>
    </message>
    <message>
        <source>Show an order and the portal&apos;s work on it.</source>
        <translation>Afficher une commande et les opérations du portail sur celle-ci.</translation>
    </message>
    <message>
        <source>The language of the status for the customer: %1.</source>
        <translation>La langue du statut destiné au client&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Add a note to an order&apos;s timeline.</source>
        <translation>Ajouter une note à la chronologie d&apos;une commande.</translation>
    </message>
    <message>
        <source>--map takes FIELD=COLUMN, and FIELD</source>
        <translation>--map attend FIELD=COLUMN, et FIELD</translation>
    </message>
    <message>
        <source>The columns are:</source>
        <translation>Les colonnes sont&#xa0;:</translation>
    </message>
    <message>
        <source>See --map, --currency, --decimal-mark, --dates, --encoding and --exported in --help.</source>
        <translation>Voir --map, --currency, --decimal-mark, --dates, --encoding et --exported dans --help.</translation>
    </message>
    <message>
        <source>Give --status WORD=STAGE for each of these. A stage is one of: %1.</source>
        <translation>Indiquez --status WORD=STAGE pour chacun de ces mots. STAGE est l&apos;une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>Rien n&apos;a été importé. %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln order(s), as of %1.</source>
        <translation>
            <numerusform>%Ln commande importée, en date du %1.</numerusform>
            <numerusform>%Ln commandes importées, en date du %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would import %Ln order(s), as of %1. Nothing was written.</source>
        <translation>
            <numerusform>%Ln commande serait importée, en date du %1. Rien n&apos;a été écrit.</numerusform>
            <numerusform>%Ln commandes seraient importées, en date du %1. Rien n&apos;a été écrit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows skipped: %L1. Any order that they name is blocked.
%2</source>
        <translation>Lignes ignorées&#xa0;: %L1. Toute commande qu&apos;elles citent est bloquée.
%2</translation>
    </message>
    <message>
        <source>Fill the local copy from an order export, for a store with no order reads.</source>
        <translation>Remplir la copie locale depuis un export de commandes, pour une boutique sans lecture des commandes.</translation>
    </message>
    <message>
        <source>Correct a match, as id=B or &quot;total=Grand total&quot;; total= for none.</source>
        <translation>Corriger une association, comme id=B ou &quot;total=Grand total&quot;&#xa0;; total= pour aucune.</translation>
    </message>
    <message>
        <source>What a status or a column means in this store; may be repeated.</source>
        <translation>Le sens d&apos;un statut ou d&apos;une colonne dans cette boutique&#xa0;; répétable.</translation>
    </message>
    <message>
        <source>The export&apos;s day, if not the day the file was saved.</source>
        <translation>Le jour de l&apos;export, si ce n&apos;est pas celui de l&apos;enregistrement du fichier.</translation>
    </message>
    <message>
        <source>For rows that name none.</source>
        <translation>Pour les lignes qui n&apos;en indiquent pas.</translation>
    </message>
    <message>
        <source>If the file leaves it open: %1.</source>
        <translation>Si le fichier ne permet pas de trancher&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only show how the columns are matched.</source>
        <translation>Afficher seulement comment les colonnes sont associées.</translation>
    </message>
    <message>
        <source>There is no such operation.</source>
        <translation>Cette opération n&apos;existe pas.</translation>
    </message>
    <message>
        <source>The outbox is empty.</source>
        <translation>La boîte d&apos;envoi est vide.</translation>
    </message>
    <message>
        <source>Nothing will be sent to &quot;%1&quot; from here until it is resumed.</source>
        <translation>Ce poste n&apos;enverra rien à «&#xa0;%1&#xa0;» avant la reprise de l&apos;envoi.</translation>
    </message>
    <message>
        <source>Sending to &quot;%1&quot; is resumed.</source>
        <translation>L&apos;envoi à «&#xa0;%1&#xa0;» a repris.</translation>
    </message>
    <message>
        <source>That holds for this desk&apos;s own work. The team&apos;s other desks go on with theirs.</source>
        <translation>Cela vaut pour les opérations de ce poste. Les autres postes de l&apos;équipe poursuivent les leurs.</translation>
    </message>
    <message>
        <source>Send what is waiting in the outbox.</source>
        <translation>Envoyer ce qui attend dans la boîte d&apos;envoi.</translation>
    </message>
    <message>
        <source>For every store.</source>
        <translation>Pour toutes les boutiques.</translation>
    </message>
    <message>
        <source>Keep sending until stopped; for a manager, the team&apos;s waiting work too.</source>
        <translation>Envoyer jusqu&apos;à l&apos;arrêt&#xa0;; pour un responsable, aussi les opérations en attente de l&apos;équipe.</translation>
    </message>
    <message>
        <source>List operations, settled ones too.</source>
        <translation>Lister les opérations, même clôturées.</translation>
    </message>
    <message>
        <source>Only those with this order, customer, clerk, reason or note.</source>
        <translation>Seulement celles avec cette commande, ce client, cet agent, ce motif ou cette note.</translation>
    </message>
    <message>
        <source>Only those that wait for a person.</source>
        <translation>Seulement celles qui attendent une personne.</translation>
    </message>
    <message>
        <source>Show one operation&apos;s attempts and evidence.</source>
        <translation>Afficher les essais et les preuves d&apos;une opération.</translation>
    </message>
    <message>
        <source>Take back an operation that is still queued.</source>
        <translation>Retirer une opération encore en attente d&apos;envoi.</translation>
    </message>
    <message>
        <source>Hold back one operation, or the whole store.</source>
        <translation>Suspendre une opération, ou toute la boutique.</translation>
    </message>
    <message>
        <source>End a pause.</source>
        <translation>Reprendre l&apos;envoi.</translation>
    </message>
    <message>
        <source>COUNT</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>TAX IN SETTLED</source>
        <translation>TAXES DANS LE CLÔTURÉ</translation>
    </message>
    <message>
        <source>SHIPPING IN SETTLED</source>
        <translation>LIVRAISON DANS LE CLÔTURÉ</translation>
    </message>
    <message>
        <source>Nothing was paid back or is waiting on these days.</source>
        <translation>Rien n&apos;a été remboursé ni n&apos;est en attente pour ces jours.</translation>
    </message>
    <message>
        <source>Fetching orders…</source>
        <translation>Chargement des commandes…</translation>
    </message>
    <message>
        <source>%1 --offline compares with the local copy as it is.</source>
        <translation>%1 --offline compare avec la copie locale telle qu&apos;elle est.</translation>
    </message>
    <message>
        <source>DIFFERENCE</source>
        <translation>ÉCART</translation>
    </message>
    <message>
        <source>HERE</source>
        <translation>ICI</translation>
    </message>
    <message>
        <source>THERE</source>
        <translation>BOUTIQUE</translation>
    </message>
    <message>
        <source>CHARGED</source>
        <translation>DÉBITÉ</translation>
    </message>
    <message>
        <source>DETAIL</source>
        <translation>DÉTAIL</translation>
    </message>
    <message>
        <source>Show totals by currency, day, reason and person.</source>
        <translation>Afficher les totaux par devise, jour, motif et personne.</translation>
    </message>
    <message>
        <source>Only these totals: %1.</source>
        <translation>Seulement ces totaux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Write the audit trail to a .csv or .xlsx file.</source>
        <translation>Écrire la piste d&apos;audit dans un fichier .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>A row for each step of each operation.</source>
        <translation>Une ligne par étape de chaque opération.</translation>
    </message>
    <message>
        <source>List the differences between the outbox and the store&apos;s orders.</source>
        <translation>Lister les écarts entre la boîte d&apos;envoi et les commandes de la boutique.</translation>
    </message>
    <message>
        <source>Do not update the local copy first.</source>
        <translation>Ne pas actualiser d&apos;abord la copie locale.</translation>
    </message>
    <message>
        <source>Also write them to this .csv or .xlsx file.</source>
        <translation>Les écrire aussi dans ce fichier .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>--shown-as is done or not-done.</source>
        <translation>--shown-as vaut done ou not-done.</translation>
    </message>
    <message>
        <source>OPERATION</source>
        <translation>OPÉRATION</translation>
    </message>
    <message>
        <source>No operation matches. &quot;sync&quot; updates what --shown-as goes by.</source>
        <translation>Aucune opération ne correspond. «&#xa0;sync&#xa0;» actualise les données sur lesquelles --shown-as se fonde.</translation>
    </message>
    <message>
        <source>The decision</source>
        <translation>La décision</translation>
    </message>
    <message>
        <source>Give either keys or --every, then the decision.</source>
        <translation>Indiquez soit des clés, soit --every, puis la décision.</translation>
    </message>
    <message>
        <source>Add --note, and say what you checked.</source>
        <translation>Ajoutez --note, et indiquez ce que vous avez vérifié.</translation>
    </message>
    <message>
        <source>Decide on operations that are unknown or in review.</source>
        <translation>Décider pour des opérations au résultat inconnu ou à examiner.</translation>
    </message>
    <message>
        <source>What you checked. Required.</source>
        <translation>Ce que vous avez vérifié. Obligatoire.</translation>
    </message>
    <message>
        <source>In place of keys: all in this review, such as restored.</source>
        <translation>Au lieu de clés&#xa0;: toutes celles à examiner pour cette cause, comme restored.</translation>
    </message>
    <message>
        <source>Only those that the store shows so, as of the last sync.</source>
        <translation>Seulement celles que la boutique indique ainsi, à la dernière synchronisation.</translation>
    </message>
    <message>
        <source>With &quot;send&quot;: only record the decision.</source>
        <translation>Avec «&#xa0;send&#xa0;»&#xa0;: seulement enregistrer la décision.</translation>
    </message>
    <message>
        <source>Say what comes back, as in --line MUG-01=2. &quot;show&quot; lists an order&apos;s SKUs.</source>
        <translation>Indiquez ce qui est retourné, par exemple --line MUG-01=2. «&#xa0;show&#xa0;» liste les SKU d&apos;une commande.</translation>
    </message>
    <message>
        <source>The store lists no return for this order.</source>
        <translation>La boutique ne liste aucun retour pour cette commande.</translation>
    </message>
    <message>
        <source>An item that comes back; may be repeated.</source>
        <translation>Un article retourné&#xa0;; répétable.</translation>
    </message>
    <message>
        <source>Record that some of an order&apos;s items are coming back.</source>
        <translation>Enregistrer le retour à venir de certains articles d&apos;une commande.</translation>
    </message>
    <message>
        <source>Restock a return&apos;s items and refund them, once.</source>
        <translation>Remettre en stock les articles d&apos;un retour et les rembourser, une seule fois.</translation>
    </message>
    <message>
        <source>List an order&apos;s returns.</source>
        <translation>Lister les retours d&apos;une commande.</translation>
    </message>
    <message>
        <source>Add --url with the store&apos;s address.</source>
        <translation>Ajoutez --url avec l&apos;adresse de la boutique.</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; at %2.
Next, save its API key: %3</source>
        <translation>Boutique «&#xa0;%1&#xa0;» ajoutée à l&apos;adresse %2.
Enregistrez ensuite sa clé API&#xa0;: %3</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>TYPE</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>ADRESSE</translation>
    </message>
    <message>
        <source>NOTES</source>
        <translation>NOTES</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>lecture seule</translation>
    </message>
    <message>
        <source>reads off</source>
        <translation>lecture désactivée</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>envoi suspendu</translation>
    </message>
    <message>
        <source>No store is connected yet. See &quot;store add --help&quot;.</source>
        <translation>Aucune boutique n&apos;est encore connectée. Voir «&#xa0;store add --help&#xa0;».</translation>
    </message>
    <message>
        <source>--reads is on or off.</source>
        <translation>--reads vaut on ou off.</translation>
    </message>
    <message>
        <source>Say what to change. &quot;store edit --help&quot; lists the options.</source>
        <translation>Indiquez quoi modifier. «&#xa0;store edit --help&#xa0;» liste les options.</translation>
    </message>
    <message>
        <source>Changed &quot;%1&quot;.</source>
        <translation>Boutique «&#xa0;%1&#xa0;» modifiée.</translation>
    </message>
    <message>
        <source>Any unsettled work is now in review, and the local copy of the orders is empty. Run &quot;outbox&quot; and &quot;sync&quot;.</source>
        <translation>Toute opération non clôturée est maintenant à examiner, et la copie locale des commandes est vide. Lancez «&#xa0;outbox&#xa0;» et «&#xa0;sync&#xa0;».</translation>
    </message>
    <message>
        <source>%1 for &quot;%2&quot;: </source>
        <translation>%1 pour «&#xa0;%2&#xa0;»&#xa0;: </translation>
    </message>
    <message>
        <source>%1 for &quot;%2&quot;: saved in the system keychain.</source>
        <translation>%1 pour «&#xa0;%2&#xa0;»&#xa0;: valeur enregistrée dans le trousseau du système.</translation>
    </message>
    <message>
        <source>Removed &quot;%1&quot;. Its records are kept, and come back if you add the same store again.</source>
        <translation>Boutique «&#xa0;%1&#xa0;» supprimée. Son registre est conservé, et réapparaît si vous ajoutez de nouveau la même boutique.</translation>
    </message>
    <message>
        <source>The store&apos;s address: https, or http on this computer.</source>
        <translation>L&apos;adresse de la boutique&#xa0;: https, ou http sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Its API: %1.</source>
        <translation>Son API&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Look orders up, and start nothing.</source>
        <translation>Consulter les commandes, sans rien lancer.</translation>
    </message>
    <message>
        <source>A new name.</source>
        <translation>Un nouveau nom.</translation>
    </message>
    <message>
        <source>Above it, the amount must be typed: &apos;500; JPY 75000&apos;.</source>
        <translation>Au-delà, le montant doit être saisi&#xa0;: &apos;500; JPY 75000&apos;.</translation>
    </message>
    <message>
        <source>What an unknown status means in this store, as in on_hold=open.</source>
        <translation>Le sens d&apos;un statut inconnu dans cette boutique, par exemple on_hold=open.</translation>
    </message>
    <message>
        <source>Its own reasons for the window&apos;s list: &apos;Late; Broken&apos;.</source>
        <translation>Ses propres motifs pour la liste de la fenêtre&#xa0;: &apos;Retard; Casse&apos;.</translation>
    </message>
    <message>
        <source>Whether to read orders, and so check before each send.</source>
        <translation>Lire ou non les commandes, et donc vérifier avant chaque envoi.</translation>
    </message>
    <message>
        <source>Connect a store. This makes no network call.</source>
        <translation>Connecter une boutique. Aucun appel réseau n&apos;est fait.</translation>
    </message>
    <message>
        <source>List the stores.</source>
        <translation>Lister les boutiques.</translation>
    </message>
    <message>
        <source>Change an address, a name, a limit or a setting.</source>
        <translation>Modifier une adresse, un nom, un plafond ou un paramètre.</translation>
    </message>
    <message>
        <source>Archive a store whose work is settled.</source>
        <translation>Archiver une boutique dont les opérations sont clôturées.</translation>
    </message>
    <message>
        <source>Check outbox, keychain, address, key and reads.</source>
        <translation>Vérifier boîte d&apos;envoi, trousseau, adresse, clé et lecture.</translation>
    </message>
    <message>
        <source>This desk works alone.</source>
        <translation>Ce poste travaille seul.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Add --database with the address, as in postgresql://anna@db.example.com/portal.</source>
        <translation>Ajoutez --database avec l&apos;adresse, par exemple postgresql://anna@db.example.com/portal.</translation>
    </message>
    <message>
        <source>Your password for the team&apos;s database: </source>
        <translation>Votre mot de passe pour la base de l&apos;équipe&#xa0;: </translation>
    </message>
    <message>
        <source>If you will never reach the team again, add --force.</source>
        <translation>Si vous ne pourrez plus jamais joindre l&apos;équipe, ajoutez --force.</translation>
    </message>
    <message>
        <source>ROLE</source>
        <translation>RÔLE</translation>
    </message>
    <message>
        <source>LIMIT</source>
        <translation>PLAFOND</translation>
    </message>
    <message>
        <source>DAILY LIMIT</source>
        <translation>PLAFOND PAR JOUR</translation>
    </message>
    <message>
        <source>WHEN</source>
        <translation>QUAND</translation>
    </message>
    <message>
        <source>WHO</source>
        <translation>QUI</translation>
    </message>
    <message>
        <source>WHAT HAPPENED</source>
        <translation>ÉVÉNEMENT</translation>
    </message>
    <message>
        <source>A password for %1: </source>
        <translation>Un mot de passe pour %1&#xa0;: </translation>
    </message>
    <message>
        <source>Add --role: %1.</source>
        <translation>Ajoutez --role&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The server had that login already, so it keeps its own password.</source>
        <translation>Cet identifiant existait déjà sur le serveur&#xa0;: il garde donc son propre mot de passe.</translation>
    </message>
    <message>
        <source>Say what to change. &quot;team edit-member --help&quot; lists the options.</source>
        <translation>Indiquez quoi modifier. «&#xa0;team edit-member --help&#xa0;» liste les options.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>Membre supprimé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Say &quot;sender&quot; or &quot;desks&quot;.</source>
        <translation>Indiquez «&#xa0;sender&#xa0;» ou «&#xa0;desks&#xa0;».</translation>
    </message>
    <message>
        <source>Only an unattended sender now sends to &quot;%1&quot;.</source>
        <translation>Désormais, seul un service d&apos;envoi automatique envoie à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Every desk now sends to &quot;%1&quot;.</source>
        <translation>Désormais, tous les postes envoient à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s address, with your login in it.</source>
        <translation>L&apos;adresse de PostgreSQL, avec votre identifiant.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>For one order, without approval: &apos;500; JPY 75000&apos;, or none.</source>
        <translation>Par commande, sans approbation&#xa0;: &apos;500; JPY 75000&apos;, ou none.</translation>
    </message>
    <message>
        <source>The same for any 24 hours.</source>
        <translation>De même pour toute période de 24 heures.</translation>
    </message>
    <message>
        <source>Set a password from standard input.</source>
        <translation>Définir un mot de passe lu sur l&apos;entrée standard.</translation>
    </message>
    <message>
        <source>Make a team in an empty database, and join it as its admin.</source>
        <translation>Créer une équipe dans une base de données vide, et la rejoindre comme admin.</translation>
    </message>
    <message>
        <source>Join a team, or save a new address or password for it.</source>
        <translation>Rejoindre une équipe, ou enregistrer sa nouvelle adresse ou un nouveau mot de passe.</translation>
    </message>
    <message>
        <source>Work alone again.</source>
        <translation>Travailler de nouveau seul.</translation>
    </message>
    <message>
        <source>Without the team&apos;s database, which is gone for good.</source>
        <translation>Sans la base de l&apos;équipe, définitivement perdue.</translation>
    </message>
    <message>
        <source>Show this desk&apos;s role, limits and connection.</source>
        <translation>Afficher le rôle, les plafonds et la connexion de ce poste.</translation>
    </message>
    <message>
        <source>List the members.</source>
        <translation>Lister les membres.</translation>
    </message>
    <message>
        <source>List each change of a member, a limit or a store.</source>
        <translation>Lister chaque modification d&apos;un membre, d&apos;un plafond ou d&apos;une boutique.</translation>
    </message>
    <message>
        <source>Make a login, with a password from standard input.</source>
        <translation>Créer un identifiant, avec un mot de passe lu sur l&apos;entrée standard.</translation>
    </message>
    <message>
        <source>Change a role, a limit or a password.</source>
        <translation>Modifier un rôle, un plafond ou un mot de passe.</translation>
    </message>
    <message>
        <source>Turn a member&apos;s login off.</source>
        <translation>Désactiver l&apos;identifiant d&apos;un membre.</translation>
    </message>
    <message>
        <source>Let every desk send to the store, or only an unattended sender.</source>
        <translation>Laisser tous les postes envoyer à la boutique, ou seulement un service d&apos;envoi automatique.</translation>
    </message>
    <message>
        <source>y,yes</source>
        <extracomment>What a person types to agree, with commas between. The first is shown.</extracomment>
        <translation>o,oui</translation>
    </message>
    <message>
        <source>Only from this day on.</source>
        <translation>Seulement à partir de ce jour.</translation>
    </message>
    <message>
        <source>Only up to and including this day.</source>
        <translation>Seulement jusqu&apos;à ce jour inclus.</translation>
    </message>
    <message>
        <source>--from is after --to.</source>
        <translation>--from est postérieur à --to.</translation>
    </message>
    <message>
        <source>--%1 takes a date as year-month-day, such as 2030-01-31.</source>
        <translation>--%1 attend une date au format année-mois-jour, comme 2030-01-31.</translation>
    </message>
    <message>
        <source>Could not write the output.</source>
        <translation>Impossible d&apos;écrire la sortie.</translation>
    </message>
    <message>
        <source>Local copy: %1.</source>
        <translation>Copie locale&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Run &quot;merchant-portal-cli sync&quot;.</source>
        <translation>Lancez «&#xa0;merchant-portal-cli sync&#xa0;».</translation>
    </message>
    <message>
        <source>%1 as #%2</source>
        <translation>%1 sous le numéro #%2</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Clé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>À la place&#xa0;: %1</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Ou&#xa0;: %1</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>CAUSE</translation>
    </message>
    <message>
        <source>TRY</source>
        <translation>ESSAI</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>REQUEST</source>
        <translation>REQUÊTE</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ÉTAT</translation>
    </message>
    <message>
        <source>RETURN</source>
        <translation>RETOUR</translation>
    </message>
    <message>
        <source>REFUNDED</source>
        <translation>REMBOURSÉ</translation>
    </message>
    <message>
        <source>ITEMS</source>
        <translation>ARTICLES</translation>
    </message>
    <message>
        <source>KEY OR REASON</source>
        <translation>CLÉ OU MOTIF</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>Store &quot;%1&quot;</source>
        <translation>Boutique «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>How long to keep trying (30). What is left stays saved.</source>
        <translation>Combien de temps réessayer (30). Le reste demeure enregistré.</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds from 0 to %1.</source>
        <translation>--timeout attend un nombre de secondes de 0 à %1.</translation>
    </message>
    <message>
        <source>Why. The store is not told.</source>
        <translation>Le motif. Il n&apos;est pas transmis à la boutique.</translation>
    </message>
    <message>
        <source>A private note or ticket number.</source>
        <translation>Une note privée ou un numéro de ticket.</translation>
    </message>
    <message>
        <source>Only save it. This needs no network and no key.</source>
        <translation>Enregistrer seulement. Ni réseau ni clé ne sont nécessaires.</translation>
    </message>
    <message>
        <source>%1 Nothing was saved; --no-send saves without a key.</source>
        <translation>%1 Rien n&apos;a été enregistré&#xa0;; --no-send enregistre sans clé.</translation>
    </message>
    <message>
        <source>%1 It is saved; still trying.</source>
        <translation>%1 L&apos;opération est enregistrée&#xa0;; les essais continuent.</translation>
    </message>
    <message>
        <source>Nothing is waiting to be sent.</source>
        <translation>Rien n&apos;est en attente d&apos;envoi.</translation>
    </message>
    <message numerus="yes">
        <source>Sending %Ln operations…</source>
        <translation>
            <numerusform>Envoi de %Ln opération…</numerusform>
            <numerusform>Envoi de %Ln opérations…</numerusform>
        </translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet, if not the first.</source>
        <translation>La feuille du classeur, si ce n&apos;est pas la première.</translation>
    </message>
    <message>
        <source>Of a text that is not UTF-8 or UTF-16, as in windows-1252.</source>
        <translation>Pour un texte qui n&apos;est ni en UTF-8 ni en UTF-16, par exemple windows-1252.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrée standard</translation>
    </message>
    <message>
        <source>Replace the file even if it is no earlier export of this kind.</source>
        <translation>Remplacer le fichier même si ce n&apos;est pas un export antérieur de ce type.</translation>
    </message>
    <message>
        <source>Sending again.</source>
        <translation>L&apos;envoi reprend.</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Boîte d&apos;envoi</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Sending this desk&apos;s work and the team&apos;s waiting work, until stopped.</source>
        <translation>Envoi des opérations de ce poste et de celles de l&apos;équipe en attente, jusqu&apos;à l&apos;arrêt.</translation>
    </message>
    <message>
        <source>Sending this desk&apos;s work, until stopped.</source>
        <translation>Envoi des opérations de ce poste, jusqu&apos;à l&apos;arrêt.</translation>
    </message>
    <message>
        <source>Refunds, cancels and looks up orders.</source>
        <translation>Rembourse, annule et consulte des commandes.</translation>
    </message>
    <message>
        <source>Open a sample store on this computer, in a data folder of its own.</source>
        <translation>Ouvrir une boutique d&apos;exemple sur cet ordinateur, dans un dossier de données à part.</translation>
    </message>
    <message>
        <source>The data folder, if not the usual one.</source>
        <translation>Le dossier de données, si ce n&apos;est pas le dossier habituel.</translation>
    </message>
    <message>
        <source>The store to open first.</source>
        <translation>La boutique à ouvrir en premier.</translation>
    </message>
    <message>
        <source>Merchant Portal</source>
        <translation>Merchant Portal</translation>
    </message>
    <message>
        <source>The demo did not start</source>
        <translation>La démo n&apos;a pas démarré</translation>
    </message>
    <message>
        <source>Try &quot;merchant-portal --demo&quot; in a terminal.</source>
        <translation>Essayez «&#xa0;merchant-portal --demo&#xa0;» dans un terminal.</translation>
    </message>
    <message>
        <source>This version cannot talk to a store of the kind &quot;%1&quot;. It knows: %2.</source>
        <translation>Cette version ne peut pas communiquer avec une boutique de type «&#xa0;%1&#xa0;». Elle connaît&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The store keeps returns by customer account, and names none for this order. Handle its returns in the store itself.</source>
        <translation>La boutique classe les retours par compte client, et n&apos;en indique aucun pour cette commande. Gérez ses retours directement dans la boutique.</translation>
    </message>
    <message>
        <source>The store may expect it in another header.</source>
        <translation>La boutique l&apos;attend peut-être dans un autre en-tête.</translation>
    </message>
    <message>
        <source>Try the usual header</source>
        <translation>Essayer l&apos;en-tête habituel</translation>
    </message>
    <message>
        <source>Try the header %1</source>
        <translation>Essayer l&apos;en-tête %1</translation>
    </message>
    <message>
        <source>That header cannot carry the API key. Give its name alone, in letters, digits and -, as in X-Api-Key.</source>
        <translation>Cet en-tête ne peut pas porter la clé API. Donnez seulement son nom, en lettres, chiffres et -, comme X-Api-Key.</translation>
    </message>
    <message>
        <source>A tenant is one line of 1 to 128 characters. Copy its reference from the store.</source>
        <translation>Un tenant tient sur une ligne de 1 à 128 caractères. Copiez sa référence depuis la boutique.</translation>
    </message>
    <message>
        <source>Key header</source>
        <translation>En-tête de la clé</translation>
    </message>
    <message>
        <source>The header for the API key, if not Authorization.</source>
        <translation>L&apos;en-tête de la clé API, si ce n&apos;est pas Authorization.</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Tenant</translation>
    </message>
    <message>
        <source>For returns and reorders</source>
        <translation>Pour les retours et renouvellements</translation>
    </message>
    <message>
        <source>Its tenant, which returns and reorders need.</source>
        <translation>Son tenant, nécessaire aux retours et aux renouvellements.</translation>
    </message>
    <message>
        <source>Storefront token</source>
        <translation>Jeton de vitrine</translation>
    </message>
    <message>
        <source>The same for the storefront token, which returns and reorders need.</source>
        <translation>De même pour le jeton de vitrine, nécessaire aux retours et aux renouvellements.</translation>
    </message>
    <message>
        <source>Returns and reorders need the store&apos;s tenant and its storefront token.</source>
        <translation>Les retours et les renouvellements exigent le tenant de la boutique et son jeton de vitrine.</translation>
    </message>
    <message>
        <source>The store did not accept the storefront token, so returns and reorders wait. Check that the tenant is right.</source>
        <translation>La boutique n&apos;a pas accepté le jeton de vitrine&#xa0;: les retours et les renouvellements attendent donc. Vérifiez que le tenant est correct.</translation>
    </message>
    <message>
        <source>You need the address of its Flightdeck API and a merchant key.</source>
        <translation>Il vous faut l&apos;adresse de son API Flightdeck et une clé marchand.</translation>
    </message>
    <message>
        <source>The store does not list the order&apos;s returns (HTTP %1). Check its tenant and storefront token.</source>
        <translation>La boutique ne liste pas les retours de la commande (HTTP %1). Vérifiez son tenant et son jeton de vitrine.</translation>
    </message>
    <message>
        <source>The store took the payment, but has not placed the order (%1).</source>
        <translation>La boutique a encaissé le paiement, mais n&apos;a pas créé la commande (%1).</translation>
    </message>
    <message>
        <source>The store broke off, and may have taken the payment (%1).</source>
        <translation>La boutique s&apos;est interrompue, et a peut-être encaissé le paiement (%1).</translation>
    </message>
    <message>
        <source>The store knows no such order or route. Check the id, and that the store&apos;s address does not end in /v1.</source>
        <translation>La boutique ne connaît pas cette commande ou cette route. Vérifiez l&apos;ID, et que l&apos;adresse de la boutique ne finit pas par /v1.</translation>
    </message>
    <message>
        <source>The store does not let this API key or token do that. Ask for one with the right, then ask again.</source>
        <translation>La boutique n&apos;autorise pas cette clé API ou ce jeton à le faire. Obtenez une clé ou un jeton qui a ce droit, puis redemandez.</translation>
    </message>
    <message>
        <source>The store declined the payment: the customer&apos;s store credit probably does not cover it. The portal never uses a card.</source>
        <translation>La boutique a refusé le paiement&#xa0;: l&apos;avoir du client ne suffit probablement pas. Le portail n&apos;utilise jamais de carte.</translation>
    </message>
    <message>
        <source>The store has no product with this slug. Add the product first, then ask again.</source>
        <translation>La boutique n&apos;a aucun produit avec ce slug. Ajoutez d&apos;abord le produit, puis redemandez.</translation>
    </message>
    <message>
        <source>The store refused it as beyond this API key&apos;s scope (scope_escalation).</source>
        <translation>La boutique a refusé, car cela dépasse la portée de cette clé API (scope_escalation).</translation>
    </message>
    <message>
        <source>You need the address of its Medusa server and a secret API key, which starts with sk_. While it pays an order back, the portal keeps an empty customer group in the store, so that two desks cannot both pay.</source>
        <translation>Il vous faut l&apos;adresse de son serveur Medusa et une clé API secrète, qui commence par sk_. Pendant qu&apos;il rembourse une commande, le portail garde un groupe de clients vide dans la boutique, pour que deux postes ne puissent pas payer tous les deux.</translation>
    </message>
    <message>
        <source>The store would not keep a claim on the order (HTTP %1), so nothing was sent. The API key must be allowed to manage customer groups.</source>
        <translation>La boutique n&apos;a pas accepté de garder un verrou sur la commande (HTTP %1), donc rien n&apos;a été envoyé. La clé API doit avoir le droit de gérer les groupes de clients.</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not what Medusa 2 sends. Check the store&apos;s address and kind, and any proxy.</source>
        <translation>La réponse (HTTP %1) n&apos;est pas ce qu&apos;envoie Medusa 2. Vérifiez l&apos;adresse et le type de la boutique, et l&apos;éventuel proxy.</translation>
    </message>
    <message>
        <source>An account is one line of 1 to 128 characters, such as its id in Stripe.</source>
        <translation>Un compte tient sur une ligne de 1 à 128 caractères, par exemple son ID dans Stripe.</translation>
    </message>
    <message>
        <source>This key is for test mode: no real money moves, and the reports leave its refunds out.</source>
        <translation>Cette clé est celle du mode test&#xa0;: aucun argent réel ne circule, et les rapports excluent ses remboursements.</translation>
    </message>
    <message>
        <source>This key can do anything in the account. A restricted key, which starts with rk_, is safer.</source>
        <translation>Cette clé peut tout faire dans le compte. Une clé limitée, qui commence par rk_, est plus sûre.</translation>
    </message>
    <message>
        <source>Make a restricted key in Stripe&apos;s Dashboard. Let it write Charges and Refunds, and Payment Intents. Let it read Customers, Disputes, Events and Checkout Sessions.
A refund here bypasses the shop that took the payment: the shop may neither restock nor know of it. If the portal can connect to that shop, connect the shop instead.</source>
        <translation>Créez une clé limitée dans le Dashboard Stripe. Autorisez l&apos;écriture sur Paiements et remboursements (Charges and Refunds) et sur Payment Intents. Autorisez la lecture sur Clients, Litiges, Événements et Sessions Checkout.
Un remboursement fait ici contourne la boutique qui a encaissé le paiement&#xa0;: elle peut ne rien remettre en stock et ne pas en être informée. Si le portail peut se connecter à cette boutique, connectez-la plutôt.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Only to tell several apart: acct_…</source>
        <translation>Seulement pour en distinguer plusieurs&#xa0;: acct_…</translation>
    </message>
    <message>
        <source>Tells several Stripe accounts apart.</source>
        <translation>Distingue plusieurs comptes Stripe.</translation>
    </message>
    <message>
        <source>A charge&apos;s id starts with ch_ or py_.</source>
        <translation>L&apos;ID d&apos;un débit commence par ch_ ou py_.</translation>
    </message>
    <message>
        <source>This API key lacks a permission. Add it to the key in Stripe&apos;s Dashboard, and try again. Stripe says: %1</source>
        <translation>Il manque une autorisation à cette clé API. Ajoutez-la à la clé dans le Dashboard Stripe, puis réessayez. Stripe indique&#xa0;: %1</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not what Stripe sends. Check the store&apos;s address, and any firewall or proxy.</source>
        <translation>La réponse (HTTP %1) n&apos;est pas ce qu&apos;envoie Stripe. Vérifiez l&apos;adresse de la boutique, et l&apos;éventuel pare-feu ou proxy.</translation>
    </message>
    <message>
        <source>Another request has used this key in the last day, with another amount or other items. Look at it in Stripe&apos;s request log. Send this one only if that was refused: otherwise both may be paid.</source>
        <translation>Une autre requête a utilisé cette clé au cours des dernières 24 heures, avec un autre montant ou d&apos;autres articles. Consultez-la dans les logs de requêtes de Stripe. N&apos;envoyez celle-ci que si l&apos;autre a été refusée&#xa0;: sinon, les deux risquent d&apos;être payées.</translation>
    </message>
    <message>
        <source>Stripe still has an earlier refusal under this key, so the next try takes a new one.</source>
        <translation>Stripe a encore un refus antérieur sous cette clé&#xa0;: le prochain essai en prendra donc une nouvelle.</translation>
    </message>
    <message>
        <source>You need the shop&apos;s address, and a Read/Write key from WooCommerce, Settings, Advanced, REST API. While it pays an order back, the portal keeps a private note on that order, so that two desks cannot both pay.</source>
        <translation>Il vous faut l&apos;adresse de la boutique, et une clé en Lecture/Écriture créée dans WooCommerce, Réglages, Avancé, API REST. Pendant qu&apos;il rembourse une commande, le portail garde une note privée sur celle-ci, pour que deux postes ne puissent pas payer tous les deux.</translation>
    </message>
    <message>
        <source>An id is written as id:1234.</source>
        <translation>Un ID s&apos;écrit sous la forme id:1234.</translation>
    </message>
    <message>
        <source>Consumer key</source>
        <translation>Clé client</translation>
    </message>
    <message>
        <source>Consumer secret</source>
        <translation>Secret client</translation>
    </message>
    <message>
        <source>This address has no WordPress API (HTTP 404). Check the address, and that WordPress&apos;s permalinks are not set to Plain.</source>
        <translation>Cette adresse n&apos;a pas d&apos;API WordPress (HTTP 404). Vérifiez l&apos;adresse, et que les permaliens de WordPress ne sont pas réglés sur «&#xa0;Simple&#xa0;».</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not what WooCommerce sends. A firewall, a security plugin or a maintenance page may be in the way. Check the address, and ask the shop&apos;s host to let /wp-json/wc/ through.</source>
        <translation>La réponse (HTTP %1) n&apos;est pas ce qu&apos;envoie WooCommerce. Un pare-feu, une extension de sécurité ou une page de maintenance fait peut-être obstacle. Vérifiez l&apos;adresse, et demandez à l&apos;hébergeur de la boutique de laisser passer /wp-json/wc/.</translation>
    </message>
    <message>
        <source>Something in front of WooCommerce asks for a password of its own. Ask the shop&apos;s host to let /wp-json/wc/ through.</source>
        <translation>Un système placé devant WooCommerce demande son propre mot de passe. Demandez à l&apos;hébergeur de la boutique de laisser passer /wp-json/wc/.</translation>
    </message>
    <message>
        <source>WooCommerce says: &quot;%1&quot; To refund, a key needs its own consumer secret and the permission Read/Write.</source>
        <translation>WooCommerce indique&#xa0;: «&#xa0;%1&#xa0;» Pour rembourser, une clé doit avoir son propre secret client et le droit Lecture/Écriture.</translation>
    </message>
    <message>
        <source>WooCommerce does not know this consumer key. The whole key is the consumer key, a colon and the consumer secret. If that is right, the shop&apos;s host keeps https or the Authorization header from WordPress.</source>
        <translation>WooCommerce ne connaît pas cette clé client. La clé complète se compose de la clé client, d&apos;un deux-points et du secret client. Si elle est correcte, l&apos;hébergeur de la boutique ne transmet pas https ou l&apos;en-tête Authorization à WordPress.</translation>
    </message>
    <message>
        <source>The key&apos;s WordPress user lacks a right (%1). Make the key for a shop manager, and try again.</source>
        <translation>Il manque un droit à l&apos;utilisateur WordPress de la clé (%1). Créez la clé pour un gestionnaire de boutique, puis réessayez.</translation>
    </message>
    <message>
        <source>WordPress answers, but lacks a part of WooCommerce&apos;s API. Check that WooCommerce 9.0 or later is active.</source>
        <translation>WordPress répond, mais il lui manque une partie de l&apos;API de WooCommerce. Vérifiez que WooCommerce 9.0 ou ultérieur est actif.</translation>
    </message>
    <message>
        <source>%1 %2 minor units</source>
        <translation>%1 sous-unités %2</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1&#xa0;?</translation>
    </message>
    <message>
        <source>Which column holds the orders? None is clearly named so, and a ticket&apos;s or an invoice&apos;s number would pay back the wrong order.</source>
        <translation>Quelle colonne contient les commandes&#xa0;? Aucune ne porte clairement ce nom, et un numéro de ticket ou de facture ferait rembourser la mauvaise commande.</translation>
    </message>
    <message>
        <source>This store has no batch %1.</source>
        <translation>Cette boutique n&apos;a pas de lot %1.</translation>
    </message>
    <message>
        <source>Column %1 has characters that cannot be read. %2</source>
        <translation>La colonne %1 contient des caractères illisibles. %2</translation>
    </message>
    <message>
        <source>Column %1 is not known, and may say which rows to pay. Can it be ignored, or do only some rows count?</source>
        <translation>La colonne %1 est inconnue, et indique peut-être quelles lignes payer. Peut-on l&apos;ignorer, ou seules certaines lignes comptent-elles&#xa0;?</translation>
    </message>
    <message>
        <source>Column %1 holds decisions. Which rows are to be paid?</source>
        <translation>La colonne %1 contient des décisions. Quelles lignes faut-il payer&#xa0;?</translation>
    </message>
    <message>
        <source>Column %1 is hidden in the workbook, and may say what to pay. Show it, or say that it can be ignored.</source>
        <translation>La colonne %1 est masquée dans le classeur, et indique peut-être quoi payer. Affichez-la, ou indiquez qu&apos;elle peut être ignorée.</translation>
    </message>
    <message>
        <source>Column %1 holds quantities too. Which column has those to refund?</source>
        <translation>La colonne %1 contient aussi des quantités. Quelle colonne contient celles à rembourser&#xa0;?</translation>
    </message>
    <message>
        <source>Column %1 makes this a list of items. To refund those, the file needs one column of SKUs and one of quantities. Otherwise give each order&apos;s amount, or ignore the column if whole orders are meant.</source>
        <translation>La colonne %1 fait de ce fichier une liste d&apos;articles. Pour les rembourser, il faut une colonne de SKU et une de quantités. Sinon, donnez le montant de chaque commande, ou ignorez la colonne s&apos;il s&apos;agit de commandes entières.</translation>
    </message>
    <message>
        <source>Column %1 makes this a list of items, and this batch cannot refund single items. Give each order&apos;s amount, or ignore the column if whole orders are meant.</source>
        <translation>La colonne %1 fait de ce fichier une liste d&apos;articles, et ce lot ne peut pas rembourser des articles isolés. Donnez le montant de chaque commande, ou ignorez la colonne s&apos;il s&apos;agit de commandes entières.</translation>
    </message>
    <message>
        <source>Column %1 holds figures. Is it the amount to refund, or can it be ignored?</source>
        <translation>La colonne %1 contient des nombres. Est-ce le montant à rembourser, ou peut-on l&apos;ignorer&#xa0;?</translation>
    </message>
    <message>
        <source>Column %1 is hidden in the workbook, so it is not taken for the amount. Show it, or say that it can be ignored.</source>
        <translation>La colonne %1 est masquée dans le classeur&#xa0;: elle n&apos;est donc pas lue comme le montant. Affichez-la, ou indiquez qu&apos;elle peut être ignorée.</translation>
    </message>
    <message>
        <source>Column %1 holds percentages, and a batch pays only amounts of money. Work them out in the file first.</source>
        <translation>La colonne %1 contient des pourcentages, et un lot ne paie que des sommes d&apos;argent. Calculez-les d&apos;abord dans le fichier.</translation>
    </message>
    <message>
        <source>Column %1 has figures above and below zero, and only one kind can be refunds. Leave out the rows of the other.</source>
        <translation>La colonne %1 contient des nombres positifs et négatifs, et seuls les uns ou les autres peuvent être des remboursements. Enlevez les lignes de l&apos;autre signe.</translation>
    </message>
    <message>
        <source>Column %1 may hold amounts, or decisions. Which is it?</source>
        <translation>La colonne %1 peut contenir des montants ou des décisions. De quoi s&apos;agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>The figures in column %1 are below zero. Are they the amounts to refund?</source>
        <translation>Les nombres de la colonne %1 sont négatifs. S&apos;agit-il des montants à rembourser&#xa0;?</translation>
    </message>
    <message>
        <source>The figures in column %1 may be something else than money. Are they the amounts to refund?</source>
        <translation>Les nombres de la colonne %1 ne sont peut-être pas des sommes d&apos;argent. S&apos;agit-il des montants à rembourser&#xa0;?</translation>
    </message>
    <message>
        <source>Column %1 names items, and this batch pays back only whole orders.</source>
        <translation>La colonne %1 cite des articles, et ce lot ne rembourse que des commandes entières.</translation>
    </message>
    <message>
        <source>Column %1 names items, and another has amounts. Which is to be paid?</source>
        <translation>La colonne %1 cite des articles, et une autre contient des montants. Que faut-il payer&#xa0;?</translation>
    </message>
    <message>
        <source>To refund items, the file needs one column of SKUs and one of quantities. Which is the other, beside %1?</source>
        <translation>Pour rembourser des articles, il faut une colonne de SKU et une de quantités. Quelle est l&apos;autre, en plus de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Column %1 holds other values than when you last said what it is. What is it now?</source>
        <translation>La colonne %1 contient d&apos;autres valeurs que la dernière fois que vous l&apos;avez définie. Que contient-elle maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>No row is left where column %1 says &quot;%2&quot;. Which rows are to be paid?</source>
        <translation>Il ne reste aucune ligne où la colonne %1 indique «&#xa0;%2&#xa0;». Quelles lignes faut-il payer&#xa0;?</translation>
    </message>
    <message>
        <source>Column %1 is given two meanings. Choose one.</source>
        <translation>La colonne %1 a reçu deux sens. Choisissez-en un.</translation>
    </message>
    <message>
        <source>Several columns could be the amount to refund: %1. Which is it?</source>
        <translation>Plusieurs colonnes pourraient être le montant à rembourser&#xa0;: %1. Laquelle est-ce&#xa0;?</translation>
    </message>
    <message>
        <source>%1 This row would be a further refund.</source>
        <translation>%1 Cette ligne serait un remboursement supplémentaire.</translation>
    </message>
    <message>
        <source>%1 Nothing is paid again.</source>
        <translation>%1 Rien n&apos;est payé de nouveau.</translation>
    </message>
    <message>
        <source>%1 That was for another reason, and nothing is left for this one.</source>
        <translation>%1 C&apos;était pour un autre motif, et il ne reste rien pour celui-ci.</translation>
    </message>
    <message>
        <source>%1 No reason was given, so it may have been this refund.</source>
        <translation>%1 Aucun motif n&apos;a été indiqué&#xa0;: il s&apos;agissait donc peut-être de ce remboursement.</translation>
    </message>
    <message>
        <source>The store shows another partial refund on it.</source>
        <translation>La boutique indique un autre remboursement partiel sur cette commande.</translation>
    </message>
    <message>
        <source>%1 was paid back on %2</source>
        <translation>%1&#xa0;: remboursement payé le %2</translation>
    </message>
    <message>
        <source>%1 was asked for on %2</source>
        <translation>%1&#xa0;: remboursement demandé le %2</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>La commande</translation>
    </message>
    <message>
        <source>by batch %1 from &quot;%2&quot;</source>
        <translation>par le lot %1 issu de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>as recorded for batch %1 from &quot;%2&quot;</source>
        <translation>d&apos;après le registre du lot %1 issu de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>for the reason &quot;%1&quot;</source>
        <translation>pour le motif «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Row %1 needs a SKU, and a quantity from 1 or the word &quot;%2&quot;.</source>
        <translation>La ligne %1 doit avoir un SKU, et une quantité d&apos;au moins 1 ou le mot «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The order has no item &quot;%1&quot; that was paid for. It has: %2.</source>
        <translation>La commande n&apos;a aucun article «&#xa0;%1&#xa0;» qui ait été payé. Elle contient&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Every &quot;%1&quot; of this order is in an earlier refund.</source>
        <translation>Chaque «&#xa0;%1&#xa0;» de cette commande figure dans un remboursement antérieur.</translation>
    </message>
    <message>
        <source>The order has &quot;%1&quot; on several lines, which may have different prices.</source>
        <translation>La commande contient «&#xa0;%1&#xa0;» sur plusieurs lignes, dont les prix peuvent différer.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 have the same item of this order. Give it one row, with the whole quantity.</source>
        <translation>Les lignes %1 et %2 portent sur le même article de cette commande. Mettez-le sur une seule ligne, avec la quantité totale.</translation>
    </message>
    <message>
        <source>Row %1 has the same order, and disagrees with it.</source>
        <translation>La ligne %1 porte sur la même commande, et contredit celle-ci.</translation>
    </message>
    <message>
        <source>It has &quot;%1&quot; in column %2.</source>
        <translation>Elle contient «&#xa0;%1&#xa0;» dans la colonne %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one order&apos;s number or id.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas le numéro ou l&apos;ID d&apos;une seule commande.</translation>
    </message>
    <message>
        <source>The local copy has no such order. Check it, or update the orders.</source>
        <translation>La copie locale n&apos;a pas cette commande. Vérifiez-la, ou actualisez les commandes.</translation>
    </message>
    <message>
        <source>No imported export has this order. Import one that does, or give the order&apos;s id.</source>
        <translation>Aucun export importé ne contient cette commande. Importez-en un qui la contient, ou donnez l&apos;ID de la commande.</translation>
    </message>
    <message>
        <source>%1 It is read as the order&apos;s %2. %3</source>
        <translation>%1 La valeur est lue comme le montant de la commande, %2. %3</translation>
    </message>
    <message>
        <source>Its item is in the refund of row %1.</source>
        <translation>Son article figure dans le remboursement de la ligne %1.</translation>
    </message>
    <message>
        <source>another amount</source>
        <translation>un autre montant</translation>
    </message>
    <message>
        <source>Row %1 has the same order with %2. Give each order one row, with the sum.</source>
        <translation>La ligne %1 porte sur la même commande, avec %2. Mettez une seule ligne par commande, avec la somme.</translation>
    </message>
    <message>
        <source>Row %1 has the same order.</source>
        <translation>La ligne %1 porte sur la même commande.</translation>
    </message>
    <message>
        <source>Row %1 has the same order. Only that row&apos;s amount is refunded.</source>
        <translation>La ligne %1 porte sur la même commande. Seul le montant de cette ligne-là est remboursé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a heading, and no rows below it.</source>
        <translation>«&#xa0;%1&#xa0;» a un en-tête, et aucune ligne en dessous.</translation>
    </message>
    <message>
        <source>Only amounts and items can be paid as a further refund, and this batch pays back whole orders.</source>
        <translation>Seuls des montants et des articles peuvent être payés en remboursement supplémentaire, et ce lot rembourse des commandes entières.</translation>
    </message>
    <message>
        <source>It is taken for a title or a heading.</source>
        <translation>Elle est lue comme un titre ou un en-tête.</translation>
    </message>
    <message>
        <source>It stands above the heading. Move it below.</source>
        <translation>Elle est au-dessus de l&apos;en-tête. Placez-la en dessous.</translation>
    </message>
    <message>
        <source>It stands above the heading.</source>
        <translation>Elle est au-dessus de l&apos;en-tête.</translation>
    </message>
    <message>
        <source>It is a line of totals, a rule, or the heading again.</source>
        <translation>C&apos;est une ligne de totaux, un trait de séparation ou l&apos;en-tête répété.</translation>
    </message>
    <message>
        <source>It names no order in column %1.</source>
        <translation>Elle ne cite aucune commande dans la colonne %1.</translation>
    </message>
    <message>
        <source>Its order cannot be read. %1</source>
        <translation>Sa commande est illisible. %1</translation>
    </message>
    <message>
        <source>Row %1 says &quot;%2&quot;, which may change what the rows below it ask for. Delete that row, or split the file there.</source>
        <translation>La ligne %1 indique «&#xa0;%2&#xa0;», ce qui peut changer ce que demandent les lignes suivantes. Supprimez cette ligne, ou scindez le fichier à cet endroit.</translation>
    </message>
    <message>
        <source>It is hidden, filtered out or struck through in the workbook. Restore it, or delete it.</source>
        <translation>Elle est masquée, filtrée ou barrée dans le classeur. Rétablissez-la, ou supprimez-la.</translation>
    </message>
    <message>
        <source>It has a figure beyond the last heading, so a separator may have split one of its cells.</source>
        <translation>Elle contient un nombre au-delà du dernier en-tête&#xa0;: un séparateur a donc pu couper l&apos;une de ses cellules.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be one amount that its comma has split. Write the amount with a decimal point and no comma.</source>
        <translation>«&#xa0;%1&#xa0;» est peut-être un seul montant, coupé par sa virgule. Écrivez le montant avec un point décimal et sans virgule.</translation>
    </message>
    <message>
        <source>another value in column %1</source>
        <translation>une autre valeur dans la colonne %1</translation>
    </message>
    <message>
        <source>the same item, which may be a second one</source>
        <translation>le même article, qui peut être un second exemplaire</translation>
    </message>
    <message>
        <source>Its amount is blank, which never means &quot;all&quot;. %1</source>
        <translation>Son montant est vide, ce qui ne signifie jamais «&#xa0;tout&#xa0;». %1</translation>
    </message>
    <message>
        <source>Fill it in, or delete the column.</source>
        <translation>Renseignez-le, ou supprimez la colonne.</translation>
    </message>
    <message>
        <source>The row says %1, but the store pays back the whole charge, and that is not known here.</source>
        <translation>La ligne indique %1, mais la boutique rembourse tout le débit, et celui-ci n&apos;est pas connu ici.</translation>
    </message>
    <message>
        <source>The row says %1, but the order is in %2.</source>
        <translation>La ligne indique %1, mais la commande est en %2.</translation>
    </message>
    <message>
        <source>%1 Neither is the %2 that the store would pay.</source>
        <translation>%1 Aucune des deux lectures ne donne le montant que la boutique paierait (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un montant en %2.</translation>
    </message>
    <message>
        <source>The row says %1, but cancelling pays back all that is left: %2.</source>
        <translation>La ligne indique %1, mais l&apos;annulation rembourse tout le solde&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The row says %1, but this store pays back only the whole card charge: %2.</source>
        <translation>La ligne indique %1, mais cette boutique ne rembourse que le débit de carte entier&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The row says %1 under %2</source>
        <translation>La ligne indique %1 sous %2</translation>
    </message>
    <message>
        <source>%1, and the order&apos;s total is not known here.</source>
        <translation>%1, et le total de la commande n&apos;est pas connu ici.</translation>
    </message>
    <message>
        <source>%1, but the order&apos;s total is %2.</source>
        <translation>%1, mais le total de la commande est de %2.</translation>
    </message>
    <message>
        <source>%1 Decide on this order by itself.</source>
        <translation>%1 Décidez à part pour cette commande.</translation>
    </message>
    <message>
        <source>Its payments have not been read from the store. Update the orders first.</source>
        <translation>Ses paiements n&apos;ont pas été lus dans la boutique. Actualisez d&apos;abord les commandes.</translation>
    </message>
    <message>
        <source>Fill it in, or delete the row.</source>
        <translation>Renseignez-le, ou supprimez la ligne.</translation>
    </message>
    <message>
        <source>The heading says %1, but the order is in %2.</source>
        <translation>L&apos;en-tête indique %1, mais la commande est en %2.</translation>
    </message>
    <message>
        <source>It is in the outbox already, and stands at &quot;%1&quot;.</source>
        <translation>L&apos;opération est déjà dans la boîte d&apos;envoi, avec le statut «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The store has this refund already.</source>
        <translation>La boutique a déjà ce remboursement.</translation>
    </message>
    <message>
        <source>The store lists this refund, and has not finished it.</source>
        <translation>La boutique liste ce remboursement, et ne l&apos;a pas terminé.</translation>
    </message>
    <message>
        <source>The store shows this order as %1.</source>
        <translation>La boutique indique «&#xa0;%1&#xa0;» pour cette commande.</translation>
    </message>
    <message>
        <source>%1 Say once what the word means, on the order&apos;s page or with &quot;store edit --status&quot;.</source>
        <translation>%1 Indiquez une fois le sens de ce mot, sur la page de la commande ou avec «&#xa0;store edit --status&#xa0;».</translation>
    </message>
    <message>
        <source>No card was charged, so there is nothing to refund. Cancel it instead.</source>
        <translation>Aucune carte n&apos;a été débitée, il n&apos;y a donc rien à rembourser. Annulez plutôt la commande.</translation>
    </message>
    <message>
        <source>The row says %1, but the order has %2.</source>
        <translation>La ligne indique %1, mais la commande indique %2.</translation>
    </message>
    <message>
        <source>Its email address cannot be read. %1</source>
        <translation>Son adresse e-mail est illisible. %1</translation>
    </message>
    <message>
        <source>The portal has not seen this order, so its amount is not known.</source>
        <translation>Le portail n&apos;a pas vu cette commande&#xa0;: son montant est donc inconnu.</translation>
    </message>
    <message>
        <source>%1 is left to refund after this.</source>
        <translation>Il restera ensuite %1 à rembourser.</translation>
    </message>
    <message>
        <source>Covers several items: %1.</source>
        <translation>Couvre plusieurs articles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Partly paid by gift card or store credit; only the card&apos;s share is paid back.</source>
        <translation>Payée en partie par carte cadeau ou par avoir&#xa0;; seule la part de la carte bancaire est remboursée.</translation>
    </message>
    <message>
        <source>%1 has been refunded already.</source>
        <translation>Un montant de %1 a déjà été remboursé.</translation>
    </message>
    <message>
        <source>A test order.</source>
        <translation>Commande de test.</translation>
    </message>
    <message>
        <source>Asked for before: &quot;%1&quot;.</source>
        <translation>Déjà demandé&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>All that was paid is paid back.</source>
        <translation>Tout ce qui a été payé sera remboursé.</translation>
    </message>
    <message>
        <source>The whole card charge is paid back.</source>
        <translation>Tout le débit de carte sera remboursé.</translation>
    </message>
    <message>
        <source>Order id</source>
        <translation>ID de commande</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Card charge</source>
        <translation>Débit de carte</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Remboursé</translation>
    </message>
    <message>
        <source>Card&apos;s last four</source>
        <translation>4 derniers chiffres de la carte</translation>
    </message>
    <message>
        <source>Gift card</source>
        <translation>Carte cadeau</translation>
    </message>
    <message>
        <source>Store credit</source>
        <translation>Avoir</translation>
    </message>
    <message>
        <source>Cancelled on</source>
        <translation>Annulé le</translation>
    </message>
    <message>
        <source>Test order</source>
        <translation>Commande de test</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Article</translation>
    </message>
    <message>
        <source>Item&apos;s SKU</source>
        <translation>SKU de l&apos;article</translation>
    </message>
    <message>
        <source>Item&apos;s quantity</source>
        <translation>Quantité de l&apos;article</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>It has letters that cannot be read. %1</source>
        <translation>Le texte contient des lettres illisibles. %1</translation>
    </message>
    <message>
        <source>No column is known to hold the order&apos;s id, which the store needs for a refund. Say which one does.</source>
        <translation>Aucune colonne n&apos;est reconnue comme l&apos;ID de commande, dont la boutique a besoin pour rembourser. Indiquez laquelle le contient.</translation>
    </message>
    <message>
        <source>No column is known to hold the status. Say which does, or that none does (--map status=). It may be %1.</source>
        <translation>Aucune colonne n&apos;est reconnue comme le statut. Indiquez laquelle le contient, ou qu&apos;il n&apos;y en a pas (--map status=). C&apos;est peut-être %1.</translation>
    </message>
    <message>
        <source>No column is taken for the date, so these orders have none.</source>
        <translation>Aucune colonne n&apos;est lue comme la date&#xa0;: ces commandes n&apos;en ont donc pas.</translation>
    </message>
    <message numerus="yes">
        <source>The date of %Ln order(s) cannot be read, such as &quot;%1&quot;. Write it as 2030-01-31.</source>
        <translation>
            <numerusform>La date de %Ln commande est illisible, par exemple «&#xa0;%1&#xa0;». Écrivez-la sous la forme 2030-01-31.</numerusform>
            <numerusform>La date de %Ln commandes est illisible, par exemple «&#xa0;%1&#xa0;». Écrivez-la sous la forme 2030-01-31.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The total of %Ln order(s) is left unknown: &quot;%1&quot; may hold the amount of each line.</source>
        <translation>
            <numerusform>Le total de %Ln commande reste inconnu&#xa0;: «&#xa0;%1&#xa0;» contient peut-être le montant de chaque ligne.</numerusform>
            <numerusform>Le total de %Ln commandes reste inconnu&#xa0;: «&#xa0;%1&#xa0;» contient peut-être le montant de chaque ligne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns that match no field: %1.</source>
        <translation>Colonnes associées à aucun champ&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It has no order id.</source>
        <translation>Elle n&apos;a pas d&apos;ID de commande.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Its id also stands beside the number %1, so it may have been cut short.</source>
        <translation>Son ID figure aussi à côté du numéro %1&#xa0;: il a donc peut-être été tronqué.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a currency&apos;s code, such as USD.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un code de devise, comme USD.</translation>
    </message>
    <message>
        <source>It does not say which currency %1 is in. Name the currency, or its column.</source>
        <translation>La devise de %1 n&apos;est pas précisée. Indiquez la devise, ou sa colonne.</translation>
    </message>
    <message>
        <source>%1 Say which decimal mark the file uses.</source>
        <translation>%1 Indiquez le séparateur décimal du fichier.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not an amount of %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n&apos;est pas un montant en %3.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; is ambiguous. Say whether the day or the month comes first.</source>
        <translation>La date «&#xa0;%1&#xa0;» est ambiguë. Indiquez si le jour ou le mois vient en premier.</translation>
    </message>
    <message>
        <source>A search can have at most %1 characters.</source>
        <translation>Une recherche compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>il est vide</translation>
    </message>
    <message>
        <source>There is not enough free space in %1: the copy needs about %2.</source>
        <translation>Il n&apos;y a pas assez d&apos;espace libre dans %1&#xa0;: il faut environ %2 pour la copie.</translation>
    </message>
    <message>
        <source>There is no file %1 that you can read.</source>
        <translation>Il n&apos;y a pas de fichier %1 que vous puissiez lire.</translation>
    </message>
    <message>
        <source>%1 is not a backup of an outbox, or is damaged. Choose another one.</source>
        <translation>%1 n&apos;est pas une sauvegarde de boîte d&apos;envoi, ou est endommagé. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>Another program changed this operation or its store just now. Look at it again.</source>
        <translation>Un autre programme vient de modifier cette opération ou sa boutique. Réexaminez-la.</translation>
    </message>
    <message>
        <source>Its order&apos;s record changed while the batch was being saved.</source>
        <translation>Le registre de sa commande a changé pendant l&apos;enregistrement du lot.</translation>
    </message>
    <message>
        <source>%1 has this one in hand. Take it over first.</source>
        <translation>%1 se charge de cette opération. Prenez-la d&apos;abord en charge.</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;</source>
        <translation>%1&#xa0;: valeur inconnue «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>the rows of a batch cannot be read</source>
        <translation>les lignes d&apos;un lot sont illisibles</translation>
    </message>
    <message>
        <source>The store has paid back %1 on a charge of %2.</source>
        <translation>La boutique a remboursé %1 sur un débit de %2.</translation>
    </message>
    <message>
        <source>The store has paid back %1 on an order of %2.</source>
        <translation>La boutique a remboursé %1 sur une commande de %2.</translation>
    </message>
    <message>
        <source>It is %1 here, and %2 in the store.</source>
        <translation>Ici&#xa0;: %1. Dans la boutique&#xa0;: %2.</translation>
    </message>
    <message>
        <source>only a part</source>
        <translation>une partie seulement</translation>
    </message>
    <message>
        <source>This order has not been fetched or exported since it was settled.</source>
        <translation>Cette commande n&apos;a été ni chargée ni exportée depuis la clôture de l&apos;opération.</translation>
    </message>
    <message>
        <source>Its payout is still pending.</source>
        <translation>Son versement est toujours en attente.</translation>
    </message>
    <message>
        <source>It stands at &quot;%1&quot; here, and the store&apos;s orders lack this one.</source>
        <translation>Son statut ici est «&#xa0;%1&#xa0;», et cette commande manque parmi celles de la boutique.</translation>
    </message>
    <message>
        <source>The store gives neither this order&apos;s status nor what was refunded.</source>
        <translation>La boutique ne donne ni le statut de cette commande ni ce qui a été remboursé.</translation>
    </message>
    <message>
        <source>It stands at &quot;%1&quot; here, and the store shows &quot;%2&quot; with no refund.</source>
        <translation>Son statut ici est «&#xa0;%1&#xa0;», et la boutique indique «&#xa0;%2&#xa0;», sans remboursement.</translation>
    </message>
    <message>
        <source>The store shows &quot;%1&quot;, and its operation here (%2) stands at &quot;%3&quot;.</source>
        <translation>La boutique indique «&#xa0;%1&#xa0;», et son opération ici (%2) a le statut «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The store shows &quot;%1&quot;, and nothing was asked for in the portal.</source>
        <translation>La boutique indique «&#xa0;%1&#xa0;», et rien n&apos;a été demandé dans le portail.</translation>
    </message>
    <message>
        <source>Done here, not there</source>
        <translation>Fait ici, pas en boutique</translation>
    </message>
    <message>
        <source>Refunded there, not here</source>
        <translation>Remboursé en boutique, pas ici</translation>
    </message>
    <message>
        <source>Different amounts</source>
        <translation>Montants différents</translation>
    </message>
    <message>
        <source>More than was charged</source>
        <translation>Plus que le débit</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non vérifié</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Payé deux fois</translation>
    </message>
    <message>
        <source>This order has not been fetched since it was settled.</source>
        <translation>Cette commande n&apos;a pas été chargée depuis la clôture de l&apos;opération.</translation>
    </message>
    <message>
        <source>It stands at &quot;%1&quot; here, and the store lists no refund for it.</source>
        <translation>Son statut ici est «&#xa0;%1&#xa0;», et la boutique ne liste aucun remboursement correspondant.</translation>
    </message>
    <message>
        <source>The order was to be cancelled, but the store has not paid back %1 of it.</source>
        <translation>La commande devait être annulée, mais la boutique n&apos;en a pas remboursé une part de %1.</translation>
    </message>
    <message>
        <source>The store has a further refund under the key %1. Two computers sent it at once, or one sent it again.</source>
        <translation>La boutique a un remboursement supplémentaire sous la clé %1. Deux ordinateurs l&apos;ont envoyé en même temps, ou l&apos;un l&apos;a renvoyé.</translation>
    </message>
    <message>
        <source>It was made in the store, or by a cancellation that is not settled in the portal.</source>
        <translation>Il a été fait dans la boutique, ou par une annulation non clôturée dans le portail.</translation>
    </message>
    <message>
        <source>It was asked for on another computer.</source>
        <translation>Il a été demandé sur un autre ordinateur.</translation>
    </message>
    <message>
        <source>The store lists it, and it stands at &quot;%1&quot; here.</source>
        <translation>La boutique le liste, et son statut ici est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No reason given</source>
        <translation>Aucun motif indiqué</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Counted as</source>
        <translation>Compté comme</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Taxes</translation>
    </message>
    <message>
        <source>Shipping</source>
        <translation>Livraison</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Articles</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Refund id</source>
        <translation>ID de remboursement</translation>
    </message>
    <message>
        <source>Payment id</source>
        <translation>ID de paiement</translation>
    </message>
    <message>
        <source>Days are in the time zone %1. An operation counts on the day it was settled, or else asked for.</source>
        <translation>Les jours sont dans le fuseau horaire %1. Une opération compte le jour de sa clôture ou, à défaut, de sa demande.</translation>
    </message>
    <message>
        <source>For %L1 of the settled ones the store stated no amount, so what was known beforehand is shown.</source>
        <translation>Pour %L1 des opérations clôturées, la boutique n&apos;a indiqué aucun montant&#xa0;: c&apos;est donc celui connu auparavant qui est affiché.</translation>
    </message>
    <message>
        <source>&quot;Done elsewhere&quot; includes %L1 that the portal has no record of, as the local copy of the orders shows them.</source>
        <translation>«&#xa0;Fait ailleurs&#xa0;» en comprend %L1 dont le portail n&apos;a aucune trace, d&apos;après la copie locale des commandes.</translation>
    </message>
    <message>
        <source>Not counted: %L1 whose payout failed.</source>
        <translation>Hors total&#xa0;: %L1 dont le versement a échoué.</translation>
    </message>
    <message>
        <source>Not counted: %L1 refused or taken back.</source>
        <translation>Hors total, pour refus ou retrait&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1 on test orders.</source>
        <translation>Hors rapport&#xa0;: %L1 sur des commandes de test.</translation>
    </message>
    <message>
        <source>%1; not known for %L2</source>
        <translation>%1&#xa0;; inconnu pour %L2</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Payment method</source>
        <translation>Moyen de paiement</translation>
    </message>
    <message>
        <source>The portal does not offer this (%1) on a %2 store.</source>
        <translation>Le portail ne propose pas cette action (%1) sur une boutique %2.</translation>
    </message>
    <message>
        <source>Your role can request a refund, and start nothing else.</source>
        <translation>Votre rôle permet de demander un remboursement, et de ne rien lancer d&apos;autre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read-only here: it can look orders up, and start nothing.</source>
        <translation>«&#xa0;%1&#xa0;» est ici en lecture seule&#xa0;: on peut consulter les commandes, sans rien lancer.</translation>
    </message>
    <message>
        <source>This is sent only after a look at the order, and order reads are turned off for &quot;%1&quot;. Turn them on first.</source>
        <translation>Ceci n&apos;est envoyé qu&apos;après lecture de la commande, et la lecture des commandes est désactivée pour «&#xa0;%1&#xa0;». Activez-la d&apos;abord.</translation>
    </message>
    <message>
        <source>Only a refund or a cancellation can be asked for by naming orders alone. Each other action has a command of its own.</source>
        <translation>Seuls un remboursement ou une annulation peuvent être demandés en citant uniquement des commandes. Chaque autre action a sa propre sous-commande.</translation>
    </message>
    <message>
        <source>This needs the order&apos;s details, and the order has not been read from the store.</source>
        <translation>Il faut pour cela les détails de la commande, et celle-ci n&apos;a pas été lue dans la boutique.</translation>
    </message>
    <message>
        <source>The next free number on this order is --seq %1.</source>
        <translation>Le prochain numéro libre sur cette commande est --seq %1.</translation>
    </message>
    <message>
        <source>The store has dropped an earlier refund of %1 on this order (%2), which may have been paid all the same. Check at the payment provider. Then resolve that refund, or ask for this one without --yes.</source>
        <translation>La boutique a supprimé un remboursement antérieur de %1 sur cette commande (%2), qui a pu être payé malgré tout. Vérifiez chez le prestataire de paiement. Prenez ensuite une décision sur ce remboursement, ou demandez celui-ci sans --yes.</translation>
    </message>
    <message>
        <source>%1: add it to the catalog?</source>
        <translation>%1&#xa0;: ajouter au catalogue&#xa0;?</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Boutique</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Something has changed since you were asked, so nothing was saved. %1</source>
        <translation>Quelque chose a changé depuis que la question vous a été posée, donc rien n&apos;a été enregistré. %1</translation>
    </message>
    <message>
        <source>The question is now: %1</source>
        <translation>La question est maintenant&#xa0;: %1</translation>
    </message>
    <message>
        <source>The amount is now %1.</source>
        <translation>Le montant est maintenant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This needs a confirmation. Nothing was saved.</source>
        <translation>Une confirmation est nécessaire. Rien n&apos;a été enregistré.</translation>
    </message>
    <message>
        <source>Nothing is left to refund of that payment.</source>
        <translation>Il ne reste rien à rembourser sur ce paiement.</translation>
    </message>
    <message>
        <source>%1 left of %2</source>
        <translation>Reste %1 sur le %2</translation>
    </message>
    <message>
        <source>Refund order %1?</source>
        <translation>Rembourser la commande %1&#xa0;?</translation>
    </message>
    <message>
        <source>Refundable</source>
        <translation>Remboursable</translation>
    </message>
    <message>
        <source>%1 of the %2 paid</source>
        <translation>%1 sur un total payé de %2</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Destination</translation>
    </message>
    <message>
        <source>Refund</source>
        <comment>button</comment>
        <translation>Rembourser</translation>
    </message>
    <message>
        <source>A refund cannot put items back in stock on this kind of store.</source>
        <translation>Sur ce type de boutique, un remboursement ne peut pas remettre d&apos;articles en stock.</translation>
    </message>
    <message>
        <source>The store itself decides what a cancellation puts back in stock.</source>
        <translation>La boutique décide elle-même de ce qu&apos;une annulation remet en stock.</translation>
    </message>
    <message>
        <source>To put something back in stock, refund items or the whole order.</source>
        <translation>Pour remettre en stock, remboursez des articles ou la commande entière.</translation>
    </message>
    <message>
        <source>This kind of store refunds only an order&apos;s whole card charge.</source>
        <translation>Ce type de boutique ne rembourse que le débit de carte entier d&apos;une commande.</translation>
    </message>
    <message>
        <source>To pay back some of its items, make a return: see &quot;return create&quot; and &quot;return receive&quot;.</source>
        <translation>Pour rembourser certains de ses articles, créez un retour&#xa0;: voir «&#xa0;return create&#xa0;» et «&#xa0;return receive&#xa0;».</translation>
    </message>
    <message>
        <source>A partial refund is checked against the order&apos;s payments, and those have not been read from the store.</source>
        <translation>Un remboursement partiel est contrôlé d&apos;après les paiements de la commande, et ceux-ci n&apos;ont pas été lus dans la boutique.</translation>
    </message>
    <message>
        <source>The store shows nothing paid for this order&apos;s shipping.</source>
        <translation>La boutique n&apos;indique rien de payé pour la livraison de cette commande.</translation>
    </message>
    <message>
        <source>The store has not given the customer&apos;s reference for order %1, so it cannot be ordered again from here.</source>
        <translation>La boutique n&apos;a pas fourni la référence du client pour la commande %1&#xa0;: elle ne peut donc pas être renouvelée d&apos;ici.</translation>
    </message>
    <message>
        <source>The store has not given every item of order %1 with its variant, so it cannot be ordered again from here.</source>
        <translation>La boutique n&apos;a pas fourni chaque article de la commande %1 avec sa variante&#xa0;: elle ne peut donc pas être renouvelée d&apos;ici.</translation>
    </message>
    <message>
        <source>Order the items of %1 again?</source>
        <translation>Commander de nouveau les articles de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Order on store credit</source>
        <translation>Commander sur l&apos;avoir</translation>
    </message>
    <message>
        <source>at today&apos;s prices; the first order came to %1</source>
        <translation>aux prix du jour&#xa0;; la première commande s&apos;élevait à %1</translation>
    </message>
    <message>
        <source>at today&apos;s prices</source>
        <translation>aux prix du jour</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Payé par</translation>
    </message>
    <message>
        <source>the customer&apos;s store credit, and never a card</source>
        <translation>l&apos;avoir du client, jamais par carte</translation>
    </message>
    <message>
        <source>The new order has no shipping address, no shipping charge and no tax. Add the address in the store before it ships.</source>
        <translation>La nouvelle commande n&apos;a ni adresse de livraison, ni frais de livraison, ni taxes. Ajoutez l&apos;adresse dans la boutique avant l&apos;expédition.</translation>
    </message>
    <message>
        <source>The store has this return already, so no second one will be made.</source>
        <translation>La boutique a déjà ce retour&#xa0;: il n&apos;en sera donc pas créé un second.</translation>
    </message>
    <message>
        <source>This order has been paid back, so the portal will not refund this return.</source>
        <translation>Cette commande a été remboursée&#xa0;: le portail ne remboursera donc pas ce retour.</translation>
    </message>
    <message>
        <source>The store names no card charge for this order, so the portal cannot refund this return.</source>
        <translation>La boutique n&apos;indique aucun débit de carte pour cette commande&#xa0;: le portail ne peut donc pas rembourser ce retour.</translation>
    </message>
    <message>
        <source>The order has a return whose items are not known here. Check in the store that these are not among them.</source>
        <translation>La commande a un retour dont les articles ne sont pas connus ici. Vérifiez dans la boutique que ceux-ci n&apos;en font pas partie.</translation>
    </message>
    <message>
        <source>Create a return for order %1?</source>
        <translation>Créer un retour pour la commande %1&#xa0;?</translation>
    </message>
    <message>
        <source>Create return no. %1 for order %2?</source>
        <translation>Créer le retour n°&#xa0;%1 pour la commande %2&#xa0;?</translation>
    </message>
    <message>
        <source>Create return</source>
        <translation>Créer le retour</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Remboursement</translation>
    </message>
    <message>
        <source>none until the return is received</source>
        <translation>aucun avant la réception du retour</translation>
    </message>
    <message>
        <source>none until the return is received; then %1</source>
        <translation>aucun avant la réception du retour&#xa0;; ensuite %1</translation>
    </message>
    <message>
        <source>Receive this return of order %1?</source>
        <translation>Réceptionner ce retour de la commande %1&#xa0;?</translation>
    </message>
    <message>
        <source>Restock and refund</source>
        <translation>Remettre en stock et rembourser</translation>
    </message>
    <message>
        <source>set by the store</source>
        <translation>fixé par la boutique</translation>
    </message>
    <message>
        <source>set by the store; %1</source>
        <translation>fixé par la boutique&#xa0;; %1</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>The store already shows this return as refunded.</source>
        <translation>La boutique indique déjà ce retour comme remboursé.</translation>
    </message>
    <message>
        <source>After this, the rest of the order can be paid back only by further returns, not by a refund or a cancellation.</source>
        <translation>Ensuite, le reste de la commande ne pourra être remboursé que par d&apos;autres retours, et non par un remboursement ou une annulation.</translation>
    </message>
    <message>
        <source>Another return has been refunded, and the items of the two cannot be compared here. Check in the store that they are not the same.</source>
        <translation>Un autre retour a été remboursé, et les articles des deux ne peuvent pas être comparés ici. Vérifiez dans la boutique que ce ne sont pas les mêmes.</translation>
    </message>
    <message>
        <source>The store keeps returns by customer account, and names none for order %1. Create the return in the store itself.</source>
        <translation>La boutique classe les retours par compte client, et n&apos;en indique aucun pour la commande %1. Créez le retour directement dans la boutique.</translation>
    </message>
    <message>
        <source>The items of order %1 and their ids are not known here, so none can be returned.</source>
        <translation>Les articles de la commande %1 et leurs ID ne sont pas connus ici&#xa0;: aucun ne peut donc être retourné.</translation>
    </message>
    <message>
        <source>about %1. This is an estimate: the store sets the amount.</source>
        <translation>environ %1. C&apos;est une estimation&#xa0;: la boutique fixe le montant.</translation>
    </message>
    <message>
        <source>Every item of this order is in a return.</source>
        <translation>Chaque article de cette commande figure dans un retour.</translation>
    </message>
    <message>
        <source>A return needs at least one item.</source>
        <translation>Un retour exige au moins un article.</translation>
    </message>
    <message>
        <source>A return is refunded against the order&apos;s card charge, and the store names none for order %1. Receive it in the store itself.</source>
        <translation>Un retour est remboursé sur le débit de carte de la commande, et la boutique n&apos;en indique aucun pour la commande %1. Réceptionnez-le directement dans la boutique.</translation>
    </message>
    <message>
        <source>This order&apos;s returns have not been read from the store, so it is not known whether this is one of them.</source>
        <translation>Les retours de cette commande n&apos;ont pas été lus dans la boutique&#xa0;: on ne sait donc pas si celui-ci en fait partie.</translation>
    </message>
    <message>
        <source>The outbox cannot be read whole, so %1 was left alone. Keep that file: it may be needed for a restore.</source>
        <translation>La boîte d&apos;envoi ne peut pas être lue en entier, donc %1 est resté intact. Gardez ce fichier&#xa0;: il peut être nécessaire à une restauration.</translation>
    </message>
    <message>
        <source>The backup %1 has records that this outbox lacks, so it was left alone. Choose another name.</source>
        <translation>La sauvegarde %1 contient des données absentes de cette boîte d&apos;envoi&#xa0;: elle est donc restée intacte. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 exists and is not an earlier backup, so it was left alone. Choose another name.</source>
        <translation>%1 existe et n&apos;est pas une sauvegarde antérieure&#xa0;: ce fichier est donc resté intact. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Could not write %1. Check the free space and your rights to the folder.</source>
        <translation>Impossible d&apos;écrire %1. Vérifiez l&apos;espace libre et vos droits sur le dossier.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Le dossier %1 n&apos;existe pas.</translation>
    </message>
    <message>
        <source>%1 is in the data folder, among the files in use. Choose another folder.</source>
        <translation>%1 est dans le dossier de données, parmi les fichiers utilisés. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>The outbox must be backed up before this version can update it. %1</source>
        <translation>La boîte d&apos;envoi doit être sauvegardée avant que cette version puisse la mettre à jour. %1</translation>
    </message>
    <message>
        <source>There is no folder %1 for the backups. If it is on a drive, connect that; or choose another folder.</source>
        <translation>Le dossier de sauvegarde %1 n&apos;existe pas. S&apos;il est sur un disque externe, branchez-le&#xa0;; sinon, choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Whatever was saved, sent or decided after %1 is missing from it, though the store keeps what it paid. Check in the store before you pay back an order from that time.</source>
        <translation>Tout ce qui a été enregistré, envoyé ou décidé après le %1 y manque, mais la boutique garde ce qu&apos;elle a payé. Vérifiez dans la boutique avant de rembourser une commande de cette période.</translation>
    </message>
    <message>
        <source>the backup was made</source>
        <translation>moment de la sauvegarde</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Another program has the outbox open, so nothing was restored. Quit Merchant Portal, also in the background, let its commands finish, and try again.</source>
        <translation>Un autre programme a ouvert la boîte d&apos;envoi, donc rien n&apos;a été restauré. Quittez Merchant Portal, y compris en arrière-plan, laissez ses tâches en ligne de commande se terminer, puis réessayez.</translation>
    </message>
    <message>
        <source>Could not write to %1. Check the free space there.</source>
        <translation>Impossible d&apos;écrire dans %1. Vérifiez l&apos;espace libre à cet endroit.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln operations</source>
        <translation>
            <numerusform>%Ln opération</numerusform>
            <numerusform>%Ln opérations</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Boutiques</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contient</translation>
    </message>
    <message>
        <source>Restore backup</source>
        <translation>Restaurer la sauvegarde</translation>
    </message>
    <message>
        <source>API keys</source>
        <translation>Clés API</translation>
    </message>
    <message>
        <source>Not in a backup. On a new computer, enter them again</source>
        <translation>Absentes des sauvegardes. Sur un nouvel ordinateur, saisissez-les de nouveau</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Remplace</translation>
    </message>
    <message>
        <source>The present outbox (%1), which is kept under another name</source>
        <translation>La boîte d&apos;envoi actuelle (%1), qui est conservée sous un autre nom</translation>
    </message>
    <message>
        <source>not readable</source>
        <translation>illisible</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>restaurer</translation>
    </message>
    <message>
        <source>The present outbox has more. Type &quot;%1&quot; to confirm</source>
        <translation>La boîte d&apos;envoi actuelle en contient plus. Saisissez «&#xa0;%1&#xa0;» pour confirmer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsettled operations may have been sent or taken back since, so they wait for your decision.</source>
        <translation>
            <numerusform>%Ln opération non clôturée a pu être envoyée ou retirée depuis&#xa0;: elle attend donc votre décision.</numerusform>
            <numerusform>%Ln opérations non clôturées ont pu être envoyées ou retirées depuis&#xa0;: elles attendent donc votre décision.</numerusform>
        </translation>
    </message>
    <message>
        <source>The outbox from before is kept as %1.</source>
        <translation>La boîte d&apos;envoi précédente est conservée sous le nom %1.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>La sauvegarde est restaurée</translation>
    </message>
    <message>
        <source>Only the listed items are refunded, at what was paid for them.</source>
        <translation>Seuls les articles listés seront remboursés, au prix payé.</translation>
    </message>
    <message>
        <source>Only the listed items are refunded, at what was paid for them, as a further refund (number %1).</source>
        <translation>Seuls les articles listés seront remboursés, au prix payé, en remboursement supplémentaire (numéro %1).</translation>
    </message>
    <message>
        <source>Each order is refunded the amount in column %1.</source>
        <translation>Chaque commande sera remboursée du montant de la colonne %1.</translation>
    </message>
    <message>
        <source>Each order is refunded the amount in column %1, as a further refund (number %2).</source>
        <translation>Chaque commande sera remboursée du montant de la colonne %1, en remboursement supplémentaire (numéro %2).</translation>
    </message>
    <message>
        <source>Whole orders are refunded. For a part of each, add a column named &quot;Amount&quot;, or two named &quot;SKU&quot; and &quot;Quantity&quot;.</source>
        <translation>Les commandes seront remboursées en entier. Pour une partie de chacune, ajoutez une colonne nommée «&#xa0;Montant&#xa0;», ou deux nommées «&#xa0;SKU&#xa0;» et «&#xa0;Quantité&#xa0;».</translation>
    </message>
    <message>
        <source>Whole orders are refunded, not single items.</source>
        <translation>Les commandes seront remboursées en entier, et non par article.</translation>
    </message>
    <message>
        <source>Whole orders are cancelled, and all that is left of each is paid back.</source>
        <translation>Les commandes seront annulées en entier, et tout le solde de chacune sera remboursé.</translation>
    </message>
    <message>
        <source>Whole orders are cancelled, and each one&apos;s full card charge is paid back.</source>
        <translation>Les commandes seront annulées en entier, et tout le débit de carte de chacune sera remboursé.</translation>
    </message>
    <message>
        <source>The refunded items are put back in stock.</source>
        <translation>Les articles remboursés seront remis en stock.</translation>
    </message>
    <message>
        <source>An order&apos;s repeated rows are not added up. Only its first is paid.</source>
        <translation>Les lignes répétées d&apos;une commande ne sont pas additionnées. Seule la première est payée.</translation>
    </message>
    <message numerus="yes">
        <source>With several items: %Ln order(s).</source>
        <translation>
            <numerusform>Avec plusieurs articles&#xa0;: %Ln commande.</numerusform>
            <numerusform>Avec plusieurs articles&#xa0;: %Ln commandes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With a gift card or store credit, which is not paid back: %Ln order(s).</source>
        <translation>
            <numerusform>Avec une part en carte cadeau ou en avoir, qui n&apos;est pas remboursée&#xa0;: %Ln commande.</numerusform>
            <numerusform>Avec une part en carte cadeau ou en avoir, qui n&apos;est pas remboursée&#xa0;: %Ln commandes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Items not known, so there may be several: %Ln order(s).</source>
        <translation>
            <numerusform>Articles inconnus, donc peut-être plusieurs&#xa0;: %Ln commande.</numerusform>
            <numerusform>Articles inconnus, donc peut-être plusieurs&#xa0;: %Ln commandes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked as a test: %Ln order(s).</source>
        <translation>
            <numerusform>Signalée comme test&#xa0;: %Ln commande.</numerusform>
            <numerusform>Signalées comme tests&#xa0;: %Ln commandes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Above this store&apos;s limit: %Ln order(s).</source>
        <translation>
            <numerusform>Au-delà du plafond de cette boutique&#xa0;: %Ln commande.</numerusform>
            <numerusform>Au-delà du plafond de cette boutique&#xa0;: %Ln commandes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the sheet &quot;%1&quot; is read. You can choose another: %2.</source>
        <translation>Seule la feuille «&#xa0;%1&#xa0;» est lue. Vous pouvez en choisir une autre&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Some of these orders have had a refund before, and the reason decides whether it was this one. Look at the rows again.</source>
        <translation>Certaines de ces commandes ont déjà eu un remboursement, et le motif détermine s&apos;il s&apos;agissait de celui-ci. Réexaminez les lignes.</translation>
    </message>
    <message>
        <source>The store has been changed since the preview, so nothing was saved. Preview it again.</source>
        <translation>La boutique a été modifiée depuis l&apos;aperçu, donc rien n&apos;a été enregistré. Refaites l&apos;aperçu.</translation>
    </message>
    <message>
        <source>Something else has been saved for order %1 since the preview, so nothing of this batch was saved. Preview it again.</source>
        <translation>Autre chose a été enregistré pour la commande %1 depuis l&apos;aperçu, donc rien de ce lot n&apos;a été enregistré. Refaites l&apos;aperçu.</translation>
    </message>
    <message>
        <source>Selected orders</source>
        <translation>Commandes sélectionnées</translation>
    </message>
    <message>
        <source>%1 of the selected orders</source>
        <translation>%1 des commandes sélectionnées</translation>
    </message>
    <message numerus="yes">
        <source>Refund %Ln order(s)</source>
        <translation>
            <numerusform>Rembourser %Ln commande</numerusform>
            <numerusform>Rembourser %Ln commandes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln order(s)</source>
        <translation>
            <numerusform>Annuler %Ln commande</numerusform>
            <numerusform>Annuler %Ln commandes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refund items of %Ln order(s)</source>
        <translation>
            <numerusform>Rembourser des articles de %Ln commande</numerusform>
            <numerusform>Rembourser des articles de %Ln commandes</numerusform>
        </translation>
    </message>
    <message>
        <source>From</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Type the number of orders, %1, to confirm</source>
        <translation>Saisissez le nombre de commandes, %1, pour confirmer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows are blocked by earlier refunds of their orders.</source>
        <translation>
            <numerusform>%Ln ligne est bloquée par un remboursement antérieur de sa commande.</numerusform>
            <numerusform>%Ln lignes sont bloquées par des remboursements antérieurs de leurs commandes.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that was for something else, pay this file as a further refund.</source>
        <translation>Si c&apos;était pour autre chose, payez ce fichier en remboursement supplémentaire.</translation>
    </message>
    <message>
        <source>Asked for again</source>
        <translation>Redemandé</translation>
    </message>
    <message>
        <source>It was refused or taken back in this batch, and has been asked for again since.</source>
        <translation>L&apos;opération a été refusée ou retirée dans ce lot, et a été redemandée depuis.</translation>
    </message>
    <message>
        <source>Stop batch %1?</source>
        <translation>Arrêter le lot %1&#xa0;?</translation>
    </message>
    <message>
        <source>If you stop</source>
        <translation>Si vous arrêtez</translation>
    </message>
    <message>
        <source>All that has not been sent is taken back. What has gone through stays.</source>
        <translation>Tout ce qui n&apos;a pas été envoyé est retiré. Ce qui a abouti demeure.</translation>
    </message>
    <message>
        <source>If a reply was lost</source>
        <translation>Si une réponse s&apos;est perdue</translation>
    </message>
    <message>
        <source>That order is read, and not sent again. If the store does not show it as done, it waits for you in the outbox.</source>
        <translation>La commande est lue, et l&apos;opération n&apos;est pas renvoyée. Si la boutique ne l&apos;indique pas comme faite, elle vous attend dans la boîte d&apos;envoi.</translation>
    </message>
    <message>
        <source>To go on later</source>
        <translation>Pour continuer plus tard</translation>
    </message>
    <message>
        <source>Import the same list again.</source>
        <translation>Importez de nouveau la même liste.</translation>
    </message>
    <message>
        <source>Stop, and take back the rest</source>
        <translation>Arrêter et retirer le reste</translation>
    </message>
    <message>
        <source>Give the customer&apos;s whole email address, as their orders have it.</source>
        <translation>Donnez l&apos;adresse e-mail complète du client, telle qu&apos;elle figure dans ses commandes.</translation>
    </message>
    <message>
        <source>In a team, only a manager or an admin can erase a customer.</source>
        <translation>En équipe, seul un responsable ou un admin peut effacer un client.</translation>
    </message>
    <message>
        <source>The team&apos;s database must be updated first. That happens when whoever created the team opens this version.</source>
        <translation>La base de l&apos;équipe doit d&apos;abord être mise à jour. Cela se fait quand la personne qui a créé l&apos;équipe ouvre cette version.</translation>
    </message>
    <message>
        <source>Nothing was erased, since this is not settled yet: %1. Let it finish, or take it back or resolve it first.</source>
        <translation>Rien n&apos;a été effacé, car cette opération n&apos;est pas encore clôturée&#xa0;: %1. Laissez-la se terminer, ou bien retirez-la ou prenez d&apos;abord une décision.</translation>
    </message>
    <message>
        <source>Backups from before now still have the customer&apos;s replies and notes. The daily ones are gone after %1 more days of use. Restoring one erases the customer again.</source>
        <translation>Les sauvegardes antérieures contiennent encore les réponses et les notes concernant ce client. Les quotidiennes disparaissent après %1 jours d&apos;utilisation de plus. En restaurer une efface de nouveau le client.</translation>
    </message>
    <message>
        <source>These copies of the outbox stay until you delete them: %1.</source>
        <translation>Ces copies de la boîte d&apos;envoi restent jusqu&apos;à ce que vous les supprimiez&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The store keeps its own records, and backups, exports and receipts that you saved yourself are not changed.</source>
        <translation>La boutique garde ses propres données, et les sauvegardes, exports et reçus que vous avez enregistrés vous-même ne sont pas modifiés.</translation>
    </message>
    <message>
        <source>Each other desk erases its files when it next connects.</source>
        <translation>Chacun des autres postes efface ces données de ses fichiers à sa prochaine connexion.</translation>
    </message>
    <message>
        <source>Erase this customer&apos;s personal details?</source>
        <translation>Effacer les données personnelles de ce client&#xa0;?</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>None here has this address. Check it.</source>
        <translation>Aucune ici n&apos;a cette adresse. Vérifiez-la.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>À supprimer</translation>
    </message>
    <message>
        <source>Name, email, phone, addresses, card digits, tracking numbers, the store&apos;s replies, and the notes on these orders</source>
        <translation>Nom, e-mail, téléphone, adresses, chiffres de carte, numéros de suivi, réponses de la boutique et notes sur ces commandes</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservé</translation>
    </message>
    <message>
        <source>Amounts, items, order numbers, keys and staff names</source>
        <translation>Montants, articles, numéros de commande, clés et noms du personnel</translation>
    </message>
    <message>
        <source>This cannot be undone, and a sync does not bring them back.</source>
        <translation>C&apos;est irréversible, et une synchronisation ne rétablit pas ces données.</translation>
    </message>
    <message>
        <source>Erase customer</source>
        <translation>Effacer le client</translation>
    </message>
    <message>
        <source>The erasure is recorded, and the portal will try again to finish it.</source>
        <translation>L&apos;effacement est enregistré, et le portail réessaiera de le terminer.</translation>
    </message>
    <message numerus="yes">
        <source>The customer is erased from %Ln order(s)</source>
        <translation>
            <numerusform>Le client est effacé de %Ln commande</numerusform>
            <numerusform>Le client est effacé de %Ln commandes</numerusform>
        </translation>
    </message>
    <message>
        <source>No order here has that address</source>
        <translation>Aucune commande ici n&apos;a cette adresse</translation>
    </message>
    <message>
        <source>An earlier one that turns up is erased as it arrives. %1</source>
        <translation>Si une commande antérieure apparaît, le client en est effacé dès son arrivée. %1</translation>
    </message>
    <message>
        <source>The order is cancelled already.</source>
        <translation>La commande est déjà annulée.</translation>
    </message>
    <message>
        <source>Nothing is left to pay back. To keep it from being shipped, choose Cancel order in the Order menu.</source>
        <translation>Il ne reste rien à rembourser. Pour empêcher l&apos;expédition, choisissez «&#xa0;Annuler la commande&#xa0;» dans le menu Commande.</translation>
    </message>
    <message>
        <source>This order has been paid back.</source>
        <translation>Cette commande a été remboursée.</translation>
    </message>
    <message>
        <source>an order with something in column %1</source>
        <translation>une commande avec une valeur dans la colonne %1</translation>
    </message>
    <message>
        <source>a status in column %1: %2</source>
        <translation>un statut dans la colonne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>These may say that an order was refunded, cancelled, disputed or never paid. Say what each means: %1.</source>
        <translation>Ces mots peuvent indiquer qu&apos;une commande a été remboursée, annulée, mise en litige ou jamais payée. Indiquez le sens de chacun&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; offers its orders itself, so an export would only be older. Update the orders instead.</source>
        <translation>«&#xa0;%1&#xa0;» fournit elle-même ses commandes&#xa0;: un export ne serait que plus ancien. Actualisez plutôt les commandes.</translation>
    </message>
    <message>
        <source>No order can be read from it. %1</source>
        <translation>Aucune commande ne peut y être lue. %1</translation>
    </message>
    <message>
        <source>The export&apos;s date is in the future. Correct it.</source>
        <translation>La date de l&apos;export est dans le futur. Corrigez-la.</translation>
    </message>
    <message>
        <source>It is from %1, and the orders here are from %2. An older export could hide a refund. If its date is wrong, correct it.</source>
        <translation>Cet export date du %1, et les commandes présentes ici datent du %2. Un export plus ancien pourrait masquer un remboursement. Si sa date est fausse, corrigez-la.</translation>
    </message>
    <message>
        <source>The local copy of &quot;%1&quot; has no order #%2. Run &quot;merchant-portal-cli sync&quot; and try again. If that is the order&apos;s id, write id:%2.</source>
        <translation>La copie locale de «&#xa0;%1&#xa0;» n&apos;a pas de commande #%2. Lancez «&#xa0;merchant-portal-cli sync&#xa0;» et réessayez. Si c&apos;est l&apos;ID de la commande, écrivez id:%2.</translation>
    </message>
    <message>
        <source>The local copy of &quot;%1&quot; has no order #%2. Run &quot;merchant-portal-cli sync&quot; and try again, or give the order&apos;s id.</source>
        <translation>La copie locale de «&#xa0;%1&#xa0;» n&apos;a pas de commande #%2. Lancez «&#xa0;merchant-portal-cli sync&#xa0;» et réessayez, ou donnez l&apos;ID de la commande.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; offers no order reads, and no imported export has #%2. Give the order&apos;s id, or run &quot;merchant-portal-cli orders import FILE&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» ne permet pas de lire les commandes, et aucun export importé ne contient #%2. Donnez l&apos;ID de la commande, ou lancez «&#xa0;merchant-portal-cli orders import FILE&#xa0;».</translation>
    </message>
    <message>
        <source>The list has no order #%1. Check the number and the filters.</source>
        <translation>La liste n&apos;a pas de commande #%1. Vérifiez le numéro et les filtres.</translation>
    </message>
    <message>
        <source>No order in the list matches. Open the one you mean first.</source>
        <translation>Aucune commande de la liste ne correspond. Ouvrez d&apos;abord celle que vous visez.</translation>
    </message>
    <message>
        <source>Several orders match. Open the one you mean first.</source>
        <translation>Plusieurs commandes correspondent. Ouvrez d&apos;abord celle que vous visez.</translation>
    </message>
    <message>
        <source>More than %L1 orders match, which is more than a batch can hold. Choose fewer days.</source>
        <translation>Plus de %L1 commandes correspondent, ce qui dépasse la capacité d&apos;un lot. Choisissez moins de jours.</translation>
    </message>
    <message>
        <source>A note needs some text.</source>
        <translation>Une note doit contenir du texte.</translation>
    </message>
    <message>
        <source>The store is slow to answer.</source>
        <translation>La boutique tarde à répondre.</translation>
    </message>
    <message>
        <source>%1 in %2 needs you</source>
        <translation>%1 dans %2&#xa0;: à traiter</translation>
    </message>
    <message>
        <source>%1 in %2 was refused</source>
        <translation>%1 dans %2&#xa0;: refusé</translation>
    </message>
    <message>
        <source>%1 in %2 was paid twice</source>
        <translation>%1 dans %2&#xa0;: payé deux fois</translation>
    </message>
    <message>
        <source>%1 in %2 was not paid out</source>
        <translation>%1 dans %2&#xa0;: non versé</translation>
    </message>
    <message>
        <source>%1 in %2 was in another desk&apos;s hands, so your change did not count</source>
        <translation>%1 dans %2&#xa0;: un autre poste s&apos;en chargeait, donc votre modification n&apos;a pas compté</translation>
    </message>
    <message>
        <source>%1, and %2 more to look at</source>
        <translation>%1, et encore %2 à examiner</translation>
    </message>
    <message>
        <source>Open Merchant Portal to see why, and what to do next.</source>
        <translation>Ouvrez Merchant Portal pour voir pourquoi, et quoi faire ensuite.</translation>
    </message>
    <message>
        <source>%1 cannot be decided on with others, so nothing was changed. It stands at &quot;%2&quot;. %3</source>
        <translation>%1&#xa0;: cette opération ne peut pas être décidée avec d&apos;autres, donc rien n&apos;a été modifié. Son statut est «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>nothing is paid back</source>
        <translation>rien n&apos;est remboursé</translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation>%1 (suspendu)</translation>
    </message>
    <message>
        <source>%L1 done, %L2 not done, %L3 not known</source>
        <translation>Fait&#xa0;: %L1, non fait&#xa0;: %L2, inconnu&#xa0;: %L3</translation>
    </message>
    <message>
        <source>Updating the orders says nothing about returns, reorders and catalog entries (%L1 of these). Check those in the store.</source>
        <translation>Actualiser les commandes n&apos;apprend rien sur les retours, les renouvellements et les entrées du catalogue (%L1 de ces opérations). Vérifiez-les dans la boutique.</translation>
    </message>
    <message>
        <source>The local copy of the orders is too old, or lacks some of these. Update it first, or check them in the store.</source>
        <translation>La copie locale des commandes est trop ancienne, ou il y manque certaines de celles-ci. Actualisez-la d&apos;abord, ou vérifiez-les dans la boutique.</translation>
    </message>
    <message>
        <source>The store shows %L1 of them as done.</source>
        <translation>Pour %L1 d&apos;entre elles, la boutique indique que c&apos;est fait.</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln operation(s)</source>
        <translation>
            <numerusform>Envoyer %Ln opération</numerusform>
            <numerusform>Envoyer %Ln opérations</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no time to undo this. Any that someone took back after a backup, or stopped with its batch, is paid too.</source>
        <translation>Il n&apos;y a aucun délai pour retirer cet envoi. Toute opération que quelqu&apos;un a retirée après une sauvegarde, ou arrêtée avec son lot, sera payée aussi.</translation>
    </message>
    <message>
        <source>For %L1 of them the store cannot tell a repeat from a new one. Any that went through and does not show yet is made twice.</source>
        <translation>Pour %L1 d&apos;entre elles, la boutique ne distingue pas une répétition d&apos;une nouvelle opération. Toute opération qui a abouti sans apparaître encore sera faite deux fois.</translation>
    </message>
    <message>
        <source>Someone had paused %L1 of them.</source>
        <translation>Quelqu&apos;un avait suspendu %L1 d&apos;entre elles.</translation>
    </message>
    <message>
        <source>Type their number, %1, to confirm</source>
        <translation>Saisissez leur nombre, %1, pour confirmer</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln operation(s) done</source>
        <translation>
            <numerusform>Marquer %Ln opération comme faite</numerusform>
            <numerusform>Marquer %Ln opérations comme faites</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose this if you have seen in the store that each went through. Nothing more is sent, and the record shows them on your word.</source>
        <translation>Choisissez ceci si vous avez vu dans la boutique que chacune a abouti. Plus rien n&apos;est envoyé, et le registre les indique sur votre parole.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln operation(s) not done</source>
        <translation>
            <numerusform>Marquer %Ln opération comme non faite</numerusform>
            <numerusform>Marquer %Ln opérations comme non faites</numerusform>
        </translation>
    </message>
    <message>
        <source>Their orders can then be paid back another way. For any that did go through, that pays it twice.</source>
        <translation>Leurs commandes peuvent ensuite être remboursées d&apos;une autre façon. Pour toute opération qui a bien abouti, ce sera un double paiement.</translation>
    </message>
    <message>
        <source>This one stands at &quot;%1&quot;.</source>
        <translation>Celle-ci a le statut «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The outbox of &quot;%1&quot; has no operation with the key &quot;%2&quot;. &quot;merchant-portal-cli outbox&quot; lists the keys.</source>
        <translation>La boîte d&apos;envoi de «&#xa0;%1&#xa0;» n&apos;a aucune opération avec la clé «&#xa0;%2&#xa0;». «&#xa0;merchant-portal-cli outbox&#xa0;» liste les clés.</translation>
    </message>
    <message>
        <source>The store&apos;s orders have not been fetched yet, so there is nothing to compare with.</source>
        <translation>Les commandes de la boutique n&apos;ont pas encore été chargées&#xa0;: il n&apos;y a donc rien à comparer.</translation>
    </message>
    <message>
        <source>This store offers no order reads. Import an order export to compare with.</source>
        <translation>Cette boutique ne permet pas de lire les commandes. Importez un export de commandes pour comparer.</translation>
    </message>
    <message numerus="yes">
        <source>A customer&apos;s personal details were erased from %Ln order(s).</source>
        <translation>
            <numerusform>Les données personnelles d&apos;un client ont été effacées de %Ln commande.</numerusform>
            <numerusform>Les données personnelles d&apos;un client ont été effacées de %Ln commandes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Operations that agree with the store: %L1.</source>
        <translation>Opérations qui concordent avec la boutique&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>For %L1 of them, only the status could be compared.</source>
        <translation>Pour %L1 d&apos;entre elles, seul le statut a pu être comparé.</translation>
    </message>
    <message>
        <source>The store&apos;s orders are as of %1.</source>
        <translation>État des commandes de la boutique au %1.</translation>
    </message>
    <message>
        <source>Some of them could not be fetched.</source>
        <translation>Certaines n&apos;ont pas pu être chargées.</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Aucun écart</translation>
    </message>
    <message numerus="yes">
        <source>%Ln differences</source>
        <translation>
            <numerusform>%Ln écart</numerusform>
            <numerusform>%Ln écarts</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %L2 not checked</source>
        <translation>%1&#xa0;; non vérifié&#xa0;: %L2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Settled here</source>
        <translation>Clôturé ici</translation>
    </message>
    <message>
        <source>Refunded in the store</source>
        <translation>Remboursé dans la boutique</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>Différence&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln ligne écrite dans %1.</numerusform>
            <numerusform>%Ln lignes écrites dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is saved</source>
        <translation>Le fichier est enregistré</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Le fichier n&apos;a pas été enregistré</translation>
    </message>
    <message>
        <source>&quot;%1&quot; works only with &quot;%2&quot;. Fill that in too.</source>
        <translation>«&#xa0;%1&#xa0;» ne fonctionne qu&apos;avec «&#xa0;%2&#xa0;». Renseignez aussi ce champ.</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>La connexion fonctionne</translation>
    </message>
    <message>
        <source>The connection works, with a limit</source>
        <translation>La connexion fonctionne, avec une restriction</translation>
    </message>
    <message>
        <source>The connection could not be verified</source>
        <translation>La connexion n&apos;a pas pu être vérifiée</translation>
    </message>
    <message>
        <source>The connection does not work</source>
        <translation>La connexion ne fonctionne pas</translation>
    </message>
    <message>
        <source>What you entered for &quot;%1&quot; is kept only until you quit</source>
        <translation>Votre saisie pour «&#xa0;%1&#xa0;» n&apos;est gardée que jusqu&apos;à la fermeture du programme</translation>
    </message>
    <message>
        <source>%1 Enter each key or token again at the next start.</source>
        <translation>%1 Saisissez de nouveau chaque clé ou jeton au prochain démarrage.</translation>
    </message>
    <message>
        <source>A %1 store has no use for this: %2.</source>
        <translation>Une boutique %1 n&apos;utilise pas ceci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>In a team, an admin adds stores. They then appear on every desk.</source>
        <translation>En équipe, c&apos;est un admin qui ajoute les boutiques. Elles apparaissent ensuite sur tous les postes.</translation>
    </message>
    <message>
        <source>A %1 store&apos;s orders must be read before anything is sent, so order reads stay on.</source>
        <translation>Les commandes d&apos;une boutique %1 doivent être lues avant tout envoi&#xa0;: la lecture des commandes reste donc activée.</translation>
    </message>
    <message>
        <source>A %1 store needs this too: %2 (--%3).</source>
        <translation>Une boutique %1 exige aussi ceci&#xa0;: %2 (--%3).</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Forgotten</source>
        <translation>Oublié</translation>
    </message>
    <message>
        <source>Its API key and any other secret, and the local copy of its orders</source>
        <translation>Sa clé API et tout autre secret, ainsi que la copie locale de ses commandes</translation>
    </message>
    <message>
        <source>The record of its refunds and cancellations, which comes back if you connect the same address again</source>
        <translation>Le registre de ses remboursements et annulations, qui réapparaît si vous reconnectez la même adresse</translation>
    </message>
    <message>
        <source>Remove store</source>
        <translation>Supprimer la boutique</translation>
    </message>
    <message>
        <source>What does &quot;%1&quot; mean in this store?</source>
        <translation>Que signifie «&#xa0;%1&#xa0;» dans cette boutique&#xa0;?</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>S&apos;applique à</translation>
    </message>
    <message>
        <source>Every order of this store with that status, on this computer</source>
        <translation>Toute commande de cette boutique ayant ce statut, sur cet ordinateur</translation>
    </message>
    <message>
        <source>If it is paid</source>
        <translation>S&apos;il signifie «&#xa0;payé&#xa0;»</translation>
    </message>
    <message>
        <source>Such orders are then paid back without a warning, in batches too</source>
        <translation>Ces commandes seront alors remboursées sans avertissement, y compris dans les lots</translation>
    </message>
    <message>
        <source>Save the meaning</source>
        <translation>Enregistrer le sens</translation>
    </message>
    <message>
        <source>Paid, and nothing has been paid back</source>
        <translation>Payé, et rien n&apos;a été remboursé</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>Non payé</translation>
    </message>
    <message>
        <source>Disputed with the customer&apos;s bank</source>
        <translation>En litige auprès de la banque du client</translation>
    </message>
    <message>
        <source>A refund is on its way</source>
        <translation>Un remboursement est en cours</translation>
    </message>
    <message>
        <source>Partly refunded</source>
        <translation>Remboursé en partie</translation>
    </message>
    <message>
        <source>Refunded in full</source>
        <translation>Remboursé en totalité</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Only an admin can change the address, the settings or the reasons of one of the team&apos;s stores.</source>
        <translation>Seul un admin peut modifier l&apos;adresse, les paramètres ou les motifs d&apos;une boutique de l&apos;équipe.</translation>
    </message>
    <message>
        <source>%1 It was not saved. Start or unlock a keychain, or set %2 instead.</source>
        <translation>%1 La valeur n&apos;a pas été enregistrée. Démarrez ou déverrouillez un trousseau, ou définissez plutôt %2.</translation>
    </message>
    <message>
        <source>Nobody approves their own request. Ask another manager.</source>
        <translation>Personne n&apos;approuve sa propre demande. Adressez-vous à un autre responsable.</translation>
    </message>
    <message>
        <source>Only a manager or an admin can decide on it.</source>
        <translation>Seul un responsable ou un admin peut en décider.</translation>
    </message>
    <message>
        <source>%1 is not waiting for approval. It stands at &quot;%2&quot;.</source>
        <translation>%1 n&apos;attend pas d&apos;approbation. Son statut est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Approve this? %1</source>
        <translation>Approuver ceci&#xa0;? %1</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>Approuver %1</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Decline this? %1</source>
        <translation>Rejeter ceci&#xa0;? %1</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>The amount is not known, so this approves whatever the store pays.</source>
        <translation>Le montant est inconnu&#xa0;: vous approuvez donc ce que la boutique paiera, quel qu&apos;en soit le montant.</translation>
    </message>
    <message>
        <source>Order total</source>
        <translation>Total de la commande</translation>
    </message>
    <message>
        <source>Refunded before</source>
        <translation>Déjà remboursé</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Demandé par</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, le %2</translation>
    </message>
    <message>
        <source>Waits because</source>
        <translation>Cause de l&apos;attente</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>%1 on this order</source>
        <translation>%1 sur cette commande</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Nothing on this order. The customer&apos;s other orders are not known.</source>
        <translation>Rien sur cette commande. Les autres commandes du client ne sont pas connues.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing, on the %Ln order(s) that this desk has for the customer</source>
        <translation>
            <numerusform>Rien, sur %Ln commande que ce poste connaît pour ce client</numerusform>
            <numerusform>Rien, sur les %Ln commandes que ce poste connaît pour ce client</numerusform>
        </translation>
    </message>
    <message>
        <source>Say why it is declined. Whoever asked will read that.</source>
        <translation>Indiquez la raison du rejet. L&apos;auteur de la demande la lira.</translation>
    </message>
    <message numerus="yes">
        <source>Batch of %Ln cancellation(s)</source>
        <translation>
            <numerusform>Lot de %Ln annulation</numerusform>
            <numerusform>Lot de %Ln annulations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch of %Ln refund(s)</source>
        <translation>
            <numerusform>Lot de %Ln remboursement</numerusform>
            <numerusform>Lot de %Ln remboursements</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has it in hand. Only a manager, or whoever asked for it, can take it over or decide on it.</source>
        <translation>%1 s&apos;en charge. Seul un responsable, ou l&apos;auteur de la demande, peut la prendre en charge ou en décider.</translation>
    </message>
    <message>
        <source>%1 is settled, and stands at &quot;%2&quot;.</source>
        <translation>%1&#xa0;: l&apos;opération est clôturée, avec le statut «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>Take over %Ln operation(s)?</source>
        <translation>
            <numerusform>Prendre en charge %Ln opération&#xa0;?</numerusform>
            <numerusform>Prendre en charge %Ln opérations&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>This desk then sends whatever is waiting to be sent, and the other desk sends nothing more of it.</source>
        <translation>Ce poste enverra alors ce qui est en attente d&apos;envoi, et l&apos;autre poste n&apos;en enverra plus rien.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Prendre en charge</translation>
    </message>
    <message>
        <source>A member&apos;s name is a login: up to 63 letters, digits and . _ - @, with no spaces.</source>
        <translation>Le nom d&apos;un membre est un identifiant&#xa0;: jusqu&apos;à 63 lettres, chiffres et . _ - @, sans espaces.</translation>
    </message>
    <message>
        <source>A password is one line of at most 1,000 characters.</source>
        <translation>Un mot de passe tient sur une ligne de 1&#xa0;000 caractères au plus.</translation>
    </message>
    <message>
        <source>Remove %1 from the team?</source>
        <translation>Supprimer %1 de l&apos;équipe&#xa0;?</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>All that they have done. What they asked for and is not sent yet will need approval.</source>
        <translation>Tout ce que ce membre a fait. Ses demandes pas encore envoyées devront être approuvées.</translation>
    </message>
    <message>
        <source>Their computer still has the store&apos;s key and its copy of the orders. Replace the key in the store.</source>
        <translation>Son ordinateur a toujours la clé de la boutique et sa copie des commandes. Remplacez la clé dans la boutique.</translation>
    </message>
    <message>
        <source>Remove member</source>
        <translation>Supprimer le membre</translation>
    </message>
    <message>
        <source>This desk is in a team already, as %1. Leave that first.</source>
        <translation>Ce poste est déjà dans une équipe, en tant que %1. Quittez-la d&apos;abord.</translation>
    </message>
    <message>
        <source>Your password is not saved</source>
        <translation>Votre mot de passe n&apos;est pas enregistré</translation>
    </message>
    <message>
        <source>%1 Next time, enter it again or set MERCHANT_PORTAL_TEAM_PASSWORD.</source>
        <translation>%1 La prochaine fois, saisissez-le de nouveau ou définissez MERCHANT_PORTAL_TEAM_PASSWORD.</translation>
    </message>
    <message>
        <source>This desk is in no team. Create or join one first.</source>
        <translation>Ce poste n&apos;est dans aucune équipe. Créez-en ou rejoignez-en une d&apos;abord.</translation>
    </message>
    <message numerus="yes">
        <source>There is a team of %Ln member(s)</source>
        <translation>
            <numerusform>Il existe une équipe de %Ln membre</numerusform>
            <numerusform>Il existe une équipe de %Ln membres</numerusform>
        </translation>
    </message>
    <message>
        <source>You would join as %1. Role: %2.</source>
        <translation>Vous la rejoindriez en tant que %1. Rôle&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The database works, and holds no team yet</source>
        <translation>La base de données fonctionne, et ne contient pas encore d&apos;équipe</translation>
    </message>
    <message>
        <source>You can create one there, and be its first admin. If you meant to join one, check the database&apos;s name.</source>
        <translation>Vous pouvez y en créer une, et en être le premier admin. Si vous vouliez en rejoindre une, vérifiez le nom de la base de données.</translation>
    </message>
    <message>
        <source>This desk is in a team already. Leave that first.</source>
        <translation>Ce poste est déjà dans une équipe. Quittez-la d&apos;abord.</translation>
    </message>
    <message>
        <source>Leave the team?</source>
        <translation>Quitter l&apos;équipe&#xa0;?</translation>
    </message>
    <message>
        <source>This desk</source>
        <translation>Ce poste</translation>
    </message>
    <message>
        <source>The team&apos;s record until now, as this desk has it</source>
        <translation>Le registre de l&apos;équipe jusqu&apos;ici, tel que ce poste le connaît</translation>
    </message>
    <message>
        <source>This desk then works alone. It no longer learns what the others pay, nor they what it pays. What is unsettled in the team goes to review here.</source>
        <translation>Ce poste travaillera alors seul. Il ne saura plus ce que paient les autres, ni eux ce qu&apos;il paie. Ce qui n&apos;est pas clôturé dans l&apos;équipe sera à examiner ici.</translation>
    </message>
    <message>
        <source>Leave the team</source>
        <translation>Quitter l&apos;équipe</translation>
    </message>
    <message>
        <source>The team&apos;s database is not asked. Do this only if it is gone for good: otherwise another desk can still send this one&apos;s work.</source>
        <translation>La base de l&apos;équipe n&apos;est pas consultée. Ne le faites que si elle est définitivement perdue&#xa0;: sinon, un autre poste peut encore envoyer les opérations de celui-ci.</translation>
    </message>
    <message>
        <source>Another program is restoring a backup. Try again when it has finished.</source>
        <translation>Un autre programme restaure une sauvegarde. Réessayez quand il aura terminé.</translation>
    </message>
    <message>
        <source>a restore was cut short</source>
        <translation>une restauration a été interrompue</translation>
    </message>
    <message>
        <source>it is missing, though it has backups</source>
        <translation>il est absent, alors qu&apos;il a des sauvegardes</translation>
    </message>
    <message>
        <source>In a team, your name is your login.</source>
        <translation>En équipe, votre nom est votre identifiant.</translation>
    </message>
    <message>
        <source>Could not create the data folder %1. Choose one that you can write to, with --data-dir.</source>
        <translation>Impossible de créer le dossier de données %1. Choisissez-en un où vous pouvez écrire, avec --data-dir.</translation>
    </message>
    <message>
        <source>Give the amount to refund.</source>
        <translation>Indiquez le montant à rembourser.</translation>
    </message>
    <message>
        <source>A refund is more than zero, and &quot;%1&quot; is not.</source>
        <translation>Un remboursement est supérieur à zéro, et «&#xa0;%1&#xa0;» ne l&apos;est pas.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not in %1, which the order was paid in.</source>
        <translation>«&#xa0;%2&#xa0;» n&apos;est pas en %1, la devise dans laquelle la commande a été payée.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is not an amount of %1. Write it as in %2.</source>
        <translation>«&#xa0;%3&#xa0;» n&apos;est pas un montant en %1. Écrivez-le sous la forme %2.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is ambiguous: its mark could stand before decimals or between thousands. Write it as in %1.</source>
        <translation>«&#xa0;%2&#xa0;» est ambigu&#xa0;: son séparateur peut précéder des décimales ou séparer des milliers. Écrivez-le sous la forme %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is too precise: %1 has no decimals.</source>
        <translation>«&#xa0;%2&#xa0;» est trop précis&#xa0;: %1 n&apos;a pas de décimales.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is too precise: %1 has %2 decimals.</source>
        <translation>«&#xa0;%3&#xa0;» est trop précis&#xa0;: %1 a %2 décimales.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not a whole number of minor units of %1 above zero.</source>
        <translation>«&#xa0;%2&#xa0;» n&apos;est pas un nombre entier de sous-unités de %1 supérieur à zéro.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this to %1, and its last digits are lost. Export it again, with the column formatted as text.</source>
        <translation>Un tableur a arrondi cette valeur à %1, et ses derniers chiffres sont perdus. Refaites l&apos;export, avec la colonne au format texte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: its mark could stand before decimals or between thousands.</source>
        <translation>«&#xa0;%1&#xa0;» est ambigu&#xa0;: son séparateur peut précéder des décimales ou séparer des milliers.</translation>
    </message>
    <message>
        <source>Row %1 has a cell that starts with a quotation mark and does not end with one, so the rows after it cannot be told apart. Remove the mark.</source>
        <translation>La ligne %1 a une cellule qui commence par un guillemet sans finir par un autre&#xa0;: les lignes suivantes ne peuvent donc pas être distinguées. Supprimez ce guillemet.</translation>
    </message>
    <message>
        <source>It is neither text nor an .xlsx workbook. Save it as &quot;CSV UTF-8&quot; or as .xlsx, with no password.</source>
        <translation>Ce n&apos;est ni du texte ni un classeur .xlsx. Enregistrez le fichier en «&#xa0;CSV UTF-8&#xa0;» ou en .xlsx, sans mot de passe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an encoding, such as windows-1252.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un nom d&apos;encodage, comme windows-1252.</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>Occidental (windows-1252)</translation>
    </message>
    <message>
        <source>Western, Mac (macintosh)</source>
        <translation>Occidental, Mac (macintosh)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>Europe centrale (windows-1250)</translation>
    </message>
    <message>
        <source>Baltic (windows-1257)</source>
        <translation>Balte (windows-1257)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>Cyrillique (windows-1251)</translation>
    </message>
    <message>
        <source>Greek (windows-1253)</source>
        <translation>Grec (windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (windows-1254)</source>
        <translation>Turc (windows-1254)</translation>
    </message>
    <message>
        <source>Hebrew (windows-1255)</source>
        <translation>Hébreu (windows-1255)</translation>
    </message>
    <message>
        <source>Arabic (windows-1256)</source>
        <translation>Arabe (windows-1256)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japonais (Shift_JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Chinois simplifié (GB18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chinois traditionnel (Big5)</translation>
    </message>
    <message>
        <source>Korean (windows-949)</source>
        <translation>Coréen (windows-949)</translation>
    </message>
    <message>
        <source>The file is not UTF-8, or not in the encoding that was named. Choose its encoding (--encoding; Excel in Western Europe uses windows-1252), or save it as &quot;CSV UTF-8&quot;.</source>
        <translation>Le fichier n&apos;est pas en UTF-8, ou pas dans l&apos;encodage indiqué. Choisissez son encodage (--encoding&#xa0;; en Europe de l&apos;Ouest, Excel utilise windows-1252), ou enregistrez-le en «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>No column is called &quot;%1&quot;. Give the name or the letter of one of these:
%2</source>
        <translation>Aucune colonne ne s&apos;appelle «&#xa0;%1&#xa0;». Donnez le nom ou la lettre de l&apos;une de celles-ci&#xa0;:
%2</translation>
    </message>
    <message>
        <source>Several columns are called &quot;%1&quot;. Give the letter of one:
%2</source>
        <translation>Plusieurs colonnes s&apos;appellent «&#xa0;%1&#xa0;». Donnez la lettre de l&apos;une d&apos;elles&#xa0;:
%2</translation>
    </message>
    <message>
        <source>It has more than %L1 columns. Put each order on a row of its own.</source>
        <translation>Le fichier a plus de %L1 colonnes. Mettez chaque commande sur sa propre ligne.</translation>
    </message>
    <message>
        <source>Its cells hold more than %1 MB of text. Delete the columns that are not needed.</source>
        <translation>Ses cellules contiennent plus de %1&#xa0;Mo de texte. Supprimez les colonnes inutiles.</translation>
    </message>
    <message>
        <source>It has more than %1 rows. Split it into several files.</source>
        <translation>Le fichier a plus de %1 lignes. Scindez-le en plusieurs fichiers.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Ce n&apos;est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Split it, or delete the columns that are not needed.</source>
        <translation>Le fichier dépasse %1&#xa0;Mo. Scindez-le, ou supprimez les colonnes inutiles.</translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation>Il n&apos;y a aucune ligne.</translation>
    </message>
    <message>
        <source>Could not read &quot;%1&quot;. %2</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>Could not write %1 (%2).</source>
        <translation>Impossible d&apos;écrire %1 (%2).</translation>
    </message>
    <message>
        <source>The name of the file to write must end in .csv or .xlsx.</source>
        <translation>Le nom du fichier à écrire doit finir par .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>ce dossier n&apos;existe pas</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier export of this kind. Choose another name, or add --overwrite.</source>
        <translation>%1 existe, et n&apos;est pas un export antérieur de ce type. Choisissez un autre nom, ou ajoutez --overwrite.</translation>
    </message>
    <message>
        <source>One of its cells is larger than %1 MB. Shorten it, or delete it.</source>
        <translation>L&apos;une de ses cellules dépasse %1&#xa0;Mo. Raccourcissez-la, ou supprimez-la.</translation>
    </message>
    <message>
        <source>It is damaged, or is not an .xlsx workbook. Open it in a spreadsheet, and save it as .xlsx or &quot;CSV UTF-8&quot;.</source>
        <translation>Le fichier est endommagé, ou n&apos;est pas un classeur .xlsx. Ouvrez-le dans un tableur, et enregistrez-le en .xlsx ou en «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than %1 MB. Split it, or delete what is not needed.</source>
        <translation>Décompressé, le fichier dépasse %1&#xa0;Mo. Scindez-le, ou supprimez ce qui est inutile.</translation>
    </message>
    <message>
        <source>It has no sheet &quot;%1&quot;. Its sheets are: %2.</source>
        <translation>Le classeur n&apos;a pas de feuille «&#xa0;%1&#xa0;». Ses feuilles sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>(a formula that was never worked out)</source>
        <translation>(une formule jamais calculée)</translation>
    </message>
    <message>
        <source>That is more rows than a workbook can hold. Choose fewer days, or .csv.</source>
        <translation>Cela fait plus de lignes qu&apos;un classeur ne peut en contenir. Choisissez moins de jours, ou le format .csv.</translation>
    </message>
    <message>
        <source>Could not make the workbook. %1</source>
        <translation>Impossible de créer le classeur. %1</translation>
    </message>
    <message>
        <source>Could not make the workbook: it came out incomplete. Free some space in the temporary folder, or choose .csv.</source>
        <translation>Impossible de créer le classeur&#xa0;: il est incomplet. Libérez de l&apos;espace dans le dossier temporaire, ou choisissez le format .csv.</translation>
    </message>
    <message>
        <source>it is empty or missing, but its log is not</source>
        <translation>il est vide ou absent, mais pas son journal</translation>
    </message>
    <message>
        <source>Could not write a copy in %1 (%2). Check the free space there.</source>
        <translation>Impossible d&apos;écrire une copie dans %1 (%2). Vérifiez l&apos;espace libre à cet endroit.</translation>
    </message>
    <message>
        <source>Another program is still reading %1.</source>
        <translation>Un autre programme lit encore %1.</translation>
    </message>
    <message>
        <source>The disk failed while %1 was being written (%2). This step is not in effect now, but may turn up after a crash. Check the disk, and look at the outbox after the next start.</source>
        <translation>Le disque a eu une défaillance pendant l&apos;écriture de %1 (%2). Cette étape n&apos;est pas en vigueur pour l&apos;instant, mais peut réapparaître après un plantage. Vérifiez le disque, et consultez la boîte d&apos;envoi après le prochain démarrage.</translation>
    </message>
    <message>
        <source>it is not a file of this program</source>
        <translation>ce n&apos;est pas un fichier de ce programme</translation>
    </message>
    <message>
        <source>%1 was written by a newer Merchant Portal (format %2). It has been left as it is. Update this program to open it.</source>
        <translation>%1 a été écrit par une version plus récente de Merchant Portal (format %2). Il a été laissé tel quel. Mettez ce programme à jour pour l&apos;ouvrir.</translation>
    </message>
    <message>
        <source>Could not create %1 (%2). Choose a folder that you can write to.</source>
        <translation>Impossible de créer %1 (%2). Choisissez un dossier où vous pouvez écrire.</translation>
    </message>
    <message>
        <source>Could not move %1 to %2 (%3).</source>
        <translation>Impossible de déplacer %1 vers %2 (%3).</translation>
    </message>
    <message>
        <source>Could not read %1 (%2).</source>
        <translation>Impossible de lire %1 (%2).</translation>
    </message>
    <message>
        <source>Could not use %1 (%2), so this step was not saved. Check the free space and your rights to the folder, then try again.</source>
        <translation>Impossible d&apos;utiliser %1 (%2)&#xa0;: cette étape n&apos;a donc pas été enregistrée. Vérifiez l&apos;espace libre et vos droits sur le dossier, puis réessayez.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).
It has been left as it is, and nothing will be sent. Restore a backup, which keeps the damaged file.</source>
        <translation>%1 est endommagé (%2).
Il a été laissé tel quel, et rien ne sera envoyé. Restaurez une sauvegarde&#xa0;; le fichier endommagé sera conservé.</translation>
    </message>
    <message>
        <source>The system keychain is not available (%1).</source>
        <translation>Le trousseau du système n&apos;est pas disponible (%1).</translation>
    </message>
    <message>
        <source>That is not a store address. Give it in full, as in https://api.shop.example.</source>
        <translation>Ce n&apos;est pas une adresse de boutique. Donnez-la en entier, comme https://api.shop.example.</translation>
    </message>
    <message>
        <source>The address holds a user name or password. Leave them out; the API key is kept apart, in the keychain.</source>
        <translation>L&apos;adresse contient un nom d&apos;utilisateur ou un mot de passe. Enlevez-les&#xa0;; la clé API est gardée à part, dans le trousseau.</translation>
    </message>
    <message>
        <source>The address has a part after ? or #. Leave that out.</source>
        <translation>L&apos;adresse contient une partie après «&#xa0;?&#xa0;» ou «&#xa0;#&#xa0;». Enlevez-la.</translation>
    </message>
    <message>
        <source>Plain http would show the API key to the network, so it is allowed only to this computer. Use https.</source>
        <translation>Le simple http exposerait la clé API sur le réseau&#xa0;: il n&apos;est donc autorisé que vers cet ordinateur. Utilisez https.</translation>
    </message>
    <message>
        <source>A store&apos;s name is one line of 1 to 64 characters.</source>
        <translation>Le nom d&apos;une boutique tient sur une ligne de 1 à 64 caractères.</translation>
    </message>
    <message>
        <source>Give your name, in one line of 1 to 64 characters. It is recorded with what you ask for.</source>
        <translation>Donnez votre nom, sur une ligne de 1 à 64 caractères. Il est enregistré avec vos demandes.</translation>
    </message>
    <message>
        <source>%1: that is not one word of up to 4096 plain characters, with no spaces. Copy it from the store again.</source>
        <translation>%1&#xa0;: ce n&apos;est pas un seul mot de 4096 caractères simples au plus, sans espaces. Copiez de nouveau la valeur depuis la boutique.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is a store named &quot;%1&quot; already. Choose another name.</source>
        <translation>Une boutique s&apos;appelle déjà «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The removed store &quot;%1&quot; was at this address, and holds the record of what was paid there. To get it back, add it with this too (%2).</source>
        <translation>La boutique supprimée «&#xa0;%1&#xa0;» était à cette adresse, et détient le registre de ce qui y a été payé. Pour la récupérer, ajoutez-la en indiquant aussi ceci (%2).</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; was added at this address, and holds the record of what was paid there. It has since been given its account (%2). Use that store, or name this one&apos;s account too.</source>
        <translation>La boutique «&#xa0;%1&#xa0;» a été ajoutée à cette adresse, et détient le registre de ce qui y a été payé. Son compte lui a été attribué depuis (%2). Utilisez cette boutique-là, ou indiquez aussi le compte de celle-ci.</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; paid orders at this address before it moved to %2, and holds the record of them. Change its address back instead.</source>
        <translation>La boutique «&#xa0;%1&#xa0;» a remboursé des commandes à cette adresse avant de passer à %2, et en détient le registre. Rétablissez plutôt son ancienne adresse.</translation>
    </message>
    <message>
        <source>The removed store &quot;%1&quot; is this same store, and holds the record of what was paid there. Add that store again instead.</source>
        <translation>La boutique supprimée «&#xa0;%1&#xa0;» est cette même boutique, et détient le registre de ce qui y a été payé. Ajoutez plutôt de nouveau cette boutique-là.</translation>
    </message>
    <message>
        <source>This store is connected already, as &quot;%1&quot;. Use that one: a second profile could pay an order a second time.</source>
        <translation>Cette boutique est déjà connectée, sous le nom «&#xa0;%1&#xa0;». Utilisez celle-là&#xa0;: un second profil pourrait rembourser une commande une seconde fois.</translation>
    </message>
    <message>
        <source>The records of &quot;%1&quot; belong to its account (%2), so that stays. Connect another account as a store of its own.</source>
        <translation>Le registre de «&#xa0;%1&#xa0;» appartient à son compte (%2), qui reste donc inchangé. Connectez un autre compte comme une boutique à part.</translation>
    </message>
    <message>
        <source>The store has unsettled work. Send it, take it back or resolve it first.</source>
        <translation>La boutique a des opérations non clôturées. Envoyez-les, retirez-les ou prenez une décision d&apos;abord.</translation>
    </message>
    <message>
        <source>There is no such store.</source>
        <translation>Cette boutique n&apos;existe pas.</translation>
    </message>
    <message>
        <source>No store is connected yet. Add one with &quot;merchant-portal-cli store add NAME --url URL&quot;.</source>
        <translation>Aucune boutique n&apos;est encore connectée. Ajoutez-en une avec «&#xa0;merchant-portal-cli store add NAME --url URL&#xa0;».</translation>
    </message>
    <message>
        <source>There are several stores.</source>
        <translation>Il y a plusieurs boutiques.</translation>
    </message>
    <message>
        <source>There is no store named &quot;%1&quot;.</source>
        <translation>Aucune boutique ne s&apos;appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 Choose with --store: %2.</source>
        <translation>%1 Choisissez avec --store&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Write the database&apos;s address with your login and its host, as in postgresql://anna@db.example.com/portal.</source>
        <translation>Écrivez l&apos;adresse de la base de données avec votre identifiant et son hôte, comme postgresql://anna@db.example.com/portal.</translation>
    </message>
    <message>
        <source>The address cannot have &quot;service&quot; or &quot;sslpassword&quot;. Write it out in full, and use a key file that needs no password.</source>
        <translation>L&apos;adresse ne peut contenir ni «&#xa0;service&#xa0;» ni «&#xa0;sslpassword&#xa0;». Écrivez-la en entier, et utilisez un fichier de clé sans mot de passe.</translation>
    </message>
    <message>
        <source>A database on another computer needs TLS with a verified host name. Leave sslmode out, or write sslmode=verify-full.</source>
        <translation>Une base de données sur un autre ordinateur exige TLS avec un nom d&apos;hôte vérifié. Omettez sslmode, ou écrivez sslmode=verify-full.</translation>
    </message>
    <message>
        <source>This desk is in a team already.</source>
        <translation>Ce poste est déjà dans une équipe.</translation>
    </message>
    <message>
        <source>The answer of the team&apos;s database cannot be read.</source>
        <translation>La réponse de la base de l&apos;équipe est illisible.</translation>
    </message>
    <message>
        <source>This desk is in no team.</source>
        <translation>Ce poste n&apos;est dans aucune équipe.</translation>
    </message>
    <message>
        <source>The team&apos;s database has gone back to an earlier state. This desk is publishing its work again, and what was unsettled is in review.</source>
        <translation>La base de l&apos;équipe est revenue à un état antérieur. Ce poste publie de nouveau ses opérations, et ce qui n&apos;était pas clôturé est à examiner.</translation>
    </message>
    <message>
        <source>The team&apos;s database is for a newer Merchant Portal (format %1). Update this program. It sends nothing until then.</source>
        <translation>La base de l&apos;équipe est prévue pour une version plus récente de Merchant Portal (format %1). Mettez ce programme à jour. Il n&apos;envoie rien d&apos;ici là.</translation>
    </message>
    <message>
        <source>The team&apos;s database has a format that this program does not know (%1).</source>
        <translation>La base de l&apos;équipe a un format que ce programme ne connaît pas (%1).</translation>
    </message>
    <message>
        <source>%1 has been removed from the team. Ask an admin.</source>
        <translation>Le membre %1 a été supprimé de l&apos;équipe. Adressez-vous à un admin.</translation>
    </message>
    <message>
        <source>The login %1 is not a member of this team. Ask an admin to add it.</source>
        <translation>L&apos;identifiant %1 n&apos;est pas membre de cette équipe. Demandez à un admin de l&apos;ajouter.</translation>
    </message>
    <message>
        <source>This data folder joined the team as %1.</source>
        <translation>Ce dossier de données a rejoint l&apos;équipe en tant que %1.</translation>
    </message>
    <message>
        <source>The database now holds another team than the one that this desk joined. Restore the team&apos;s own, or leave and join the new one.</source>
        <translation>La base de données contient maintenant une autre équipe que celle que ce poste a rejointe. Restaurez la base de l&apos;équipe, ou quittez l&apos;équipe et rejoignez la nouvelle.</translation>
    </message>
    <message>
        <source>A team needs PostgreSQL 15 or later, and a database in UTF-8.</source>
        <translation>Une équipe exige PostgreSQL 15 ou ultérieur, et une base de données en UTF-8.</translation>
    </message>
    <message>
        <source>Only a manager or an admin can do that.</source>
        <translation>Seul un responsable ou un admin peut le faire.</translation>
    </message>
    <message>
        <source>Only an admin can do that.</source>
        <translation>Seul un admin peut le faire.</translation>
    </message>
    <message>
        <source>%1 is not waiting for approval. Someone may just have decided on it.</source>
        <translation>%1 n&apos;attend pas d&apos;approbation. Quelqu&apos;un vient peut-être d&apos;en décider.</translation>
    </message>
    <message>
        <source>%1 has changed since you saw it. Look at it again.</source>
        <translation>%1 a changé depuis votre dernière consultation. Réexaminez la demande.</translation>
    </message>
    <message>
        <source>Your own limit does not cover this, with the order&apos;s other refunds. Ask someone with a higher one.</source>
        <translation>Votre propre plafond ne suffit pas, compte tenu des autres remboursements de la commande. Adressez-vous à quelqu&apos;un dont le plafond est plus élevé.</translation>
    </message>
    <message>
        <source>Your own daily limit does not cover this. Ask someone with a higher one.</source>
        <translation>Votre propre plafond par jour ne suffit pas. Adressez-vous à quelqu&apos;un dont le plafond est plus élevé.</translation>
    </message>
    <message>
        <source>%1 is still at work on it. It can be taken over once that desk has closed, or has been silent for 15 seconds.</source>
        <translation>%1 y travaille encore. La prise en charge sera possible quand ce poste-là sera fermé, ou silencieux depuis 15 secondes.</translation>
    </message>
    <message>
        <source>The team has a member named %1 already.</source>
        <translation>L&apos;équipe a déjà un membre nommé %1.</translation>
    </message>
    <message>
        <source>The team has no member named %1.</source>
        <translation>L&apos;équipe n&apos;a aucun membre nommé %1.</translation>
    </message>
    <message>
        <source>A new member needs a password.</source>
        <translation>Un nouveau membre doit avoir un mot de passe.</translation>
    </message>
    <message>
        <source>The login %1 was not made by the portal, so its password is changed in PostgreSQL itself.</source>
        <translation>L&apos;identifiant %1 n&apos;a pas été créé par le portail&#xa0;: son mot de passe se change donc directement dans PostgreSQL.</translation>
    </message>
    <message>
        <source>A team keeps at least one admin. Make another member an admin first.</source>
        <translation>Une équipe garde au moins un admin. Nommez d&apos;abord un autre membre admin.</translation>
    </message>
    <message>
        <source>The team has another store at %1.</source>
        <translation>L&apos;équipe a une autre boutique à l&apos;adresse %1.</translation>
    </message>
    <message>
        <source>This desk has unsettled work. Send it, take it back, or have a manager take it over first.</source>
        <translation>Ce poste a des opérations non clôturées. Envoyez-les, retirez-les ou faites-les d&apos;abord prendre en charge par un responsable.</translation>
    </message>
    <message>
        <source>The team&apos;s database refused a request (%1).</source>
        <translation>La base de l&apos;équipe a refusé une requête (%1).</translation>
    </message>
    <message>
        <source>The team&apos;s database needs your password.</source>
        <translation>La base de l&apos;équipe exige votre mot de passe.</translation>
    </message>
    <message>
        <source>The team&apos;s database needs your password. Set MERCHANT_PORTAL_TEAM_PASSWORD, or save it with &quot;team join&quot;.</source>
        <translation>La base de l&apos;équipe exige votre mot de passe. Définissez MERCHANT_PORTAL_TEAM_PASSWORD, ou enregistrez-le avec «&#xa0;team join&#xa0;».</translation>
    </message>
    <message>
        <source>The team&apos;s database refused the login or its password. Check both; an admin can set a new password.</source>
        <translation>La base de l&apos;équipe a refusé l&apos;identifiant ou son mot de passe. Vérifiez les deux&#xa0;; un admin peut définir un nouveau mot de passe.</translation>
    </message>
    <message>
        <source>This login has been turned off, as it is when a member is removed from the team. Ask an admin.</source>
        <translation>Cet identifiant a été désactivé, comme lorsqu&apos;un membre est supprimé de l&apos;équipe. Adressez-vous à un admin.</translation>
    </message>
    <message>
        <source>The team&apos;s database could not prove who it is (%1). It needs TLS, with a certificate for the host name in the address. This desk needs the certificate of the authority that signed that, as ?sslrootcert=FILE.</source>
        <translation>La base de l&apos;équipe n&apos;a pas pu prouver son identité (%1). Il lui faut TLS, avec un certificat pour le nom d&apos;hôte de l&apos;adresse. Il faut à ce poste le certificat de l&apos;autorité qui l&apos;a signé, sous la forme ?sslrootcert=FILE.</translation>
    </message>
    <message>
        <source>The team&apos;s database cannot be reached (%1).</source>
        <translation>La base de l&apos;équipe est injoignable (%1).</translation>
    </message>
    <message>
        <source>That database holds no team. Check its name, or create the team first.</source>
        <translation>Cette base de données ne contient aucune équipe. Vérifiez son nom, ou créez d&apos;abord l&apos;équipe.</translation>
    </message>
    <message>
        <source>That database holds a team already. Join it instead.</source>
        <translation>Cette base de données contient déjà une équipe. Rejoignez-la plutôt.</translation>
    </message>
    <message>
        <source>PostgreSQL does not allow this (%1). The login that creates a team must own its database and have CREATEROLE.</source>
        <translation>PostgreSQL ne l&apos;autorise pas (%1). L&apos;identifiant qui crée une équipe doit être propriétaire de sa base de données et avoir CREATEROLE.</translation>
    </message>
    <message>
        <source>PostgreSQL keeps that name for itself. Choose another.</source>
        <translation>PostgreSQL se réserve ce nom. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The team&apos;s database failed (%1).</source>
        <translation>La base de l&apos;équipe a rencontré une erreur (%1).</translation>
    </message>
    <message>
        <source>The team&apos;s database stopped answering, so it is not known whether it took the last step.</source>
        <translation>La base de l&apos;équipe a cessé de répondre&#xa0;: on ne sait donc pas si elle a pris en compte la dernière étape.</translation>
    </message>
    <message>
        <source>The team&apos;s store &quot;%1&quot; cannot be set up on this desk. %2</source>
        <translation>La boutique «&#xa0;%1&#xa0;» de l&apos;équipe ne peut pas être configurée sur ce poste. %2</translation>
    </message>
    <message>
        <source>Cancellation</source>
        <translation>Annulation</translation>
    </message>
    <message>
        <source>Return refund</source>
        <translation>Remboursement de retour</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Renouvellement</translation>
    </message>
    <message>
        <source>New product</source>
        <translation>Nouveau produit</translation>
    </message>
    <message>
        <source>New variant</source>
        <translation>Nouvelle variante</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Nouvelle collection</translation>
    </message>
    <message>
        <source>Refund of %1</source>
        <translation>Remboursement de %1</translation>
    </message>
    <message>
        <source>Cancellation of %1</source>
        <translation>Annulation de %1</translation>
    </message>
    <message>
        <source>Return of %1</source>
        <translation>Retour de %1</translation>
    </message>
    <message>
        <source>Return refund of %1</source>
        <translation>Remboursement du retour de %1</translation>
    </message>
    <message>
        <source>Reorder of %1</source>
        <translation>Renouvellement de %1</translation>
    </message>
    <message>
        <source>New product %1</source>
        <translation>Nouveau produit %1</translation>
    </message>
    <message>
        <source>New variant %1</source>
        <translation>Nouvelle variante %1</translation>
    </message>
    <message>
        <source>New collection %1</source>
        <translation>Nouvelle collection %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>À envoyer</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>En double</translation>
    </message>
    <message>
        <source>Done before</source>
        <translation>Déjà fait</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sans correspondance</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>En blocage</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>En erreur</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Hors lot</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>En groupe</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1: refund of %Ln order(s)</source>
        <translation>
            <numerusform>Lot %1&#xa0;: remboursement de %Ln commande</numerusform>
            <numerusform>Lot %1&#xa0;: remboursement de %Ln commandes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch %1: cancellation of %Ln order(s)</source>
        <translation>
            <numerusform>Lot %1&#xa0;: annulation de %Ln commande</numerusform>
            <numerusform>Lot %1&#xa0;: annulation de %Ln commandes</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Arrêt en cours</translation>
    </message>
    <message>
        <source>Some may have reached the store. The portal is reading their orders, and sends nothing more.</source>
        <translation>Certaines opérations ont pu parvenir à la boutique. Le portail lit leurs commandes et n&apos;envoie plus rien.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>The store cannot be reached. It is all saved, and goes on when the store is back.</source>
        <translation>La boutique est injoignable. Tout est enregistré et reprendra dès qu&apos;elle répondra.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>It is saved, and carries on after a crash or a restart.</source>
        <translation>Le lot est enregistré et continue après un plantage ou un redémarrage.</translation>
    </message>
    <message>
        <source>Partly paused</source>
        <translation>Suspendu en partie</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Suspendu</translation>
    </message>
    <message>
        <source>What is paused is not sent until someone resumes it.</source>
        <translation>Ce qui est suspendu n&apos;est pas envoyé tant que personne ne reprend l&apos;envoi.</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Approbation requise</translation>
    </message>
    <message>
        <source>A manager approves or declines it as a whole.</source>
        <translation>Un responsable l&apos;approuve ou le rejette en bloc.</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>À traiter</translation>
    </message>
    <message>
        <source>What is left waits for a decision in the outbox.</source>
        <translation>Le reste attend une décision dans la boîte d&apos;envoi.</translation>
    </message>
    <message>
        <source>The store accepted some, and their payouts have failed.</source>
        <translation>La boutique a accepté certaines opérations, dont les versements ont échoué.</translation>
    </message>
    <message>
        <source>Nothing is left to send, and some payouts are still pending.</source>
        <translation>Il ne reste rien à envoyer, et certains versements sont encore en attente.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>What had not been sent was taken back.</source>
        <translation>Ce qui n&apos;avait pas été envoyé a été retiré.</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>Fait en partie</translation>
    </message>
    <message>
        <source>Nothing is left to send, and some rows did not go through.</source>
        <translation>Il ne reste rien à envoyer, et certaines lignes n&apos;ont pas abouti.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Nothing is left to send.</source>
        <translation>Il ne reste rien à envoyer.</translation>
    </message>
    <message>
        <source>%L1 of %L2 gone through</source>
        <translation>Aboutis&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>%L1 refused</source>
        <translation>refusés&#xa0;: %L1</translation>
    </message>
    <message>
        <source>%L1 taken back</source>
        <translation>retirés&#xa0;: %L1</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>encore %1&#xa0;s environ</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>encore %1&#xa0;min environ</translation>
    </message>
    <message>
        <source>Gone through</source>
        <translation>Abouti</translation>
    </message>
    <message>
        <source>Waiting to send</source>
        <translation>En attente d&apos;envoi</translation>
    </message>
    <message>
        <source>Being checked</source>
        <translation>En vérification</translation>
    </message>
    <message>
        <source>Waiting for approval</source>
        <translation>En attente d&apos;approbation</translation>
    </message>
    <message>
        <source>Need you</source>
        <translation>À traiter</translation>
    </message>
    <message>
        <source>Payout pending</source>
        <translation>Versement en attente</translation>
    </message>
    <message>
        <source>Payout failed</source>
        <translation>Versement échoué</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusé</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Not paid here, and asked for again since</source>
        <translation>Non payé ici, et redemandé depuis</translation>
    </message>
    <message>
        <source>Rows not found, blocked or invalid</source>
        <translation>Lignes sans correspondance, bloquées ou en erreur</translation>
    </message>
    <message>
        <source>For a further refund, give the command --seq with the next free number, or open the dialog again.</source>
        <translation>Pour un remboursement supplémentaire, ajoutez --seq en ligne de commande avec le prochain numéro libre, ou rouvrez la fenêtre.</translation>
    </message>
    <message>
        <source>For a further one, give the command --seq %1, or open the dialog again.</source>
        <translation>Pour une opération supplémentaire, ajoutez --seq %1 en ligne de commande, ou rouvrez la fenêtre.</translation>
    </message>
    <message>
        <source>That was on %1.</source>
        <translation>C&apos;était le %1.</translation>
    </message>
    <message>
        <source>That was on %1, by %2.</source>
        <translation>C&apos;était le %1, par %2.</translation>
    </message>
    <message>
        <source>If it is still owed, ask again.</source>
        <translation>Si la somme est toujours due, redemandez.</translation>
    </message>
    <message>
        <source>Cancellation placed</source>
        <translation>Annulation effectuée</translation>
    </message>
    <message>
        <source>Cancellation accepted</source>
        <translation>Annulation acceptée</translation>
    </message>
    <message>
        <source>Already cancelled</source>
        <translation>Déjà annulé</translation>
    </message>
    <message>
        <source>Cancelled, and refunded %1</source>
        <translation>Annulé, avec remboursement de %1</translation>
    </message>
    <message>
        <source>Cancelled, with nothing paid back</source>
        <translation>Annulé, rien n&apos;a été remboursé</translation>
    </message>
    <message>
        <source>Cancelled, with nothing to pay back</source>
        <translation>Annulé, rien à rembourser</translation>
    </message>
    <message>
        <source>Check at the payment provider (%1) that nothing was paid.</source>
        <translation>Vérifiez chez le prestataire de paiement (%1) que rien n&apos;a été payé.</translation>
    </message>
    <message>
        <source>Check in the store that nothing was paid.</source>
        <translation>Vérifiez dans la boutique que rien n&apos;a été payé.</translation>
    </message>
    <message>
        <source>Collection placed</source>
        <translation>Collection créée</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>The store accepted it or shows it as done, but does not say by which request.</source>
        <translation>La boutique a accepté l&apos;opération ou l&apos;indique comme faite, mais ne dit pas par quelle requête.</translation>
    </message>
    <message>
        <source>The store did it on this request.</source>
        <translation>La boutique l&apos;a fait sur cette requête.</translation>
    </message>
    <message>
        <source>No reply said how it ended. The store shows one payment under its key.</source>
        <translation>Aucune réponse n&apos;en a donné l&apos;issue. La boutique indique un seul paiement sous sa clé.</translation>
    </message>
    <message>
        <source>It had gone through already.</source>
        <translation>L&apos;opération avait déjà abouti.</translation>
    </message>
    <message>
        <source>charge %1</source>
        <translation>débit %1</translation>
    </message>
    <message>
        <source>intent %1</source>
        <translation>intention de paiement %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>commande %1</translation>
    </message>
    <message>
        <source>If it was paid, mark it done.</source>
        <translation>Si l&apos;opération a été payée, marquez-la comme faite.</translation>
    </message>
    <message>
        <source>Marked done</source>
        <translation>Marqué fait</translation>
    </message>
    <message>
        <source>%1 marked it done on %2. The store has not confirmed it.</source>
        <translation>%1 a marqué l&apos;opération comme faite le %2. La boutique ne l&apos;a pas confirmé.</translation>
    </message>
    <message>
        <source>It had gone through already; no second return was made.</source>
        <translation>L&apos;opération avait déjà abouti&#xa0;; aucun second retour n&apos;a été créé.</translation>
    </message>
    <message>
        <source>It had gone through already; nothing was paid again.</source>
        <translation>L&apos;opération avait déjà abouti&#xa0;; rien n&apos;a été payé de nouveau.</translation>
    </message>
    <message>
        <source>Nothing was sent or paid again.</source>
        <translation>Rien n&apos;a été envoyé ni payé de nouveau.</translation>
    </message>
    <message>
        <source>The new order is %1.</source>
        <translation>La nouvelle commande est %1.</translation>
    </message>
    <message>
        <source>The store has accepted it, but does not show yet that the money went out. The portal keeps checking.</source>
        <translation>La boutique a accepté l&apos;opération, mais n&apos;indique pas encore que l&apos;argent est parti. Le portail continue de vérifier.</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Effectué</translation>
    </message>
    <message>
        <source>Placed at %1.</source>
        <translation>Effectué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Refund accepted</source>
        <translation>Remboursement accepté</translation>
    </message>
    <message>
        <source>Refunded %1</source>
        <translation>Remboursé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Already refunded</source>
        <translation>Déjà remboursé</translation>
    </message>
    <message>
        <source>Replayed: the first reply was lost or unclear, and the store shows one payment.</source>
        <translation>Déjà effectué&#xa0;: la première réponse s&apos;est perdue ou n&apos;était pas claire, et la boutique indique un seul paiement.</translation>
    </message>
    <message>
        <source>Replayed: this request sent no money.</source>
        <translation>Déjà effectué&#xa0;: cette requête n&apos;a pas envoyé d&apos;argent.</translation>
    </message>
    <message>
        <source>Product placed</source>
        <translation>Produit créé</translation>
    </message>
    <message>
        <source>If it is still owed, refund the order.</source>
        <translation>Si la somme est toujours due, remboursez la commande.</translation>
    </message>
    <message>
        <source>This refund was made on %1.</source>
        <translation>Ce remboursement a été fait le %1.</translation>
    </message>
    <message>
        <source>Refund placed</source>
        <translation>Remboursement effectué</translation>
    </message>
    <message>
        <source>Refunded later</source>
        <translation>Remboursé par la suite</translation>
    </message>
    <message>
        <source>Reorder placed</source>
        <translation>Renouvelée</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Déjà effectué</translation>
    </message>
    <message>
        <source>The return is %1.</source>
        <translation>Le retour est %1.</translation>
    </message>
    <message>
        <source>Return placed</source>
        <translation>Retour créé</translation>
    </message>
    <message>
        <source>The store already showed it as done, so nothing was sent.</source>
        <translation>La boutique indiquait déjà l&apos;opération comme faite, donc rien n&apos;a été envoyé.</translation>
    </message>
    <message>
        <source>The store has this SKU already. Its product and price were neither compared nor changed.</source>
        <translation>La boutique a déjà ce SKU. Son produit et son prix n&apos;ont été ni comparés ni modifiés.</translation>
    </message>
    <message>
        <source>The store has this slug already. Its name was neither compared nor changed.</source>
        <translation>La boutique a déjà ce slug. Son nom n&apos;a été ni comparé ni modifié.</translation>
    </message>
    <message>
        <source>Variant placed</source>
        <translation>Variante créée</translation>
    </message>
    <message>
        <source>The amount was %1 and is now %2.</source>
        <translation>Le montant était de %1 et il est maintenant de %2.</translation>
    </message>
    <message>
        <source>%1 has been refunded on this order before.</source>
        <translation>Un montant de %1 a déjà été remboursé sur cette commande.</translation>
    </message>
    <message>
        <source>%1 was refunded on this order on %2.</source>
        <translation>Un montant de %1 a été remboursé sur cette commande le %2.</translation>
    </message>
    <message>
        <source>The store cannot refund %1. In this currency, it takes only multiples of %2.</source>
        <translation>La boutique ne peut pas rembourser %1. Dans cette devise, elle n&apos;accepte que des multiples de %2.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left to refund.</source>
        <translation>Le montant de %1 dépasse ce qui reste à rembourser (%2).</translation>
    </message>
    <message>
        <source>This order was cancelled, and the store did not pay all of it back. Check at the payment provider (%1) that it has not paid either.</source>
        <translation>Cette commande a été annulée, et la boutique ne l&apos;a pas remboursée en totalité. Vérifiez chez le prestataire de paiement (%1) qu&apos;il n&apos;a pas payé non plus.</translation>
    </message>
    <message>
        <source>%1 has been captured since that refund, and is not refunded. To refund it, open the refund dialog, or give the command --amount %2 --seq %3.</source>
        <translation>Un montant de %1 a été capturé depuis ce remboursement, et n&apos;est pas remboursé. Pour le rembourser, ouvrez la fenêtre de remboursement, ou ajoutez --amount %2 --seq %3 en ligne de commande.</translation>
    </message>
    <message>
        <source>Check whether the customer has been paid back by hand.</source>
        <translation>Vérifiez si le client a été remboursé manuellement.</translation>
    </message>
    <message>
        <source>Paying it back this way as well could pay it twice.</source>
        <translation>Rembourser aussi de cette façon pourrait entraîner un double paiement.</translation>
    </message>
    <message>
        <source>An earlier request (%1) may have reached the store, and was marked not done.</source>
        <translation>Une demande antérieure (%1) a pu parvenir à la boutique, et a été marquée comme non faite.</translation>
    </message>
    <message>
        <source>An earlier payout on this order has failed (%1). Check in the store that it paid nothing.</source>
        <translation>Un versement antérieur sur cette commande a échoué (%1). Vérifiez dans la boutique que rien n&apos;a été payé.</translation>
    </message>
    <message>
        <source>An earlier payout on this order has failed (%1). Check at the payment provider (%2) that it paid nothing: the store also drops a refund whose answer it has missed.</source>
        <translation>Un versement antérieur sur cette commande a échoué (%1). Vérifiez chez le prestataire de paiement (%2) que rien n&apos;a été payé&#xa0;: la boutique supprime aussi un remboursement dont elle n&apos;a pas reçu la réponse.</translation>
    </message>
    <message>
        <source>Some units of this item have been refunded before, perhaps for this very cause.</source>
        <translation>Des unités de cet article ont déjà été remboursées, peut-être pour cette même raison.</translation>
    </message>
    <message>
        <source>Other returns have refunded so many of &quot;%1&quot; that the order has too few left for this one.</source>
        <translation>D&apos;autres retours ont remboursé tant d&apos;unités de «&#xa0;%1&#xa0;» qu&apos;il n&apos;en reste pas assez dans la commande pour celui-ci.</translation>
    </message>
    <message>
        <source>The store has a return with other items under the key %1.</source>
        <translation>La boutique a un retour avec d&apos;autres articles sous la clé %1.</translation>
    </message>
    <message>
        <source>Someone has marked this very refund as done, though the store does not list it. Check at the payment provider whether it was paid.</source>
        <translation>Quelqu&apos;un a marqué ce même remboursement comme fait, bien que la boutique ne le liste pas. Vérifiez chez le prestataire de paiement s&apos;il a été payé.</translation>
    </message>
    <message>
        <source>The store cannot pay a refund through this order&apos;s payment method (%1).</source>
        <translation>La boutique ne peut pas rembourser par le moyen de paiement de cette commande (%1).</translation>
    </message>
    <message>
        <source>This order names no payment method, so the store cannot pay a refund.</source>
        <translation>Cette commande n&apos;indique aucun moyen de paiement, donc la boutique ne peut pas rembourser.</translation>
    </message>
    <message>
        <source>No payment of this order has been captured, so there is nothing to refund. It can be cancelled instead.</source>
        <translation>Aucun paiement de cette commande n&apos;a été capturé, il n&apos;y a donc rien à rembourser. Elle peut être annulée à la place.</translation>
    </message>
    <message>
        <source>No payment of this order has been captured, so there is nothing to refund.</source>
        <translation>Aucun paiement de cette commande n&apos;a été capturé, il n&apos;y a donc rien à rembourser.</translation>
    </message>
    <message>
        <source>Choose at least one item that was paid for.</source>
        <translation>Choisissez au moins un article qui a été payé.</translation>
    </message>
    <message>
        <source>All that was paid for this order has been refunded.</source>
        <translation>Tout ce qui a été payé pour cette commande a été remboursé.</translation>
    </message>
    <message>
        <source>A different refund from another desk has taken this number on the order (%1), so this one has not been paid.</source>
        <translation>Un remboursement différent, venu d&apos;un autre poste, a pris ce numéro sur la commande (%1)&#xa0;; celui-ci n&apos;a donc pas été payé.</translation>
    </message>
    <message>
        <source>An edit, a return, an exchange or a claim is open on this order, and the store would pay and then fail. Confirm or cancel that in the store first.</source>
        <translation>Une modification, un retour, un échange ou une réclamation est en cours sur cette commande&#xa0;: la boutique paierait, puis échouerait. Confirmez ou abandonnez d&apos;abord cette démarche dans la boutique.</translation>
    </message>
    <message>
        <source>An operation on this order (%1) is not settled yet. Let it finish, or take it back or resolve it in the outbox first.</source>
        <translation>Une opération sur cette commande (%1) n&apos;est pas encore clôturée. Laissez-la se terminer, ou bien retirez-la ou prenez d&apos;abord une décision dans la boîte d&apos;envoi.</translation>
    </message>
    <message>
        <source>The order has changed since this was approved.</source>
        <translation>La commande a changé depuis l&apos;approbation.</translation>
    </message>
    <message>
        <source>The store shows this order as disputed. The customer&apos;s bank may take the money back as well.</source>
        <translation>La boutique indique un litige sur cette commande. La banque du client peut elle aussi récupérer l&apos;argent.</translation>
    </message>
    <message>
        <source>The store shows this order as &quot;%1&quot;, so the customer may never have paid.</source>
        <translation>La boutique indique «&#xa0;%1&#xa0;» pour cette commande&#xa0;: le client n&apos;a donc peut-être jamais payé.</translation>
    </message>
    <message>
        <source>Someone has marked another refund of this order as done (%1), though the store does not list it under that key. Check at the payment provider what has been paid back.</source>
        <translation>Quelqu&apos;un a marqué un autre remboursement de cette commande comme fait (%1), bien que la boutique ne le liste pas sous cette clé. Vérifiez chez le prestataire de paiement ce qui a été remboursé.</translation>
    </message>
    <message>
        <source>Another refund of this order is not finished. If that goes through as well, the customer gets both.</source>
        <translation>Un autre remboursement de cette commande n&apos;est pas terminé. S&apos;il aboutit aussi, le client reçoit les deux.</translation>
    </message>
    <message>
        <source>This order has been paid back (%1), so another way of paying it back could pay it twice.</source>
        <translation>Cette commande a été remboursée (%1)&#xa0;; la rembourser d&apos;une autre façon pourrait donc entraîner un double paiement.</translation>
    </message>
    <message>
        <source>An order that has got this far cannot be cancelled. Refund it instead.</source>
        <translation>Une commande aussi avancée ne peut pas être annulée. Remboursez-la plutôt.</translation>
    </message>
    <message>
        <source>The store does not cancel this order.</source>
        <translation>La boutique n&apos;annule pas cette commande.</translation>
    </message>
    <message>
        <source>Pay the customer yourself, and record the refund in the store.</source>
        <translation>Payez le client vous-même, et inscrivez le remboursement dans la boutique.</translation>
    </message>
    <message>
        <source>payment %1 with %2 left</source>
        <translation>paiement %1 (reste %2)</translation>
    </message>
    <message>
        <source>This order has no captured payment &quot;%1&quot;.</source>
        <translation>Cette commande n&apos;a pas de paiement capturé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>If it did go through, this can pay the order twice.</source>
        <translation>Si l&apos;opération a bien abouti, la commande peut ainsi être remboursée deux fois.</translation>
    </message>
    <message>
        <source>An earlier refund of %1 does not say which items it was for. Check in the store whether it covered these.</source>
        <translation>Un remboursement antérieur de %1 ne précise pas quels articles il concernait. Vérifiez dans la boutique s&apos;il couvrait ceux-ci.</translation>
    </message>
    <message>
        <source>That takes up all that is left of this order. If the money is still owed, delete that record in the store first.</source>
        <translation>Cela couvre tout le solde de cette commande. Si la somme est toujours due, supprimez d&apos;abord cette inscription dans la boutique.</translation>
    </message>
    <message>
        <source>The store has recorded a refund of %1, and does not show that it was paid.</source>
        <translation>La boutique a inscrit un remboursement de %1, et n&apos;indique pas qu&apos;il a été payé.</translation>
    </message>
    <message>
        <source>Its refunds came to %1 and now come to %2.</source>
        <translation>Ses remboursements s&apos;élevaient à %1 et s&apos;élèvent maintenant à %2.</translation>
    </message>
    <message>
        <source>This order has no return &quot;%1&quot;.</source>
        <translation>Cette commande n&apos;a pas de retour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The store has rejected this return.</source>
        <translation>La boutique a rejeté ce retour.</translation>
    </message>
    <message>
        <source>This return was created twice, and the other has been refunded.</source>
        <translation>Ce retour a été créé deux fois, et l&apos;autre a été remboursé.</translation>
    </message>
    <message>
        <source>This pays the same amount a second time.</source>
        <translation>Le même montant sera payé une seconde fois.</translation>
    </message>
    <message>
        <source>If it did go through, this makes a second one.</source>
        <translation>Si l&apos;opération a bien abouti, ceci en crée une seconde.</translation>
    </message>
    <message>
        <source>This order was paid in several payments, and a refund goes to one: %1. Choose it in the refund dialog, or give &quot;refund&quot; its number with --payment.</source>
        <translation>Cette commande a été payée en plusieurs paiements, et un remboursement porte sur un seul&#xa0;: %1. Choisissez-le dans la fenêtre de remboursement, ou donnez son numéro à «&#xa0;refund&#xa0;» avec --payment.</translation>
    </message>
    <message>
        <source>This order&apos;s shipping has been refunded already.</source>
        <translation>La livraison de cette commande a déjà été remboursée.</translation>
    </message>
    <message>
        <source>The store shows %1 already refunded on this order.</source>
        <translation>La boutique indique un montant de %1 déjà remboursé sur cette commande.</translation>
    </message>
    <message>
        <source>The store shows this order as cancelled.</source>
        <translation>La boutique indique que cette commande est annulée.</translation>
    </message>
    <message>
        <source>The store shows this order as partly refunded.</source>
        <translation>La boutique indique que cette commande est remboursée en partie.</translation>
    </message>
    <message>
        <source>The store shows this order as refunded.</source>
        <translation>La boutique indique que cette commande est remboursée.</translation>
    </message>
    <message>
        <source>The order export&apos;s row for it could not be read, so it may have been paid back. %1</source>
        <translation>Sa ligne dans l&apos;export de commandes n&apos;a pas pu être lue&#xa0;: elle a donc peut-être été remboursée. %1</translation>
    </message>
    <message>
        <source>Its status was &quot;%1&quot; and is now &quot;%2&quot;.</source>
        <translation>Son statut était «&#xa0;%1&#xa0;» et il est maintenant «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 × %2 is more than can be refunded. Ordered: %3. Refunded before: %4.</source>
        <translation>%1 × %2 dépasse ce qui peut être remboursé. Commandé&#xa0;: %3. Déjà remboursé&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 × %2 is more than can be returned. Ordered: %3. In other returns: %4.</source>
        <translation>%1 × %2 dépasse ce qui peut être retourné. Commandé&#xa0;: %3. Dans d&apos;autres retours&#xa0;: %4.</translation>
    </message>
    <message>
        <source>A refund that the store has not finished takes up all that is left of this order. Once you know that it was never paid, delete it in the store.</source>
        <translation>Un remboursement que la boutique n&apos;a pas terminé couvre tout le solde de cette commande. Quand vous aurez la certitude qu&apos;il n&apos;a jamais été payé, supprimez-le dans la boutique.</translation>
    </message>
    <message>
        <source>The store shows this order as &quot;%1&quot;. The portal does not know whether such an order is safe to pay back.</source>
        <translation>La boutique indique «&#xa0;%1&#xa0;» pour cette commande. Le portail ne sait pas si une telle commande peut être remboursée sans risque.</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>jusqu&apos;à %1</translation>
    </message>
    <message>
        <source>The store accepted it, but now shows the order as &quot;%1&quot;, with nothing refunded.</source>
        <translation>La boutique a accepté l&apos;opération, mais indique maintenant «&#xa0;%1&#xa0;» pour la commande, sans rien de remboursé.</translation>
    </message>
    <message>
        <source>The store has paid the refund. The order is not cancelled yet.</source>
        <translation>La boutique a payé le remboursement. La commande n&apos;est pas encore annulée.</translation>
    </message>
    <message>
        <source>The order is cancelled, but the store has not paid back %1 of it.</source>
        <translation>La commande est annulée, mais la boutique n&apos;en a pas remboursé une part de %1.</translation>
    </message>
    <message>
        <source>The order is cancelled, but the store never finished its refund of %1. Check at the payment provider whether it was paid.</source>
        <translation>La commande est annulée, mais la boutique n&apos;a jamais terminé son remboursement de %1. Vérifiez chez le prestataire de paiement s&apos;il a été payé.</translation>
    </message>
    <message>
        <source>The store says that this refund has failed, and that the money has not reached the customer.</source>
        <translation>La boutique dit que ce remboursement a échoué, et que l&apos;argent n&apos;est pas parvenu au client.</translation>
    </message>
    <message>
        <source>The store listed this refund, and has since dropped it.</source>
        <translation>La boutique listait ce remboursement, et l&apos;a supprimé depuis.</translation>
    </message>
    <message>
        <source>The order is cancelled. That payout failed, and a later refund has taken its place.</source>
        <translation>La commande est annulée. Ce versement a échoué, et un remboursement ultérieur l&apos;a remplacé.</translation>
    </message>
    <message numerus="yes">
        <source>The store shows %Ln refund(s) under this key, so the customer has been paid more than once.</source>
        <translation>
            <numerusform>La boutique indique %Ln remboursement sous cette clé&#xa0;: le client a donc été payé plus d&apos;une fois.</numerusform>
            <numerusform>La boutique indique %Ln remboursements sous cette clé&#xa0;: le client a donc été payé plus d&apos;une fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store&apos;s address was changed after this was saved.</source>
        <translation>L&apos;adresse de la boutique a été modifiée après l&apos;enregistrement de cette opération.</translation>
    </message>
    <message>
        <source>another desk</source>
        <translation>un autre poste</translation>
    </message>
    <message>
        <source>Its batch was stopped, so it is not sent again. The store does not show that it went through.</source>
        <translation>Son lot a été arrêté, donc l&apos;opération n&apos;est pas renvoyée. La boutique n&apos;indique pas qu&apos;elle a abouti.</translation>
    </message>
    <message>
        <source>Its batch was stopped, so nothing more is sent.</source>
        <translation>Son lot a été arrêté, donc plus rien n&apos;est envoyé.</translation>
    </message>
    <message>
        <source>A request by %1 (%2) began to pay this order back, and its result is still not known. It may have paid.</source>
        <translation>Une demande faite par %1 (%2) a commencé à rembourser cette commande, et son résultat est toujours inconnu. Le paiement a peut-être eu lieu.</translation>
    </message>
    <message>
        <source>The claim on the order could not be taken just now.</source>
        <translation>Le verrou sur la commande n&apos;a pas pu être posé pour l&apos;instant.</translation>
    </message>
    <message>
        <source>The store does not show it, and it is not safe to send twice.</source>
        <translation>La boutique n&apos;indique pas cette opération, et l&apos;envoyer deux fois n&apos;est pas sans risque.</translation>
    </message>
    <message>
        <source>The program that was sending it stopped before the reply.</source>
        <translation>Le programme qui l&apos;envoyait s&apos;est arrêté avant la réponse.</translation>
    </message>
    <message>
        <source>When this order was last seen, it showed this as done already, and the store does not say how it stands now. Check in the store.</source>
        <translation>À la dernière lecture, cette commande indiquait déjà l&apos;opération comme faite, et la boutique ne dit pas ce qu&apos;il en est maintenant. Vérifiez dans la boutique.</translation>
    </message>
    <message>
        <source>Late reply: %1</source>
        <translation>Réponse tardive&#xa0;: %1</translation>
    </message>
    <message>
        <source>Another request, by %1, is paying this order back. This one waits for its result.</source>
        <translation>Une autre demande, faite par %1, est en train de rembourser cette commande. Celle-ci attend son résultat.</translation>
    </message>
    <message>
        <source>The store listed the refund, and has since dropped it.</source>
        <translation>La boutique listait le remboursement, et l&apos;a supprimé depuis.</translation>
    </message>
    <message>
        <source>The store lists the refund, and is still waiting for its payment provider.</source>
        <translation>La boutique liste le remboursement, et attend encore son prestataire de paiement.</translation>
    </message>
    <message>
        <source>The store shows a refund of this order as pending.</source>
        <translation>La boutique indique qu&apos;un remboursement de cette commande est en attente.</translation>
    </message>
    <message>
        <source>The store lists the refund, but has never finished it. If it was not paid, delete it in the store before you send it again.</source>
        <translation>La boutique liste le remboursement, mais ne l&apos;a jamais terminé. S&apos;il n&apos;a pas été payé, supprimez-le dans la boutique avant de le renvoyer.</translation>
    </message>
    <message>
        <source>It comes from a backup, and may have been sent or taken back after that was made.</source>
        <translation>L&apos;opération provient d&apos;une sauvegarde, et a pu être envoyée ou retirée après celle-ci.</translation>
    </message>
    <message>
        <source>Sending to the store.</source>
        <translation>Envoi à la boutique.</translation>
    </message>
    <message>
        <source>Sending again under the same key.</source>
        <translation>Nouvel envoi sous la même clé.</translation>
    </message>
    <message>
        <source>Cancelling the order, now that its refund is paid.</source>
        <translation>Annulation de la commande, maintenant que son remboursement est payé.</translation>
    </message>
    <message>
        <source>The portal stopped waiting before the reply came.</source>
        <translation>Le portail a cessé d&apos;attendre avant l&apos;arrivée de la réponse.</translation>
    </message>
    <message numerus="yes">
        <source>It has been unsettled for %Ln day(s).</source>
        <translation>
            <numerusform>L&apos;opération est non clôturée depuis %Ln jour.</numerusform>
            <numerusform>L&apos;opération est non clôturée depuis %Ln jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Asked for again by %1.</source>
        <translation>Redemandé par %1.</translation>
    </message>
    <message>
        <source>asked for by %1 on %2</source>
        <translation>demandé par %1 le %2</translation>
    </message>
    <message>
        <source>The items go back in stock.</source>
        <translation>Les articles sont remis en stock.</translation>
    </message>
    <message>
        <source>%1 stopped its batch.</source>
        <translation>%1 a arrêté son lot.</translation>
    </message>
    <message>
        <source>Only an operation that is unknown or in review takes a decision. Pause one that is being sent, and wait for its reply.</source>
        <translation>Seule une opération au résultat inconnu ou à examiner peut recevoir une décision. Si elle est en cours d&apos;envoi, suspendez-la et attendez sa réponse.</translation>
    </message>
    <message>
        <source>Only an unsettled operation can be paused or resumed.</source>
        <translation>Seule une opération non clôturée peut être suspendue ou reprise.</translation>
    </message>
    <message>
        <source>Only an operation that cannot have reached the store can be taken back.</source>
        <translation>Une opération ne peut être retirée que s&apos;il est impossible qu&apos;elle soit parvenue à la boutique.</translation>
    </message>
    <message>
        <source>It has changed meanwhile. Look at it again, and then decide.</source>
        <translation>L&apos;opération a changé entre-temps. Réexaminez-la, puis décidez.</translation>
    </message>
    <message>
        <source>%1 chose to send it: %2</source>
        <translation>%1 a choisi de l&apos;envoyer&#xa0;: %2</translation>
    </message>
    <message>
        <source>Confirmed with &quot;%1&quot;.</source>
        <translation>Confirmé par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Confirmed with --yes.</source>
        <translation>Confirmé par --yes.</translation>
    </message>
    <message>
        <source>Confirmed by typing &quot;%1&quot;.</source>
        <translation>Confirmé en saisissant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A decision needs a note that says what you checked.</source>
        <translation>Une décision exige une note qui dit ce que vous avez vérifié.</translation>
    </message>
    <message>
        <source>%1 extra</source>
        <translation>%1 en plus</translation>
    </message>
    <message>
        <source>From payment %1</source>
        <translation>Sur le paiement %1</translation>
    </message>
    <message>
        <source>The key %1 has been used with other input (%2), so nothing was saved or sent.</source>
        <translation>La clé %1 a été utilisée avec d&apos;autres données (%2), donc rien n&apos;a été enregistré ni envoyé.</translation>
    </message>
    <message>
        <source>Marked done by %1: %2</source>
        <translation>Marqué fait par %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Marked not done by %1: %2</source>
        <translation>Marqué non fait par %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Note: &quot;%1&quot;</source>
        <translation>Note&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>A reason or note can have at most %Ln character(s). Shorten it.</source>
        <translation>
            <numerusform>Un motif ou une note compte au plus %Ln caractère. Raccourcissez le texte.</numerusform>
            <numerusform>Un motif ou une note compte au plus %Ln caractères. Raccourcissez le texte.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier request has this number, with another reason or note (%1). Nothing was saved or sent.</source>
        <translation>Une demande antérieure porte ce numéro, avec un autre motif ou une autre note (%1). Rien n&apos;a été enregistré ni envoyé.</translation>
    </message>
    <message>
        <source>Paused by %1.</source>
        <translation>Suspendu par %1.</translation>
    </message>
    <message>
        <source>Reason: %1.</source>
        <translation>Motif&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Resumed by %1.</source>
        <translation>Envoi repris par %1.</translation>
    </message>
    <message>
        <source>Saved by %1.</source>
        <translation>Enregistré par %1.</translation>
    </message>
    <message>
        <source>It has been sent again meanwhile, and that may have gone through. Pause it, check in the store again, and then decide.</source>
        <translation>L&apos;opération a été renvoyée entre-temps, et cet envoi a pu aboutir. Suspendez-la, vérifiez de nouveau dans la boutique, puis décidez.</translation>
    </message>
    <message>
        <source>It is stopped, and so is not sent anyway.</source>
        <translation>L&apos;opération est arrêtée, et n&apos;est donc pas envoyée de toute façon.</translation>
    </message>
    <message>
        <source>Taken back by %1.</source>
        <translation>Retiré par %1.</translation>
    </message>
    <message>
        <source>Of the product %1; price in minor units: %2</source>
        <translation>Du produit %1&#xa0;; prix en sous-unités&#xa0;: %2</translation>
    </message>
    <message>
        <source>Warned: %1</source>
        <translation>Avertissement donné&#xa0;: %1</translation>
    </message>
    <message>
        <source>The store answered with the order %1. If that is the one you mean, use that id.</source>
        <translation>La boutique a répondu avec la commande %1. Si c&apos;est bien celle-là, utilisez cet ID.</translation>
    </message>
    <message>
        <source>the connection closed before a whole reply came</source>
        <translation>la connexion s&apos;est fermée avant l&apos;arrivée d&apos;une réponse complète</translation>
    </message>
    <message>
        <source>The store answered with an error (HTTP %1: %2), which it can also do after it has paid.</source>
        <translation>La boutique a répondu par une erreur (HTTP %1&#xa0;: %2), ce qu&apos;elle peut aussi faire après avoir payé.</translation>
    </message>
    <message>
        <source>The store does not let this API key do that. Ask for one with the right, then ask again.</source>
        <translation>La boutique n&apos;autorise pas cette clé API à le faire. Obtenez-en une qui a ce droit, puis redemandez.</translation>
    </message>
    <message>
        <source>HTTP %1 came from something that does not answer like the store. Check its address, and any proxy.</source>
        <translation>Le code HTTP %1 vient d&apos;un système qui ne répond pas comme la boutique. Vérifiez son adresse et l&apos;éventuel proxy.</translation>
    </message>
    <message>
        <source>The store did not accept the API key.</source>
        <translation>La boutique n&apos;a pas accepté la clé API.</translation>
    </message>
    <message>
        <source>This order has no card charge to refund.</source>
        <translation>Cette commande n&apos;a aucun débit de carte à rembourser.</translation>
    </message>
    <message>
        <source>This store offers no order reads (HTTP %1). Refund and cancel still work by order id.</source>
        <translation>Cette boutique ne permet pas de lire les commandes (HTTP %1). Rembourser et annuler restent possibles par ID de commande.</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>aucun motif indiqué</translation>
    </message>
    <message>
        <source>No reply: %1.</source>
        <translation>Pas de réponse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The store has no order with this id. Check the id, and that this is the right store.</source>
        <translation>La boutique n&apos;a aucune commande avec cet ID. Vérifiez l&apos;ID, et qu&apos;il s&apos;agit de la bonne boutique.</translation>
    </message>
    <message>
        <source>The store asked for fewer requests.</source>
        <translation>La boutique a demandé moins de requêtes.</translation>
    </message>
    <message>
        <source>The store refused to show its orders (%1).</source>
        <translation>La boutique a refusé de montrer ses commandes (%1).</translation>
    </message>
    <message>
        <source>Order reads are turned off for this store. Refund and cancel still work by order id.</source>
        <translation>La lecture des commandes est désactivée pour cette boutique. Rembourser et annuler restent possibles par ID de commande.</translation>
    </message>
    <message>
        <source>The store&apos;s address redirects (HTTP %1), and the portal follows no redirect.</source>
        <translation>L&apos;adresse de la boutique redirige (HTTP %1), et le portail ne suit aucune redirection.</translation>
    </message>
    <message>
        <source>The store&apos;s reply (HTTP %1) does not say how it ended.</source>
        <translation>La réponse de la boutique (HTTP %1) ne donne pas l&apos;issue de l&apos;opération.</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not the JSON that a store sends. Check the store&apos;s address, and whether a sign-in page or a proxy is in the way.</source>
        <translation>La réponse (HTTP %1) n&apos;est pas le JSON qu&apos;envoie une boutique. Vérifiez l&apos;adresse de la boutique, et si une page de connexion ou un proxy fait obstacle.</translation>
    </message>
    <message>
        <source>the reply is larger than %1</source>
        <translation>la réponse dépasse %1</translation>
    </message>
    <message>
        <source>The store&apos;s reply (HTTP %1) does not show it as done.</source>
        <translation>La réponse de la boutique (HTTP %1) n&apos;indique pas l&apos;opération comme faite.</translation>
    </message>
    <message>
        <source>The store had an error (HTTP %1).</source>
        <translation>La boutique a rencontré une erreur (HTTP %1).</translation>
    </message>
    <message>
        <source>this computer stood still before the request left</source>
        <translation>cet ordinateur s&apos;est figé avant le départ de la requête</translation>
    </message>
    <message>
        <source>The store refused it (%1).</source>
        <translation>La boutique a refusé (%1).</translation>
    </message>
    <message>
        <source>no reply within %1 s</source>
        <translation>pas de réponse en %1&#xa0;s</translation>
    </message>
    <message>
        <source>The store could not be reached (%1).</source>
        <translation>La boutique n&apos;a pas pu être jointe (%1).</translation>
    </message>
    <message>
        <source>This order&apos;s payments cannot be read, or are in a currency that is not known here. Pay it back in the store itself.</source>
        <translation>Les paiements de cette commande sont illisibles, ou dans une devise inconnue ici. Remboursez-la directement dans la boutique.</translation>
    </message>
    <message>
        <source>%1 Nothing is sent until a manager approves it.</source>
        <translation>%1 Rien n&apos;est envoyé avant l&apos;approbation d&apos;un responsable.</translation>
    </message>
    <message>
        <source>Approved by %1.</source>
        <translation>Approuvé par %1.</translation>
    </message>
    <message>
        <source>Whoever asked has been removed from the team.</source>
        <translation>L&apos;auteur de la demande a été supprimé de l&apos;équipe.</translation>
    </message>
    <message>
        <source>Support asked for it.</source>
        <translation>La demande vient du support.</translation>
    </message>
    <message>
        <source>The asker&apos;s limit for an order does not cover it, with the order&apos;s other refunds.</source>
        <translation>Le plafond par commande du demandeur ne suffit pas, compte tenu des autres remboursements de la commande.</translation>
    </message>
    <message>
        <source>The asker&apos;s limit for 24 hours does not cover it.</source>
        <translation>Le plafond sur 24 heures du demandeur ne suffit pas.</translation>
    </message>
    <message>
        <source>Its batch is beyond the asker&apos;s limits.</source>
        <translation>Son lot dépasse les plafonds du demandeur.</translation>
    </message>
    <message>
        <source>%1 reported on a request of its own under this key, and has it in place of %2.</source>
        <translation>%1 a rendu compte de sa propre demande sous cette clé, et s&apos;en charge à la place de %2.</translation>
    </message>
    <message>
        <source>A change on %1 came too late to count, since %2 had it by then.</source>
        <translation>Une modification faite sur %1 est arrivée trop tard pour compter, car %2 se chargeait alors de l&apos;opération.</translation>
    </message>
    <message>
        <source>Declined by %1: %2</source>
        <translation>Rejeté par %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 had asked for this on another desk, and that request may have been paid.</source>
        <translation>%1 l&apos;avait demandé sur un autre poste, et cette demande a peut-être été payée.</translation>
    </message>
    <message>
        <source>%1 asked for this too (%2). It is one operation, which %3 has in hand.</source>
        <translation>%1 l&apos;a aussi demandé (%2). C&apos;est une seule opération, dont %3 se charge.</translation>
    </message>
    <message>
        <source>It was unsettled when this desk left its team, and another desk may have sent it.</source>
        <translation>L&apos;opération n&apos;était pas clôturée quand ce poste a quitté son équipe, et un autre poste a pu l&apos;envoyer.</translation>
    </message>
    <message>
        <source>Nothing was sent after all.</source>
        <translation>Finalement, rien n&apos;a été envoyé.</translation>
    </message>
    <message>
        <source>%1 had asked for number %2 on this order first (%3). This one is now number %4, and sending it makes it a further one.</source>
        <translation>%1 avait demandé en premier le numéro %2 sur cette commande (%3). Cette opération porte maintenant le numéro %4, et l&apos;envoyer en fait une opération supplémentaire.</translation>
    </message>
    <message>
        <source>Another request on this order may be under way (%1, asked for by %2). This one waits for its result.</source>
        <translation>Une autre demande sur cette commande est peut-être en cours (%1, faite par %2). Celle-ci attend son résultat.</translation>
    </message>
    <message>
        <source>Another request on this order is in doubt too (%1, asked for by %2). Mark one of them done or not done first.</source>
        <translation>Une autre demande sur cette commande est elle aussi incertaine (%1, faite par %2). Marquez d&apos;abord l&apos;une des deux comme faite ou non faite.</translation>
    </message>
    <message>
        <source>%1 asked for this number too (%2), on another desk. That request is now number %3.</source>
        <translation>%1 a aussi demandé ce numéro (%2), sur un autre poste. Cette demande-là porte maintenant le numéro %3.</translation>
    </message>
    <message>
        <source>%1 asked to take it back.</source>
        <translation>%1 a demandé à retirer l&apos;opération.</translation>
    </message>
    <message>
        <source>Taken back. The team&apos;s database has confirmed that no desk has sent it.</source>
        <translation>Retiré. La base de l&apos;équipe a confirmé qu&apos;aucun poste n&apos;a envoyé l&apos;opération.</translation>
    </message>
    <message>
        <source>Taken over by %1 from %2.</source>
        <translation>Pris en charge par %1 à la place de %2.</translation>
    </message>
    <message>
        <source>The team&apos;s database has gone back to an earlier state, so another desk may have sent this.</source>
        <translation>La base de l&apos;équipe est revenue à un état antérieur&#xa0;: un autre poste a donc pu envoyer cette opération.</translation>
    </message>
    <message>
        <source>The store&apos;s address redirects, and the portal follows no redirect.</source>
        <translation>L&apos;adresse de la boutique redirige, et le portail ne suit aucune redirection.</translation>
    </message>
    <message>
        <source>Correct the store&apos;s address.</source>
        <translation>Corrigez l&apos;adresse de la boutique.</translation>
    </message>
    <message>
        <source>Correct it with &quot;merchant-portal-cli store edit&quot;.</source>
        <translation>Corrigez-la avec «&#xa0;merchant-portal-cli store edit&#xa0;».</translation>
    </message>
    <message>
        <source>Change that under More settings.</source>
        <translation>Modifiez cela sous «&#xa0;Plus de paramètres&#xa0;».</translation>
    </message>
    <message>
        <source>Change that with &quot;store edit --%1&quot;.</source>
        <translation>Modifiez cela avec «&#xa0;store edit --%1&#xa0;».</translation>
    </message>
    <message>
        <source>Copy it from the store, and enter it again.</source>
        <translation>Copiez la valeur depuis la boutique, et saisissez-la de nouveau.</translation>
    </message>
    <message>
        <source>Save one with &quot;merchant-portal-cli store set-key&quot;, or set MERCHANT_PORTAL_API_KEY, which goes first.</source>
        <translation>Enregistrez-en une avec «&#xa0;merchant-portal-cli store set-key&#xa0;», ou définissez MERCHANT_PORTAL_API_KEY, qui a la priorité.</translation>
    </message>
    <message>
        <source>Enter the key to use it until you quit.</source>
        <translation>Saisissez la clé pour l&apos;utiliser jusqu&apos;à la fermeture du programme.</translation>
    </message>
    <message>
        <source>Unlock it, or set MERCHANT_PORTAL_API_KEY.</source>
        <translation>Déverrouillez-le, ou définissez MERCHANT_PORTAL_API_KEY.</translation>
    </message>
    <message>
        <source>If the store has none, turn order reads off.</source>
        <translation>Si la boutique ne la propose pas, désactivez la lecture des commandes.</translation>
    </message>
    <message>
        <source>If the store has none, use &quot;store edit --reads off&quot;.</source>
        <translation>Si la boutique ne propose pas de lecture des commandes, utilisez «&#xa0;store edit --reads off&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing goes out until you resume.</source>
        <translation>Rien ne part tant que vous ne reprenez pas l&apos;envoi.</translation>
    </message>
    <message>
        <source>&quot;merchant-portal-cli resume&quot; ends that.</source>
        <translation>«&#xa0;merchant-portal-cli resume&#xa0;» y met fin.</translation>
    </message>
    <message>
        <source>%1: enter it in Settings, under &quot;Test or change&quot;.</source>
        <translation>%1&#xa0;: à saisir dans Paramètres, sous «&#xa0;Tester ou modifier&#xa0;».</translation>
    </message>
    <message>
        <source>%1: save it with &quot;merchant-portal-cli store %2&quot;, or set %3.</source>
        <translation>%1&#xa0;: à enregistrer avec «&#xa0;merchant-portal-cli store %2&#xa0;», ou définissez %3.</translation>
    </message>
    <message>
        <source>Add what is missing in Settings, under &quot;Test or change&quot;.</source>
        <translation>Ajoutez ce qui manque dans Paramètres, sous «&#xa0;Tester ou modifier&#xa0;».</translation>
    </message>
    <message>
        <source>Add that with &quot;merchant-portal-cli store edit --%1&quot;. Then run &quot;store %2&quot; or set %3, if you have not yet.</source>
        <translation>Ajoutez cela avec «&#xa0;merchant-portal-cli store edit --%1&#xa0;». Puis lancez «&#xa0;store %2&#xa0;» ou définissez %3, si ce n&apos;est pas déjà fait.</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clé API</translation>
    </message>
    <message>
        <source>Put an API key from standard input in the keychain.</source>
        <translation>Placer dans le trousseau une clé API lue sur l&apos;entrée standard.</translation>
    </message>
    <message>
        <source>Missing for &quot;%1&quot;: %2.</source>
        <translation>Il manque pour «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no API key for &quot;%1&quot;.</source>
        <translation>Il n&apos;y a pas de clé API pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The store&apos;s settings changed just now.</source>
        <translation>Les paramètres de la boutique viennent de changer.</translation>
    </message>
    <message>
        <source>Sending is paused.</source>
        <translation>L&apos;envoi est suspendu.</translation>
    </message>
    <message>
        <source>The store has been removed.</source>
        <translation>La boutique a été supprimée.</translation>
    </message>
    <message>
        <source>The store is limiting requests, at most until %1. Saved work waits for that.</source>
        <translation>La boutique limite les requêtes (fin au plus tard&#xa0;: %1). Les opérations enregistrées attendent jusque-là.</translation>
    </message>
    <message>
        <source>An id is 1 to 128 letters, digits, - or _, and not digits alone.</source>
        <translation>Un ID compte de 1 à 128 lettres, chiffres, - ou _, et pas uniquement des chiffres.</translation>
    </message>
    <message>
        <source>Waiting for the keychain.</source>
        <translation>En attente du trousseau.</translation>
    </message>
    <message>
        <source>The store has named a payment for it, and only the same key finishes that order, so do not make it another way.</source>
        <translation>La boutique a indiqué un paiement pour cette opération, et seule la même clé termine cette commande&#xa0;: ne la passez donc pas d&apos;une autre façon.</translation>
    </message>
    <message>
        <source>It may have gone through, so do not pay it back another way.</source>
        <translation>L&apos;opération a peut-être abouti&#xa0;: ne remboursez donc pas d&apos;une autre façon.</translation>
    </message>
    <message>
        <source>It may have gone through, so do not make it another way.</source>
        <translation>L&apos;opération a peut-être abouti&#xa0;: ne la faites donc pas d&apos;une autre façon.</translation>
    </message>
    <message>
        <source>Check in the store, then decide.</source>
        <translation>Vérifiez dans la boutique, puis décidez.</translation>
    </message>
    <message>
        <source>Check at the payment provider (%1), then decide. The store can drop a refund that the provider has paid.</source>
        <translation>Vérifiez chez le prestataire de paiement (%1), puis décidez. La boutique peut supprimer un remboursement que le prestataire a payé.</translation>
    </message>
    <message>
        <source>This computer has paid nothing.</source>
        <translation>Cet ordinateur n&apos;a rien payé.</translation>
    </message>
    <message>
        <source>This computer has paid nothing. Send it, or take it back.</source>
        <translation>Cet ordinateur n&apos;a rien payé. Envoyez l&apos;opération, ou retirez-la.</translation>
    </message>
    <message>
        <source>It goes out once %1 is settled.</source>
        <translation>L&apos;opération partira après la clôture de celle-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has it in hand.</source>
        <translation>%1 s&apos;en charge.</translation>
    </message>
    <message>
        <source>Needs a decision</source>
        <translation>Décision requise</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Envoi en cours</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>The portal cancels it next, and pays nothing more.</source>
        <translation>Le portail va ensuite annuler la commande, sans rien payer de plus.</translation>
    </message>
    <message>
        <source>Send it to cancel the order, which pays nothing more.</source>
        <translation>Envoyez l&apos;opération pour annuler la commande, sans rien payer de plus.</translation>
    </message>
    <message>
        <source>Resume it to cancel the order.</source>
        <translation>Reprenez l&apos;opération pour annuler la commande.</translation>
    </message>
    <message>
        <source>Refunded, not cancelled</source>
        <translation>Remboursé, non annulé</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (n°&#xa0;%2)</translation>
    </message>
    <message>
        <source>Being taken back</source>
        <translation>Retrait en cours</translation>
    </message>
    <message>
        <source>This desk will not send it. Until the team&apos;s database confirms that, another desk still could.</source>
        <translation>Ce poste n&apos;enverra pas l&apos;opération. Tant que la base de l&apos;équipe ne l&apos;a pas confirmé, un autre poste pourrait encore l&apos;envoyer.</translation>
    </message>
    <message>
        <source>It is saved, and can still be taken back.</source>
        <translation>L&apos;opération est enregistrée, et peut encore être retirée.</translation>
    </message>
    <message>
        <source>It is saved on this computer, and can still be taken back.</source>
        <translation>L&apos;opération est enregistrée sur cet ordinateur, et peut encore être retirée.</translation>
    </message>
    <message>
        <source>Waiting for the store&apos;s reply.</source>
        <translation>En attente de la réponse de la boutique.</translation>
    </message>
    <message>
        <source>Paused in doubt</source>
        <translation>Suspendu, incertain</translation>
    </message>
    <message>
        <source>It settles if the store shows it. Otherwise resume it, or check in the store and decide.</source>
        <translation>L&apos;opération sera clôturée si la boutique l&apos;indique. Sinon, reprenez-la, ou vérifiez dans la boutique et décidez.</translation>
    </message>
    <message>
        <source>The portal will find out.</source>
        <translation>Le portail va le déterminer.</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Rejeté</translation>
    </message>
    <message>
        <source>Marked not done</source>
        <translation>Marqué non fait</translation>
    </message>
    <message>
        <source>The store never acted on it.</source>
        <translation>La boutique n&apos;y a jamais donné suite.</translation>
    </message>
    <message>
        <source>Next try when the store allows</source>
        <translation>Prochain essai quand la boutique le permettra</translation>
    </message>
    <message>
        <source>Next try when sending is resumed</source>
        <translation>Prochain essai à la reprise de l&apos;envoi</translation>
    </message>
    <message>
        <source>Next try when the connection is mended</source>
        <translation>Prochain essai une fois la connexion rétablie</translation>
    </message>
    <message>
        <source>Next try in a moment</source>
        <translation>Prochain essai dans un instant</translation>
    </message>
    <message>
        <source>Next try within a minute</source>
        <translation>Prochain essai d&apos;ici une minute</translation>
    </message>
    <message>
        <source>Next try in %1 min</source>
        <translation>Prochain essai dans %1&#xa0;min</translation>
    </message>
    <message>
        <source>%1 (before the team)</source>
        <translation>%1 (avant l&apos;équipe)</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>prévu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unpaid</source>
        <translation>Non payé</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>En litige</translation>
    </message>
    <message>
        <source>Refund pending</source>
        <translation>Remboursement en attente</translation>
    </message>
    <message>
        <source>Refund recorded</source>
        <translation>Remboursement inscrit</translation>
    </message>
    <message>
        <source>Status not known</source>
        <translation>Statut inconnu</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>Not shipped</source>
        <translation>Non expédié</translation>
    </message>
    <message>
        <source>Fulfilled</source>
        <translation>Traité</translation>
    </message>
    <message>
        <source>Partly shipped</source>
        <translation>Expédié en partie</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Expédié</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Livré</translation>
    </message>
    <message>
        <source>%1 ending %2</source>
        <translation>%1 finissant par %2</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Retour rejeté</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Créé</translation>
    </message>
    <message>
        <source>Some orders&apos; items are not known here, so this may not be every order with that SKU.</source>
        <translation>Les articles de certaines commandes ne sont pas connus ici&#xa0;: il peut donc manquer des commandes avec ce SKU.</translation>
    </message>
    <message>
        <source>payment %1</source>
        <translation>paiement %1</translation>
    </message>
    <message>
        <source>the original payment method</source>
        <translation>le moyen de paiement d&apos;origine</translation>
    </message>
    <message>
        <source>the card that was charged</source>
        <translation>la carte débitée</translation>
    </message>
    <message>
        <source>the card ending %1</source>
        <translation>la carte finissant par %1</translation>
    </message>
    <message>
        <source>%1, %2 returned</source>
        <translation>%1, retourné&#xa0;: %2</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Retourné</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Sous-total</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Remise</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Paiement %1</translation>
    </message>
    <message>
        <source>Refund only recorded</source>
        <translation>Remboursement seulement inscrit</translation>
    </message>
    <message>
        <source>A store can have up to %1 reasons of up to %2 characters each. Put a ; between them.</source>
        <translation>Une boutique peut avoir jusqu&apos;à %1 motifs de %2 caractères au plus chacun. Séparez-les par «&#xa0;;&#xa0;».</translation>
    </message>
    <message>
        <source>Write a status and its meaning as on_hold=open. The meaning is one of: %1.</source>
        <translation>Écrivez un statut et son sens sous la forme on_hold=open. Le sens est l&apos;un de ceux-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The portal knows the status &quot;%1&quot; already, as %2.</source>
        <translation>Le portail connaît déjà le statut «&#xa0;%1&#xa0;», avec le sens %2.</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Clôturé</translation>
    </message>
    <message>
        <source>Unsettled</source>
        <translation>Non clôturé</translation>
    </message>
    <message>
        <source>Done elsewhere</source>
        <translation>Fait ailleurs</translation>
    </message>
    <message>
        <source>Refused or taken back</source>
        <translation>Refusé ou retiré</translation>
    </message>
    <message>
        <source>Not a refund</source>
        <translation>Pas un remboursement</translation>
    </message>
    <message>
        <source>%L1 not known</source>
        <translation>%L1 de montant inconnu</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Clerk</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>Admin</translation>
    </message>
    <message>
        <source>Looks orders up and requests refunds, which always need approval.</source>
        <translation>Consulte les commandes et demande des remboursements, toujours soumis à approbation.</translation>
    </message>
    <message>
        <source>Acts alone within the limits, and needs approval above them.</source>
        <translation>Agit seul jusqu&apos;aux plafonds, et a besoin d&apos;une approbation au-delà.</translation>
    </message>
    <message>
        <source>Also approves within the limits, and takes over others&apos; work.</source>
        <translation>Approuve aussi, jusqu&apos;aux plafonds, et prend en charge les opérations des autres.</translation>
    </message>
    <message>
        <source>Also manages members, limits and stores.</source>
        <translation>Gère aussi les membres, les plafonds et les boutiques.</translation>
    </message>
    <message>
        <source>Role: %1. Limit for an order: %2. For a day: %3.</source>
        <translation>Rôle&#xa0;: %1. Plafond par commande&#xa0;: %2. Par jour&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 was added. %2</source>
        <translation>Membre ajouté&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>%1 was changed. %2</source>
        <translation>Membre modifié&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>Membre supprimé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 was given a new password.</source>
        <translation>%1 a reçu un nouveau mot de passe.</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; is at %2. Only an unattended sender sends to it.</source>
        <translation>La boutique «&#xa0;%1&#xa0;» est à l&apos;adresse %2. Seul un service d&apos;envoi automatique lui envoie des opérations.</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; is at %2. Every desk sends to it.</source>
        <translation>La boutique «&#xa0;%1&#xa0;» est à l&apos;adresse %2. Tous les postes lui envoient des opérations.</translation>
    </message>
    <message>
        <source>The desk %1 joined the team.</source>
        <translation>Le poste %1 a rejoint l&apos;équipe.</translation>
    </message>
    <message>
        <source>The desk %1 left the team.</source>
        <translation>Le poste %1 a quitté l&apos;équipe.</translation>
    </message>
    <message>
        <source>The database was updated to a newer format.</source>
        <translation>La base de données est passée à un format plus récent.</translation>
    </message>
    <message>
        <source>The database was found to have gone back to an earlier state.</source>
        <translation>Il a été constaté que la base de données était revenue à un état antérieur.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Aujourd&apos;hui, %1</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <comment>day, time zone</comment>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>à l&apos;instant</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>il y a %1&#xa0;min</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>il y a %1&#xa0;h</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days ago</source>
        <translation>
            <numerusform>il y a %Ln jour</numerusform>
            <numerusform>il y a %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>The amount may be large. Type %1, the end of the order&apos;s id, to confirm</source>
        <translation>Le montant peut être élevé. Saisissez %1, la fin de l&apos;ID de la commande, pour confirmer</translation>
    </message>
    <message>
        <source>This is a large amount. Type %1 to confirm</source>
        <translation>Ce montant est élevé. Saisissez %1 pour confirmer</translation>
    </message>
    <message>
        <source>That is an order&apos;s number. Its id is needed here; copy it from the store.</source>
        <translation>C&apos;est un numéro de commande. Il faut ici son ID&#xa0;; copiez-le depuis la boutique.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an order id or number. %2 Copy it from the store again.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est ni un ID ni un numéro de commande. %2 Copiez-le de nouveau depuis la boutique.</translation>
    </message>
    <message>
        <source>The local copy has no order #%1. If you mean order %2, whose id that is, write %3.</source>
        <translation>La copie locale n&apos;a pas de commande #%1. Si vous visez la commande %2, dont c&apos;est l&apos;ID, écrivez %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 different orders. Give the id of the one you mean: %3.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner %2 commandes différentes. Donnez l&apos;ID de celle que vous visez&#xa0;: %3.</translation>
    </message>
    <message>
        <source>A sequence number is a whole number from 1 to %1.</source>
        <translation>Un numéro de séquence est un nombre entier de 1 à %1.</translation>
    </message>
    <message>
        <source>A slug is one word of up to 128 letters, digits, - _ or ., as in blue-mug, and starts with a letter or digit.</source>
        <translation>Un slug est un seul mot de 128 lettres, chiffres, - _ ou . au plus, comme blue-mug, et commence par une lettre ou un chiffre.</translation>
    </message>
    <message>
        <source>A name is one line of 1 to 255 characters.</source>
        <translation>Un nom tient sur une ligne de 1 à 255 caractères.</translation>
    </message>
    <message>
        <source>A SKU is one line of 1 to 255 characters.</source>
        <translation>Un SKU tient sur une ligne de 1 à 255 caractères.</translation>
    </message>
    <message>
        <source>A price is a whole number of minor units from 0 to %1: 1250 for $12.50.</source>
        <translation>Un prix est un nombre entier de sous-unités, de 0 à %1&#xa0;: 1250 pour 12,50&#xa0;$.</translation>
    </message>
    <message>
        <source>%1 Write a limit as 500, or with a currency that differs as 500; JPY 75000.</source>
        <translation>%1 Écrivez un plafond sous la forme 500 ou, si une devise diffère, 500; JPY 75000.</translation>
    </message>
    <message>
        <source>That is too long.</source>
        <translation>C&apos;est trop long.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un montant.</translation>
    </message>
    <message>
        <source>Two limits are for the same currency.</source>
        <translation>Deux plafonds portent sur la même devise.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an item and a quantity. Write SKU=QUANTITY, with a whole number from 1, as in MUG-01=2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un article avec une quantité. Écrivez SKU=QUANTITY, avec un nombre entier à partir de 1, comme MUG-01=2.</translation>
    </message>
    <message>
        <source>Several of the order&apos;s items are &quot;%1&quot;. Give the id of the one you mean in its place: %2.</source>
        <translation>Plusieurs articles de la commande sont «&#xa0;%1&#xa0;». Donnez plutôt l&apos;ID de celui que vous visez&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The order has no captured payment &quot;%1&quot;. It has: %2.</source>
        <translation>La commande n&apos;a pas de paiement capturé «&#xa0;%1&#xa0;». Ses paiements&#xa0;: %2.</translation>
    </message>
    <message>
        <source>That is not a return&apos;s id. &quot;merchant-portal-cli return list&quot; shows them.</source>
        <translation>Ce n&apos;est pas un ID de retour. «&#xa0;merchant-portal-cli return list&#xa0;» les affiche.</translation>
    </message>
    <message>
        <source>Quit with unsettled work?</source>
        <translation>Quitter avec des opérations non clôturées&#xa0;?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>If you quit</source>
        <translation>Si vous quittez</translation>
    </message>
    <message>
        <source>All of it stays saved. What is waiting is tried again when the portal next runs.</source>
        <translation>Tout reste enregistré. Ce qui attend sera réessayé au prochain lancement du portail.</translation>
    </message>
    <message>
        <source>All of it stays saved, and nothing goes out until someone resumes it or decides.</source>
        <translation>Tout reste enregistré, et rien ne part tant que personne ne reprend l&apos;envoi ou ne décide.</translation>
    </message>
    <message>
        <source>In the background</source>
        <translation>En arrière-plan</translation>
    </message>
    <message>
        <source>The window closes and the portal keeps sending. It tells you when it is done, and quits. Start it again to see the window.</source>
        <translation>La fenêtre se ferme et le portail continue d&apos;envoyer. Il vous prévient quand il a fini, puis s&apos;arrête. Relancez-le pour voir la fenêtre.</translation>
    </message>
    <message>
        <source>The API key is not in a keychain. After quitting, nothing goes out until it is entered again.</source>
        <translation>La clé API n&apos;est pas dans un trousseau. Si vous quittez, rien ne partira avant qu&apos;elle soit saisie de nouveau.</translation>
    </message>
    <message>
        <source>Merchant Portal has finished sending</source>
        <translation>Merchant Portal a terminé l&apos;envoi</translation>
    </message>
    <message>
        <source>Nothing is waiting. The Outbox shows what the store answered.</source>
        <translation>Rien n&apos;est en attente. La boîte d&apos;envoi montre ce que la boutique a répondu.</translation>
    </message>
    <message>
        <source>Merchant Portal has stopped sending</source>
        <translation>Merchant Portal a cessé d&apos;envoyer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln operations cannot go on without you.</source>
        <translation>
            <numerusform>%Ln opération ne peut pas continuer sans vous.</numerusform>
            <numerusform>%Ln opérations ne peuvent pas continuer sans vous.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot; or &quot;</source>
        <translation>&quot; ou &quot;</translation>
    </message>
    <message>
        <source>The orders</source>
        <translation>Les commandes</translation>
    </message>
    <message>
        <source>The amount to refund</source>
        <translation>Le montant à rembourser</translation>
    </message>
    <message>
        <source>The amount, which must be the whole</source>
        <translation>Le montant, qui doit être la totalité</translation>
    </message>
    <message>
        <source>The order&apos;s total, checked</source>
        <translation>Le total de la commande, à contrôler</translation>
    </message>
    <message>
        <source>The customer&apos;s email, checked</source>
        <translation>L&apos;e-mail du client, à contrôler</translation>
    </message>
    <message>
        <source>The currency, checked</source>
        <translation>La devise, à contrôler</translation>
    </message>
    <message>
        <source>Only rows that say %1</source>
        <translation>Seulement les lignes indiquant %1</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>The SKU of the item to refund</source>
        <translation>Le SKU de l&apos;article à rembourser</translation>
    </message>
    <message>
        <source>The quantity to refund</source>
        <translation>La quantité à rembourser</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (masquée)</translation>
    </message>
    <message>
        <source>%1 says %2</source>
        <translation>%1 indique %2</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Seulement</translation>
    </message>
    <message>
        <source>Rows where %1</source>
        <translation>Les lignes où %1</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Contrôlé</translation>
    </message>
    <message>
        <source>%1, against what is known of each order</source>
        <translation>%1, d&apos;après ce qui est connu de chaque commande</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Comme avant</translation>
    </message>
    <message>
        <source>%1, as answered for a file with these headings</source>
        <translation>%1, selon la réponse donnée pour un fichier avec ces en-têtes</translation>
    </message>
    <message>
        <source>The store has this refund already, so it will not be sent again.</source>
        <translation>La boutique a déjà ce remboursement&#xa0;: il ne sera donc pas renvoyé.</translation>
    </message>
    <message>
        <source>The store lists this refund already, and has not finished it. The portal waits for its result.</source>
        <translation>La boutique liste déjà ce remboursement, et ne l&apos;a pas terminé. Le portail attend son résultat.</translation>
    </message>
    <message>
        <source>The store already shows this order as %1.</source>
        <translation>La boutique indique déjà «&#xa0;%1&#xa0;» pour cette commande.</translation>
    </message>
    <message>
        <source>No card was charged, so the store is likely to refuse a refund. You can then cancel the order instead.</source>
        <translation>Aucune carte n&apos;a été débitée&#xa0;: la boutique refusera donc probablement un remboursement. Vous pourrez alors annuler la commande à la place.</translation>
    </message>
    <message>
        <source>Not returned: %1 paid by gift card.</source>
        <translation>Non remboursé&#xa0;: la part de %1 payée par carte cadeau.</translation>
    </message>
    <message>
        <source>%1 was paid by gift card. Check in the store whether cancelling gives that back.</source>
        <translation>Un montant de %1 a été payé par carte cadeau. Vérifiez dans la boutique si l&apos;annulation le restitue.</translation>
    </message>
    <message>
        <source>Not returned: %1 paid by store credit.</source>
        <translation>Non remboursé&#xa0;: la part de %1 payée par avoir.</translation>
    </message>
    <message>
        <source>%1 was paid by store credit. Check in the store whether cancelling gives that back.</source>
        <translation>Un montant de %1 a été payé par avoir. Vérifiez dans la boutique si l&apos;annulation le restitue.</translation>
    </message>
    <message>
        <source>The store marks this as a test order.</source>
        <translation>La boutique la signale comme commande de test.</translation>
    </message>
    <message>
        <source>%1: send it?</source>
        <translation>%1&#xa0;: envoyer&#xa0;?</translation>
    </message>
    <message>
        <source>%1: mark it done?</source>
        <translation>%1&#xa0;: marquer l&apos;opération comme faite&#xa0;?</translation>
    </message>
    <message>
        <source>%1: mark it not done?</source>
        <translation>%1&#xa0;: marquer l&apos;opération comme non faite&#xa0;?</translation>
    </message>
    <message>
        <source>This only cancels the order, and pays nothing more.</source>
        <translation>Ceci ne fait qu&apos;annuler la commande, sans rien payer de plus.</translation>
    </message>
    <message>
        <source>The store cannot tell a repeat from a new refund. If the first request did go through and does not show, this pays the customer twice.</source>
        <translation>La boutique ne distingue pas une répétition d&apos;un nouveau remboursement. Si la première requête a bien abouti sans apparaître, le client sera payé deux fois.</translation>
    </message>
    <message>
        <source>The store cannot tell a repeat from a new request. If the first one did go through and does not show yet, this makes a second one.</source>
        <translation>La boutique ne distingue pas une répétition d&apos;une nouvelle requête. Si la première a bien abouti sans apparaître encore, l&apos;opération sera faite une seconde fois.</translation>
    </message>
    <message>
        <source>It is sent as soon as you confirm, with no time to undo.</source>
        <translation>L&apos;opération part dès que vous confirmez, sans délai pour la retirer.</translation>
    </message>
    <message>
        <source>%1 The portal still holds it back if it sees the order paid back another way.</source>
        <translation>%1 Le portail retient tout de même l&apos;opération s&apos;il voit que la commande a été remboursée d&apos;une autre façon.</translation>
    </message>
    <message>
        <source>The store shows this order as %1, so it probably did go through.</source>
        <translation>La boutique indique «&#xa0;%1&#xa0;» pour cette commande&#xa0;: l&apos;opération a donc probablement abouti.</translation>
    </message>
    <message>
        <source>The store shows it as done, so it probably did go through.</source>
        <translation>La boutique indique l&apos;opération comme faite&#xa0;: elle a donc probablement abouti.</translation>
    </message>
    <message>
        <source>Once it is marked not done, the order can be paid back another way. If it did go through, that pays it twice.</source>
        <translation>Une fois l&apos;opération marquée comme non faite, la commande peut être remboursée d&apos;une autre façon. Si l&apos;opération a bien abouti, ce sera un double paiement.</translation>
    </message>
    <message>
        <source>Nothing more is sent, and the record shows it as not done on your word.</source>
        <translation>Plus rien n&apos;est envoyé, et le registre indique l&apos;opération comme non faite, sur votre parole.</translation>
    </message>
    <message>
        <source>all that is left; amount not known</source>
        <translation>tout le solde&#xa0;; montant inconnu</translation>
    </message>
    <message>
        <source>the full card charge; amount not known</source>
        <translation>tout le débit de carte&#xa0;; montant inconnu</translation>
    </message>
    <message>
        <source>Cancel order %1?</source>
        <translation>Annuler la commande %1&#xa0;?</translation>
    </message>
    <message>
        <source>nothing: there is no money to pay back</source>
        <translation>rien&#xa0;: il n&apos;y a pas d&apos;argent à rembourser</translation>
    </message>
    <message>
        <source>nothing: no card was charged</source>
        <translation>rien&#xa0;: aucune carte n&apos;a été débitée</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Comment</translation>
    </message>
    <message>
        <source>It is refunded first, and then cancelled. The store puts its items back in stock.</source>
        <translation>La commande est d&apos;abord remboursée, puis annulée. La boutique remet ses articles en stock.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Stock</translation>
    </message>
    <message>
        <source>Only recorded</source>
        <translation>Seulement inscrit</translation>
    </message>
    <message>
        <source>Refunded so far</source>
        <translation>Remboursé à ce jour</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The portal has not seen this order. Check in the store that the id is right, and that the order has not been refunded or cancelled already.</source>
        <translation>Le portail n&apos;a pas vu cette commande. Vérifiez dans la boutique que l&apos;ID est correct, et que la commande n&apos;a pas déjà été remboursée ou annulée.</translation>
    </message>
    <message>
        <source>Ask for a refund</source>
        <translation>Demander un remboursement</translation>
    </message>
    <message>
        <source>Cancel order</source>
        <translation>Annuler la commande</translation>
    </message>
    <message>
        <source>Refund in full</source>
        <translation>Tout rembourser</translation>
    </message>
    <message>
        <source>Cancel and refund in full</source>
        <translation>Annuler et tout rembourser</translation>
    </message>
    <message>
        <source>Refund %1</source>
        <translation>Rembourser %1</translation>
    </message>
    <message>
        <source>Cancel and refund %1</source>
        <translation>Annuler et rembourser %1</translation>
    </message>
    <message>
        <source>Order last seen as</source>
        <translation>Dernier état connu</translation>
    </message>
    <message>
        <source>The store has named a payment for it (%1). Unless the store shows that order, only sending it again finishes it.</source>
        <translation>La boutique a indiqué un paiement pour cette opération (%1). À moins que la boutique n&apos;affiche cette commande, seul un nouvel envoi la termine.</translation>
    </message>
    <message>
        <source>Send it as a further one? %1</source>
        <translation>Envoyer comme opération supplémentaire&#xa0;? %1</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Envoyer %1</translation>
    </message>
    <message>
        <source>Choose this if you have seen in the store that it went through. Nothing more is sent, and the record shows it on your word.</source>
        <translation>Choisissez ceci si vous avez vu dans la boutique que l&apos;opération a abouti. Plus rien n&apos;est envoyé, et le registre l&apos;indique sur votre parole.</translation>
    </message>
    <message>
        <source>The order export is of %1. What others have paid back since then is not known.</source>
        <translation>L&apos;export de commandes date du %1. Ce que d&apos;autres ont remboursé depuis n&apos;est pas connu.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>Marquer fait</translation>
    </message>
    <message>
        <source>Mark not done</source>
        <translation>Marquer non fait</translation>
    </message>
    <message>
        <source>Cancel it instead</source>
        <translation>Annuler plutôt la commande</translation>
    </message>
    <message>
        <source>Refund it</source>
        <translation>Rembourser</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Approuver…</translation>
    </message>
    <message>
        <source>Send as a further refund</source>
        <translation>Envoyer un remboursement supplémentaire</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Redemander</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>Prendre en charge…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Delivered on %1</source>
        <translation>Livré le %1</translation>
    </message>
    <message>
        <source>Shipped on %1</source>
        <translation>Expédié le %1</translation>
    </message>
    <message>
        <source>Packed, and not shipped yet</source>
        <translation>Emballé, pas encore expédié</translation>
    </message>
    <message>
        <source>%1 was marked as delivered on %2.</source>
        <translation>La livraison a été signalée le %2 pour %1.</translation>
    </message>
    <message>
        <source>%1 is packed, and has not been shipped yet.</source>
        <translation>Nous avons emballé %1, mais l&apos;expédition n&apos;a pas encore eu lieu.</translation>
    </message>
    <message>
        <source>%1 was shipped on %2.</source>
        <translation>Nous avons expédié %1 le %2.</translation>
    </message>
    <message>
        <source>%1 was shipped with %2 on %3.</source>
        <translation>Nous avons expédié %1 par %2 le %3.</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Colis</translation>
    </message>
    <message>
        <source>Parcel %1</source>
        <translation>Colis %1</translation>
    </message>
    <message>
        <source>Ship to</source>
        <translation>Livrer à</translation>
    </message>
    <message>
        <source>Bill to</source>
        <translation>Facturer à</translation>
    </message>
    <message>
        <source>The same address</source>
        <translation>La même adresse</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>At provider</source>
        <translation>Chez le prestataire</translation>
    </message>
    <message>
        <source>%1, only recorded</source>
        <translation>%1, seulement inscrit</translation>
    </message>
    <message>
        <source>%1, not finished</source>
        <translation>%1, non terminé</translation>
    </message>
    <message>
        <source>Answer by</source>
        <translation>Répondre d&apos;ici le</translation>
    </message>
    <message>
        <source>No other order here has this email address.</source>
        <translation>Aucune autre commande ici n&apos;a cette adresse e-mail.</translation>
    </message>
    <message>
        <source>The latest %L1 other orders</source>
        <translation>Les %L1 autres commandes les plus récentes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other order(s)</source>
        <translation>
            <numerusform>%Ln autre commande</numerusform>
            <numerusform>%Ln autres commandes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with no refund.</source>
        <translation>%1, sans remboursement.</translation>
    </message>
    <message>
        <source>%1, %2 with a refund (%3).</source>
        <translation>%1, dont %2 avec remboursement (%3).</translation>
    </message>
    <message>
        <source>%1 (%2 back)</source>
        <translation>%1 (remboursé&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Non confirmé</translation>
    </message>
    <message>
        <source>Order %1 has not been shipped yet.</source>
        <translation>La commande %1 n&apos;a pas encore été expédiée.</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>la commande %1</translation>
    </message>
    <message>
        <source>Parcel %1 of order %2</source>
        <translation>le colis %1 de la commande %2</translation>
    </message>
    <message>
        <source>The tracking number is %1.</source>
        <translation>Le numéro de suivi est le %1.</translation>
    </message>
    <message>
        <source>You can follow it at %1</source>
        <translation>Vous pouvez suivre l&apos;envoi à cette adresse&#xa0;: %1</translation>
    </message>
    <message>
        <source>The rest has not been shipped yet.</source>
        <translation>Le reste n&apos;a pas encore été expédié.</translation>
    </message>
    <message>
        <source>Last change in the store: %1, with %2 returned.</source>
        <translation>Dernière modification dans la boutique&#xa0;: %1, avec un remboursement de %2.</translation>
    </message>
    <message>
        <source>Last change in the store: %1.</source>
        <translation>Dernière modification dans la boutique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 refunded in the store.</source>
        <translation>Remboursement de %1 dans la boutique.</translation>
    </message>
    <message>
        <source>%1 refunded from another desk.</source>
        <translation>Remboursement de %1 depuis un autre poste.</translation>
    </message>
    <message>
        <source>Shipped.</source>
        <translation>Expédié.</translation>
    </message>
    <message>
        <source>Shipped: %1.</source>
        <translation>Expédié&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Delivered.</source>
        <translation>Livré.</translation>
    </message>
    <message>
        <source>The customer&apos;s bank disputed the payment.</source>
        <translation>La banque du client a contesté le paiement.</translation>
    </message>
    <message>
        <source>Our records show order %1 as cancelled, with %2 refunded.</source>
        <translation>D&apos;après nos informations, la commande %1 est annulée et un montant de %2 a été remboursé.</translation>
    </message>
    <message>
        <source>Our records show order %1 as cancelled, with no confirmed refund.</source>
        <translation>D&apos;après nos informations, la commande %1 est annulée, sans remboursement confirmé.</translation>
    </message>
    <message>
        <source>Our records show %1 refunded on order %2.</source>
        <translation>D&apos;après nos informations, un montant de %1 a été remboursé sur la commande %2.</translation>
    </message>
    <message>
        <source>Our records show order %1 as refunded.</source>
        <translation>D&apos;après nos informations, la commande %1 a été remboursée.</translation>
    </message>
    <message>
        <source>We have no confirmed refund on record for order %1.</source>
        <translation>Nous n&apos;avons trace d&apos;aucun remboursement confirmé pour la commande %1.</translation>
    </message>
    <message>
        <source>The refund for the items returned from order %1 has been accepted.</source>
        <translation>Le remboursement des articles retournés de la commande %1 a été accepté.</translation>
    </message>
    <message>
        <source>The refund for order %1 has been accepted.</source>
        <translation>Le remboursement de la commande %1 a été accepté.</translation>
    </message>
    <message>
        <source>The cancellation of order %1 has been accepted.</source>
        <translation>L&apos;annulation de la commande %1 a été acceptée.</translation>
    </message>
    <message>
        <source>A refund of %1 has been issued for the items returned from order %2.</source>
        <translation>Un remboursement de %1 a été émis pour les articles retournés de la commande %2.</translation>
    </message>
    <message>
        <source>A refund of %1 for order %2 has been issued to %3.</source>
        <translation>Un remboursement de %1 pour la commande %2 a été émis sur %3.</translation>
    </message>
    <message>
        <source>Order %2 has been cancelled, and %1 has been refunded to %3.</source>
        <translation>La commande %2 a été annulée, et un montant de %1 a été remboursé sur %3.</translation>
    </message>
    <message>
        <source>A cancellation for order %1 has been requested, but has not been processed yet.</source>
        <translation>L&apos;annulation de la commande %1 a été demandée, mais n&apos;a pas encore été traitée.</translation>
    </message>
    <message>
        <source>A refund for order %1 has been requested, but has not been processed yet.</source>
        <translation>Un remboursement a été demandé pour la commande %1, mais n&apos;a pas encore été traité.</translation>
    </message>
    <message>
        <source>A cancellation for order %1 has been requested, but we cannot yet confirm that it went through.</source>
        <translation>L&apos;annulation de la commande %1 a été demandée, mais nous ne pouvons pas encore confirmer qu&apos;elle a abouti.</translation>
    </message>
    <message>
        <source>A refund for order %1 has been requested, but we cannot yet confirm that it went through.</source>
        <translation>Un remboursement a été demandé pour la commande %1, mais nous ne pouvons pas encore confirmer qu&apos;il a abouti.</translation>
    </message>
    <message>
        <source>Note by %1: %2</source>
        <translation>Note de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 erased the customer&apos;s personal details.</source>
        <translation>%1 a effacé les données personnelles du client.</translation>
    </message>
    <message>
        <source>Ordered.</source>
        <translation>Commande passée.</translation>
    </message>
    <message>
        <source>Left to refund</source>
        <translation>Reste à rembourser</translation>
    </message>
    <message>
        <source>Owed to the customer</source>
        <translation>Dû au client</translation>
    </message>
    <message>
        <source>%1 A return is on record, and has not been refunded yet.</source>
        <translation>%1 Un retour est enregistré et n&apos;a pas encore été remboursé.</translation>
    </message>
    <message>
        <source>Number, name, email, phone, card, postcode, tracking…</source>
        <translation>Numéro, nom, e-mail, tél., carte, code postal, suivi…</translation>
    </message>
    <message>
        <source>Number, name, email, phone, postcode, tracking…</source>
        <translation>Numéro, nom, e-mail, tél., code postal, suivi…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>In the system keychain</source>
        <translation>Dans le trousseau du système</translation>
    </message>
    <message>
        <source>Given when the program was started</source>
        <translation>Fournie au lancement du programme</translation>
    </message>
    <message>
        <source>Not in a keychain, so kept only until you quit</source>
        <translation>Hors trousseau, donc gardée seulement jusqu&apos;à la fermeture</translation>
    </message>
    <message>
        <source>%L1 saved, will send when back online</source>
        <translation>Enregistré&#xa0;: %L1, envoi dès la reconnexion</translation>
    </message>
    <message>
        <source>%L1 waiting to send</source>
        <translation>%L1 en attente d&apos;envoi</translation>
    </message>
    <message>
        <source>%L1 being checked</source>
        <translation>%L1 en vérification</translation>
    </message>
    <message>
        <source>%L1 paused</source>
        <translation>%L1 en suspension</translation>
    </message>
    <message>
        <source>%L1 waiting for approval</source>
        <translation>%L1 en attente d&apos;approbation</translation>
    </message>
    <message numerus="yes">
        <source>%Ln need you</source>
        <translation>
            <numerusform>%Ln à traiter</numerusform>
            <numerusform>%Ln à traiter</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Offline: %1</source>
        <translation>Hors ligne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Lecture seule</translation>
    </message>
    <message>
        <source>Nothing waiting to send</source>
        <translation>Rien en attente d&apos;envoi</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs you</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: à traiter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), from an export of %1</source>
        <translation>
            <numerusform>%Ln commande, d&apos;un export du %1</numerusform>
            <numerusform>%Ln commandes, d&apos;un export du %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This store offers no order reads</source>
        <translation>Cette boutique ne permet pas de lire les commandes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), updated %1</source>
        <translation>
            <numerusform>%Ln commande, actualisée %1</numerusform>
            <numerusform>%Ln commandes, actualisées %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetching, newest first: %Ln order(s) so far</source>
        <translation>
            <numerusform>Chargement, récentes d&apos;abord&#xa0;: déjà %Ln commande</numerusform>
            <numerusform>Chargement, récentes d&apos;abord&#xa0;: déjà %Ln commandes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), incomplete</source>
        <translation>
            <numerusform>%Ln commande, copie incomplète</numerusform>
            <numerusform>%Ln commandes, copie incomplète</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 unreadable and skipped</source>
        <translation>illisibles et ignorées&#xa0;: %1</translation>
    </message>
    <message>
        <source>older ones may be missing</source>
        <translation>d&apos;anciennes peuvent manquer</translation>
    </message>
    <message>
        <source>cannot update now</source>
        <translation>actualisation impossible pour l&apos;instant</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Commandé le</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Returned</source>
        <comment>the items that were sent back</comment>
        <translation>Articles retournés</translation>
    </message>
    <message>
        <source>Paid with</source>
        <translation>Payé par</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Émis le</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Enregistré le</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Refund receipt</source>
        <translation>Reçu de remboursement</translation>
    </message>
    <message>
        <source>Cancellation receipt</source>
        <translation>Reçu d&apos;annulation</translation>
    </message>
    <message>
        <source>When the money arrives depends on your bank.</source>
        <translation>Le délai de réception des fonds dépend de votre banque.</translation>
    </message>
    <message>
        <source>Order id: %1</source>
        <translation>ID de commande&#xa0;: %1</translation>
    </message>
    <message>
        <source>Status: %1</source>
        <translation>Statut&#xa0;: %1</translation>
    </message>
    <message>
        <source>Attempts: %1</source>
        <translation>Essais&#xa0;: %1</translation>
    </message>
    <message>
        <source>In the log: operation %1</source>
        <translation>Dans le journal&#xa0;: opération %1</translation>
    </message>
    <message>
        <source>Named by the store: %1</source>
        <translation>Indiqué par la boutique&#xa0;: %1</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>Par %1.</translation>
    </message>
    <message>
        <source>Reply: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only a refund or cancellation that has gone through has a receipt.</source>
        <translation>Il n&apos;y a de reçu que pour un remboursement ou une annulation qui a abouti.</translation>
    </message>
    <message>
        <source>Could not write %1 (%2). Choose another folder.</source>
        <translation>Impossible d&apos;écrire %1 (%2). Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Cannot be reached</source>
        <translation>Injoignable</translation>
    </message>
    <message>
        <source>Not in step</source>
        <translation>Non synchronisé</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Connecté</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de données</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Votre rôle</translation>
    </message>
    <message>
        <source>Your limits</source>
        <translation>Vos plafonds</translation>
    </message>
    <message>
        <source>Every refund needs approval</source>
        <translation>Tout remboursement doit être approuvé</translation>
    </message>
    <message>
        <source>For an order: %1. For a day: %2.</source>
        <translation>Par commande&#xa0;: %1. Par jour&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Not yet shared</source>
        <translation>Pas encore partagé</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Restauré</translation>
    </message>
    <message>
        <source>On %1, the database was found to have gone back in time. Start every desk, and check the members and their limits.</source>
        <translation>Le %1, il a été constaté que la base de données était revenue en arrière. Démarrez tous les postes, et vérifiez les membres et leurs plafonds.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) for your approval</source>
        <translation>
            <numerusform>%Ln demande attend votre approbation</numerusform>
            <numerusform>%Ln demandes attendent votre approbation</numerusform>
        </translation>
    </message>
    <message>
        <source>Open Approvals in Merchant Portal to decide.</source>
        <translation>Ouvrez Approbations dans Merchant Portal pour décider.</translation>
    </message>
    <message>
        <source>The team cannot be reached, so sending waits.</source>
        <translation>L&apos;équipe est injoignable, donc l&apos;envoi attend.</translation>
    </message>
    <message>
        <source>The team&apos;s unattended sender sends to this store.</source>
        <translation>C&apos;est le service d&apos;envoi automatique de l&apos;équipe qui envoie à cette boutique.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the team&apos;s stores, so nothing is sent to it. Unless the team has that store under another address, ask an admin to add %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une boutique de l&apos;équipe, donc rien ne lui est envoyé. À moins que l&apos;équipe n&apos;ait cette boutique sous une autre adresse, demandez à un admin d&apos;ajouter %2.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>The same as yours</source>
        <translation>La même que la vôtre</translation>
    </message>
    <message>
        <source>Search box, lists and questions</source>
        <translation>Champ de recherche, listes et questions</translation>
    </message>
    <message>
        <source>Open the first match, or confirm</source>
        <translation>Ouvrir le premier résultat, ou confirmer</translation>
    </message>
    <message>
        <source>From the search box to the list</source>
        <translation>Du champ de recherche à la liste</translation>
    </message>
    <message>
        <source>From the list to the order&apos;s buttons</source>
        <translation>De la liste aux boutons de la commande</translation>
    </message>
    <message>
        <source>Back to the first result</source>
        <translation>Revenir au premier résultat</translation>
    </message>
    <message>
        <source>Clear the search, or go back</source>
        <translation>Vider la recherche, ou revenir</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>To refund one order after another: type its number, press %1, check the question, and press Enter. The search box is then ready for the next.</source>
        <translation>Pour rembourser des commandes à la suite&#xa0;: saisissez le numéro, appuyez sur %1, vérifiez la question, puis appuyez sur Entrée. Le champ de recherche est alors prêt pour la suivante.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>The latest lines of %1. It holds no keys, notes or customer details.</source>
        <translation>Les dernières lignes de %1. Ce fichier ne contient ni clés, ni notes, ni données de clients.</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Ouvrir le fichier</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>%1, on Qt %2</source>
        <translation>%1, sur Qt %2</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>MIT</source>
        <translation>MIT</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Dossier de données</translation>
    </message>
    <message>
        <source>Spreadsheets and lists (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>Feuilles de calcul et listes (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Workbook (*.xlsx)</source>
        <translation>Classeur (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Use no thousands mark, and at most two decimals.</source>
        <translation>«&#xa0;%1&#xa0;» peut se lire de deux façons. N&apos;utilisez pas de séparateur de milliers, et deux décimales au plus.</translation>
    </message>
    <message>
        <source>Method</source>
        <comment>of shipping</comment>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Asked for before, and not settled yet: %L1. To see them: %2</source>
        <translation>Déjà demandés et pas encore clôturés&#xa0;: %L1. Pour les voir&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Rien de nouveau</translation>
    </message>
    <message>
        <source>No row was ready, so this batch pays nothing. What was asked for before is in the outbox.</source>
        <translation>Aucune ligne n&apos;était prête, ce lot ne paie donc rien. Ce qui avait déjà été demandé est dans la boîte d&apos;envoi.</translation>
    </message>
    <message>
        <source>New rows done</source>
        <translation>Nouvelles lignes faites</translation>
    </message>
    <message>
        <source>Other rows had been asked for before. The outbox shows how they stand.</source>
        <translation>D&apos;autres lignes avaient déjà été demandées. La boîte d&apos;envoi indique où elles en sont.</translation>
    </message>
    <message>
        <source>Asked for before, so not in this batch</source>
        <translation>Déjà demandés, donc absents de ce lot</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Customer&apos;s request</source>
        <translation>Demande du client</translation>
    </message>
    <message>
        <source>Damaged or faulty</source>
        <translation>Endommagé ou défectueux</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>Non livré</translation>
    </message>
    <message>
        <source>Wrong item</source>
        <translation>Mauvais article</translation>
    </message>
    <message>
        <source>Ordered twice</source>
        <translation>Commande en double</translation>
    </message>
    <message>
        <source>Goodwill</source>
        <translation>Geste commercial</translation>
    </message>
    <message>
        <source>Suspected fraud</source>
        <translation>Suspicion de fraude</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel de produit</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>The store cannot be reached.</source>
        <translation>La boutique est injoignable.</translation>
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
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>portal::ConnectionCheck</name>
    <message>
        <source>The key is accepted for reading. Its right to refund shows only at a refund.</source>
        <translation>La clé est acceptée en lecture. Son droit de rembourser ne se verra que lors d&apos;un remboursement.</translation>
    </message>
    <message>
        <source>Orders are listed, so sync and search work.</source>
        <translation>Les commandes sont listées&#xa0;: la synchronisation et la recherche fonctionnent donc.</translation>
    </message>
    <message>
        <source>Reading one order was not checked: the store lists none.</source>
        <translation>La lecture d&apos;une commande n&apos;a pas été vérifiée&#xa0;: la boutique n&apos;en liste aucune.</translation>
    </message>
    <message>
        <source>%1 answers, but nothing shows that it is the store, or that it runs on %2.</source>
        <translation>%1 répond, mais rien n&apos;indique qu&apos;il s&apos;agit de la boutique, ni qu&apos;elle utilise %2.</translation>
    </message>
    <message>
        <source>%1 was not called.</source>
        <translation>Aucun appel n&apos;a été fait à %1.</translation>
    </message>
    <message>
        <source>The address is probably %1.</source>
        <translation>L&apos;adresse est probablement %1.</translation>
    </message>
    <message>
        <source>Try that address</source>
        <translation>Essayer cette adresse</translation>
    </message>
    <message>
        <source>Check the address and the kind of store.</source>
        <translation>Vérifiez l&apos;adresse et le type de boutique.</translation>
    </message>
    <message>
        <source>The key could not be verified.</source>
        <translation>La clé n&apos;a pas pu être vérifiée.</translation>
    </message>
    <message>
        <source>Each order can be checked before a send.</source>
        <translation>Chaque commande peut être vérifiée avant un envoi.</translation>
    </message>
    <message>
        <source>Reading one order failed. %1</source>
        <translation>La lecture d&apos;une commande a échoué. %1</translation>
    </message>
    <message>
        <source>%1 Operations go out with no check before them.</source>
        <translation>%1 Les opérations partent sans vérification préalable.</translation>
    </message>
    <message>
        <source>Reading one order failed. %1 Sending waits for this read. %2</source>
        <translation>La lecture d&apos;une commande a échoué. %1 L&apos;envoi attend cette lecture. %2</translation>
    </message>
    <message>
        <source>Turn order reads off</source>
        <translation>Désactiver la lecture des commandes</translation>
    </message>
    <message>
        <source>The order&apos;s returns can be read.</source>
        <translation>Les retours de la commande peuvent être lus.</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 répond.</translation>
    </message>
</context>
<context>
    <name>portal::DemoStore</name>
    <message>
        <source>The demo is running already, in another window.</source>
        <translation>La démo est déjà lancée, dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>The demo store, %1, did not start: %2</source>
        <translation>La boutique de démo, %1, n&apos;a pas démarré&#xa0;: %2</translation>
    </message>
    <message>
        <source>Merchant Portal (demo)</source>
        <translation>Merchant Portal (démo)</translation>
    </message>
</context>
<context>
    <name>portal::Doctor</name>
    <message>
        <source>In step, as %1.</source>
        <translation>Synchronisé, en tant que %1.</translation>
    </message>
    <message>
        <source>Paused. &quot;resume&quot; ends that.</source>
        <translation>Suspendu. «&#xa0;resume&#xa0;» y met fin.</translation>
    </message>
    <message>
        <source>Sound. Unsettled: %1, of which in review: %2.</source>
        <translation>En bon état. Non clôturé&#xa0;: %1, dont à examiner&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It holds a key for this store.</source>
        <translation>Il contient une clé pour cette boutique.</translation>
    </message>
    <message>
        <source>It works, and holds no key for this store.</source>
        <translation>Il fonctionne, et ne contient aucune clé pour cette boutique.</translation>
    </message>
    <message>
        <source>MERCHANT_PORTAL_API_KEY is set, and is used instead.</source>
        <translation>MERCHANT_PORTAL_API_KEY est définie, et utilisée à la place.</translation>
    </message>
</context>
<context>
    <name>portal::OrderCache</name>
    <message>
        <source>The local copy was begun afresh during this sync. Sync again.</source>
        <translation>La copie locale a été réinitialisée pendant cette synchronisation. Synchronisez de nouveau.</translation>
    </message>
</context>
<context>
    <name>portal::OrderLookups</name>
    <message>
        <source>The store is slow to answer.</source>
        <translation>La boutique tarde à répondre.</translation>
    </message>
</context>
<context>
    <name>portal::ui::ActionController</name>
    <message>
        <source>%1 was not taken back</source>
        <translation>%1&#xa0;: l&apos;opération n&apos;a pas été retirée</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Rien n&apos;a été enregistré</translation>
    </message>
    <message>
        <source>Say how much to refund first.</source>
        <translation>Indiquez d&apos;abord combien rembourser.</translation>
    </message>
    <message>
        <source>Once it is received: %1</source>
        <translation>Après réception&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose at least one item first.</source>
        <translation>Choisissez d&apos;abord au moins un article.</translation>
    </message>
    <message>
        <source>%1 was not changed</source>
        <translation>%1&#xa0;: rien n&apos;a été modifié</translation>
    </message>
    <message>
        <source>%1: your decision was not recorded</source>
        <translation>%1&#xa0;: votre décision n&apos;a pas été enregistrée</translation>
    </message>
    <message>
        <source>Say what you checked</source>
        <translation>Indiquez ce que vous avez vérifié</translation>
    </message>
    <message>
        <source>The meaning of &quot;%1&quot; was not saved</source>
        <translation>Le sens de «&#xa0;%1&#xa0;» n&apos;a pas été enregistré</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Choose what it means</source>
        <translation>Choisir le sens</translation>
    </message>
    <message>
        <source>Choose what it means first.</source>
        <translation>Choisissez d&apos;abord le sens.</translation>
    </message>
    <message>
        <source>What the portal sent, and what came back. Reasons and notes are left out; the store&apos;s replies may name the customer.</source>
        <translation>Ce que le portail a envoyé, et ce qu&apos;il a reçu. Les motifs et les notes sont omis&#xa0;; les réponses de la boutique peuvent nommer le client.</translation>
    </message>
    <message>
        <source>The receipt was not saved</source>
        <translation>Le reçu n&apos;a pas été enregistré</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <translation>Enregistrer le reçu</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Receipt saved</source>
        <translation>Reçu enregistré</translation>
    </message>
    <message>
        <source>%1 was not saved, and will not be sent</source>
        <translation>%1&#xa0;: l&apos;opération n&apos;a pas été enregistrée, et ne sera pas envoyée</translation>
    </message>
    <message>
        <source>%1 had been saved already</source>
        <translation>%1&#xa0;: l&apos;opération était déjà enregistrée</translation>
    </message>
    <message>
        <source>Another program asked for it just before you, so your reason and note were not recorded. It stands at &quot;%1&quot;.</source>
        <translation>Un autre programme l&apos;a demandée juste avant vous&#xa0;: votre motif et votre note n&apos;ont donc pas été enregistrés. Son statut est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It is not certain whether this was saved</source>
        <translation>On ne sait pas avec certitude si ceci a été enregistré</translation>
    </message>
</context>
<context>
    <name>portal::ui::ApprovalsPage</name>
    <message>
        <source>Requests</source>
        <translation>Demandes</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Approuver…</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>Rejeter…</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Approbations</translation>
    </message>
    <message>
        <source>What waits for a manager. Enter approves, and Delete declines.</source>
        <translation>Ce qui attend un responsable. Entrée approuve, Suppr rejette.</translation>
    </message>
    <message>
        <source>Show the order</source>
        <translation>Voir la commande</translation>
    </message>
    <message>
        <source>Nothing waits for approval</source>
        <translation>Rien n&apos;attend d&apos;approbation</translation>
    </message>
    <message>
        <source>A request above a member&apos;s limit appears here, for a manager to decide on.</source>
        <translation>Une demande qui dépasse le plafond d&apos;un membre apparaît ici, pour qu&apos;un responsable décide.</translation>
    </message>
    <message>
        <source>Could not read the outbox</source>
        <translation>Impossible de lire la boîte d&apos;envoi</translation>
    </message>
</context>
<context>
    <name>portal::ui::BackupController</name>
    <message>
        <source>The daily backup failed</source>
        <translation>La sauvegarde quotidienne a échoué</translation>
    </message>
    <message>
        <source>Back up the outbox</source>
        <translation>Sauvegarder la boîte d&apos;envoi</translation>
    </message>
    <message>
        <source>Backups (*.sqlite)</source>
        <translation>Sauvegardes (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Choose the backup to restore</source>
        <translation>Choisir la sauvegarde à restaurer</translation>
    </message>
    <message>
        <source>Choose the folder for daily backups</source>
        <translation>Choisir le dossier des sauvegardes quotidiennes</translation>
    </message>
    <message>
        <source>The folder for backups was not changed</source>
        <translation>Le dossier des sauvegardes n&apos;a pas été changé</translation>
    </message>
    <message>
        <source>The outbox is backed up</source>
        <translation>La boîte d&apos;envoi est sauvegardée</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Aucune sauvegarde n&apos;a été faite</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Rien n&apos;a été restauré</translation>
    </message>
</context>
<context>
    <name>portal::ui::BackupPanel</name>
    <message>
        <source>Use the data folder</source>
        <translation>Utiliser le dossier de données</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>Back up now…</source>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Choisir le dossier…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Latest daily</source>
        <translation>Dernière quotidienne</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucune pour l&apos;instant</translation>
    </message>
    <message>
        <source>Every store&apos;s records are backed up on each day that the portal runs, and the last %1 are kept.</source>
        <translation>Le registre de chaque boutique est sauvegardé chaque jour où le portail fonctionne, et les %1 dernières sauvegardes sont conservées.</translation>
    </message>
    <message>
        <source>This folder is on the same disk as the outbox; one on another drive is safer.</source>
        <translation>Ce dossier est sur le même disque que la boîte d&apos;envoi&#xa0;; un autre disque est plus sûr.</translation>
    </message>
</context>
<context>
    <name>portal::ui::BatchPanel</name>
    <message>
        <source>Pause</source>
        <translation>Suspendre</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Arrêter…</translation>
    </message>
    <message>
        <source>What did not go through</source>
        <translation>Ce qui n&apos;a pas abouti</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Save the results…</source>
        <translation>Enregistrer les résultats…</translation>
    </message>
    <message>
        <source>Refused, or waiting for you</source>
        <translation>Refusé, ou à traiter</translation>
    </message>
    <message>
        <source>Rows that were not sent</source>
        <translation>Lignes non envoyées</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>Montants</translation>
    </message>
    <message>
        <source>The batch was not changed</source>
        <translation>Le lot n&apos;a pas été modifié</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuellement</translation>
    </message>
    <message>
        <source>It is paused, and stays so if you go back.</source>
        <translation>Le lot est suspendu, et le reste si vous choisissez «&#xa0;Revenir&#xa0;».</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Enregistrer les résultats</translation>
    </message>
</context>
<context>
    <name>portal::ui::BatchesPage</name>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Coller une liste…</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Lots</translation>
    </message>
    <message>
        <source>Opening the batches…</source>
        <translation>Ouverture des lots…</translation>
    </message>
    <message>
        <source>Many orders at once, each paid back once.</source>
        <translation>Plusieurs commandes à la fois, chacune remboursée une seule fois.</translation>
    </message>
    <message>
        <source>Choose the list of orders</source>
        <translation>Choisir la liste de commandes</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>An order&apos;s number or id on each line, or cells copied from a spreadsheet.</source>
        <translation>Un numéro ou un ID de commande par ligne, ou des cellules copiées d&apos;un tableur.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Liste collée</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>No batches yet</source>
        <translation>Aucun lot pour l&apos;instant</translation>
    </message>
    <message>
        <source>Drop a CSV, TSV or xlsx file here, paste a list, or select several orders with Ctrl or Shift.
You see what becomes of each row before anything is saved.</source>
        <translation>Déposez ici un fichier CSV, TSV ou xlsx, collez une liste, ou sélectionnez plusieurs commandes avec Ctrl ou Maj.
Vous voyez ce que devient chaque ligne avant tout enregistrement.</translation>
    </message>
    <message>
        <source>Could not read the batches</source>
        <translation>Impossible de lire les lots</translation>
    </message>
</context>
<context>
    <name>portal::ui::BulkResolveDialog</name>
    <message>
        <source>Decide on several at once</source>
        <translation>Décider pour plusieurs</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Mark not done…</source>
        <translation>Marquer non fait…</translation>
    </message>
    <message>
        <source>Mark done…</source>
        <translation>Marquer fait…</translation>
    </message>
    <message>
        <source>Send…</source>
        <translation>Envoyer…</translation>
    </message>
    <message>
        <source>Operations in review</source>
        <translation>Opérations à examiner</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Opération</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Order in the store</source>
        <translation>Commande dans la boutique</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Cocher</translation>
    </message>
    <message>
        <source>all</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>done in the store</source>
        <translation>faites dans la boutique</translation>
    </message>
    <message>
        <source>not done there</source>
        <translation>non faites</translation>
    </message>
    <message>
        <source>Why each is here: %1</source>
        <translation>Pourquoi chacune est ici&#xa0;: %1</translation>
    </message>
    <message>
        <source> Or: </source>
        <translation> Ou&#xa0;: </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Say what you checked</source>
        <translation>Indiquez ce que vous avez vérifié</translation>
    </message>
    <message>
        <source>It is not certain whether your decision was recorded</source>
        <translation>On ne sait pas avec certitude si votre décision a été enregistrée</translation>
    </message>
    <message>
        <source>Your decision was not recorded</source>
        <translation>Votre décision n&apos;a pas été enregistrée</translation>
    </message>
</context>
<context>
    <name>portal::ui::ChoiceList</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>portal::ui::CustomerOrders</name>
    <message>
        <source>This customer</source>
        <translation>Ce client</translation>
    </message>
    <message>
        <source>List them all</source>
        <translation>Tout afficher</translation>
    </message>
</context>
<context>
    <name>portal::ui::DayChart</name>
    <message>
        <source>Amounts by day</source>
        <translation>Montants par jour</translation>
    </message>
    <message>
        <source>Up to this much</source>
        <translation>Au plus ce montant</translation>
    </message>
</context>
<context>
    <name>portal::ui::DayFilter</name>
    <message>
        <source>From</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>to</source>
        <translation>au</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Toute date</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd&apos;hui</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Entre…</translation>
    </message>
</context>
<context>
    <name>portal::ui::DemoBar</name>
    <message>
        <source>Demo: sample orders, no real money</source>
        <translation>Démo&#xa0;: commandes et argent fictifs</translation>
    </message>
    <message>
        <source>Go offline</source>
        <translation>Passer hors ligne</translation>
    </message>
    <message>
        <source>Come back online</source>
        <translation>Repasser en ligne</translation>
    </message>
    <message>
        <source>The next reply will be lost</source>
        <translation>La prochaine réponse sera perdue</translation>
    </message>
    <message>
        <source>Lose the next reply</source>
        <translation>Perdre la prochaine réponse</translation>
    </message>
    <message>
        <source>%1 on #%2</source>
        <translation>%1 sur #%2</translation>
    </message>
    <message>
        <source>The store&apos;s own ledger shows no payment yet.</source>
        <translation>Les comptes de la boutique n&apos;indiquent encore aucun paiement.</translation>
    </message>
    <message numerus="yes">
        <source>The store&apos;s own ledger shows %Ln payment(s): %1</source>
        <translation>
            <numerusform>Les comptes de la boutique indiquent %Ln paiement&#xa0;: %1</numerusform>
            <numerusform>Les comptes de la boutique indiquent %Ln paiements&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The demo store has stopped. Start the demo again; what is saved will resume.</source>
        <translation>La boutique de démo s&apos;est arrêtée. Relancez la démo&#xa0;; ce qui est enregistré reprendra.</translation>
    </message>
</context>
<context>
    <name>portal::ui::DifferencesView</name>
    <message>
        <source>Differences</source>
        <translation>Écarts</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Ici</translation>
    </message>
    <message>
        <source>In the store</source>
        <translation>Boutique</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Débité</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>Recomparer</translation>
    </message>
    <message>
        <source>Save the list…</source>
        <translation>Enregistrer la liste…</translation>
    </message>
    <message>
        <source>%1 They could not be updated: %2</source>
        <translation>%1 Elles n&apos;ont pas pu être actualisées&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>portal::ui::ErasureController</name>
    <message>
        <source>Erase a customer</source>
        <translation>Effacer un client</translation>
    </message>
    <message>
        <source>As their orders have it</source>
        <translation>Tel qu&apos;il figure dans ses commandes</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>You see what would be removed before anything is.</source>
        <translation>Vous voyez ce qui serait supprimé avant toute suppression.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Continuer…</translation>
    </message>
    <message>
        <source>Nothing was erased</source>
        <translation>Rien n&apos;a été effacé</translation>
    </message>
    <message>
        <source>Erasing the customer…</source>
        <translation>Effacement du client…</translation>
    </message>
    <message>
        <source>With many orders, this takes a while. You can go on working.</source>
        <translation>S&apos;il y a beaucoup de commandes, cela prend du temps. Vous pouvez continuer à travailler.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The erasure is not finished</source>
        <translation>L&apos;effacement n&apos;est pas terminé</translation>
    </message>
</context>
<context>
    <name>portal::ui::ImportDialog</name>
    <message>
        <source>I do not know: block these orders</source>
        <translation>Je ne sais pas&#xa0;: bloquer ces commandes</translation>
    </message>
    <message>
        <source>Import orders: %1</source>
        <translation>Importer des commandes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Found as</source>
        <translation>Trouvé comme</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>If rows name none</source>
        <translation>Si les lignes n&apos;en ont pas</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Selon le fichier</translation>
    </message>
    <message>
        <source>Point: 1,234.50</source>
        <translation>Point&#xa0;: 1,234.50</translation>
    </message>
    <message>
        <source>Comma: 1.234,50</source>
        <translation>Virgule&#xa0;: 1.234,50</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Jour d&apos;abord</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mois d&apos;abord</translation>
    </message>
    <message>
        <source>Exported on</source>
        <translation>Exporté le</translation>
    </message>
    <message>
        <source>Currency code</source>
        <translation>Code devise</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Séparateur décimal</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Dates</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import en cours…</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Lecture du fichier…</translation>
    </message>
    <message>
        <source>A large file takes some seconds.</source>
        <translation>Un gros fichier prend quelques secondes.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln order(s)</source>
        <translation>
            <numerusform>%Ln commande importée</numerusform>
            <numerusform>%Ln commandes importées</numerusform>
        </translation>
    </message>
    <message>
        <source>They are as of %1.</source>
        <translation>Les données datent du %1.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>It cannot be imported yet</source>
        <translation>L&apos;import n&apos;est pas encore possible</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) can be imported</source>
        <translation>
            <numerusform>%Ln commande peut être importée</numerusform>
            <numerusform>%Ln commandes peuvent être importées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) can be imported; rows skipped: %L1, and any order that they name is blocked</source>
        <translation>
            <numerusform>%Ln commande peut être importée&#xa0;; lignes ignorées&#xa0;: %L1, et toute commande qu&apos;elles citent est bloquée</numerusform>
            <numerusform>%Ln commandes peuvent être importées&#xa0;; lignes ignorées&#xa0;: %L1, et toute commande qu&apos;elles citent est bloquée</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is read as: %1</source>
        <translation>La première est lue ainsi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Statuses %L1</source>
        <translation>Statuts %L1</translation>
    </message>
</context>
<context>
    <name>portal::ui::ItemPicker</name>
    <message>
        <source>%1 ordered for %2</source>
        <translation>Commandé&#xa0;: %1 pour %2</translation>
    </message>
    <message>
        <source>%1 ordered</source>
        <translation>Commandé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 returned</source>
        <translation>retourné&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 in a return</source>
        <translation>%1 dans un retour</translation>
    </message>
    <message>
        <source>%1 refunded</source>
        <translation>remboursé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Quantity of %1</source>
        <translation>Quantité de %1</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> sur %1</translation>
    </message>
    <message>
        <source>Chosen: none</source>
        <translation>Sélection&#xa0;: aucune</translation>
    </message>
    <message>
        <source>Chosen: %L1 in all</source>
        <translation>Sélection&#xa0;: %L1 au total</translation>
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
        <translation>La boîte d&apos;envoi est inutilisable</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>There is no store named &quot;%1&quot;. This is &quot;%2&quot;.</source>
        <translation>Aucune boutique ne s&apos;appelle «&#xa0;%1&#xa0;». Celle-ci est «&#xa0;%2&#xa0;».</translation>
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
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>Ajouter un membre</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Aucun plafond</translation>
    </message>
    <message>
        <source>Stays as it is</source>
        <translation>Reste inchangé</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Limit for an order</source>
        <translation>Plafond par commande</translation>
    </message>
    <message>
        <source>Limit for 24 hours</source>
        <translation>Plafond sur 24&#xa0;h</translation>
    </message>
    <message>
        <source>For a currency that needs another limit, write 500; JPY 75000.</source>
        <translation>Si une devise exige un autre plafond, écrivez 500; JPY 75000.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Add member</source>
        <translation>Ajouter le membre</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>Membre ajouté&#xa0;: %1</translation>
    </message>
    <message>
        <source>The server had that login already, so it keeps its own password.</source>
        <translation>Cet identifiant existait déjà sur le serveur&#xa0;: il garde donc son propre mot de passe.</translation>
    </message>
</context>
<context>
    <name>portal::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Connect a store…</source>
        <translation>&amp;Connecter une boutique…</translation>
    </message>
    <message>
        <source>&amp;Join or create a team…</source>
        <translation>Re&amp;joindre ou créer une équipe…</translation>
    </message>
    <message>
        <source>Batch from a &amp;file…</source>
        <translation>Lot depuis un &amp;fichier…</translation>
    </message>
    <message>
        <source>Batch from a &amp;pasted list…</source>
        <translation>Lot depuis une &amp;liste collée…</translation>
    </message>
    <message>
        <source>&amp;Import an order export…</source>
        <translation>&amp;Importer un export de commandes…</translation>
    </message>
    <message>
        <source>&amp;Back up the outbox…</source>
        <translation>&amp;Sauvegarder la boîte d&apos;envoi…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>&amp;Commande</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Re&amp;chercher</translation>
    </message>
    <message>
        <source>&amp;Refund…</source>
        <translation>&amp;Rembourser…</translation>
    </message>
    <message>
        <source>&amp;Cancel order…</source>
        <translation>&amp;Annuler la commande…</translation>
    </message>
    <message>
        <source>Re&amp;turn items…</source>
        <translation>Re&amp;tourner des articles…</translation>
    </message>
    <message>
        <source>&amp;Undo what was just saved</source>
        <translation>Ret&amp;irer ce qui vient d&apos;être enregistré</translation>
    </message>
    <message>
        <source>Copy &amp;status for the customer</source>
        <translation>Copier le &amp;statut pour le client</translation>
    </message>
    <message>
        <source>Customer&apos;s &amp;language</source>
        <translation>&amp;Langue du client</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>Ajouter une &amp;note</translation>
    </message>
    <message>
        <source>&amp;Open in the store</source>
        <translation>&amp;Ouvrir dans la boutique</translation>
    </message>
    <message>
        <source>Save recei&amp;pt…</source>
        <translation>Enre&amp;gistrer le reçu…</translation>
    </message>
    <message>
        <source>Key and &amp;evidence</source>
        <translation>Clé et &amp;preuves</translation>
    </message>
    <message>
        <source>Er&amp;ase a customer…</source>
        <translation>&amp;Effacer un client…</translation>
    </message>
    <message>
        <source>&amp;Store</source>
        <translation>&amp;Boutique</translation>
    </message>
    <message>
        <source>&amp;Update orders</source>
        <translation>&amp;Actualiser les commandes</translation>
    </message>
    <message>
        <source>&amp;Send now</source>
        <translation>&amp;Envoyer maintenant</translation>
    </message>
    <message>
        <source>&amp;Pause or resume sending</source>
        <translation>&amp;Suspendre ou reprendre l&apos;envoi</translation>
    </message>
    <message>
        <source>&amp;Next store</source>
        <translation>&amp;Boutique suivante</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Orders</source>
        <translation>&amp;Commandes</translation>
    </message>
    <message>
        <source>Out&amp;box</source>
        <translation>&amp;Boîte d&apos;envoi</translation>
    </message>
    <message>
        <source>B&amp;atches</source>
        <translation>&amp;Lots</translation>
    </message>
    <message>
        <source>&amp;Reports</source>
        <translation>&amp;Rapports</translation>
    </message>
    <message>
        <source>A&amp;pprovals</source>
        <translation>&amp;Approbations</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Paramètres</translation>
    </message>
    <message>
        <source>&amp;Latest refusal or review</source>
        <translation>&amp;Dernier refus ou cas à examiner</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>Afficher le &amp;journal</translation>
    </message>
    <message>
        <source>&amp;About Merchant Portal</source>
        <translation>À &amp;propos de Merchant Portal</translation>
    </message>
</context>
<context>
    <name>portal::ui::MessageBars</name>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
</context>
<context>
    <name>portal::ui::NoteField</name>
    <message>
        <source>Note or ticket number, for staff only</source>
        <translation>Note ou n° de ticket, à usage interne</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Ajouter la note</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nouvelle note</translation>
    </message>
    <message>
        <source>The note was not saved. %1</source>
        <translation>La note n&apos;a pas été enregistrée. %1</translation>
    </message>
</context>
<context>
    <name>portal::ui::OperationCard</name>
    <message>
        <source>Asked by %1, %2</source>
        <translation>Demandé par %1, %2</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Approuvé par %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Suspendre</translation>
    </message>
    <message>
        <source>Save receipt…</source>
        <translation>Enregistrer le reçu…</translation>
    </message>
    <message>
        <source>Key and evidence</source>
        <translation>Clé et preuves</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Décider</translation>
    </message>
</context>
<context>
    <name>portal::ui::OperationPanel</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrderDetails</name>
    <message>
        <source>Dispute</source>
        <translation>Litige</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Livraison</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Copy where it is</source>
        <translation>Copier le suivi</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>Open in the store</source>
        <translation>Ouvrir dans la boutique</translation>
    </message>
    <message>
        <source>Erase this customer…</source>
        <translation>Effacer ce client…</translation>
    </message>
    <message>
        <source>Order id: %1</source>
        <translation>ID de commande&#xa0;: %1</translation>
    </message>
    <message>
        <source>Order id: %1. The store&apos;s admin also calls it #%2.</source>
        <translation>ID de commande&#xa0;: %1. L&apos;administration de la boutique l&apos;appelle aussi #%2.</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrderPanel</name>
    <message>
        <source>No order open</source>
        <translation>Aucune commande affichée</translation>
    </message>
    <message>
        <source>Say what this status means…</source>
        <translation>Définir ce statut…</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Rembourser</translation>
    </message>
    <message>
        <source>Cancel order</source>
        <translation>Annuler la commande</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Return items</source>
        <translation>Retourner des articles</translation>
    </message>
    <message>
        <source>Copy status</source>
        <translation>Copier le statut</translation>
    </message>
    <message>
        <source>No refund or cancellation of this order has gone through from the portal.</source>
        <translation>Aucun remboursement ni aucune annulation de cette commande n&apos;a abouti depuis le portail.</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Rien n&apos;a été enregistré</translation>
    </message>
    <message>
        <source>Copied for the customer</source>
        <translation>Copié pour le client</translation>
    </message>
    <message>
        <source>The store names no page for this order.</source>
        <translation>La boutique n&apos;indique aucune page pour cette commande.</translation>
    </message>
    <message>
        <source>This may be out of date, and its items have not been fetched. %1</source>
        <translation>Ces données ne sont peut-être plus à jour, et les articles n&apos;ont pas été chargés. %1</translation>
    </message>
    <message>
        <source>This may be out of date. %1</source>
        <translation>Ces données ne sont peut-être plus à jour. %1</translation>
    </message>
    <message>
        <source>Order by id</source>
        <translation>Commande par ID</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrderSearchBar</name>
    <message>
        <source>Order date</source>
        <translation>Date de commande</translation>
    </message>
    <message>
        <source>Any SKU</source>
        <translation>Tout SKU</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Search orders</source>
        <translation>Rechercher des commandes</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvertes</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Remboursées</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulées</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>Dû au client</translation>
    </message>
    <message>
        <source>Orders on which the customer is still owed money</source>
        <translation>Commandes sur lesquelles une somme est encore due au client</translation>
    </message>
    <message>
        <source>Only orders with this SKU</source>
        <translation>Seulement les commandes avec ce SKU</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Les afficher</translation>
    </message>
    <message>
        <source>The filters hide orders that match.</source>
        <translation>Les filtres masquent des commandes qui correspondent.</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrdersPage</name>
    <message>
        <source>Orders</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Choose an order to see it, refund it or cancel it.</source>
        <translation>Choisissez une commande pour la voir, la rembourser ou l&apos;annuler.</translation>
    </message>
    <message>
        <source>Import an order export…</source>
        <translation>Importer un export de commandes…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Articles</translation>
    </message>
    <message>
        <source>Choose the store&apos;s order export</source>
        <translation>Choisir l&apos;export de commandes de la boutique</translation>
    </message>
    <message>
        <source>Which order?</source>
        <translation>Quelle commande&#xa0;?</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Open as an order id</source>
        <translation>Ouvrir comme ID de commande</translation>
    </message>
    <message>
        <source>Could not search</source>
        <translation>Recherche impossible</translation>
    </message>
    <message>
        <source>Nothing matches these filters</source>
        <translation>Rien ne correspond à ces filtres</translation>
    </message>
    <message>
        <source>Try another status, date or SKU.</source>
        <translation>Essayez un autre statut, une autre date ou un autre SKU.</translation>
    </message>
    <message>
        <source>No match in the imported orders</source>
        <translation>Aucun résultat dans les commandes importées</translation>
    </message>
    <message>
        <source>The order may be newer than the export. Its id works in any case.</source>
        <translation>La commande est peut-être plus récente que l&apos;export. Son ID fonctionne dans tous les cas.</translation>
    </message>
    <message>
        <source>This store offers no order list</source>
        <translation>Cette boutique ne fournit pas de liste de commandes</translation>
    </message>
    <message>
        <source>Paste an order&apos;s id above to refund or cancel it, or import an export to look orders up.</source>
        <translation>Collez ci-dessus l&apos;ID d&apos;une commande pour la rembourser ou l&apos;annuler, ou importez un export pour consulter les commandes.</translation>
    </message>
    <message>
        <source>No order matches</source>
        <translation>Aucune commande ne correspond</translation>
    </message>
    <message>
        <source>No match so far</source>
        <translation>Aucun résultat pour l&apos;instant</translation>
    </message>
    <message>
        <source>Try fewer words, or part of the email or phone number.</source>
        <translation>Essayez avec moins de mots, ou une partie de l&apos;e-mail ou du numéro de téléphone.</translation>
    </message>
    <message>
        <source>The local copy is not complete, so the order may still be in the store.</source>
        <translation>La copie locale est incomplète&#xa0;: la commande peut donc quand même exister dans la boutique.</translation>
    </message>
    <message>
        <source>Could not fetch the orders</source>
        <translation>Impossible de charger les commandes</translation>
    </message>
    <message>
        <source>%1
You can still paste an order&apos;s id above.</source>
        <translation>%1
Vous pouvez toujours coller ci-dessus l&apos;ID d&apos;une commande.</translation>
    </message>
    <message>
        <source>Fetching orders…</source>
        <translation>Chargement des commandes…</translation>
    </message>
    <message>
        <source>They appear here as they arrive.</source>
        <translation>Elles s&apos;affichent ici au fur et à mesure.</translation>
    </message>
    <message>
        <source>No orders yet</source>
        <translation>Pas encore de commandes</translation>
    </message>
    <message>
        <source>The store has none.</source>
        <translation>La boutique n&apos;en a aucune.</translation>
    </message>
</context>
<context>
    <name>portal::ui::OutboxPage</name>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Needs someone</source>
        <translation>À traiter par quelqu&apos;un</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>À traiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Asked %1</source>
        <translation>Demandé %1</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>Envoyer maintenant</translation>
    </message>
    <message>
        <source>Decide on several at once…</source>
        <translation>Décider pour plusieurs…</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Opérations</translation>
    </message>
    <message>
        <source>Choose an operation to see its order and its history.</source>
        <translation>Choisissez une opération pour voir sa commande et son historique.</translation>
    </message>
    <message>
        <source>Opening the outbox…</source>
        <translation>Ouverture de la boîte d&apos;envoi…</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Opération</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Demandé par</translation>
    </message>
    <message>
        <source>Reason or remark</source>
        <translation>Motif ou remarque</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Boîte d&apos;envoi</translation>
    </message>
    <message>
        <source>What the portal has asked of the store.</source>
        <translation>Ce que le portail a demandé à la boutique.</translation>
    </message>
    <message>
        <source>Pause sending</source>
        <translation>Suspendre l&apos;envoi</translation>
    </message>
    <message>
        <source>Pause this desk</source>
        <translation>Suspendre ce poste</translation>
    </message>
    <message>
        <source>Resume sending</source>
        <translation>Reprendre l&apos;envoi</translation>
    </message>
    <message>
        <source>Nothing in the outbox matches</source>
        <translation>Rien ne correspond dans la boîte d&apos;envoi</translation>
    </message>
    <message>
        <source>Try fewer words, or other filters.</source>
        <translation>Essayez avec moins de mots, ou d&apos;autres filtres.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Rien pour l&apos;instant</translation>
    </message>
    <message>
        <source>Each refund, cancellation and return is saved here before it is sent, and stays here with what the store answered.</source>
        <translation>Chaque remboursement, annulation et retour est enregistré ici avant l&apos;envoi, et y reste avec la réponse de la boutique.</translation>
    </message>
    <message>
        <source>Could not read the outbox</source>
        <translation>Impossible de lire la boîte d&apos;envoi</translation>
    </message>
</context>
<context>
    <name>portal::ui::OutboxSearchBar</name>
    <message>
        <source>Order, customer, clerk, reason, note or key</source>
        <translation>Commande, client, agent, motif, note ou clé</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Day of asking</source>
        <translation>Jour de la demande</translation>
    </message>
    <message>
        <source>Search the outbox</source>
        <translation>Rechercher dans la boîte d&apos;envoi</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Tout statut</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>À traiter</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fait</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Non fait</translation>
    </message>
    <message>
        <source>Any action</source>
        <translation>Toute action</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>Remboursements</translation>
    </message>
    <message>
        <source>Cancels</source>
        <translation>Annulations</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Retours</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Retours reçus</translation>
    </message>
</context>
<context>
    <name>portal::ui::PeriodChoice</name>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>to</source>
        <translation>au</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ce mois-ci</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Le mois dernier</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd&apos;hui</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Entre…</translation>
    </message>
</context>
<context>
    <name>portal::ui::PreviewDialog</name>
    <message>
        <source>Preview: %1</source>
        <translation>Aperçu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Put the items back in stock</source>
        <translation>Remettre les articles en stock</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Lue comme</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Continuer…</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Remboursement</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulation</translation>
    </message>
    <message>
        <source>Reason…</source>
        <translation>Motif…</translation>
    </message>
    <message>
        <source>Choose a sheet…</source>
        <translation>Choisir une feuille…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Preview as a further refund</source>
        <translation>Aperçu comme remboursement supplémentaire</translation>
    </message>
    <message>
        <source>Checking each row…</source>
        <translation>Vérification de chaque ligne…</translation>
    </message>
    <message>
        <source>This cannot be used</source>
        <translation>Ceci est inutilisable</translation>
    </message>
    <message>
        <source>All %L1</source>
        <translation>Toutes %L1</translation>
    </message>
    <message>
        <source>Several items or tenders %L1</source>
        <translation>Articles ou paiements multiples %L1</translation>
    </message>
    <message>
        <source>No row is ready, so there is nothing to send.</source>
        <translation>Aucune ligne n&apos;est prête, il n&apos;y a donc rien à envoyer.</translation>
    </message>
    <message>
        <source>Looking up the orders&apos; items in the store…</source>
        <translation>Recherche des articles des commandes dans la boutique…</translation>
    </message>
    <message>
        <source>Nothing is saved yet.</source>
        <translation>Rien n&apos;est encore enregistré.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions before anything is paid</source>
        <translation>
            <numerusform>%Ln question avant tout paiement</numerusform>
            <numerusform>%Ln questions avant tout paiement</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>Feuille&#xa0;: %1</translation>
    </message>
    <message>
        <source>Saving the batch…</source>
        <translation>Enregistrement du lot…</translation>
    </message>
    <message>
        <source>Nothing is sent until all of it is saved.</source>
        <translation>Rien n&apos;est envoyé avant que tout soit enregistré.</translation>
    </message>
    <message>
        <source>It is not certain whether this was saved</source>
        <translation>On ne sait pas avec certitude si ceci a été enregistré</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Rien n&apos;a été enregistré</translation>
    </message>
</context>
<context>
    <name>portal::ui::QuestionDialog</name>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>What you have typed does not match.</source>
        <translation>Votre saisie ne correspond pas.</translation>
    </message>
    <message>
        <source>Kept in the history, with your name</source>
        <translation>Conservé dans l&apos;historique, avec votre nom</translation>
    </message>
    <message>
        <source>Say what you checked first.</source>
        <translation>Indiquez d&apos;abord ce que vous avez vérifié.</translation>
    </message>
    <message>
        <source>Private note or ticket number, if any</source>
        <translation>Note privée ou numéro de ticket (facultatif)</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>This is not confirmed yet. Read it, then press Enter again.</source>
        <translation>Ce n&apos;est pas encore confirmé. Lisez, puis appuyez de nouveau sur Entrée.</translation>
    </message>
</context>
<context>
    <name>portal::ui::QuitController</name>
    <message>
        <source>Keep sending in the background</source>
        <translation>Continuer l&apos;envoi en arrière-plan</translation>
    </message>
</context>
<context>
    <name>portal::ui::RefundChooser</name>
    <message>
        <source>Payment</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Put the items back in stock</source>
        <translation>Remettre les articles en stock</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Rembourser</translation>
    </message>
    <message>
        <source>One payment</source>
        <translation>Un paiement</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>An amount</source>
        <translation>Un montant</translation>
    </message>
    <message>
        <source>Items and shipping</source>
        <translation>Articles et livraison</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Shipping, %1</source>
        <translation>Livraison, %1</translation>
    </message>
    <message>
        <source>No shipping to refund</source>
        <translation>Pas de livraison à rembourser</translation>
    </message>
    <message>
        <source>Shipping is refunded already</source>
        <translation>Livraison déjà remboursée</translation>
    </message>
    <message>
        <source>Extra amount</source>
        <translation>Montant en plus</translation>
    </message>
</context>
<context>
    <name>portal::ui::ReportsPage</name>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Reconcile with the store</source>
        <translation>Rapprochement</translation>
    </message>
    <message>
        <source>Save the differences</source>
        <translation>Enregistrer les écarts</translation>
    </message>
    <message>
        <source>Export every step…</source>
        <translation>Exporter chaque étape…</translation>
    </message>
    <message>
        <source>Export the audit trail…</source>
        <translation>Exporter la piste d&apos;audit…</translation>
    </message>
    <message>
        <source>Export every step of this period</source>
        <translation>Exporter chaque étape de cette période</translation>
    </message>
    <message>
        <source>Export the audit trail of this period</source>
        <translation>Exporter la piste d&apos;audit de cette période</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Rapports</translation>
    </message>
    <message>
        <source>What was paid back, through the portal and elsewhere.</source>
        <translation>Ce qui a été remboursé, par le portail et ailleurs.</translation>
    </message>
    <message>
        <source>Adding up…</source>
        <translation>Calcul des totaux…</translation>
    </message>
    <message>
        <source>Comparing with the store…</source>
        <translation>Comparaison avec la boutique…</translation>
    </message>
    <message>
        <source>Its orders are updated first.</source>
        <translation>Ses commandes sont d&apos;abord actualisées.</translation>
    </message>
    <message>
        <source>Could not read the outbox</source>
        <translation>Impossible de lire la boîte d&apos;envoi</translation>
    </message>
    <message>
        <source>Nothing was paid back in this period</source>
        <translation>Rien n&apos;a été remboursé sur cette période</translation>
    </message>
    <message>
        <source>Nothing could be compared</source>
        <translation>Rien n&apos;a pu être comparé</translation>
    </message>
</context>
<context>
    <name>portal::ui::ReturnList</name>
    <message>
        <source>Receive…</source>
        <translation>Réceptionner…</translation>
    </message>
    <message>
        <source>Items not known</source>
        <translation>Articles inconnus</translation>
    </message>
    <message>
        <source>Receive %1</source>
        <translation>Réceptionner %1</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Retours</translation>
    </message>
</context>
<context>
    <name>portal::ui::RowDelegate</name>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
</context>
<context>
    <name>portal::ui::SavedField</name>
    <message>
        <source>Not saved. %1</source>
        <translation>Non enregistré. %1</translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation>Enregistré. %1</translation>
    </message>
</context>
<context>
    <name>portal::ui::SelectionPanel</name>
    <message>
        <source>Refund them in full…</source>
        <translation>Les rembourser en totalité…</translation>
    </message>
    <message>
        <source>Cancel them…</source>
        <translation>Les annuler…</translation>
    </message>
    <message>
        <source>You see each of them again before anything is saved.</source>
        <translation>Vous revoyez chacune d&apos;elles avant tout enregistrement.</translation>
    </message>
    <message>
        <source>Refund them…</source>
        <translation>Les rembourser…</translation>
    </message>
    <message>
        <source>Refund %1 from each…</source>
        <translation>Rembourser %1 sur chacune…</translation>
    </message>
    <message>
        <source>This store refunds only whole orders. To pay back one item, make a return on each.</source>
        <translation>Cette boutique ne rembourse que des commandes entières. Pour rembourser un seul article, créez un retour sur chacune.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) selected</source>
        <translation>
            <numerusform>%Ln commande sélectionnée</numerusform>
            <numerusform>%Ln commandes sélectionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>Selecting every match…</source>
        <translation>Sélection de tous les résultats…</translation>
    </message>
    <message>
        <source>They could not all be selected</source>
        <translation>Elles n&apos;ont pas toutes pu être sélectionnées</translation>
    </message>
</context>
<context>
    <name>portal::ui::SettingsPage</name>
    <message>
        <source>It is recorded with each refund, cancellation and decision.</source>
        <translation>Il est enregistré avec chaque remboursement, annulation et décision.</translation>
    </message>
    <message>
        <source>A payment above it is confirmed by typing its amount.
For a currency that needs another limit, write 500; JPY 75000.</source>
        <translation>Au-delà, un paiement se confirme en saisissant son montant.
Si une devise exige un autre plafond, écrivez 500; JPY 75000.</translation>
    </message>
    <message>
        <source>The reasons that clerks choose from, with &quot;;&quot; between them.</source>
        <translation>Les motifs proposés aux agents, séparés par «&#xa0;;&#xa0;».</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Follow the desktop</source>
        <translation>Comme le bureau</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>It applies from the next start. The translations were made by a language model.</source>
        <translation>Elle s&apos;applique au prochain démarrage. Les traductions ont été faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>For customers</source>
        <translation>Pour les clients</translation>
    </message>
    <message>
        <source>The language of receipts, and of the status that you copy.</source>
        <translation>La langue des reçus, et du statut que vous copiez.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Aucun plafond</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>Replace key…</source>
        <translation>Remplacer la clé…</translation>
    </message>
    <message>
        <source>Test or change…</source>
        <translation>Tester ou modifier…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Connect another store…</source>
        <translation>Connecter une autre boutique…</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clé API</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Sert à</translation>
    </message>
    <message>
        <source>Looking orders up only</source>
        <translation>Consulter les commandes uniquement</translation>
    </message>
    <message>
        <source>Looking up, refunding and cancelling</source>
        <translation>Consulter, rembourser et annuler</translation>
    </message>
</context>
<context>
    <name>portal::ui::Sidebar</name>
    <message>
        <source>Store</source>
        <translation>Boutique</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Boîte d&apos;envoi</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Approbations</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Lots</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Rapports</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>%1 (%2 unsettled)</source>
        <translation>%1 (non clôturé&#xa0;: %2)</translation>
    </message>
</context>
<context>
    <name>portal::ui::StatusLine</name>
    <message>
        <source>Enter the key…</source>
        <translation>Saisir la clé…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Se connecter…</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>Envoyer maintenant</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>portal::ui::StoreController</name>
    <message>
        <source>&quot;%1&quot; was not removed</source>
        <translation>La boutique «&#xa0;%1&#xa0;» n&apos;a pas été supprimée</translation>
    </message>
    <message>
        <source>Could not send now</source>
        <translation>Impossible d&apos;envoyer maintenant</translation>
    </message>
    <message>
        <source>Sending was not paused</source>
        <translation>L&apos;envoi n&apos;a pas été suspendu</translation>
    </message>
    <message>
        <source>Sending was not resumed</source>
        <translation>L&apos;envoi n&apos;a pas repris</translation>
    </message>
</context>
<context>
    <name>portal::ui::StoreDialog</name>
    <message>
        <source>Connect a store</source>
        <translation>Connecter une boutique</translation>
    </message>
    <message>
        <source>The test only reads, and the key goes into the system keychain.</source>
        <translation>Le test ne fait que lire, et la clé va dans le trousseau du système.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connecter</translation>
    </message>
    <message>
        <source>Connect anyway</source>
        <translation>Connecter quand même</translation>
    </message>
    <message>
        <source>Change the connection</source>
        <translation>Modifier la connexion</translation>
    </message>
    <message>
        <source>A new address may lead to another store, so it puts unsettled work in review and fetches the orders afresh.</source>
        <translation>Une nouvelle adresse peut mener à une autre boutique&#xa0;: les opérations non clôturées sont donc mises à examiner, et les commandes sont rechargées.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>Enter an API key</source>
        <translation>Saisir une clé API</translation>
    </message>
    <message>
        <source>The outbox stays as it is, and carries on with the new key.</source>
        <translation>La boîte d&apos;envoi reste telle quelle, et continue avec la nouvelle clé.</translation>
    </message>
    <message>
        <source>Use this key</source>
        <translation>Utiliser cette clé</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Utiliser quand même</translation>
    </message>
    <message>
        <source>For &quot;%1&quot;.</source>
        <translation>Pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Tester la connexion</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Testing the connection…</source>
        <translation>Test de la connexion…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>The keychain may ask to be unlocked.</source>
        <translation>Le trousseau peut demander à être déverrouillé.</translation>
    </message>
</context>
<context>
    <name>portal::ui::StoreFields</name>
    <message>
        <source>Recorded with what you ask for</source>
        <translation>Enregistré avec vos demandes</translation>
    </message>
    <message>
        <source>Kind of store</source>
        <translation>Type de boutique</translation>
    </message>
    <message>
        <source>What you call it</source>
        <translation>Le nom que vous lui donnez</translation>
    </message>
    <message>
        <source>Read orders, to search them and to check before a send</source>
        <translation>Lire les commandes, pour les rechercher et vérifier avant un envoi</translation>
    </message>
    <message>
        <source>Read-only: look orders up, and start nothing</source>
        <translation>Lecture seule&#xa0;: consulter les commandes, sans rien lancer</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Store name</source>
        <translation>Nom de la boutique</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clé API</translation>
    </message>
    <message>
        <source>runs on</source>
        <translation>utilise</translation>
    </message>
    <message>
        <source>%1, if it is new</source>
        <translation>%1, en cas de changement</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <translation>Collez ici</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Moins de paramètres</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Plus de paramètres</translation>
    </message>
</context>
<context>
    <name>portal::ui::TeamController</name>
    <message>
        <source>This desk has not left the team</source>
        <translation>Ce poste n&apos;a pas quitté l&apos;équipe</translation>
    </message>
    <message>
        <source>%1 was not removed</source>
        <translation>Le membre %1 n&apos;a pas été supprimé</translation>
    </message>
    <message>
        <source>The store was not changed</source>
        <translation>La boutique n&apos;a pas été modifiée</translation>
    </message>
    <message>
        <source>The team&apos;s log</source>
        <translation>Journal de l&apos;équipe</translation>
    </message>
    <message>
        <source>Each change of a member, a limit or a store, newest first.</source>
        <translation>Chaque modification d&apos;un membre, d&apos;un plafond ou d&apos;une boutique, la plus récente d&apos;abord.</translation>
    </message>
    <message>
        <source>%1 was not approved</source>
        <translation>%1&#xa0;: la demande n&apos;a pas été approuvée</translation>
    </message>
    <message>
        <source>%1 was not declined</source>
        <translation>%1&#xa0;: la demande n&apos;a pas été rejetée</translation>
    </message>
    <message>
        <source>Say why</source>
        <translation>Indiquez pourquoi</translation>
    </message>
    <message>
        <source>%1 was not taken over</source>
        <translation>%1&#xa0;: la prise en charge n&apos;a pas eu lieu</translation>
    </message>
    <message>
        <source>It is not certain whether this was saved</source>
        <translation>On ne sait pas avec certitude si ceci a été enregistré</translation>
    </message>
</context>
<context>
    <name>portal::ui::TeamDialog</name>
    <message>
        <source>Join or create a team</source>
        <translation>Rejoindre ou créer une équipe</translation>
    </message>
    <message>
        <source>Sign in to your team</source>
        <translation>Se connecter à votre équipe</translation>
    </message>
    <message>
        <source>Give the password again, or the database&apos;s new address.</source>
        <translation>Saisissez de nouveau le mot de passe, ou la nouvelle adresse de la base de données.</translation>
    </message>
    <message>
        <source>A team shares one record, in a PostgreSQL database of its own. Your admin has the address and your password. What this desk has done so far becomes part of that record, with its notes.</source>
        <translation>Une équipe partage un même registre, dans sa propre base de données PostgreSQL. Votre admin a l&apos;adresse et votre mot de passe. Ce que ce poste a fait jusqu&apos;ici entre dans ce registre, avec ses notes.</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de données</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>It goes into the system keychain.</source>
        <translation>Il va dans le trousseau du système.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Tester la connexion</translation>
    </message>
    <message>
        <source>Testing the connection…</source>
        <translation>Test de la connexion…</translation>
    </message>
    <message>
        <source>Join the team</source>
        <translation>Rejoindre l&apos;équipe</translation>
    </message>
    <message>
        <source>Create the team</source>
        <translation>Créer l&apos;équipe</translation>
    </message>
    <message>
        <source>Sharing this desk&apos;s record with the team…</source>
        <translation>Partage du registre de ce poste avec l&apos;équipe…</translation>
    </message>
</context>
<context>
    <name>portal::ui::TeamPanel</name>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>Only an unattended sender sends to this store</source>
        <translation>Seul un service d&apos;envoi automatique envoie à cette boutique</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membre</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Limit for an order</source>
        <translation>Plafond par commande</translation>
    </message>
    <message>
        <source>For 24 hours</source>
        <translation>Sur 24&#xa0;h</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Join or create a team…</source>
        <translation>Rejoindre ou créer une équipe…</translation>
    </message>
    <message>
        <source>This desk works alone. In a team, every desk sees the others&apos; refunds, and managers approve large ones.</source>
        <translation>Ce poste travaille seul. En équipe, chaque poste voit les remboursements des autres, et les responsables approuvent les gros montants.</translation>
    </message>
    <message>
        <source>Add a member…</source>
        <translation>Ajouter un membre…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation>Se reconnecter…</translation>
    </message>
    <message>
        <source>Show the team&apos;s log</source>
        <translation>Journal de l&apos;équipe</translation>
    </message>
    <message>
        <source>Leave the team…</source>
        <translation>Quitter l&apos;équipe…</translation>
    </message>
</context>
<context>
    <name>portal::ui::TextDialog</name>
    <message>
        <source>Copy all</source>
        <translation>Tout copier</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>portal::ui::TimelineView</name>
    <message numerus="yes">
        <source>%Ln more step(s)</source>
        <translation>
            <numerusform>%Ln autre étape</numerusform>
            <numerusform>%Ln autres étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline and notes</source>
        <translation>Chronologie et notes</translation>
    </message>
</context>
<context>
    <name>portal::ui::TotalsView</name>
    <message>
        <source>Totals by currency</source>
        <translation>Totaux par devise</translation>
    </message>
    <message>
        <source>Tax and shipping by currency</source>
        <translation>Taxes et livraison par devise</translation>
    </message>
    <message>
        <source>Totals in detail</source>
        <translation>Détail des totaux</translation>
    </message>
    <message>
        <source>These are the latest %L1. The audit trail has all that the portal sent.</source>
        <translation>Voici les %L1 plus récents. La piste d&apos;audit contient tout ce que le portail a envoyé.</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>Par personne</translation>
    </message>
    <message>
        <source>By reason</source>
        <translation>Par motif</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Par jour</translation>
    </message>
    <message>
        <source>By payment method</source>
        <translation>Par moyen de paiement</translation>
    </message>
    <message>
        <source>Each refund</source>
        <translation>Chaque remboursement</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Tax in what is settled</source>
        <translation>Taxes dans le clôturé</translation>
    </message>
    <message>
        <source>Shipping in it, without tax</source>
        <translation>Livraison incluse, HT</translation>
    </message>
</context>
<context>
    <name>portal::ui::UndoToast</name>
    <message>
        <source>Undo  %1</source>
        <translation>Retirer  %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Saved; %1 s to undo</source>
        <translation>Enregistré&#xa0;; encore %1&#xa0;s</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 dans %2</translation>
    </message>
</context>
<context>
    <name>portal::ui::WelcomePage</name>
    <message>
        <source>Try the demo</source>
        <translation>Essayer la démo</translation>
    </message>
    <message>
        <source>Connect a store</source>
        <translation>Connecter une boutique</translation>
    </message>
    <message>
        <source>Joining colleagues? Join their team…</source>
        <translation>Avec des collègues&#xa0;? Rejoindre leur équipe…</translation>
    </message>
    <message>
        <source>Coming from another computer? Restore a backup…</source>
        <translation>Vous changez d&apos;ordinateur&#xa0;? Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Your store</source>
        <translation>Votre boutique</translation>
    </message>
    <message>
        <source>Have its address and API key at hand. Connecting changes nothing in the store.</source>
        <translation>Munissez-vous de son adresse et de sa clé API. La connexion ne modifie rien dans la boutique.</translation>
    </message>
    <message>
        <source>A sample store</source>
        <translation>Une boutique d&apos;exemple</translation>
    </message>
    <message>
        <source>Made-up orders in a window of their own. No real money moves, and nothing leaves this computer.</source>
        <translation>Des commandes fictives, dans une fenêtre à part. Aucun argent réel ne circule, et rien ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>Welcome to Merchant Portal</source>
        <translation>Bienvenue dans Merchant Portal</translation>
    </message>
    <message>
        <source>Look orders up, refund them and cancel them, even offline.</source>
        <translation>Consultez, remboursez et annulez des commandes, même hors ligne.</translation>
    </message>
</context>
</TS>
