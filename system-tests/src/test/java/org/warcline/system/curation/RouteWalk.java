package org.warcline.system.curation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.warcline.warc.fixture.Octs.uncompressed;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.warcline.archive.receipt.Receipt;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Line;
import org.warcline.system.fixture.Shelf;
import org.warcline.warc.fixture.Octs;

/** Asks every route of a running server all that could bring some pages to light. */
final class RouteWalk {
    /** @param text the head and the body, unpacked */
    record Answer(String request, int status, String text) {}

    private static final String API = "/api/collections/{collection}";
    private static final Pattern DERIVED = Pattern.compile("/derived/(\\w{64}/\\d+/[\\w-]+)");

    private final Shelf shelf;
    private final List<String> urls;
    private final List<String> words;

    /** They are kept from walk to walk, as a visitor may keep what was public once. */
    private final Set<String> files = new TreeSet<>();

    private final Set<String> derived = new TreeSet<>();
    private final Set<String> records = new TreeSet<>();
    private final Set<String> digests = new TreeSet<>();
    private final Map<String, Line> ranges = new TreeMap<>();

    RouteWalk(Shelf shelf, List<String> urls, List<String> words) {
        this.shelf = shelf;
        this.urls = urls;
        this.words = words;
    }

    /** Takes note of the files and records that the collection has now, and of what some lines lead to. */
    void learn(List<Line> lines, String token) throws IOException {
        files.addAll(shelf.holdings().store().walk(""));
        for (Receipt receipt : shelf.holdings().receipts().all()) {
            LongStream.range(0, receipt.archived().records())
                    .forEach(ordinal -> records.add(receipt.accepted().id() + "/" + ordinal));
        }
        for (Line line : lines) {
            ranges.put(line.file() + " " + line.offset(), line);
            digests.add(line.digest());
        }
        for (String record : records) {
            String page = shelf.route("console") + "/submissions/" + record.replace("/", "/records/");
            DERIVED.matcher(Http.get(page, "Authorization", "Bearer " + token).body())
                    .results()
                    .forEach(link -> derived.add(link.group(1)));
        }
    }

