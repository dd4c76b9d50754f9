package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shaderules.api.UsageException;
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
import org.shaderules.compare.SpirvOpt;
import org.shaderules.compare.report.HtmlReport;
import org.shaderules.compare.report.JsonReport;
import org.shaderules.compare.report.TextReport;
import org.shaderules.compare.timing.TimingException;

/** {@code shaderules compare}: turns its flags into a {@link Comparison}, and the findings into reports. */
final class CompareCommand implements Command {
    private static final Flag RULES =
            Flag.repeated("rules", "SET,...", "add a candidate: sets to run in turn, or copy for none");
    private static final Flag SET = Flag.repeated(
            "set", "SET.OPTION=VALUE", "set an option of the candidate before it, or, if there is none, of all");
    private static final Flag PEER =
            Flag.repeated("peer", "'spirv-opt [FLAG]...'", "add spirv-opt as a candidate, if it is on the path");
    private static final Flag TIME = Flag.single("time", "SECONDS", "take about this long (default: 30)");
    private static final Flag PROFILE = Flag.toggle("profile", "show where the time goes, and quadratic joins");
    private static final Flag JSON = Flag.toggle("json", "print JSON; the table then goes to standard error");
    private static final Flag HTML = Flag.single("html", "FILE", "write a page with charts, shaders and diffs");

    private static final String PROGRAM = "shaderules";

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
        List<Flag> flags = new ArrayList<>(List.of(RULES, SET, PEER, TIME, PROFILE, JSON, HTML, EngineFlags.LIMIT));
        flags.addAll(ShaderFlags.ALL);
        return flags;
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        return new Invocation(arguments, console).run();
    }

    /** One run of the command. Being a class of its own, it keeps the comparison's classes out of other commands' start. */
    private static final class Invocation implements Comparison.Listener {
        private final Arguments arguments;
        private final Console console;
        private final EngineFlags engineFlags;
        private final Comparison comparison = new Comparison();
        private final List<RuleSets> pipelines = new ArrayList<>();
        private final List<ConfinedIncludes> includes = new ArrayList<>();
        private final Map<String, Integer> limits = new LinkedHashMap<>();
        private @Nullable Progress bar;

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
            } catch (UsageException e) {
                throw new WrongUsage(e.reason());
            } catch (TimingException e) {
                console.tell(PROGRAM + ": error: " + e.getMessage() + "\n");
                return FAILURE;
            }
        }

        private int compare() throws IOException {
            configure();
            ShaderFlags shaders = new ShaderFlags(arguments, console);
            Inputs inputs = shaders.inputs(null);
            Output page = arguments.has(HTML) ? page(inputs) : null;
            boolean complete = shaders.tellRemarks(inputs);
            int read = addShaders(shaders, inputs);
            if (read == 0) {
                console.tell(Messages.error(PROGRAM, "there is no shader to compare"));
                return FAILURE;
            }
            Findings findings;
            try {
                findings = comparison.run();
            } finally {
                closeBar();
            }
            report(findings, page);
            return complete && read == inputs.found().size() && !findings.hasFailures() ? SUCCESS : FAILURE;
        }

        private void configure() {
            readPipelines();
            pipelines.forEach(comparison::candidate);
            arguments.all(PEER).forEach(this::addPeer);
            for (Assignment limit : arguments.assignments(EngineFlags.LIMIT)) {
                limits.put(limit.name(), EngineFlags.value(limit));
            }
            limits.forEach(comparison::limit);
            comparison
                    .time(Duration.ofSeconds(arguments.count(TIME, (int) Comparison.DEFAULT_TIME.toSeconds())))
                    .profile(arguments.has(PROFILE))
                    .listener(this);
        }

        private void readPipelines() {
            Iterator<String> rules = arguments.all(RULES).iterator();
            Iterator<Assignment> options = arguments.assignments(SET).iterator();
            Map<String, String> forAll = new LinkedHashMap<>();
            for (String flag : arguments.namesInOrder()) {
                if (flag.equals(RULES.name())) {
                    RuleSets written = RuleSets.parse(rules.next());
                    Map<String, String> both = new LinkedHashMap<>(forAll);
                    both.putAll(written.options());
                    pipelines.add(new RuleSets(
                            written.sets().stream().map(this::located).toList(), both));
                } else if (flag.equals(SET.name())) {
                    Assignment option = options.next();
                    int last = pipelines.size() - 1;
                    if (last < 0) {
                        forAll.put(option.name(), option.value());
                    } else {
                        pipelines.set(last, pipelines.get(last).withOption(option.name(), option.value()));
                    }
                }
            }
            if (pipelines.isEmpty()) {
                throw new WrongUsage("name each candidate with " + RULES);
            }
        }

        private String located(String set) {
            return engineFlags.isOwn(set) ? console.path(set).toString() : set;
        }

        private void addPeer(String command) {
            List<String> words = List.of(command.strip().split("\\s+"));
            if (!words.get(0).matches("(.*[/\\\\])?spirv-opt(\\.exe)?")) {
                throw new WrongUsage(PEER + " takes " + SpirvOpt.PROGRAM + ", not '" + words.get(0) + "'");
            }
            List<String> passes =
                    words.size() > 1 ? words.subList(1, words.size()) : SpirvOpt.passesLike(pipelines.get(0));
            SpirvOpt peer = new SpirvOpt(words.get(0), passes.isEmpty() ? List.of("-O") : passes);
            if (peer.isInstalled()) {
                comparison.candidate(peer);
            } else {
                console.tell(Messages.warning(PROGRAM, peer.program() + " was not found, so it is left out"));
            }
        }

        /** Refuses a page that cannot be written before any time is spent on it. */
        private Output page(Inputs inputs) throws FileFault {
            Output page = new Outputs(inputs.found())
                    .extra(console.path(arguments.value(HTML).orElseThrow()));
            for (RuleSets pipeline : pipelines) {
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

        /** A bar for each step on a terminal, and elsewhere a line. */
        @Override
        public void progress(Comparison.Step step, int done, int parts) {
            if (done == 0) {
                closeBar();
                String task = switch (step) {
                    case REWRITING -> "Rewriting";
                    case COUNTING_JOINS -> "Counting joins";
                    case TIMING -> "Timing";
                };
                if (console.errIsTerminal()) {
                    bar = new Progress(console, task, parts);
                } else {
                    console.tell(task + "...\n");
                }
            } else if (bar != null) {
                bar.step();
            }
        }

        private void closeBar() {
            if (bar != null) {
                bar.close();
                bar = null;
            }
        }
    }
}
