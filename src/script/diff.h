#pragma once

#include <QByteArrayList>
#include <QString>

namespace outrigger::script {

struct DiffLine
{
    enum class Kind { Same, Removed, Added };

    Kind kind;
    QByteArray text; ///< The line without its newline.
    int before = 0;  ///< The line's number in the old text, or 0 if it was added.
    int after = 0;   ///< The line's number in the new text, or 0 if it was removed.
};

/// Every line of both texts, in order.
QList<DiffLine> diffLines(const QByteArray& before, const QByteArray& after);

/// The difference as `diff -u` writes it, without the two lines that name the files. Empty if there is none.
QByteArray unifiedDiff(const QByteArray& before, const QByteArray& after);

/// Returns how many characters must be removed or added to turn one text into the other.
qsizetype editDistance(const QString& one, const QString& other);

} // namespace outrigger::script
