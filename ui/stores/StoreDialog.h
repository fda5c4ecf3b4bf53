#pragma once

#include "core/base/CancelToken.h"
#include "core/session/SessionThread.h"
#include "ui/stores/StoreFields.h"
#include "ui/widgets/Dialog.h"

namespace portal::ui {

class Notice;

/// Tests a store's connection, and saves it. A test that does not pass stops the first try at
/// saving but not the second, since the store may only be down for now.
class StoreDialog final : public Dialog
{
    Q_OBJECT

public:
    using Purpose = StoreFields::Purpose;

    using WhenSaved = std::function<void(const ConnectedStore &)>;

    /// `whenSaved` is called even if the dialog was closed while the keychain kept it waiting.
    StoreDialog(SessionThread &session, Purpose purpose, const StoreForm &form, WhenSaved whenSaved,
                QWidget *parent);

private:
    enum class Stage { Untested, Testing, Passed, Doubted, Saving };

    void test(bool savesIfGood);
    void showResult(const Result<ConnectionResult> &result, bool savesIfGood);
    void submit();
    void save();
    void enter(Stage stage);

    SessionThread &m_session;
    Purpose m_purpose;
    WhenSaved m_whenSaved;
    Stage m_stage = Stage::Untested;
    CancelToken m_testInHand; ///< dropped with its answer when a field changes
    std::optional<Suggestion> m_suggestion;

    StoreFields *m_fields;
    Notice *m_result;
    QPushButton *m_applySuggestion;
    QPushButton *m_test = nullptr;
    QPushButton *m_submit = nullptr;
};

} // namespace portal::ui
