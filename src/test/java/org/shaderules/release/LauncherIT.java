package org.shaderules.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.shaderules.release.Shell.Run;

@EnabledOnOs(OS.LINUX)
class LauncherIT {
    private static Shell shell;
    private static Run firstStarts;

    /** Later builds use a stand-in for Maven, which is quick. */
    @BeforeAll
    static void startTwiceAtOnceInAFreshCheckout(@TempDir Path folder) throws Exception {
        shell = new Shell(folder).needing("mvn");
        firstStarts = shell.run("""
                mkdir 'my checkout' links stub
                cp -R "$PROJECT"/{.mvn,LICENSE,bin,pom.xml,rules,src} 'my checkout'
                ln -s '../my checkout/bin/shaderules' links/inner
                ln -s "$PWD/links/inner" start
                ./start --version & ./start --version; wait $!
                cat > stub/mvn <<'END'
                #!/bin/sh
                for word; do case $word in -Dlauncher.directory=*) cp "$JAR" "${word#*=}" ;; esac; done
                END
                chmod +x stub/mvn""");
    }

    private static Run run(String script) throws Exception {
        return shell.run("PATH=$PWD/stub:$PATH; checkout='my checkout'; ./start --version &> settled\n" + script);
    }

    @Test
    void twoStartsShareOneBuild() {
        assertThat(firstStarts.out()).isEqualTo(("shaderules " + Shell.VERSION + "\n").repeat(2));
        assertThat(firstStarts.err()).containsOnlyOnce("shaderules: building");
    }

    @Test
    void aLaterStartIsSilentAndUsesTheArchive() throws Exception {
        assertThat(run("""
                SHADERULES_OPTS=-Xlog:class+load:file=classes ./start rules
                grep -q 'org.shaderules.cli.Main source: shared objects file' classes""").err()).isEmpty();
    }

    @Test
    void aDeletedSourceRemakesJarAndArchiveDespiteAnAbandonedLock() throws Exception {
        Run run = run("""
                ls "$checkout/target/cds" > before
                ln -s $(sh -c 'echo $$') "$checkout/target/launcher.lock"
                rm "$checkout/rules/inline/veto.drl"
                ./start --version
                ls "$checkout/target/cds" | grep -vxFf before
                test -s "$checkout"/target/cds/*.jsa""");
        assertThat(run.err()).contains("shaderules: building");
    }

    @Test
    void anotherJvmGetsItsOwnArchiveAndNeedsNoWritableCheckout() throws Exception {
        shell.needing("setpriv");
        Run run = run("""
                mkdir -p jvm/bin
                printf '#!/bin/sh\\nexec "%s" "$@"\\n' "$JAVA_HOME/bin/java" > jvm/bin/java
                chmod +x jvm/bin/java
                chmod -R a-w "$checkout"; trap 'chmod -R u+w "$checkout"' EXIT
                JAVA_HOME=$PWD/jvm unprivileged ./start --version
                test -s cache/shaderules/cds/*.jsa""");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void onlyABriefJobGoesWithoutTheOptimisingCompiler() throws Exception {
        Run run = run("""
                mkdir folder; echo 'const a = 1;' > small.wgsl; printf '%300000s' > large.wgsl
                for job in 'small.wgsl --out-dir folder' large.wgsl 'folder --in-place' '- --language wgsl'; do
                    SHADERULES_OPTS=-XX:+PrintFlagsFinal ./start rewrite $job | awk '/TieredStopAtLevel/ { printf $4 }'
                done""");
        assertThat(run.out()).isEqualTo("1444");
    }

    @Test
    void namesPassUnchangedEvenInTheCLocale() throws Exception {
        assertThat(run("""
                name=$'caf\\xc3\\xa9 *.wgsl'
                echo 'const a = 1;' > "$name"
                LC_ALL=C ./start rewrite "$name"
                rm "$name"
                """).out()).isEqualTo("const a = 1;\n");
    }
}
