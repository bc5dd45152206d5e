package org.warcline.system.cluster;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Stands in for a Kubernetes Service: each connection goes to the next port that takes it. */
final class TcpProxy implements Closeable {
    private final ServerSocket front = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setDaemon(true).build());
    private final AtomicInteger turn = new AtomicInteger();

    /** Those of the pods that are ready. */
    final List<Integer> ports = new CopyOnWriteArrayList<>();

    TcpProxy() throws IOException {
        threads.execute(() -> {
            try {
                while (true) {
                    Socket client = front.accept();
                    threads.execute(() -> serve(client));
                }
            } catch (IOException closed) {
                threads.shutdownNow();
            }
        });
    }

    private void serve(Socket client) {
        List<Integer> ready = List.copyOf(ports);
        try (client;
                Socket pod = new Socket(
                        InetAddress.getLoopbackAddress(),
                        ready.get(Math.floorMod(turn.incrementAndGet(), ready.size())))) {
            threads.execute(() -> pass(client, pod));
            pass(pod, client);
        } catch (IOException | ArithmeticException noPod) {
            // The client sees its connection close, and tries again.
        }
    }

    private static void pass(Socket from, Socket to) {
        try (from;
                to) {
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException ended) {
            // Both sides are closed, as they would be.
        }
    }

    String url() {
        return "http://127.0.0.1:" + front.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        front.close();
    }
}
