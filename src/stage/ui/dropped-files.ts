import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** Takes files that are dropped anywhere on the page. True while some are held over it. */
export function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
  const hovering = useSignal(false);
  useEffect(() => {
    const scope = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      hovering.value = event.type === 'dragover';
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    };
    for (const name of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(name, onDrag, { signal: scope.signal });
    }
    return () => scope.abort();
  }, []);
  return hovering.value;
}
