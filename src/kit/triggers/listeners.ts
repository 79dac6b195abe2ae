/** Who listens for each signal. It holds only the live, so it is as small as they are few. */
export class Listeners<Listener extends { signals: readonly string[] }> {
  private readonly bySignal = new Map<string, Set<Listener>>();
  private readonly all = new Set<Listener>();

  of(signal: string): Iterable<Listener> {
    return this.bySignal.get(signal) ?? [];
  }

  /** Returns whether this changed anything. */
  set(listener: Listener, isListening: boolean): boolean {
    if (isListening === this.all.has(listener)) return false;
    const change = isListening ? 'add' : 'delete';
    this.all[change](listener);
    for (const signal of listener.signals) {
      const listeners = this.bySignal.get(signal) ?? new Set();
      listeners[change](listener);
      if (listeners.size > 0) this.bySignal.set(signal, listeners);
      else this.bySignal.delete(signal);
    }
    return true;
  }
}
