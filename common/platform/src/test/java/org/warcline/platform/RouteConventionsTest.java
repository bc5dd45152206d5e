package org.warcline.platform;

import static org.assertj.core.api.Assertions.assertThat;

import io.micronaut.core.annotation.Introspected;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.http.annotation.RequestBean;
import io.micronaut.security.annotation.Secured;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.warcline.archive.Archive;
import org.warcline.archive.log.CollectionSettings;
import org.warcline.platform.binding.JsonAdvice;
import org.warcline.platform.binding.UnknownParameters;
import org.warcline.platform.rights.Rights;
import org.warcline.platform.security.OpenIfPublic;
import org.warcline.platform.settings.loading.LoadedSettings;
import org.warcline.platform.settings.loading.ProcessRole;
import org.warcline.platform.settings.loading.StoreOpener;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.Programs;

/** What every route gets from the platform, shown on routes of this test's own. No broker is running. */
class RouteConventionsTest {

    record Greeting(String text, @Nullable List<String> to) {}

    enum Size {
        SMALL,
        LARGE
    }

    @Introspected
    record Order(
            @QueryValue String name,
            @QueryValue(defaultValue = "3") @Min(1) @Max(9) int count,
            @QueryValue(defaultValue = "false") boolean fast,
            @QueryValue @Nullable Size size,
            @QueryValue List<String> url) {}

    @Controller("/test")
    static class Routes {

        @Get("/parameters")
        @Secured(Rights.READ)
        Order parameters(io.micronaut.http.HttpRequest<?> request, @RequestBean Order order) {
            UnknownParameters.refuse(request, Order.class);
            return order;
        }

        @Post(value = "/body", consumes = MediaType.ALL)
        @Secured(Rights.ADMINISTER)
        Greeting body(@Body @JsonAdvice("Send a text.") Greeting greeting) {
            return greeting;
        }

        @Get("/forgotten")
        List<String> forgotten() {
            return List.of();
        }

        @Get("/in/{collection}")
        @Secured(Rights.READ)
        @OpenIfPublic
        List<String> collection(@PathVariable String collection) {
            return List.of(collection);
        }
    }

    @TempDir
    static Path data;

    private static ServiceRuntime runtime;

    @BeforeAll
    static void start() throws IOException {
        LoadedSettings settings = LoadedSettings.load(
                Map.of(
                        "data",
                        data.toString(),
                        "port",
                        "0",
                        "tokens.read",
                        "r",
                        "tokens.write",
                        "w",
                        "kafka.bootstrap-servers",
                        "127.0.0.1:" + Programs.freePort()),
                Map.of());
        Archive archive = new Archive(StoreOpener.archive(settings.settings()), new Scratch(data));
        archive.collection("open").log().change(new CollectionSettings.Change(null, null, null, null, true));
        archive.collection("private").log().change(new CollectionSettings.Change("Private", null, null, null, null));
        runtime = ServiceRuntime.start(settings, new ProcessRole(List.of(), false));
    }

    @AfterAll
    static void stop() {
        runtime.close();
    }

    private static HttpResponse<String> send(String method, String path, String token, String body, String... headers)
            throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(runtime.url() + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        if (headers.length > 0) {
            request.headers(headers);
        }
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    @ParameterizedTest
    @CsvSource({
        "GET, /test/parameters?name=a, , 401",
        "GET, /test/parameters?name=a, wrong, 401",
        "GET, /test/parameters?name=a, r, 200",
        "POST, /test/body, , 401",
        "POST, /test/body, r, 403",
        "GET, /health/liveness, , 200",
        "GET, /openapi.json, , 401",
        "GET, /beans, w, 404",
        "GET, /env, w, 404"
    })
    void readingNeedsATokenAndWritingTheWriteToken(String method, String path, String token, int status)
            throws Exception {
        assertThat(send(method, path, token, "").statusCode()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "open, , 200",
        "op%65n, , 200",
        "open, wrong, 401",
        "private, , 401",
        "private, r, 200",
        "opener, , 401",
        "OPEN, , 401"
    })
    void onlyAPublicCollectionIsOpenWithoutAToken(String collection, String token, int status) throws Exception {
        assertThat(send("GET", "/test/in/" + collection, token, "").statusCode())
                .isEqualTo(status);
    }

    @Test
    void aRouteWithoutARuleIsRefusedEvenToTheWriteToken() throws Exception {
        assertThat(send("GET", "/test/forgotten", "w", "").statusCode()).isEqualTo(403);
    }

    @Test
    void aPageOfAnotherSiteCannotWriteWithARememberedToken() throws Exception {
        HttpResponse<String> reply =
                send("POST", "/test/body", "w", "{\"text\":\"a\"}", "Origin", "https://site.example");

        assertThat(reply.statusCode()).isEqualTo(403);
        assertThat(reply.body()).contains("other sites");
    }

    @Test
    void parametersGetTheirDefaultsAndKeepTheirCommas() throws Exception {
        assertThat(send("GET", "/test/parameters?name=a&name=a&count=&size=Large&url=x,y&url=", "r", "")
                        .body())
                .isEqualTo("{\"name\":\"a\",\"count\":3,\"fast\":false,\"size\":\"LARGE\",\"url\":[\"x,y\"]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name= | name is missing
            name=a&name=b | name is given twice
            name=a&count=0 | count must be a whole number from 1 to 9
            name=a&count=few | count must be a whole number from 1 to 9
            name=a&fast=maybe | fast must be true or false
            name=a&size=huge | size must be one of small, large
            name=a&colour=red | colour is not supported. Use count, fast, name, size, url
            """)
    void aWrongParameterIsRefusedByItsName(String query, String message) throws Exception {
        HttpResponse<String> reply = send("GET", "/test/parameters?" + query, "r", "");

        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(reply.body()).contains("The parameter " + message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"application/json", "application/octet-stream", "application/x-www-form-urlencoded", "text/plain"
            })
    void aBodyIsJsonWhateverItsContentTypeSays(String type) throws Exception {
        String json = "{\"text\":\"a=b&c\",\"to\":[]}";

        assertThat(send("POST", "/test/body", "w", json, "Content-Type", type).body())
                .isEqualTo(json);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "{", "[]", "{\"text\":\"a\",\"txet\":1}"})
    void aBodyThatDoesNotFitGetsTheRoutesAdvice(String body) throws Exception {
        HttpResponse<String> reply = send("POST", "/test/body", "w", body);

        assertThat(reply.statusCode()).isEqualTo(400);
        assertThat(reply.body()).isEqualTo("{\"message\":\"Send a text.\"}");
    }

    @Test
    void aBodyPastTheLimitIsRefused() throws Exception {
        assertThat(send("POST", "/test/body", "w", " ".repeat((1 << 20) + 1)).statusCode())
                .isEqualTo(413);
    }
}
