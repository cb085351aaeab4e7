#pragma once

#include "gui/context.h"

#include <QComboBox>

namespace outrigger::gui {

/// Picks one of the user's clusters, and keeps up with the list.
class ClusterChoice : public QComboBox
{
    Q_OBJECT

public:
    enum class Choices { One, OneOrAll };

    explicit ClusterChoice(Context& context, Choices choices = Choices::One, QWidget* parent = nullptr);
    /// For Designer files. Call `follow()` next.
    explicit ClusterChoice(QWidget* parent);

    /// Lists the clusters, from now on. Call it only once.
    void follow(Context& context, Choices choices = Choices::One);

    /// Null for "All clusters", and while there is none.
    cluster::ClusterPtr cluster() const;
    void setCluster(const cluster::ClusterPtr& cluster);

private:
    Context* m_context = nullptr;
};

} // namespace outrigger::gui
