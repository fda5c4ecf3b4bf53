#pragma once

#include "core/domain/books/Tally.h"

namespace portal {

QString toText(Tally tally);
/// "$120.50", "$120.50 + up to $30.00", "2 not known"; empty for a sum of nothing.
QString toText(const Sum &sum);
/// "$120.50; up to €30.00; 2 not known".
QString toText(const Sums &sums);

} // namespace portal
