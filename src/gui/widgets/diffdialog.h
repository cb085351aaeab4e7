#pragma once

#include <QDialog>

namespace Ui {
class DiffDialog;
}

namespace outrigger::gui {

/// Shows a change to a script for the user to accept. Show it with `runDialog()`.
class DiffDialog : public QDialog
{
    Q_OBJECT

public:
    DiffDialog(const QString& title, const QString& acceptText, QWidget* parent);
    ~DiffDialog() override;

    /// Sets the plain text above the change.
    void setExplanation(const QString& text);
    /// `notes` appear under the lines of `after` that they concern, counted from 1.
    void setTexts(const QByteArray& before, const QByteArray& after, const QMultiMap<int, QString>& notes = {});

protected:
    /// Hides the script behind a link, for a change that the explanation says in full.
    void foldScript();

private:
    std::unique_ptr<Ui::DiffDialog> m_ui;
};

} // namespace outrigger::gui
