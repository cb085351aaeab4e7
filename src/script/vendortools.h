#pragma once

#include "script/script.h"
#include "sites/profile.h"

namespace outrigger::script {

/// A word of a script that only makes sense with one vendor's GPUs.
struct VendorWord
{
    Word word;
    sites::Vendor vendor;
    QByteArray counterpart; ///< The other vendor's word for it; empty if there is none.
    bool needsGpu = false;  ///< It fails in a job with no GPU.
};

/// Leaves out commands that a script runs only on some condition.
QList<VendorWord> vendorWords(const Script& script);

} // namespace outrigger::script
