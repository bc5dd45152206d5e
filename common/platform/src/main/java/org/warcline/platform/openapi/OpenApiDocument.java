package org.warcline.platform.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.Resources;
import jakarta.inject.Singleton;
import java.io.IOException;
import org.warcline.archive.Software;
import org.warcline.archive.json.Json;
import org.warcline.platform.settings.loading.ProcessRole;

/** Joins the documents that micronaut-openapi has generated for the services which run in this process. */
@Singleton
public final class OpenApiDocument {

    private final ObjectNode json;

    OpenApiDocument(ProcessRole role) throws IOException {
        this.json = read("common.json");
        json.withObjectProperty("info").put("version", Software.VERSION);
        for (String service : role.services()) {
            add(service + "-service");
        }
    }

    public JsonNode json() {
        return json;
    }

    private void add(String service) throws IOException {
        ObjectNode own = read("/META-INF/swagger/" + service + ".json");
        for (JsonNode path : own.path("paths")) {
            for (JsonNode operation : path) {
                // The generator's IDs are the names of methods, which repeat from one service to the next.
                ((ObjectNode) operation).remove("operationId");
                operation.withArrayProperty("tags").add(service);
                ObjectNode responses = operation.withObjectProperty("responses");
                // The generator cannot see that some routes answer 201 or 202.
                if (responses.remove("200") instanceof ObjectNode success) {
                    responses.set("2XX", success.put("description", "The answer."));
                }
                responses.putObject("default").put("$ref", "#/components/responses/Error");
            }
        }
        json.withObject("/paths").setAll(own.withObject("/paths"));
        json.withObject("/components/schemas").setAll(own.withObject("/components/schemas"));
    }

    private static ObjectNode read(String resource) throws IOException {
        return Json.MAPPER.readValue(
                Resources.toByteArray(Resources.getResource(OpenApiDocument.class, resource)), ObjectNode.class);
    }
}
