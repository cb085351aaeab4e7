#pragma once

#include <QByteArrayList>

// What the fault run and its subject agree on.
//
// The subject reads "ACTIVITY NUMBER" lines, and answers each with "ok", "failed" or "unknown", the same two words and
// a remark. Unasked, it prints "ready", "offline", and "wrong REMARK" when it sees what must never be.

namespace outrigger::test {

/// A script that tells by itself whether it is whole.
inline QByteArray scriptOfVersion(int version)
{
    const QByteArray line = "# " + QByteArray::number(version) + '\n';
    return "#!/bin/bash\n" + line.repeated(20'000 + version % 7 * 1000);
}

/// -1 if it is damaged.
inline int versionOf(const QByteArray& script)
{
    const int version = script.left(40).split('\n').value(1).mid(2).toInt();
    return script == scriptOfVersion(version) ? version : -1;
}

} // namespace outrigger::test
