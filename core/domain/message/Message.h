#pragma once

#include "core/base/Money.h"
#include "core/base/Result.h"
#include "core/base/Time.h"
#include "core/domain/message/MessageId.h"
#include "core/domain/operation/Action.h"

#include <QVariant>

class QJsonArray;

namespace portal {

/// How a message should strike its reader.
enum class Tone { Neutral, Waiting, Good, Repeat, Attention, Bad };

/// Something to tell a person, as an id with arguments. It has no words until it is shown, so a
/// stored one follows the language, the locale and the time zone of whoever reads it.
/// core/text/MessageWords.cpp has the words.
class Message
{
public:
    Message() = default;
    /// An argument is text, a whole number, Money, an Instant, an Action or another Message.
    template<typename... Arguments>
    Message(MessageId id, const Arguments &...arguments)
        : m_id(id), m_arguments{toArgument(arguments)...}
    {}

    /// Text that is shown as it is, such as a store's or a person's own words.
    static Message verbatim(const QString &text);
    /// A sentence that only one backend has, and that stays in its folder. `source` is marked with
    /// QT_TRANSLATE_NOOP("Portal", ...), and is translated when it is shown.
    template<typename... Arguments>
    static Message own(const char *source, const Arguments &...arguments)
    {
        return {MessageId::Own, QString::fromUtf8(source), arguments...};
    }
    /// `how` is Sentences, Lines, List or Facts. Empty parts are left out.
    static Message joined(MessageId how, QList<Message> parts);

    /// The stored form: a JSON array of the id's name and the arguments, or empty.
    QString toJson() const;
    static Message fromJson(const QString &json);

    bool isEmpty() const { return m_id == MessageId::Empty; }
    MessageId id() const { return m_id; }
    const QVariantList &arguments() const { return m_arguments; }
    bool operator==(const Message &other) const;

private:
    static QVariant toArgument(const QString &text);
    static QVariant toArgument(qint64 number);
    static QVariant toArgument(const Money &money);
    static QVariant toArgument(Instant instant);
    static QVariant toArgument(Action action);
    static QVariant toArgument(const Message &message);

    QJsonArray toArray() const;
    static Message fromArray(const QJsonArray &array);

    MessageId m_id = MessageId::Empty;
    QVariantList m_arguments;
};

/// One sentence after the other.
Message operator+(const Message &first, const Message &second);

/// A rule's "no". core/text turns it into an Error, with worded().
struct Refusal
{
    ErrorCode code;
    Message message;
};

template<typename T>
using RuleResult = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refusal(ErrorCode code, const Message &message)
{
    return tl::unexpected(Refusal{code, message});
}

} // namespace portal
