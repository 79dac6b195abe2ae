import type { Playing } from './parts.tsx';

export function Captions({ game: { say, sounds } }: Playing) {
  return (
    <ul class="captions">
      {sounds.captions.value.map(({ text, side }) => (
        <li key={text}>{side ? say(`bearing.heard.${side}`, { sound: text }) : text}</li>
      ))}
    </ul>
  );
}
