#pragma once

#include <QCoreApplication>

class QMenu;

namespace outrigger::gui {

class MainWindow;

/// Fills the window's menu bar.
class Menus
{
    Q_DECLARE_TR_FUNCTIONS(outrigger::gui::Menus)

public:
    static void addTo(MainWindow* window);

private:
    static void fillFile(QMenu* menu, MainWindow* window);
    static void fillEdit(QMenu* menu, MainWindow* window);
    static void fillView(QMenu* menu, MainWindow* window);
    static void fillHelp(QMenu* menu, MainWindow* window);
};

} // namespace outrigger::gui
