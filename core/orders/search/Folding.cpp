#include "core/orders/search/Folding.h"

#include <QHash>
#include <QThreadStorage>

#include <memory>
#include <unicode/translit.h>

namespace portal {
namespace {

std::unique_ptr<icu::Transliterator> makeTransliterator()
{
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Transliterator> transliterator(icu::Transliterator::createInstance(
        "NFKD; [[:Nonspacing Mark:][:Format:]] Remove; Latin-ASCII; Katakana-Hiragana",
        UTRANS_FORWARD, status));
    if (!transliterator) {
        qFatal("ICU lacks its transliteration data: %s", u_errorName(status));
    }
    return transliterator;
}

struct Folder
{
    std::shared_ptr<icu::Transliterator> transliterator = makeTransliterator();
    QHash<char32_t, QString> known;
};

/// ICU takes microseconds for each call, and a million orders have only some thousand characters.
const QString &foldedByIcu(char32_t character)
{
    static QThreadStorage<Folder> folders;
    auto &[transliterator, known] = folders.localData();
    auto entry = known.find(character);
    if (entry == known.end()) {
        icu::UnicodeString text(static_cast<UChar32>(character));
        transliterator->transliterate(text.foldCase());
        text.foldCase();
        entry = known.insert(character, QString::fromUtf16(text.getBuffer(), text.length()));
    }
    return *entry;
}

} // namespace

QString folded(const QString &text)
{
    QString result;
    result.reserve(text.size());
    for (const char32_t character : text.toUcs4()) {
        if (character < 0x80) {
            result += QChar(character).toLower();
        } else {
            result += foldedByIcu(character);
        }
    }
    return result.remove('\'');
}

QString spelledOut(const QString &text)
{
    QString spelled = text.normalized(QString::NormalizationForm_C).toLower();
    return folded(spelled.replace(u'ä', "ae")
                      .replace(u'ö', "oe")
                      .replace(u'ü', "ue")
                      .replace(u'ø', "oe")
                      .replace(u'å', "aa"));
}

} // namespace portal
