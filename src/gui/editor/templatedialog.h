#pragma once

#include "core/task.h"
#include "script/templates.h"

#include <QDialog>

namespace Ui {
class TemplateDialog;
}

namespace outrigger::gui {

/// Picks a template, built in or the user's own, with a preview. Show it with `runDialog()`.
class TemplateDialog : public QDialog
{
    Q_OBJECT

public:
    TemplateDialog(const script::Target& target, const QString& clusterName, const QString& configFolder,
                   QWidget* parent);
    ~TemplateDialog() override;

    const script::Template& chosen() const;

private:
    void preview();
    Task<> deleteChosen();

    QList<script::Template> m_templates;
    QPushButton* m_delete;
    std::unique_ptr<Ui::TemplateDialog> m_ui;
};

/// Asks for a name, and saves `text` as one of the user's templates. Cancelling is not an error.
Task<Result<>> saveAsTemplate(QWidget* parent, QString configFolder, QByteArray text);

} // namespace outrigger::gui
