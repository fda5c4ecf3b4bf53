#pragma once

#include "ui/shell/MainWindow.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/RowList.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QTest>

namespace portal::test {

/// The real window on a real data folder, worked with keys and clicks.
class WindowDriver final
{
public:
    explicit WindowDriver(const DeskOptions &options)
        : m_desk(options), m_window(m_desk, options.storeName)
    {
        m_window.show();
    }

    ui::MainWindow &window() { return m_window; }

    /// The first visible widget of that name, in the window or its dialog.
    template<typename Widget = QWidget>
    Widget *find(const QString &name = {}) const
    {
        const QList<Widget *> all = m_window.findChildren<Widget *>(name);
        const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
        return visible == all.end() ? nullptr : *visible;
    }

    QDialog *dialog() const { return find<QDialog>(); }

    /// What a person reads in that widget.
    QString text(const QString &name) const { return textOf(find(name)); }
    static QString textOf(const QWidget *widget)
    {
        if (const auto *label = qobject_cast<const QLabel *>(widget)) {
            return label->text();
        }
        QStringList lines;
        for (const QLabel *label : widget ? widget->findChildren<QLabel *>() : QList<QLabel *>()) {
            if (label->isVisible() && !label->text().isEmpty()) {
                lines << label->text();
            }
        }
        return widget && lines.isEmpty() ? widget->accessibleName() : lines.join('\n');
    }

    QList<ui::Row> rows(const QString &list) const
    {
        const auto *view = find<ui::RowList>(list);
        return view ? view->rows() : QList<ui::Row>();
    }

    /// Waits for the button to be there and enabled.
    [[nodiscard]] bool click(const QString &name) const
    {
        if (!QTest::qWaitFor([&] { return find(name) && find(name)->isEnabled(); }, patienceMs)) {
            return false;
        }
        QTest::mouseClick(find(name), Qt::LeftButton);
        return true;
    }

    /// Types into the search box and presses Enter.
    [[nodiscard]] bool open(const QString &typed, const QString &title) const
    {
        if (!QTest::qWaitFor([&] { return !text("copyStatus").isEmpty(); }, patienceMs)) {
            return false;
        }
        QTest::keyClick(find("search"), Qt::Key_Escape);
        QTest::keyClicks(find("search"), typed);
        QTest::keyClick(find("search"), Qt::Key_Return);
        return shows("orderTitle", title);
    }

    [[nodiscard]] bool shows(const QString &name, const QString &part) const
    {
        if (QTest::qWaitFor([&] { return text(name).contains(part); }, patienceMs)) {
            return true;
        }
        qWarning().noquote() << name << "shows:" << text(name);
        return false;
    }

    /// Saves a picture where PORTAL_SCREENSHOTS names a folder.
    void photograph(const QString &name)
    {
        if (const QString folder = qEnvironmentVariable("PORTAL_SCREENSHOTS"); !folder.isEmpty()) {
            QTest::qWait(300);
            (dialog() ? static_cast<QWidget *>(dialog()) : &m_window)
                ->grab()
                .save(folder + '/' + name + ".png");
        }
    }

    static constexpr int patienceMs = 20'000;

private:
    DeskThread m_desk;
    ui::MainWindow m_window;
};

} // namespace portal::test
