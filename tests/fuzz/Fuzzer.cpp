#include "tests/fuzz/Targets.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

using namespace portal::test;

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t maxSize);

namespace {

FuzzTarget chosenTarget()
{
    static const FuzzTarget target = fuzzTargetNamed(qEnvironmentVariable("FUZZ_TARGET"));
    return target;
}

QJsonValue anyOddValue(QRandomGenerator &random)
{
    static const QJsonArray odd =
        QJsonDocument::fromJson(R"([null, true, false, 0, 1, -1, 0.5, 1e-9, 1e300, -1e300,
        2147483647, 9007199254740993, 9223372036854775807, -9223372036854775807, "", "0", "-0.01", "1e9", "0.005",
        "99999999999999.9999", "-99999999999999.9999", "JPY", "KWD", "CLF", "XXX", "refunded", "cancelled",
        "0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z", [], {}])")
            .array();
    return odd[random.bounded(odd.size())];
}

/// Qt's JSON parser is not instrumented, so changing bytes would seldom get past it. This changes
/// one value, and keeps the rest whole.
QJsonValue mutated(const QJsonValue &value, QRandomGenerator &random)
{
    const bool goesDeeper = random.bounded(12) > 0;
    if (QJsonObject object = value.toObject(); !object.isEmpty() && goesDeeper) {
        const QString key = object.keys().at(random.bounded(object.size()));
        object[key] =
            random.bounded(30) == 0 ? QJsonValue::Undefined : mutated(object.value(key), random);
        return object;
    }
    if (QJsonArray array = value.toArray(); !array.isEmpty() && goesDeeper) {
        const qsizetype index = random.bounded(array.size());
        if (random.bounded(8) == 0) {
            array.append(array.at(index));
        } else {
            array[index] = mutated(array.at(index), random);
        }
        return array;
    }
    if (value.isString() && random.bounded(3) == 0) {
        QByteArray text = value.toString().toUtf8();
        const size_t size = text.size();
        text += QByteArray(16, ' ');
        return QString::fromUtf8(text.left(qsizetype(
            LLVMFuzzerMutate(reinterpret_cast<uint8_t *>(text.data()), size, text.size()))));
    }
    return anyOddValue(random);
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv);
    if (!chosenTarget()) {
        qFatal("Set FUZZ_TARGET to the name of a folder in tests/fuzz/cases");
    }
    return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize, unsigned seed)
{
    QJsonObject json =
        QJsonDocument::fromJson(QByteArray(reinterpret_cast<char *>(data), qsizetype(size)))
            .object();
    if (chosenTarget() != fuzzReplies || json.isEmpty()) {
        return LLVMFuzzerMutate(data, size, maxSize);
    }
    QRandomGenerator random(seed);
    if (random.bounded(20) == 0) {
        json["status"] = std::array{200, 201, 202, 400, 403, 404, 409, 500}.at(random.bounded(8));
    }
    json["bodies"] = mutated(json.value("bodies"), random);
    const QByteArray bytes =
        QJsonDocument(json).toJson(QJsonDocument::Compact).left(qsizetype(maxSize));
    std::ranges::copy(bytes, data);
    return bytes.size();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QString broken =
        chosenTarget()(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    if (!broken.isEmpty()) {
        qFatal("Broken: %s", qPrintable(broken));
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
