#pragma once

#include "script/lint.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace outrigger::gui {

/// A script's findings, each with its fix as a button.
class ProblemList : public QWidget
{
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);

    /// `note` says what was, or could not be, checked.
    void setFindings(const QList<script::LintFinding>& findings, const QString& note);

signals:
    void chosen(outrigger::script::Span span);
    void fixWanted(const outrigger::script::Fix& fix);
    void fixAllWanted();

private:
    QWidget* buttonFor(int row);

    QList<script::LintFinding> m_findings;
    QLabel* m_summary;
    QLabel* m_note;
    QPushButton* m_fixAll;
    QTreeWidget* m_rows;
};

} // namespace outrigger::gui
