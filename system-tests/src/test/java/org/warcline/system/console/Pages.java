package org.warcline.system.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.openqa.selenium.By;
import org.warcline.system.fixture.Browser;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Rec;
import org.warcline.warc.fixture.Wait;

/** Records and requests that the console's tests share. */
final class Pages {
    static final String STAMP = "20240305101500";
    static final int DAY = 86_400;
    private static final String AS_BROWSER = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8";

    private Pages() {}

    static Rec typed(String url, String type, String body) {
        return Rec.response(url, "HTTP/1.1 200 OK\r\nContent-Type: " + type + "\r\n\r\n", body);
    }

    static Rec html(String url, String body) {
        return typed(url, "text/html", body);
    }

    static Rec redirect(String url, String target) {
        return Rec.response(url, "HTTP/1.1 302 Found\r\nLocation: " + target + "\r\n\r\n", "");
    }

    static Rec revisitWithoutOriginal(String url) {
        return Rec.revisit(url, "identical-payload-digest", Rec.OK)
                .with("WARC-Payload-Digest", "sha1:" + Octs.sha1(url));
    }

    /** Noise, so that it is large enough to be deduplicated. */
    static String picture(String format, int width) throws IOException {
        BufferedImage picture = new BufferedImage(width, 30, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, 30, new Random(width).ints(width * 30L).toArray(), 0, width);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThat(ImageIO.write(picture, format, bytes)).isTrue();
        return Octs.text(bytes.toByteArray());
    }

    static Rec unconvertible(String url) throws IOException {
        return typed(url, "image/bmp", picture("bmp", 50).substring(0, 700));
    }

    static Http getAsBrowser(String url) throws IOException {
        return Http.get(url, "Accept", AS_BROWSER);
    }

    static Document page(String url) throws IOException {
        Http reply = getAsBrowser(url);
        assertThat(reply.header("Content-Type")).as(url).startsWith("text/html");
        return Jsoup.parse(new String(Octs.bytes(reply.body()), UTF_8), url);
    }

    /** With derivation. */
    static void ingest(Shelf shelf, Rec... records) throws IOException {
        shelf.run("ingest", shelf.save(Octs.gzip(records)).get(0));
        assertThat(shelf.cdx()).isNotEmpty();
    }

    /** Runs a script that has the frame's document as {@code page}. */
    static Object inFrame(Browser browser, String expression) {
        return browser.run("const page = document.querySelector('iframe').contentDocument; return " + expression);
    }

    static void clickInFrame(Browser browser, String selector) {
        String before = browser.driver().getCurrentUrl();
        browser.driver()
                .switchTo()
                .frame(0)
                .findElement(By.cssSelector(selector))
                .click();
        browser.driver().switchTo().defaultContent();
        Wait.until(
                "the next page has loaded",
                () -> !before.equals(browser.driver().getCurrentUrl())
                        && "complete".equals(browser.run("return document.readyState")));
    }
}
