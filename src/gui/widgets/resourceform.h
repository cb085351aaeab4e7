#pragma once

#include "cluster/environments.h"
#include "script/assist.h"
#include "script/setup.h"

#include <QWidget>

#include <array>

class QFormLayout;
class QLabel;
class QPushButton;

namespace outrigger::gui {

class ChoiceBox;

/// Partition, account, QOS, time, GPUs, CPUs, memory and environment, as a view of a script's text.
/// It holds no values of its own: give it a script, and read the changed one. Its fields' object names are
/// "partition", "account", "qos", "time", "gpuType", "gpuCount", "cpus", "memory", "modules", "python", "container".
class ResourceForm : public QWidget
{
    Q_OBJECT

public:
    explicit ResourceForm(QWidget* parent = nullptr);
    ~ResourceForm() override;

    void setScript(const script::Script& script);
    const script::Script& script() const { return m_script; }
    /// Applies what is still being typed in a field. Call it before using the script.
    void finishTyping();
    void setTarget(const script::Target& target);
    /// What the Python and container fields offer: see `cluster::EnvironmentList`.
    void setEnvironments(const cluster::Environments& environments);
    /// Rewrites the script's Python and container lines as if they were chosen now. Use it for a saved script that the
    /// user does not edit.
    void renewSoftware();

    /// The fields that few jobs need are folded at first.
    void setUnfolded(bool isUnfolded);
    QList<QWidget*> fields() const;
    /// Explains the field under the pointer or the cursor. An owner that scrolls the form moves it below the scroll
    /// area.
    QLabel* explanation() const { return m_explanation; }

signals:
    void foldingChanged(bool isUnfolded);
    /// The user changed a field. `continues` is true for a further keystroke in the same one.
    void edited(const QByteArray& text, bool continues);

protected:
    struct Field
    {
        QString name;
        QString label;
        QString whenEmpty;
        std::function<QByteArray()> read;
        std::function<QByteArray(const QByteArray& value)> write; ///< Returns the script's whole new text.
        std::function<QList<script::Suggestion>()> choices;
        bool picksAdd = false; ///< The value is a list, and a choice is added to it.
    };
    enum Section { Job, Resources, Software, Folded };

    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    /// A field for one option's value.
    Field optionField(const QByteArray& option, const QString& label, const QString& whenEmpty,
                      const QByteArrayList& usual = {});
    ChoiceBox* addField(Section section, const Field& field);
    void addRow(Section section, const QString& label, QWidget* widget);
    void setLabel(QWidget* field, const QString& text);
    void setRowVisible(QWidget* field, bool visible);
    void commit(const QByteArray& text, bool continues = false);
    virtual void refresh();

    const script::Target& target() const { return m_target; }
    int part() const { return std::min(m_part, m_script.partCount() - 1); }
    void setPart(int part);

private:
    void addPlaceFields();
    void addGpuFields();
    void addSizeFields();
    void addSoftwareFields();
    QByteArray withGpuRequest(const QByteArray& type, int count) const;
    QString partitionName() const;
    QByteArray memoryOption() const;
    bool comesWithGpus() const;

    script::Script m_script;
    script::Target m_target;
    int m_part = 0;
    cluster::Environments m_environments;
    std::array<QFormLayout*, 4> m_sections{};
    QList<std::pair<Field, ChoiceBox*>> m_fields;
    QLabel* m_partitionNote;
    QPushButton* m_unfold;
    QWidget* m_folded;
    QLabel* m_explanation;
};

} // namespace outrigger::gui
