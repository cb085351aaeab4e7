#include "gui/widgets/card.h"
#include "gui/widgets/clickguard.h"
#include "gui/widgets/dialogs.h"
#include "gui/widgets/noticeoverlay.h"
#include "support/await.h"

#include <QScrollArea>
#include <QStandardItemModel>
#include <QTableView>
#include <QToolTip>
#include <QTreeView>
#include <QWindow>

using namespace outrigger;
using namespace outrigger::gui;

/// Clicks go to the system's window, as a real pointer's do.
class TestClickGuard : public QObject
{
    Q_OBJECT

    static QPoint spotOf(const QWidget* widget) { return widget->mapTo(widget->window(), widget->rect().center()); }
    static void paint() { QTest::qWait(10); }
    static void lookAtIt()
    {
        paint();
        QTest::qWait(int(ClickGuard::reactionTime.count()) * 11 / 10);
    }

    void click(QPoint spot) const { QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, spot); }

    QPushButton* counted(QPushButton* button, const QString& name)
    {
        connect(button, &QPushButton::clicked, this, [this, name] { m_clicked.append(name); });
        return button;
    }

    /// A strip with its button where Submit is without it.
    Card* addCard(const QString& name)
    {
        auto* card = new Card(Card::Shape::Strip);
        counted(card->addButton("Stop", "stop"), name);
        card->present(Tone::Info, name);
        m_column->insertWidget(0, card);
        return card;
    }

    std::unique_ptr<QWidget> m_window;
    QVBoxLayout* m_column = nullptr;
    QPushButton* m_submit = nullptr;
    QStringList m_clicked;

private slots:
    void init()
    {
        ClickGuard::install();
        m_clicked.clear();
        m_window = std::make_unique<QWidget>();
        m_window->resize(500, 400);
        m_column = tightLayout<QVBoxLayout>(m_window.get());
        m_submit = counted(button("Submit", "submit"), "submit");
        m_submit->setFixedHeight(40);
        m_column->addWidget(m_submit);
        m_column->addStretch();
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    }

    void cleanup() { m_window.reset(); }

    void dropsAClickMeantForACardThatHasGone()
    {
        Card* card = addCard("banner");
        lookAtIt();
        const QPoint spot = spotOf(card->findChild<QPushButton*>());
        card->hide();
        paint();
        QCOMPARE(m_window->childAt(spot), m_submit);
        click(spot);
        QCOMPARE(m_clicked, QStringList());
        EVENTUALLY(QToolTip::text().contains("The click was ignored"));

        lookAtIt();
        click(spot);
        click(spot);
        QCOMPARE(m_clicked, QStringList({"submit", "submit"}));
    }

    void dropsAClickOnTheSameButtonOfAnotherCard()
    {
        const Card* first = addCard("first");
        lookAtIt();
        const QPoint spot = spotOf(first->findChild<QPushButton*>());
        addCard("second");
        paint();
        click(spot);
        QCOMPARE(m_clicked, QStringList());
        lookAtIt();
        click(spot);
        QCOMPARE(m_clicked, QStringList{"second"});
    }

    void dropsAClickOnAButtonThatChangesItsWords()
    {
        lookAtIt();
        m_submit->setText("Delete");
        click(spotOf(m_submit));
        lookAtIt();
        QTest::mousePress(m_window->windowHandle(), Qt::LeftButton, {}, spotOf(m_submit));
        QVERIFY(m_submit->isDown());
        m_submit->setText("Delete all");
        QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton, {}, spotOf(m_submit));
        QCOMPARE(m_clicked, QStringList());
    }

    void dropsClicksAsADialogComesAndGoes()
    {
        lookAtIt();
        confirm(m_window.get(), {"Cancel this job?", {}, "Cancel job"});
        const QPointer<QDialog> dialog = m_window->findChild<QDialog*>();
        QVERIFY(QTest::qWaitForWindowExposed(dialog.get()));
        const QPoint accept = spotOf(counted(dialog->findChild<QPushButton*>("accept"), "accept"));
        QTest::mouseClick(dialog->windowHandle(), Qt::LeftButton, {}, accept);
        QCOMPARE(m_clicked, QStringList());

        lookAtIt();
        QTest::mouseClick(dialog->windowHandle(), Qt::LeftButton, {}, accept);
        // The second half of a double click.
        click(spotOf(m_submit));
        QCOMPARE(m_clicked, QStringList{"accept"});
    }

    void dropsAClickOnWhatANoticeCovered()
    {
        m_submit->setFixedHeight(400);
        auto* notice = new Card(Card::Shape::Strip);
        notice->addDismissButton();
        (new NoticeOverlay(m_submit, {notice}))->show();
        notice->present(Tone::Info, "Notice");
        lookAtIt();
        QCOMPARE(m_submit->geometry(), QRect(0, 0, 500, 400));
        const QPoint dismiss = spotOf(notice->findChild<QPushButton*>());
        click(dismiss);
        QVERIFY(notice->isHidden());
        paint();
        QCOMPARE(m_window->childAt(dismiss), m_submit);
        click(dismiss);
        QCOMPARE(m_clicked, QStringList());
        click({10, 10});
        QCOMPARE(m_clicked, QStringList{"submit"});
    }

    void dropsAClickOnARowThatTookAnothersPlace_data()
    {
        QTest::addColumn<bool>("isTree");
        QTest::newRow("tree") << true;
        QTest::newRow("table") << false;
    }

    void dropsAClickOnARowThatTookAnothersPlace()
    {
        QFETCH(bool, isTree);
        QAbstractItemView* list = isTree ? static_cast<QAbstractItemView*>(new QTreeView) : new QTableView;
        auto* model = new QStandardItemModel(list);
        for (const char* name : {"a", "b", "c"})
            model->appendRow(new QStandardItem(QString::fromLatin1(name)));
        list->setModel(model);
        m_column->insertWidget(1, list, 1);
        lookAtIt();
        const auto clickRow = [&](int row) {
            click(list->viewport()->mapTo(m_window.get(), list->visualRect(model->index(row, 0)).center()));
            return list->selectionModel()->selectedIndexes().value(0).data().toString();
        };
        model->insertRow(1, new QStandardItem("new"));
        paint();
        QCOMPARE(clickRow(2), "");
        QCOMPARE(clickRow(0), "a");
        lookAtIt();
        QCOMPARE(clickRow(2), "b");
    }

    void letsAClickThroughWhereNothingChanged()
    {
        Card* card = addCard("first");
        lookAtIt();
        card->clearButtons();
        const QPushButton* again = counted(card->addButton("Stop", "stop"), "again");
        m_column->setContentsMargins(0, 3, 0, 0);
        paint();
        click(spotOf(again));
        click(spotOf(m_submit));
        QCOMPARE(m_clicked, QStringList({"again", "submit"}));
    }

    void letsAClickThroughAfterTheUserHasScrolled()
    {
        auto* page = new QWidget;
        page->setFixedSize(300, 2000);
        QPushButton* lower = counted(new QPushButton("Lower", page), "lower");
        lower->move(0, 150);
        auto* area = new QScrollArea;
        area->setWidget(page);
        m_column->insertWidget(1, area, 1);
        lookAtIt();
        const QPoint before = spotOf(lower);
        QWheelEvent wheel(before, m_window->mapToGlobal(before), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(area->viewport(), &wheel);
        paint();
        QVERIFY(before.y() - spotOf(lower).y() > lower->height());
        click(spotOf(lower));
        QCOMPARE(m_clicked, QStringList{"lower"});
    }
};

QTEST_MAIN(TestClickGuard)
#include "tst_clickguard.moc"
