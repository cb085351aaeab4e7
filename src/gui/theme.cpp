#include "gui/theme.h"

#include "core/system.h"
#include "core/text.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace outrigger::gui {
namespace {

// clang-format off
Colours lightColours()
{
    return {false, 0xffffff, 0xf3f5f8, 0xf6f8fa, 0xe3e7ed, 0xc9d0db, 0x1c2433, 0x606b7d, 0x1b5cc8, 0xe3ecfc,
            {{{0x4b5565, 0xe8ebf0, 0xf6f8fa, 0xd5dae2, 0x98a2b3},
              {0x174ea6, 0xdce8fc, 0xf1f6fe, 0xb4cdf5, 0x1b62d8},
              {0x146c38, 0xdcf3e4, 0xf1fbf4, 0xa9dcba, 0x1a8f4a},
              {0x7d5200, 0xfcefcf, 0xfffaee, 0xeccb7a, 0xb97a00},
              {0xb3261e, 0xfde1de, 0xfff5f4, 0xf3b4ae, 0xd6362b}}},
            {0x1c2433, 0xb3261e, 0x146c38, 0x8a5a00, 0x1b5cc8, 0x8e2fb0, 0x0b7285, 0x606b7d}};
}

Colours darkColours()
{
    return {true, 0x171b22, 0x1e232c, 0x11151b, 0x2b323d, 0x414b5a, 0xe2e7ef, 0x9aa5b6, 0x7fb0ff, 0x24344f,
            {{{0xb9c2d0, 0x2e3541, 0x1e232c, 0x414b5a, 0x6f7a8b},
              {0x9cc2ff, 0x213553, 0x1a2536, 0x34517f, 0x4d8ef5},
              {0x7edca0, 0x1b3a29, 0x17281f, 0x2d6142, 0x3bb56b},
              {0xf2c765, 0x403315, 0x2a2416, 0x6f5920, 0xdba022},
              {0xff9d94, 0x4a2322, 0x2e1c1d, 0x7a3733, 0xef5a4f}}},
            {0x8a94a4, 0xff8b80, 0x7edca0, 0xf2c765, 0x7fb0ff, 0xd7a0f5, 0x6fd6e6, 0xe2e7ef}};
}
// clang-format on

QPalette paletteOf(const Colours& c)
{
    QPalette palette(c.panel, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.muted);
    }
    palette.setColor(QPalette::Base, c.window);
    palette.setColor(QPalette::AlternateBase, c.panel);
    palette.setColor(QPalette::ToolTipBase, c.window);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Highlight, c[Tone::Info].border);
    palette.setColor(QPalette::Link, c.accent);
    return palette;
}

QString styleSheetOf(const Colours& c)
{
    const Colours light = lightColours();
    const QHash<QString, QColor> names{{"window", c.window},
                                       {"panel", c.panel},
                                       {"code", c.code},
                                       {"line", c.line},
                                       {"outline", c.outline},
                                       {"text", c.text},
                                       {"muted", c.muted},
                                       {"accent", c.accent},
                                       {"selection", c.selection},
                                       {"accentFill", light[Tone::Info].solid},
                                       {"dangerFill", light[Tone::Bad].text}};
    QString sheet = QString::fromUtf8(resource("gui/style.qss"));
    for (const auto& [name, colour] : names.asKeyValueRange())
        sheet.replace(QRegularExpression(u'@' + name + "\\b"), colour.name());
    return sheet;
}

} // namespace

Theme::Theme()
    : m_isPaletteDark(QApplication::palette().window().color().lightness() < 128)
    , m_colours(lightColours())
{
    QApplication::setStyle("Fusion");
}

Theme& Theme::instance()
{
    static Theme theme;
    return theme;
}

Theme::Mode Theme::modeNamed(const QString& name)
{
    return name == "dark" ? Mode::Dark : name == "light" ? Mode::Light : Mode::System;
}

bool Theme::wantsDark() const
{
    return m_mode == Mode::Dark || (m_mode == Mode::System && (m_systemPrefersDark || m_isPaletteDark));
}

void Theme::setSystemPreference(bool prefersDark)
{
    // The palette may have been dark only because of the earlier preference, so it no longer counts.
    if (std::exchange(m_systemPrefersDark, prefersDark))
        m_isPaletteDark = false;
    if (wantsDark() != m_colours.isDark)
        apply(m_mode);
}

void Theme::apply(Mode mode)
{
    m_mode = mode;
    m_colours = wantsDark() ? darkColours() : lightColours();
    QApplication::setPalette(paletteOf(m_colours));
    qApp->setStyleSheet(styleSheetOf(m_colours));
    emit changed();
}

QIcon tintedIcon(const QString& name, const QColor& colour)
{
    static QHash<QString, QIcon> icons;
    QIcon& icon = icons[name + colour.name()];
    if (!icon.isNull())
        return icon;
    QSvgRenderer renderer(resource("icons/" + name + ".svg").replace("currentColor", colour.name().toLatin1()));
    for (const int size : {18, 36, 72}) {
        // Drawing is slow, and only a dense screen needs the larger ones.
        if (size >= 36 * qApp->devicePixelRatio())
            break;
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        renderer.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Windows names Courier New, which is faint at this size.
    if (native::thisSystem() == native::System::Windows)
        font.setFamilies({"Cascadia Mono", "Consolas", "DejaVu Sans Mono", font.family()});
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont uiFont(qreal scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

} // namespace outrigger::gui
