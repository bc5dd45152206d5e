package org.warcline.archive.log;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Multiset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.warcline.archive.Archive;
import org.warcline.archive.Holdings;
import org.warcline.archive.store.FolderStore;
import org.warcline.archive.store.Store;
import org.warcline.archive.takedown.Order;
import org.warcline.archive.takedown.Takedown;
import org.warcline.warc.bytes.Scratch;
import org.warcline.warc.fixture.CallCounter;

class RulesCostTest {
    private final CallCounter counter = new CallCounter();

    @TempDir
    Path root;

    private static Takedown order(String action, int page) {
        return new Takedown(action, "http://example.org/" + page, "", "", "a reason", "somebody", null, null);
    }

    private Holdings open(String name) {
        return new Archive(counter.counting(Store.class, new FolderStore(root)), new Scratch(root)).collection(name);
    }

    private Multiset<String> costOfOneMoreBlock(int earlier) throws IOException {
        Holdings holdings = open("c" + earlier);
        for (int page = 0; page < earlier; page++) {
            holdings.log().order(order(Takedown.BLOCK, page));
        }
        holdings.currentRules();
        return counter.during(() -> {
            holdings.log().order(order(Takedown.BLOCK, earlier));
            assertThat(holdings.currentRules().takedowns().blocks()).hasSize(earlier + 1);
        });
    }

    @Test
    void aBlockCostsTheSameHoweverManyCameBeforeIt() throws IOException {
        assertThat(costOfOneMoreBlock(100)).isNotEmpty().isEqualTo(costOfOneMoreBlock(3));
    }

    @Test
    void rulesThatAreReadBitByBitEqualThoseThatAreReadAtOnce() throws IOException {
        Holdings following = open("c");
        Takedown erase = order(Takedown.ERASE, 3);
        for (Takedown takedown : List.of(
                order(Takedown.BLOCK, 1),
                erase,
                order(Takedown.BLOCK, 2),
                order(Takedown.UNBLOCK, 1),
                erase.finished(2, List.of("a content")))) {
            following.log().order(takedown);
            assertThat(following.currentRules()).isEqualTo(open("c").currentRules());
        }
        assertThat(following.rules().takedowns().blocks())
                .extracting(Order::number)
                .containsExactly(3L);
    }
}
