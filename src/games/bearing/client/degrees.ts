/** A bearing as navigators write it, such as 047°. */
export function degrees(radians: number): string {
  const whole = ((Math.round((radians * 180) / Math.PI) % 360) + 360) % 360;
  return `${String(whole).padStart(3, '0')}°`;
}
