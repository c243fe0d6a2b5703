package org.clew.engine.cluster.internal.net;

import java.util.UUID;

/**
 * A process in a cluster. It has a new id each time that it joins.
 *
 * @param build the version of Clew that it runs
 * @param threads 0 unless it is a worker
 */
public record Member(UUID id, String name, String build, int threads) {

    public boolean isWorker() {
        return threads > 0;
    }
}
