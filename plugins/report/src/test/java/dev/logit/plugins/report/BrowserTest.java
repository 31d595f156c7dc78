package dev.logit.plugins.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** The report in headless Chromium. {@code .ci/browser} finds the programs and runs it. */
@EnabledIfSystemProperty(named = "chromium", matches = ".+")
class BrowserTest {
    private static final String MARKUP = "</script><img src=x.png onerror=alert(1)><b>\"&amp;";

    // Selenium warns that it has no DevTools bindings for this browser, which these tests do not use.
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(System.getProperty("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.ALL);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        ChromeDriverService driver = new ChromeDriverService.Builder()
                .usingDriverExecutable(
                        Path.of(System.getProperty("chromedriver")).toFile())
                .build();
        browser = new ChromeDriver(driver, options);
    }

    @AfterAll
    static void stop() {
        browser.quit();
    }

    @Test
    void theSliderMovesTheMatrixAndMarkersWithoutErrorOrRequest() throws IOException {
        String address = open(new Sample().html());
        WebElement slider = browser.findElement(By.id("slider"));
        WebElement marker = browser.findElement(By.id("roc-marker"));
        assertThat(texts(".matrix b")).containsExactly("210", "110", "90", "590");

        slider.sendKeys(Keys.ARROW_LEFT.toString().repeat(40));
        assertThat(texts("[data-show=threshold]")).containsExactly("0.3");
        assertThat(texts(".matrix b")).containsExactly("270", "50", "230", "450");
        assertThat(marker.getDomAttribute("x")).isEqualTo("33.82%");

        slider.sendKeys(Keys.END);
        assertThat(texts(".matrix b")).containsExactly("0", "320", "0", "680");
        assertThat(texts("[data-show=precision]")).containsExactly(Numbers.NONE);
        assertThat(browser.findElement(By.id("precision-recall-marker")).isDisplayed())
                .isFalse();

        browser.findElement(By.id("reset")).click();
        assertThat(texts(".matrix b")).containsExactly("210", "110", "90", "590");
        assertThat(log(LogType.BROWSER)).isEmpty();
        assertThat(requests()).containsExactly(address);
    }

    @Test
    void markupInNamesAndLevelsIsShownAsText() throws IOException {
        String address = open(new Sample().withEveryName(MARKUP).html());

        assertThat(texts(".forest bdi")).containsExactly(MARKUP, MARKUP + "=" + MARKUP);
        assertThat(browser.getTitle()).startsWith(MARKUP);
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
        assertThat(log(LogType.BROWSER)).isEmpty();
        assertThat(requests()).containsExactly(address);
    }

    @ParameterizedTest
    @ValueSource(ints = {320, 390, 780, 1280})
    void nothingIsWiderThanTheScreen(int width) throws IOException {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        open(new Sample().withEveryName("W".repeat(300)).html());

        assertThat(browser.executeScript(
                        "return document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                .isEqualTo(0L);
    }

    @Test
    void theseChecksSeeAnErrorAndARequest() throws IOException {
        open("<!DOCTYPE html><img src=absent.png><script>absent()</script>");

        assertThat(log(LogType.BROWSER)).anyMatch(message -> message.contains("absent is not defined"));
        assertThat(requests()).anyMatch(address -> address.endsWith("absent.png"));
    }

    private String open(String html) throws IOException {
        String address =
                Files.writeString(folder.resolve("report.html"), html).toUri().toString();
        // Reading a log empties it.
        log(LogType.BROWSER);
        log(LogType.PERFORMANCE);
        browser.get(address);
        return address;
    }

    private static List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    private static List<String> log(String type) {
        return browser.manage().logs().get(type).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    private static List<String> requests() {
        return log(LogType.PERFORMANCE).stream()
                .map(entry -> new Json().<Object>toType(entry, Json.MAP_TYPE))
                .filter(event -> field(event, "message", "method").equals("Network.requestWillBeSent"))
                .map(event ->
                        field(event, "message", "params", "request", "url").toString())
                .filter(address -> !address.startsWith("data:"))
                .toList();
    }

    private static Object field(Object json, String... path) {
        Object value = json;
        for (String key : path) {
            value = ((Map<?, ?>) value).get(key);
        }
        return value;
    }
}
