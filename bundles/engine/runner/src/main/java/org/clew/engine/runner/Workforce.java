package org.clew.engine.runner;

/** Whatever carries out runs: threads of this process, or other machines. */
public interface Workforce {

    /**
     * Takes runs from the backlog and tells it how they fare, for as long as {@link Backlog#supervise} says. After a stop
     * it returns within a few seconds, and writes nothing more.
     */
    void work(Backlog backlog);
}
