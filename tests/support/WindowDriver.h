#pragma once

#include "tests/support/Catalog.h"
#include "tests/support/Fakes.h"
#include "ui/operations/QuestionDialog.h"
#include "ui/shell/MainWindow.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/RowList.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QScrollArea>
#include <QTest>
#include <QTreeView>

namespace portal::test {

/// The real window on a real data folder, worked with keys and clicks. It has no keychain.
class WindowDriver final
{
public:
    explicit WindowDriver(const SessionOptions &options)
        : m_session(options, m_secrets), m_window(m_session, options.storeName)
    {
        m_window.launch();
        // The first frame may have its orders already, and no later wait would then let the window
        // become active. Until it is, no widget has the keyboard.
        m_window.activateWindow();
        if (!QTest::qWaitForWindowActive(&m_window, patienceMs)) {
            qFatal("The window did not become active");
        }
    }

    ui::MainWindow &window() { return m_window; }
    SessionThread &session() { return m_session; }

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

    /// One column of a table.
    QStringList cells(const QString &table, int column) const
    {
        const auto *view = find<QTreeView>(table);
        QStringList texts;
        for (int row = 0; view && row < view->model()->rowCount(); ++row) {
            texts << view->model()->index(row, column).data().toString();
        }
        return texts;
    }

    void pick(const QString &box, int index) const
    {
        find<QComboBox>(box)->setCurrentIndex(index);
        emit find<QComboBox>(box)->activated(index);
    }

    /// Waits for the box, and picks the first entry that has this text in it.
    [[nodiscard]] bool pick(const QString &box, const QString &text) const
    {
        const auto index = [&] {
            const QComboBox *found = find<QComboBox>(box);
            for (int place = 0; found && place < found->count(); ++place) {
                if (says(found->itemText(place), text)
                    || found->itemText(place).contains(text, Qt::CaseInsensitive)) {
                    return place;
                }
            }
            return -1;
        };
        if (!QTest::qWaitFor([&] { return index() >= 0; }, patienceMs)) {
            return false;
        }
        pick(box, index());
        return true;
    }

    /// With no path, it takes the one that the dialog suggests.
    [[nodiscard]] bool chooseFile(const QString &path) const
    {
        if (!QTest::qWaitFor([&] { return find<QFileDialog>(); }, patienceMs)) {
            return false;
        }
        if (!path.isEmpty()) {
            find<QLineEdit>("fileNameEdit")->setText(path);
        }
        dialog()->accept();
        return !find<QFileDialog>();
    }

    /// An entry in the menu of a button that is in view.
    QAction *entry(const QString &name) const
    {
        for (const QPushButton *button : m_window.findChildren<QPushButton *>()) {
            if (button->isVisible() && button->menu()
                && button->menu()->findChild<QAction *>(name)) {
                return button->menu()->findChild<QAction *>(name);
            }
        }
        return nullptr;
    }

    /// Waits for the button, or such an entry, to be there and enabled.
    [[nodiscard]] bool click(const QString &name) const
    {
        const auto isThere = [&] {
            return find(name) ? find(name)->isEnabled() : bool(entry(name));
        };
        if (!QTest::qWaitFor(isThere, patienceMs)) {
            return false;
        }
        if (find(name)) {
            QTest::mouseClick(find(name), Qt::LeftButton);
        } else {
            entry(name)->trigger();
        }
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
        if (QTest::qWaitFor([&] { return says(text(name), part); }, patienceMs)) {
            return true;
        }
        qWarning().noquote() << name << "shows:" << text(name);
        return false;
    }

    /// Goes where a person's would: to whatever has the keyboard, past the shortcuts first.
    static void press(const QKeyCombination &keys)
    {
        QTest::keyClick(keyboard(), keys.key(), keys.keyboardModifiers());
    }
    static void type(const QString &text)
    {
        for (const QChar character : text) {
            QTest::keyClicks(keyboard(), character);
        }
    }

    void scrollTo(const QString &name) const
    {
        for (QScrollArea *area : m_window.findChildren<QScrollArea *>()) {
            area->ensureWidgetVisible(find(name));
        }
    }

    void fill(const QString &field, const QString &text) const
    {
        find<QLineEdit>(field)->selectAll();
        QTest::keyClicks(find(field), text);
    }

    [[nodiscard]] static bool focusComesTo(const QString &name)
    {
        return QTest::qWaitFor([&] { return keyboard() && keyboard()->objectName() == name; },
                               patienceMs);
    }

    /// Waits for a question, and for as long as that ignores Enter.
    [[nodiscard]] bool readQuestion() const
    {
        if (!QTest::qWaitFor([&] { return dialog() && dialog()->isActiveWindow(); }, patienceMs)) {
            return false;
        }
        QTest::qWait(int(ui::QuestionDialog::readingTime.count()) + 20);
        return true;
    }

    /// Chooses the menu entry that has this text in it.
    [[nodiscard]] bool choose(const QString &text) const
    {
        for (QAction *action : m_window.findChildren<QAction *>()) {
            if (says(action->text().remove('&'), text) && !action->menu()) {
                const bool isEnabled = action->isEnabled();
                action->trigger();
                return isEnabled;
            }
        }
        return false;
    }

    [[nodiscard]] bool closeDialog()
    {
        if (!dialog()) {
            return false;
        }
        dialog()->reject();
        return comeBack();
    }

    /// Does what a window manager would once a dialog has gone.
    [[nodiscard]] bool comeBack()
    {
        if (!QTest::qWaitFor([&] { return !dialog(); }, patienceMs)) {
            return false;
        }
        m_window.activateWindow();
        return QTest::qWaitForWindowActive(&m_window);
    }

    static constexpr int patienceMs = 20'000;

private:
    static QWidget *keyboard() { return QApplication::focusWidget(); }

    MemorySecrets m_secrets{false};
    SessionThread m_session;
    ui::MainWindow m_window;
};

} // namespace portal::test
