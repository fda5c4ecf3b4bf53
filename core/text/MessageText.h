#pragma once

#include "core/domain/message/Message.h"

namespace portal {

QString toText(const Message &message);
QStringList toText(const QList<Message> &messages);

template<typename T>
Result<T> worded(const RuleResult<T> &result)
{
    return result.map_error([](const Refusal &no) { return Error{no.code, toText(no.message)}; });
}

} // namespace portal
