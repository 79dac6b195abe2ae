import type { Say } from '../../loader/messages.ts';
import { screenDetail } from '../../world/map/detail.ts';
import { scaleBar } from '../../world/map/scale-bar.ts';
import './map.css';

const WIDEST_PX = 200;

/** The scale and the contour interval of a map at this zoom. */
export function ScaleBar({ metresPerPixel, say }: { metresPerPixel: number; say: Say }) {
  const { lengthM, blocks, text } = scaleBar(WIDEST_PX * metresPerPixel, say);
  return (
    <div class="map-scale">
      <div class="map-scale-bar" style={{ width: `${lengthM / metresPerPixel}px` }}>
        {Array.from({ length: blocks }, () => (
          <span />
        ))}
      </div>
      <b>{text}</b>
      <small>{say('map.contours', { interval: screenDetail(metresPerPixel).contourM })}</small>
    </div>
  );
}
