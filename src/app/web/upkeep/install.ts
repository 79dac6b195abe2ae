import { signal } from '@preact/signals';

/** There while the browser would install the web app. It can be called once. */
export const installOffer = signal<() => void>();

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installOffer.value = () => {
    installOffer.value = undefined;
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
  };
});
