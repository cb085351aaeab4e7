#pragma once

#include "script/request.h"
#include "slurm/facts.h"

// Which of the user's accounts and QOS a partition admits.

namespace outrigger::script {

/// An empty value stands for the user's default.
struct Access
{
    bool operator==(const Access&) const = default;

    static Access of(const Request& request);

    QString account;
    QString qos;
};

/// The account and QOS nearest to `wanted` that the partition admits, which is `wanted` itself unless the facts speak
/// against it. Empty if there are none.
std::optional<Access> admittedAccess(const Access& wanted, const slurm::Partition& partition,
                                     const slurm::Facts& facts);

/// Changes the account or QOS of a part of the job where its partition would not admit them.
QByteArray withAdmittedAccess(const QByteArray& text, const slurm::Facts& facts, int part = 0);

} // namespace outrigger::script
