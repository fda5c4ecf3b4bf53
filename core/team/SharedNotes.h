#pragma once

#include "core/outbox/Scrubbing.h"

#include <QJsonArray>
#include <QJsonObject>

/// Notes and erasures on their way between a desk and its team. Each call belongs in a transaction.
namespace portal::shared {

inline constexpr int notesPerPage = 200;

/// The next notes that the team lacks. None while its database is of a format without notes.
QJsonArray unsharedNotes(Sql &sql);
void noteShared(Sql &sql, const QJsonArray &notes);

/// The place after which to ask for the team's notes.
qint64 lastNote(Sql &sql);
void takeNotes(Sql &sql, const QJsonArray &notes);

/// The request that erases a customer in the team's database.
QJsonObject requestToErase(Sql &sql, const Erasure &erasure, const Mentions &mentions);
/// One from before the team, or one that the team's database has lost.
std::optional<Erasure> unsharedErasure(Sql &sql);
/// Takes the roster's. Each that is new here is then unfinished.
void takeErasures(Sql &sql, const QJsonArray &list);

/// For when the team's database has gone back in time, or the desk has left.
void forgetWhatTheTeamHas(Sql &sql);

} // namespace portal::shared
