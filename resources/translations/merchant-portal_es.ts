<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Portal</name>
    <message>
        <source>Do not ask first.</source>
        <translation>No preguntar antes.</translation>
    </message>
    <message>
        <source>Nothing was saved. There is no terminal to ask on; add --yes.</source>
        <translation>No se guardó nada. No hay ningún terminal en el que preguntar; añada --yes.</translation>
    </message>
    <message>
        <source>That does not match. Nothing was saved.</source>
        <translation>No coincide. No se guardó nada.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>%1 Nothing was saved.</source>
        <translation>%1 No se guardó nada.</translation>
    </message>
    <message>
        <source>It was saved before, and keeps the reason and note it had.</source>
        <translation>Ya se había guardado, y conserva el motivo y la nota que tenía.</translation>
    </message>
    <message>
        <source>Put the refunded items back in stock, where the store can.</source>
        <translation>Reponer en el inventario los artículos reembolsados, si la tienda puede.</translation>
    </message>
    <message>
        <source>2 for a deliberate second one, and so on (1).</source>
        <translation>2 para repetirlo a propósito, y así sucesivamente (1).</translation>
    </message>
    <message>
        <source>COLUMN</source>
        <translation>COLUMNA</translation>
    </message>
    <message>
        <source>CELLS</source>
        <translation>CELDAS</translation>
    </message>
    <message>
        <source>TAKEN FOR</source>
        <translation>SE TOMA COMO</translation>
    </message>
    <message>
        <source>Answer with --amount-column NAME, --ignore-column NAME or --only NAME=VALUE; for items, with --sku-column NAME and --quantity-column NAME.</source>
        <translation>Responda con --amount-column NAME, --ignore-column NAME o --only NAME=VALUE; para artículos, con --sku-column NAME y --quantity-column NAME.</translation>
    </message>
    <message>
        <source>Give --column with its name or letter. If each cell is an order, put each on a line of its own.</source>
        <translation>Indique --column con su nombre o su letra. Si cada celda es un pedido, ponga cada uno en su propia línea.</translation>
    </message>
    <message>
        <source>ROW</source>
        <translation>FILA</translation>
    </message>
    <message>
        <source>ORDER</source>
        <translation>PEDIDO</translation>
    </message>
    <message>
        <source>AMOUNT</source>
        <translation>IMPORTE</translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation>VEREDICTO</translation>
    </message>
    <message>
        <source>WHY</source>
        <translation>POR QUÉ</translation>
    </message>
    <message>
        <source>row %1 (%2)</source>
        <translation>fila %1 (%2)</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Sin incluir: %1.</translation>
    </message>
    <message>
        <source>Left out as titles or totals: %1.</source>
        <translation>Sin incluir por ser títulos o totales: %1.</translation>
    </message>
    <message>
        <source>%1 For that, add --seq %2.</source>
        <translation>%1 Para ello, añada --seq %2.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente paso: %1</translation>
    </message>
    <message>
        <source>%1 is one of: %2.</source>
        <translation>%1 debe ser uno de estos valores: %2.</translation>
    </message>
    <message>
        <source>The data folder, if not the one shared with the window.</source>
        <translation>La carpeta de datos, si no es la que se comparte con la ventana.</translation>
    </message>
    <message>
        <source>The store; not needed while there is only one.</source>
        <translation>La tienda; no hace falta mientras solo haya una.</translation>
    </message>
    <message>
        <source>Print one JSON object per line.</source>
        <translation>Mostrar un objeto JSON por línea.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostrar la versión.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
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
        <translation>Uso: merchant-portal-cli COMMAND [opciones]
Reembolsos, devoluciones y consulta de pedidos. COMMAND --help muestra las opciones de un comando.

Comandos:
%1

%2

ORDER es un ID de pedido, o un número que conozca la copia local: 1001 o &apos;#1001&apos;.
Estas variables sustituyen al llavero, para la tienda seleccionada:
  %3
MERCHANT_PORTAL_TEAM_PASSWORD hace lo mismo para la base de datos de un equipo.

Salida: 0 hecho, 1 no se pudo hacer, 2 uso incorrecto, 3 rechazado, 4 guardado pero sin finalizar.</translation>
    </message>
    <message>
        <source>Usage: merchant-portal-cli %1 [options]</source>
        <translation>Uso: merchant-portal-cli %1 [opciones]</translation>
    </message>
    <message>
        <source>
A shell drops #1001 unless it is in quotes; 1001 works too.</source>
        <translation>
El shell descarta #1001 si no va entre comillas; también vale 1001.</translation>
    </message>
    <message>
        <source>--%1 is empty.</source>
        <translation>--%1 está vacío.</translation>
    </message>
    <message>
        <source>A customer&apos;s erasure is not finished on this desk. %1</source>
        <translation>El borrado de un cliente no ha terminado en este puesto. %1</translation>
    </message>
    <message>
        <source>%1: your change came too late, since %2 had it by then. It stands at &quot;%3&quot;.</source>
        <translation>%1: su cambio llegó tarde, porque %2 ya tenía la operación a su cargo. Su estado es «%3».</translation>
    </message>
    <message>
        <source>%1 This desk may lack the team&apos;s latest work.</source>
        <translation>%1 A este puesto puede faltarle el trabajo más reciente del equipo.</translation>
    </message>
    <message>
        <source>%1 The team will hear of this desk&apos;s work later.</source>
        <translation>%1 El equipo conocerá más tarde el trabajo de este puesto.</translation>
    </message>
    <message>
        <source>The daily backup failed. %1</source>
        <translation>Falló la copia de seguridad diaria. %1</translation>
    </message>
    <message>
        <source>There is no automatic backup. With one of your own: %1</source>
        <translation>No hay ninguna copia de seguridad automática. Con una propia: %1</translation>
    </message>
    <message>
        <source>For the latest automatic one, from %1: %2</source>
        <translation>Para la última copia automática (%1): %2</translation>
    </message>
    <message>
        <source>%1 See &quot;merchant-portal-cli %2 --help&quot;.</source>
        <translation>%1 Consulte «merchant-portal-cli %2 --help».</translation>
    </message>
    <message>
        <source>Usage: merchant-portal-cli %1 [options]
%2

%3</source>
        <translation>Uso: merchant-portal-cli %1 [opciones]
%2

%3</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. &quot;merchant-portal-cli --help&quot; lists them.</source>
        <translation>No existe el comando «%1». «merchant-portal-cli --help» muestra los que hay.</translation>
    </message>
    <message>
        <source>--seq numbers partial refunds. Add --amount, or leave it out.</source>
        <translation>--seq numera los reembolsos parciales. Quite esa opción o añada --amount.</translation>
    </message>
    <message>
        <source>Give one --amount.</source>
        <translation>Indique un solo --amount.</translation>
    </message>
    <message>
        <source>Only this much, as in 12.50; or, with items, this much more.</source>
        <translation>Solo este importe, como 12.50; o, con artículos, este importe además.</translation>
    </message>
    <message>
        <source>Only what was paid for this item; may be repeated.</source>
        <translation>Solo lo que se pagó por este artículo; se puede repetir la opción.</translation>
    </message>
    <message>
        <source>Only what was paid for shipping, or that too.</source>
        <translation>Solo lo que se pagó por el envío, o eso también.</translation>
    </message>
    <message>
        <source>Which of several payments, by number or id.</source>
        <translation>Cuál de varios pagos, por número o ID.</translation>
    </message>
    <message>
        <source>Refund an order, or a part of it, once.</source>
        <translation>Reembolsar un pedido, o una parte, una sola vez.</translation>
    </message>
    <message>
        <source>Cancel an order and pay it back, once.</source>
        <translation>Cancelar un pedido y reembolsarlo, una sola vez.</translation>
    </message>
    <message>
        <source>Order the same items again, on the customer&apos;s store credit.</source>
        <translation>Volver a pedir los mismos artículos, con el saldo de la tienda del cliente.</translation>
    </message>
    <message>
        <source>ASKED</source>
        <translation>SOLICITADO</translation>
    </message>
    <message>
        <source>BY</source>
        <translation>POR</translation>
    </message>
    <message>
        <source>STORE</source>
        <translation>TIENDA</translation>
    </message>
    <message>
        <source>WHAT</source>
        <translation>QUÉ</translation>
    </message>
    <message>
        <source>REASON</source>
        <translation>MOTIVO</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>CLAVE</translation>
    </message>
    <message>
        <source>Nothing is waiting for approval.</source>
        <translation>Nada espera aprobación.</translation>
    </message>
    <message>
        <source>Approved. It goes out with the next send from %1, or from an unattended sender.</source>
        <translation>Aprobado. Saldrá con el próximo envío de %1, o desde un emisor automático.</translation>
    </message>
    <message>
        <source>List what waits for a manager&apos;s approval.</source>
        <translation>Listar lo que espera la aprobación de un responsable.</translation>
    </message>
    <message>
        <source>Approve a colleague&apos;s request, with the rest of its batch.</source>
        <translation>Aprobar la solicitud de un colega, con el resto de su lote.</translation>
    </message>
    <message>
        <source>Decline it.</source>
        <translation>Denegarla.</translation>
    </message>
    <message>
        <source>Why. Required.</source>
        <translation>El motivo. Obligatorio.</translation>
    </message>
    <message>
        <source>Bring operations from a silent desk to this one.</source>
        <translation>Traer a este puesto operaciones de otro que no responde.</translation>
    </message>
    <message>
        <source>The file&apos;s name is empty.</source>
        <translation>El nombre del archivo está vacío.</translation>
    </message>
    <message>
        <source>This outbox has no store. Check that %1 is the data folder that you mean.</source>
        <translation>Esta bandeja de salida no tiene ninguna tienda. Compruebe que %1 es la carpeta de datos que quiere.</translation>
    </message>
    <message>
        <source>The outbox is backed up in %1.</source>
        <translation>La copia de seguridad de la bandeja de salida está en %1.</translation>
    </message>
    <message>
        <source>TAKEN</source>
        <translation>FECHA</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>TAMAÑO</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Automatic backups go to %1.</source>
        <translation>Las copias de seguridad automáticas van a %1.</translation>
    </message>
    <message>
        <source>That is on the outbox&apos;s own disk. Choose another with --folder.</source>
        <translation>Está en el mismo disco que la bandeja de salida. Elija otra con --folder.</translation>
    </message>
    <message>
        <source>%1
Next: %2
Then: %3</source>
        <translation>%1
Siguiente paso: %2
Después: %3</translation>
    </message>
    <message>
        <source>Copy the outbox to a file, or into a folder. Safe while sending.</source>
        <translation>Copiar la bandeja de salida a un archivo o una carpeta. Es seguro durante el envío.</translation>
    </message>
    <message>
        <source>List the automatic backups, or choose their folder.</source>
        <translation>Listar las copias de seguridad automáticas o elegir su carpeta.</translation>
    </message>
    <message>
        <source>Where they go from now on; &apos;&apos; for the data folder.</source>
        <translation>Adónde van a partir de ahora; &apos;&apos; para la carpeta de datos.</translation>
    </message>
    <message>
        <source>Replace the outbox with a backup, keeping the present one.</source>
        <translation>Reemplazar la bandeja de salida por una copia de seguridad, conservando la actual.</translation>
    </message>
    <message>
        <source>BATCH is a batch&apos;s number, as &quot;batch list&quot; shows it.</source>
        <translation>BATCH es el número de un lote, tal como lo muestra «batch list».</translation>
    </message>
    <message>
        <source>BATCH</source>
        <translation>LOTE</translation>
    </message>
    <message>
        <source>SAVED</source>
        <translation>GUARDADO</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>ACCIÓN</translation>
    </message>
    <message>
        <source>PROGRESS</source>
        <translation>PROGRESO</translation>
    </message>
    <message>
        <source>LEFT</source>
        <translation>QUEDA</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>ORIGEN</translation>
    </message>
    <message>
        <source>There is no batch yet. &quot;import&quot; makes one.</source>
        <translation>Aún no hay ningún lote. «import» crea uno.</translation>
    </message>
    <message>
        <source>List the batches.</source>
        <translation>Listar los lotes.</translation>
    </message>
    <message>
        <source>Show a batch&apos;s progress and amounts.</source>
        <translation>Mostrar el progreso y los importes de un lote.</translation>
    </message>
    <message>
        <source>Hold back a batch, in every process.</source>
        <translation>Pausar un lote, en todos los procesos.</translation>
    </message>
    <message>
        <source>Let a paused batch be sent again.</source>
        <translation>Reanudar el envío de un lote en pausa.</translation>
    </message>
    <message>
        <source>Take back what a batch has not sent.</source>
        <translation>Retirar lo que un lote no ha enviado.</translation>
    </message>
    <message>
        <source>Write what became of each row to a .csv or .xlsx file.</source>
        <translation>Escribir qué pasó con cada fila en un archivo .csv o .xlsx.</translation>
    </message>
    <message>
        <source>Add --%1. %2</source>
        <translation>Añada --%1. %2</translation>
    </message>
    <message>
        <source>Its name in addresses, such as blue-mug.</source>
        <translation>Su nombre en las direcciones, como blue-mug.</translation>
    </message>
    <message>
        <source>Its name for customers.</source>
        <translation>Su nombre para los clientes.</translation>
    </message>
    <message>
        <source>Add a product, unless it is there.</source>
        <translation>Añadir un producto, salvo que ya exista.</translation>
    </message>
    <message>
        <source>Add a variant to a product, unless it is there.</source>
        <translation>Añadir una variante a un producto, salvo que ya exista.</translation>
    </message>
    <message>
        <source>The slug of its product.</source>
        <translation>El slug de su producto.</translation>
    </message>
    <message>
        <source>Its SKU.</source>
        <translation>Su SKU.</translation>
    </message>
    <message>
        <source>Its price in minor units: 1250 for $12.50.</source>
        <translation>Su precio en unidades mínimas: 1250 para 12,50&#xa0;$.</translation>
    </message>
    <message>
        <source>Add a collection, unless it is there.</source>
        <translation>Añadir una colección, salvo que ya exista.</translation>
    </message>
    <message>
        <source>Remove a customer&apos;s personal details, in every store.</source>
        <translation>Borrar los datos personales de un cliente, en todas las tiendas.</translation>
    </message>
    <message>
        <source>--action is one of: refund, cancel.</source>
        <translation>--action debe ser uno de estos valores: refund, cancel.</translation>
    </message>
    <message>
        <source>--only takes NAME=VALUE, as in Approved=yes.</source>
        <translation>--only lleva NAME=VALUE, como en Approved=yes.</translation>
    </message>
    <message>
        <source>Give one --amount-column.</source>
        <translation>Indique un solo --amount-column.</translation>
    </message>
    <message>
        <source>--result names the file that is being imported.</source>
        <translation>--result indica el archivo que se está importando.</translation>
    </message>
    <message numerus="yes">
        <source>Looking up the items of %Ln order(s)…</source>
        <translation>
            <numerusform>Consultando los artículos de %Ln pedido…</numerusform>
            <numerusform>Consultando los artículos de %Ln pedidos…</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as batch %1.</source>
        <translation>Guardado como lote %1.</translation>
    </message>
    <message>
        <source>The batch stays saved, and the next &quot;send&quot; or the window sends it.</source>
        <translation>El lote queda guardado, y lo enviará el próximo «send» o la ventana.</translation>
    </message>
    <message>
        <source>No row is ready. Nothing was saved.</source>
        <translation>Ninguna fila está lista. No se guardó nada.</translation>
    </message>
    <message>
        <source>This is a preview, and nothing was saved. Add --yes to go ahead.</source>
        <translation>Esto es una vista previa, y no se guardó nada. Añada --yes para continuar.</translation>
    </message>
    <message>
        <source>Preview a batch from a CSV, TSV or xlsx file; with --yes, send it.</source>
        <translation>Ver la vista previa de un lote desde un archivo CSV, TSV o xlsx; con --yes, enviarlo.</translation>
    </message>
    <message>
        <source>What to do: refund or cancel.</source>
        <translation>Qué hacer: refund o cancel.</translation>
    </message>
    <message>
        <source>The name or letter of the column that holds the orders.</source>
        <translation>El nombre o la letra de la columna que contiene los pedidos.</translation>
    </message>
    <message>
        <source>The column that holds the amounts to refund.</source>
        <translation>La columna que contiene los importes que reembolsar.</translation>
    </message>
    <message>
        <source>The column that holds the SKUs of the items to refund.</source>
        <translation>La columna que contiene los SKU de los artículos que reembolsar.</translation>
    </message>
    <message>
        <source>The column that holds their quantities.</source>
        <translation>La columna que contiene sus cantidades.</translation>
    </message>
    <message>
        <source>A column that does not matter; may be repeated.</source>
        <translation>Una columna que no importa; se puede repetir la opción.</translation>
    </message>
    <message>
        <source>Only the rows with this value in that column; may be repeated.</source>
        <translation>Solo las filas con este valor en esa columna; se puede repetir la opción.</translation>
    </message>
    <message>
        <source>Write what became of each row to this .csv or .xlsx file.</source>
        <translation>Escribir qué pasó con cada fila en este archivo .csv o .xlsx.</translation>
    </message>
    <message>
        <source>Fetching orders: %1</source>
        <translation>Descargando pedidos: %1</translation>
    </message>
    <message>
        <source>The local copy keeps what it has, and the next sync carries on.</source>
        <translation>La copia local conserva lo que tiene, y la próxima sincronización continuará.</translation>
    </message>
    <message>
        <source>&quot;doctor&quot; checks the address and key.</source>
        <translation>«doctor» comprueba la dirección y la clave.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln orders had no id and were skipped.</source>
        <translation>
            <numerusform>%Ln pedido no tenía ID y se omitió.</numerusform>
            <numerusform>%Ln pedidos no tenían ID y se omitieron.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store kept sending the same page, so older orders may be missing. They can still be reached by id.</source>
        <translation>La tienda enviaba una y otra vez la misma página, así que pueden faltar pedidos antiguos. Aun así, se puede acceder a ellos por ID.</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %L1. The local copy has %Ln order(s).</source>
        <translation>
            <numerusform>Descargados: %L1. La copia local tiene %Ln pedido.</numerusform>
            <numerusform>Descargados: %L1. La copia local tiene %Ln pedidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>--limit takes a whole number from 1 to %1.</source>
        <translation>--limit lleva un número entero de 1 a %1.</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>FECHA</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>ESTADO</translation>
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
        <translation>CORREO</translation>
    </message>
    <message>
        <source>CUSTOMER</source>
        <translation>CLIENTE</translation>
    </message>
    <message>
        <source>The filters hide orders that match.</source>
        <translation>Los filtros ocultan pedidos que coinciden.</translation>
    </message>
    <message>
        <source>No order matches.</source>
        <translation>Ningún pedido coincide.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Teléfono</translation>
    </message>
    <message>
        <source>In the store</source>
        <translation>En la tienda</translation>
    </message>
    <message>
        <source>Dispute:</source>
        <translation>Disputa:</translation>
    </message>
    <message>
        <source>Delivery:</source>
        <translation>Entrega:</translation>
    </message>
    <message>
        <source>Payment:</source>
        <translation>Pago:</translation>
    </message>
    <message>
        <source>Timeline, with the portal&apos;s work:</source>
        <translation>Cronología, con el trabajo del portal:</translation>
    </message>
    <message>
        <source>For the customer: %1</source>
        <translation>Para el cliente: %1</translation>
    </message>
    <message>
        <source>This is the local copy, which may be out of date. %1</source>
        <translation>Esta es la copia local, que puede estar desactualizada. %1</translation>
    </message>
    <message>
        <source>The note is saved.</source>
        <translation>La nota está guardada.</translation>
    </message>
    <message>
        <source>Update the local copy of the orders.</source>
        <translation>Actualizar la copia local de los pedidos.</translation>
    </message>
    <message>
        <source>Search by number, customer, product, address, id or ticket.</source>
        <translation>Buscar por número, cliente, producto, dirección, ID o ticket.</translation>
    </message>
    <message>
        <source>At most this many orders (50).</source>
        <translation>Como máximo, este número de pedidos (50).</translation>
    </message>
    <message>
        <source>Only these: %1.</source>
        <translation>Solo estos: %1.</translation>
    </message>
    <message>
        <source>Only orders with this item.</source>
        <translation>Solo pedidos con este artículo.</translation>
    </message>
    <message>
        <source>Show an order and the portal&apos;s work on it.</source>
        <translation>Mostrar un pedido y el trabajo del portal en él.</translation>
    </message>
    <message>
        <source>The language of the status for the customer: %1.</source>
        <translation>El idioma del estado para el cliente: %1.</translation>
    </message>
    <message>
        <source>Add a note to an order&apos;s timeline.</source>
        <translation>Añadir una nota a la cronología de un pedido.</translation>
    </message>
    <message>
        <source>--map takes FIELD=COLUMN, and FIELD</source>
        <translation>--map lleva FIELD=COLUMN, y FIELD</translation>
    </message>
    <message>
        <source>The columns are:</source>
        <translation>Las columnas son:</translation>
    </message>
    <message>
        <source>See --map, --currency, --decimal-mark, --dates, --encoding and --exported in --help.</source>
        <translation>Consulte --map, --currency, --decimal-mark, --dates, --encoding y --exported en --help.</translation>
    </message>
    <message>
        <source>Give --status WORD=STAGE for each of these. A stage is one of: %1.</source>
        <translation>Indique --status WORD=STAGE para cada uno de estos. La fase (STAGE) es una de estas: %1.</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>No se importó nada. %1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln order(s), as of %1.</source>
        <translation>
            <numerusform>Se importó %Ln pedido, con datos del %1.</numerusform>
            <numerusform>Se importaron %Ln pedidos, con datos del %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It would import %Ln order(s), as of %1. Nothing was written.</source>
        <translation>
            <numerusform>Se importaría %Ln pedido, con datos del %1. No se escribió nada.</numerusform>
            <numerusform>Se importarían %Ln pedidos, con datos del %1. No se escribió nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows skipped: %L1. Any order that they name is blocked.
%2</source>
        <translation>Filas omitidas: %L1. Todo pedido que nombren queda bloqueado.
%2</translation>
    </message>
    <message>
        <source>Fill the local copy from an order export, for a store with no order reads.</source>
        <translation>Llenar la copia local con una exportación de pedidos, para una tienda sin lectura de pedidos.</translation>
    </message>
    <message>
        <source>Correct a match, as id=B or &quot;total=Grand total&quot;; total= for none.</source>
        <translation>Corregir una asignación, como id=B o &quot;total=Grand total&quot;; total= para ninguna.</translation>
    </message>
    <message>
        <source>What a status or a column means in this store; may be repeated.</source>
        <translation>Qué significa un estado o una columna en esta tienda; se puede repetir la opción.</translation>
    </message>
    <message>
        <source>The export&apos;s day, if not the day the file was saved.</source>
        <translation>El día de la exportación, si no es el día en que se guardó el archivo.</translation>
    </message>
    <message>
        <source>For rows that name none.</source>
        <translation>Para las filas que no la indican.</translation>
    </message>
    <message>
        <source>If the file leaves it open: %1.</source>
        <translation>Si el archivo no lo deja claro: %1.</translation>
    </message>
    <message>
        <source>Only show how the columns are matched.</source>
        <translation>Solo mostrar cómo se asignan las columnas.</translation>
    </message>
    <message>
        <source>There is no such operation.</source>
        <translation>No existe esa operación.</translation>
    </message>
    <message>
        <source>The outbox is empty.</source>
        <translation>La bandeja de salida está vacía.</translation>
    </message>
    <message>
        <source>Nothing will be sent to &quot;%1&quot; from here until it is resumed.</source>
        <translation>No se enviará nada a «%1» desde aquí hasta que se reanude.</translation>
    </message>
    <message>
        <source>Sending to &quot;%1&quot; is resumed.</source>
        <translation>Se ha reanudado el envío a «%1».</translation>
    </message>
    <message>
        <source>That holds for this desk&apos;s own work. The team&apos;s other desks go on with theirs.</source>
        <translation>Eso vale para el trabajo de este puesto. Los demás puestos del equipo siguen con el suyo.</translation>
    </message>
    <message>
        <source>Send what is waiting in the outbox.</source>
        <translation>Enviar lo que espera en la bandeja de salida.</translation>
    </message>
    <message>
        <source>For every store.</source>
        <translation>Para todas las tiendas.</translation>
    </message>
    <message>
        <source>Keep sending until stopped; for a manager, the team&apos;s waiting work too.</source>
        <translation>Seguir enviando hasta que se detenga; si es responsable, también el trabajo en espera del equipo.</translation>
    </message>
    <message>
        <source>List operations, settled ones too.</source>
        <translation>Listar las operaciones, también las finalizadas.</translation>
    </message>
    <message>
        <source>Only those with this order, customer, clerk, reason or note.</source>
        <translation>Solo las que tengan este pedido, cliente, operador, motivo o nota.</translation>
    </message>
    <message>
        <source>Only those that wait for a person.</source>
        <translation>Solo las que esperan a una persona.</translation>
    </message>
    <message>
        <source>Show one operation&apos;s attempts and evidence.</source>
        <translation>Mostrar los intentos y las evidencias de una operación.</translation>
    </message>
    <message>
        <source>Take back an operation that is still queued.</source>
        <translation>Retirar una operación que sigue en cola.</translation>
    </message>
    <message>
        <source>Hold back one operation, or the whole store.</source>
        <translation>Pausar una operación o toda la tienda.</translation>
    </message>
    <message>
        <source>End a pause.</source>
        <translation>Terminar una pausa.</translation>
    </message>
    <message>
        <source>COUNT</source>
        <translation>CANTIDAD</translation>
    </message>
    <message>
        <source>TAX IN SETTLED</source>
        <translation>IMPUESTOS EN LO FINALIZADO</translation>
    </message>
    <message>
        <source>SHIPPING IN SETTLED</source>
        <translation>ENVÍO EN LO FINALIZADO</translation>
    </message>
    <message>
        <source>Nothing was paid back or is waiting on these days.</source>
        <translation>En estos días no se reembolsó nada ni hay nada en espera.</translation>
    </message>
    <message>
        <source>Fetching orders…</source>
        <translation>Descargando pedidos…</translation>
    </message>
    <message>
        <source>%1 --offline compares with the local copy as it is.</source>
        <translation>%1 --offline compara con la copia local tal como está.</translation>
    </message>
    <message>
        <source>DIFFERENCE</source>
        <translation>DIFERENCIA</translation>
    </message>
    <message>
        <source>HERE</source>
        <translation>AQUÍ</translation>
    </message>
    <message>
        <source>THERE</source>
        <translation>ALLÍ</translation>
    </message>
    <message>
        <source>CHARGED</source>
        <translation>COBRADO</translation>
    </message>
    <message>
        <source>DETAIL</source>
        <translation>DETALLE</translation>
    </message>
    <message>
        <source>Show totals by currency, day, reason and person.</source>
        <translation>Mostrar totales por moneda, día, motivo y persona.</translation>
    </message>
    <message>
        <source>Only these totals: %1.</source>
        <translation>Solo estos totales: %1.</translation>
    </message>
    <message>
        <source>Write the audit trail to a .csv or .xlsx file.</source>
        <translation>Escribir el registro de auditoría en un archivo .csv o .xlsx.</translation>
    </message>
    <message>
        <source>A row for each step of each operation.</source>
        <translation>Una fila por cada paso de cada operación.</translation>
    </message>
    <message>
        <source>List the differences between the outbox and the store&apos;s orders.</source>
        <translation>Listar las diferencias entre la bandeja de salida y los pedidos de la tienda.</translation>
    </message>
    <message>
        <source>Do not update the local copy first.</source>
        <translation>No actualizar antes la copia local.</translation>
    </message>
    <message>
        <source>Also write them to this .csv or .xlsx file.</source>
        <translation>Escribirlas también en este archivo .csv o .xlsx.</translation>
    </message>
    <message>
        <source>--shown-as is done or not-done.</source>
        <translation>--shown-as debe ser done o not-done.</translation>
    </message>
    <message>
        <source>OPERATION</source>
        <translation>OPERACIÓN</translation>
    </message>
    <message>
        <source>No operation matches. &quot;sync&quot; updates what --shown-as goes by.</source>
        <translation>Ninguna operación coincide. «sync» actualiza los datos en los que se basa --shown-as.</translation>
    </message>
    <message>
        <source>The decision</source>
        <translation>La decisión</translation>
    </message>
    <message>
        <source>Give either keys or --every, then the decision.</source>
        <translation>Indique claves o bien --every, y luego la decisión.</translation>
    </message>
    <message>
        <source>Add --note, and say what you checked.</source>
        <translation>Añada --note e indique qué ha comprobado.</translation>
    </message>
    <message>
        <source>Decide on operations that are unknown or in review.</source>
        <translation>Decidir sobre operaciones de resultado desconocido o en revisión.</translation>
    </message>
    <message>
        <source>What you checked. Required.</source>
        <translation>Qué ha comprobado. Obligatorio.</translation>
    </message>
    <message>
        <source>In place of keys: all in this review, such as restored.</source>
        <translation>En lugar de claves: todas las de este tipo de revisión, como restored.</translation>
    </message>
    <message>
        <source>Only those that the store shows so, as of the last sync.</source>
        <translation>Solo las que la tienda muestra así, según la última sincronización.</translation>
    </message>
    <message>
        <source>With &quot;send&quot;: only record the decision.</source>
        <translation>Con «send»: solo registrar la decisión.</translation>
    </message>
    <message>
        <source>Say what comes back, as in --line MUG-01=2. &quot;show&quot; lists an order&apos;s SKUs.</source>
        <translation>Indique qué se devuelve, como en --line MUG-01=2. «show» muestra los SKU de un pedido.</translation>
    </message>
    <message>
        <source>The store lists no return for this order.</source>
        <translation>En la tienda no figura ninguna devolución de este pedido.</translation>
    </message>
    <message>
        <source>An item that comes back; may be repeated.</source>
        <translation>Un artículo que se devuelve; se puede repetir la opción.</translation>
    </message>
    <message>
        <source>Record that some of an order&apos;s items are coming back.</source>
        <translation>Registrar que se van a devolver artículos de un pedido.</translation>
    </message>
    <message>
        <source>Restock a return&apos;s items and refund them, once.</source>
        <translation>Reponer los artículos de una devolución y reembolsarlos, una sola vez.</translation>
    </message>
    <message>
        <source>List an order&apos;s returns.</source>
        <translation>Listar las devoluciones de un pedido.</translation>
    </message>
    <message>
        <source>Add --url with the store&apos;s address.</source>
        <translation>Añada --url con la dirección de la tienda.</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; at %2.
Next, save its API key: %3</source>
        <translation>Se añadió «%1» en %2.
