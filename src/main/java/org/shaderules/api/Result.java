package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.shaderules.engine.Report;

/** A rewritten shader, and what the rules did to it. */
public final class Result {
    private final Rewrite rewrite;
    private final Input input;
    private final byte[] output;
    private final Report report;
    private final List<String> includes;
    private final boolean keepsPreprocessing;
    private final boolean keepsComments;

    Result(Rewrite rewrite, Input input, Document document, Report report) {
        this.rewrite = rewrite;
        this.input = input;
        this.output = document.write(input.outputFormat());
        this.report = report;
        this.includes = List.copyOf(document.includes());
        this.keepsPreprocessing = document.keepsPreprocessing();
        this.keepsComments = document.keepsComments();
    }

    /** The rewritten shader. The array is the caller's to keep; each call returns the same one. */
    public byte[] output() {
        return output;
    }

    /** The format of {@link #output}. */
    public Format format() {
        return input.outputFormat();
    }

    /** Whether the output's bytes differ from the input's. */
    public boolean changed() {
        return !Arrays.equals(input.bytes(), output);
    }

    /** How often each rule fired, in the order of the sets and of their rules. Rules that never did are left out. */
    public Map<String, Integer> firings() {
        return report.firings();
    }

    /** What was left alone, and why. */
    public List<Refusal> vetoes() {
        return report.vetoes().stream()
                .map(veto -> new Refusal(veto.transform(), veto.reason(), Place.of(veto.origin(), input.name())))
                .toList();
    }

    /** The rules that never fired, each with the first of its patterns to match nothing. It runs the rules again. */
    public List<Idle> idleRules() {
        return Faults.translating(input.name(), () -> rewrite.idleRules(report));
    }

    /** The sets that did nothing because they have no rules for this format. */
    public List<String> skippedSets() {
        return report.skippedSets();
    }

    /** The files that {@code #include} read, by the names that the resolver gave them. */
    public List<String> includes() {
        return includes;
    }

    /**
     * Whether the output keeps every conditional, include and macro of the input. If not, it is one configuration of
     * the input, and writing it over the input would lose the others.
     */
    public boolean keepsPreprocessing() {
        return keepsPreprocessing;
    }

    /** False for SPIR-V assembly that had comments and was written afresh. GLSL and WGSL keep theirs. */
    public boolean keepsComments() {
        return keepsComments;
    }

    /** How much code the output holds. It reads the output again. */
    public Contents contents() {
        return Faults.translating(
                input.name(),
                () -> Contents.of(new Input(
                        input.name(),
                        output,
                        input.settings().withFormat(format()),
                        input.limits().forAnySize())));
    }

    /** The input as text, for a diff against {@link #outputText}. SPIR-V is disassembled. */
    public String inputText() {
        return text(input.bytes(), input.format());
    }

    /** The output as text. SPIR-V is disassembled. */
    public String outputText() {
        return text(output, format());
    }

    private String text(byte[] bytes, Format format) {
        if (!format.isSpirv()) {
            return new String(bytes, UTF_8);
        }
        return Faults.translating(input.name(), () -> {
            Input again = new Input(
                    input.name(),
                    bytes,
                    Settings.DEFAULT.withFormat(format),
                    input.limits().forAnySize());
            return new String(Document.read(again).asText(format), UTF_8);
        });
    }
}
