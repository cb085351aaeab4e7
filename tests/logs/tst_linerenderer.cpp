#include "logs/linerenderer.h"

#include <QRandomGenerator>
#include <QTest>

using namespace outrigger::logs;

namespace {

QStringList render(const QByteArrayList& chunks)
{
    LineRenderer renderer(0);
    QStringList texts;
    for (const QByteArray& chunk : chunks) {
        for (const Line& line : renderer.feed(chunk))
            texts.append(line.text);
    }
    return texts << renderer.unfinishedLine().text;
}

} // namespace

class TestLineRenderer : public QObject
{
    Q_OBJECT

private slots:
    void showsWhatATerminalWould()
    {
        QCOMPARE(render({"a\r\nb\n"}), QStringList({"a", "b", ""}));
        QCOMPARE(render({" 10%|#  |\r100%|###|\nnext"}), QStringList({"100%|###|", "next"}));
        QCOMPARE(render({"a long line\r\033[Kshort"}), QStringList{"short"});
        QCOMPARE(render({"1/9\b\b\b2/9"}), QStringList{"2/9"});
    }

    void strayControlsSwallowNothing()
    {
        QCOMPARE(render({"a\033[2J\033[5A\033(0b\016c\n\033]0;title\007d\033P\nlast"}),
                 QStringList({"abc", "d", "last"}));
    }

    void keepsColoursAndOffsets()
    {
        const QList<Line> lines = LineRenderer(100).feed("ok\nan \033[1;31merror\033[0m here\n");
        QVERIFY(lines[0].spans.isEmpty());
        QCOMPARE(lines[1].offset, 103);
        QCOMPARE(lines[1].spans.size(), 1);
        const Line::Span span = lines[1].spans.first();
        QCOMPARE(lines[1].text.mid(span.start, span.length), "error");
        QVERIFY(span.style.isBold && span.style.foreground == (Colour{Colour::Kind::Named, 1}));
    }

    void breaksAnEndlessLineWithoutLoss()
    {
        const QStringList lines = render({QByteArray(10 * LineRenderer::widestLine + 1, 'x')});
        QCOMPARE(lines.size(), 11);
        QCOMPARE(lines.join(QString()).size(), 10 * LineRenderer::widestLine + 1);
    }

    void howTheBytesArriveMakesNoDifference()
    {
        const QByteArrayList pieces{"a",       "loss ",  "\n",     "\r", "\t", "\033[32m",
                                    "\033[0m", "\033[K", "\033[A", "é",  "█",  "中"};
        QRandomGenerator random(4);
        for (int round = 0; round < 500; ++round) {
            QByteArray whole;
            for (int left = random.bounded(30); left > 0; --left)
                whole += pieces[random.bounded(pieces.size())];
            QByteArrayList chunks;
            for (qsizetype at = 0; at < whole.size(); at += chunks.last().size())
                chunks.append(whole.mid(at, 1 + random.bounded(5)));
            QCOMPARE(render(chunks), render({whole}));
        }
    }

    void junkNeverHidesTheNextLine()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 500; ++round) {
            QByteArray junk;
            for (int left = random.bounded(200); left > 0; --left)
                junk += random.bounded(8) == 0 ? '\033' : char(random.bounded(256));
            QCOMPARE(render({junk + "\nTraceback"}).last(), "Traceback");
        }
    }
};

QTEST_GUILESS_MAIN(TestLineRenderer)
#include "tst_linerenderer.moc"
