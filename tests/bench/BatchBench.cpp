#include "core/services/batches/BatchImportService.h"
#include "core/services/batches/BatchService.h"
#include "core/services/orders/OrderImportService.h"
#include "core/services/orders/OrderService.h"
#include "core/services/reports/ReportService.h"
#include "core/services/stores/StoreService.h"
#include "core/session/Session.h"
#include "core/session/SystemEnvironment.h"
#include "core/sheets/SheetWriter.h"
#include "core/text/Language.h"
#include "tests/bench/BareTable.h"
#include "tests/bench/Figures.h"
#include "tests/support/Consents.h"
#include "tests/support/Fakes.h"
#include "tests/support/Values.h"
#include "tests/support/WindowDriver.h"
#include "ui/theme/Theme.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>
#include <QUuid>

using namespace portal;
using namespace portal::bench;
using namespace portal::test;

namespace {

/// The same file serves as the store's order export and as the batch.
void writeOrders(const QString &path, int rows)
{
    const RowSource orders = [rows](const AddRow &add) -> Result<void> {
        for (int row = 0; row < rows; ++row) {
            const QString number = QString::number(1001 + row);
            const Money amount{1000 + row % 9000, row % 2 == 0 ? "USD" : "EUR"};
            add({QUuid::createUuidV5({}, number).toString(QUuid::WithoutBraces), number,
                 "Sample customer " + number, 'c' + number + "@example.test", amount.currency,
                 amount, amount});
        }
        return {};
    };
    std::ignore = writeSheet({path},
                             {"Order ID", "Order number", "Customer", "Email", "Currency", "Amount",
                              "Card charged"},
                             orders)
                      .value();
}

template<typename Task>
double secondsOf(Task task)
{
    return timed([&] { std::ignore = task().value(); }) / 1000;
}

double readAndInsertSeconds(const QString &path)
{
    BareTable table(path + ".sqlite");
    return timed([&] {
               const Sheet sheet = readSheet({path}).value();
               table.run("BEGIN");
               for (const SheetRow &row : sheet.rows) {
                   table.insert(row.packed);
               }
               table.run("COMMIT");
           })
           / 1000;
}

template<typename Job>
auto answerTo(SessionThread &session, const Job &job)
{
    QEventLoop loop;
    std::invoke_result_t<Job, Session &, OpenStore &> answer;
    session.ask(StoreId(1), &loop, job, [&](const auto &result) {
        answer = result;
        loop.quit();
    });
    loop.exec();
    return answer.value();
}

/// Saves a refund and searches, in turn, until the batch that is being saved has been unpacked.
QJsonObject workBesideBatch(SessionThread &session)
{
    const auto isPacked = [](Session &open, OpenStore &) {
        return open.outbox().read([](Sql &sql) -> Result<bool> { return packed::hasAny(sql); });
    };
    const auto refund = [](Session &open, OpenStore &store) {
        ActionService ask(open, store);
        const OrderId order = idOf(QUuid::createUuid().toString(QUuid::WithoutBraces));
        return saveWithYes(ask, ask.propose(Action::Refund, order).value());
    };
    const auto search = [](Session &open, OpenStore &store) {
        return OrderService(open, store).find({"sample 2345"});
    };
    QList<double> refunds;
    QList<double> searches;
    do {
        refunds << timed([&] { answerTo(session, refund); });
        QTest::qWait(50);
        searches << timed([&] { answerTo(session, search); });
        QTest::qWait(50);
    } while (answerTo(session, isPacked));
    const auto spreadOf = [](const QList<double> &times) {
        return QJsonArray{percentile(times, 50), percentile(times, 95), percentile(times, 100)};
    };
    return {{"turns", refunds.size()},
            {"first_refund_ms", refunds.first()},
            {"refund_ms", spreadOf(refunds)},
            {"search_ms", spreadOf(searches)}};
}

/// In a process of its own, so that the peak memory is the window's.
void measureInWindow(const QString &dataDir, const QString &path, const QString &rows)
{
    theme::apply(theme::Scheme::Light);
    WindowDriver ui({dataDir, "bench"});
    const auto check = [](bool hasHappened) {
        if (!hasHappened) {
            qFatal("The window did not get that far");
        }
    };
    const auto comes = [&](const QString &name) {
        check(QTest::qWaitFor([&] { return ui.find(name); }, 300'000));
    };
    check(ui.click("batchesPage") && ui.click("batchFromFile") && ui.chooseFile(path));
    StallMeter stalls;
    stalls.start();
    const double preview = timed([&] { comes("previewSummary"); });
    check(ui.click("continue"));
    ui.fill("challenge", rows);
    check(ui.click("accept"));
    QElapsedTimer sinceClick;
    sinceClick.start();
    double save = 0;
    // The session answers in the order of asking.
    ui.session().ask(
        &ui.window(), [](Session &) { return Result<void>(); },
        [&](const Result<void> &) { save = millisecondsOf(sinceClick); });
    const QJsonObject meanwhile = workBesideBatch(ui.session());
    const double unpacked = millisecondsOf(sinceClick);
    comes("pauseBatch");
    print({{"rows", rows.toInt()},
           {"file", QFileInfo(path).suffix()},
           {"preview_s", preview / 1000},
           {"save_s", save / 1000},
           {"unpacked_s", unpacked / 1000},
           {"meanwhile", meanwhile},
           {"longest_stall_ms", stalls.longest()},
           {"peak_mb", peakMegabytes()}});
}

void measure(int rows, const QString &suffix)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("orders." + suffix);
    writeOrders(path, rows);
    // With no key, nothing is sent.
    SystemEnvironment system(missingKeychain());
    const auto session =
        Session::open({folder.filePath("data"), "bench"}, system.environment).value();
    std::ignore = StoreService(*session).add({"shop", "http://127.0.0.1:9"}).value();
    OpenStore &store = *session->selectedStore().value();
    const double import =
        secondsOf([&] { return OrderImportService(*session, store).run({.source = {path}}); });
    QProcess::execute(QCoreApplication::applicationFilePath(),
                      {session->options().dataDir, path, QString::number(rows)});
    BatchService batches(*session, store);
    print({{"read_and_insert_s", readAndInsertSeconds(path)},
           {"orders_import_s", import},
           {"report_s", secondsOf([&] { return ReportService(*session, store).totals({}); })},
           {"results_s", secondsOf([&] {
                return batches.writeResults(BatchId(1), {folder.filePath("results." + suffix)});
            })},
           {"stop_s", secondsOf([&] { return batches.stop(BatchId(1)); })}});
}

} // namespace

/// docs/develop/performance.md gives the method.
int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    setUpLanguage(Surface::Window);
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.size() == 3) {
        measureInWindow(arguments[0], arguments[1], arguments[2]);
        return 0;
    }
    if (arguments.size() == 1) {
        measure(arguments[0].toInt(), "csv");
        return 0;
    }
    for (const int rows : {25'000, 100'000, 200'000}) {
        measure(rows, "csv");
    }
    measure(100'000, "xlsx");
    return 0;
}