Ahora guarde su clave de API: %3</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>TIPO</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>DIRECCIÓN</translation>
    </message>
    <message>
        <source>NOTES</source>
        <translation>NOTAS</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>solo lectura</translation>
    </message>
    <message>
        <source>reads off</source>
        <translation>lectura desactivada</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>No store is connected yet. See &quot;store add --help&quot;.</source>
        <translation>Aún no hay ninguna tienda conectada. Consulte «store add --help».</translation>
    </message>
    <message>
        <source>--reads is on or off.</source>
        <translation>--reads debe ser on u off.</translation>
    </message>
    <message>
        <source>Say what to change. &quot;store edit --help&quot; lists the options.</source>
        <translation>Indique qué cambiar. «store edit --help» muestra las opciones.</translation>
    </message>
    <message>
        <source>Changed &quot;%1&quot;.</source>
        <translation>Se cambió «%1».</translation>
    </message>
    <message>
        <source>Any unsettled work is now in review, and the local copy of the orders is empty. Run &quot;outbox&quot; and &quot;sync&quot;.</source>
        <translation>Todo el trabajo sin finalizar está ahora en revisión, y la copia local de los pedidos está vacía. Ejecute «outbox» y «sync».</translation>
    </message>
    <message>
        <source>%1 for &quot;%2&quot;: </source>
        <translation>%1 para «%2»: </translation>
    </message>
    <message>
        <source>%1 for &quot;%2&quot;: saved in the system keychain.</source>
        <translation>%1 para «%2»: se guardó en el llavero del sistema.</translation>
    </message>
    <message>
        <source>Removed &quot;%1&quot;. Its records are kept, and come back if you add the same store again.</source>
        <translation>Se quitó «%1». Sus registros se conservan, y vuelven si añade de nuevo la misma tienda.</translation>
    </message>
    <message>
        <source>The store&apos;s address: https, or http on this computer.</source>
        <translation>La dirección de la tienda: https, o http en este ordenador.</translation>
    </message>
    <message>
        <source>Its API: %1.</source>
        <translation>Su API: %1.</translation>
    </message>
    <message>
        <source>Look orders up, and start nothing.</source>
        <translation>Consultar pedidos, sin iniciar nada.</translation>
    </message>
    <message>
        <source>A new name.</source>
        <translation>Un nombre nuevo.</translation>
    </message>
    <message>
        <source>Above it, the amount must be typed: &apos;500; JPY 75000&apos;.</source>
        <translation>Por encima, hay que escribir el importe: &apos;500; JPY 75000&apos;.</translation>
    </message>
    <message>
        <source>What an unknown status means in this store, as in on_hold=open.</source>
        <translation>Qué significa un estado desconocido en esta tienda, como en on_hold=open.</translation>
    </message>
    <message>
        <source>Its own reasons for the window&apos;s list: &apos;Late; Broken&apos;.</source>
        <translation>Sus propios motivos para la lista de la ventana: &apos;Retraso; Roto&apos;.</translation>
    </message>
    <message>
        <source>Whether to read orders, and so check before each send.</source>
        <translation>Si se leen los pedidos, y así se comprueban antes de cada envío.</translation>
    </message>
    <message>
        <source>Connect a store. This makes no network call.</source>
        <translation>Conectar una tienda. No hace ninguna llamada de red.</translation>
    </message>
    <message>
        <source>List the stores.</source>
        <translation>Listar las tiendas.</translation>
    </message>
    <message>
        <source>Change an address, a name, a limit or a setting.</source>
        <translation>Cambiar una dirección, un nombre, un límite o un ajuste.</translation>
    </message>
    <message>
        <source>Archive a store whose work is settled.</source>
        <translation>Archivar una tienda cuyo trabajo ha finalizado.</translation>
    </message>
    <message>
        <source>Check outbox, keychain, address, key and reads.</source>
        <translation>Comprobar bandeja de salida, llavero, dirección, clave y lectura.</translation>
    </message>
    <message>
        <source>This desk works alone.</source>
        <translation>Este puesto trabaja solo.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Add --database with the address, as in postgresql://anna@db.example.com/portal.</source>
        <translation>Añada --database con la dirección, como en postgresql://anna@db.example.com/portal.</translation>
    </message>
    <message>
        <source>Your password for the team&apos;s database: </source>
        <translation>Su contraseña para la base de datos del equipo: </translation>
    </message>
    <message>
        <source>If you will never reach the team again, add --force.</source>
        <translation>Si nunca más podrá conectar con el equipo, añada --force.</translation>
    </message>
    <message>
        <source>ROLE</source>
        <translation>ROL</translation>
    </message>
    <message>
        <source>LIMIT</source>
        <translation>LÍMITE</translation>
    </message>
    <message>
        <source>DAILY LIMIT</source>
        <translation>LÍMITE DIARIO</translation>
    </message>
    <message>
        <source>WHEN</source>
        <translation>CUÁNDO</translation>
    </message>
    <message>
        <source>WHO</source>
        <translation>QUIÉN</translation>
    </message>
    <message>
        <source>WHAT HAPPENED</source>
        <translation>QUÉ PASÓ</translation>
    </message>
    <message>
        <source>A password for %1: </source>
        <translation>Una contraseña para %1: </translation>
    </message>
    <message>
        <source>Add --role: %1.</source>
        <translation>Añada --role: %1.</translation>
    </message>
    <message>
        <source>The server had that login already, so it keeps its own password.</source>
        <translation>El servidor ya tenía ese usuario, así que conserva su propia contraseña.</translation>
    </message>
    <message>
        <source>Say what to change. &quot;team edit-member --help&quot; lists the options.</source>
        <translation>Indique qué cambiar. «team edit-member --help» muestra las opciones.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>Se ha quitado a %1.</translation>
    </message>
    <message>
        <source>Say &quot;sender&quot; or &quot;desks&quot;.</source>
        <translation>Indique «sender» o «desks».</translation>
    </message>
    <message>
        <source>Only an unattended sender now sends to &quot;%1&quot;.</source>
        <translation>Ahora solo un emisor automático envía a «%1».</translation>
    </message>
    <message>
        <source>Every desk now sends to &quot;%1&quot;.</source>
        <translation>Ahora todos los puestos envían a «%1».</translation>
    </message>
    <message>
        <source>PostgreSQL&apos;s address, with your login in it.</source>
        <translation>La dirección de PostgreSQL, con su usuario incluido.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>For one order, without approval: &apos;500; JPY 75000&apos;, or none.</source>
        <translation>Por pedido, sin aprobación: &apos;500; JPY 75000&apos;, o none.</translation>
    </message>
    <message>
        <source>The same for any 24 hours.</source>
        <translation>Lo mismo para cualquier periodo de 24 horas.</translation>
    </message>
    <message>
        <source>Set a password from standard input.</source>
        <translation>Establecer una contraseña leída de la entrada estándar.</translation>
    </message>
    <message>
        <source>Make a team in an empty database, and join it as its admin.</source>
        <translation>Crear un equipo en una base de datos vacía y unirse como su administrador.</translation>
    </message>
    <message>
        <source>Join a team, or save a new address or password for it.</source>
        <translation>Unirse a un equipo, o guardar para él una dirección o contraseña nueva.</translation>
    </message>
    <message>
        <source>Work alone again.</source>
        <translation>Volver a trabajar sin equipo.</translation>
    </message>
    <message>
        <source>Without the team&apos;s database, which is gone for good.</source>
        <translation>Sin la base de datos del equipo, que se ha perdido para siempre.</translation>
    </message>
    <message>
        <source>Show this desk&apos;s role, limits and connection.</source>
        <translation>Mostrar el rol, los límites y la conexión de este puesto.</translation>
    </message>
    <message>
        <source>List the members.</source>
        <translation>Listar los miembros.</translation>
    </message>
    <message>
        <source>List each change of a member, a limit or a store.</source>
        <translation>Listar cada cambio de un miembro, un límite o una tienda.</translation>
    </message>
    <message>
        <source>Make a login, with a password from standard input.</source>
        <translation>Crear un usuario, con una contraseña leída de la entrada estándar.</translation>
    </message>
    <message>
        <source>Change a role, a limit or a password.</source>
        <translation>Cambiar un rol, un límite o una contraseña.</translation>
    </message>
    <message>
        <source>Turn a member&apos;s login off.</source>
        <translation>Desactivar el usuario de un miembro.</translation>
    </message>
    <message>
        <source>Let every desk send to the store, or only an unattended sender.</source>
        <translation>Permitir que envíen a la tienda todos los puestos, o solo un emisor automático.</translation>
    </message>
    <message>
        <source>y,yes</source>
        <extracomment>What a person types to agree, with commas between. The first is shown.</extracomment>
        <translation>s,sí,si</translation>
    </message>
    <message>
        <source>Only from this day on.</source>
        <translation>Solo a partir de este día.</translation>
    </message>
    <message>
        <source>Only up to and including this day.</source>
        <translation>Solo hasta este día, inclusive.</translation>
    </message>
    <message>
        <source>--from is after --to.</source>
        <translation>--from es posterior a --to.</translation>
    </message>
    <message>
        <source>--%1 takes a date as year-month-day, such as 2030-01-31.</source>
        <translation>--%1 lleva una fecha en formato año-mes-día, como 2030-01-31.</translation>
    </message>
    <message>
        <source>Could not write the output.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>Local copy: %1.</source>
        <translation>Copia local: %1.</translation>
    </message>
    <message>
        <source>Run &quot;merchant-portal-cli sync&quot;.</source>
        <translation>Ejecute «merchant-portal-cli sync».</translation>
    </message>
    <message>
        <source>%1 as #%2</source>
        <translation>%1 como #%2</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Clave: %1</translation>
    </message>
    <message>
        <source>Instead: %1</source>
        <translation>En su lugar: %1</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>O bien: %1</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>CAUSA</translation>
    </message>
    <message>
        <source>TRY</source>
        <translation>INTENTO</translation>
    </message>
    <message>
        <source>HTTP</source>
        <translation>HTTP</translation>
    </message>
    <message>
        <source>REQUEST</source>
        <translation>SOLICITUD</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ESTADO</translation>
    </message>
    <message>
        <source>RETURN</source>
        <translation>DEVOLUCIÓN</translation>
    </message>
    <message>
        <source>REFUNDED</source>
        <translation>REEMBOLSADO</translation>
    </message>
    <message>
        <source>ITEMS</source>
        <translation>ARTÍCULOS</translation>
    </message>
    <message>
        <source>KEY OR REASON</source>
        <translation>CLAVE O MOTIVO</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>no se sabe</translation>
    </message>
    <message>
        <source>Store &quot;%1&quot;</source>
        <translation>Tienda «%1»</translation>
    </message>
    <message>
        <source>How long to keep trying (30). What is left stays saved.</source>
        <translation>Cuánto tiempo seguir intentándolo (30). Lo que falte queda guardado.</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds from 0 to %1.</source>
        <translation>--timeout lleva un número de segundos de 0 a %1.</translation>
    </message>
    <message>
        <source>Why. The store is not told.</source>
        <translation>El motivo. No se comunica a la tienda.</translation>
    </message>
    <message>
        <source>A private note or ticket number.</source>
        <translation>Una nota privada o un número de ticket.</translation>
    </message>
    <message>
        <source>Only save it. This needs no network and no key.</source>
        <translation>Solo guardar. No necesita red ni clave.</translation>
    </message>
    <message>
        <source>%1 Nothing was saved; --no-send saves without a key.</source>
        <translation>%1 No se guardó nada; --no-send guarda sin clave.</translation>
    </message>
    <message>
        <source>%1 It is saved; still trying.</source>
        <translation>%1 Está guardado; se sigue intentando.</translation>
    </message>
    <message>
        <source>Nothing is waiting to be sent.</source>
        <translation>No hay nada en cola para enviar.</translation>
    </message>
    <message numerus="yes">
        <source>Sending %Ln operations…</source>
        <translation>
            <numerusform>Enviando %Ln operación…</numerusform>
            <numerusform>Enviando %Ln operaciones…</numerusform>
        </translation>
    </message>
    <message>
        <source>The workbook&apos;s sheet, if not the first.</source>
        <translation>La hoja del libro, si no es la primera.</translation>
    </message>
    <message>
        <source>Of a text that is not UTF-8 or UTF-16, as in windows-1252.</source>
        <translation>La de un texto que no sea UTF-8 ni UTF-16, como windows-1252.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrada estándar</translation>
    </message>
    <message>
        <source>Replace the file even if it is no earlier export of this kind.</source>
        <translation>Reemplazar el archivo aunque no sea una exportación anterior de este tipo.</translation>
    </message>
    <message>
        <source>Sending again.</source>
        <translation>Se reanuda el envío.</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Bandeja de salida</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Sending this desk&apos;s work and the team&apos;s waiting work, until stopped.</source>
        <translation>Enviando el trabajo de este puesto y el que el equipo tiene en espera, hasta que se detenga.</translation>
    </message>
    <message>
        <source>Sending this desk&apos;s work, until stopped.</source>
        <translation>Enviando el trabajo de este puesto, hasta que se detenga.</translation>
    </message>
    <message>
        <source>Refunds, cancels and looks up orders.</source>
        <translation>Reembolsa, cancela y consulta pedidos.</translation>
    </message>
    <message>
        <source>Open a sample store on this computer, in a data folder of its own.</source>
        <translation>Abrir una tienda de ejemplo en este ordenador, con su propia carpeta de datos.</translation>
    </message>
    <message>
        <source>The data folder, if not the usual one.</source>
        <translation>La carpeta de datos, si no es la habitual.</translation>
    </message>
    <message>
        <source>The store to open first.</source>
        <translation>La tienda que se abre primero.</translation>
    </message>
    <message>
        <source>Merchant Portal</source>
        <translation>Merchant Portal</translation>
    </message>
    <message>
        <source>The demo did not start</source>
        <translation>La demo no se inició</translation>
    </message>
    <message>
        <source>Try &quot;merchant-portal --demo&quot; in a terminal.</source>
        <translation>Pruebe «merchant-portal --demo» en un terminal.</translation>
    </message>
    <message>
        <source>This version cannot talk to a store of the kind &quot;%1&quot;. It knows: %2.</source>
        <translation>Esta versión no puede comunicarse con una tienda de tipo «%1». Conoce estos: %2.</translation>
    </message>
    <message>
        <source>The store keeps returns by customer account, and names none for this order. Handle its returns in the store itself.</source>
        <translation>La tienda guarda las devoluciones por cuenta de cliente, y no indica ninguna cuenta para este pedido. Gestione sus devoluciones en la propia tienda.</translation>
    </message>
    <message>
        <source>The store may expect it in another header.</source>
        <translation>Puede que la tienda la espere en otra cabecera.</translation>
    </message>
    <message>
        <source>Try the usual header</source>
        <translation>Probar la cabecera habitual</translation>
    </message>
    <message>
        <source>Try the header %1</source>
        <translation>Probar la cabecera %1</translation>
    </message>
    <message>
        <source>That header cannot carry the API key. Give its name alone, in letters, digits and -, as in X-Api-Key.</source>
        <translation>Esa cabecera no puede llevar la clave de API. Indique solo su nombre, con letras, dígitos y -, como X-Api-Key.</translation>
    </message>
    <message>
        <source>A tenant is one line of 1 to 128 characters. Copy its reference from the store.</source>
        <translation>Un tenant es una línea de 1 a 128 caracteres. Copie su referencia de la tienda.</translation>
    </message>
    <message>
        <source>Key header</source>
        <translation>Cabecera de clave</translation>
    </message>
    <message>
        <source>The header for the API key, if not Authorization.</source>
        <translation>La cabecera para la clave de API, si no es Authorization.</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Tenant</translation>
    </message>
    <message>
        <source>For returns and reorders</source>
        <translation>Para devoluciones y repetir pedidos</translation>
    </message>
    <message>
        <source>Its tenant, which returns and reorders need.</source>
        <translation>Su tenant, necesario para devoluciones y repeticiones de pedido.</translation>
    </message>
    <message>
        <source>Storefront token</source>
        <translation>Token de storefront</translation>
    </message>
    <message>
        <source>The same for the storefront token, which returns and reorders need.</source>
        <translation>Lo mismo para el token de storefront, necesario para devoluciones y repeticiones de pedido.</translation>
    </message>
    <message>
        <source>Returns and reorders need the store&apos;s tenant and its storefront token.</source>
        <translation>Las devoluciones y las repeticiones de pedido necesitan el tenant de la tienda y su token de storefront.</translation>
    </message>
    <message>
        <source>The store did not accept the storefront token, so returns and reorders wait. Check that the tenant is right.</source>
        <translation>La tienda no aceptó el token de storefront, así que las devoluciones y las repeticiones de pedido esperan. Compruebe que el tenant es correcto.</translation>
    </message>
    <message>
        <source>You need the address of its Flightdeck API and a merchant key.</source>
        <translation>Necesita la dirección de su API de Flightdeck y una clave de comerciante.</translation>
    </message>
    <message>
        <source>The store does not list the order&apos;s returns (HTTP %1). Check its tenant and storefront token.</source>
        <translation>La tienda no muestra las devoluciones del pedido (HTTP %1). Compruebe su tenant y su token de storefront.</translation>
    </message>
    <message>
        <source>The store took the payment, but has not placed the order (%1).</source>
        <translation>La tienda cobró el pago, pero no ha creado el pedido (%1).</translation>
    </message>
    <message>
        <source>The store broke off, and may have taken the payment (%1).</source>
        <translation>La tienda se interrumpió, y puede haber cobrado el pago (%1).</translation>
    </message>
    <message>
        <source>The store knows no such order or route. Check the id, and that the store&apos;s address does not end in /v1.</source>
        <translation>La tienda no conoce ese pedido o esa ruta. Compruebe el ID y que la dirección de la tienda no termine en /v1.</translation>
    </message>
    <message>
        <source>The store does not let this API key or token do that. Ask for one with the right, then ask again.</source>
        <translation>La tienda no permite hacer eso con esta clave de API o este token. Pida otros que tengan el permiso y vuelva a solicitarlo.</translation>
    </message>
    <message>
        <source>The store declined the payment: the customer&apos;s store credit probably does not cover it. The portal never uses a card.</source>
        <translation>La tienda rechazó el pago: probablemente el saldo de la tienda del cliente no alcanza. El portal nunca usa una tarjeta.</translation>
    </message>
    <message>
        <source>The store has no product with this slug. Add the product first, then ask again.</source>
        <translation>La tienda no tiene ningún producto con este slug. Añada antes el producto y vuelva a solicitarlo.</translation>
    </message>
    <message>
        <source>The store refused it as beyond this API key&apos;s scope (scope_escalation).</source>
        <translation>La tienda lo rechazó por exceder el ámbito de esta clave de API (scope_escalation).</translation>
    </message>
    <message>
        <source>You need the address of its Medusa server and a secret API key, which starts with sk_. While it pays an order back, the portal keeps an empty customer group in the store, so that two desks cannot both pay.</source>
        <translation>Necesita la dirección de su servidor de Medusa y una clave de API secreta, que empieza por sk_. Mientras reembolsa un pedido, el portal mantiene un grupo de clientes vacío en la tienda, para que no puedan pagar dos puestos.</translation>
    </message>
    <message>
        <source>The store would not keep a claim on the order (HTTP %1), so nothing was sent. The API key must be allowed to manage customer groups.</source>
        <translation>La tienda no quiso guardar una reserva del pedido (HTTP %1), así que no se envió nada. La clave de API debe tener permiso para gestionar grupos de clientes.</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not what Medusa 2 sends. Check the store&apos;s address and kind, and any proxy.</source>
        <translation>La respuesta (HTTP %1) no es la que envía Medusa 2. Compruebe la dirección y el tipo de la tienda, y el proxy, si lo hay.</translation>
    </message>
    <message>
        <source>An account is one line of 1 to 128 characters, such as its id in Stripe.</source>
        <translation>Una cuenta es una línea de 1 a 128 caracteres, como su ID en Stripe.</translation>
    </message>
    <message>
        <source>This key is for test mode: no real money moves, and the reports leave its refunds out.</source>
        <translation>Esta clave es del modo de prueba: no se mueve dinero real, y los informes no incluyen sus reembolsos.</translation>
    </message>
    <message>
        <source>This key can do anything in the account. A restricted key, which starts with rk_, is safer.</source>
        <translation>Esta clave puede hacer cualquier cosa en la cuenta. Es más segura una clave restringida, que empieza por rk_.</translation>
    </message>
    <message>
        <source>Make a restricted key in Stripe&apos;s Dashboard. Let it write Charges and Refunds, and Payment Intents. Let it read Customers, Disputes, Events and Checkout Sessions.
A refund here bypasses the shop that took the payment: the shop may neither restock nor know of it. If the portal can connect to that shop, connect the shop instead.</source>
        <translation>Cree una clave restringida en el Dashboard de Stripe. Dele permiso de escritura en Cargos y reembolsos (Charges and Refunds) y en Payment Intents. Dele permiso de lectura en Clientes, Disputas, Eventos y Sesiones de Checkout.
