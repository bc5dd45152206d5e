package org.warcline.index.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.warcline.archive.json.Json;

class ApiPageTest {
    @Test
    void routesAreSortedAndShowTheirParametersAndTypes() throws IOException {
        ApiPage page = ApiPage.of(Json.MAPPER.readTree("""
        {"paths": {
          "/b": {"post": {"summary": "Takes a file.", "requestBody": {"schema": {"format": "binary"}}}},
          "/a/{c}": {"get": {
            "description": "Lists.",
            "parameters": [
              {"name": "c", "in": "path"},
              {"name": "limit", "in": "query", "schema": {"type": "integer", "default": 10}}],
            "responses": {"2XX": {"schema": {"items": {"$ref": "#/components/schemas/Receipt"}}}}}}}}
        """));
        assertThat(page.routes())
                .containsExactly(
                        new ApiPage.Route(
                                "GET",
                                "/a/{c}",
                                "Lists.",
                                List.of(new ApiPage.Parameter("limit", "integer, by default 10", "")),
                                "",
                                "list of Receipt"),
                        new ApiPage.Route("POST", "/b", "Takes a file.", List.of(), "bytes", ""));
    }
}
