#pragma once

#include <QWidget>

namespace portal::ui {

/// Stands in for everything else until a store is connected.
class WelcomePage final : public QWidget
{
    Q_OBJECT

public:
    WelcomePage();

signals:
    void demoChosen();
    void connectChosen();
    void restoreChosen();
    void teamChosen();
};

} // namespace portal::ui
