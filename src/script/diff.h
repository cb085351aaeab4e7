#pragma once

#include <QByteArrayList>
#include <QString>

namespace outrigger::script {

struct DiffLine
{
    enum class Kind { Same, Removed, Added };

    Kind kind;
    QByteArray text; ///< Without its newline.
    int before = 0;  ///< Its number in the old text; 0 if it was added.
    int after = 0;   ///< Its number in the new text; 0 if it was removed.
};

/// Every line of both texts, in order.
QList<DiffLine> diffLines(const QByteArray& before, const QByteArray& after);

/// How many characters must be removed or added to make one of the other.
qsizetype editDistance(const QString& one, const QString& other);

} // namespace outrigger::script
