#include "environment/formerchanges.h"

#include "environment/environmentchange.h"

namespace outrigger::environment {

QByteArray replacementFor(const QByteArray& formerScript)
{
    // Each kind of old script is recognised by a line that only it had.
    static const QList<std::pair<QByteArray, QStringList>> kinds{
        {"\noriginal=$folder.before-move\n", {"move.sh", "former-move.sh"}},
        {"\nmark=\"# Outrigger ${chore##*/}\"\n", {"append.sh", "keep.sh"}},
        {"\nkept=$environment/.outrigger-kept-${chore##*/}\n", {"former-packages.sh"}},
        {"\nwork=$work_folder/.outrigger-build-${chore##*/}\n", {"image.sh"}},
        {"\nmake_venv() {\n", {"environment.sh", "keep.sh"}},
        {"\n    rm -r -- \"$path\"\n", {"remove.sh", "keep.sh"}},
        {"\nrestore() {\n", {"former-edit.sh", "keep.sh"}}};
    for (const auto& [line, files] : kinds) {
        if (formerScript.contains(line))
            return ChangeScript().with(files);
    }
    // The remaining kinds only remove an empty folder, or have no undo.
    return {};
}

} // namespace outrigger::environment
