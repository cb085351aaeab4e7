#include "script/span.h"

#include <algorithm>

namespace outrigger::script {

QByteArray applyEdits(const QByteArray& text, Edits edits)
{
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.span.begin, edit.span.end); });
    QByteArray result;
    qsizetype copied = 0;
    for (const Edit& edit : std::as_const(edits)) {
        if (edit.span.begin < copied)
            continue;
        result += text.sliced(copied, edit.span.begin - copied) + edit.text;
        copied = edit.span.end;
    }
    return result + text.sliced(copied);
}

} // namespace outrigger::script
