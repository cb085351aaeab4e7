#pragma once

#include <QCoreApplication>

namespace outrigger {

using namespace Qt::StringLiterals;

/// The translation context of text outside QObject classes.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(outrigger::Tr)
};

} // namespace outrigger
