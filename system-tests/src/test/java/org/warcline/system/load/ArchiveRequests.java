package org.warcline.system.load;

import static org.assertj.core.api.Assertions.assertThatCode;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;
import org.warcline.archive.store.Store;

/**
 * Counts what a store would ask of S3. A listing counts once more for each hundred names, so that reading a whole folder
 * shows. The readers of the log are left out, since they run by the clock and not by the request.
 */
final class ArchiveRequests {
    private static final Set<String> LOCAL = Set.of(
            "under",
            "recent",
            "isRemote",
            "describe",
            "draft",
            "room",
            "blamesFile",
            "equals",
            "hashCode",
            "toString",
            "getClass");

    private final Multiset<String> requests = ConcurrentHashMultiset.create();

    Store counting(Store store) {
        return (Store) Proxy.newProxyInstance(
                Store.class.getClassLoader(), new Class<?>[] {Store.class}, (proxy, method, arguments) -> {
                    Object result = null;
                    try {
                        result = method.invoke(store, arguments);
                        return result instanceof Store part ? counting(part) : result;
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    } finally {
                        if (!LOCAL.contains(method.getName())
                                && !Thread.currentThread().getName().startsWith("scheduled-executor")) {
                            requests.add(
                                    method.getName(), 1 + (result instanceof List<?> names ? names.size() / 100 : 0));
                        }
                    }
                });
    }

    /** The counts of several tries, since a cache may expire or background work may fall into one. */
    IntSummaryStatistics during(Executable before, Executable action) {
        return IntStream.range(0, 5)
                .map(attempt -> {
                    assertThatCode(before::execute).doesNotThrowAnyException();
                    requests.clear();
                    assertThatCode(action::execute).doesNotThrowAnyException();
                    return requests.size();
                })
                .summaryStatistics();
    }
}
