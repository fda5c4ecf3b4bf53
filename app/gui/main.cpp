#include "app/gui/DemoStore.h"
#include "app/gui/SingleInstance.h"
#include "app/platform/Desktop.h"
#include "app/platform/FileLocks.h"
#include "app/platform/Keychain.h"
#include "core/base/Text.h"
#include "core/session/LanguageSettings.h"
#include "core/text/Language.h"
#include "ui/shell/MainWindow.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

using namespace portal;

namespace {

struct Launch
{
    SessionOptions options;
    bool isDemo = false;
};

/// Parses with a temporary QCoreApplication, so that --help and --version need no display.
Launch parseCommandLine(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    setUpLanguage(Surface::CommandLine);
    setLanguage(systemLanguage());
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Refunds, cancels and looks up orders."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"demo", Tr::tr("Open a sample store on this computer, in a data folder of its own.")},
        {"data-dir", Tr::tr("The data folder, if not the usual one."), "DIR"},
        {"store", Tr::tr("The store to open first."), "NAME"},
    });
    parser.process(application);
    return {SessionOptions::forThisUser(parser.value("data-dir"), parser.value("store")),
            parser.isSet("demo")};
}

int showFailure(const Error &error)
{
    qWarning("%s", qUtf8Printable(error.message));
    QMessageBox box(QMessageBox::Critical, Tr::tr("Merchant Portal"), error.message);
    box.setTextFormat(Qt::PlainText);
    box.exec();
    return 1;
}

/// As a program of its own, so that nothing of the demo can mix with a real store.
void startDemo(const QString &dataDir, ui::MainWindow &window)
{
    if (!QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                 {"--demo", "--data-dir", dataDir})) {
        window.showMessage({Tr::tr("The demo did not start"), Tone::Bad,
                            Tr::tr("Try \"merchant-portal --demo\" in a terminal.")});
    }
}

void attach(Desktop &desktop, ui::MainWindow &window)
{
    QObject::connect(&window, &ui::MainWindow::notificationWanted, &desktop,
                     [&](const Status &status) {
                         desktop.notify(status.label, status.explanation);
                         QApplication::alert(&window);
                     });
    QObject::connect(&desktop, &Desktop::notificationClicked, &window,
                     [&] { window.bringForward(); });
    QObject::connect(&desktop, &Desktop::darknessChanged, &window, [&](bool isDark) {
        window.setDesktopScheme(isDark ? theme::Scheme::Dark : theme::Scheme::Light);
    });
}

} // namespace

int main(int argc, char **argv)
{
    protectDatabaseLocks();
    QCoreApplication::setApplicationName("merchant-portal");
    QCoreApplication::setApplicationVersion(PORTAL_VERSION);
    const Launch launch = parseCommandLine(argc, argv);
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("merchant-portal");
    QApplication::setWindowIcon(QIcon(":/icons/merchant-portal.png"));
    QApplication::setQuitOnLastWindowClosed(false);
    setUpLanguage(Surface::Window);
    setLanguage(LanguageSettings(launch.options.dataDir).forClerk());

    const std::unique_ptr<DemoStore> demo =
        launch.isDemo ? std::make_unique<DemoStore>(launch.options) : nullptr;
    const SessionOptions &wanted = demo ? demo->options() : launch.options;
    // The demo has settings of its own, and starts from the real ones.
    setLanguage(LanguageSettings(wanted.dataDir)
                    .choice(LanguageSettings::Reader::Clerk)
                    .value_or(currentLanguage()));
    if (const Result<void> created =
            launch.options.createDataFolder().and_then([&] { return wanted.createDataFolder(); });
        !created) {
        return showFailure(created.error());
    }
    SingleInstance instance(wanted.dataDir);
    if (instance.handOver(wanted.storeName)) {
        return 0;
    }
    const Result<SessionOptions> options = demo ? demo->start() : wanted;
    if (!options) {
        return showFailure(options.error());
    }
    // The session and the desktop start first, so that they work while the window is being built.
    Keychain keychain;
    SessionThread session(*options, keychain);
    const std::unique_ptr<Desktop> desktop = Desktop::make();

    theme::apply(theme::currentScheme());
    ui::MainWindow window(session, options->storeName);
    attach(*desktop, window);
    if (demo) {
        demo->attachTo(window);
    }
    QObject::connect(&instance, &SingleInstance::calledForward, &window,
                     &ui::MainWindow::bringForward);
    QObject::connect(&window, &ui::MainWindow::demoWanted, &window,
                     [&] { startDemo(options->dataDir, window); });
    QObject::connect(&window, &ui::MainWindow::finished, &application,
                     [] { QApplication::exit(); });
    window.launch();
    return QApplication::exec();
}
