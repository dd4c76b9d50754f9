package org.shaderules.compare.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.shaderules.oracle.Installed;
import tools.jackson.jr.ob.JSON;

/** Headless Chromium, driven over WebDriver. Without it on the path, the test is skipped. */
final class Browser implements AutoCloseable {
    private final HttpClient http = HttpClient.newHttpClient();
    private final Process driver;
    private String address;

    Browser(Path profile) throws IOException, InterruptedException {
        Path chromium = Installed.program("chromium");
        driver = new ProcessBuilder(Installed.program("chromedriver").toString(), "--port=0")
                .redirectErrorStream(true)
                .start();
        try {
            String port = driver.inputReader()
                    .lines()
                    .filter(line -> line.contains("started successfully"))
                    .findFirst()
                    .orElseThrow()
                    .replaceAll("\\D", "");
            address = "http://127.0.0.1:" + port + "/session";
            Map<String, ?> options = Map.of("binary", chromium.toString(), "args", flags(profile));
            Object session =
                    post("", Map.of("capabilities", Map.of("alwaysMatch", Map.of("goog:chromeOptions", options))));
            address += "/" + ((Map<?, ?>) session).get("sessionId");
        } catch (IOException | RuntimeException | AssertionError e) {
            close();
            throw e;
        }
    }

    private static List<String> flags(Path profile) {
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1280,900",
                "--user-data-dir=" + profile));
        // As root, Chromium does not start with its sandbox.
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        return flags;
    }

    void open(Path page) throws IOException, InterruptedException {
        post("/url", Map.of("url", page.toUri().toString()));
    }

    void click(String selector) throws IOException, InterruptedException {
        Map<?, ?> element = (Map<?, ?>) post("/element", Map.of("using", "css selector", "value", selector));
        post("/element/" + element.values().iterator().next() + "/click", Map.of());
    }

    Object evaluate(String expression) throws IOException, InterruptedException {
        return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of()));
    }

    List<String> texts(String selector) throws IOException, InterruptedException {
        Object texts = evaluate("[...document.querySelectorAll('" + selector + "')].map(each => each.textContent)");
        return ((List<?>) texts).stream().map(String::valueOf).toList();
    }

    private Object post(String path, Map<String, ?> body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .version(HttpClient.Version.HTTP_1_1)
                .timeout(Duration.ofMinutes(2))
                .POST(BodyPublishers.ofString(JSON.std.asString(body)))
                .build();
        HttpResponse<String> response = http.send(request, BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return JSON.std.mapFrom(response.body()).get("value");
    }

    @Override
    public void close() {
        List<ProcessHandle> started = driver.descendants().toList();
        started.forEach(ProcessHandle::destroyForcibly);
        driver.destroyForcibly().onExit().join();
    }
}
