#pragma once

#include "core/services/stores/ConnectService.h"
#include "ui/widgets/Parts.h"

class QCheckBox;

namespace portal::ui {

class Form;

/// A StoreForm as fields. What few stores need is folded away.
class StoreFields final : public QWidget
{
    Q_OBJECT

public:
    enum class Purpose { Connect, Edit, ReplaceKey };

    StoreFields(Purpose purpose, const StoreForm &form);

    StoreForm form() const;
    StoreKind kind() const;

    /// Fills the edit in, and unfolds what it changes.
    void take(const StoreEdit &edit);

signals:
    void changed();

private:
    QWidget *makeNameAndKind(bool offersKinds);
    QWidget *makeKey();
    Form *makeMoreFields(const StoreKind &kind);
    QLineEdit *moreField(const QString &name) const;

    void unfold(bool isOpen);

    StoreForm m_original;
    QLineEdit *m_clerkName;
    QComboBox *m_kind;
    QLineEdit *m_name;
    QLineEdit *m_address;
    QLineEdit *m_key;
    QLineEdit *m_keySecondPart;
    QPushButton *m_fold;
    bool m_isUnfolded = false;
    /// One for each kind, so that what was typed is still there if that kind is chosen again.
    QList<Form *> m_more;
    QCheckBox *m_readsOrders;
    QCheckBox *m_readOnly;
};

} // namespace portal::ui
