#include "tests/bench/Figures.h"

#include <QApplication>
#include <QListWidget>
#include <QMainWindow>

using namespace portal::bench;

namespace {

class EmptyWindow final : public QMainWindow
{
public:
    std::function<void()> onFirstPaint;

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        if (onFirstPaint) {
            QTimer::singleShot(0, this, std::exchange(onFirstPaint, nullptr));
        }
    }
};

} // namespace

/// The baseline: prints a line when it has been painted, and another after idling for argv[1] ms.
/// Given "idle", it does nothing at all until it is killed. Given "list", it shows a list of text
/// in the portal's font.
int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    EmptyWindow window;
    StallMeter stalls;
    window.onFirstPaint = [&] {
        print({});
        if (QApplication::arguments().contains("idle")) {
            return;
        }
        stalls.start();
        QTimer::singleShot(QApplication::arguments().value(1).toInt(), &window, [&] {
            print({{"peak_mb", peakMegabytes()}, {"stall_ms", stalls.longest()}});
            QApplication::quit();
        });
    };
    if (QApplication::arguments().contains("list")) {
        QApplication::setFont(QFont("Noto Sans", 10));
        auto *list = new QListWidget;
        for (int number = 1001; number <= 1050; ++number) {
            list->addItem(
                QString("#%1   Sample Customer   customer@example.test   $12.50").arg(number));
        }
        window.setCentralWidget(list);
    }
    window.resize(1240, 760);
    window.show();
    return QApplication::exec();
}
