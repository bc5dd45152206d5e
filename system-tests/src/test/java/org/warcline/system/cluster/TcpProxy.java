package org.warcline.system.cluster;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.warcline.warc.fixture.Programs;

/**
 * Passes each connection to the next of some ports, as a Kubernetes Service does. While it is cut, bytes are held back
 * and no connection is refused or closed, as in a network partition. They arrive late, when it is healed.
 */
final class TcpProxy implements Closeable {
    private final ServerSocket front = new ServerSocket();
    private final ExecutorService threads = Executors.newCachedThreadPool(
            new ThreadFactoryBuilder().setDaemon(true).build());
    private final AtomicInteger turn = new AtomicInteger();
    private boolean isCut;

    final List<Integer> ports = new CopyOnWriteArrayList<>();

    TcpProxy(Integer... targets) throws IOException {
        this(new InetSocketAddress(InetAddress.getLoopbackAddress(), Programs.freePort()), targets);
    }

    TcpProxy(InetSocketAddress address, Integer... targets) throws IOException {
        ports.addAll(List.of(targets));
        front.bind(address, 200);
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
                Socket server = new Socket(
                        InetAddress.getLoopbackAddress(),
                        ready.get(Math.floorMod(turn.incrementAndGet(), ready.size())))) {
            threads.execute(() -> pass(client, server));
            pass(server, client);
        } catch (IOException | ArithmeticException noServer) {
            // The client sees its connection close, and tries again.
        }
    }

    private void pass(Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[1 << 14];
            while (true) {
                int count = from.getInputStream().read(buffer);
                awaitHealed();
                if (count < 0) {
                    return;
                }
                to.getOutputStream().write(buffer, 0, count);
            }
        } catch (IOException | InterruptedException ended) {
            // Both sides are closed, as they would be.
        }
    }

    private synchronized void awaitHealed() throws InterruptedException {
        while (isCut) {
            wait();
        }
    }

    synchronized void cut() {
        isCut = true;
    }

    synchronized void heal() {
        isCut = false;
        notifyAll();
    }

    String address() {
        return front.getInetAddress().getHostAddress() + ":" + front.getLocalPort();
    }

    String url() {
        return "http://" + address();
    }

    @Override
    public void close() throws IOException {
        front.close();
    }
}
