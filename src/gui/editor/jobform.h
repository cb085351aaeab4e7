#pragma once

#include "gui/widgets/resourceform.h"

class QComboBox;
class QLineEdit;

namespace outrigger::gui {

/// The whole form of a batch job: its resources, and its name, command, nodes, array, dependency and mail.
class JobForm : public ResourceForm
{
    Q_OBJECT

public:
    /// `jobs` gives the user's active jobs, as ids with their names.
    explicit JobForm(std::function<QList<script::Suggestion>()> jobs, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    QComboBox* m_parts;
    QLineEdit* m_command;
    /// The text before the command was first typed in. Each keystroke starts from it, since half a command, such as
    /// "export", may not read as one.
    std::optional<QByteArray> m_beforeTyping;
    QByteArray m_afterTyping;
};

} // namespace outrigger::gui
