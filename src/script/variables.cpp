#include "script/variables.h"

#include "core/text.h"

namespace outrigger::script {

const QMap<QByteArray, QByteArrayList>& slurmVariables()
{
    static const QMap<QByteArray, QByteArrayList> table = [] {
        QMap<QByteArray, QByteArrayList> variables;
        for (const QByteArray& line : resource("sbatch/variables.txt").trimmed().split('\n')) {
            const QByteArrayList words = line.split(' ');
            variables.insert(words.first(), words.mid(1));
        }
        return variables;
    }();
    return table;
}

} // namespace outrigger::script
