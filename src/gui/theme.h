#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QObject>

#include <array>

namespace outrigger::gui {

/// What a colour means.
enum class Tone { Neutral, Info, Good, Warning, Bad };

struct ToneColours
{
    QColor text;   ///< Readable on `fill`, on `wash` and on the window.
    QColor fill;   ///< The background of a pill.
    QColor wash;   ///< The background of a card.
    QColor border; ///< The outline of a card.
    QColor solid;  ///< The colour of dots and bars.
};

/// Every colour in the window comes from here. Read them when painting, since the theme can change.
struct Colours
{
    const ToneColours& operator[](Tone tone) const { return tones[size_t(tone)]; }

    bool isDark = false;
    QColor window;
    QColor panel;
    QColor code;
    QColor line;
    QColor outline;
    QColor text;
    QColor muted;
    QColor accent;
    QColor selection;
    std::array<ToneColours, 5> tones;
    std::array<QColor, 8> terminal; ///< Black, red, green, yellow, blue, magenta, cyan, white.
};

class Theme : public QObject
{
    Q_OBJECT

public:
    enum class Mode { System, Light, Dark };

    static Theme& instance();

    /// Returns the mode with this name in the settings. Any other name means the system's theme.
    static Mode modeNamed(const QString& name);

    void apply(Mode mode);
    /// Sets whether the desktop prefers dark. If it does not, the system's palette decides.
    void setSystemPreference(bool prefersDark);
    const Colours& colours() const { return m_colours; }

signals:
    void changed();

private:
    Theme();

    bool wantsDark() const;

    Mode m_mode = Mode::System;
    bool m_isPaletteDark;
    bool m_systemPrefersDark = false;
    Colours m_colours;
};

inline const Colours& colours()
{
    return Theme::instance().colours();
}

/// resources/icons/NAME.svg, drawn in `colour`.
QIcon tintedIcon(const QString& name, const QColor& colour);
QFont codeFont();
/// The application's font, scaled.
QFont uiFont(qreal scale, QFont::Weight weight = QFont::Normal);

} // namespace outrigger::gui
