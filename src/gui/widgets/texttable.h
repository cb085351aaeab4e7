#pragma once

#include <QTreeView>

namespace outrigger::gui {

/// A table of plain text that asks for each cell only when it is shown, so it can have any number of rows.
class TextTable : public QTreeView
{
public:
    using Cell = std::function<QString(int row, int column)>;

    /// The first column takes the spare width.
    TextTable(const QString& objectName, const QString& accessibleName, const QStringList& headings);
    /// For Designer files. Call `setHeadings()` next.
    explicit TextTable(QWidget* parent);

    void setHeadings(const QStringList& headings);
    void setRows(qsizetype count, Cell cell);
    QList<int> selectedRows() const;

private:
    class Model;
    Model* m_model;
};

} // namespace outrigger::gui
