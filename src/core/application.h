#pragma once

namespace outrigger {

/// Names the application and loads the translation for the user's language. Both programs call it first.
void setUpApplication();

} // namespace outrigger
