#pragma once

#include "cluster/settings.h"
#include "core/task.h"
#include "sites/catalogue.h"

#include <QSettings>
#include <QWidget>

class QComboBox;
class QLabel;

namespace outrigger::gui {

/// Picks a cluster's site profile, asks for the values that it needs, and imports profiles.
class SiteChoice : public QWidget
{
    Q_OBJECT

public:
    /// Starts from the profile and values of `saved`.
    SiteChoice(sites::Catalogue& catalogue, const cluster::Settings& saved, QSettings& preferences);

    /// Sets the site and its values.
    void applyTo(cluster::Settings& settings) const;
    /// Selects the profile for the host that is being typed, unless the user has picked one.
    void suggestFor(const QString& host);

signals:
    void changed();
    /// The user picked a profile with this login host.
    void hostOffered(const QString& host);
    void failed(const outrigger::Error& error);

private:
    void fill(const QString& id);
    void showProfile();
    void takePick();
    Task<> importProfile();

    sites::Catalogue& m_catalogue;
    QSettings& m_preferences;
    QMap<QString, QString> m_values;
    bool m_isPicked;
    QComboBox* m_choice;
    QLabel* m_notes;
    QWidget* m_parameters = nullptr;
};

} // namespace outrigger::gui
