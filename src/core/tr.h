#pragma once

#include <QCoreApplication>

namespace outrigger {

using namespace Qt::StringLiterals;

/// The translation context of text outside QObject classes.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(outrigger::Tr)
};

/// Translates text from resources/, which scripts/translations.py collects. A user's own text stays as it is.
inline QString translateData(const QString& text)
{
    return QCoreApplication::translate("data", text.toUtf8().constData());
}

} // namespace outrigger
