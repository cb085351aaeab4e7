#pragma once

#include "gui/widgets/resourceform.h"

class QComboBox;
class QLineEdit;

namespace outrigger::gui {

class LayoutPicture;

/// The whole form of a batch job: its resources, and its name, command, launch, nodes, tasks, array, dependency and
/// mail.
class JobForm : public ResourceForm
{
    Q_OBJECT

public:
    /// `jobs` gives the user's active jobs, as ids with their names.
    explicit JobForm(std::function<QList<script::Suggestion>()> jobs, QWidget* parent = nullptr);

protected:
    void refresh() override;

private:
    void addTaskFields();
    void refreshLaunch();

    QComboBox* m_parts;
    QComboBox* m_launch;
    ChoiceBox* m_tasks = nullptr;
    LayoutPicture* m_picture;
    QLineEdit* m_command;
    /// The script as it was before the user began typing the command. Each keystroke is applied to this text, since a
    /// half-typed command, such as "export", may not parse as one.
    std::optional<QByteArray> m_beforeTyping;
    QByteArray m_afterTyping;
};

} // namespace outrigger::gui
