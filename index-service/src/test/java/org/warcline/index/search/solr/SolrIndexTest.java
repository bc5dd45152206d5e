package org.warcline.index.search.solr;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.cloud.MiniSolrCloudCluster;
import org.apache.solr.embedded.JettyConfig;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.index.catalog.log.LogListener;
import org.warcline.index.search.text.TextIndex;
import org.warcline.index.search.text.TextIndexContract;

/** Against a real SolrCloud, with two shards. */
class SolrIndexTest extends TextIndexContract {
    private static MiniSolrCloudCluster cloud;
    private static SolrIndex texts;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        cloud = new MiniSolrCloudCluster(1, folder, JettyConfig.builder().build());
        cloud.uploadConfigSet(
                Path.of(SolrIndexTest.class.getResource("configset").toURI()), "plain");
        CollectionAdminRequest.createCollection("warcline", "plain", 2, 1).process(cloud.getSolrClient());
        cloud.waitForActiveCollection("warcline", 2, 2);
        texts = new SolrIndex(URI.create(cloud.getJettySolrRunner(0).getBaseUrl() + "/warcline"), "", "");
    }

    @AfterAll
    static void stop() throws Exception {
        texts.close();
        cloud.shutdown();
    }

    @Override
    protected TextIndex texts() {
        return texts;
    }

    @Test
    void aCollectionThatSolrLacksIsNamed() throws IOException {
        try (SolrIndex absent =
                new SolrIndex(URI.create(cloud.getJettySolrRunner(0).getBaseUrl() + "/absent"), "", "")) {
            assertThatExceptionOfType(LogListener.TargetException.class)
                    .isThrownBy(() -> absent.checkpoint("c"))
                    .withMessageContaining("/absent failed");
        }
    }
}
