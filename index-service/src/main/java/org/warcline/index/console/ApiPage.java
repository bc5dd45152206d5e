package org.warcline.index.console;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import java.util.List;
import java.util.Map;

/** The routes of an OpenAPI document, as the console lists them. */
public record ApiPage(List<Route> routes) {

    /** @param body the type of the request's body, and {@code reply} that of the answer; empty for none */
    public record Route(
            String method, String path, String description, List<Parameter> parameters, String body, String reply) {}

    /** @param type with its default, if it has one */
    public record Parameter(String name, String type, String description) {}

    static ApiPage of(JsonNode document) {
        return new ApiPage(document.path("paths")
                .propertyStream()
                .sorted(Map.Entry.comparingByKey())
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method -> route(method.getKey(), path.getKey(), method.getValue())))
                .toList());
    }

    private static Route route(String method, String path, JsonNode operation) {
        return new Route(
                Ascii.toUpperCase(method),
                path,
                operation.path("description").asText(operation.path("summary").asText()),
                operation
                        .path("parameters")
                        .valueStream()
                        .filter(parameter -> parameter.has("description")
                                || parameter.path("in").asText().equals("query"))
                        .map(ApiPage::parameter)
                        .toList(),
                type(operation.path("requestBody").findPath("schema")),
                type(operation.at("/responses/2XX").findPath("schema")));
    }

    private static Parameter parameter(JsonNode parameter) {
        JsonNode fallback = parameter.at("/schema/default");
        return new Parameter(
                parameter.path("name").asText(),
                type(parameter.path("schema")) + (fallback.isMissingNode() ? "" : ", by default " + fallback.asText()),
                parameter.path("description").asText());
    }

    private static String type(JsonNode schema) {
        if (schema.has("items")) {
            return "list of " + type(schema.get("items"));
        }
        String name = schema.findPath("$ref")
                .asText(
                        schema.path("format").asText().equals("binary")
                                ? "bytes"
                                : schema.path("type").asText());
        return name.substring(name.lastIndexOf('/') + 1);
    }
}
