package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shaderules.cli.Arguments.Assignment;
import org.shaderules.cli.files.ConfinedIncludes;
import org.shaderules.cli.files.FileFault;
import org.shaderules.cli.files.Input;
import org.shaderules.cli.files.Inputs;
import org.shaderules.cli.files.Output;
import org.shaderules.cli.files.Outputs;
import org.shaderules.compare.Comparison;
import org.shaderules.compare.Findings;
import org.shaderules.compare.RuleSets;
import org.shaderules.compare.report.HtmlReport;
import org.shaderules.compare.report.JsonReport;
import org.shaderules.compare.report.TextReport;
import org.shaderules.compare.timing.TimingException;

/** {@code shaderules compare}: turns its flags into a {@link Comparison}, and the findings into reports. */
final class CompareCommand implements Command {
    private static final Flag TIME = Flag.single("time", "SECONDS", "take about this long (default: 30)");
    private static final Flag PROFILE = Flag.toggle("profile", "show where the time goes, and quadratic joins");
    private static final Flag JSON = Flag.toggle("json", "print JSON; the table then goes to standard error");
    private static final Flag HTML = Flag.single("html", "FILE", "write a page with charts, shaders and diffs");

    @Override
    public String name() {
        return "compare";
    }

    @Override
    public String summary() {
        return "measure rule sets against each other on your shaders";
    }

    @Override
    public String operands() {
        return "INPUT...";
    }

    @Override
    public List<Flag> flags() {
        List<Flag> flags = new ArrayList<>(List.of(
                CandidateFlags.RULES,
                CandidateFlags.SET,
                CandidateFlags.PEER,
                TIME,
                PROFILE,
                JSON,
                HTML,
                EngineFlags.LIMIT));
        flags.addAll(ShaderFlags.ALL);
        return flags;
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        return new Invocation(arguments, console).run();
    }

    /** One run of the command. Being a class of its own, it keeps the comparison's classes out of other commands' start. */
    private static final class Invocation {
        private final Arguments arguments;
        private final Console console;
        private final EngineFlags engineFlags;
        private final Comparison comparison = new Comparison();

        private final List<ConfinedIncludes> includes = new ArrayList<>();
        private final Map<String, Integer> limits = new LinkedHashMap<>();

        Invocation(Arguments arguments, Console console) {
            this.arguments = arguments;
            this.console = console;
            engineFlags = new EngineFlags(arguments, console);
        }

        int run() throws IOException {
            try {
                return compare();
            } catch (IllegalArgumentException e) {
                throw new WrongUsage(String.valueOf(e.getMessage()));
            } catch (TimingException e) {
                console.tell(Main.PROGRAM + ": error: " + e.getMessage() + "\n");
                return FAILURE;
            }
        }

        private int compare() throws IOException {
            CandidateFlags candidates = new CandidateFlags(arguments, console);
            configure(candidates);
            ShaderFlags shaders = new ShaderFlags(arguments, console);
            Inputs inputs = shaders.inputs(null);
            Output page = arguments.has(HTML) ? page(inputs, candidates) : null;
            boolean complete = shaders.tellRemarks(inputs);
            int read = addShaders(shaders, inputs);
            if (read == 0) {
                console.tell(Messages.error(Main.PROGRAM, "there is no shader to compare"));
                return FAILURE;
            }
            Findings findings;
            try (StepProgress progress = new StepProgress(console)) {
                findings = comparison.listener(progress).run();
            }
            report(findings, page);
            return complete && read == inputs.found().size() && !findings.hasFailures() ? SUCCESS : FAILURE;
        }

        private void configure(CandidateFlags candidates) {
            candidates.pipelines().forEach(comparison::candidate);
            candidates.peers().forEach(comparison::candidate);
            for (Assignment limit : arguments.assignments(EngineFlags.LIMIT)) {
                limits.put(limit.name(), EngineFlags.value(limit));
            }
            limits.forEach(comparison::limit);
            comparison
                    .time(Duration.ofSeconds(arguments.count(TIME, (int) Comparison.DEFAULT_TIME.toSeconds())))
                    .profile(arguments.has(PROFILE));
        }

        /** Refuses a page that cannot be written before any time is spent on it. */
        private Output page(Inputs inputs, CandidateFlags candidates) throws FileFault {
            Output page = new Outputs(inputs.found())
                    .extra(console.path(arguments.value(HTML).orElseThrow()));
            page.mustBeWritable();
            for (RuleSets pipeline : candidates.pipelines()) {
                for (Path file : pipeline.builder(limits).build().ruleFiles()) {
                    page.mustNotReplace(file);
                }
            }
            return page;
        }

        /** Returns how many could be read. */
        private int addShaders(ShaderFlags shaders, Inputs inputs) {
            int sizeLimit = engineFlags.inputLimit();
            for (Input input : inputs.found()) {
                try {
                    ConfinedIncludes own = shaders.includes(input, sizeLimit);
                    comparison.shader(
                            input.name(),
                            input.read(console.in(), sizeLimit),
                            shaders.settings().withIncludes(own));
                    includes.add(own);
                } catch (FileFault e) {
                    console.tell(Messages.error(input.name(), FileFault.reason(e)));
                }
            }
            return includes.size();
        }

        private void report(Findings findings, @Nullable Output page) throws IOException {
            findings.standings().stream()
                    .flatMap(standing -> standing.failures().stream())
                    .map(failure -> failure.message().replace(failure.shader(), Printable.line(failure.shader())))
                    .distinct()
                    .forEach(message -> console.tell(message + "\n"));
            if (arguments.has(JSON)) {
                console.tell(TextReport.of(findings));
                console.print(JsonReport.of(findings));
            } else {
                console.print(TextReport.of(findings));
            }
            if (page != null) {
                for (ConfinedIncludes own : includes) {
                    for (Path file : own.read()) {
                        page.mustNotReplace(file);
                    }
                }
                page.write(HtmlReport.of(findings).getBytes(UTF_8));
            }
        }
    }
}