Un reembolso hecho aquí no pasa por la tienda que cobró el pago: puede que esta no reponga el inventario ni se entere. Si el portal puede conectarse a esa tienda, conecte la tienda en su lugar.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Only to tell several apart: acct_…</source>
        <translation>Solo para distinguir varias: acct_…</translation>
    </message>
    <message>
        <source>Tells several Stripe accounts apart.</source>
        <translation>Distingue varias cuentas de Stripe.</translation>
    </message>
    <message>
        <source>A charge&apos;s id starts with ch_ or py_.</source>
        <translation>El ID de un cargo empieza por ch_ o py_.</translation>
    </message>
    <message>
        <source>This API key lacks a permission. Add it to the key in Stripe&apos;s Dashboard, and try again. Stripe says: %1</source>
        <translation>A esta clave de API le falta un permiso. Añádaselo en el Dashboard de Stripe y vuelva a intentarlo. Stripe dice: %1</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not what Stripe sends. Check the store&apos;s address, and any firewall or proxy.</source>
        <translation>La respuesta (HTTP %1) no es la que envía Stripe. Compruebe la dirección de la tienda y el cortafuegos o el proxy, si los hay.</translation>
    </message>
    <message>
        <source>Another request has used this key in the last day, with another amount or other items. Look at it in Stripe&apos;s request log. Send this one only if that was refused: otherwise both may be paid.</source>
        <translation>Otra solicitud ha usado esta clave en el último día, con otro importe u otros artículos. Búsquela en el registro de solicitudes de Stripe. Envíe esta solo si aquella se rechazó: si no, pueden pagarse las dos.</translation>
    </message>
    <message>
        <source>Stripe still has an earlier refusal under this key, so the next try takes a new one.</source>
        <translation>Stripe aún guarda un rechazo anterior con esta clave, así que el próximo intento usará una nueva.</translation>
    </message>
    <message>
        <source>You need the shop&apos;s address, and a Read/Write key from WooCommerce, Settings, Advanced, REST API. While it pays an order back, the portal keeps a private note on that order, so that two desks cannot both pay.</source>
        <translation>Necesita la dirección de la tienda y una clave de Lectura/Escritura de WooCommerce, Ajustes, Avanzado, API REST. Mientras reembolsa un pedido, el portal mantiene una nota privada en ese pedido, para que no puedan pagar dos puestos.</translation>
    </message>
    <message>
        <source>An id is written as id:1234.</source>
        <translation>Un ID se escribe así: id:1234.</translation>
    </message>
    <message>
        <source>Consumer key</source>
        <translation>Clave del cliente</translation>
    </message>
    <message>
        <source>Consumer secret</source>
        <translation>Clave secreta del cliente</translation>
    </message>
    <message>
        <source>This address has no WordPress API (HTTP 404). Check the address, and that WordPress&apos;s permalinks are not set to Plain.</source>
        <translation>Esta dirección no tiene la API de WordPress (HTTP 404). Compruebe la dirección y que los enlaces permanentes de WordPress no estén en Simple.</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not what WooCommerce sends. A firewall, a security plugin or a maintenance page may be in the way. Check the address, and ask the shop&apos;s host to let /wp-json/wc/ through.</source>
        <translation>La respuesta (HTTP %1) no es la que envía WooCommerce. Puede que se interponga un cortafuegos, un plugin de seguridad o una página de mantenimiento. Compruebe la dirección y pida al proveedor de alojamiento de la tienda que deje pasar /wp-json/wc/.</translation>
    </message>
    <message>
        <source>Something in front of WooCommerce asks for a password of its own. Ask the shop&apos;s host to let /wp-json/wc/ through.</source>
        <translation>Algo situado delante de WooCommerce pide su propia contraseña. Pida al proveedor de alojamiento de la tienda que deje pasar /wp-json/wc/.</translation>
    </message>
    <message>
        <source>WooCommerce says: &quot;%1&quot; To refund, a key needs its own consumer secret and the permission Read/Write.</source>
        <translation>WooCommerce dice: «%1» Para reembolsar, una clave necesita su propia clave secreta del cliente y el permiso Lectura/Escritura.</translation>
    </message>
    <message>
        <source>WooCommerce does not know this consumer key. The whole key is the consumer key, a colon and the consumer secret. If that is right, the shop&apos;s host keeps https or the Authorization header from WordPress.</source>
        <translation>WooCommerce no conoce esta clave del cliente. La clave completa es la clave del cliente, dos puntos y la clave secreta del cliente. Si es correcta, el alojamiento de la tienda no deja que https o la cabecera Authorization lleguen a WordPress.</translation>
    </message>
    <message>
        <source>The key&apos;s WordPress user lacks a right (%1). Make the key for a shop manager, and try again.</source>
        <translation>Al usuario de WordPress de la clave le falta un permiso (%1). Cree la clave para un gestor de la tienda y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>WordPress answers, but lacks a part of WooCommerce&apos;s API. Check that WooCommerce 9.0 or later is active.</source>
        <translation>WordPress responde, pero le falta una parte de la API de WooCommerce. Compruebe que WooCommerce 9.0 o posterior está activo.</translation>
    </message>
    <message>
        <source>%1 %2 minor units</source>
        <translation>%1 unidades mínimas %2</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>Which column holds the orders? None is clearly named so, and a ticket&apos;s or an invoice&apos;s number would pay back the wrong order.</source>
        <translation>¿Qué columna contiene los pedidos? Ninguna se llama claramente así, y un número de ticket o de factura reembolsaría un pedido equivocado.</translation>
    </message>
    <message>
        <source>This store has no batch %1.</source>
        <translation>Esta tienda no tiene el lote %1.</translation>
    </message>
    <message>
        <source>Column %1 has characters that cannot be read. %2</source>
        <translation>La columna %1 tiene caracteres que no se pueden leer. %2</translation>
    </message>
    <message>
        <source>Column %1 is not known, and may say which rows to pay. Can it be ignored, or do only some rows count?</source>
        <translation>La columna %1 no se conoce, y puede indicar qué filas pagar. ¿Se puede ignorar, o solo cuentan algunas filas?</translation>
    </message>
    <message>
        <source>Column %1 holds decisions. Which rows are to be paid?</source>
        <translation>La columna %1 contiene decisiones. ¿Qué filas hay que pagar?</translation>
    </message>
    <message>
        <source>Column %1 is hidden in the workbook, and may say what to pay. Show it, or say that it can be ignored.</source>
        <translation>La columna %1 está oculta en el libro, y puede indicar qué pagar. Muéstrela o indique que se puede ignorar.</translation>
    </message>
    <message>
        <source>Column %1 holds quantities too. Which column has those to refund?</source>
        <translation>La columna %1 también contiene cantidades. ¿Qué columna tiene las que hay que reembolsar?</translation>
    </message>
    <message>
        <source>Column %1 makes this a list of items. To refund those, the file needs one column of SKUs and one of quantities. Otherwise give each order&apos;s amount, or ignore the column if whole orders are meant.</source>
        <translation>La columna %1 hace de esto una lista de artículos. Para reembolsarlos, el archivo necesita una columna de SKU y otra de cantidades. Si no, indique el importe de cada pedido, o ignore la columna si se trata de pedidos enteros.</translation>
    </message>
    <message>
        <source>Column %1 makes this a list of items, and this batch cannot refund single items. Give each order&apos;s amount, or ignore the column if whole orders are meant.</source>
        <translation>La columna %1 hace de esto una lista de artículos, y este lote no puede reembolsar artículos sueltos. Indique el importe de cada pedido, o ignore la columna si se trata de pedidos enteros.</translation>
    </message>
    <message>
        <source>Column %1 holds figures. Is it the amount to refund, or can it be ignored?</source>
        <translation>La columna %1 contiene cifras. ¿Es el importe que hay que reembolsar, o se puede ignorar?</translation>
    </message>
    <message>
        <source>Column %1 is hidden in the workbook, so it is not taken for the amount. Show it, or say that it can be ignored.</source>
        <translation>La columna %1 está oculta en el libro, así que no se toma como el importe. Muéstrela o indique que se puede ignorar.</translation>
    </message>
    <message>
        <source>Column %1 holds percentages, and a batch pays only amounts of money. Work them out in the file first.</source>
        <translation>La columna %1 contiene porcentajes, y un lote solo paga importes. Calcúlelos antes en el archivo.</translation>
    </message>
    <message>
        <source>Column %1 has figures above and below zero, and only one kind can be refunds. Leave out the rows of the other.</source>
        <translation>La columna %1 tiene cifras positivas y negativas, y solo las de un tipo pueden ser reembolsos. Quite las filas del otro.</translation>
    </message>
    <message>
        <source>Column %1 may hold amounts, or decisions. Which is it?</source>
        <translation>La columna %1 puede contener importes o decisiones. ¿Qué contiene?</translation>
    </message>
    <message>
        <source>The figures in column %1 are below zero. Are they the amounts to refund?</source>
        <translation>Las cifras de la columna %1 son negativas. ¿Son los importes que hay que reembolsar?</translation>
    </message>
    <message>
        <source>The figures in column %1 may be something else than money. Are they the amounts to refund?</source>
        <translation>Las cifras de la columna %1 pueden no ser dinero. ¿Son los importes que hay que reembolsar?</translation>
    </message>
    <message>
        <source>Column %1 names items, and this batch pays back only whole orders.</source>
        <translation>La columna %1 indica artículos, y este lote solo reembolsa pedidos enteros.</translation>
    </message>
    <message>
        <source>Column %1 names items, and another has amounts. Which is to be paid?</source>
        <translation>La columna %1 indica artículos, y otra tiene importes. ¿Qué hay que pagar?</translation>
    </message>
    <message>
        <source>To refund items, the file needs one column of SKUs and one of quantities. Which is the other, beside %1?</source>
        <translation>Para reembolsar artículos, el archivo necesita una columna de SKU y otra de cantidades. ¿Cuál es la otra, además de %1?</translation>
    </message>
    <message>
        <source>Column %1 holds other values than when you last said what it is. What is it now?</source>
        <translation>La columna %1 contiene valores distintos de los que tenía la última vez que indicó qué es. ¿Qué es ahora?</translation>
    </message>
    <message>
        <source>No row is left where column %1 says &quot;%2&quot;. Which rows are to be paid?</source>
        <translation>No queda ninguna fila en la que la columna %1 diga «%2». ¿Qué filas hay que pagar?</translation>
    </message>
    <message>
        <source>Column %1 is given two meanings. Choose one.</source>
        <translation>La columna %1 tiene asignados dos significados. Elija uno.</translation>
    </message>
    <message>
        <source>Several columns could be the amount to refund: %1. Which is it?</source>
        <translation>Varias columnas podrían ser el importe que hay que reembolsar: %1. ¿Cuál es?</translation>
    </message>
    <message>
        <source>%1 This row would be a further refund.</source>
        <translation>%1 Esta fila sería un reembolso adicional.</translation>
    </message>
    <message>
        <source>%1 Nothing is paid again.</source>
        <translation>%1 No se vuelve a pagar nada.</translation>
    </message>
    <message>
        <source>%1 That was for another reason, and nothing is left for this one.</source>
        <translation>%1 Fue por otro motivo, y no queda nada para este.</translation>
    </message>
    <message>
        <source>%1 No reason was given, so it may have been this refund.</source>
        <translation>%1 No se indicó ningún motivo, así que puede haber sido este reembolso.</translation>
    </message>
    <message>
        <source>The store shows another partial refund on it.</source>
        <translation>La tienda muestra otro reembolso parcial en el pedido.</translation>
    </message>
    <message>
        <source>%1 was paid back on %2</source>
        <translation>Se reembolsó %1 el %2</translation>
    </message>
    <message>
        <source>%1 was asked for on %2</source>
        <translation>Se solicitó reembolsar %1 el %2</translation>
    </message>
    <message>
        <source>The order</source>
        <translation>el pedido</translation>
    </message>
    <message>
        <source>by batch %1 from &quot;%2&quot;</source>
        <translation>con el lote %1 de «%2»</translation>
    </message>
    <message>
        <source>as recorded for batch %1 from &quot;%2&quot;</source>
        <translation>según consta para el lote %1 de «%2»</translation>
    </message>
    <message>
        <source>for the reason &quot;%1&quot;</source>
        <translation>por el motivo «%1»</translation>
    </message>
    <message>
        <source>Row %1 needs a SKU, and a quantity from 1 or the word &quot;%2&quot;.</source>
        <translation>La fila %1 necesita un SKU, y una cantidad a partir de 1 o la palabra «%2».</translation>
    </message>
    <message>
        <source>The order has no item &quot;%1&quot; that was paid for. It has: %2.</source>
        <translation>El pedido no tiene ningún artículo «%1» que se haya pagado. Tiene: %2.</translation>
    </message>
    <message>
        <source>Every &quot;%1&quot; of this order is in an earlier refund.</source>
        <translation>Todas las unidades de «%1» de este pedido están en un reembolso anterior.</translation>
    </message>
    <message>
        <source>The order has &quot;%1&quot; on several lines, which may have different prices.</source>
        <translation>El pedido tiene «%1» en varias líneas, que pueden tener precios distintos.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 have the same item of this order. Give it one row, with the whole quantity.</source>
        <translation>Las filas %1 y %2 tienen el mismo artículo de este pedido. Póngalo en una sola fila, con la cantidad total.</translation>
    </message>
    <message>
        <source>Row %1 has the same order, and disagrees with it.</source>
        <translation>La fila %1 tiene el mismo pedido y no concuerda con esta.</translation>
    </message>
    <message>
        <source>It has &quot;%1&quot; in column %2.</source>
        <translation>Tiene «%1» en la columna %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one order&apos;s number or id.</source>
        <translation>«%1» no es el número ni el ID de un único pedido.</translation>
    </message>
    <message>
        <source>The local copy has no such order. Check it, or update the orders.</source>
        <translation>La copia local no tiene ese pedido. Compruébelo o actualice los pedidos.</translation>
    </message>
    <message>
        <source>No imported export has this order. Import one that does, or give the order&apos;s id.</source>
        <translation>Ninguna exportación importada tiene este pedido. Importe una que lo tenga o indique el ID del pedido.</translation>
    </message>
    <message>
        <source>%1 It is read as the order&apos;s %2. %3</source>
        <translation>%1 Se lee como el importe del pedido, %2. %3</translation>
    </message>
    <message>
        <source>Its item is in the refund of row %1.</source>
        <translation>Su artículo está en el reembolso de la fila %1.</translation>
    </message>
    <message>
        <source>another amount</source>
        <translation>otro importe</translation>
    </message>
    <message>
        <source>Row %1 has the same order with %2. Give each order one row, with the sum.</source>
        <translation>La fila %1 tiene el mismo pedido con %2. Ponga cada pedido en una sola fila, con la suma.</translation>
    </message>
    <message>
        <source>Row %1 has the same order.</source>
        <translation>La fila %1 tiene el mismo pedido.</translation>
    </message>
    <message>
        <source>Row %1 has the same order. Only that row&apos;s amount is refunded.</source>
        <translation>La fila %1 tiene el mismo pedido. Solo se reembolsa el importe de esa fila.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a heading, and no rows below it.</source>
        <translation>«%1» tiene un encabezado y ninguna fila debajo.</translation>
    </message>
    <message>
        <source>Only amounts and items can be paid as a further refund, and this batch pays back whole orders.</source>
        <translation>Solo se pueden pagar importes y artículos como reembolso adicional, y este lote reembolsa pedidos enteros.</translation>
    </message>
    <message>
        <source>It is taken for a title or a heading.</source>
        <translation>Se toma como un título o un encabezado.</translation>
    </message>
    <message>
        <source>It stands above the heading. Move it below.</source>
        <translation>Está encima del encabezado. Muévala debajo.</translation>
    </message>
    <message>
        <source>It stands above the heading.</source>
        <translation>Está encima del encabezado.</translation>
    </message>
    <message>
        <source>It is a line of totals, a rule, or the heading again.</source>
        <translation>Es una línea de totales, una raya o el encabezado repetido.</translation>
    </message>
    <message>
        <source>It names no order in column %1.</source>
        <translation>No indica ningún pedido en la columna %1.</translation>
    </message>
    <message>
        <source>Its order cannot be read. %1</source>
        <translation>No se puede leer su pedido. %1</translation>
    </message>
    <message>
        <source>Row %1 says &quot;%2&quot;, which may change what the rows below it ask for. Delete that row, or split the file there.</source>
        <translation>La fila %1 dice «%2», lo que puede cambiar lo que solicitan las filas de debajo. Elimine esa fila o divida ahí el archivo.</translation>
    </message>
    <message>
        <source>It is hidden, filtered out or struck through in the workbook. Restore it, or delete it.</source>
        <translation>Está oculta, filtrada o tachada en el libro. Restáurela o elimínela.</translation>
    </message>
    <message>
        <source>It has a figure beyond the last heading, so a separator may have split one of its cells.</source>
        <translation>Tiene una cifra más allá del último encabezado, así que un separador puede haber partido una de sus celdas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be one amount that its comma has split. Write the amount with a decimal point and no comma.</source>
        <translation>«%1» puede ser un solo importe partido por su coma. Escriba el importe con punto decimal y sin coma.</translation>
    </message>
    <message>
        <source>another value in column %1</source>
        <translation>otro valor en la columna %1</translation>
    </message>
    <message>
        <source>the same item, which may be a second one</source>
        <translation>el mismo artículo, que puede ser una segunda unidad</translation>
    </message>
    <message>
        <source>Its amount is blank, which never means &quot;all&quot;. %1</source>
        <translation>Su importe está en blanco, lo que nunca significa «todo». %1</translation>
    </message>
    <message>
        <source>Fill it in, or delete the column.</source>
        <translation>Rellénelo o elimine la columna.</translation>
    </message>
    <message>
        <source>The row says %1, but the store pays back the whole charge, and that is not known here.</source>
        <translation>La fila dice %1, pero la tienda reembolsa el cargo entero, que aquí no se conoce.</translation>
    </message>
    <message>
        <source>The row says %1, but the order is in %2.</source>
        <translation>La fila dice %1, pero el pedido está en %2.</translation>
    </message>
    <message>
        <source>%1 Neither is the %2 that the store would pay.</source>
        <translation>%1 Ninguna de las dos lecturas es lo que pagaría la tienda: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of %2.</source>
        <translation>«%1» no es un importe en %2.</translation>
    </message>
    <message>
        <source>The row says %1, but cancelling pays back all that is left: %2.</source>
        <translation>La fila dice %1, pero al cancelar se reembolsa todo lo que queda: %2.</translation>
    </message>
    <message>
        <source>The row says %1, but this store pays back only the whole card charge: %2.</source>
        <translation>La fila dice %1, pero esta tienda solo reembolsa el cargo en tarjeta entero: %2.</translation>
    </message>
    <message>
        <source>The row says %1 under %2</source>
        <translation>La fila dice %1 en %2</translation>
    </message>
    <message>
        <source>%1, and the order&apos;s total is not known here.</source>
        <translation>%1, y aquí no se conoce el total del pedido.</translation>
    </message>
    <message>
        <source>%1, but the order&apos;s total is %2.</source>
        <translation>%1, pero el total del pedido es %2.</translation>
    </message>
    <message>
        <source>%1 Decide on this order by itself.</source>
        <translation>%1 Decida sobre este pedido por separado.</translation>
    </message>
    <message>
        <source>Its payments have not been read from the store. Update the orders first.</source>
        <translation>Sus pagos no se han leído de la tienda. Actualice antes los pedidos.</translation>
    </message>
    <message>
        <source>Fill it in, or delete the row.</source>
        <translation>Rellénelo o elimine la fila.</translation>
    </message>
    <message>
        <source>The heading says %1, but the order is in %2.</source>
        <translation>El encabezado dice %1, pero el pedido está en %2.</translation>
    </message>
    <message>
        <source>It is in the outbox already, and stands at &quot;%1&quot;.</source>
        <translation>Ya está en la bandeja de salida, y su estado es «%1».</translation>
    </message>
    <message>
        <source>The store has this refund already.</source>
        <translation>La tienda ya tiene este reembolso.</translation>
    </message>
    <message>
        <source>The store lists this refund, and has not finished it.</source>
        <translation>Este reembolso figura en la tienda, que no lo ha terminado.</translation>
    </message>
    <message>
        <source>The store shows this order as %1.</source>
        <translation>La tienda muestra este pedido como %1.</translation>
    </message>
    <message>
        <source>%1 Say once what the word means, on the order&apos;s page or with &quot;store edit --status&quot;.</source>
        <translation>%1 Indique una vez qué significa la palabra, en la página del pedido o con «store edit --status».</translation>
    </message>
    <message>
        <source>No card was charged, so there is nothing to refund. Cancel it instead.</source>
        <translation>No hubo ningún cargo en tarjeta, así que no hay nada que reembolsar. En su lugar, cancele el pedido.</translation>
    </message>
    <message>
        <source>The row says %1, but the order has %2.</source>
        <translation>La fila dice %1, pero el pedido tiene %2.</translation>
    </message>
    <message>
        <source>Its email address cannot be read. %1</source>
        <translation>No se puede leer su dirección de correo. %1</translation>
    </message>
    <message>
        <source>The portal has not seen this order, so its amount is not known.</source>
        <translation>El portal no ha visto este pedido, así que no se conoce su importe.</translation>
    </message>
    <message>
        <source>%1 is left to refund after this.</source>
        <translation>Después de esto queda por reembolsar %1.</translation>
    </message>
    <message>
        <source>Covers several items: %1.</source>
        <translation>Abarca varios artículos: %1.</translation>
    </message>
    <message>
        <source>Partly paid by gift card or store credit; only the card&apos;s share is paid back.</source>
        <translation>Pagado en parte con tarjeta regalo o saldo de la tienda; solo se reembolsa la parte de la tarjeta bancaria.</translation>
    </message>
    <message>
        <source>%1 has been refunded already.</source>
        <translation>Ya se ha reembolsado %1.</translation>
    </message>
    <message>
        <source>A test order.</source>
        <translation>Un pedido de prueba.</translation>
    </message>
    <message>
        <source>Asked for before: &quot;%1&quot;.</source>
        <translation>Ya solicitado antes: «%1».</translation>
    </message>
    <message>
        <source>All that was paid is paid back.</source>
        <translation>Se reembolsa todo lo que se pagó.</translation>
    </message>
    <message>
        <source>The whole card charge is paid back.</source>
        <translation>Se reembolsa el cargo en tarjeta entero.</translation>
    </message>
    <message>
        <source>Order id</source>
        <translation>ID del pedido</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Card charge</source>
        <translation>Cargo en tarjeta</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Reembolsado</translation>
    </message>
    <message>
        <source>Card&apos;s last four</source>
        <translation>Últimos 4 de la tarjeta</translation>
    </message>
    <message>
        <source>Gift card</source>
        <translation>Tarjeta regalo</translation>
    </message>
    <message>
        <source>Store credit</source>
        <translation>Saldo de la tienda</translation>
    </message>
    <message>
        <source>Cancelled on</source>
        <translation>Cancelado el</translation>
    </message>
    <message>
        <source>Test order</source>
        <translation>Pedido de prueba</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Artículo</translation>
    </message>
    <message>
        <source>Item&apos;s SKU</source>
        <translation>SKU del artículo</translation>
    </message>
    <message>
        <source>Item&apos;s quantity</source>
        <translation>Cantidad del artículo</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Apellidos</translation>
    </message>
    <message>
        <source>It has letters that cannot be read. %1</source>
        <translation>Tiene letras que no se pueden leer. %1</translation>
    </message>
    <message>
        <source>No column is known to hold the order&apos;s id, which the store needs for a refund. Say which one does.</source>
        <translation>No se sabe qué columna contiene el ID del pedido, que la tienda necesita para un reembolso. Indique cuál es.</translation>
    </message>
    <message>
        <source>No column is known to hold the status. Say which does, or that none does (--map status=). It may be %1.</source>
        <translation>No se sabe qué columna contiene el estado. Indique cuál es, o que no hay ninguna (--map status=). Puede ser %1.</translation>
    </message>
    <message>
        <source>No column is taken for the date, so these orders have none.</source>
        <translation>Ninguna columna se toma como la fecha, así que estos pedidos no tienen.</translation>
    </message>
    <message numerus="yes">
        <source>The date of %Ln order(s) cannot be read, such as &quot;%1&quot;. Write it as 2030-01-31.</source>
        <translation>
            <numerusform>No se puede leer la fecha de %Ln pedido, como «%1». Escríbala como 2030-01-31.</numerusform>
            <numerusform>No se puede leer la fecha de %Ln pedidos, como «%1». Escríbala como 2030-01-31.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The total of %Ln order(s) is left unknown: &quot;%1&quot; may hold the amount of each line.</source>
        <translation>
            <numerusform>El total de %Ln pedido queda como desconocido: «%1» puede contener el importe de cada línea.</numerusform>
            <numerusform>El total de %Ln pedidos queda como desconocido: «%1» puede contener el importe de cada línea.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns that match no field: %1.</source>
        <translation>Columnas que no corresponden a ningún campo: %1.</translation>
    </message>
    <message>
        <source>It has no order id.</source>
        <translation>No tiene ID de pedido.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>Its id also stands beside the number %1, so it may have been cut short.</source>
        <translation>Su ID también aparece junto al número %1, así que puede estar cortado.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a currency&apos;s code, such as USD.</source>
        <translation>«%1» no es un código de moneda, como USD.</translation>
    </message>
    <message>
        <source>It does not say which currency %1 is in. Name the currency, or its column.</source>
        <translation>No dice en qué moneda está %1. Indique la moneda o su columna.</translation>
    </message>
    <message>
        <source>%1 Say which decimal mark the file uses.</source>
        <translation>%1 Indique qué signo decimal usa el archivo.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not an amount of %3.</source>
        <translation>%1: «%2» no es un importe en %3.</translation>
    </message>
    <message>
        <source>The date &quot;%1&quot; is ambiguous. Say whether the day or the month comes first.</source>
        <translation>La fecha «%1» es ambigua. Indique si va primero el día o el mes.</translation>
    </message>
    <message>
        <source>A search can have at most %1 characters.</source>
        <translation>Una búsqueda puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>There is not enough free space in %1: the copy needs about %2.</source>
        <translation>No hay suficiente espacio libre en %1: la copia necesita aproximadamente %2.</translation>
    </message>
    <message>
        <source>There is no file %1 that you can read.</source>
        <translation>No hay ningún archivo %1 que usted pueda leer.</translation>
    </message>
    <message>
        <source>%1 is not a backup of an outbox, or is damaged. Choose another one.</source>
        <translation>%1 no es una copia de seguridad de una bandeja de salida, o está dañado. Elija otro archivo.</translation>
    </message>
    <message>
        <source>Another program changed this operation or its store just now. Look at it again.</source>
        <translation>Otro programa acaba de cambiar esta operación o su tienda. Vuelva a mirarla.</translation>
    </message>
    <message>
        <source>Its order&apos;s record changed while the batch was being saved.</source>
        <translation>El registro de su pedido cambió mientras se guardaba el lote.</translation>
    </message>
    <message>
        <source>%1 has this one in hand. Take it over first.</source>
        <translation>%1 tiene esta operación a su cargo. Asúmala primero.</translation>
    </message>
    <message>
        <source>unknown %1 &quot;%2&quot;</source>
        <translation>valor desconocido de %1: «%2»</translation>
    </message>
    <message>
        <source>the rows of a batch cannot be read</source>
        <translation>no se pueden leer las filas de un lote</translation>
    </message>
    <message>
        <source>The store has paid back %1 on a charge of %2.</source>
        <translation>La tienda ha reembolsado %1 de un cargo de %2.</translation>
    </message>
    <message>
        <source>The store has paid back %1 on an order of %2.</source>
        <translation>La tienda ha reembolsado %1 de un pedido de %2.</translation>
    </message>
    <message>
        <source>It is %1 here, and %2 in the store.</source>
        <translation>Aquí es %1, y en la tienda, %2.</translation>
    </message>
    <message>
        <source>only a part</source>
        <translation>solo una parte</translation>
    </message>
    <message>
        <source>This order has not been fetched or exported since it was settled.</source>
        <translation>Este pedido no se ha descargado ni exportado desde que finalizó la operación.</translation>
    </message>
    <message>
        <source>Its payout is still pending.</source>
        <translation>Su pago sigue pendiente.</translation>
    </message>
    <message>
        <source>It stands at &quot;%1&quot; here, and the store&apos;s orders lack this one.</source>
        <translation>Aquí su estado es «%1», y este pedido no está entre los de la tienda.</translation>
    </message>
    <message>
        <source>The store gives neither this order&apos;s status nor what was refunded.</source>
        <translation>La tienda no indica ni el estado de este pedido ni lo que se reembolsó.</translation>
    </message>
    <message>
        <source>It stands at &quot;%1&quot; here, and the store shows &quot;%2&quot; with no refund.</source>
        <translation>Aquí su estado es «%1», y la tienda muestra «%2» sin ningún reembolso.</translation>
    </message>
    <message>
        <source>The store shows &quot;%1&quot;, and its operation here (%2) stands at &quot;%3&quot;.</source>
        <translation>La tienda muestra «%1», y aquí el estado de su operación (%2) es «%3».</translation>
    </message>
    <message>
        <source>The store shows &quot;%1&quot;, and nothing was asked for in the portal.</source>
        <translation>La tienda muestra «%1», y en el portal no se solicitó nada.</translation>
    </message>
    <message>
        <source>Done here, not there</source>
        <translation>Hecho aquí, no allí</translation>
    </message>
    <message>
        <source>Refunded there, not here</source>
        <translation>Reembolsado allí, no aquí</translation>
    </message>
    <message>
        <source>Different amounts</source>
        <translation>Importes distintos</translation>
    </message>
    <message>
        <source>More than was charged</source>
        <translation>Más de lo cobrado</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>Pagado dos veces</translation>
    </message>
    <message>
        <source>This order has not been fetched since it was settled.</source>
        <translation>Este pedido no se ha descargado desde que finalizó la operación.</translation>
    </message>
    <message>
        <source>It stands at &quot;%1&quot; here, and the store lists no refund for it.</source>
        <translation>Aquí su estado es «%1», y en la tienda no figura ningún reembolso que le corresponda.</translation>
    </message>
    <message>
        <source>The order was to be cancelled, but the store has not paid back %1 of it.</source>
        <translation>El pedido debía cancelarse, pero la tienda ha dejado %1 sin reembolsar.</translation>
    </message>
    <message>
        <source>The store has a further refund under the key %1. Two computers sent it at once, or one sent it again.</source>
        <translation>La tienda tiene un reembolso adicional con la clave %1. Dos ordenadores lo enviaron a la vez, o uno lo volvió a enviar.</translation>
    </message>
    <message>
        <source>It was made in the store, or by a cancellation that is not settled in the portal.</source>
        <translation>Se hizo en la tienda, o con una cancelación que no ha finalizado en el portal.</translation>
    </message>
    <message>
        <source>It was asked for on another computer.</source>
        <translation>Se solicitó en otro ordenador.</translation>
    </message>
    <message>
        <source>The store lists it, and it stands at &quot;%1&quot; here.</source>
        <translation>Figura en la tienda, y aquí su estado es «%1».</translation>
    </message>
    <message>
        <source>No reason given</source>
        <translation>Sin motivo indicado</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Counted as</source>
        <translation>Cuenta como</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Impuestos</translation>
    </message>
    <message>
        <source>Shipping</source>
        <translation>Envío</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Artículos</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Refund id</source>
        <translation>ID del reembolso</translation>
    </message>
    <message>
        <source>Payment id</source>
        <translation>ID del pago</translation>
    </message>
    <message>
        <source>Days are in the time zone %1. An operation counts on the day it was settled, or else asked for.</source>
        <translation>Los días son de la zona horaria %1. Una operación cuenta el día en que finalizó o, si no, el día en que se solicitó.</translation>
    </message>
    <message>
        <source>For %L1 of the settled ones the store stated no amount, so what was known beforehand is shown.</source>
        <translation>En %L1 de las finalizadas la tienda no indicó ningún importe, así que se muestra lo que se sabía de antemano.</translation>
    </message>
    <message>
        <source>&quot;Done elsewhere&quot; includes %L1 that the portal has no record of, as the local copy of the orders shows them.</source>
        <translation>«Hecho por otra vía» incluye %L1 sin registro en el portal, según lo que muestra la copia local de los pedidos.</translation>
    </message>
    <message>
        <source>Not counted: %L1 whose payout failed.</source>
        <translation>Sin contar: %L1 con pago fallido.</translation>
    </message>
    <message>
        <source>Not counted: %L1 refused or taken back.</source>
        <translation>Sin contar, por rechazo o retirada: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1 on test orders.</source>
        <translation>Sin incluir: %L1 de pedidos de prueba.</translation>
    </message>
    <message>
        <source>%1; not known for %L2</source>
        <translation>%1; no se sabe en %L2</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Payment method</source>
        <translation>Método de pago</translation>
    </message>
    <message>
        <source>The portal does not offer this (%1) on a %2 store.</source>
        <translation>El portal no ofrece esto (%1) en una tienda de %2.</translation>
    </message>
    <message>
        <source>Your role can request a refund, and start nothing else.</source>
        <translation>Su rol puede solicitar un reembolso, pero no iniciar nada más.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read-only here: it can look orders up, and start nothing.</source>
        <translation>«%1» es de solo lectura aquí: permite consultar pedidos, pero no iniciar nada.</translation>
    </message>
    <message>
        <source>This is sent only after a look at the order, and order reads are turned off for &quot;%1&quot;. Turn them on first.</source>
        <translation>Esto solo se envía tras consultar el pedido, y la lectura de pedidos está desactivada en «%1». Actívela primero.</translation>
    </message>
    <message>
        <source>Only a refund or a cancellation can be asked for by naming orders alone. Each other action has a command of its own.</source>
        <translation>Indicando solo pedidos, únicamente se puede solicitar un reembolso o una cancelación. Las demás acciones tienen su propio comando.</translation>
    </message>
    <message>
        <source>This needs the order&apos;s details, and the order has not been read from the store.</source>
        <translation>Esto necesita los detalles del pedido, y el pedido no se ha leído de la tienda.</translation>
    </message>
    <message>
        <source>The next free number on this order is --seq %1.</source>
        <translation>El siguiente número libre de este pedido es --seq %1.</translation>
    </message>
    <message>
        <source>The store has dropped an earlier refund of %1 on this order (%2), which may have been paid all the same. Check at the payment provider. Then resolve that refund, or ask for this one without --yes.</source>
        <translation>La tienda ha descartado un reembolso anterior de %1 en este pedido (%2), que aun así puede haberse pagado. Compruébelo en el proveedor de pagos. Luego resuelva ese reembolso, o solicite este sin --yes.</translation>
    </message>
    <message>
        <source>%1: add it to the catalog?</source>
        <translation>%1: ¿añadir al catálogo?</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Something has changed since you were asked, so nothing was saved. %1</source>
        <translation>Algo ha cambiado desde que se le preguntó, así que no se guardó nada. %1</translation>
    </message>
    <message>
        <source>The question is now: %1</source>
        <translation>Ahora la pregunta es: %1</translation>
    </message>
    <message>
        <source>The amount is now %1.</source>
        <translation>Ahora el importe es %1.</translation>
    </message>
    <message>
        <source>This needs a confirmation. Nothing was saved.</source>
        <translation>Esto necesita una confirmación. No se guardó nada.</translation>
    </message>
    <message>
        <source>Nothing is left to refund of that payment.</source>
        <translation>No queda nada por reembolsar de ese pago.</translation>
    </message>
    <message>
        <source>%1 left of %2</source>
        <translation>%2: quedan %1</translation>
    </message>
    <message>
        <source>Refund order %1?</source>
        <translation>¿Reembolsar el pedido %1?</translation>
    </message>
    <message>
        <source>Refundable</source>
        <translation>Reembolsable</translation>
    </message>
    <message>
        <source>%1 of the %2 paid</source>
        <translation>%1 de un total pagado de %2</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Refund</source>
        <comment>button</comment>
        <translation>Reembolsar</translation>
    </message>
    <message>
        <source>A refund cannot put items back in stock on this kind of store.</source>
        <translation>En este tipo de tienda, un reembolso no puede reponer artículos en el inventario.</translation>
    </message>
    <message>
        <source>The store itself decides what a cancellation puts back in stock.</source>
        <translation>La propia tienda decide qué repone en el inventario una cancelación.</translation>
    </message>
    <message>
        <source>To put something back in stock, refund items or the whole order.</source>
        <translation>Para reponer algo en el inventario, reembolse artículos o el pedido entero.</translation>
    </message>
    <message>
        <source>This kind of store refunds only an order&apos;s whole card charge.</source>
        <translation>Este tipo de tienda solo reembolsa el cargo en tarjeta entero de un pedido.</translation>
    </message>
    <message>
        <source>To pay back some of its items, make a return: see &quot;return create&quot; and &quot;return receive&quot;.</source>
        <translation>Para reembolsar algunos de sus artículos, cree una devolución: consulte «return create» y «return receive».</translation>
    </message>
    <message>
        <source>A partial refund is checked against the order&apos;s payments, and those have not been read from the store.</source>
        <translation>Un reembolso parcial se compara con los pagos del pedido, y estos no se han leído de la tienda.</translation>
    </message>
    <message>
        <source>The store shows nothing paid for this order&apos;s shipping.</source>
        <translation>La tienda no muestra nada pagado por el envío de este pedido.</translation>
    </message>
    <message>
        <source>The store has not given the customer&apos;s reference for order %1, so it cannot be ordered again from here.</source>
        <translation>La tienda no ha dado la referencia del cliente del pedido %1, así que no se puede volver a pedir desde aquí.</translation>
    </message>
    <message>
        <source>The store has not given every item of order %1 with its variant, so it cannot be ordered again from here.</source>
        <translation>La tienda no ha dado todos los artículos del pedido %1 con su variante, así que no se puede volver a pedir desde aquí.</translation>
    </message>
    <message>
        <source>Order the items of %1 again?</source>
        <translation>¿Volver a pedir los artículos de %1?</translation>
    </message>
    <message>
        <source>Order on store credit</source>
        <translation>Pedir con saldo de la tienda</translation>
    </message>
    <message>
        <source>at today&apos;s prices; the first order came to %1</source>
        <translation>a los precios de hoy; el primer pedido fue de %1</translation>
    </message>
    <message>
        <source>at today&apos;s prices</source>
        <translation>a los precios de hoy</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Se paga con</translation>
    </message>
    <message>
        <source>the customer&apos;s store credit, and never a card</source>
        <translation>el saldo de la tienda del cliente, nunca con tarjeta</translation>
    </message>
    <message>
        <source>The new order has no shipping address, no shipping charge and no tax. Add the address in the store before it ships.</source>
        <translation>El nuevo pedido no tiene dirección de envío, gastos de envío ni impuestos. Añada la dirección en la tienda antes de que se envíe.</translation>
    </message>
    <message>
        <source>The store has this return already, so no second one will be made.</source>
        <translation>La tienda ya tiene esta devolución, así que no se creará otra.</translation>
    </message>
    <message>
        <source>This order has been paid back, so the portal will not refund this return.</source>
        <translation>Este pedido ya se ha reembolsado, así que el portal no reembolsará esta devolución.</translation>
    </message>
    <message>
        <source>The store names no card charge for this order, so the portal cannot refund this return.</source>
        <translation>La tienda no indica ningún cargo en tarjeta para este pedido, así que el portal no puede reembolsar esta devolución.</translation>
    </message>
    <message>
        <source>The order has a return whose items are not known here. Check in the store that these are not among them.</source>
        <translation>El pedido tiene una devolución cuyos artículos no se conocen aquí. Compruebe en la tienda que estos no están entre ellos.</translation>
    </message>
    <message>
        <source>Create a return for order %1?</source>
        <translation>¿Crear una devolución del pedido %1?</translation>
    </message>
    <message>
        <source>Create return no. %1 for order %2?</source>
        <translation>¿Crear la devolución n.º&#xa0;%1 del pedido %2?</translation>
    </message>
    <message>
        <source>Create return</source>
        <translation>Crear devolución</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Reembolso</translation>
    </message>
    <message>
        <source>none until the return is received</source>
        <translation>ninguno hasta que se reciba la devolución</translation>
    </message>
    <message>
        <source>none until the return is received; then %1</source>
        <translation>ninguno hasta que se reciba la devolución; después, %1</translation>
    </message>
    <message>
        <source>Receive this return of order %1?</source>
        <translation>¿Recibir esta devolución del pedido %1?</translation>
    </message>
    <message>
        <source>Restock and refund</source>
        <translation>Reponer y reembolsar</translation>
    </message>
    <message>
        <source>set by the store</source>
        <translation>lo fija la tienda</translation>
    </message>
    <message>
        <source>set by the store; %1</source>
        <translation>lo fija la tienda; %1</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Devolución</translation>
    </message>
    <message>
        <source>The store already shows this return as refunded.</source>
        <translation>La tienda ya muestra esta devolución como reembolsada.</translation>
    </message>
    <message>
        <source>After this, the rest of the order can be paid back only by further returns, not by a refund or a cancellation.</source>
        <translation>Después de esto, el resto del pedido solo se podrá reembolsar con más devoluciones, no con un reembolso ni una cancelación.</translation>
    </message>
    <message>
        <source>Another return has been refunded, and the items of the two cannot be compared here. Check in the store that they are not the same.</source>
        <translation>Ya se ha reembolsado otra devolución, y aquí no se pueden comparar los artículos de las dos. Compruebe en la tienda que no son los mismos.</translation>
    </message>
    <message>
        <source>The store keeps returns by customer account, and names none for order %1. Create the return in the store itself.</source>
        <translation>La tienda guarda las devoluciones por cuenta de cliente, y no indica ninguna cuenta para el pedido %1. Cree la devolución en la propia tienda.</translation>
    </message>
    <message>
        <source>The items of order %1 and their ids are not known here, so none can be returned.</source>
        <translation>Aquí no se conocen los artículos del pedido %1 ni sus ID, así que no se puede devolver ninguno.</translation>
    </message>
    <message>
        <source>about %1. This is an estimate: the store sets the amount.</source>
        <translation>aprox. %1. Es una estimación: el importe lo fija la tienda.</translation>
    </message>
    <message>
        <source>Every item of this order is in a return.</source>
        <translation>Todos los artículos de este pedido están en una devolución.</translation>
    </message>
    <message>
        <source>A return needs at least one item.</source>
        <translation>Una devolución necesita al menos un artículo.</translation>
    </message>
    <message>
        <source>A return is refunded against the order&apos;s card charge, and the store names none for order %1. Receive it in the store itself.</source>
        <translation>Una devolución se reembolsa sobre el cargo en tarjeta del pedido, y la tienda no indica ninguno para el pedido %1. Recíbala en la propia tienda.</translation>
    </message>
    <message>
        <source>This order&apos;s returns have not been read from the store, so it is not known whether this is one of them.</source>
        <translation>Las devoluciones de este pedido no se han leído de la tienda, así que no se sabe si esta es una de ellas.</translation>
    </message>
    <message>
        <source>The outbox cannot be read whole, so %1 was left alone. Keep that file: it may be needed for a restore.</source>
        <translation>La bandeja de salida no se puede leer entera, así que no se tocó %1. Conserve ese archivo: puede hacer falta para restaurar.</translation>
    </message>
    <message>
        <source>The backup %1 has records that this outbox lacks, so it was left alone. Choose another name.</source>
        <translation>La copia de seguridad %1 tiene registros que faltan en esta bandeja de salida, así que no se tocó. Elija otro nombre.</translation>
    </message>
    <message>
        <source>%1 exists and is not an earlier backup, so it was left alone. Choose another name.</source>
        <translation>%1 existe y no es una copia de seguridad anterior, así que no se tocó. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Could not write %1. Check the free space and your rights to the folder.</source>
        <translation>No se pudo escribir %1. Compruebe el espacio libre y sus permisos en la carpeta.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>No existe la carpeta %1.</translation>
    </message>
    <message>
        <source>%1 is in the data folder, among the files in use. Choose another folder.</source>
        <translation>%1 está en la carpeta de datos, entre los archivos en uso. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>The outbox must be backed up before this version can update it. %1</source>
        <translation>Hay que hacer una copia de seguridad de la bandeja de salida antes de que esta versión pueda actualizarla. %1</translation>
    </message>
    <message>
        <source>There is no folder %1 for the backups. If it is on a drive, connect that; or choose another folder.</source>
        <translation>No existe la carpeta %1 para las copias de seguridad. Si está en una unidad, conéctela; o elija otra carpeta.</translation>
    </message>
    <message>
        <source>Whatever was saved, sent or decided after %1 is missing from it, though the store keeps what it paid. Check in the store before you pay back an order from that time.</source>
        <translation>Le falta todo lo guardado, enviado o decidido después del %1, aunque la tienda conserva lo que pagó. Compruébelo en la tienda antes de reembolsar un pedido de ese periodo.</translation>
    </message>
    <message>
        <source>the backup was made</source>
        <translation>momento en que se hizo la copia</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Another program has the outbox open, so nothing was restored. Quit Merchant Portal, also in the background, let its commands finish, and try again.</source>
        <translation>Otro programa tiene abierta la bandeja de salida, así que no se restauró nada. Salga de Merchant Portal, también en segundo plano, deje que terminen sus comandos y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Could not write to %1. Check the free space there.</source>
        <translation>No se pudo escribir en %1. Compruebe allí el espacio libre.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln operations</source>
        <translation>
            <numerusform>%Ln operación</numerusform>
            <numerusform>%Ln operaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia de seguridad?</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Tiendas</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contiene</translation>
    </message>
    <message>
        <source>Restore backup</source>
        <translation>Restaurar copia</translation>
    </message>
    <message>
        <source>API keys</source>
        <translation>Claves de API</translation>
    </message>
    <message>
        <source>Not in a backup. On a new computer, enter them again</source>
        <translation>No van en la copia de seguridad. En un ordenador nuevo, vuelva a introducirlas</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Reemplaza</translation>
    </message>
    <message>
        <source>The present outbox (%1), which is kept under another name</source>
        <translation>La bandeja de salida actual (%1), que se conserva con otro nombre</translation>
    </message>
    <message>
        <source>not readable</source>
        <translation>ilegible</translation>
    </message>
    <message>
        <source>restore</source>
        <translation>restaurar</translation>
    </message>
    <message>
        <source>The present outbox has more. Type &quot;%1&quot; to confirm</source>
        <translation>La bandeja de salida actual contiene más. Escriba «%1» para confirmar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unsettled operations may have been sent or taken back since, so they wait for your decision.</source>
        <translation>
            <numerusform>%Ln operación sin finalizar puede haberse enviado o retirado desde entonces, así que espera su decisión.</numerusform>
            <numerusform>%Ln operaciones sin finalizar pueden haberse enviado o retirado desde entonces, así que esperan su decisión.</numerusform>
        </translation>
    </message>
    <message>
        <source>The outbox from before is kept as %1.</source>
        <translation>La bandeja de salida anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>Se ha restaurado la copia de seguridad</translation>
    </message>
    <message>
        <source>Only the listed items are refunded, at what was paid for them.</source>
        <translation>Solo se reembolsan los artículos de la lista, por lo que se pagó por ellos.</translation>
    </message>
    <message>
        <source>Only the listed items are refunded, at what was paid for them, as a further refund (number %1).</source>
        <translation>Solo se reembolsan los artículos de la lista, por lo que se pagó por ellos, como reembolso adicional (número %1).</translation>
    </message>
    <message>
        <source>Each order is refunded the amount in column %1.</source>
        <translation>De cada pedido se reembolsa el importe de la columna %1.</translation>
    </message>
    <message>
        <source>Each order is refunded the amount in column %1, as a further refund (number %2).</source>
        <translation>De cada pedido se reembolsa el importe de la columna %1, como reembolso adicional (número %2).</translation>
    </message>
    <message>
        <source>Whole orders are refunded. For a part of each, add a column named &quot;Amount&quot;, or two named &quot;SKU&quot; and &quot;Quantity&quot;.</source>
        <translation>Se reembolsan pedidos enteros. Para una parte de cada uno, añada una columna llamada «Importe», o dos llamadas «SKU» y «Cantidad».</translation>
    </message>
    <message>
        <source>Whole orders are refunded, not single items.</source>
        <translation>Se reembolsan pedidos enteros, no artículos sueltos.</translation>
    </message>
    <message>
        <source>Whole orders are cancelled, and all that is left of each is paid back.</source>
        <translation>Se cancelan pedidos enteros, y se reembolsa todo lo que queda de cada uno.</translation>
    </message>
    <message>
        <source>Whole orders are cancelled, and each one&apos;s full card charge is paid back.</source>
        <translation>Se cancelan pedidos enteros, y se reembolsa todo el cargo en tarjeta de cada uno.</translation>
    </message>
    <message>
        <source>The refunded items are put back in stock.</source>
        <translation>Los artículos reembolsados se reponen en el inventario.</translation>
    </message>
    <message>
        <source>An order&apos;s repeated rows are not added up. Only its first is paid.</source>
        <translation>Las filas repetidas de un pedido no se suman. Solo se paga la primera.</translation>
    </message>
    <message numerus="yes">
        <source>With several items: %Ln order(s).</source>
        <translation>
            <numerusform>Con varios artículos: %Ln pedido.</numerusform>
            <numerusform>Con varios artículos: %Ln pedidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With a gift card or store credit, which is not paid back: %Ln order(s).</source>
        <translation>
            <numerusform>Con tarjeta regalo o saldo de la tienda, que no se reembolsan: %Ln pedido.</numerusform>
            <numerusform>Con tarjeta regalo o saldo de la tienda, que no se reembolsan: %Ln pedidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Items not known, so there may be several: %Ln order(s).</source>
        <translation>
            <numerusform>Con artículos desconocidos, que pueden ser varios: %Ln pedido.</numerusform>
            <numerusform>Con artículos desconocidos, que pueden ser varios: %Ln pedidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked as a test: %Ln order(s).</source>
        <translation>
            <numerusform>Con marca de prueba: %Ln pedido.</numerusform>
            <numerusform>Con marca de prueba: %Ln pedidos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Above this store&apos;s limit: %Ln order(s).</source>
        <translation>
            <numerusform>Por encima del límite de esta tienda: %Ln pedido.</numerusform>
            <numerusform>Por encima del límite de esta tienda: %Ln pedidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the sheet &quot;%1&quot; is read. You can choose another: %2.</source>
        <translation>Solo se lee la hoja «%1». Puede elegir otra: %2.</translation>
    </message>
    <message>
        <source>Some of these orders have had a refund before, and the reason decides whether it was this one. Look at the rows again.</source>
        <translation>Algunos de estos pedidos ya han tenido un reembolso, y el motivo decide si fue este mismo. Vuelva a mirar las filas.</translation>
    </message>
    <message>
        <source>The store has been changed since the preview, so nothing was saved. Preview it again.</source>
        <translation>La tienda se ha modificado desde la vista previa, así que no se guardó nada. Repita la vista previa.</translation>
    </message>
    <message>
        <source>Something else has been saved for order %1 since the preview, so nothing of this batch was saved. Preview it again.</source>
        <translation>Se ha guardado otra cosa para el pedido %1 desde la vista previa, así que no se guardó nada de este lote. Repita la vista previa.</translation>
    </message>
    <message>
        <source>Selected orders</source>
        <translation>Pedidos seleccionados</translation>
    </message>
    <message>
        <source>%1 of the selected orders</source>
        <translation>%1 de los pedidos seleccionados</translation>
    </message>
    <message numerus="yes">
        <source>Refund %Ln order(s)</source>
        <translation>
            <numerusform>Reembolsar %Ln pedido</numerusform>
            <numerusform>Reembolsar %Ln pedidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln order(s)</source>
        <translation>
            <numerusform>Cancelar %Ln pedido</numerusform>
            <numerusform>Cancelar %Ln pedidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Refund items of %Ln order(s)</source>
        <translation>
            <numerusform>Reembolsar artículos de %Ln pedido</numerusform>
            <numerusform>Reembolsar artículos de %Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Type the number of orders, %1, to confirm</source>
        <translation>Escriba cuántos pedidos son, %1, para confirmar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rows are blocked by earlier refunds of their orders.</source>
        <translation>
            <numerusform>%Ln fila está bloqueada por un reembolso anterior de su pedido.</numerusform>
            <numerusform>%Ln filas están bloqueadas por reembolsos anteriores de sus pedidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>If that was for something else, pay this file as a further refund.</source>
        <translation>Si aquello fue por otra causa, pague este archivo como reembolso adicional.</translation>
    </message>
    <message>
        <source>Asked for again</source>
        <translation>Solicitado de nuevo</translation>
    </message>
    <message>
        <source>It was refused or taken back in this batch, and has been asked for again since.</source>
        <translation>Se rechazó o se retiró en este lote, y después se ha vuelto a solicitar.</translation>
    </message>
    <message>
        <source>Stop batch %1?</source>
        <translation>¿Detener el lote %1?</translation>
    </message>
    <message>
        <source>If you stop</source>
        <translation>Si lo detiene</translation>
    </message>
    <message>
        <source>All that has not been sent is taken back. What has gone through stays.</source>
        <translation>Se retira todo lo que no se ha enviado. Lo que se ha efectuado se mantiene.</translation>
    </message>
    <message>
        <source>If a reply was lost</source>
        <translation>Si se perdió una respuesta</translation>
    </message>
    <message>
        <source>That order is read, and not sent again. If the store does not show it as done, it waits for you in the outbox.</source>
        <translation>Ese pedido se lee y no se vuelve a enviar. Si la tienda no lo muestra como hecho, queda a la espera de usted en la bandeja de salida.</translation>
    </message>
    <message>
        <source>To go on later</source>
        <translation>Para seguir después</translation>
    </message>
    <message>
        <source>Import the same list again.</source>
        <translation>Vuelva a importar la misma lista.</translation>
    </message>
    <message>
        <source>Stop, and take back the rest</source>
        <translation>Detener y retirar el resto</translation>
    </message>
    <message>
        <source>Give the customer&apos;s whole email address, as their orders have it.</source>
        <translation>Indique la dirección de correo completa del cliente, tal como figura en sus pedidos.</translation>
    </message>
    <message>
        <source>In a team, only a manager or an admin can erase a customer.</source>
        <translation>En un equipo, solo un responsable o un administrador puede borrar un cliente.</translation>
    </message>
    <message>
        <source>The team&apos;s database must be updated first. That happens when whoever created the team opens this version.</source>
        <translation>Antes hay que actualizar la base de datos del equipo. Eso ocurre cuando quien creó el equipo abre esta versión.</translation>
    </message>
    <message>
        <source>Nothing was erased, since this is not settled yet: %1. Let it finish, or take it back or resolve it first.</source>
        <translation>No se borró nada, porque esto aún no ha finalizado: %1. Antes, deje que termine, o retírelo o resuélvalo.</translation>
    </message>
    <message>
        <source>Backups from before now still have the customer&apos;s replies and notes. The daily ones are gone after %1 more days of use. Restoring one erases the customer again.</source>
        <translation>Las copias de seguridad anteriores aún tienen las respuestas y las notas sobre el cliente. Las diarias desaparecen tras %1 días más de uso. Al restaurar una, el cliente se borra de nuevo.</translation>
    </message>
    <message>
        <source>These copies of the outbox stay until you delete them: %1.</source>
        <translation>Estas copias de la bandeja de salida se conservan hasta que usted las elimine: %1.</translation>
    </message>
    <message>
        <source>The store keeps its own records, and backups, exports and receipts that you saved yourself are not changed.</source>
        <translation>La tienda conserva sus propios registros, y las copias de seguridad, las exportaciones y los recibos que guardó usted no se modifican.</translation>
    </message>
    <message>
        <source>Each other desk erases its files when it next connects.</source>
        <translation>Cada uno de los demás puestos lo borra de sus archivos la próxima vez que se conecte.</translation>
    </message>
    <message>
        <source>Erase this customer&apos;s personal details?</source>
        <translation>¿Borrar los datos personales de este cliente?</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>None here has this address. Check it.</source>
        <translation>Aquí ninguno tiene esta dirección. Compruébela.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Se borra</translation>
    </message>
    <message>
        <source>Name, email, phone, addresses, card digits, tracking numbers, the store&apos;s replies, and the notes on these orders</source>
        <translation>Nombre, correo, teléfono, direcciones, dígitos de la tarjeta, números de seguimiento, las respuestas de la tienda y las notas de estos pedidos</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Se conserva</translation>
    </message>
    <message>
        <source>Amounts, items, order numbers, keys and staff names</source>
        <translation>Importes, artículos, números de pedido, claves y nombres del personal</translation>
    </message>
    <message>
        <source>This cannot be undone, and a sync does not bring them back.</source>
        <translation>Esto no se puede deshacer, y una sincronización no recupera los datos.</translation>
    </message>
    <message>
        <source>Erase customer</source>
        <translation>Borrar cliente</translation>
    </message>
    <message>
        <source>The erasure is recorded, and the portal will try again to finish it.</source>
        <translation>El borrado está registrado, y el portal volverá a intentar terminarlo.</translation>
    </message>
    <message numerus="yes">
        <source>The customer is erased from %Ln order(s)</source>
        <translation>
            <numerusform>Se ha borrado el cliente de %Ln pedido</numerusform>
            <numerusform>Se ha borrado el cliente de %Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>No order here has that address</source>
        <translation>Aquí ningún pedido tiene esa dirección</translation>
    </message>
    <message>
        <source>An earlier one that turns up is erased as it arrives. %1</source>
        <translation>Si aparece un pedido anterior, los datos se borran en cuanto llega. %1</translation>
    </message>
    <message>
        <source>The order is cancelled already.</source>
        <translation>El pedido ya está cancelado.</translation>
    </message>
    <message>
        <source>Nothing is left to pay back. To keep it from being shipped, choose Cancel order in the Order menu.</source>
        <translation>No queda nada por reembolsar. Para evitar que se envíe, elija Cancelar pedido en el menú Pedido.</translation>
    </message>
    <message>
        <source>This order has been paid back.</source>
        <translation>Este pedido ya se ha reembolsado.</translation>
    </message>
    <message>
        <source>an order with something in column %1</source>
        <translation>un pedido con algo en la columna %1</translation>
    </message>
    <message>
        <source>a status in column %1: %2</source>
        <translation>un estado en la columna %1: %2</translation>
    </message>
    <message>
        <source>These may say that an order was refunded, cancelled, disputed or never paid. Say what each means: %1.</source>
        <translation>Estos valores pueden indicar que un pedido se reembolsó, se canceló, se disputó o nunca se pagó. Indique qué significa cada uno: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; offers its orders itself, so an export would only be older. Update the orders instead.</source>
        <translation>«%1» ofrece sus pedidos directamente, así que una exportación solo sería más antigua. En su lugar, actualice los pedidos.</translation>
    </message>
    <message>
        <source>No order can be read from it. %1</source>
        <translation>No se puede leer ningún pedido del archivo. %1</translation>
    </message>
    <message>
        <source>The export&apos;s date is in the future. Correct it.</source>
        <translation>La fecha de la exportación está en el futuro. Corríjala.</translation>
    </message>
    <message>
        <source>It is from %1, and the orders here are from %2. An older export could hide a refund. If its date is wrong, correct it.</source>
        <translation>Es del %1, y los pedidos de aquí son del %2. Una exportación más antigua podría ocultar un reembolso. Si su fecha es incorrecta, corríjala.</translation>
    </message>
    <message>
        <source>The local copy of &quot;%1&quot; has no order #%2. Run &quot;merchant-portal-cli sync&quot; and try again. If that is the order&apos;s id, write id:%2.</source>
        <translation>La copia local de «%1» no tiene el pedido #%2. Ejecute «merchant-portal-cli sync» y vuelva a intentarlo. Si ese es el ID del pedido, escriba id:%2.</translation>
    </message>
    <message>
        <source>The local copy of &quot;%1&quot; has no order #%2. Run &quot;merchant-portal-cli sync&quot; and try again, or give the order&apos;s id.</source>
        <translation>La copia local de «%1» no tiene el pedido #%2. Ejecute «merchant-portal-cli sync» y vuelva a intentarlo, o indique el ID del pedido.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; offers no order reads, and no imported export has #%2. Give the order&apos;s id, or run &quot;merchant-portal-cli orders import FILE&quot;.</source>
        <translation>«%1» no ofrece lectura de pedidos, y ninguna exportación importada tiene #%2. Indique el ID del pedido o ejecute «merchant-portal-cli orders import FILE».</translation>
    </message>
    <message>
        <source>The list has no order #%1. Check the number and the filters.</source>
        <translation>La lista no tiene el pedido #%1. Compruebe el número y los filtros.</translation>
    </message>
    <message>
        <source>No order in the list matches. Open the one you mean first.</source>
        <translation>Ningún pedido de la lista coincide. Abra antes el que quiere.</translation>
    </message>
    <message>
        <source>Several orders match. Open the one you mean first.</source>
        <translation>Coinciden varios pedidos. Abra antes el que quiere.</translation>
    </message>
    <message>
        <source>More than %L1 orders match, which is more than a batch can hold. Choose fewer days.</source>
        <translation>Coinciden más de %L1 pedidos, más de los que caben en un lote. Elija menos días.</translation>
    </message>
    <message>
        <source>A note needs some text.</source>
        <translation>Una nota necesita texto.</translation>
    </message>
    <message>
        <source>The store is slow to answer.</source>
        <translation>La tienda tarda en responder.</translation>
    </message>
    <message>
        <source>%1 in %2 needs you</source>
        <translation>%1 en %2: requiere su atención</translation>
    </message>
    <message>
        <source>%1 in %2 was refused</source>
        <translation>%1 en %2: se rechazó</translation>
    </message>
    <message>
        <source>%1 in %2 was paid twice</source>
        <translation>%1 en %2: se pagó dos veces</translation>
    </message>
    <message>
        <source>%1 in %2 was not paid out</source>
        <translation>%1 en %2: no se pagó</translation>
    </message>
    <message>
        <source>%1 in %2 was in another desk&apos;s hands, so your change did not count</source>
        <translation>%1 en %2: estaba a cargo de otro puesto, así que su cambio no contó</translation>
    </message>
    <message>
        <source>%1, and %2 more to look at</source>
        <translation>%1, y %2 más por revisar</translation>
    </message>
    <message>
        <source>Open Merchant Portal to see why, and what to do next.</source>
        <translation>Abra Merchant Portal para ver por qué y qué hacer ahora.</translation>
    </message>
    <message>
        <source>%1 cannot be decided on with others, so nothing was changed. It stands at &quot;%2&quot;. %3</source>
        <translation>%1: no se puede decidir junto con otras operaciones, así que no se cambió nada. Su estado es «%2». %3</translation>
    </message>
    <message>
        <source>nothing is paid back</source>
        <translation>no se reembolsa nada</translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation>%1 (en pausa)</translation>
    </message>
    <message>
        <source>%L1 done, %L2 not done, %L3 not known</source>
        <translation>hechas: %L1, no hechas: %L2, sin datos: %L3</translation>
    </message>
    <message>
        <source>Updating the orders says nothing about returns, reorders and catalog entries (%L1 of these). Check those in the store.</source>
        <translation>Actualizar los pedidos no aclara nada sobre devoluciones, repeticiones de pedido ni entradas del catálogo (%L1 de estas operaciones). Compruébelas en la tienda.</translation>
    </message>
    <message>
        <source>The local copy of the orders is too old, or lacks some of these. Update it first, or check them in the store.</source>
        <translation>La copia local de los pedidos es demasiado antigua, o le faltan algunos de estos. Actualícela antes, o compruébelos en la tienda.</translation>
    </message>
    <message>
        <source>The store shows %L1 of them as done.</source>
        <translation>La tienda muestra como hechas %L1 de ellas.</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln operation(s)</source>
        <translation>
            <numerusform>Enviar %Ln operación</numerusform>
            <numerusform>Enviar %Ln operaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no time to undo this. Any that someone took back after a backup, or stopped with its batch, is paid too.</source>
        <translation>No hay tiempo para deshacer esto. También se paga cualquiera que alguien haya retirado después de una copia de seguridad, o detenido con su lote.</translation>
    </message>
    <message>
        <source>For %L1 of them the store cannot tell a repeat from a new one. Any that went through and does not show yet is made twice.</source>
        <translation>En %L1 de ellas, la tienda no distingue una repetida de una nueva. Cualquiera que se haya efectuado y aún no aparezca se hace dos veces.</translation>
    </message>
    <message>
        <source>Someone had paused %L1 of them.</source>
        <translation>Alguien había puesto en pausa %L1 de ellas.</translation>
    </message>
    <message>
        <source>Type their number, %1, to confirm</source>
        <translation>Escriba cuántas son, %1, para confirmar</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln operation(s) done</source>
        <translation>
            <numerusform>Marcar %Ln operación como hecha</numerusform>
            <numerusform>Marcar %Ln operaciones como hechas</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose this if you have seen in the store that each went through. Nothing more is sent, and the record shows them on your word.</source>
        <translation>Elija esto si ha visto en la tienda que cada una se efectuó. No se envía nada más, y quedan registradas así porque usted lo afirma.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln operation(s) not done</source>
        <translation>
            <numerusform>Marcar %Ln operación como no hecha</numerusform>
            <numerusform>Marcar %Ln operaciones como no hechas</numerusform>
        </translation>
    </message>
    <message>
        <source>Their orders can then be paid back another way. For any that did go through, that pays it twice.</source>
        <translation>Sus pedidos se podrán reembolsar entonces por otra vía. Si alguna llegó a efectuarse, eso la paga dos veces.</translation>
    </message>
    <message>
        <source>This one stands at &quot;%1&quot;.</source>
        <translation>El estado de esta es «%1».</translation>
    </message>
    <message>
        <source>The outbox of &quot;%1&quot; has no operation with the key &quot;%2&quot;. &quot;merchant-portal-cli outbox&quot; lists the keys.</source>
        <translation>La bandeja de salida de «%1» no tiene ninguna operación con la clave «%2». «merchant-portal-cli outbox» muestra las claves.</translation>
    </message>
    <message>
        <source>The store&apos;s orders have not been fetched yet, so there is nothing to compare with.</source>
        <translation>Aún no se han descargado los pedidos de la tienda, así que no hay con qué comparar.</translation>
    </message>
    <message>
        <source>This store offers no order reads. Import an order export to compare with.</source>
        <translation>Esta tienda no ofrece lectura de pedidos. Importe una exportación de pedidos con la que comparar.</translation>
    </message>
    <message numerus="yes">
        <source>A customer&apos;s personal details were erased from %Ln order(s).</source>
        <translation>
            <numerusform>Se borraron los datos personales de un cliente de %Ln pedido.</numerusform>
            <numerusform>Se borraron los datos personales de un cliente de %Ln pedidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Operations that agree with the store: %L1.</source>
        <translation>Operaciones que concuerdan con la tienda: %L1.</translation>
    </message>
    <message>
        <source>For %L1 of them, only the status could be compared.</source>
        <translation>En %L1 de ellas solo se pudo comparar el estado.</translation>
    </message>
    <message>
        <source>The store&apos;s orders are as of %1.</source>
        <translation>Fecha de los datos de los pedidos de la tienda: %1.</translation>
    </message>
    <message>
        <source>Some of them could not be fetched.</source>
        <translation>Algunos no se pudieron descargar.</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Sin diferencias</translation>
    </message>
    <message numerus="yes">
        <source>%Ln differences</source>
        <translation>
            <numerusform>%Ln diferencia</numerusform>
            <numerusform>%Ln diferencias</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %L2 not checked</source>
        <translation>%1; %L2 sin comprobar</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Settled here</source>
        <translation>Finalizado aquí</translation>
    </message>
    <message>
        <source>Refunded in the store</source>
        <translation>Reembolsado en la tienda</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>Descuadre: %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Se escribió %Ln fila en %1.</numerusform>
            <numerusform>Se escribieron %Ln filas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is saved</source>
        <translation>Se ha guardado el archivo</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>No se guardó el archivo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; works only with &quot;%2&quot;. Fill that in too.</source>
        <translation>«%1» solo funciona con «%2». Rellene también ese campo.</translation>
    </message>
    <message>
        <source>The connection works</source>
        <translation>La conexión funciona</translation>
    </message>
    <message>
        <source>The connection works, with a limit</source>
        <translation>La conexión funciona, con una limitación</translation>
    </message>
    <message>
        <source>The connection could not be verified</source>
        <translation>No se pudo verificar la conexión</translation>
    </message>
    <message>
        <source>The connection does not work</source>
        <translation>La conexión no funciona</translation>
    </message>
    <message>
        <source>What you entered for &quot;%1&quot; is kept only until you quit</source>
        <translation>Lo que introdujo para «%1» solo se conserva hasta que salga</translation>
    </message>
    <message>
        <source>%1 Enter each key or token again at the next start.</source>
        <translation>%1 Vuelva a introducir cada clave o token en el próximo inicio.</translation>
    </message>
    <message>
        <source>A %1 store has no use for this: %2.</source>
        <translation>Una tienda de %1 no usa esto: %2.</translation>
    </message>
    <message>
        <source>In a team, an admin adds stores. They then appear on every desk.</source>
        <translation>En un equipo, las tiendas las añade un administrador. Luego aparecen en todos los puestos.</translation>
    </message>
    <message>
        <source>A %1 store&apos;s orders must be read before anything is sent, so order reads stay on.</source>
        <translation>Los pedidos de una tienda de %1 deben leerse antes de enviar nada, así que la lectura de pedidos sigue activada.</translation>
    </message>
    <message>
        <source>A %1 store needs this too: %2 (--%3).</source>
        <translation>Una tienda de %1 también necesita esto: %2 (--%3).</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;?</source>
        <translation>¿Quitar «%1»?</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Forgotten</source>
        <translation>Se olvida</translation>
    </message>
    <message>
        <source>Its API key and any other secret, and the local copy of its orders</source>
        <translation>Su clave de API y cualquier otro secreto, y la copia local de sus pedidos</translation>
    </message>
    <message>
        <source>The record of its refunds and cancellations, which comes back if you connect the same address again</source>
        <translation>El registro de sus reembolsos y cancelaciones, que vuelve si conecta de nuevo la misma dirección</translation>
    </message>
    <message>
        <source>Remove store</source>
        <translation>Quitar tienda</translation>
    </message>
    <message>
        <source>What does &quot;%1&quot; mean in this store?</source>
        <translation>¿Qué significa «%1» en esta tienda?</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Se aplica a</translation>
    </message>
    <message>
        <source>Every order of this store with that status, on this computer</source>
        <translation>Todos los pedidos de esta tienda con ese estado, en este ordenador</translation>
    </message>
    <message>
        <source>If it is paid</source>
        <translation>Si significa pagado</translation>
    </message>
    <message>
        <source>Such orders are then paid back without a warning, in batches too</source>
        <translation>Esos pedidos se reembolsan entonces sin advertencia, también en lotes</translation>
    </message>
    <message>
        <source>Save the meaning</source>
        <translation>Guardar significado</translation>
    </message>
    <message>
        <source>Paid, and nothing has been paid back</source>
        <translation>Pagado, y no se ha reembolsado nada</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>No pagado</translation>
    </message>
    <message>
        <source>Disputed with the customer&apos;s bank</source>
        <translation>En disputa con el banco del cliente</translation>
    </message>
    <message>
        <source>A refund is on its way</source>
        <translation>Hay un reembolso en camino</translation>
    </message>
    <message>
        <source>Partly refunded</source>
        <translation>Reembolsado en parte</translation>
    </message>
    <message>
        <source>Refunded in full</source>
        <translation>Reembolsado por completo</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Only an admin can change the address, the settings or the reasons of one of the team&apos;s stores.</source>
        <translation>Solo un administrador puede cambiar la dirección, los ajustes o los motivos de una tienda del equipo.</translation>
    </message>
    <message>
        <source>%1 It was not saved. Start or unlock a keychain, or set %2 instead.</source>
        <translation>%1 No se guardó. Inicie o desbloquee un llavero, o defina %2 en su lugar.</translation>
    </message>
    <message>
        <source>Nobody approves their own request. Ask another manager.</source>
        <translation>Nadie aprueba su propia solicitud. Pídaselo a otro responsable.</translation>
    </message>
    <message>
        <source>Only a manager or an admin can decide on it.</source>
        <translation>Solo un responsable o un administrador puede decidir sobre esto.</translation>
    </message>
    <message>
        <source>%1 is not waiting for approval. It stands at &quot;%2&quot;.</source>
        <translation>%1 no está esperando aprobación. Su estado es «%2».</translation>
    </message>
    <message>
        <source>Approve this? %1</source>
        <translation>¿Aprobar esto? %1</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>Aprobar %1</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Decline this? %1</source>
        <translation>¿Denegar esto? %1</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>The amount is not known, so this approves whatever the store pays.</source>
        <translation>No se conoce el importe, así que esto aprueba lo que pague la tienda, sea lo que sea.</translation>
    </message>
    <message>
        <source>Order total</source>
        <translation>Total del pedido</translation>
    </message>
    <message>
        <source>Refunded before</source>
        <translation>Reembolsado antes</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Solicitante</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, el %2</translation>
    </message>
    <message>
        <source>Waits because</source>
        <translation>Por qué espera</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>%1 on this order</source>
        <translation>%1 en este pedido</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Nothing on this order. The customer&apos;s other orders are not known.</source>
        <translation>Nada en este pedido. No se conocen los demás pedidos del cliente.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing, on the %Ln order(s) that this desk has for the customer</source>
        <translation>
            <numerusform>Nada, en %Ln pedido que este puesto tiene del cliente</numerusform>
            <numerusform>Nada, en los %Ln pedidos que este puesto tiene del cliente</numerusform>
        </translation>
    </message>
    <message>
        <source>Say why it is declined. Whoever asked will read that.</source>
        <translation>Indique por qué se deniega. Lo leerá quien lo solicitó.</translation>
    </message>
    <message numerus="yes">
        <source>Batch of %Ln cancellation(s)</source>
        <translation>
            <numerusform>Lote de %Ln cancelación</numerusform>
            <numerusform>Lote de %Ln cancelaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch of %Ln refund(s)</source>
        <translation>
            <numerusform>Lote de %Ln reembolso</numerusform>
            <numerusform>Lote de %Ln reembolsos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has it in hand. Only a manager, or whoever asked for it, can take it over or decide on it.</source>
        <translation>%1 la tiene a su cargo. Solo un responsable, o quien la solicitó, puede asumirla o decidir sobre ella.</translation>
    </message>
    <message>
        <source>%1 is settled, and stands at &quot;%2&quot;.</source>
        <translation>%1 ha finalizado, y su estado es «%2».</translation>
    </message>
    <message numerus="yes">
        <source>Take over %Ln operation(s)?</source>
        <translation>
            <numerusform>¿Asumir %Ln operación?</numerusform>
            <numerusform>¿Asumir %Ln operaciones?</numerusform>
        </translation>
    </message>
    <message>
        <source>This desk then sends whatever is waiting to be sent, and the other desk sends nothing more of it.</source>
        <translation>Este puesto enviará entonces lo que esté en cola, y el otro puesto no enviará nada más de ello.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Asumir</translation>
    </message>
    <message>
        <source>A member&apos;s name is a login: up to 63 letters, digits and . _ - @, with no spaces.</source>
        <translation>El nombre de un miembro es un usuario: hasta 63 letras, dígitos y . _ - @, sin espacios.</translation>
    </message>
    <message>
        <source>A password is one line of at most 1,000 characters.</source>
        <translation>Una contraseña es una línea de 1000 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Remove %1 from the team?</source>
        <translation>¿Quitar a %1 del equipo?</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>All that they have done. What they asked for and is not sent yet will need approval.</source>
        <translation>Todo lo que ha hecho. Lo que solicitó y aún no se ha enviado requerirá aprobación.</translation>
    </message>
    <message>
        <source>Their computer still has the store&apos;s key and its copy of the orders. Replace the key in the store.</source>
        <translation>Su ordenador aún tiene la clave de la tienda y su copia de los pedidos. Cambie la clave en la tienda.</translation>
    </message>
    <message>
        <source>Remove member</source>
        <translation>Quitar miembro</translation>
    </message>
    <message>
        <source>This desk is in a team already, as %1. Leave that first.</source>
        <translation>Este puesto ya está en un equipo, como %1. Déjelo primero.</translation>
    </message>
    <message>
        <source>Your password is not saved</source>
        <translation>Su contraseña no está guardada</translation>
    </message>
    <message>
        <source>%1 Next time, enter it again or set MERCHANT_PORTAL_TEAM_PASSWORD.</source>
        <translation>%1 La próxima vez, vuelva a introducirla o defina MERCHANT_PORTAL_TEAM_PASSWORD.</translation>
    </message>
    <message>
        <source>This desk is in no team. Create or join one first.</source>
        <translation>Este puesto no está en ningún equipo. Antes, cree uno o únase a uno.</translation>
    </message>
    <message numerus="yes">
        <source>There is a team of %Ln member(s)</source>
        <translation>
            <numerusform>Hay un equipo de %Ln miembro</numerusform>
            <numerusform>Hay un equipo de %Ln miembros</numerusform>
        </translation>
    </message>
    <message>
        <source>You would join as %1. Role: %2.</source>
        <translation>Se uniría como %1. Rol: %2.</translation>
    </message>
    <message>
        <source>The database works, and holds no team yet</source>
        <translation>La base de datos funciona, y aún no contiene ningún equipo</translation>
    </message>
    <message>
        <source>You can create one there, and be its first admin. If you meant to join one, check the database&apos;s name.</source>
        <translation>Puede crear uno en ella y ser su primer administrador. Si quería unirse a uno, compruebe el nombre de la base de datos.</translation>
    </message>
    <message>
        <source>This desk is in a team already. Leave that first.</source>
        <translation>Este puesto ya está en un equipo. Déjelo primero.</translation>
    </message>
    <message>
        <source>Leave the team?</source>
        <translation>¿Dejar el equipo?</translation>
    </message>
    <message>
        <source>This desk</source>
        <translation>Este puesto</translation>
    </message>
    <message>
        <source>The team&apos;s record until now, as this desk has it</source>
        <translation>El registro del equipo hasta ahora, tal como lo tiene este puesto</translation>
    </message>
    <message>
        <source>This desk then works alone. It no longer learns what the others pay, nor they what it pays. What is unsettled in the team goes to review here.</source>
        <translation>Este puesto trabajará entonces solo. Ya no sabrá qué pagan los demás, ni ellos qué paga este. Lo que esté sin finalizar en el equipo pasa aquí a revisión.</translation>
    </message>
    <message>
        <source>Leave the team</source>
        <translation>Dejar el equipo</translation>
    </message>
    <message>
        <source>The team&apos;s database is not asked. Do this only if it is gone for good: otherwise another desk can still send this one&apos;s work.</source>
        <translation>No se consulta la base de datos del equipo. Haga esto solo si se ha perdido para siempre: si no, otro puesto aún puede enviar el trabajo de este.</translation>
    </message>
    <message>
        <source>Another program is restoring a backup. Try again when it has finished.</source>
        <translation>Otro programa está restaurando una copia de seguridad. Vuelva a intentarlo cuando haya terminado.</translation>
    </message>
    <message>
        <source>a restore was cut short</source>
        <translation>se interrumpió una restauración</translation>
    </message>
    <message>
        <source>it is missing, though it has backups</source>
        <translation>falta, aunque tiene copias de seguridad</translation>
    </message>
    <message>
        <source>In a team, your name is your login.</source>
        <translation>En un equipo, su nombre es su usuario.</translation>
    </message>
    <message>
        <source>Could not create the data folder %1. Choose one that you can write to, with --data-dir.</source>
        <translation>No se pudo crear la carpeta de datos %1. Elija con --data-dir una en la que pueda escribir.</translation>
    </message>
    <message>
        <source>Give the amount to refund.</source>
        <translation>Indique el importe que hay que reembolsar.</translation>
    </message>
    <message>
        <source>A refund is more than zero, and &quot;%1&quot; is not.</source>
        <translation>Un reembolso debe ser mayor que cero, y «%1» no lo es.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not in %1, which the order was paid in.</source>
        <translation>«%2» no está en %1, la moneda en que se pagó el pedido.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is not an amount of %1. Write it as in %2.</source>
        <translation>«%3» no es un importe en %1. Escríbalo como %2.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is ambiguous: its mark could stand before decimals or between thousands. Write it as in %1.</source>
        <translation>«%2» es ambiguo: su signo podría separar decimales o miles. Escríbalo como %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is too precise: %1 has no decimals.</source>
        <translation>«%2» es demasiado preciso: %1 no tiene decimales.</translation>
    </message>
    <message>
        <source>&quot;%3&quot; is too precise: %1 has %2 decimals.</source>
        <translation>«%3» es demasiado preciso: %1 tiene %2 decimales.</translation>
    </message>
    <message>
        <source>&quot;%2&quot; is not a whole number of minor units of %1 above zero.</source>
        <translation>«%2» no es un número entero de unidades mínimas de %1 mayor que cero.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this to %1, and its last digits are lost. Export it again, with the column formatted as text.</source>
        <translation>Una hoja de cálculo ha redondeado esto a %1, y sus últimos dígitos se han perdido. Vuelva a exportarlo con la columna en formato de texto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous: its mark could stand before decimals or between thousands.</source>
        <translation>«%1» es ambiguo: su signo podría separar decimales o miles.</translation>
    </message>
    <message>
        <source>Row %1 has a cell that starts with a quotation mark and does not end with one, so the rows after it cannot be told apart. Remove the mark.</source>
        <translation>La fila %1 tiene una celda que empieza con comillas y no termina con ellas, así que no se pueden distinguir las filas siguientes. Quite las comillas.</translation>
    </message>
    <message>
        <source>It is neither text nor an .xlsx workbook. Save it as &quot;CSV UTF-8&quot; or as .xlsx, with no password.</source>
        <translation>No es texto ni un libro .xlsx. Guárdelo como «CSV UTF-8» o como .xlsx, sin contraseña.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of an encoding, such as windows-1252.</source>
        <translation>«%1» no es el nombre de una codificación, como windows-1252.</translation>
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
        <translation>Centroeuropeo (windows-1250)</translation>
    </message>
    <message>
        <source>Baltic (windows-1257)</source>
        <translation>Báltico (windows-1257)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>Cirílico (windows-1251)</translation>
    </message>
    <message>
        <source>Greek (windows-1253)</source>
        <translation>Griego (windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (windows-1254)</source>
        <translation>Turco (windows-1254)</translation>
    </message>
    <message>
        <source>Hebrew (windows-1255)</source>
        <translation>Hebreo (windows-1255)</translation>
    </message>
    <message>
        <source>Arabic (windows-1256)</source>
        <translation>Árabe (windows-1256)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japonés (Shift_JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Chino simplificado (GB18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chino tradicional (Big5)</translation>
    </message>
    <message>
        <source>Korean (windows-949)</source>
        <translation>Coreano (windows-949)</translation>
    </message>
    <message>
        <source>The file is not UTF-8, or not in the encoding that was named. Choose its encoding (--encoding; Excel in Western Europe uses windows-1252), or save it as &quot;CSV UTF-8&quot;.</source>
        <translation>El archivo no está en UTF-8, o no está en la codificación indicada. Elija su codificación (--encoding; Excel usa windows-1252 en Europa occidental) o guárdelo como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>No column is called &quot;%1&quot;. Give the name or the letter of one of these:
%2</source>
        <translation>Ninguna columna se llama «%1». Indique el nombre o la letra de una de estas:
%2</translation>
    </message>
    <message>
        <source>Several columns are called &quot;%1&quot;. Give the letter of one:
%2</source>
        <translation>Varias columnas se llaman «%1». Indique la letra de una:
%2</translation>
    </message>
    <message>
        <source>It has more than %L1 columns. Put each order on a row of its own.</source>
        <translation>Tiene más de %L1 columnas. Ponga cada pedido en su propia fila.</translation>
    </message>
    <message>
        <source>Its cells hold more than %1 MB of text. Delete the columns that are not needed.</source>
        <translation>Sus celdas contienen más de %1&#xa0;MB de texto. Elimine las columnas que no hagan falta.</translation>
    </message>
    <message>
        <source>It has more than %1 rows. Split it into several files.</source>
        <translation>Tiene más de %1 filas. Divídalo en varios archivos.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>No es un archivo normal.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB. Split it, or delete the columns that are not needed.</source>
        <translation>Ocupa más de %1&#xa0;MB. Divídalo o elimine las columnas que no hagan falta.</translation>
    </message>
    <message>
        <source>It has no rows.</source>
        <translation>No tiene filas.</translation>
    </message>
    <message>
        <source>Could not read &quot;%1&quot;. %2</source>
        <translation>No se pudo leer «%1». %2</translation>
    </message>
    <message>
        <source>Could not write %1 (%2).</source>
        <translation>No se pudo escribir %1 (%2).</translation>
    </message>
    <message>
        <source>The name of the file to write must end in .csv or .xlsx.</source>
        <translation>El nombre del archivo que se va a escribir debe terminar en .csv o .xlsx.</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>no existe esa carpeta</translation>
    </message>
    <message>
        <source>%1 exists, and is not an earlier export of this kind. Choose another name, or add --overwrite.</source>
        <translation>%1 existe y no es una exportación anterior de este tipo. Elija otro nombre o añada --overwrite.</translation>
    </message>
    <message>
        <source>One of its cells is larger than %1 MB. Shorten it, or delete it.</source>
        <translation>Una de sus celdas ocupa más de %1&#xa0;MB. Acórtela o elimínela.</translation>
    </message>
    <message>
        <source>It is damaged, or is not an .xlsx workbook. Open it in a spreadsheet, and save it as .xlsx or &quot;CSV UTF-8&quot;.</source>
        <translation>Está dañado o no es un libro .xlsx. Ábralo en un programa de hojas de cálculo y guárdelo como .xlsx o «CSV UTF-8».</translation>
    </message>
    <message>
        <source>Unpacked, it is larger than %1 MB. Split it, or delete what is not needed.</source>
        <translation>Descomprimido, ocupa más de %1&#xa0;MB. Divídalo o elimine lo que no haga falta.</translation>
    </message>
    <message>
        <source>It has no sheet &quot;%1&quot;. Its sheets are: %2.</source>
        <translation>No tiene ninguna hoja «%1». Sus hojas son: %2.</translation>
    </message>
    <message>
        <source>(a formula that was never worked out)</source>
        <translation>(una fórmula que nunca se calculó)</translation>
    </message>
    <message>
        <source>That is more rows than a workbook can hold. Choose fewer days, or .csv.</source>
        <translation>Son más filas de las que caben en un libro. Elija menos días, o .csv.</translation>
    </message>
    <message>
        <source>Could not make the workbook. %1</source>
        <translation>No se pudo crear el libro. %1</translation>
    </message>
    <message>
        <source>Could not make the workbook: it came out incomplete. Free some space in the temporary folder, or choose .csv.</source>
        <translation>No se pudo crear el libro: quedó incompleto. Libere espacio en la carpeta temporal o elija .csv.</translation>
    </message>
    <message>
        <source>it is empty or missing, but its log is not</source>
        <translation>está vacío o falta, pero su archivo de transacciones no</translation>
    </message>
    <message>
        <source>Could not write a copy in %1 (%2). Check the free space there.</source>
        <translation>No se pudo escribir una copia en %1 (%2). Compruebe allí el espacio libre.</translation>
    </message>
    <message>
        <source>Another program is still reading %1.</source>
        <translation>Otro programa sigue leyendo %1.</translation>
    </message>
    <message>
        <source>The disk failed while %1 was being written (%2). This step is not in effect now, but may turn up after a crash. Check the disk, and look at the outbox after the next start.</source>
        <translation>El disco falló mientras se escribía %1 (%2). Este paso no tiene efecto ahora, pero puede reaparecer tras un cierre inesperado. Compruebe el disco y mire la bandeja de salida después del próximo inicio.</translation>
    </message>
    <message>
        <source>it is not a file of this program</source>
        <translation>no es un archivo de este programa</translation>
    </message>
    <message>
        <source>%1 was written by a newer Merchant Portal (format %2). It has been left as it is. Update this program to open it.</source>
        <translation>%1 lo escribió un Merchant Portal más reciente (formato %2). Se ha dejado como estaba. Actualice este programa para abrirlo.</translation>
    </message>
    <message>
        <source>Could not create %1 (%2). Choose a folder that you can write to.</source>
        <translation>No se pudo crear %1 (%2). Elija una carpeta en la que pueda escribir.</translation>
    </message>
    <message>
        <source>Could not move %1 to %2 (%3).</source>
        <translation>No se pudo mover %1 a %2 (%3).</translation>
    </message>
    <message>
        <source>Could not read %1 (%2).</source>
        <translation>No se pudo leer %1 (%2).</translation>
    </message>
    <message>
        <source>Could not use %1 (%2), so this step was not saved. Check the free space and your rights to the folder, then try again.</source>
        <translation>No se pudo usar %1 (%2), así que este paso no se guardó. Compruebe el espacio libre y sus permisos en la carpeta, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2).
It has been left as it is, and nothing will be sent. Restore a backup, which keeps the damaged file.</source>
        <translation>%1 está dañado (%2).
Se ha dejado como estaba, y no se enviará nada. Restaure una copia de seguridad; el archivo dañado se conserva.</translation>
    </message>
    <message>
        <source>The system keychain is not available (%1).</source>
        <translation>El llavero del sistema no está disponible (%1).</translation>
    </message>
    <message>
        <source>That is not a store address. Give it in full, as in https://api.shop.example.</source>
        <translation>Eso no es una dirección de tienda. Indíquela completa, como https://api.shop.example.</translation>
    </message>
    <message>
        <source>The address holds a user name or password. Leave them out; the API key is kept apart, in the keychain.</source>
        <translation>La dirección contiene un usuario o una contraseña. Quítelos; la clave de API se guarda aparte, en el llavero.</translation>
    </message>
    <message>
        <source>The address has a part after ? or #. Leave that out.</source>
        <translation>La dirección tiene una parte después de ? o #. Quítela.</translation>
    </message>
    <message>
        <source>Plain http would show the API key to the network, so it is allowed only to this computer. Use https.</source>
        <translation>Con http sin cifrar, la clave de API quedaría visible en la red, así que solo se permite hacia este ordenador. Use https.</translation>
    </message>
    <message>
        <source>A store&apos;s name is one line of 1 to 64 characters.</source>
        <translation>El nombre de una tienda es una línea de 1 a 64 caracteres.</translation>
    </message>
    <message>
        <source>Give your name, in one line of 1 to 64 characters. It is recorded with what you ask for.</source>
        <translation>Indique su nombre, en una línea de 1 a 64 caracteres. Se registra con lo que usted solicita.</translation>
    </message>
    <message>
        <source>%1: that is not one word of up to 4096 plain characters, with no spaces. Copy it from the store again.</source>
        <translation>%1: no es una sola palabra de hasta 4096 caracteres simples, sin espacios. Vuelva a copiar el valor de la tienda.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is a store named &quot;%1&quot; already. Choose another name.</source>
        <translation>Ya hay una tienda llamada «%1». Elija otro nombre.</translation>
    </message>
    <message>
        <source>The removed store &quot;%1&quot; was at this address, and holds the record of what was paid there. To get it back, add it with this too (%2).</source>
        <translation>La tienda «%1», que se quitó, estaba en esta dirección y guarda el registro de lo que se pagó allí. Para recuperarla, añádala también con esto (%2).</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; was added at this address, and holds the record of what was paid there. It has since been given its account (%2). Use that store, or name this one&apos;s account too.</source>
        <translation>La tienda «%1» se añadió con esta dirección y guarda el registro de lo que se pagó allí. Después se le asignó su cuenta (%2). Use esa tienda, o indique también la cuenta de esta.</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; paid orders at this address before it moved to %2, and holds the record of them. Change its address back instead.</source>
        <translation>La tienda «%1» pagó pedidos en esta dirección antes de pasar a %2, y guarda su registro. En lugar de esto, vuelva a ponerle la dirección anterior.</translation>
    </message>
    <message>
        <source>The removed store &quot;%1&quot; is this same store, and holds the record of what was paid there. Add that store again instead.</source>
        <translation>La tienda «%1», que se quitó, es esta misma tienda y guarda el registro de lo que se pagó allí. En lugar de esto, vuelva a añadir esa tienda.</translation>
    </message>
    <message>
        <source>This store is connected already, as &quot;%1&quot;. Use that one: a second profile could pay an order a second time.</source>
        <translation>Esta tienda ya está conectada, como «%1». Use esa: un segundo perfil podría pagar un pedido por segunda vez.</translation>
    </message>
    <message>
        <source>The records of &quot;%1&quot; belong to its account (%2), so that stays. Connect another account as a store of its own.</source>
        <translation>Los registros de «%1» pertenecen a su cuenta (%2), así que esta no cambia. Conecte otra cuenta como una tienda aparte.</translation>
    </message>
    <message>
        <source>The store has unsettled work. Send it, take it back or resolve it first.</source>
        <translation>La tienda tiene trabajo sin finalizar. Antes, envíelo, retírelo o resuélvalo.</translation>
    </message>
    <message>
        <source>There is no such store.</source>
        <translation>No existe esa tienda.</translation>
    </message>
    <message>
        <source>No store is connected yet. Add one with &quot;merchant-portal-cli store add NAME --url URL&quot;.</source>
        <translation>Aún no hay ninguna tienda conectada. Añada una con «merchant-portal-cli store add NAME --url URL».</translation>
    </message>
    <message>
        <source>There are several stores.</source>
        <translation>Hay varias tiendas.</translation>
    </message>
    <message>
        <source>There is no store named &quot;%1&quot;.</source>
        <translation>No hay ninguna tienda llamada «%1».</translation>
    </message>
    <message>
        <source>%1 Choose with --store: %2.</source>
        <translation>%1 Elija con --store: %2.</translation>
    </message>
    <message>
        <source>Write the database&apos;s address with your login and its host, as in postgresql://anna@db.example.com/portal.</source>
        <translation>Escriba la dirección de la base de datos con su usuario y el host, como postgresql://anna@db.example.com/portal.</translation>
    </message>
    <message>
        <source>The address cannot have &quot;service&quot; or &quot;sslpassword&quot;. Write it out in full, and use a key file that needs no password.</source>
        <translation>La dirección no puede llevar «service» ni «sslpassword». Escríbala completa y use un archivo de clave que no necesite contraseña.</translation>
    </message>
    <message>
        <source>A database on another computer needs TLS with a verified host name. Leave sslmode out, or write sslmode=verify-full.</source>
        <translation>Una base de datos en otro ordenador necesita TLS con un nombre de host verificado. Omita sslmode o escriba sslmode=verify-full.</translation>
    </message>
    <message>
        <source>This desk is in a team already.</source>
        <translation>Este puesto ya está en un equipo.</translation>
    </message>
    <message>
        <source>The answer of the team&apos;s database cannot be read.</source>
        <translation>No se puede leer la respuesta de la base de datos del equipo.</translation>
    </message>
    <message>
        <source>This desk is in no team.</source>
        <translation>Este puesto no está en ningún equipo.</translation>
    </message>
    <message>
        <source>The team&apos;s database has gone back to an earlier state. This desk is publishing its work again, and what was unsettled is in review.</source>
        <translation>La base de datos del equipo ha vuelto a un estado anterior. Este puesto está publicando de nuevo su trabajo, y lo que estaba sin finalizar está en revisión.</translation>
    </message>
    <message>
        <source>The team&apos;s database is for a newer Merchant Portal (format %1). Update this program. It sends nothing until then.</source>
        <translation>La base de datos del equipo es para un Merchant Portal más reciente (formato %1). Actualice este programa. Hasta entonces no envía nada.</translation>
    </message>
    <message>
        <source>The team&apos;s database has a format that this program does not know (%1).</source>
        <translation>La base de datos del equipo tiene un formato que este programa no conoce (%1).</translation>
    </message>
    <message>
        <source>%1 has been removed from the team. Ask an admin.</source>
        <translation>Se ha quitado a %1 del equipo. Consulte a un administrador.</translation>
    </message>
    <message>
        <source>The login %1 is not a member of this team. Ask an admin to add it.</source>
        <translation>El usuario %1 no es miembro de este equipo. Pida a un administrador que lo añada.</translation>
    </message>
    <message>
        <source>This data folder joined the team as %1.</source>
        <translation>Esta carpeta de datos se unió al equipo como %1.</translation>
    </message>
    <message>
        <source>The database now holds another team than the one that this desk joined. Restore the team&apos;s own, or leave and join the new one.</source>
        <translation>La base de datos contiene ahora un equipo distinto de aquel al que se unió este puesto. Restaure la del equipo, o déjelo y únase al nuevo.</translation>
    </message>
    <message>
        <source>A team needs PostgreSQL 15 or later, and a database in UTF-8.</source>
        <translation>Un equipo necesita PostgreSQL 15 o posterior, y una base de datos en UTF-8.</translation>
    </message>
    <message>
        <source>Only a manager or an admin can do that.</source>
        <translation>Solo un responsable o un administrador puede hacer eso.</translation>
    </message>
    <message>
        <source>Only an admin can do that.</source>
        <translation>Solo un administrador puede hacer eso.</translation>
    </message>
    <message>
        <source>%1 is not waiting for approval. Someone may just have decided on it.</source>
        <translation>%1 no está esperando aprobación. Puede que alguien acabe de decidir al respecto.</translation>
    </message>
    <message>
        <source>%1 has changed since you saw it. Look at it again.</source>
        <translation>%1: ha cambiado desde que usted vio la operación. Vuelva a mirarla.</translation>
    </message>
    <message>
        <source>Your own limit does not cover this, with the order&apos;s other refunds. Ask someone with a higher one.</source>
        <translation>Junto con los demás reembolsos del pedido, esto supera su propio límite. Pídaselo a alguien con un límite mayor.</translation>
    </message>
    <message>
        <source>Your own daily limit does not cover this. Ask someone with a higher one.</source>
        <translation>Esto supera su propio límite diario. Pídaselo a alguien con un límite mayor.</translation>
    </message>
    <message>
        <source>%1 is still at work on it. It can be taken over once that desk has closed, or has been silent for 15 seconds.</source>
        <translation>%1 sigue trabajando en ello. Se podrá asumir cuando ese puesto se haya cerrado o lleve 15 segundos sin dar señales.</translation>
    </message>
    <message>
        <source>The team has a member named %1 already.</source>
        <translation>El equipo ya tiene un miembro llamado %1.</translation>
    </message>
    <message>
        <source>The team has no member named %1.</source>
        <translation>El equipo no tiene ningún miembro llamado %1.</translation>
    </message>
    <message>
        <source>A new member needs a password.</source>
        <translation>Un miembro nuevo necesita una contraseña.</translation>
    </message>
    <message>
        <source>The login %1 was not made by the portal, so its password is changed in PostgreSQL itself.</source>
        <translation>El usuario %1 no lo creó el portal, así que su contraseña se cambia en el propio PostgreSQL.</translation>
    </message>
    <message>
        <source>A team keeps at least one admin. Make another member an admin first.</source>
        <translation>Un equipo conserva al menos un administrador. Nombre antes administrador a otro miembro.</translation>
    </message>
    <message>
        <source>The team has another store at %1.</source>
        <translation>El equipo tiene otra tienda en %1.</translation>
    </message>
    <message>
        <source>This desk has unsettled work. Send it, take it back, or have a manager take it over first.</source>
        <translation>Este puesto tiene trabajo sin finalizar. Antes, envíelo, retírelo o pida a un responsable que lo asuma.</translation>
    </message>
    <message>
        <source>The team&apos;s database refused a request (%1).</source>
        <translation>La base de datos del equipo rechazó una solicitud (%1).</translation>
    </message>
    <message>
        <source>The team&apos;s database needs your password.</source>
        <translation>La base de datos del equipo necesita su contraseña.</translation>
    </message>
    <message>
        <source>The team&apos;s database needs your password. Set MERCHANT_PORTAL_TEAM_PASSWORD, or save it with &quot;team join&quot;.</source>
        <translation>La base de datos del equipo necesita su contraseña. Defina MERCHANT_PORTAL_TEAM_PASSWORD o guárdela con «team join».</translation>
    </message>
    <message>
        <source>The team&apos;s database refused the login or its password. Check both; an admin can set a new password.</source>
        <translation>La base de datos del equipo rechazó el usuario o su contraseña. Compruebe ambos; un administrador puede establecer una contraseña nueva.</translation>
    </message>
    <message>
        <source>This login has been turned off, as it is when a member is removed from the team. Ask an admin.</source>
        <translation>Este usuario se ha desactivado, como ocurre cuando se quita a un miembro del equipo. Consulte a un administrador.</translation>
    </message>
    <message>
        <source>The team&apos;s database could not prove who it is (%1). It needs TLS, with a certificate for the host name in the address. This desk needs the certificate of the authority that signed that, as ?sslrootcert=FILE.</source>
        <translation>La base de datos del equipo no pudo demostrar su identidad (%1). Necesita TLS, con un certificado para el nombre de host de la dirección. Este puesto necesita el certificado de la autoridad que lo firmó, como ?sslrootcert=FILE.</translation>
    </message>
    <message>
        <source>The team&apos;s database cannot be reached (%1).</source>
        <translation>No se puede conectar con la base de datos del equipo (%1).</translation>
    </message>
    <message>
        <source>That database holds no team. Check its name, or create the team first.</source>
        <translation>Esa base de datos no contiene ningún equipo. Compruebe su nombre o cree antes el equipo.</translation>
    </message>
    <message>
        <source>That database holds a team already. Join it instead.</source>
        <translation>Esa base de datos ya contiene un equipo. En su lugar, únase a él.</translation>
    </message>
    <message>
        <source>PostgreSQL does not allow this (%1). The login that creates a team must own its database and have CREATEROLE.</source>
        <translation>PostgreSQL no permite esto (%1). El usuario que crea un equipo debe ser el propietario de su base de datos y tener CREATEROLE.</translation>
    </message>
    <message>
        <source>PostgreSQL keeps that name for itself. Choose another.</source>
        <translation>PostgreSQL se reserva ese nombre. Elija otro.</translation>
    </message>
    <message>
        <source>The team&apos;s database failed (%1).</source>
        <translation>La base de datos del equipo falló (%1).</translation>
    </message>
    <message>
        <source>The team&apos;s database stopped answering, so it is not known whether it took the last step.</source>
        <translation>La base de datos del equipo dejó de responder, así que no se sabe si aplicó el último paso.</translation>
    </message>
    <message>
        <source>The team&apos;s store &quot;%1&quot; cannot be set up on this desk. %2</source>
        <translation>La tienda del equipo «%1» no se puede configurar en este puesto. %2</translation>
    </message>
    <message>
        <source>Cancellation</source>
        <translation>Cancelación</translation>
    </message>
    <message>
        <source>Return refund</source>
        <translation>Reembolso de devolución</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Repetición de pedido</translation>
    </message>
    <message>
        <source>New product</source>
        <translation>Nuevo producto</translation>
    </message>
    <message>
        <source>New variant</source>
        <translation>Nueva variante</translation>
    </message>
    <message>
        <source>New collection</source>
        <translation>Nueva colección</translation>
    </message>
    <message>
        <source>Refund of %1</source>
        <translation>Reembolso de %1</translation>
    </message>
    <message>
        <source>Cancellation of %1</source>
        <translation>Cancelación de %1</translation>
    </message>
    <message>
        <source>Return of %1</source>
        <translation>Devolución de %1</translation>
    </message>
    <message>
        <source>Return refund of %1</source>
        <translation>Reembolso de devolución de %1</translation>
    </message>
    <message>
        <source>Reorder of %1</source>
        <translation>Repetición del pedido %1</translation>
    </message>
    <message>
        <source>New product %1</source>
        <translation>Nuevo producto %1</translation>
    </message>
    <message>
        <source>New variant %1</source>
        <translation>Nueva variante %1</translation>
    </message>
    <message>
        <source>New collection %1</source>
        <translation>Nueva colección %1</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Para enviar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Con duplicado</translation>
    </message>
    <message>
        <source>Done before</source>
        <translation>Hecho antes</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sin localizar</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Con bloqueo</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Con errores</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Sin incluir</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>En conjunto</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1: refund of %Ln order(s)</source>
        <translation>
            <numerusform>Lote %1: reembolso de %Ln pedido</numerusform>
            <numerusform>Lote %1: reembolso de %Ln pedidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch %1: cancellation of %Ln order(s)</source>
        <translation>
            <numerusform>Lote %1: cancelación de %Ln pedido</numerusform>
            <numerusform>Lote %1: cancelación de %Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Deteniendo</translation>
    </message>
    <message>
        <source>Some may have reached the store. The portal is reading their orders, and sends nothing more.</source>
        <translation>Algunas operaciones pueden haber llegado a la tienda. El portal está leyendo sus pedidos y no envía nada más.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>The store cannot be reached. It is all saved, and goes on when the store is back.</source>
        <translation>No se puede conectar con la tienda. Todo está guardado y continuará cuando la tienda vuelva.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>It is saved, and carries on after a crash or a restart.</source>
        <translation>Está guardado y continúa tras un cierre inesperado o un reinicio.</translation>
    </message>
    <message>
        <source>Partly paused</source>
        <translation>En pausa parcial</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>What is paused is not sent until someone resumes it.</source>
        <translation>Lo que está en pausa no se envía hasta que alguien lo reanude.</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Requiere aprobación</translation>
    </message>
    <message>
        <source>A manager approves or declines it as a whole.</source>
        <translation>Un responsable lo aprueba o lo deniega entero.</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Requiere su atención</translation>
    </message>
    <message>
        <source>What is left waits for a decision in the outbox.</source>
        <translation>Lo que queda espera una decisión en la bandeja de salida.</translation>
    </message>
    <message>
        <source>The store accepted some, and their payouts have failed.</source>
        <translation>La tienda aceptó algunas operaciones y sus pagos han fallado.</translation>
    </message>
    <message>
        <source>Nothing is left to send, and some payouts are still pending.</source>
        <translation>No queda nada por enviar, y algunos pagos siguen pendientes.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>What had not been sent was taken back.</source>
        <translation>Se retiró lo que no se había enviado.</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>Hecho en parte</translation>
    </message>
    <message>
        <source>Nothing is left to send, and some rows did not go through.</source>
        <translation>No queda nada por enviar, y algunas filas no se efectuaron.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Nothing is left to send.</source>
        <translation>No queda nada por enviar.</translation>
    </message>
    <message>
        <source>%L1 of %L2 gone through</source>
        <translation>%L1 de %L2 efectuados</translation>
    </message>
    <message>
        <source>%L1 refused</source>
        <translation>rechazados: %L1</translation>
    </message>
    <message>
        <source>%L1 taken back</source>
        <translation>retirados: %L1</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>quedan unos %1&#xa0;s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>quedan unos %1&#xa0;min</translation>
    </message>
    <message>
        <source>Gone through</source>
        <translation>Efectuados</translation>
    </message>
    <message>
        <source>Waiting to send</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>Being checked</source>
        <translation>En comprobación</translation>
    </message>
    <message>
        <source>Waiting for approval</source>
        <translation>Esperan aprobación</translation>
    </message>
    <message>
        <source>Need you</source>
        <translation>Requieren su atención</translation>
    </message>
    <message>
        <source>Payout pending</source>
        <translation>Pago pendiente</translation>
    </message>
    <message>
        <source>Payout failed</source>
        <translation>Pago fallido</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Retirado</translation>
    </message>
    <message>
        <source>Not paid here, and asked for again since</source>
        <translation>No pagados aquí y solicitados de nuevo después</translation>
    </message>
    <message>
        <source>Rows not found, blocked or invalid</source>
        <translation>Filas sin localizar, con bloqueo o con errores</translation>
    </message>
    <message>
        <source>For a further refund, give the command --seq with the next free number, or open the dialog again.</source>
        <translation>Para un reembolso adicional, añada al comando --seq con el siguiente número libre, o vuelva a abrir el diálogo.</translation>
    </message>
    <message>
        <source>For a further one, give the command --seq %1, or open the dialog again.</source>
        <translation>Para una operación adicional, añada al comando --seq %1, o vuelva a abrir el diálogo.</translation>
    </message>
    <message>
        <source>That was on %1.</source>
        <translation>Fue el %1.</translation>
    </message>
    <message>
        <source>That was on %1, by %2.</source>
        <translation>Fue el %1, por parte de %2.</translation>
    </message>
    <message>
        <source>If it is still owed, ask again.</source>
        <translation>Si aún se debe, vuelva a solicitarlo.</translation>
    </message>
    <message>
        <source>Cancellation placed</source>
        <translation>Cancelación realizada</translation>
    </message>
    <message>
        <source>Cancellation accepted</source>
        <translation>Cancelación aceptada</translation>
    </message>
    <message>
        <source>Already cancelled</source>
        <translation>Ya cancelado</translation>
    </message>
    <message>
        <source>Cancelled, and refunded %1</source>
        <translation>Cancelado, con reembolso de %1</translation>
    </message>
    <message>
        <source>Cancelled, with nothing paid back</source>
        <translation>Cancelado, sin reembolsar nada</translation>
    </message>
    <message>
        <source>Cancelled, with nothing to pay back</source>
        <translation>Cancelado, sin nada que reembolsar</translation>
    </message>
    <message>
        <source>Check at the payment provider (%1) that nothing was paid.</source>
        <translation>Compruebe en el proveedor de pagos (%1) que no se pagó nada.</translation>
    </message>
    <message>
        <source>Check in the store that nothing was paid.</source>
        <translation>Compruebe en la tienda que no se pagó nada.</translation>
    </message>
    <message>
        <source>Collection placed</source>
        <translation>Colección creada</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmado</translation>
    </message>
    <message>
        <source>The store accepted it or shows it as done, but does not say by which request.</source>
        <translation>La tienda aceptó la operación o la muestra como hecha, pero no dice con qué solicitud.</translation>
    </message>
    <message>
        <source>The store did it on this request.</source>
        <translation>La tienda lo hizo con esta solicitud.</translation>
    </message>
    <message>
        <source>No reply said how it ended. The store shows one payment under its key.</source>
        <translation>Ninguna respuesta dijo cómo terminó. La tienda muestra un solo pago con su clave.</translation>
    </message>
    <message>
        <source>It had gone through already.</source>
        <translation>Ya se había efectuado.</translation>
    </message>
    <message>
        <source>charge %1</source>
        <translation>cargo %1</translation>
    </message>
    <message>
        <source>intent %1</source>
        <translation>intención de pago %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>pedido %1</translation>
    </message>
    <message>
        <source>If it was paid, mark it done.</source>
        <translation>Si se pagó, marque la operación como hecha.</translation>
    </message>
    <message>
        <source>Marked done</source>
        <translation>Marcado como hecho</translation>
    </message>
    <message>
        <source>%1 marked it done on %2. The store has not confirmed it.</source>
        <translation>%1 la marcó como hecha el %2. La tienda no lo ha confirmado.</translation>
    </message>
    <message>
        <source>It had gone through already; no second return was made.</source>
        <translation>Ya se había efectuado; no se creó una segunda devolución.</translation>
    </message>
    <message>
        <source>It had gone through already; nothing was paid again.</source>
        <translation>Ya se había efectuado; no se volvió a pagar nada.</translation>
    </message>
    <message>
        <source>Nothing was sent or paid again.</source>
        <translation>No se volvió a enviar ni a pagar nada.</translation>
    </message>
    <message>
        <source>The new order is %1.</source>
        <translation>El nuevo pedido es %1.</translation>
    </message>
    <message>
        <source>The store has accepted it, but does not show yet that the money went out. The portal keeps checking.</source>
        <translation>La tienda lo ha aceptado, pero aún no muestra que el dinero haya salido. El portal sigue comprobándolo.</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Realizado</translation>
    </message>
    <message>
        <source>Placed at %1.</source>
        <translation>Realizado: %1.</translation>
    </message>
    <message>
        <source>Refund accepted</source>
        <translation>Reembolso aceptado</translation>
    </message>
    <message>
        <source>Refunded %1</source>
        <translation>Reembolsado: %1</translation>
    </message>
    <message>
        <source>Already refunded</source>
        <translation>Ya reembolsado</translation>
    </message>
    <message>
        <source>Replayed: the first reply was lost or unclear, and the store shows one payment.</source>
        <translation>Ya realizado: la primera respuesta se perdió o no fue clara, y la tienda muestra un solo pago.</translation>
    </message>
    <message>
        <source>Replayed: this request sent no money.</source>
        <translation>Ya realizado: esta solicitud no envió dinero.</translation>
    </message>
    <message>
        <source>Product placed</source>
        <translation>Producto creado</translation>
    </message>
    <message>
        <source>If it is still owed, refund the order.</source>
        <translation>Si aún se debe, reembolse el pedido.</translation>
    </message>
    <message>
        <source>This refund was made on %1.</source>
        <translation>Este reembolso se hizo el %1.</translation>
    </message>
    <message>
        <source>Refund placed</source>
        <translation>Reembolso realizado</translation>
    </message>
    <message>
        <source>Refunded later</source>
        <translation>Reembolsado después</translation>
    </message>
    <message>
        <source>Reorder placed</source>
        <translation>Nuevo pedido creado</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Ya realizado</translation>
    </message>
    <message>
        <source>The return is %1.</source>
        <translation>La devolución es %1.</translation>
    </message>
    <message>
        <source>Return placed</source>
        <translation>Devolución creada</translation>
    </message>
    <message>
        <source>The store already showed it as done, so nothing was sent.</source>
        <translation>La tienda ya lo mostraba como hecho, así que no se envió nada.</translation>
    </message>
    <message>
        <source>The store has this SKU already. Its product and price were neither compared nor changed.</source>
        <translation>La tienda ya tiene este SKU. Su producto y su precio no se compararon ni se cambiaron.</translation>
    </message>
    <message>
        <source>The store has this slug already. Its name was neither compared nor changed.</source>
        <translation>La tienda ya tiene este slug. Su nombre no se comparó ni se cambió.</translation>
    </message>
    <message>
        <source>Variant placed</source>
        <translation>Variante creada</translation>
    </message>
    <message>
        <source>The amount was %1 and is now %2.</source>
        <translation>El importe era %1 y ahora es %2.</translation>
    </message>
    <message>
        <source>%1 has been refunded on this order before.</source>
        <translation>En este pedido ya se ha reembolsado %1 antes.</translation>
    </message>
    <message>
        <source>%1 was refunded on this order on %2.</source>
        <translation>En este pedido se reembolsó %1 el %2.</translation>
    </message>
    <message>
        <source>The store cannot refund %1. In this currency, it takes only multiples of %2.</source>
        <translation>La tienda no puede reembolsar %1. En esta moneda solo admite múltiplos de %2.</translation>
    </message>
    <message>
        <source>%1 is more than the %2 that is left to refund.</source>
        <translation>%1 es más de lo que queda por reembolsar (%2).</translation>
    </message>
    <message>
        <source>This order was cancelled, and the store did not pay all of it back. Check at the payment provider (%1) that it has not paid either.</source>
        <translation>Este pedido se canceló y la tienda no lo reembolsó entero. Compruebe en el proveedor de pagos (%1) que este tampoco ha pagado.</translation>
    </message>
    <message>
        <source>%1 has been captured since that refund, and is not refunded. To refund it, open the refund dialog, or give the command --amount %2 --seq %3.</source>
        <translation>Desde ese reembolso se ha capturado un importe de %1, que no está reembolsado. Para reembolsarlo, abra el diálogo de reembolso o añada al comando --amount %2 --seq %3.</translation>
    </message>
    <message>
        <source>Check whether the customer has been paid back by hand.</source>
        <translation>Compruebe si se ha reembolsado al cliente a mano.</translation>
    </message>
    <message>
        <source>Paying it back this way as well could pay it twice.</source>
        <translation>Si se reembolsa también por esta vía, podría pagarse dos veces.</translation>
    </message>
    <message>
        <source>An earlier request (%1) may have reached the store, and was marked not done.</source>
        <translation>Una solicitud anterior (%1) puede haber llegado a la tienda, y se marcó como no hecha.</translation>
    </message>
    <message>
        <source>An earlier payout on this order has failed (%1). Check in the store that it paid nothing.</source>
        <translation>Un pago anterior de este pedido ha fallado (%1). Compruebe en la tienda que no se pagó nada con él.</translation>
    </message>
    <message>
        <source>An earlier payout on this order has failed (%1). Check at the payment provider (%2) that it paid nothing: the store also drops a refund whose answer it has missed.</source>
        <translation>Un pago anterior de este pedido ha fallado (%1). Compruebe en el proveedor de pagos (%2) que no se pagó nada con él: la tienda también descarta un reembolso si no le llega la respuesta.</translation>
    </message>
    <message>
        <source>Some units of this item have been refunded before, perhaps for this very cause.</source>
        <translation>Ya se han reembolsado unidades de este artículo, quizá por esta misma causa.</translation>
    </message>
    <message>
        <source>Other returns have refunded so many of &quot;%1&quot; that the order has too few left for this one.</source>
        <translation>Otras devoluciones han reembolsado tantas unidades de «%1» que al pedido no le quedan suficientes para esta.</translation>
    </message>
    <message>
        <source>The store has a return with other items under the key %1.</source>
        <translation>La tienda tiene una devolución de otros artículos con la clave %1.</translation>
    </message>
    <message>
        <source>Someone has marked this very refund as done, though the store does not list it. Check at the payment provider whether it was paid.</source>
        <translation>Alguien ha marcado este mismo reembolso como hecho, aunque no figura en la tienda. Compruebe en el proveedor de pagos si se pagó.</translation>
    </message>
    <message>
        <source>The store cannot pay a refund through this order&apos;s payment method (%1).</source>
        <translation>La tienda no puede pagar un reembolso con el método de pago de este pedido (%1).</translation>
    </message>
    <message>
        <source>This order names no payment method, so the store cannot pay a refund.</source>
        <translation>Este pedido no indica ningún método de pago, así que la tienda no puede pagar un reembolso.</translation>
    </message>
    <message>
        <source>No payment of this order has been captured, so there is nothing to refund. It can be cancelled instead.</source>
        <translation>No se ha capturado ningún pago de este pedido, así que no hay nada que reembolsar. En su lugar, se puede cancelar.</translation>
    </message>
    <message>
        <source>No payment of this order has been captured, so there is nothing to refund.</source>
        <translation>No se ha capturado ningún pago de este pedido, así que no hay nada que reembolsar.</translation>
    </message>
    <message>
        <source>Choose at least one item that was paid for.</source>
        <translation>Elija al menos un artículo que se haya pagado.</translation>
    </message>
    <message>
        <source>All that was paid for this order has been refunded.</source>
        <translation>Se ha reembolsado todo lo que se pagó por este pedido.</translation>
    </message>
    <message>
        <source>A different refund from another desk has taken this number on the order (%1), so this one has not been paid.</source>
        <translation>Un reembolso distinto, de otro puesto, ha ocupado este número en el pedido (%1), así que este no se ha pagado.</translation>
    </message>
    <message>
        <source>An edit, a return, an exchange or a claim is open on this order, and the store would pay and then fail. Confirm or cancel that in the store first.</source>
        <translation>Este pedido tiene abierta una edición, una devolución, un cambio o una reclamación, y la tienda pagaría y luego fallaría. Confírmelo o anúlelo antes en la tienda.</translation>
    </message>
    <message>
        <source>An operation on this order (%1) is not settled yet. Let it finish, or take it back or resolve it in the outbox first.</source>
        <translation>Una operación de este pedido (%1) aún no ha finalizado. Antes, deje que termine, o retírela o resuélvala en la bandeja de salida.</translation>
    </message>
    <message>
        <source>The order has changed since this was approved.</source>
        <translation>El pedido ha cambiado desde que se aprobó esto.</translation>
    </message>
    <message>
        <source>The store shows this order as disputed. The customer&apos;s bank may take the money back as well.</source>
        <translation>La tienda muestra este pedido en disputa. El banco del cliente puede recuperar además el dinero.</translation>
    </message>
    <message>
        <source>The store shows this order as &quot;%1&quot;, so the customer may never have paid.</source>
        <translation>La tienda muestra este pedido como «%1», así que puede que el cliente nunca haya pagado.</translation>
    </message>
    <message>
        <source>Someone has marked another refund of this order as done (%1), though the store does not list it under that key. Check at the payment provider what has been paid back.</source>
        <translation>Alguien ha marcado otro reembolso de este pedido como hecho (%1), aunque no figura en la tienda con esa clave. Compruebe en el proveedor de pagos qué se ha reembolsado.</translation>
    </message>
    <message>
        <source>Another refund of this order is not finished. If that goes through as well, the customer gets both.</source>
        <translation>Otro reembolso de este pedido está sin terminar. Si también se efectúa, el cliente recibirá los dos.</translation>
    </message>
    <message>
        <source>This order has been paid back (%1), so another way of paying it back could pay it twice.</source>
        <translation>Este pedido ya se ha reembolsado (%1), así que reembolsarlo por otra vía podría pagarlo dos veces.</translation>
    </message>
    <message>
        <source>An order that has got this far cannot be cancelled. Refund it instead.</source>
        <translation>Un pedido tan avanzado no se puede cancelar. En su lugar, reembólselo.</translation>
    </message>
    <message>
        <source>The store does not cancel this order.</source>
        <translation>La tienda no cancela este pedido.</translation>
    </message>
    <message>
        <source>Pay the customer yourself, and record the refund in the store.</source>
        <translation>Pague usted al cliente y registre el reembolso en la tienda.</translation>
    </message>
    <message>
        <source>payment %1 with %2 left</source>
        <translation>pago %1 (quedan %2)</translation>
    </message>
    <message>
        <source>This order has no captured payment &quot;%1&quot;.</source>
        <translation>Este pedido no tiene ningún pago capturado «%1».</translation>
    </message>
    <message>
        <source>If it did go through, this can pay the order twice.</source>
        <translation>Si llegó a efectuarse, esto puede pagar el pedido dos veces.</translation>
    </message>
    <message>
        <source>An earlier refund of %1 does not say which items it was for. Check in the store whether it covered these.</source>
        <translation>Un reembolso anterior de %1 no indica a qué artículos correspondía. Compruebe en la tienda si incluía estos.</translation>
    </message>
    <message>
        <source>That takes up all that is left of this order. If the money is still owed, delete that record in the store first.</source>
        <translation>Eso abarca todo lo que queda de este pedido. Si aún se debe el dinero, elimine antes ese registro en la tienda.</translation>
    </message>
    <message>
        <source>The store has recorded a refund of %1, and does not show that it was paid.</source>
        <translation>La tienda ha registrado un reembolso de %1 y no muestra que se haya pagado.</translation>
    </message>
    <message>
        <source>Its refunds came to %1 and now come to %2.</source>
        <translation>Sus reembolsos sumaban %1 y ahora suman %2.</translation>
    </message>
    <message>
        <source>This order has no return &quot;%1&quot;.</source>
        <translation>Este pedido no tiene ninguna devolución «%1».</translation>
    </message>
    <message>
        <source>The store has rejected this return.</source>
        <translation>La tienda ha desestimado esta devolución.</translation>
    </message>
    <message>
        <source>This return was created twice, and the other has been refunded.</source>
        <translation>Esta devolución se creó dos veces, y la otra ya se ha reembolsado.</translation>
    </message>
    <message>
        <source>This pays the same amount a second time.</source>
        <translation>Esto paga el mismo importe por segunda vez.</translation>
    </message>
    <message>
        <source>If it did go through, this makes a second one.</source>
        <translation>Si llegó a efectuarse, esto lo hace por segunda vez.</translation>
    </message>
    <message>
        <source>This order was paid in several payments, and a refund goes to one: %1. Choose it in the refund dialog, or give &quot;refund&quot; its number with --payment.</source>
        <translation>Este pedido se pagó en varios pagos, y un reembolso va a uno solo: %1. Elíjalo en el diálogo de reembolso, o indique su número a «refund» con --payment.</translation>
    </message>
    <message>
        <source>This order&apos;s shipping has been refunded already.</source>
        <translation>Los gastos de envío de este pedido ya se han reembolsado.</translation>
    </message>
    <message>
        <source>The store shows %1 already refunded on this order.</source>
        <translation>La tienda muestra que en este pedido ya se ha reembolsado %1.</translation>
    </message>
    <message>
        <source>The store shows this order as cancelled.</source>
        <translation>La tienda muestra este pedido como cancelado.</translation>
    </message>
    <message>
        <source>The store shows this order as partly refunded.</source>
        <translation>La tienda muestra este pedido como reembolsado en parte.</translation>
    </message>
    <message>
        <source>The store shows this order as refunded.</source>
        <translation>La tienda muestra este pedido como reembolsado.</translation>
    </message>
    <message>
        <source>The order export&apos;s row for it could not be read, so it may have been paid back. %1</source>
        <translation>No se pudo leer su fila en la exportación de pedidos, así que puede haberse reembolsado. %1</translation>
    </message>
    <message>
        <source>Its status was &quot;%1&quot; and is now &quot;%2&quot;.</source>
        <translation>Su estado era «%1» y ahora es «%2».</translation>
    </message>
    <message>
        <source>%1 × %2 is more than can be refunded. Ordered: %3. Refunded before: %4.</source>
        <translation>%1 × %2 es más de lo que se puede reembolsar. En el pedido: %3. Reembolsado antes: %4.</translation>
    </message>
    <message>
        <source>%1 × %2 is more than can be returned. Ordered: %3. In other returns: %4.</source>
        <translation>%1 × %2 es más de lo que se puede devolver. En el pedido: %3. En otras devoluciones: %4.</translation>
    </message>
    <message>
        <source>A refund that the store has not finished takes up all that is left of this order. Once you know that it was never paid, delete it in the store.</source>
        <translation>Un reembolso que la tienda no ha terminado abarca todo lo que queda de este pedido. Cuando sepa que nunca se pagó, elimínelo en la tienda.</translation>
    </message>
    <message>
        <source>The store shows this order as &quot;%1&quot;. The portal does not know whether such an order is safe to pay back.</source>
        <translation>La tienda muestra este pedido como «%1». El portal no sabe si es seguro reembolsar un pedido así.</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>The store accepted it, but now shows the order as &quot;%1&quot;, with nothing refunded.</source>
        <translation>La tienda aceptó la operación, pero ahora muestra el pedido como «%1», sin nada reembolsado.</translation>
    </message>
    <message>
        <source>The store has paid the refund. The order is not cancelled yet.</source>
        <translation>La tienda ha pagado el reembolso. El pedido aún no está cancelado.</translation>
    </message>
    <message>
        <source>The order is cancelled, but the store has not paid back %1 of it.</source>
        <translation>El pedido está cancelado, pero la tienda ha dejado %1 sin reembolsar.</translation>
    </message>
    <message>
        <source>The order is cancelled, but the store never finished its refund of %1. Check at the payment provider whether it was paid.</source>
        <translation>El pedido está cancelado, pero la tienda nunca terminó su reembolso de %1. Compruebe en el proveedor de pagos si se pagó.</translation>
    </message>
    <message>
        <source>The store says that this refund has failed, and that the money has not reached the customer.</source>
        <translation>La tienda dice que este reembolso ha fallado y que el dinero no ha llegado al cliente.</translation>
    </message>
    <message>
        <source>The store listed this refund, and has since dropped it.</source>
        <translation>Este reembolso figuraba en la tienda, que después lo ha descartado.</translation>
    </message>
    <message>
        <source>The order is cancelled. That payout failed, and a later refund has taken its place.</source>
        <translation>El pedido está cancelado. Ese pago falló, y lo ha sustituido un reembolso posterior.</translation>
    </message>
    <message numerus="yes">
        <source>The store shows %Ln refund(s) under this key, so the customer has been paid more than once.</source>
        <translation>
            <numerusform>La tienda muestra %Ln reembolso con esta clave, así que se ha pagado al cliente más de una vez.</numerusform>
            <numerusform>La tienda muestra %Ln reembolsos con esta clave, así que se ha pagado al cliente más de una vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>The store&apos;s address was changed after this was saved.</source>
        <translation>La dirección de la tienda se cambió después de guardar esto.</translation>
    </message>
    <message>
        <source>another desk</source>
        <translation>otro puesto</translation>
    </message>
    <message>
        <source>Its batch was stopped, so it is not sent again. The store does not show that it went through.</source>
        <translation>Su lote se detuvo, así que no se vuelve a enviar. La tienda no muestra que se haya efectuado.</translation>
    </message>
    <message>
        <source>Its batch was stopped, so nothing more is sent.</source>
        <translation>Su lote se detuvo, así que no se envía nada más.</translation>
    </message>
    <message>
        <source>A request by %1 (%2) began to pay this order back, and its result is still not known. It may have paid.</source>
        <translation>Una solicitud de %1 (%2) empezó a reembolsar este pedido, y aún no se conoce su resultado. Puede haber pagado.</translation>
    </message>
    <message>
        <source>The claim on the order could not be taken just now.</source>
        <translation>No se ha podido obtener la reserva del pedido en este momento.</translation>
    </message>
    <message>
        <source>The store does not show it, and it is not safe to send twice.</source>
        <translation>La tienda no muestra la operación, y no es seguro enviarla dos veces.</translation>
    </message>
    <message>
        <source>The program that was sending it stopped before the reply.</source>
        <translation>El programa que la estaba enviando se detuvo antes de la respuesta.</translation>
    </message>
    <message>
        <source>When this order was last seen, it showed this as done already, and the store does not say how it stands now. Check in the store.</source>
        <translation>La última vez que se vio este pedido, esto ya figuraba como hecho, y la tienda no dice cómo está ahora. Compruébelo en la tienda.</translation>
    </message>
    <message>
        <source>Late reply: %1</source>
        <translation>Respuesta tardía: %1</translation>
    </message>
    <message>
        <source>Another request, by %1, is paying this order back. This one waits for its result.</source>
        <translation>Otra solicitud, de %1, está reembolsando este pedido. Esta espera su resultado.</translation>
    </message>
    <message>
        <source>The store listed the refund, and has since dropped it.</source>
        <translation>El reembolso figuraba en la tienda, que después lo ha descartado.</translation>
    </message>
    <message>
        <source>The store lists the refund, and is still waiting for its payment provider.</source>
        <translation>El reembolso figura en la tienda, que sigue esperando a su proveedor de pagos.</translation>
    </message>
    <message>
        <source>The store shows a refund of this order as pending.</source>
        <translation>La tienda muestra un reembolso de este pedido como pendiente.</translation>
    </message>
    <message>
        <source>The store lists the refund, but has never finished it. If it was not paid, delete it in the store before you send it again.</source>
        <translation>El reembolso figura en la tienda, pero esta nunca lo ha terminado. Si no se pagó, elimínelo en la tienda antes de volver a enviarlo.</translation>
    </message>
    <message>
        <source>It comes from a backup, and may have been sent or taken back after that was made.</source>
        <translation>Procede de una copia de seguridad, y puede haberse enviado o retirado después de hacerse la copia.</translation>
    </message>
    <message>
        <source>Sending to the store.</source>
        <translation>Enviando a la tienda.</translation>
    </message>
    <message>
        <source>Sending again under the same key.</source>
        <translation>Enviando de nuevo con la misma clave.</translation>
    </message>
    <message>
        <source>Cancelling the order, now that its refund is paid.</source>
        <translation>Cancelando el pedido, ahora que su reembolso está pagado.</translation>
    </message>
    <message>
        <source>The portal stopped waiting before the reply came.</source>
        <translation>El portal dejó de esperar antes de que llegara la respuesta.</translation>
    </message>
    <message numerus="yes">
        <source>It has been unsettled for %Ln day(s).</source>
        <translation>
            <numerusform>Lleva %Ln día sin finalizar.</numerusform>
            <numerusform>Lleva %Ln días sin finalizar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Asked for again by %1.</source>
        <translation>%1 volvió a solicitarla.</translation>
    </message>
    <message>
        <source>asked for by %1 on %2</source>
        <translation>solicitud de %1 del %2</translation>
    </message>
    <message>
        <source>The items go back in stock.</source>
        <translation>Los artículos se reponen en el inventario.</translation>
    </message>
    <message>
        <source>%1 stopped its batch.</source>
        <translation>%1 detuvo su lote.</translation>
    </message>
    <message>
        <source>Only an operation that is unknown or in review takes a decision. Pause one that is being sent, and wait for its reply.</source>
        <translation>Solo se puede decidir sobre una operación de resultado desconocido o en revisión. Si se está enviando, póngala en pausa y espere su respuesta.</translation>
    </message>
    <message>
        <source>Only an unsettled operation can be paused or resumed.</source>
        <translation>Solo se puede pausar o reanudar una operación sin finalizar.</translation>
    </message>
    <message>
        <source>Only an operation that cannot have reached the store can be taken back.</source>
        <translation>Solo se puede retirar una operación que no pueda haber llegado a la tienda.</translation>
    </message>
    <message>
        <source>It has changed meanwhile. Look at it again, and then decide.</source>
        <translation>Ha cambiado mientras tanto. Vuelva a mirarla y luego decida.</translation>
    </message>
    <message>
        <source>%1 chose to send it: %2</source>
        <translation>%1 decidió enviarla: %2</translation>
    </message>
    <message>
        <source>Confirmed with &quot;%1&quot;.</source>
        <translation>Se confirmó con «%1».</translation>
    </message>
    <message>
        <source>Confirmed with --yes.</source>
        <translation>Se confirmó con --yes.</translation>
    </message>
    <message>
        <source>Confirmed by typing &quot;%1&quot;.</source>
        <translation>Se confirmó escribiendo «%1».</translation>
    </message>
    <message>
        <source>A decision needs a note that says what you checked.</source>
        <translation>Una decisión necesita una nota que diga qué ha comprobado.</translation>
    </message>
    <message>
        <source>%1 extra</source>
        <translation>%1 extra</translation>
    </message>
    <message>
        <source>From payment %1</source>
        <translation>Del pago %1</translation>
    </message>
    <message>
        <source>The key %1 has been used with other input (%2), so nothing was saved or sent.</source>
        <translation>La clave %1 ya se ha usado con otros datos (%2), así que no se guardó ni se envió nada.</translation>
    </message>
    <message>
        <source>Marked done by %1: %2</source>
        <translation>%1 la marcó como hecha: %2</translation>
    </message>
    <message>
        <source>Marked not done by %1: %2</source>
        <translation>%1 la marcó como no hecha: %2</translation>
    </message>
    <message>
        <source>Note: &quot;%1&quot;</source>
        <translation>Nota: «%1»</translation>
    </message>
    <message numerus="yes">
        <source>A reason or note can have at most %Ln character(s). Shorten it.</source>
        <translation>
            <numerusform>Un motivo o una nota puede tener como máximo %Ln carácter. Acorte el texto.</numerusform>
            <numerusform>Un motivo o una nota puede tener como máximo %Ln caracteres. Acorte el texto.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier request has this number, with another reason or note (%1). Nothing was saved or sent.</source>
        <translation>Una solicitud anterior tiene este número, con otro motivo u otra nota (%1). No se guardó ni se envió nada.</translation>
    </message>
    <message>
        <source>Paused by %1.</source>
        <translation>%1 la puso en pausa.</translation>
    </message>
    <message>
        <source>Reason: %1.</source>
        <translation>Motivo: %1.</translation>
    </message>
    <message>
        <source>Resumed by %1.</source>
        <translation>%1 la reanudó.</translation>
    </message>
    <message>
        <source>Saved by %1.</source>
        <translation>Guardado por %1.</translation>
    </message>
    <message>
        <source>It has been sent again meanwhile, and that may have gone through. Pause it, check in the store again, and then decide.</source>
        <translation>Mientras tanto se ha vuelto a enviar, y puede haberse efectuado. Póngala en pausa, compruébelo de nuevo en la tienda y luego decida.</translation>
    </message>
    <message>
        <source>It is stopped, and so is not sent anyway.</source>
        <translation>Está detenida, así que no se envía de todos modos.</translation>
    </message>
    <message>
        <source>Taken back by %1.</source>
        <translation>%1 la retiró.</translation>
    </message>
    <message>
        <source>Of the product %1; price in minor units: %2</source>
        <translation>Del producto %1; precio en unidades mínimas: %2</translation>
    </message>
    <message>
        <source>Warned: %1</source>
        <translation>Se advirtió: %1</translation>
    </message>
    <message>
        <source>The store answered with the order %1. If that is the one you mean, use that id.</source>
        <translation>La tienda respondió con el pedido %1. Si se refiere a ese, use ese ID.</translation>
    </message>
    <message>
        <source>the connection closed before a whole reply came</source>
        <translation>la conexión se cerró antes de llegar una respuesta completa</translation>
    </message>
    <message>
        <source>The store answered with an error (HTTP %1: %2), which it can also do after it has paid.</source>
        <translation>La tienda respondió con un error (HTTP %1: %2), cosa que también puede hacer después de haber pagado.</translation>
    </message>
    <message>
        <source>The store does not let this API key do that. Ask for one with the right, then ask again.</source>
        <translation>La tienda no permite hacer eso con esta clave de API. Pida una que tenga el permiso y vuelva a solicitarlo.</translation>
    </message>
    <message>
        <source>HTTP %1 came from something that does not answer like the store. Check its address, and any proxy.</source>
        <translation>El HTTP %1 vino de algo que no responde como la tienda. Compruebe su dirección y el proxy, si lo hay.</translation>
    </message>
    <message>
        <source>The store did not accept the API key.</source>
        <translation>La tienda no aceptó la clave de API.</translation>
    </message>
    <message>
        <source>This order has no card charge to refund.</source>
        <translation>Este pedido no tiene ningún cargo en tarjeta que reembolsar.</translation>
    </message>
    <message>
        <source>This store offers no order reads (HTTP %1). Refund and cancel still work by order id.</source>
        <translation>Esta tienda no ofrece lectura de pedidos (HTTP %1). Aun así, se puede reembolsar y cancelar por ID de pedido.</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>no se indicó el motivo</translation>
    </message>
    <message>
        <source>No reply: %1.</source>
        <translation>Sin respuesta: %1.</translation>
    </message>
    <message>
        <source>The store has no order with this id. Check the id, and that this is the right store.</source>
        <translation>La tienda no tiene ningún pedido con este ID. Compruebe el ID y que sea la tienda correcta.</translation>
    </message>
    <message>
        <source>The store asked for fewer requests.</source>
        <translation>La tienda pidió menos solicitudes.</translation>
    </message>
    <message>
        <source>The store refused to show its orders (%1).</source>
        <translation>La tienda se negó a mostrar sus pedidos (%1).</translation>
    </message>
    <message>
        <source>Order reads are turned off for this store. Refund and cancel still work by order id.</source>
        <translation>La lectura de pedidos está desactivada en esta tienda. Aun así, se puede reembolsar y cancelar por ID de pedido.</translation>
    </message>
    <message>
        <source>The store&apos;s address redirects (HTTP %1), and the portal follows no redirect.</source>
        <translation>La dirección de la tienda redirige (HTTP %1), y el portal no sigue redirecciones.</translation>
    </message>
    <message>
        <source>The store&apos;s reply (HTTP %1) does not say how it ended.</source>
        <translation>La respuesta de la tienda (HTTP %1) no dice cómo terminó.</translation>
    </message>
    <message>
        <source>The reply (HTTP %1) is not the JSON that a store sends. Check the store&apos;s address, and whether a sign-in page or a proxy is in the way.</source>
        <translation>La respuesta (HTTP %1) no es el JSON que envía una tienda. Compruebe la dirección de la tienda y si se interpone una página de inicio de sesión o un proxy.</translation>
    </message>
    <message>
        <source>the reply is larger than %1</source>
        <translation>la respuesta ocupa más de %1</translation>
    </message>
    <message>
        <source>The store&apos;s reply (HTTP %1) does not show it as done.</source>
        <translation>La respuesta de la tienda (HTTP %1) no lo muestra como hecho.</translation>
    </message>
    <message>
        <source>The store had an error (HTTP %1).</source>
        <translation>La tienda tuvo un error (HTTP %1).</translation>
    </message>
    <message>
        <source>this computer stood still before the request left</source>
        <translation>este ordenador se quedó detenido antes de que saliera la solicitud</translation>
    </message>
    <message>
        <source>The store refused it (%1).</source>
        <translation>La tienda rechazó la solicitud (%1).</translation>
    </message>
    <message>
        <source>no reply within %1 s</source>
        <translation>no hubo respuesta en %1&#xa0;s</translation>
    </message>
    <message>
        <source>The store could not be reached (%1).</source>
        <translation>No se pudo conectar con la tienda (%1).</translation>
    </message>
    <message>
        <source>This order&apos;s payments cannot be read, or are in a currency that is not known here. Pay it back in the store itself.</source>
        <translation>Los pagos de este pedido no se pueden leer o están en una moneda que aquí no se conoce. Reembólselo en la propia tienda.</translation>
    </message>
    <message>
        <source>%1 Nothing is sent until a manager approves it.</source>
        <translation>%1 No se envía nada hasta que lo apruebe un responsable.</translation>
    </message>
    <message>
        <source>Approved by %1.</source>
        <translation>%1 la aprobó.</translation>
    </message>
    <message>
        <source>Whoever asked has been removed from the team.</source>
        <translation>Se ha quitado del equipo a quien la solicitó.</translation>
    </message>
    <message>
        <source>Support asked for it.</source>
        <translation>La solicitó Soporte.</translation>
    </message>
    <message>
        <source>The asker&apos;s limit for an order does not cover it, with the order&apos;s other refunds.</source>
        <translation>Junto con los demás reembolsos del pedido, supera el límite por pedido del solicitante.</translation>
    </message>
    <message>
        <source>The asker&apos;s limit for 24 hours does not cover it.</source>
        <translation>Supera el límite de 24 horas del solicitante.</translation>
    </message>
    <message>
        <source>Its batch is beyond the asker&apos;s limits.</source>
        <translation>Su lote supera los límites del solicitante.</translation>
    </message>
    <message>
        <source>%1 reported on a request of its own under this key, and has it in place of %2.</source>
        <translation>%1 informó de una solicitud propia con esta clave, y la tiene a su cargo en lugar de %2.</translation>
    </message>
    <message>
        <source>A change on %1 came too late to count, since %2 had it by then.</source>
        <translation>Un cambio hecho en %1 llegó tarde y no cuenta, porque %2 ya la tenía a su cargo.</translation>
    </message>
    <message>
        <source>Declined by %1: %2</source>
        <translation>%1 la denegó: %2</translation>
    </message>
    <message>
        <source>%1 had asked for this on another desk, and that request may have been paid.</source>
        <translation>%1 había solicitado esto en otro puesto, y esa solicitud puede haberse pagado.</translation>
    </message>
    <message>
        <source>%1 asked for this too (%2). It is one operation, which %3 has in hand.</source>
        <translation>%1 también solicitó esto (%2). Es una sola operación, que %3 tiene a su cargo.</translation>
    </message>
    <message>
        <source>It was unsettled when this desk left its team, and another desk may have sent it.</source>
        <translation>Estaba sin finalizar cuando este puesto dejó su equipo, y otro puesto puede haberla enviado.</translation>
    </message>
    <message>
        <source>Nothing was sent after all.</source>
        <translation>Al final no se envió nada.</translation>
    </message>
    <message>
        <source>%1 had asked for number %2 on this order first (%3). This one is now number %4, and sending it makes it a further one.</source>
        <translation>%1 había solicitado antes el número %2 en este pedido (%3). Esta operación es ahora la número %4 y, si se envía, será una adicional.</translation>
    </message>
    <message>
        <source>Another request on this order may be under way (%1, asked for by %2). This one waits for its result.</source>
        <translation>Puede haber otra solicitud en curso para este pedido (%1, a petición de %2). Esta espera su resultado.</translation>
    </message>
    <message>
        <source>Another request on this order is in doubt too (%1, asked for by %2). Mark one of them done or not done first.</source>
        <translation>Otra solicitud de este pedido también está en duda (%1, a petición de %2). Marque antes una de las dos como hecha o no hecha.</translation>
    </message>
    <message>
        <source>%1 asked for this number too (%2), on another desk. That request is now number %3.</source>
        <translation>%1 también solicitó este número (%2), en otro puesto. Esa solicitud es ahora la número %3.</translation>
    </message>
    <message>
        <source>%1 asked to take it back.</source>
        <translation>%1 pidió retirarla.</translation>
    </message>
    <message>
        <source>Taken back. The team&apos;s database has confirmed that no desk has sent it.</source>
        <translation>Se ha retirado. La base de datos del equipo ha confirmado que ningún puesto la ha enviado.</translation>
    </message>
    <message>
        <source>Taken over by %1 from %2.</source>
        <translation>%1 la asumió en lugar de %2.</translation>
    </message>
    <message>
        <source>The team&apos;s database has gone back to an earlier state, so another desk may have sent this.</source>
        <translation>La base de datos del equipo ha vuelto a un estado anterior, así que otro puesto puede haber enviado esto.</translation>
    </message>
    <message>
        <source>The store&apos;s address redirects, and the portal follows no redirect.</source>
        <translation>La dirección de la tienda redirige, y el portal no sigue redirecciones.</translation>
    </message>
    <message>
        <source>Correct the store&apos;s address.</source>
        <translation>Corrija la dirección de la tienda.</translation>
    </message>
    <message>
        <source>Correct it with &quot;merchant-portal-cli store edit&quot;.</source>
        <translation>Corríjala con «merchant-portal-cli store edit».</translation>
    </message>
    <message>
        <source>Change that under More settings.</source>
        <translation>Cámbielo en Más ajustes.</translation>
    </message>
    <message>
        <source>Change that with &quot;store edit --%1&quot;.</source>
        <translation>Cámbielo con «store edit --%1».</translation>
    </message>
    <message>
        <source>Copy it from the store, and enter it again.</source>
        <translation>Copie el valor de la tienda y vuelva a introducirlo.</translation>
    </message>
    <message>
        <source>Save one with &quot;merchant-portal-cli store set-key&quot;, or set MERCHANT_PORTAL_API_KEY, which goes first.</source>
        <translation>Guarde una con «merchant-portal-cli store set-key» o defina MERCHANT_PORTAL_API_KEY, que tiene prioridad.</translation>
    </message>
    <message>
        <source>Enter the key to use it until you quit.</source>
        <translation>Introduzca la clave para usarla hasta que salga.</translation>
    </message>
    <message>
        <source>Unlock it, or set MERCHANT_PORTAL_API_KEY.</source>
        <translation>Desbloquéelo o defina MERCHANT_PORTAL_API_KEY.</translation>
    </message>
    <message>
        <source>If the store has none, turn order reads off.</source>
        <translation>Si la tienda no la ofrece, desactive la lectura de pedidos.</translation>
    </message>
    <message>
        <source>If the store has none, use &quot;store edit --reads off&quot;.</source>
        <translation>Si la tienda no ofrece lectura de pedidos, use «store edit --reads off».</translation>
    </message>
    <message>
        <source>Nothing goes out until you resume.</source>
        <translation>No sale nada hasta que usted lo reanude.</translation>
    </message>
    <message>
        <source>&quot;merchant-portal-cli resume&quot; ends that.</source>
        <translation>Para reanudarlo, use «merchant-portal-cli resume».</translation>
    </message>
    <message>
        <source>%1: enter it in Settings, under &quot;Test or change&quot;.</source>
        <translation>%1: introduzca el valor en Ajustes, en «Probar o cambiar».</translation>
    </message>
    <message>
        <source>%1: save it with &quot;merchant-portal-cli store %2&quot;, or set %3.</source>
        <translation>%1: guarde el valor con «merchant-portal-cli store %2» o defina %3.</translation>
    </message>
    <message>
        <source>Add what is missing in Settings, under &quot;Test or change&quot;.</source>
        <translation>Añada lo que falta en Ajustes, en «Probar o cambiar».</translation>
    </message>
    <message>
        <source>Add that with &quot;merchant-portal-cli store edit --%1&quot;. Then run &quot;store %2&quot; or set %3, if you have not yet.</source>
        <translation>Añádalo con «merchant-portal-cli store edit --%1». Luego ejecute «store %2» o defina %3, si aún no lo ha hecho.</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>Put an API key from standard input in the keychain.</source>
        <translation>Guardar en el llavero una clave de API leída de la entrada estándar.</translation>
    </message>
    <message>
        <source>Missing for &quot;%1&quot;: %2.</source>
        <translation>Falta para «%1»: %2.</translation>
    </message>
    <message>
        <source>There is no API key for &quot;%1&quot;.</source>
        <translation>No hay clave de API para «%1».</translation>
    </message>
    <message>
        <source>The store&apos;s settings changed just now.</source>
        <translation>Los ajustes de la tienda acaban de cambiar.</translation>
    </message>
    <message>
        <source>Sending is paused.</source>
        <translation>El envío está en pausa.</translation>
    </message>
    <message>
        <source>The store has been removed.</source>
        <translation>Se ha quitado la tienda.</translation>
    </message>
    <message>
        <source>The store is limiting requests, at most until %1. Saved work waits for that.</source>
        <translation>La tienda está limitando las solicitudes (fin, como muy tarde: %1). El trabajo guardado espera hasta entonces.</translation>
    </message>
    <message>
        <source>An id is 1 to 128 letters, digits, - or _, and not digits alone.</source>
        <translation>Un ID tiene de 1 a 128 letras, dígitos, - o _, y no solo dígitos.</translation>
    </message>
    <message>
        <source>Waiting for the keychain.</source>
        <translation>Esperando al llavero.</translation>
    </message>
    <message>
        <source>The store has named a payment for it, and only the same key finishes that order, so do not make it another way.</source>
        <translation>La tienda ha indicado un pago para esta operación, y solo la misma clave completa ese pedido, así que no lo haga por otra vía.</translation>
    </message>
    <message>
        <source>It may have gone through, so do not pay it back another way.</source>
        <translation>Puede haberse efectuado, así que no reembolse por otra vía.</translation>
    </message>
    <message>
        <source>It may have gone through, so do not make it another way.</source>
        <translation>Puede haberse efectuado, así que no lo haga por otra vía.</translation>
    </message>
    <message>
        <source>Check in the store, then decide.</source>
        <translation>Compruébelo en la tienda y luego decida.</translation>
    </message>
    <message>
        <source>Check at the payment provider (%1), then decide. The store can drop a refund that the provider has paid.</source>
        <translation>Compruébelo en el proveedor de pagos (%1) y luego decida. La tienda puede descartar un reembolso que el proveedor sí ha pagado.</translation>
    </message>
    <message>
        <source>This computer has paid nothing.</source>
        <translation>Este ordenador no ha pagado nada.</translation>
    </message>
    <message>
        <source>This computer has paid nothing. Send it, or take it back.</source>
        <translation>Este ordenador no ha pagado nada. Envíe la operación o retírela.</translation>
    </message>
    <message>
        <source>It goes out once %1 is settled.</source>
        <translation>Saldrá cuando finalice %1.</translation>
    </message>
    <message>
        <source>%1 has it in hand.</source>
        <translation>%1 la tiene a su cargo.</translation>
    </message>
    <message>
        <source>Needs a decision</source>
        <translation>Requiere decisión</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>Enviando</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>The portal cancels it next, and pays nothing more.</source>
        <translation>El portal lo cancela a continuación y no paga nada más.</translation>
    </message>
    <message>
        <source>Send it to cancel the order, which pays nothing more.</source>
        <translation>Envíe la operación para cancelar el pedido; no se paga nada más.</translation>
    </message>
    <message>
        <source>Resume it to cancel the order.</source>
        <translation>Reanude la operación para cancelar el pedido.</translation>
    </message>
    <message>
        <source>Refunded, not cancelled</source>
        <translation>Reembolsado, sin cancelar</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (n.º&#xa0;%2)</translation>
    </message>
    <message>
        <source>Being taken back</source>
        <translation>Retirando</translation>
    </message>
    <message>
        <source>This desk will not send it. Until the team&apos;s database confirms that, another desk still could.</source>
        <translation>Este puesto no la enviará. Hasta que la base de datos del equipo lo confirme, otro puesto aún podría hacerlo.</translation>
    </message>
    <message>
        <source>It is saved, and can still be taken back.</source>
        <translation>La operación está guardada y aún se puede retirar.</translation>
    </message>
    <message>
        <source>It is saved on this computer, and can still be taken back.</source>
        <translation>La operación está guardada en este ordenador y aún se puede retirar.</translation>
    </message>
    <message>
        <source>Waiting for the store&apos;s reply.</source>
        <translation>Esperando la respuesta de la tienda.</translation>
    </message>
    <message>
        <source>Paused in doubt</source>
        <translation>En pausa y en duda</translation>
    </message>
    <message>
        <source>It settles if the store shows it. Otherwise resume it, or check in the store and decide.</source>
        <translation>La operación finaliza si la tienda la muestra. Si no, reanúdela, o compruébela en la tienda y decida.</translation>
    </message>
    <message>
        <source>The portal will find out.</source>
        <translation>El portal lo averiguará.</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Denegado</translation>
    </message>
    <message>
        <source>Marked not done</source>
        <translation>Marcado como no hecho</translation>
    </message>
    <message>
        <source>The store never acted on it.</source>
        <translation>La tienda nunca llegó a ejecutar la operación.</translation>
    </message>
    <message>
        <source>Next try when the store allows</source>
        <translation>Próximo intento cuando lo permita la tienda</translation>
    </message>
    <message>
        <source>Next try when sending is resumed</source>
        <translation>Próximo intento al reanudar el envío</translation>
    </message>
    <message>
        <source>Next try when the connection is mended</source>
        <translation>Próximo intento al arreglarse la conexión</translation>
    </message>
    <message>
        <source>Next try in a moment</source>
        <translation>Próximo intento en un momento</translation>
    </message>
    <message>
        <source>Next try within a minute</source>
        <translation>Próximo intento antes de un minuto</translation>
    </message>
    <message>
        <source>Next try in %1 min</source>
        <translation>Próximo intento en %1&#xa0;min</translation>
    </message>
    <message>
        <source>%1 (before the team)</source>
        <translation>%1 (antes del equipo)</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>previsto: %1</translation>
    </message>
    <message>
        <source>Unpaid</source>
        <translation>Sin pagar</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>En disputa</translation>
    </message>
    <message>
        <source>Refund pending</source>
        <translation>Reembolso pendiente</translation>
    </message>
    <message>
        <source>Refund recorded</source>
        <translation>Reembolso registrado</translation>
    </message>
    <message>
        <source>Status not known</source>
        <translation>Estado desconocido</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>Not shipped</source>
        <translation>Sin enviar</translation>
    </message>
    <message>
        <source>Fulfilled</source>
        <translation>Completado</translation>
    </message>
    <message>
        <source>Partly shipped</source>
        <translation>Enviado en parte</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Entregado</translation>
    </message>
    <message>
        <source>%1 ending %2</source>
        <translation>%1, termina en %2</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Desestimada</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Creada</translation>
    </message>
    <message>
        <source>Some orders&apos; items are not known here, so this may not be every order with that SKU.</source>
        <translation>Aquí no se conocen los artículos de algunos pedidos, así que puede que estos no sean todos los pedidos con ese SKU.</translation>
    </message>
    <message>
        <source>payment %1</source>
        <translation>pago %1</translation>
    </message>
    <message>
        <source>the original payment method</source>
        <translation>el método de pago original</translation>
    </message>
    <message>
        <source>the card that was charged</source>
        <translation>la tarjeta con la que se pagó</translation>
    </message>
    <message>
        <source>the card ending %1</source>
        <translation>la tarjeta terminada en %1</translation>
    </message>
    <message>
        <source>%1, %2 returned</source>
        <translation>%1, devueltos: %2</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Devuelto</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Subtotal</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Descuento</translation>
    </message>
    <message>
        <source>Payment %1</source>
        <translation>Pago %1</translation>
    </message>
    <message>
        <source>Refund only recorded</source>
        <translation>Reembolso solo registrado</translation>
    </message>
    <message>
        <source>A store can have up to %1 reasons of up to %2 characters each. Put a ; between them.</source>
        <translation>Una tienda puede tener hasta %1 motivos, de hasta %2 caracteres cada uno. Ponga un ; entre ellos.</translation>
    </message>
    <message>
        <source>Write a status and its meaning as on_hold=open. The meaning is one of: %1.</source>
        <translation>Escriba un estado y su significado como on_hold=open. El significado es uno de estos: %1.</translation>
    </message>
    <message>
        <source>The portal knows the status &quot;%1&quot; already, as %2.</source>
        <translation>El portal ya conoce el estado «%1», como %2.</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Finalizado</translation>
    </message>
    <message>
        <source>Unsettled</source>
        <translation>Sin finalizar</translation>
    </message>
    <message>
        <source>Done elsewhere</source>
        <translation>Hecho por otra vía</translation>
    </message>
    <message>
        <source>Refused or taken back</source>
        <translation>Rechazado o retirado</translation>
    </message>
    <message>
        <source>Not a refund</source>
        <translation>No es reembolso</translation>
    </message>
    <message>
        <source>%L1 not known</source>
        <translation>%L1 sin datos</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Soporte</translation>
    </message>
    <message>
        <source>Clerk</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>Manager</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>Administrador</translation>
    </message>
    <message>
        <source>Looks orders up and requests refunds, which always need approval.</source>
        <translation>Consulta pedidos y solicita reembolsos, que siempre requieren aprobación.</translation>
    </message>
    <message>
        <source>Acts alone within the limits, and needs approval above them.</source>
        <translation>Actúa por su cuenta dentro de los límites, y necesita aprobación por encima de ellos.</translation>
    </message>
    <message>
        <source>Also approves within the limits, and takes over others&apos; work.</source>
        <translation>Además, aprueba dentro de los límites y asume el trabajo de otros.</translation>
    </message>
    <message>
        <source>Also manages members, limits and stores.</source>
        <translation>Además, gestiona miembros, límites y tiendas.</translation>
    </message>
    <message>
        <source>Role: %1. Limit for an order: %2. For a day: %3.</source>
        <translation>Rol: %1. Límite por pedido: %2. Por día: %3.</translation>
    </message>
    <message>
        <source>%1 was added. %2</source>
        <translation>Se añadió a %1. %2</translation>
    </message>
    <message>
        <source>%1 was changed. %2</source>
        <translation>Se modificó a %1. %2</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>Se quitó a %1.</translation>
    </message>
    <message>
        <source>%1 was given a new password.</source>
        <translation>%1 recibió una contraseña nueva.</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; is at %2. Only an unattended sender sends to it.</source>
        <translation>La tienda «%1» está en %2. Solo le envía un emisor automático.</translation>
    </message>
    <message>
        <source>The store &quot;%1&quot; is at %2. Every desk sends to it.</source>
        <translation>La tienda «%1» está en %2. Le envían todos los puestos.</translation>
    </message>
    <message>
        <source>The desk %1 joined the team.</source>
        <translation>El puesto %1 se unió al equipo.</translation>
    </message>
    <message>
        <source>The desk %1 left the team.</source>
        <translation>El puesto %1 dejó el equipo.</translation>
    </message>
    <message>
        <source>The database was updated to a newer format.</source>
        <translation>La base de datos se actualizó a un formato más reciente.</translation>
    </message>
    <message>
        <source>The database was found to have gone back to an earlier state.</source>
        <translation>Se detectó que la base de datos había vuelto a un estado anterior.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>day, time</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Today, %1</source>
        <translation>Hoy, %1</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <comment>day, time zone</comment>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>hace un momento</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>hace %1&#xa0;min</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>hace %1&#xa0;h</translation>
    </message>
    <message numerus="yes">
        <source>%Ln days ago</source>
        <translation>
            <numerusform>hace %Ln día</numerusform>
            <numerusform>hace %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>The amount may be large. Type %1, the end of the order&apos;s id, to confirm</source>
        <translation>El importe puede ser elevado. Escriba %1, el final del ID del pedido, para confirmar</translation>
    </message>
    <message>
        <source>This is a large amount. Type %1 to confirm</source>
        <translation>Es un importe elevado. Escriba %1 para confirmar</translation>
    </message>
    <message>
        <source>That is an order&apos;s number. Its id is needed here; copy it from the store.</source>
        <translation>Eso es un número de pedido. Aquí se necesita su ID; cópielo de la tienda.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an order id or number. %2 Copy it from the store again.</source>
        <translation>«%1» no es un ID ni un número de pedido. %2 Vuelva a copiarlo de la tienda.</translation>
    </message>
    <message>
        <source>The local copy has no order #%1. If you mean order %2, whose id that is, write %3.</source>
        <translation>La copia local no tiene el pedido #%1. Si se refiere al pedido %2, que tiene ese ID, escriba %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 different orders. Give the id of the one you mean: %3.</source>
        <translation>«%1» puede referirse a %2 pedidos distintos. Indique el ID del que quiere: %3.</translation>
    </message>
    <message>
        <source>A sequence number is a whole number from 1 to %1.</source>
        <translation>Un número de secuencia es un número entero de 1 a %1.</translation>
    </message>
    <message>
        <source>A slug is one word of up to 128 letters, digits, - _ or ., as in blue-mug, and starts with a letter or digit.</source>
        <translation>Un slug es una sola palabra de hasta 128 letras, dígitos, - _ o ., como blue-mug, y empieza por una letra o un dígito.</translation>
    </message>
    <message>
        <source>A name is one line of 1 to 255 characters.</source>
        <translation>Un nombre es una línea de 1 a 255 caracteres.</translation>
    </message>
    <message>
        <source>A SKU is one line of 1 to 255 characters.</source>
        <translation>Un SKU es una línea de 1 a 255 caracteres.</translation>
    </message>
    <message>
        <source>A price is a whole number of minor units from 0 to %1: 1250 for $12.50.</source>
        <translation>Un precio es un número entero de unidades mínimas, de 0 a %1: 1250 para 12,50&#xa0;$.</translation>
    </message>
    <message>
        <source>%1 Write a limit as 500, or with a currency that differs as 500; JPY 75000.</source>
        <translation>%1 Escriba un límite como 500 o, si es distinto para una moneda, como 500; JPY 75000.</translation>
    </message>
    <message>
        <source>That is too long.</source>
        <translation>Es demasiado largo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount.</source>
        <translation>«%1» no es un importe.</translation>
    </message>
    <message>
        <source>Two limits are for the same currency.</source>
        <translation>Hay dos límites para la misma moneda.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an item and a quantity. Write SKU=QUANTITY, with a whole number from 1, as in MUG-01=2.</source>
        <translation>«%1» no es un artículo con su cantidad. Escriba SKU=QUANTITY, con un número entero a partir de 1, como en MUG-01=2.</translation>
    </message>
    <message>
        <source>Several of the order&apos;s items are &quot;%1&quot;. Give the id of the one you mean in its place: %2.</source>
        <translation>Varios artículos del pedido son «%1». Indique en su lugar el ID del que quiere: %2.</translation>
    </message>
    <message>
        <source>The order has no captured payment &quot;%1&quot;. It has: %2.</source>
        <translation>El pedido no tiene ningún pago capturado «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>That is not a return&apos;s id. &quot;merchant-portal-cli return list&quot; shows them.</source>
        <translation>Eso no es el ID de una devolución. «merchant-portal-cli return list» los muestra.</translation>
    </message>
    <message>
        <source>Quit with unsettled work?</source>
        <translation>¿Salir con trabajo sin finalizar?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>If you quit</source>
        <translation>Si sale</translation>
    </message>
    <message>
        <source>All of it stays saved. What is waiting is tried again when the portal next runs.</source>
        <translation>Todo queda guardado. Lo que está en espera se vuelve a intentar la próxima vez que se ejecute el portal.</translation>
    </message>
    <message>
        <source>All of it stays saved, and nothing goes out until someone resumes it or decides.</source>
        <translation>Todo queda guardado, y no sale nada hasta que alguien lo reanude o decida.</translation>
    </message>
    <message>
        <source>In the background</source>
        <translation>En segundo plano</translation>
    </message>
    <message>
        <source>The window closes and the portal keeps sending. It tells you when it is done, and quits. Start it again to see the window.</source>
        <translation>La ventana se cierra y el portal sigue enviando. Al terminar, avisa y se cierra. Vuelva a iniciarlo para ver la ventana.</translation>
    </message>
    <message>
        <source>The API key is not in a keychain. After quitting, nothing goes out until it is entered again.</source>
        <translation>La clave de API no está en un llavero. Después de salir, no se envía nada hasta que se vuelva a introducir.</translation>
    </message>
    <message>
        <source>Merchant Portal has finished sending</source>
        <translation>Merchant Portal ha terminado de enviar</translation>
    </message>
    <message>
        <source>Nothing is waiting. The Outbox shows what the store answered.</source>
        <translation>No hay nada en espera. La Bandeja de salida muestra lo que respondió la tienda.</translation>
    </message>
    <message>
        <source>Merchant Portal has stopped sending</source>
        <translation>Merchant Portal ha dejado de enviar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln operations cannot go on without you.</source>
        <translation>
            <numerusform>%Ln operación no puede continuar sin usted.</numerusform>
            <numerusform>%Ln operaciones no pueden continuar sin usted.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot; or &quot;</source>
        <translation>&quot; o &quot;</translation>
    </message>
    <message>
        <source>The orders</source>
        <translation>Los pedidos</translation>
    </message>
    <message>
        <source>The amount to refund</source>
        <translation>El importe que reembolsar</translation>
    </message>
    <message>
        <source>The amount, which must be the whole</source>
        <translation>El importe, que debe ser el total</translation>
    </message>
    <message>
        <source>The order&apos;s total, checked</source>
        <translation>El total del pedido, para comprobarlo</translation>
    </message>
    <message>
        <source>The customer&apos;s email, checked</source>
        <translation>El correo del cliente, para comprobarlo</translation>
    </message>
    <message>
        <source>The currency, checked</source>
        <translation>La moneda, para comprobarla</translation>
    </message>
    <message>
        <source>Only rows that say %1</source>
        <translation>Solo las filas que dicen %1</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Se ignora</translation>
    </message>
    <message>
        <source>The SKU of the item to refund</source>
        <translation>El SKU del artículo que reembolsar</translation>
    </message>
    <message>
        <source>The quantity to refund</source>
        <translation>La cantidad que reembolsar</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (oculta)</translation>
    </message>
    <message>
        <source>%1 says %2</source>
        <translation>%1 dice %2</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Rows where %1</source>
        <translation>Filas en las que %1</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Se compara</translation>
    </message>
    <message>
        <source>%1, against what is known of each order</source>
        <translation>%1, con lo que se sabe de cada pedido</translation>
    </message>
    <message>
        <source>As before</source>
        <translation>Como antes</translation>
    </message>
    <message>
        <source>%1, as answered for a file with these headings</source>
        <translation>%1, según se respondió para un archivo con estos encabezados</translation>
    </message>
    <message>
        <source>The store has this refund already, so it will not be sent again.</source>
        <translation>La tienda ya tiene este reembolso, así que no se volverá a enviar.</translation>
    </message>
    <message>
        <source>The store lists this refund already, and has not finished it. The portal waits for its result.</source>
        <translation>Este reembolso ya figura en la tienda, que no lo ha terminado. El portal espera su resultado.</translation>
    </message>
    <message>
        <source>The store already shows this order as %1.</source>
        <translation>La tienda ya muestra este pedido como %1.</translation>
    </message>
    <message>
        <source>No card was charged, so the store is likely to refuse a refund. You can then cancel the order instead.</source>
        <translation>No hubo ningún cargo en tarjeta, así que es probable que la tienda rechace un reembolso. En ese caso, puede cancelar el pedido.</translation>
    </message>
    <message>
        <source>Not returned: %1 paid by gift card.</source>
        <translation>No se reembolsa lo pagado con tarjeta regalo: %1.</translation>
    </message>
    <message>
        <source>%1 was paid by gift card. Check in the store whether cancelling gives that back.</source>
        <translation>Se pagó %1 con tarjeta regalo. Compruebe en la tienda si al cancelar se restituye ese importe.</translation>
    </message>
    <message>
        <source>Not returned: %1 paid by store credit.</source>
        <translation>No se reembolsa lo pagado con saldo de la tienda: %1.</translation>
    </message>
    <message>
        <source>%1 was paid by store credit. Check in the store whether cancelling gives that back.</source>
        <translation>Se pagó %1 con saldo de la tienda. Compruebe en la tienda si al cancelar se restituye ese importe.</translation>
    </message>
    <message>
        <source>The store marks this as a test order.</source>
        <translation>La tienda lo marca como pedido de prueba.</translation>
    </message>
    <message>
        <source>%1: send it?</source>
        <translation>%1: ¿enviar la operación?</translation>
    </message>
    <message>
        <source>%1: mark it done?</source>
        <translation>%1: ¿marcar la operación como hecha?</translation>
    </message>
    <message>
        <source>%1: mark it not done?</source>
        <translation>%1: ¿marcar la operación como no hecha?</translation>
    </message>
    <message>
        <source>This only cancels the order, and pays nothing more.</source>
        <translation>Esto solo cancela el pedido y no paga nada más.</translation>
    </message>
    <message>
        <source>The store cannot tell a repeat from a new refund. If the first request did go through and does not show, this pays the customer twice.</source>
        <translation>La tienda no distingue un reembolso repetido de uno nuevo. Si la primera solicitud llegó a efectuarse y no aparece, esto paga dos veces al cliente.</translation>
    </message>
    <message>
        <source>The store cannot tell a repeat from a new request. If the first one did go through and does not show yet, this makes a second one.</source>
        <translation>La tienda no distingue una solicitud repetida de una nueva. Si la primera llegó a efectuarse y aún no aparece, esto lo hace por segunda vez.</translation>
    </message>
    <message>
        <source>It is sent as soon as you confirm, with no time to undo.</source>
        <translation>Se envía en cuanto usted confirme, sin tiempo para deshacer.</translation>
    </message>
    <message>
        <source>%1 The portal still holds it back if it sees the order paid back another way.</source>
        <translation>%1 Aun así, el portal retiene la operación si ve que el pedido se ha reembolsado por otra vía.</translation>
    </message>
    <message>
        <source>The store shows this order as %1, so it probably did go through.</source>
        <translation>La tienda muestra este pedido como %1, así que probablemente sí se efectuó.</translation>
    </message>
    <message>
        <source>The store shows it as done, so it probably did go through.</source>
        <translation>La tienda lo muestra como hecho, así que probablemente sí se efectuó.</translation>
    </message>
    <message>
        <source>Once it is marked not done, the order can be paid back another way. If it did go through, that pays it twice.</source>
        <translation>Una vez marcada como no hecha, el pedido se puede reembolsar por otra vía. Si llegó a efectuarse, eso lo paga dos veces.</translation>
    </message>
    <message>
        <source>Nothing more is sent, and the record shows it as not done on your word.</source>
        <translation>No se envía nada más, y queda registrada como no hecha porque usted lo afirma.</translation>
    </message>
    <message>
        <source>all that is left; amount not known</source>
        <translation>todo lo que queda; importe desconocido</translation>
    </message>
    <message>
        <source>the full card charge; amount not known</source>
        <translation>todo el cargo en tarjeta; importe desconocido</translation>
    </message>
    <message>
        <source>Cancel order %1?</source>
        <translation>¿Cancelar el pedido %1?</translation>
    </message>
    <message>
        <source>nothing: there is no money to pay back</source>
        <translation>nada: no hay dinero que reembolsar</translation>
    </message>
    <message>
        <source>nothing: no card was charged</source>
        <translation>nada: no hubo cargo en tarjeta</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Cómo</translation>
    </message>
    <message>
        <source>It is refunded first, and then cancelled. The store puts its items back in stock.</source>
        <translation>Primero se reembolsa y luego se cancela. La tienda repone sus artículos en el inventario.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Inventario</translation>
    </message>
    <message>
        <source>Only recorded</source>
        <translation>Solo registrado</translation>
    </message>
    <message>
        <source>Refunded so far</source>
        <translation>Reembolsado hasta ahora</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The portal has not seen this order. Check in the store that the id is right, and that the order has not been refunded or cancelled already.</source>
        <translation>El portal no ha visto este pedido. Compruebe en la tienda que el ID es correcto y que el pedido no se ha reembolsado ni cancelado ya.</translation>
    </message>
    <message>
        <source>Ask for a refund</source>
        <translation>Solicitar reembolso</translation>
    </message>
    <message>
        <source>Cancel order</source>
        <translation>Cancelar pedido</translation>
    </message>
    <message>
        <source>Refund in full</source>
        <translation>Reembolsar todo</translation>
    </message>
    <message>
        <source>Cancel and refund in full</source>
        <translation>Cancelar y reembolsar todo</translation>
    </message>
    <message>
        <source>Refund %1</source>
        <translation>Reembolsar %1</translation>
    </message>
    <message>
        <source>Cancel and refund %1</source>
        <translation>Cancelar y reembolsar %1</translation>
    </message>
    <message>
        <source>Order last seen as</source>
        <translation>Último estado visto</translation>
    </message>
    <message>
        <source>The store has named a payment for it (%1). Unless the store shows that order, only sending it again finishes it.</source>
        <translation>La tienda ha indicado un pago para esta operación (%1). Salvo que la tienda muestre ese pedido, solo se completa volviendo a enviarla.</translation>
    </message>
    <message>
        <source>Send it as a further one? %1</source>
        <translation>¿Enviar como operación adicional? %1</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Enviar %1</translation>
    </message>
    <message>
        <source>Choose this if you have seen in the store that it went through. Nothing more is sent, and the record shows it on your word.</source>
        <translation>Elija esto si ha visto en la tienda que se efectuó. No se envía nada más, y queda registrado así porque usted lo afirma.</translation>
    </message>
    <message>
        <source>The order export is of %1. What others have paid back since then is not known.</source>
        <translation>Fecha de la exportación de pedidos: %1. No se sabe qué han reembolsado otros desde entonces.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>Marcar hecho</translation>
    </message>
    <message>
        <source>Mark not done</source>
        <translation>Marcar no hecho</translation>
    </message>
    <message>
        <source>Cancel it instead</source>
        <translation>Cancelar el pedido</translation>
    </message>
    <message>
        <source>Refund it</source>
        <translation>Reembolsar</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Aprobar…</translation>
    </message>
    <message>
        <source>Send as a further refund</source>
        <translation>Enviar como reembolso adicional</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Volver a solicitar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>Asumir…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Delivered on %1</source>
        <translation>Entregado el %1</translation>
    </message>
    <message>
        <source>Shipped on %1</source>
        <translation>Enviado el %1</translation>
    </message>
    <message>
        <source>Packed, and not shipped yet</source>
        <translation>Empaquetado, aún sin enviar</translation>
    </message>
    <message>
        <source>%1 was marked as delivered on %2.</source>
        <translation>%1 se marcó como entregado el %2.</translation>
    </message>
    <message>
        <source>%1 is packed, and has not been shipped yet.</source>
        <translation>%1 está empaquetado y aún no se ha enviado.</translation>
    </message>
    <message>
        <source>%1 was shipped on %2.</source>
        <translation>%1 se envió el %2.</translation>
    </message>
    <message>
        <source>%1 was shipped with %2 on %3.</source>
        <translation>%1 se envió con %2 el %3.</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Parcel %1</source>
        <translation>Paquete %1</translation>
    </message>
    <message>
        <source>Ship to</source>
        <translation>Enviar a</translation>
    </message>
    <message>
        <source>Bill to</source>
        <translation>Facturar a</translation>
    </message>
    <message>
        <source>The same address</source>
        <translation>La misma dirección</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Cargo</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>At provider</source>
        <translation>En el proveedor</translation>
    </message>
    <message>
        <source>%1, only recorded</source>
        <translation>%1, solo registrado</translation>
    </message>
    <message>
        <source>%1, not finished</source>
        <translation>%1, sin terminar</translation>
    </message>
    <message>
        <source>Answer by</source>
        <translation>Plazo de respuesta</translation>
    </message>
    <message>
        <source>No other order here has this email address.</source>
        <translation>Ningún otro pedido de aquí tiene esta dirección de correo.</translation>
    </message>
    <message>
        <source>The latest %L1 other orders</source>
        <translation>Otros pedidos: los últimos %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other order(s)</source>
        <translation>
            <numerusform>%Ln pedido más</numerusform>
            <numerusform>%Ln pedidos más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with no refund.</source>
        <translation>%1, sin reembolsos.</translation>
    </message>
    <message>
        <source>%1, %2 with a refund (%3).</source>
        <translation>%1, %2 con reembolso (%3).</translation>
    </message>
    <message>
        <source>%1 (%2 back)</source>
        <translation>%1 (reembolsado: %2)</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Sin confirmar</translation>
    </message>
    <message>
        <source>Order %1 has not been shipped yet.</source>
        <translation>El pedido %1 aún no se ha enviado.</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>El pedido %1</translation>
    </message>
    <message>
        <source>Parcel %1 of order %2</source>
        <translation>El paquete %1 del pedido %2</translation>
    </message>
    <message>
        <source>The tracking number is %1.</source>
        <translation>El número de seguimiento es %1.</translation>
    </message>
    <message>
        <source>You can follow it at %1</source>
        <translation>Puede seguir el envío en %1</translation>
    </message>
    <message>
        <source>The rest has not been shipped yet.</source>
        <translation>El resto aún no se ha enviado.</translation>
    </message>
    <message>
        <source>Last change in the store: %1, with %2 returned.</source>
        <translation>Último cambio en la tienda: %1, con reembolso de %2.</translation>
    </message>
    <message>
        <source>Last change in the store: %1.</source>
        <translation>Último cambio en la tienda: %1.</translation>
    </message>
    <message>
        <source>%1 refunded in the store.</source>
        <translation>Reembolso de %1 en la tienda.</translation>
    </message>
    <message>
        <source>%1 refunded from another desk.</source>
        <translation>Reembolso de %1 desde otro puesto.</translation>
    </message>
    <message>
        <source>Shipped.</source>
        <translation>Enviado.</translation>
    </message>
    <message>
        <source>Shipped: %1.</source>
        <translation>Enviado: %1.</translation>
    </message>
    <message>
        <source>Delivered.</source>
        <translation>Entregado.</translation>
    </message>
    <message>
        <source>The customer&apos;s bank disputed the payment.</source>
        <translation>El banco del cliente abrió una disputa por el pago.</translation>
    </message>
    <message>
        <source>Our records show order %1 as cancelled, with %2 refunded.</source>
        <translation>Según nuestros registros, el pedido %1 está cancelado y se ha reembolsado un importe de %2.</translation>
    </message>
    <message>
        <source>Our records show order %1 as cancelled, with no confirmed refund.</source>
        <translation>Según nuestros registros, el pedido %1 está cancelado y no consta ningún reembolso confirmado.</translation>
    </message>
    <message>
        <source>Our records show %1 refunded on order %2.</source>
        <translation>Según nuestros registros, se ha reembolsado un importe de %1 del pedido %2.</translation>
    </message>
    <message>
        <source>Our records show order %1 as refunded.</source>
        <translation>Según nuestros registros, el pedido %1 está reembolsado.</translation>
    </message>
    <message>
        <source>We have no confirmed refund on record for order %1.</source>
        <translation>No nos consta ningún reembolso confirmado del pedido %1.</translation>
    </message>
    <message>
        <source>The refund for the items returned from order %1 has been accepted.</source>
        <translation>Se ha aceptado el reembolso de los artículos devueltos del pedido %1.</translation>
    </message>
    <message>
        <source>The refund for order %1 has been accepted.</source>
        <translation>Se ha aceptado el reembolso del pedido %1.</translation>
    </message>
    <message>
        <source>The cancellation of order %1 has been accepted.</source>
        <translation>Se ha aceptado la cancelación del pedido %1.</translation>
    </message>
    <message>
        <source>A refund of %1 has been issued for the items returned from order %2.</source>
        <translation>Se ha emitido un reembolso de %1 por los artículos devueltos del pedido %2.</translation>
    </message>
    <message>
        <source>A refund of %1 for order %2 has been issued to %3.</source>
        <translation>Se ha emitido un reembolso de %1 por el pedido %2 en %3.</translation>
    </message>
    <message>
        <source>Order %2 has been cancelled, and %1 has been refunded to %3.</source>
        <translation>Se ha cancelado el pedido %2 y se ha reembolsado un importe de %1 en %3.</translation>
    </message>
    <message>
        <source>A cancellation for order %1 has been requested, but has not been processed yet.</source>
        <translation>Se ha solicitado la cancelación del pedido %1, pero aún no se ha tramitado.</translation>
    </message>
    <message>
        <source>A refund for order %1 has been requested, but has not been processed yet.</source>
        <translation>Se ha solicitado un reembolso del pedido %1, pero aún no se ha tramitado.</translation>
    </message>
    <message>
        <source>A cancellation for order %1 has been requested, but we cannot yet confirm that it went through.</source>
        <translation>Se ha solicitado la cancelación del pedido %1, pero aún no podemos confirmar que se haya efectuado.</translation>
    </message>
    <message>
        <source>A refund for order %1 has been requested, but we cannot yet confirm that it went through.</source>
        <translation>Se ha solicitado un reembolso del pedido %1, pero aún no podemos confirmar que se haya efectuado.</translation>
    </message>
    <message>
        <source>Note by %1: %2</source>
        <translation>Nota de %1: %2</translation>
    </message>
    <message>
        <source>%1 erased the customer&apos;s personal details.</source>
        <translation>%1 borró los datos personales del cliente.</translation>
    </message>
    <message>
        <source>Ordered.</source>
        <translation>Pedido creado.</translation>
    </message>
    <message>
        <source>Left to refund</source>
        <translation>Por reembolsar</translation>
    </message>
    <message>
        <source>Owed to the customer</source>
        <translation>Se debe al cliente</translation>
    </message>
    <message>
        <source>%1 A return is on record, and has not been refunded yet.</source>
        <translation>%1 Nos consta una devolución, que aún no se ha reembolsado.</translation>
    </message>
    <message>
        <source>Number, name, email, phone, card, postcode, tracking…</source>
        <translation>Número, nombre, correo, teléfono, tarjeta, CP, seguimiento…</translation>
    </message>
    <message>
        <source>Number, name, email, phone, postcode, tracking…</source>
        <translation>Número, nombre, correo, teléfono, CP, seguimiento…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>In the system keychain</source>
        <translation>En el llavero del sistema</translation>
    </message>
    <message>
        <source>Given when the program was started</source>
        <translation>Indicada al iniciar el programa</translation>
    </message>
    <message>
        <source>Not in a keychain, so kept only until you quit</source>
        <translation>No está en un llavero: solo se conserva hasta que salga</translation>
    </message>
    <message>
        <source>%L1 saved, will send when back online</source>
        <translation>%L1 en cola hasta que vuelva la conexión</translation>
    </message>
    <message>
        <source>%L1 waiting to send</source>
        <translation>%L1 en cola</translation>
    </message>
    <message>
        <source>%L1 being checked</source>
        <translation>%L1 en comprobación</translation>
    </message>
    <message>
        <source>%L1 paused</source>
        <translation>%L1 en pausa</translation>
    </message>
    <message>
        <source>%L1 waiting for approval</source>
        <translation>%L1 por aprobar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln need you</source>
        <translation>
            <numerusform>%Ln requiere su atención</numerusform>
            <numerusform>%Ln requieren su atención</numerusform>
        </translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Offline: %1</source>
        <translation>Sin conexión: %1</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>Nothing waiting to send</source>
        <translation>Nada en cola</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs you</source>
        <translation>«%1» requiere su atención</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), from an export of %1</source>
        <translation>
            <numerusform>%Ln pedido, de una exportación (%1)</numerusform>
            <numerusform>%Ln pedidos, de una exportación (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>This store offers no order reads</source>
        <translation>Esta tienda no ofrece lectura de pedidos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), updated %1</source>
        <translation>
            <numerusform>%Ln pedido, actualizado %1</numerusform>
            <numerusform>%Ln pedidos, actualizados %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetching, newest first: %Ln order(s) so far</source>
        <translation>
            <numerusform>Descargando, recientes primero: %Ln pedido por ahora</numerusform>
            <numerusform>Descargando, recientes primero: %Ln pedidos por ahora</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s), incomplete</source>
        <translation>
            <numerusform>%Ln pedido, copia incompleta</numerusform>
            <numerusform>%Ln pedidos, copia incompleta</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 unreadable and skipped</source>
        <translation>omitidos por ilegibles: %1</translation>
    </message>
    <message>
        <source>older ones may be missing</source>
        <translation>pueden faltar los más antiguos</translation>
    </message>
    <message>
        <source>cannot update now</source>
        <translation>ahora no se puede actualizar</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Fecha del pedido</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>Returned</source>
        <comment>the items that were sent back</comment>
        <translation>Artículos devueltos</translation>
    </message>
    <message>
        <source>Paid with</source>
        <translation>Pagado con</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Emitido</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Registrado</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Refund receipt</source>
        <translation>Recibo de reembolso</translation>
    </message>
    <message>
        <source>Cancellation receipt</source>
        <translation>Recibo de cancelación</translation>
    </message>
    <message>
        <source>When the money arrives depends on your bank.</source>
        <translation>El plazo para recibir el dinero depende de su banco.</translation>
    </message>
    <message>
        <source>Order id: %1</source>
        <translation>ID del pedido: %1</translation>
    </message>
    <message>
        <source>Status: %1</source>
        <translation>Estado: %1</translation>
    </message>
    <message>
        <source>Attempts: %1</source>
        <translation>Intentos: %1</translation>
    </message>
    <message>
        <source>In the log: operation %1</source>
        <translation>En el registro de actividad: operación %1</translation>
    </message>
    <message>
        <source>Named by the store: %1</source>
        <translation>Indicado por la tienda: %1</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>Por %1.</translation>
    </message>
    <message>
        <source>Reply: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>Only a refund or cancellation that has gone through has a receipt.</source>
        <translation>Solo tienen recibo los reembolsos y las cancelaciones que se han efectuado.</translation>
    </message>
    <message>
        <source>Could not write %1 (%2). Choose another folder.</source>
        <translation>No se pudo escribir %1 (%2). Elija otra carpeta.</translation>
    </message>
    <message>
        <source>Cannot be reached</source>
        <translation>Inaccesible</translation>
    </message>
    <message>
        <source>Not in step</source>
        <translation>Sin sincronizar</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Conectando</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Su rol</translation>
    </message>
    <message>
        <source>Your limits</source>
        <translation>Sus límites</translation>
    </message>
    <message>
        <source>Every refund needs approval</source>
        <translation>Todo reembolso requiere aprobación</translation>
    </message>
    <message>
        <source>For an order: %1. For a day: %2.</source>
        <translation>Por pedido: %1. Por día: %2.</translation>
    </message>
    <message>
        <source>Not yet shared</source>
        <translation>Aún sin compartir</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Restaurada</translation>
    </message>
    <message>
        <source>On %1, the database was found to have gone back in time. Start every desk, and check the members and their limits.</source>
        <translation>El %1 se detectó que la base de datos había vuelto a un estado anterior. Inicie todos los puestos y compruebe los miembros y sus límites.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) for your approval</source>
        <translation>
            <numerusform>%Ln solicitud espera su aprobación</numerusform>
            <numerusform>%Ln solicitudes esperan su aprobación</numerusform>
        </translation>
    </message>
    <message>
        <source>Open Approvals in Merchant Portal to decide.</source>
        <translation>Abra Aprobaciones en Merchant Portal para decidir.</translation>
    </message>
    <message>
        <source>The team cannot be reached, so sending waits.</source>
        <translation>No se puede conectar con el equipo, así que el envío espera.</translation>
    </message>
    <message>
        <source>The team&apos;s unattended sender sends to this store.</source>
        <translation>A esta tienda le envía el emisor automático del equipo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the team&apos;s stores, so nothing is sent to it. Unless the team has that store under another address, ask an admin to add %2.</source>
        <translation>«%1» no es una de las tiendas del equipo, así que no se le envía nada. Salvo que el equipo tenga esa tienda con otra dirección, pida a un administrador que añada %2.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The same as yours</source>
        <translation>El mismo que el suyo</translation>
    </message>
    <message>
        <source>Search box, lists and questions</source>
        <translation>Cuadro de búsqueda, listas y preguntas</translation>
    </message>
    <message>
        <source>Open the first match, or confirm</source>
        <translation>Abrir la primera coincidencia o confirmar</translation>
    </message>
    <message>
        <source>From the search box to the list</source>
        <translation>Del cuadro de búsqueda a la lista</translation>
    </message>
    <message>
        <source>From the list to the order&apos;s buttons</source>
        <translation>De la lista a los botones del pedido</translation>
    </message>
    <message>
        <source>Back to the first result</source>
        <translation>Volver al primer resultado</translation>
    </message>
    <message>
        <source>Clear the search, or go back</source>
        <translation>Vaciar la búsqueda o volver</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>To refund one order after another: type its number, press %1, check the question, and press Enter. The search box is then ready for the next.</source>
        <translation>Para reembolsar un pedido tras otro: escriba su número, pulse %1, revise la pregunta y pulse Intro. El cuadro de búsqueda queda listo para el siguiente.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro de actividad</translation>
    </message>
    <message>
        <source>The latest lines of %1. It holds no keys, notes or customer details.</source>
        <translation>Las últimas líneas de %1. No contiene claves, notas ni datos de clientes.</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Abrir el archivo</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>%1, on Qt %2</source>
        <translation>%1, con Qt %2</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>MIT</source>
        <translation>MIT</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Carpeta de datos</translation>
    </message>
    <message>
        <source>Spreadsheets and lists (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>Hojas de cálculo y listas (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Workbook (*.xlsx)</source>
        <translation>Libro (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Use no thousands mark, and at most two decimals.</source>
        <translation>«%1» se puede leer de dos maneras. No use separador de miles, y ponga dos decimales como máximo.</translation>
    </message>
    <message>
        <source>Method</source>
        <comment>of shipping</comment>
        <translation>Método</translation>
    </message>
    <message>
        <source>Asked for before, and not settled yet: %L1. To see them: %2</source>
        <translation>Ya pedidos antes y aún sin finalizar: %L1. Para verlos: %2</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nada nuevo</translation>
    </message>
    <message>
        <source>No row was ready, so this batch pays nothing. What was asked for before is in the outbox.</source>
        <translation>Ninguna fila estaba lista, así que este lote no paga nada. Lo que ya se había pedido está en la bandeja de salida.</translation>
    </message>
    <message>
        <source>New rows done</source>
        <translation>Filas nuevas hechas</translation>
    </message>
    <message>
        <source>Other rows had been asked for before. The outbox shows how they stand.</source>
        <translation>Otras filas ya se habían pedido antes. La bandeja de salida muestra su estado.</translation>
    </message>
    <message>
        <source>Asked for before, so not in this batch</source>
        <translation>Ya pedidos antes, y por eso fuera de este lote</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Customer&apos;s request</source>
        <translation>A petición del cliente</translation>
    </message>
    <message>
        <source>Damaged or faulty</source>
        <translation>Dañado o defectuoso</translation>
    </message>
    <message>
        <source>Not delivered</source>
        <translation>No entregado</translation>
    </message>
    <message>
        <source>Wrong item</source>
        <translation>Error de artículo</translation>
    </message>
    <message>
        <source>Ordered twice</source>
        <translation>Pedido duplicado</translation>
    </message>
    <message>
        <source>Goodwill</source>
        <translation>Cortesía comercial</translation>
    </message>
    <message>
        <source>Suspected fraud</source>
        <translation>Sospecha de fraude</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Retirada del mercado</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>The store cannot be reached.</source>
        <translation>No se puede conectar con la tienda.</translation>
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
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>portal::ConnectionCheck</name>
    <message>
        <source>The key is accepted for reading. Its right to refund shows only at a refund.</source>
        <translation>La clave se acepta para leer. Solo al hacer un reembolso se verá si tiene permiso para reembolsar.</translation>
    </message>
    <message>
        <source>Orders are listed, so sync and search work.</source>
        <translation>Se obtiene la lista de pedidos, así que la sincronización y la búsqueda funcionan.</translation>
    </message>
    <message>
        <source>Reading one order was not checked: the store lists none.</source>
        <translation>No se comprobó la lectura de un pedido: en la tienda no figura ninguno.</translation>
    </message>
    <message>
        <source>%1 answers, but nothing shows that it is the store, or that it runs on %2.</source>
        <translation>%1 responde, pero nada indica que sea la tienda ni que use %2.</translation>
    </message>
    <message>
        <source>%1 was not called.</source>
        <translation>No se contactó con %1.</translation>
    </message>
    <message>
        <source>The address is probably %1.</source>
        <translation>La dirección probablemente es %1.</translation>
    </message>
    <message>
        <source>Try that address</source>
        <translation>Probar esa dirección</translation>
    </message>
    <message>
        <source>Check the address and the kind of store.</source>
        <translation>Compruebe la dirección y el tipo de tienda.</translation>
    </message>
    <message>
        <source>The key could not be verified.</source>
        <translation>No se pudo verificar la clave.</translation>
    </message>
    <message>
        <source>Each order can be checked before a send.</source>
        <translation>Cada pedido se puede comprobar antes de enviar una operación.</translation>
    </message>
    <message>
        <source>Reading one order failed. %1</source>
        <translation>Falló la lectura de un pedido. %1</translation>
    </message>
    <message>
        <source>%1 Operations go out with no check before them.</source>
        <translation>%1 Las operaciones salen sin comprobación previa.</translation>
    </message>
    <message>
        <source>Reading one order failed. %1 Sending waits for this read. %2</source>
        <translation>Falló la lectura de un pedido. %1 El envío espera a esta lectura. %2</translation>
    </message>
    <message>
        <source>Turn order reads off</source>
        <translation>Desactivar lectura de pedidos</translation>
    </message>
    <message>
        <source>The order&apos;s returns can be read.</source>
        <translation>Se pueden leer las devoluciones del pedido.</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 responde.</translation>
    </message>
</context>
<context>
    <name>portal::DemoStore</name>
    <message>
        <source>The demo is running already, in another window.</source>
        <translation>La demo ya se está ejecutando en otra ventana.</translation>
    </message>
    <message>
        <source>The demo store, %1, did not start: %2</source>
        <translation>La tienda de la demo, %1, no se inició: %2</translation>
    </message>
    <message>
        <source>Merchant Portal (demo)</source>
        <translation>Merchant Portal (demo)</translation>
    </message>
</context>
<context>
    <name>portal::Doctor</name>
    <message>
        <source>In step, as %1.</source>
        <translation>Sincronizado, como %1.</translation>
    </message>
    <message>
        <source>Paused. &quot;resume&quot; ends that.</source>
        <translation>En pausa. «resume» la termina.</translation>
    </message>
    <message>
        <source>Sound. Unsettled: %1, of which in review: %2.</source>
        <translation>En buen estado. Sin finalizar: %1; de ellas, en revisión: %2.</translation>
    </message>
    <message>
        <source>It holds a key for this store.</source>
        <translation>Contiene una clave para esta tienda.</translation>
    </message>
    <message>
        <source>It works, and holds no key for this store.</source>
        <translation>Funciona, y no contiene ninguna clave para esta tienda.</translation>
    </message>
    <message>
        <source>MERCHANT_PORTAL_API_KEY is set, and is used instead.</source>
        <translation>MERCHANT_PORTAL_API_KEY está definida, y se usa en su lugar.</translation>
    </message>
</context>
<context>
    <name>portal::OrderCache</name>
    <message>
        <source>The local copy was begun afresh during this sync. Sync again.</source>
        <translation>La copia local se empezó de cero durante esta sincronización. Vuelva a sincronizar.</translation>
    </message>
</context>
<context>
    <name>portal::OrderLookups</name>
    <message>
        <source>The store is slow to answer.</source>
        <translation>La tienda tarda en responder.</translation>
    </message>
</context>
<context>
    <name>portal::ui::ActionController</name>
    <message>
        <source>%1 was not taken back</source>
        <translation>%1: no se retiró</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>No se guardó nada</translation>
    </message>
    <message>
        <source>Say how much to refund first.</source>
        <translation>Indique antes cuánto reembolsar.</translation>
    </message>
    <message>
        <source>Once it is received: %1</source>
        <translation>Una vez recibida: %1</translation>
    </message>
    <message>
        <source>Choose at least one item first.</source>
        <translation>Elija antes al menos un artículo.</translation>
    </message>
    <message>
        <source>%1 was not changed</source>
        <translation>%1: no se cambió</translation>
    </message>
    <message>
        <source>%1: your decision was not recorded</source>
        <translation>%1: su decisión no se registró</translation>
    </message>
    <message>
        <source>Say what you checked</source>
        <translation>Indique qué ha comprobado</translation>
    </message>
    <message>
        <source>The meaning of &quot;%1&quot; was not saved</source>
        <translation>No se guardó el significado de «%1»</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Qué significa</translation>
    </message>
    <message>
        <source>Choose what it means</source>
        <translation>Elija qué significa</translation>
    </message>
    <message>
        <source>Choose what it means first.</source>
        <translation>Elija antes qué significa.</translation>
    </message>
    <message>
        <source>What the portal sent, and what came back. Reasons and notes are left out; the store&apos;s replies may name the customer.</source>
        <translation>Lo que envió el portal y lo que recibió. Se omiten los motivos y las notas; las respuestas de la tienda pueden nombrar al cliente.</translation>
    </message>
    <message>
        <source>The receipt was not saved</source>
        <translation>No se guardó el recibo</translation>
    </message>
    <message>
        <source>Save the receipt</source>
        <translation>Guardar el recibo</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Receipt saved</source>
        <translation>Recibo guardado</translation>
    </message>
    <message>
        <source>%1 was not saved, and will not be sent</source>
        <translation>%1: no se guardó y no se enviará</translation>
    </message>
    <message>
        <source>%1 had been saved already</source>
        <translation>%1: ya se había guardado</translation>
    </message>
    <message>
        <source>Another program asked for it just before you, so your reason and note were not recorded. It stands at &quot;%1&quot;.</source>
        <translation>Otro programa lo solicitó justo antes que usted, así que su motivo y su nota no se registraron. Su estado es «%1».</translation>
    </message>
    <message>
        <source>It is not certain whether this was saved</source>
        <translation>No se sabe con certeza si se guardó</translation>
    </message>
</context>
<context>
    <name>portal::ui::ApprovalsPage</name>
    <message>
        <source>Requests</source>
        <translation>Solicitudes</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Aprobar…</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>Denegar…</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Aprobaciones</translation>
    </message>
    <message>
        <source>What waits for a manager. Enter approves, and Delete declines.</source>
        <translation>Lo que espera a un responsable. Intro aprueba y Supr deniega.</translation>
    </message>
    <message>
        <source>Show the order</source>
        <translation>Ver el pedido</translation>
    </message>
    <message>
        <source>Nothing waits for approval</source>
        <translation>Nada espera aprobación</translation>
    </message>
    <message>
        <source>A request above a member&apos;s limit appears here, for a manager to decide on.</source>
        <translation>Las solicitudes que superan el límite de un miembro aparecen aquí, para que decida un responsable.</translation>
    </message>
    <message>
        <source>Could not read the outbox</source>
        <translation>No se pudo leer la bandeja de salida</translation>
    </message>
</context>
<context>
    <name>portal::ui::BackupController</name>
    <message>
        <source>The daily backup failed</source>
        <translation>Falló la copia de seguridad diaria</translation>
    </message>
    <message>
        <source>Back up the outbox</source>
        <translation>Copia de seguridad de la bandeja de salida</translation>
    </message>
    <message>
        <source>Backups (*.sqlite)</source>
        <translation>Copias de seguridad (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose the backup to restore</source>
        <translation>Elija la copia de seguridad que restaurar</translation>
    </message>
    <message>
        <source>Choose the folder for daily backups</source>
        <translation>Elija la carpeta de las copias de seguridad diarias</translation>
    </message>
    <message>
        <source>The folder for backups was not changed</source>
        <translation>No se cambió la carpeta de las copias de seguridad</translation>
    </message>
    <message>
        <source>The outbox is backed up</source>
        <translation>Copia de seguridad de la bandeja de salida hecha</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>No se hizo la copia de seguridad</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>No se restauró nada</translation>
    </message>
</context>
<context>
    <name>portal::ui::BackupPanel</name>
    <message>
        <source>Use the data folder</source>
        <translation>Usar carpeta de datos</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Back up now…</source>
        <translation>Hacer copia…</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Elegir carpeta…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Latest daily</source>
        <translation>Última diaria</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún ninguna</translation>
    </message>
    <message>
        <source>Every store&apos;s records are backed up on each day that the portal runs, and the last %1 are kept.</source>
        <translation>Cada día que se ejecuta el portal se hace una copia de seguridad de los registros de todas las tiendas, y se conservan las últimas %1.</translation>
    </message>
    <message>
        <source>This folder is on the same disk as the outbox; one on another drive is safer.</source>
        <translation>Esta carpeta está en el mismo disco que la bandeja de salida; es más segura una en otra unidad.</translation>
    </message>
</context>
<context>
    <name>portal::ui::BatchPanel</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Detener…</translation>
    </message>
    <message>
        <source>What did not go through</source>
        <translation>Lo que no se efectuó</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Save the results…</source>
        <translation>Guardar resultados…</translation>
    </message>
    <message>
        <source>Refused, or waiting for you</source>
        <translation>Rechazado o a la espera de usted</translation>
    </message>
    <message>
        <source>Rows that were not sent</source>
        <translation>Filas que no se enviaron</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>Importes</translation>
    </message>
    <message>
        <source>The batch was not changed</source>
        <translation>No se cambió el lote</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>It is paused, and stays so if you go back.</source>
        <translation>Está en pausa, y seguirá así si elige Volver.</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Guardar los resultados</translation>
    </message>
</context>
<context>
    <name>portal::ui::BatchesPage</name>
    <message>
        <source>From a file…</source>
        <translation>Desde archivo…</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Pegar lista…</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>Opening the batches…</source>
        <translation>Abriendo los lotes…</translation>
    </message>
    <message>
        <source>Many orders at once, each paid back once.</source>
        <translation>Muchos pedidos a la vez, cada uno reembolsado una sola vez.</translation>
    </message>
    <message>
        <source>Choose the list of orders</source>
        <translation>Elija la lista de pedidos</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>An order&apos;s number or id on each line, or cells copied from a spreadsheet.</source>
        <translation>Un número o ID de pedido por línea, o celdas copiadas de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Pasted list</source>
        <translation>Lista pegada</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>No batches yet</source>
        <translation>Aún no hay lotes</translation>
    </message>
    <message>
        <source>Drop a CSV, TSV or xlsx file here, paste a list, or select several orders with Ctrl or Shift.
You see what becomes of each row before anything is saved.</source>
        <translation>Suelte aquí un archivo CSV, TSV o xlsx, pegue una lista o seleccione varios pedidos con Ctrl o Mayús.
Verá qué pasa con cada fila antes de que se guarde nada.</translation>
    </message>
    <message>
        <source>Could not read the batches</source>
        <translation>No se pudieron leer los lotes</translation>
    </message>
</context>
<context>
    <name>portal::ui::BulkResolveDialog</name>
    <message>
        <source>Decide on several at once</source>
        <translation>Decidir varias a la vez</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Mark not done…</source>
        <translation>Marcar no hecho…</translation>
    </message>
    <message>
        <source>Mark done…</source>
        <translation>Marcar hecho…</translation>
    </message>
    <message>
        <source>Send…</source>
        <translation>Enviar…</translation>
    </message>
    <message>
        <source>Operations in review</source>
        <translation>Operaciones en revisión</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operación</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Order in the store</source>
        <translation>Pedido en la tienda</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>done in the store</source>
        <translation>hechas en la tienda</translation>
    </message>
    <message>
        <source>not done there</source>
        <translation>no hechas allí</translation>
    </message>
    <message>
        <source>Why each is here: %1</source>
        <translation>Por qué está aquí cada una: %1</translation>
    </message>
    <message>
        <source> Or: </source>
        <translation> O bien: </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Say what you checked</source>
        <translation>Indique qué ha comprobado</translation>
    </message>
    <message>
        <source>It is not certain whether your decision was recorded</source>
        <translation>No se sabe con certeza si su decisión se registró</translation>
    </message>
    <message>
        <source>Your decision was not recorded</source>
        <translation>Su decisión no se registró</translation>
    </message>
</context>
<context>
    <name>portal::ui::ChoiceList</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>portal::ui::CustomerOrders</name>
    <message>
        <source>This customer</source>
        <translation>Este cliente</translation>
    </message>
    <message>
        <source>List them all</source>
        <translation>Ver todos</translation>
    </message>
</context>
<context>
    <name>portal::ui::DayChart</name>
    <message>
        <source>Amounts by day</source>
        <translation>Importes por día</translation>
    </message>
    <message>
        <source>Up to this much</source>
        <translation>Como máximo</translation>
    </message>
</context>
<context>
    <name>portal::ui::DayFilter</name>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Últimos 30 días</translation>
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
        <translation>Demo: pedidos de ejemplo, sin dinero real</translation>
    </message>
    <message>
        <source>Go offline</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Come back online</source>
        <translation>Reconectar</translation>
    </message>
    <message>
        <source>The next reply will be lost</source>
        <translation>Se perderá la próxima respuesta</translation>
    </message>
    <message>
        <source>Lose the next reply</source>
        <translation>Perder la próxima respuesta</translation>
    </message>
    <message>
        <source>%1 on #%2</source>
        <translation>%1 en #%2</translation>
    </message>
    <message>
        <source>The store&apos;s own ledger shows no payment yet.</source>
        <translation>Las cuentas de la propia tienda aún no muestran ningún pago.</translation>
    </message>
    <message numerus="yes">
        <source>The store&apos;s own ledger shows %Ln payment(s): %1</source>
        <translation>
            <numerusform>Las cuentas de la propia tienda muestran %Ln pago: %1</numerusform>
            <numerusform>Las cuentas de la propia tienda muestran %Ln pagos: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The demo store has stopped. Start the demo again; what is saved will resume.</source>
        <translation>La tienda de la demo se ha detenido. Vuelva a iniciar la demo; lo guardado se reanudará.</translation>
    </message>
</context>
<context>
    <name>portal::ui::DifferencesView</name>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>In the store</source>
        <translation>En la tienda</translation>
    </message>
    <message>
        <source>Charged</source>
        <translation>Cobrado</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>Volver a comparar</translation>
    </message>
    <message>
        <source>Save the list…</source>
        <translation>Guardar lista…</translation>
    </message>
    <message>
        <source>%1 They could not be updated: %2</source>
        <translation>%1 No se pudieron actualizar: %2</translation>
    </message>
</context>
<context>
    <name>portal::ui::ErasureController</name>
    <message>
        <source>Erase a customer</source>
        <translation>Borrar un cliente</translation>
    </message>
    <message>
        <source>As their orders have it</source>
        <translation>Tal como figura en sus pedidos</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>You see what would be removed before anything is.</source>
        <translation>Verá qué se borraría antes de que se borre nada.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Continuar…</translation>
    </message>
    <message>
        <source>Nothing was erased</source>
        <translation>No se borró nada</translation>
    </message>
    <message>
        <source>Erasing the customer…</source>
        <translation>Borrando el cliente…</translation>
    </message>
    <message>
        <source>With many orders, this takes a while. You can go on working.</source>
        <translation>Con muchos pedidos, tarda un poco. Puede seguir trabajando.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The erasure is not finished</source>
        <translation>El borrado no ha terminado</translation>
    </message>
</context>
<context>
    <name>portal::ui::ImportDialog</name>
    <message>
        <source>I do not know: block these orders</source>
        <translation>No lo sé: bloquear estos pedidos</translation>
    </message>
    <message>
        <source>Import orders: %1</source>
        <translation>Importar pedidos: %1</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Found as</source>
        <translation>Aparece como</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Significa</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>If rows name none</source>
        <translation>Si las filas no la indican</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>Según el archivo</translation>
    </message>
    <message>
        <source>Point: 1,234.50</source>
        <translation>Punto: 1,234.50</translation>
    </message>
    <message>
        <source>Comma: 1.234,50</source>
        <translation>Coma: 1.234,50</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Exported on</source>
        <translation>Exportado el</translation>
    </message>
    <message>
        <source>Currency code</source>
        <translation>Código de moneda</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Leyendo el archivo…</translation>
    </message>
    <message>
        <source>A large file takes some seconds.</source>
        <translation>Un archivo grande tarda unos segundos.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln order(s)</source>
        <translation>
            <numerusform>Se importó %Ln pedido</numerusform>
            <numerusform>Se importaron %Ln pedidos</numerusform>
        </translation>
    </message>
    <message>
        <source>They are as of %1.</source>
        <translation>Son datos del %1.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>It cannot be imported yet</source>
        <translation>Aún no se puede importar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) can be imported</source>
        <translation>
            <numerusform>Se puede importar %Ln pedido</numerusform>
            <numerusform>Se pueden importar %Ln pedidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) can be imported; rows skipped: %L1, and any order that they name is blocked</source>
        <translation>
            <numerusform>Se puede importar %Ln pedido; filas omitidas: %L1, y todo pedido que nombren queda bloqueado</numerusform>
            <numerusform>Se pueden importar %Ln pedidos; filas omitidas: %L1, y todo pedido que nombren queda bloqueado</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is read as: %1</source>
        <translation>El primero se lee así: %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Statuses %L1</source>
        <translation>Estados %L1</translation>
    </message>
</context>
<context>
    <name>portal::ui::ItemPicker</name>
    <message>
        <source>%1 ordered for %2</source>
        <translation>%1 en el pedido, por %2</translation>
    </message>
    <message>
        <source>%1 ordered</source>
        <translation>%1 en el pedido</translation>
    </message>
    <message>
        <source>%1 returned</source>
        <translation>devueltos: %1</translation>
    </message>
    <message>
        <source>%1 in a return</source>
        <translation>%1 en una devolución</translation>
    </message>
    <message>
        <source>%1 refunded</source>
        <translation>reembolsados: %1</translation>
    </message>
    <message>
        <source>Quantity of %1</source>
        <translation>Cantidad de %1</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> de %1</translation>
    </message>
    <message>
        <source>Chosen: none</source>
        <translation>Elegidos: ninguno</translation>
    </message>
    <message>
        <source>Chosen: %L1 in all</source>
        <translation>Elegidos: %L1 en total</translation>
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
        <translation>No se puede usar la bandeja de salida</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar copia de seguridad…</translation>
    </message>
    <message>
        <source>There is no store named &quot;%1&quot;. This is &quot;%2&quot;.</source>
        <translation>No hay ninguna tienda llamada «%1». Esta es «%2».</translation>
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
        <translation>Modificar a %1</translation>
    </message>
    <message>
        <source>Add a member</source>
        <translation>Añadir un miembro</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Stays as it is</source>
        <translation>No cambia</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Limit for an order</source>
        <translation>Límite por pedido</translation>
    </message>
    <message>
        <source>Limit for 24 hours</source>
        <translation>Límite en 24 horas</translation>
    </message>
    <message>
        <source>For a currency that needs another limit, write 500; JPY 75000.</source>
        <translation>Si una moneda necesita otro límite, escriba 500; JPY 75000.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Add member</source>
        <translation>Añadir miembro</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>Se ha añadido a %1</translation>
    </message>
    <message>
        <source>The server had that login already, so it keeps its own password.</source>
        <translation>El servidor ya tenía ese usuario, así que conserva su propia contraseña.</translation>
    </message>
</context>
<context>
    <name>portal::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Connect a store…</source>
        <translation>&amp;Conectar una tienda…</translation>
    </message>
    <message>
        <source>&amp;Join or create a team…</source>
        <translation>&amp;Unirse a un equipo o crearlo…</translation>
    </message>
    <message>
        <source>Batch from a &amp;file…</source>
        <translation>Lote desde un &amp;archivo…</translation>
    </message>
    <message>
        <source>Batch from a &amp;pasted list…</source>
        <translation>Lote desde una &amp;lista pegada…</translation>
    </message>
    <message>
        <source>&amp;Import an order export…</source>
        <translation>&amp;Importar pedidos exportados…</translation>
    </message>
    <message>
        <source>&amp;Back up the outbox…</source>
        <translation>&amp;Hacer copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurar copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Order</source>
        <translation>&amp;Pedido</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Refund…</source>
        <translation>&amp;Reembolsar…</translation>
    </message>
    <message>
        <source>&amp;Cancel order…</source>
        <translation>&amp;Cancelar pedido…</translation>
    </message>
    <message>
        <source>Re&amp;turn items…</source>
        <translation>De&amp;volver artículos…</translation>
    </message>
    <message>
        <source>&amp;Undo what was just saved</source>
        <translation>&amp;Deshacer lo recién guardado</translation>
    </message>
    <message>
        <source>Copy &amp;status for the customer</source>
        <translation>Copiar &amp;estado para el cliente</translation>
    </message>
    <message>
        <source>Customer&apos;s &amp;language</source>
        <translation>&amp;Idioma del cliente</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>Añadir &amp;nota</translation>
    </message>
    <message>
        <source>&amp;Open in the store</source>
        <translation>&amp;Abrir en la tienda</translation>
    </message>
    <message>
        <source>Save recei&amp;pt…</source>
        <translation>&amp;Guardar recibo…</translation>
    </message>
    <message>
        <source>Key and &amp;evidence</source>
        <translation>C&amp;lave y evidencias</translation>
    </message>
    <message>
        <source>Er&amp;ase a customer…</source>
        <translation>B&amp;orrar un cliente…</translation>
    </message>
    <message>
        <source>&amp;Store</source>
        <translation>&amp;Tienda</translation>
    </message>
    <message>
        <source>&amp;Update orders</source>
        <translation>&amp;Actualizar pedidos</translation>
    </message>
    <message>
        <source>&amp;Send now</source>
        <translation>&amp;Enviar ahora</translation>
    </message>
    <message>
        <source>&amp;Pause or resume sending</source>
        <translation>&amp;Pausar o reanudar el envío</translation>
    </message>
    <message>
        <source>&amp;Next store</source>
        <translation>&amp;Siguiente tienda</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Orders</source>
        <translation>&amp;Pedidos</translation>
    </message>
    <message>
        <source>Out&amp;box</source>
        <translation>&amp;Bandeja de salida</translation>
    </message>
    <message>
        <source>B&amp;atches</source>
        <translation>&amp;Lotes</translation>
    </message>
    <message>
        <source>&amp;Reports</source>
        <translation>&amp;Informes</translation>
    </message>
    <message>
        <source>A&amp;pprovals</source>
        <translation>&amp;Aprobaciones</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>A&amp;justes</translation>
    </message>
    <message>
        <source>&amp;Latest refusal or review</source>
        <translation>Último &amp;rechazo o revisión</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>Ver &amp;registro de actividad</translation>
    </message>
    <message>
        <source>&amp;About Merchant Portal</source>
        <translation>&amp;Acerca de Merchant Portal</translation>
    </message>
</context>
<context>
    <name>portal::ui::MessageBars</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ver</translation>
    </message>
</context>
<context>
    <name>portal::ui::NoteField</name>
    <message>
        <source>Note or ticket number, for staff only</source>
        <translation>Nota o número de ticket, de uso interno</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Añadir nota</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>Nueva nota</translation>
    </message>
    <message>
        <source>The note was not saved. %1</source>
        <translation>No se guardó la nota. %1</translation>
    </message>
</context>
<context>
    <name>portal::ui::OperationCard</name>
    <message>
        <source>Asked by %1, %2</source>
        <translation>Solicitado por %1, %2</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Aprobado por %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Save receipt…</source>
        <translation>Guardar recibo…</translation>
    </message>
    <message>
        <source>Key and evidence</source>
        <translation>Clave y evidencias</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decidir</translation>
    </message>
</context>
<context>
    <name>portal::ui::OperationPanel</name>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrderDetails</name>
    <message>
        <source>Dispute</source>
        <translation>Disputa</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Entrega</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Seguimiento</translation>
    </message>
    <message>
        <source>Copy where it is</source>
        <translation>Copiar dónde está</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Open in the store</source>
        <translation>Abrir en la tienda</translation>
    </message>
    <message>
        <source>Erase this customer…</source>
        <translation>Borrar este cliente…</translation>
    </message>
    <message>
        <source>Order id: %1</source>
        <translation>ID del pedido: %1</translation>
    </message>
    <message>
        <source>Order id: %1. The store&apos;s admin also calls it #%2.</source>
        <translation>ID del pedido: %1. En el panel de la tienda también figura como #%2.</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrderPanel</name>
    <message>
        <source>No order open</source>
        <translation>Ningún pedido abierto</translation>
    </message>
    <message>
        <source>Say what this status means…</source>
        <translation>Indicar qué significa este estado…</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Reembolsar</translation>
    </message>
    <message>
        <source>Cancel order</source>
        <translation>Cancelar pedido</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Devolución</translation>
    </message>
    <message>
        <source>Return items</source>
        <translation>Devolver artículos</translation>
    </message>
    <message>
        <source>Copy status</source>
        <translation>Copiar estado</translation>
    </message>
    <message>
        <source>No refund or cancellation of this order has gone through from the portal.</source>
        <translation>Desde el portal no se ha efectuado ningún reembolso ni cancelación de este pedido.</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>No se guardó nada</translation>
    </message>
    <message>
        <source>Copied for the customer</source>
        <translation>Copiado para el cliente</translation>
    </message>
    <message>
        <source>The store names no page for this order.</source>
        <translation>La tienda no indica ninguna página para este pedido.</translation>
    </message>
    <message>
        <source>This may be out of date, and its items have not been fetched. %1</source>
        <translation>Puede estar desactualizado, y sus artículos no se han descargado. %1</translation>
    </message>
    <message>
        <source>This may be out of date. %1</source>
        <translation>Puede estar desactualizado. %1</translation>
    </message>
    <message>
        <source>Order by id</source>
        <translation>Pedido por ID</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrderSearchBar</name>
    <message>
        <source>Order date</source>
        <translation>Fecha del pedido</translation>
    </message>
    <message>
        <source>Any SKU</source>
        <translation>Cualquier SKU</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Search orders</source>
        <translation>Buscar pedidos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abiertos</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>Reembolsados</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelados</translation>
    </message>
    <message>
        <source>Owed</source>
        <translation>Se debe</translation>
    </message>
    <message>
        <source>Orders on which the customer is still owed money</source>
        <translation>Pedidos en los que aún se debe dinero al cliente</translation>
    </message>
    <message>
        <source>Only orders with this SKU</source>
        <translation>Solo pedidos con este SKU</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Mostrarlos</translation>
    </message>
    <message>
        <source>The filters hide orders that match.</source>
        <translation>Los filtros ocultan pedidos que coinciden.</translation>
    </message>
</context>
<context>
    <name>portal::ui::OrdersPage</name>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Choose an order to see it, refund it or cancel it.</source>
        <translation>Elija un pedido para verlo, reembolsarlo o cancelarlo.</translation>
    </message>
    <message>
        <source>Import an order export…</source>
        <translation>Importar pedidos exportados…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Artículos</translation>
    </message>
    <message>
        <source>Choose the store&apos;s order export</source>
        <translation>Elija la exportación de pedidos de la tienda</translation>
    </message>
    <message>
        <source>Which order?</source>
        <translation>¿Qué pedido?</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Open as an order id</source>
        <translation>Abrir como ID de pedido</translation>
    </message>
    <message>
        <source>Could not search</source>
        <translation>No se pudo buscar</translation>
    </message>
    <message>
        <source>Nothing matches these filters</source>
        <translation>Nada coincide con estos filtros</translation>
    </message>
    <message>
        <source>Try another status, date or SKU.</source>
        <translation>Pruebe con otro estado, fecha o SKU.</translation>
    </message>
    <message>
        <source>No match in the imported orders</source>
        <translation>Sin coincidencias en los pedidos importados</translation>
    </message>
    <message>
        <source>The order may be newer than the export. Its id works in any case.</source>
        <translation>El pedido puede ser posterior a la exportación. Su ID funciona en cualquier caso.</translation>
    </message>
    <message>
        <source>This store offers no order list</source>
        <translation>Esta tienda no ofrece una lista de pedidos</translation>
    </message>
    <message>
        <source>Paste an order&apos;s id above to refund or cancel it, or import an export to look orders up.</source>
        <translation>Pegue arriba el ID de un pedido para reembolsarlo o cancelarlo, o importe una exportación para consultar pedidos.</translation>
    </message>
    <message>
        <source>No order matches</source>
        <translation>Ningún pedido coincide</translation>
    </message>
    <message>
        <source>No match so far</source>
        <translation>Sin coincidencias por ahora</translation>
    </message>
    <message>
        <source>Try fewer words, or part of the email or phone number.</source>
        <translation>Pruebe con menos palabras, o con parte del correo o del teléfono.</translation>
    </message>
    <message>
        <source>The local copy is not complete, so the order may still be in the store.</source>
        <translation>La copia local no está completa, así que el pedido aún puede estar en la tienda.</translation>
    </message>
    <message>
        <source>Could not fetch the orders</source>
        <translation>No se pudieron descargar los pedidos</translation>
    </message>
    <message>
        <source>%1
You can still paste an order&apos;s id above.</source>
        <translation>%1
Aun así, puede pegar arriba el ID de un pedido.</translation>
    </message>
    <message>
        <source>Fetching orders…</source>
        <translation>Descargando pedidos…</translation>
    </message>
    <message>
        <source>They appear here as they arrive.</source>
        <translation>Aparecen aquí a medida que llegan.</translation>
    </message>
    <message>
        <source>No orders yet</source>
        <translation>Aún no hay pedidos</translation>
    </message>
    <message>
        <source>The store has none.</source>
        <translation>La tienda no tiene ninguno.</translation>
    </message>
</context>
<context>
    <name>portal::ui::OutboxPage</name>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Needs someone</source>
        <translation>Requiere a alguien</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Requiere su atención</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Asked %1</source>
        <translation>Solicitado %1</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>Enviar ahora</translation>
    </message>
    <message>
        <source>Decide on several at once…</source>
        <translation>Decidir varias a la vez…</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Choose an operation to see its order and its history.</source>
        <translation>Elija una operación para ver su pedido y su historial.</translation>
    </message>
    <message>
        <source>Opening the outbox…</source>
        <translation>Abriendo la bandeja de salida…</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operación</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Solicitante</translation>
    </message>
    <message>
        <source>Reason or remark</source>
        <translation>Motivo u observación</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Bandeja de salida</translation>
    </message>
    <message>
        <source>What the portal has asked of the store.</source>
        <translation>Lo que el portal ha solicitado a la tienda.</translation>
    </message>
    <message>
        <source>Pause sending</source>
        <translation>Pausar envío</translation>
    </message>
    <message>
        <source>Pause this desk</source>
        <translation>Pausar este puesto</translation>
    </message>
    <message>
        <source>Resume sending</source>
        <translation>Reanudar envío</translation>
    </message>
    <message>
        <source>Nothing in the outbox matches</source>
        <translation>Nada coincide en la bandeja de salida</translation>
    </message>
    <message>
        <source>Try fewer words, or other filters.</source>
        <translation>Pruebe con menos palabras u otros filtros.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Aún no hay nada</translation>
    </message>
    <message>
        <source>Each refund, cancellation and return is saved here before it is sent, and stays here with what the store answered.</source>
        <translation>Cada reembolso, cancelación y devolución se guarda aquí antes de enviarse, y queda aquí con lo que respondió la tienda.</translation>
    </message>
    <message>
        <source>Could not read the outbox</source>
        <translation>No se pudo leer la bandeja de salida</translation>
    </message>
</context>
<context>
    <name>portal::ui::OutboxSearchBar</name>
    <message>
        <source>Order, customer, clerk, reason, note or key</source>
        <translation>Pedido, cliente, operador, motivo, nota o clave</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Day of asking</source>
        <translation>Día de solicitud</translation>
    </message>
    <message>
        <source>Search the outbox</source>
        <translation>Buscar en la bandeja de salida</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Cualquier estado</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Requiere su atención</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>No hecho</translation>
    </message>
    <message>
        <source>Any action</source>
        <translation>Cualquier acción</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>Reembolsos</translation>
    </message>
    <message>
        <source>Cancels</source>
        <translation>Cancelaciones</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Devoluciones</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Recepciones</translation>
    </message>
</context>
<context>
    <name>portal::ui::PeriodChoice</name>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Mes pasado</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Desde el inicio</translation>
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
        <translation>Vista previa: %1</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Put the items back in stock</source>
        <translation>Reponer en el inventario</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Se toma como</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Continue…</source>
        <translation>Continuar…</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Reembolsar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reason…</source>
        <translation>Motivo…</translation>
    </message>
    <message>
        <source>Choose a sheet…</source>
        <translation>Elija una hoja…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Cliente</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>Preview as a further refund</source>
        <translation>Ver como reembolso adicional</translation>
    </message>
    <message>
        <source>Checking each row…</source>
        <translation>Comprobando cada fila…</translation>
    </message>
    <message>
        <source>This cannot be used</source>
        <translation>Esto no se puede usar</translation>
    </message>
    <message>
        <source>All %L1</source>
        <translation>Todas %L1</translation>
    </message>
    <message>
        <source>Several items or tenders %L1</source>
        <translation>Varios artículos o pagos %L1</translation>
    </message>
    <message>
        <source>No row is ready, so there is nothing to send.</source>
        <translation>Ninguna fila está lista, así que no hay nada que enviar.</translation>
    </message>
    <message>
        <source>Looking up the orders&apos; items in the store…</source>
        <translation>Consultando en la tienda los artículos de los pedidos…</translation>
    </message>
    <message>
        <source>Nothing is saved yet.</source>
        <translation>Aún no se ha guardado nada.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln questions before anything is paid</source>
        <translation>
            <numerusform>%Ln pregunta antes de pagar nada</numerusform>
            <numerusform>%Ln preguntas antes de pagar nada</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheet: %1</source>
        <translation>Hoja: %1</translation>
    </message>
    <message>
        <source>Saving the batch…</source>
        <translation>Guardando el lote…</translation>
    </message>
    <message>
        <source>Nothing is sent until all of it is saved.</source>
        <translation>No se envía nada hasta que esté todo guardado.</translation>
    </message>
    <message>
        <source>It is not certain whether this was saved</source>
        <translation>No se sabe con certeza si se guardó</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>No se guardó nada</translation>
    </message>
</context>
<context>
    <name>portal::ui::QuestionDialog</name>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>What you have typed does not match.</source>
        <translation>Lo que ha escrito no coincide.</translation>
    </message>
    <message>
        <source>Kept in the history, with your name</source>
        <translation>Queda en el historial, con su nombre</translation>
    </message>
    <message>
        <source>Say what you checked first.</source>
        <translation>Indique antes qué ha comprobado.</translation>
    </message>
    <message>
        <source>Private note or ticket number, if any</source>
        <translation>Nota privada o número de ticket (opcional)</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>This is not confirmed yet. Read it, then press Enter again.</source>
        <translation>Aún no está confirmado. Léalo y vuelva a pulsar Intro.</translation>
    </message>
</context>
<context>
    <name>portal::ui::QuitController</name>
    <message>
        <source>Keep sending in the background</source>
        <translation>Seguir enviando en segundo plano</translation>
    </message>
</context>
<context>
    <name>portal::ui::RefundChooser</name>
    <message>
        <source>Payment</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Put the items back in stock</source>
        <translation>Reponer en el inventario</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>Reembolsar</translation>
    </message>
    <message>
        <source>One payment</source>
        <translation>Un pago</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>An amount</source>
        <translation>Un importe</translation>
    </message>
    <message>
        <source>Items and shipping</source>
        <translation>Artículos y envío</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Shipping, %1</source>
        <translation>Envío, %1</translation>
    </message>
    <message>
        <source>No shipping to refund</source>
        <translation>No hay envío que reembolsar</translation>
    </message>
    <message>
        <source>Shipping is refunded already</source>
        <translation>El envío ya está reembolsado</translation>
    </message>
    <message>
        <source>Extra amount</source>
        <translation>Importe extra</translation>
    </message>
</context>
<context>
    <name>portal::ui::ReportsPage</name>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Reconcile with the store</source>
        <translation>Conciliar con la tienda</translation>
    </message>
    <message>
        <source>Save the differences</source>
        <translation>Guardar las diferencias</translation>
    </message>
    <message>
        <source>Export every step…</source>
        <translation>Exportar cada paso…</translation>
    </message>
    <message>
        <source>Export the audit trail…</source>
        <translation>Exportar auditoría…</translation>
    </message>
    <message>
        <source>Export every step of this period</source>
        <translation>Exportar cada paso de este periodo</translation>
    </message>
    <message>
        <source>Export the audit trail of this period</source>
        <translation>Exportar el registro de auditoría de este periodo</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Informes</translation>
    </message>
    <message>
        <source>What was paid back, through the portal and elsewhere.</source>
        <translation>Lo reembolsado, desde el portal y por otras vías.</translation>
    </message>
    <message>
        <source>Adding up…</source>
        <translation>Sumando…</translation>
    </message>
    <message>
        <source>Comparing with the store…</source>
        <translation>Comparando con la tienda…</translation>
    </message>
    <message>
        <source>Its orders are updated first.</source>
        <translation>Antes se actualizan sus pedidos.</translation>
    </message>
    <message>
        <source>Could not read the outbox</source>
        <translation>No se pudo leer la bandeja de salida</translation>
    </message>
    <message>
        <source>Nothing was paid back in this period</source>
        <translation>No se reembolsó nada en este periodo</translation>
    </message>
    <message>
        <source>Nothing could be compared</source>
        <translation>No se pudo comparar nada</translation>
    </message>
</context>
<context>
    <name>portal::ui::ReturnList</name>
    <message>
        <source>Receive…</source>
        <translation>Recibir…</translation>
    </message>
    <message>
        <source>Items not known</source>
        <translation>Artículos desconocidos</translation>
    </message>
    <message>
        <source>Receive %1</source>
        <translation>Recibir %1</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Devoluciones</translation>
    </message>
</context>
<context>
    <name>portal::ui::RowDelegate</name>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
</context>
<context>
    <name>portal::ui::SavedField</name>
    <message>
        <source>Not saved. %1</source>
        <translation>No se guardó. %1</translation>
    </message>
    <message>
        <source>Saved. %1</source>
        <translation>Guardado. %1</translation>
    </message>
</context>
<context>
    <name>portal::ui::SelectionPanel</name>
    <message>
        <source>Refund them in full…</source>
        <translation>Reembolsarlos enteros…</translation>
    </message>
    <message>
        <source>Cancel them…</source>
        <translation>Cancelarlos…</translation>
    </message>
    <message>
        <source>You see each of them again before anything is saved.</source>
        <translation>Volverá a ver cada uno antes de que se guarde nada.</translation>
    </message>
    <message>
        <source>Refund them…</source>
        <translation>Reembolsarlos…</translation>
    </message>
    <message>
        <source>Refund %1 from each…</source>
        <translation>Reembolsar %1 de cada uno…</translation>
    </message>
    <message>
        <source>This store refunds only whole orders. To pay back one item, make a return on each.</source>
        <translation>Esta tienda solo reembolsa pedidos enteros. Para reembolsar un artículo, cree una devolución en cada uno.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln order(s) selected</source>
        <translation>
            <numerusform>%Ln pedido seleccionado</numerusform>
            <numerusform>%Ln pedidos seleccionados</numerusform>
        </translation>
    </message>
    <message>
        <source>Selecting every match…</source>
        <translation>Seleccionando todas las coincidencias…</translation>
    </message>
    <message>
        <source>They could not all be selected</source>
        <translation>No se pudieron seleccionar todos</translation>
    </message>
</context>
<context>
    <name>portal::ui::SettingsPage</name>
    <message>
        <source>It is recorded with each refund, cancellation and decision.</source>
        <translation>Se registra con cada reembolso, cancelación y decisión.</translation>
    </message>
    <message>
        <source>A payment above it is confirmed by typing its amount.
For a currency that needs another limit, write 500; JPY 75000.</source>
        <translation>Un pago que lo supere se confirma escribiendo su importe.
Si una moneda necesita otro límite, escriba 500; JPY 75000.</translation>
    </message>
    <message>
        <source>The reasons that clerks choose from, with &quot;;&quot; between them.</source>
        <translation>Los motivos que pueden elegir los operadores, separados por «;».</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Follow the desktop</source>
        <translation>El del escritorio</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>It applies from the next start. The translations were made by a language model.</source>
        <translation>Se aplica a partir del próximo inicio. Las traducciones las hizo un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>For customers</source>
        <translation>Para clientes</translation>
    </message>
    <message>
        <source>The language of receipts, and of the status that you copy.</source>
        <translation>El idioma de los recibos y del estado que usted copia.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>Replace key…</source>
        <translation>Cambiar clave…</translation>
    </message>
    <message>
        <source>Test or change…</source>
        <translation>Probar o cambiar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Connect another store…</source>
        <translation>Conectar otra tienda…</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Se usa para</translation>
    </message>
    <message>
        <source>Looking orders up only</source>
        <translation>Solo consultar pedidos</translation>
    </message>
    <message>
        <source>Looking up, refunding and cancelling</source>
        <translation>Consultar, reembolsar y cancelar</translation>
    </message>
</context>
<context>
    <name>portal::ui::Sidebar</name>
    <message>
        <source>Store</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Aprobaciones</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Informes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>%1 (%2 unsettled)</source>
        <translation>%1 (%2 sin finalizar)</translation>
    </message>
</context>
<context>
    <name>portal::ui::StatusLine</name>
    <message>
        <source>Enter the key…</source>
        <translation>Introducir clave…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>Iniciar sesión…</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>Enviar ahora</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>portal::ui::StoreController</name>
    <message>
        <source>&quot;%1&quot; was not removed</source>
        <translation>No se quitó «%1»</translation>
    </message>
    <message>
        <source>Could not send now</source>
        <translation>No se pudo enviar ahora</translation>
    </message>
    <message>
        <source>Sending was not paused</source>
        <translation>No se pausó el envío</translation>
    </message>
    <message>
        <source>Sending was not resumed</source>
        <translation>No se reanudó el envío</translation>
    </message>
</context>
<context>
    <name>portal::ui::StoreDialog</name>
    <message>
        <source>Connect a store</source>
        <translation>Conectar una tienda</translation>
    </message>
    <message>
        <source>The test only reads, and the key goes into the system keychain.</source>
        <translation>La prueba solo lee, y la clave se guarda en el llavero del sistema.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Connect anyway</source>
        <translation>Conectar igualmente</translation>
    </message>
    <message>
        <source>Change the connection</source>
        <translation>Cambiar la conexión</translation>
    </message>
    <message>
        <source>A new address may lead to another store, so it puts unsettled work in review and fetches the orders afresh.</source>
        <translation>Una dirección nueva puede llevar a otra tienda, así que el trabajo sin finalizar pasa a revisión y los pedidos se descargan de nuevo.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Guardar igualmente</translation>
    </message>
    <message>
        <source>Enter an API key</source>
        <translation>Introducir una clave de API</translation>
    </message>
    <message>
        <source>The outbox stays as it is, and carries on with the new key.</source>
        <translation>La bandeja de salida queda como está y continúa con la clave nueva.</translation>
    </message>
    <message>
        <source>Use this key</source>
        <translation>Usar esta clave</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>Usarla igualmente</translation>
    </message>
    <message>
        <source>For &quot;%1&quot;.</source>
        <translation>Para «%1».</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Probar conexión</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Testing the connection…</source>
        <translation>Probando la conexión…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>The keychain may ask to be unlocked.</source>
        <translation>Puede que haya que desbloquear el llavero.</translation>
    </message>
</context>
<context>
    <name>portal::ui::StoreFields</name>
    <message>
        <source>Recorded with what you ask for</source>
        <translation>Se registra con lo que usted solicita</translation>
    </message>
    <message>
        <source>Kind of store</source>
        <translation>Tipo de tienda</translation>
    </message>
    <message>
        <source>What you call it</source>
        <translation>Como usted la llame</translation>
    </message>
    <message>
        <source>Read orders, to search them and to check before a send</source>
        <translation>Leer pedidos, para buscarlos y comprobarlos antes de enviar</translation>
    </message>
    <message>
        <source>Read-only: look orders up, and start nothing</source>
        <translation>Solo lectura: consultar pedidos, sin iniciar nada</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Store name</source>
        <translation>Nombre de tienda</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>Clave de API</translation>
    </message>
    <message>
        <source>runs on</source>
        <translation>usa</translation>
    </message>
    <message>
        <source>%1, if it is new</source>
        <translation>%1, si ha cambiado</translation>
    </message>
    <message>
        <source>Paste it here</source>
        <translation>Pegue aquí el valor</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>Menos ajustes</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
</context>
<context>
    <name>portal::ui::TeamController</name>
    <message>
        <source>This desk has not left the team</source>
        <translation>Este puesto no ha dejado el equipo</translation>
    </message>
    <message>
        <source>%1 was not removed</source>
        <translation>No se quitó a %1</translation>
    </message>
    <message>
        <source>The store was not changed</source>
        <translation>No se cambió la tienda</translation>
    </message>
    <message>
        <source>The team&apos;s log</source>
        <translation>Cambios del equipo</translation>
    </message>
    <message>
        <source>Each change of a member, a limit or a store, newest first.</source>
        <translation>Cada cambio de un miembro, un límite o una tienda, del más reciente al más antiguo.</translation>
    </message>
    <message>
        <source>%1 was not approved</source>
        <translation>%1: no se aprobó</translation>
    </message>
    <message>
        <source>%1 was not declined</source>
        <translation>%1: no se denegó</translation>
    </message>
    <message>
        <source>Say why</source>
        <translation>Indique por qué</translation>
    </message>
    <message>
        <source>%1 was not taken over</source>
        <translation>%1: no se asumió</translation>
    </message>
    <message>
        <source>It is not certain whether this was saved</source>
        <translation>No se sabe con certeza si se guardó</translation>
    </message>
</context>
<context>
    <name>portal::ui::TeamDialog</name>
    <message>
        <source>Join or create a team</source>
        <translation>Unirse a un equipo o crearlo</translation>
    </message>
    <message>
        <source>Sign in to your team</source>
        <translation>Iniciar sesión en su equipo</translation>
    </message>
    <message>
        <source>Give the password again, or the database&apos;s new address.</source>
        <translation>Vuelva a indicar la contraseña, o la nueva dirección de la base de datos.</translation>
    </message>
    <message>
        <source>A team shares one record, in a PostgreSQL database of its own. Your admin has the address and your password. What this desk has done so far becomes part of that record, with its notes.</source>
        <translation>Un equipo comparte un solo registro, en una base de datos PostgreSQL propia. Su administrador tiene la dirección y su contraseña. Lo que este puesto ha hecho hasta ahora pasa a formar parte de ese registro, con sus notas.</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>It goes into the system keychain.</source>
        <translation>Se guarda en el llavero del sistema.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Iniciar sesión</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Probar conexión</translation>
    </message>
    <message>
        <source>Testing the connection…</source>
        <translation>Probando la conexión…</translation>
    </message>
    <message>
        <source>Join the team</source>
        <translation>Unirse al equipo</translation>
    </message>
    <message>
        <source>Create the team</source>
        <translation>Crear el equipo</translation>
    </message>
    <message>
        <source>Sharing this desk&apos;s record with the team…</source>
        <translation>Compartiendo el registro de este puesto con el equipo…</translation>
    </message>
</context>
<context>
    <name>portal::ui::TeamPanel</name>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Only an unattended sender sends to this store</source>
        <translation>A esta tienda solo le envía un emisor automático</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Miembro</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Limit for an order</source>
        <translation>Límite por pedido</translation>
    </message>
    <message>
        <source>For 24 hours</source>
        <translation>En 24 horas</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Join or create a team…</source>
        <translation>Unirse a un equipo o crearlo…</translation>
    </message>
    <message>
        <source>This desk works alone. In a team, every desk sees the others&apos; refunds, and managers approve large ones.</source>
        <translation>Este puesto trabaja solo. En un equipo, cada puesto ve los reembolsos de los demás, y los responsables aprueban los de importe elevado.</translation>
    </message>
    <message>
        <source>Add a member…</source>
        <translation>Añadir miembro…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modificar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation>Iniciar sesión de nuevo…</translation>
    </message>
    <message>
        <source>Show the team&apos;s log</source>
        <translation>Ver cambios del equipo</translation>
    </message>
    <message>
        <source>Leave the team…</source>
        <translation>Dejar el equipo…</translation>
    </message>
</context>
<context>
    <name>portal::ui::TextDialog</name>
    <message>
        <source>Copy all</source>
        <translation>Copiar todo</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>portal::ui::TimelineView</name>
    <message numerus="yes">
        <source>%Ln more step(s)</source>
        <translation>
            <numerusform>%Ln paso más</numerusform>
            <numerusform>%Ln pasos más</numerusform>
        </translation>
    </message>
    <message>
        <source>Timeline and notes</source>
        <translation>Cronología y notas</translation>
    </message>
</context>
<context>
    <name>portal::ui::TotalsView</name>
    <message>
        <source>Totals by currency</source>
        <translation>Totales por moneda</translation>
    </message>
    <message>
        <source>Tax and shipping by currency</source>
        <translation>Impuestos y envío por moneda</translation>
    </message>
    <message>
        <source>Totals in detail</source>
        <translation>Totales en detalle</translation>
    </message>
    <message>
        <source>These are the latest %L1. The audit trail has all that the portal sent.</source>
        <translation>Estos son los últimos %L1. El registro de auditoría tiene todo lo que envió el portal.</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>Por persona</translation>
    </message>
    <message>
        <source>By reason</source>
        <translation>Por motivo</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>By payment method</source>
        <translation>Por método de pago</translation>
    </message>
    <message>
        <source>Each refund</source>
        <translation>Cada reembolso</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Tax in what is settled</source>
        <translation>Impuestos en lo finalizado</translation>
    </message>
    <message>
        <source>Shipping in it, without tax</source>
        <translation>Envío en ello, sin impuestos</translation>
    </message>
</context>
<context>
    <name>portal::ui::UndoToast</name>
    <message>
        <source>Undo  %1</source>
        <translation>Deshacer  %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Saved; %1 s to undo</source>
        <translation>Guardado; quedan %1&#xa0;s</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
</context>
<context>
    <name>portal::ui::WelcomePage</name>
    <message>
        <source>Try the demo</source>
        <translation>Probar la demo</translation>
    </message>
    <message>
        <source>Connect a store</source>
        <translation>Conectar una tienda</translation>
    </message>
    <message>
        <source>Joining colleagues? Join their team…</source>
        <translation>¿Trabaja con colegas? Únase a su equipo…</translation>
    </message>
    <message>
        <source>Coming from another computer? Restore a backup…</source>
        <translation>¿Viene de otro ordenador? Restaure una copia de seguridad…</translation>
    </message>
    <message>
        <source>Your store</source>
        <translation>Su tienda</translation>
    </message>
    <message>
        <source>Have its address and API key at hand. Connecting changes nothing in the store.</source>
        <translation>Tenga a mano su dirección y su clave de API. Conectarla no cambia nada en la tienda.</translation>
    </message>
    <message>
        <source>A sample store</source>
        <translation>Una tienda de ejemplo</translation>
    </message>
    <message>
        <source>Made-up orders in a window of their own. No real money moves, and nothing leaves this computer.</source>
        <translation>Pedidos ficticios en una ventana aparte. No se mueve dinero real, y nada sale de este ordenador.</translation>
    </message>
    <message>
        <source>Welcome to Merchant Portal</source>
        <translation>Le damos la bienvenida a Merchant Portal</translation>
    </message>
    <message>
        <source>Look orders up, refund them and cancel them, even offline.</source>
        <translation>Consulte, reembolse y cancele pedidos, incluso sin conexión.</translation>
    </message>
</context>
</TS>
