import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  canvas: HTMLCanvasElement;
  class?: string;
  onClick?: (event: MouseEvent) => void;
}

/** Puts a canvas that something else draws on into the page. */
export function Mounted({ canvas, ...rest }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current!.replaceChildren(canvas), [canvas]);
  return <div ref={holder} {...rest} />;
}