    /** For each route as /openapi.json names it, its requests: a path, and perhaps after a space a byte range. */
    private ListMultimap<String, String> requests() throws IOException {
        ListMultimap<String, String> all = LinkedListMultimap.create();
        List<String> ids = shelf.holdings().receipts().ids();
        String api = "/api/collections/" + shelf.name();
        String web = "/web/" + shelf.name();
        String id = "/id/" + shelf.name();
        String console = "/console/" + shelf.name();
        BiConsumer<String, Stream<String>> get = (route, paths) -> paths.forEach(path -> all.put("get " + route, path));

        for (String route : List.of(
                "/",
                "/login",
                "/login/provider",
                "/login/callback",
                "/logout",
                "/api/audit",
                "/openapi.json",
                "/api-docs",
                "/prometheus",
                "/health/liveness",
                "/health/readiness",
                "/.well-known/resourcesync",
                "/wasapi/v1/webdata",
                "/api/collections",
                "/console/{collection}",
                API)) {
            get.accept(route, Stream.of(route.replace("{collection}", shelf.name())));
        }
        for (String name : List.of(
                "collections",
                "audit",
                "annotate",
                "block",
                "erase",
                "withdraw",
                "failed",
                "status",
                "report",
                "index",
                "submissions",
                "cdx",
                "export")) {
            get.accept(API + "/" + name, Stream.of(api + "/" + name));
        }
        for (String route : List.of("/submissions/{id}", "/restore/{id}", "/index/{id}", "/index/{id}/links")) {
            get.accept(API + route, ids.stream().map(one -> api + route.replace("{id}", one)));
        }
        get.accept(API + "/restore/{id}", each(ids.stream(), api + "/restore/%s?recipes=false"));
        // The ID of a job is random, and is told only to whoever started it.
        for (String name : List.of("erase", "withdraw", "verify", "rebuild", "derive", "sync", "adopt")) {
            get.accept(API + "/" + name + "/{job}", Stream.of(api + "/" + name + "/" + UUID.randomUUID()));
        }
        get.accept("/assets/{name}", Stream.of("/assets/console.css"));
        get.accept("/websub/callback/{collection}/{key}", Stream.of("/websub/callback/" + shelf.name() + "/unknown"));

        List<String> searches = each(Stream.concat(words.stream(), Stream.of("tides")), "?q=%s", "?q=%s&from=1990")
                .toList();
        get.accept("/api/search", searches.stream().map(query -> "/api/search" + query));
        get.accept("/search", Stream.of("/search?q=tides", "/search?q=tides&from=1990"));
        // Parquet is compressed in a way that this cannot undo, so ParquetTest looks at that.
        get.accept(
                API + "/export",
                Stream.of(
                        api + "/export?format=wacz",
                        api + "/export?format=bagit",
                        api + "/export?format=marcxml",
                        api + "/export?q=tides",
                        api + "/export?url=*.open.example"));
        get.accept(API + "/export", each(urls.stream(), api + "/export?url=%s"));
        all.put("post " + API + "/export", api + "/export");
        get.accept(API + "/get", each(urls.stream(), api + "/get?url=%s", api + "/get?blocked=true&url=%s"));
        get.accept(API + "/derived/{submission}/{ordinal}/{id}", each(derived.stream(), api + "/derived/%s"));
        String cdx = "/cdx/" + shelf.name();
        get.accept("/cdx/{collection}", each(urls.stream(), cdx + "?url=%s", cdx + "?q=type:urlquery+url:%s"));
        get.accept("/cdx/{collection}", each(digests.stream(), cdx + "?digest=%s"));
        get.accept(
                "/cdx/{collection}",
                Stream.of(cdx + "?url=*&output=json", cdx + "?urlkey=a&matchType=range&sort=reverse"));
        List<String> captured =
                ranges.values().stream().map(Line::url).distinct().toList();
        get.accept(
                "/web/{collection}/{rest}",
                each(
                        captured.stream(),
                        web + "/%s",
                        web + "/20240305101500id_/%s",
                        web + "/20240305101500bl_/%s",
                        web + "/timemap/link/%s"));
        String dedupe = "/dedupe/" + shelf.name();
        get.accept("/dedupe/{collection}/api/records/{sha1}", each(digests.stream(), dedupe + "/api/records/%s"));
        get.accept(
                "/dedupe/{collection}/web/timemap/cdx",
                each(captured.stream(), dedupe + "/web/timemap/cdx?limit=-1&url=%s"));
        String view = "/view/" + shelf.name();
        get.accept(
                "/view/{collection}/{rest}",
                each(
                        captured.stream(),
                        view + "/%s",
                        view + "/20240305101500/%s",
                        view + "/20240305101500mp_/%s",
                        view + "/2024bl_mp_/%s"));
        for (String name : List.of(
                "attention",
                "report",
                "blocks",
                "edit",
                "erase",
                "erase/{job}",
                "withdraw",
                "withdraw/{job}",
                "export")) {
            get.accept("/console/{collection}/" + name, Stream.of(console + "/" + name.replace("{job}", "0")));
        }
        all.put("post /console/{collection}/export", console + "/export");
        get.accept("/console/{collection}/compare", each(captured.stream(), console + "/compare?url=%s"));
        get.accept(
                "/console/{collection}/timeline",
                each(Stream.concat(urls.stream(), Stream.of("*")), console + "/timeline?url=%s"));
        get.accept("/console/{collection}/submissions/{id}", each(ids.stream(), console + "/submissions/%s"));
        get.accept(
                "/console/{collection}/submissions/{id}/records/{ordinal}",
                records.stream().map(record -> console + "/submissions/" + record.replace("/", "/records/")));
        get.accept("/id/{collection}", Stream.of(id));
        get.accept("/id/{collection}/{submission}/bag.zip", each(ids.stream(), id + "/%s/bag.zip"));
        get.accept(
                "/oai",
                each(Stream.of("oai_dc", "marc21"), "/oai?verb=ListRecords&metadataPrefix=%s&set=" + shelf.name()));
        all.put("post /oai", "/oai");
        get.accept("/id/{collection}/{rest}", Stream.of(id + "/dc.xml", id + "/linkset"));
        get.accept(
                "/id/{collection}/{rest}",
                each(
                        ids.stream(),
                        id + "/%s",
                        id + "/%s/premis.xml",
                        id + "/%s/mets.xml",
                        id + "/%s/dc.xml",
                        id + "/%s/linkset.json"));
        get.accept("/id/{collection}/{rest}", each(records.stream(), id + "/%s", id + "/%s/dc.xml"));
        String dump = "resourcedump-1-" + shelf.holdings().log().last();
        get.accept(
                "/resourcesync/{collection}/{name}",
                each(
                        Stream.of(
                                "capabilitylist.xml",
                                "resourcelist.xml",
                                "changelist.xml",
                                "notifications.xml",
                                "resourcedump.xml",
                                dump + ".xml",
                                dump + ".zip"),
                        "/resourcesync/" + shelf.name() + "/%s"));
        String stored = "/files/" + shelf.name() + "/";
        get.accept("/files/{collection}/{name}", each(files.stream(), stored + "%s"));
        get.accept(
                "/files/{collection}/{name}",
                records.stream().map(record -> stored + "whole-" + record.replace('/', '-') + ".warc.gz"));
        get.accept(
                "/files/{collection}/{name}",
                ranges.values().stream()
                        .map(line -> stored + line.file() + " " + line.offset() + "-"
                                + (line.offset() + line.length() - 1)));

        // These change something, and must refuse both kinds of asker.
        for (String name : List.of(
                "",
                "/collections",
                "/annotate",
                "/block",
                "/block/list",
                "/attach",
                "/feed/foreign",
                "/unblock",
                "/erase",
                "/withdraw",
                "/delete",
                "/held",
                "/held/originals",
                "/failed/dismiss",
                "/submissions",
                "/verify",
                "/rebuild",
                "/derive",
                "/sync",
                "/adopt")) {
            all.put("post " + API + name, api + name);
        }
        all.put("post /cdx/{collection}", cdx);
        get.accept(
                "/internal/live/{collection}/{file}/{offset}",
                Stream.of("/internal/live/" + shelf.name() + "/0/0?checksum=0"));
        all.put("post /login", "/login");
        all.put("post /logout", "/logout");
        all.put("post /internal/shards/{partition}", "/internal/shards/0");
        all.put("post /websub/hub", "/websub/hub");
        all.put("post /websub/callback/{collection}/{key}", "/websub/callback/" + shelf.name() + "/unknown");
        return all;
    }

