#include "app/gui/DemoStore.h"
#include "core/domain/Text.h"
#include "ui/shell/MainWindow.h"
#include "ui/theme/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

using namespace portal;

namespace {

struct Launch
{
    DeskOptions options;
    bool isDemo = false;
};

/// On an application of its own, so that --help and --version need no display.
Launch parseCommandLine(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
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
    return {DeskOptions::forThisUser(parser.value("data-dir"), parser.value("store")),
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

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName("merchant-portal");
    QCoreApplication::setApplicationVersion(PORTAL_VERSION);
    const Launch launch = parseCommandLine(argc, argv);
    const QApplication application(argc, argv);

    std::optional<DemoStore> demo;
    const Result<DeskOptions> options =
        launch.isDemo ? demo.emplace(launch.options).start() : launch.options;
    if (!options) {
        return showFailure(options.error());
    }
    // First, so that it opens its files while the window is being made.
    DeskThread desk(*options);
    theme::apply(theme::currentScheme());
    ui::MainWindow window(desk, options->storeName);
    if (demo) {
        demo->attachTo(window);
    }
    window.show();
    return QApplication::exec();
}
