#pragma once

#include "gpuuse/sampler.h"
#include "gui/context.h"
#include "gui/notebooks/tunnelcard.h"
#include "notebooks/notebook.h"

class QPlainTextEdit;

namespace outrigger::gui {

class DiagnosisCard;

/// One notebook: its stage, time left and GPU use, and why it failed if it did.
class NotebookCard : public TunnelCard
{
    Q_OBJECT

public:
    NotebookCard(Context& context, notebooks::Notebook& notebook);
    ~NotebookCard() override;

    notebooks::Notebook& notebook() const { return m_notebook; }
    /// Opens the browser now, or once the notebook is ready.
    void openWhenReady();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void onChanged();
    void showStage();
    void showRunningFacts(const QStringList& facts);
    QString gpuFact() const;
    void sampleGpus(bool isWanted);
    void openBrowser();
    void copyUrl();
    Task<> stop();
    Task<> explainFailure();

    Context& m_context;
    notebooks::Notebook& m_notebook;
    DiagnosisCard* m_diagnosis;
    QPlainTextEdit* m_logTail;
    QPushButton* m_open;
    QPushButton* m_copy;
    QPushButton* m_log;
    QPushButton* m_stop;
    QPushButton* m_dismiss;

    std::optional<Error> m_actionProblem;
    bool m_opensWhenReady = false;
    bool m_isExplained = false;
    bool m_wantsSamples = false;
    /// Set only if this card started the sampler. The card never stops one that another pane started.
    QPointer<gpuuse::Sampler> m_ownSampler;
};

} // namespace outrigger::gui
