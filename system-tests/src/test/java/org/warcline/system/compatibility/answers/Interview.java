package org.warcline.system.compatibility.answers;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.warcline.system.compatibility.release.Build;
import org.warcline.system.compatibility.release.Pin;
import org.warcline.system.compatibility.release.Served;
import org.warcline.system.fixture.Http;
import org.warcline.system.fixture.Run;
import org.warcline.warc.fixture.Octs;
import org.warcline.warc.fixture.Programs;
import org.warcline.warc.fixture.Wait;

/**
 * Serves a copy of a release's archive and asks it questions, one after another. {@code questions.yaml} explains their
 * form.
 */
public final class Interview implements Closeable {
    /** They belong to the connection or the moment, and not to the answer. */
    private static final Set<String> UNPINNED_HEADERS = Set.of(
            "date", "connection", "content-length", "transfer-encoding", "keep-alive", "expires", "last-modified");

    private final Path folder;
    private final Build commands;
    private final Served server;
    private final Masks masks;
    private final Map<String, String> remembered = new HashMap<>();

    public Interview(Pin pin, Path temporary, Build serving, Build commands) throws IOException {
        int port = Programs.freePort();
        this.folder = pin.unpack(temporary.toRealPath());
        this.commands = commands;
        this.masks = new Masks(pin, folder, "http://127.0.0.1:" + port);
        Files.createDirectory(folder.resolve("watched"));
        this.server = Served.start(serving, folder, port, masks.fill("""
                websub.callbacks: "{server}"
                submissions.roots.messages: "{folder}/inputs"
                watch.folders.watched: "{folder}/watched"
                captures.batch-age: 1 s
                """));
    }

    /** The questions, each with its {@code answer}. */
    public ArrayNode ask(JsonNode questions) throws IOException {
        ArrayNode answered = Pin.JSON.createArrayNode();
        for (JsonNode question : questions) {
            String ask = question.get("ask").asText();
            JsonNode answer = ask.startsWith("warcline")
                    ? run(question)
                    : ask.startsWith("publish") ? publish(question) : request(question);
            answered.add(question.<ObjectNode>deepCopy()
                    .set(
                            "answer",
                            masks.apply(
                                    answer,
                                    Set.copyOf(list(question, "varies")),
                                    Set.copyOf(list(question, "omits")))));
        }
        return answered;
    }

    /** All that Kafka holds by now. */
    public JsonNode topics() throws IOException {
        return new Topics(server.kafka()).describe(masks);
    }

    /** One line for each recorded answer that the given ones do not bear out. */
    public static List<String> differences(JsonNode recorded, JsonNode given) {
        return IntStream.range(0, recorded.size())
                .mapToObj(i -> Subset.differences(
                        recorded.get(i).get("ask").asText() + ": ",
                        recorded.get(i).get("answer"),
                        given.get(i).get("answer")))
                .flatMap(List::stream)
                .toList();
    }

    private JsonNode run(JsonNode question) throws IOException {
        List<String> arguments =
                new ArrayList<>(words(question).subList(1, words(question).size()));
        if (!arguments.contains("--data")) {
            arguments.addAll(List.of("--server", server.url()));
        }
        if (!arguments.contains("--collection")) {
            arguments.addAll(List.of("--collection", "harbour"));
        }
        Run run = commands.runWith(Map.of("WARCLINE_TOKEN", token(question)), arguments.toArray());
        ObjectNode answer = Pin.JSON.createObjectNode().put("exit", run.exit());
        if (run.out().isEmpty()) {
            return answer.put("explains", !run.err().isBlank());
        }
        return withBody(answer, question, arguments.contains("--json") ? "json" : "", run.out());
    }

    private JsonNode publish(JsonNode question) throws IOException {
        new Topics(server.kafka())
                .publish(words(question).get(1), question.get("key").asText(), body(question));
        return Pin.JSON.createObjectNode();
    }

    private JsonNode request(JsonNode question) throws IOException {
        List<String> headers = new ArrayList<>();
        if (!token(question).isEmpty()) {
            headers.addAll(List.of("Authorization", "Bearer " + token(question)));
        }
        question.path("headers")
                .properties()
                .forEach(header -> headers.addAll(
                        List.of(header.getKey(), header.getValue().asText())));
        if (question.path("body").isContainerNode()) {
            headers.addAll(List.of("Content-Type", "application/json"));
        }
        Pattern until = Pattern.compile(question.path("until").asText(), Pattern.DOTALL);
        Http reply = Wait.forValue(question.toString(), () -> {
            Http attempt = Http.send(
                    words(question).get(0),
                    server.url() + words(question).get(1),
                    body(question),
                    headers.toArray(String[]::new));
            return until.matcher(attempt.body()).find() ? attempt : null;
        });
        question.path("remember")
                .properties()
                .forEach(wanted -> Pattern.compile(wanted.getValue().asText())
                        .matcher(reply.headers().map() + reply.body())
                        .results()
                        .findFirst()
                        .ifPresent(found -> remembered.put("{" + wanted.getKey() + "}", found.group(1))));
        ObjectNode answer = Pin.JSON.createObjectNode().put("status", reply.status());
        answer.set("headers", headers(reply, question.has("shows")));
        return withBody(answer, question, requireNonNullElse(reply.header("Content-Type"), ""), reply.body());
    }

    /** @param page whether its design is free to change, and with that its policies and its caching */
    private static JsonNode headers(Http reply, boolean page) {
        ObjectNode headers = Pin.JSON.createObjectNode();
        for (String name :
                reply.headers().map().keySet().stream().map(Ascii::toLowerCase).toList()) {
            if (name.equals("link")) {
                headers.set(name, Bodies.links(reply.header(name)));
            } else if (page ? name.equals("content-type") : !UNPINNED_HEADERS.contains(name)) {
                headers.put(name, reply.header(name));
            }
        }
        return headers;
    }

    private static JsonNode withBody(ObjectNode answer, JsonNode question, String type, String body)
            throws IOException {
        return question.has("shows")
                ? answer.set("shows", Bodies.shown(type, body, list(question, "shows")))
                : answer.set(
                        "body", question.has("grows") ? Subset.opened(Bodies.of(type, body)) : Bodies.of(type, body));
    }

    private String body(JsonNode question) throws IOException {
        JsonNode body = question.path("body");
        return question.has("upload")
                ? Octs.read(
                        folder.resolve("inputs").resolve(question.get("upload").asText()))
                : fill(body.isContainerNode() ? body.toString() : body.asText());
    }

    private static String token(JsonNode question) {
        String who = question.path("as").asText("write");
        return who.equals("anonymous") ? "" : who + "-token";
    }

    private List<String> words(JsonNode question) {
        return Stream.of(question.get("ask").asText().split(" "))
                .map(this::fill)
                .toList();
    }

    private String fill(String text) {
        String filled = masks.fill(text);
        for (Map.Entry<String, String> value : remembered.entrySet()) {
            filled = filled.replace(value.getKey(), value.getValue());
        }
        return filled;
    }

    private static List<String> list(JsonNode question, String field) {
        return Streams.stream(question.path(field)).map(JsonNode::asText).toList();
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
