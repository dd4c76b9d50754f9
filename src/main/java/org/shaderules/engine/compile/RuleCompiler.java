package org.shaderules.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.drools.base.util.Drools;
import org.drools.drl.ast.descr.PackageDescr;
import org.shaderules.engine.compile.DroolsCompiler.Rejection;

/** Compiles one unit, or finds it in the cache. */
public final class RuleCompiler {
    /** Raise it whenever equal text would compile to other classes. */
    private static final int FORMAT = 4;

    private final Unit unit;
    private final ClassLoader loader;
    private final Vocabulary vocabulary;
    private final Source source;
    private final String key;

    /** The loader must hold the classes of the unit's bases. */
    public RuleCompiler(Unit unit, ClassLoader loader) {
        this.unit = unit;
        this.loader = loader;
        Laws.checkText(unit);
        Cooperation.check(unit);
        vocabulary = new Vocabulary(unit, loader);
        source = new Source(unit.packageName(), vocabulary.header(), unit.items());
        String product = RuleCompiler.class.getPackage().getImplementationVersion();
        key = digest(FORMAT + " " + product + " " + Drools.getFullVersion() + source.text()
                + new Signatures(vocabulary).text());
    }

    /** Equal keys mean equal classes. It covers the version, the text, and the signature of everything that the text names. */
    public String key() {
        return key;
    }

    /** The class files, by their paths. */
    public Map<String, byte[]> classFiles(RuleCache cache) {
        Optional<Map<String, byte[]>> cached = cache.read(key);
        if (cached.isPresent()) {
            return cached.get();
        }
        try {
            PackageDescr parsed = DroolsCompiler.parse(source.text());
            Laws.checkRules(parsed, source, vocabulary);
            Map<String, byte[]> compiled = DroolsCompiler.compile(parsed, loader);
            cache.write(key, compiled);
            return compiled;
        } catch (Rejection rejection) {
            throw new Diagnosis(unit, source, loader).of(rejection);
        }
    }

    private static String digest(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)), 0, 20);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
