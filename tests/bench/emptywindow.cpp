// The least that a Qt program with a window does before it can be used: bench_startup's peer.

#include <QApplication>
#include <QWidget>

#include <cstdio>

int main(int argc, char** argv)
{
    class Window : public QWidget
    {
        void paintEvent(QPaintEvent*) override
        {
            std::puts("usable");
            std::fflush(stdout);
        }
    };
    const QApplication application(argc, argv);
    Window window;
    window.resize(1280, 720);
    window.show();
    return QApplication::exec();
}