    private static Stream<String> each(Stream<String> values, String... forms) {
        return values.flatMap(value -> Stream.of(forms).map(form -> form.replace("%s", value)));
    }

    /** The routes of the running router for which there is no request here. */
    Set<String> routesLeftOut(String token) throws IOException {
        Set<String> routes = new TreeSet<>();
        Http.get(shelf.server().url() + "/openapi.json", "Authorization", "Bearer " + token)
                .json()
                .get("paths")
                .properties()
                .forEach(path -> path.getValue()
                        .fieldNames()
                        .forEachRemaining(method -> routes.add(method + " " + path.getKey())));
        assertThat(routes).contains("get /api/search");
        routes.removeAll(requests().keySet());
        return routes;
    }

    /** @param token null for an anonymous visitor */
    List<Answer> walk(String token) throws IOException {
        List<Answer> answers = new ArrayList<>();
        for (Map.Entry<String, String> request : requests().entries()) {
            String[] pathAndRange = request.getValue().split(" ", -1);
            List<String> headers =
                    new ArrayList<>(token == null ? List.of() : List.of("Authorization", "Bearer " + token));
            headers.addAll(pathAndRange.length > 1 ? List.of("Range", "bytes=" + pathAndRange[1]) : List.of());
            Http reply = Http.send(
                    request.getKey().startsWith("get") ? "GET" : "POST",
                    shelf.server().url() + pathAndRange[0],
                    "",
                    headers.toArray(String[]::new));
            answers.add(new Answer(
                    request.getValue(), reply.status(), reply.headers().map() + "\n" + unpacked(reply.body())));
        }
        return answers;
    }

    private static String unpacked(String body) throws IOException {
        if (!body.startsWith("PK")) {
            String plain = uncompressed(body);
            return plain.equals(body) ? body : unpacked(plain);
        }
        StringBuilder all = new StringBuilder();
        for (Map.Entry<String, String> entry : Octs.unzip(body).entrySet()) {
            all.append(entry.getKey())
                    .append('\n')
                    .append(unpacked(entry.getValue()))
                    .append('\n');
        }
        return all.toString();
    }
}
