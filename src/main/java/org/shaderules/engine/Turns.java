package org.shaderules.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.shaderules.engine.Report.StandingVeto;

/**
 * The steps of one set on one shader. A later step may take away the reason for an earlier one's veto, and a second run
 * would then change the output. So such a step gets another turn, and those after it too if it then vetoes less.
 */
final class Turns {
    private final Pipeline pipeline;
    private final List<Step> steps;
    private final Run run;
    private final Report report;
    /** By step, from its latest turn. */
    private final List<List<StandingVeto>> vetoes;

    private boolean stopped;

    Turns(Pipeline pipeline, List<Step> steps, Run run, Report report) {
        this.pipeline = pipeline;
        this.steps = steps;
        this.run = run;
        this.report = report;
        vetoes = new ArrayList<>(Collections.nCopies(steps.size(), List.of()));
    }

    /** False if the observer ended the run. */
    boolean takeAll() {
        takeFrom(0);
        for (int index = 0; index < steps.size() - 1; index++) {
            while (!vetoes.get(index).isEmpty() && mayRepeatFrom(index) && vetoesLess(index)) {
                takeFrom(index + 1);
            }
        }
        for (List<StandingVeto> standing : vetoes) {
            report.addVetoes(standing);
        }
        return !stopped;
    }

    /** A user's set may count on running once, and in its place. */
    private boolean mayRepeatFrom(int first) {
        for (Step step : steps.subList(first, steps.size())) {
            if (!step.set().builtIn() || step.set().mayMatchAgain()) {
                return false;
            }
        }
        return true;
    }

    private boolean vetoesLess(int index) {
        int before = vetoes.get(index).size();
        take(index);
        return vetoes.get(index).size() < before;
    }

    private void takeFrom(int first) {
        for (int index = first; index < steps.size(); index++) {
            take(index);
        }
    }

    private void take(int index) {
        Step step = steps.get(index);
        if (stopped) {
            return;
        } else if (!step.has(run.dialect())) {
            report.addSkipped(step.set().name());
            return;
        }
        try (Session session = new Session(step.base(run.dialect()), run)) {
            session.run(pipeline.options());
            if (pipeline.isVerified(step)) {
                session.verify();
            }
            session.countFirings(report);
            vetoes.set(index, session.standingVetoes());
            stopped = session.stopped();
        }
    }
}
