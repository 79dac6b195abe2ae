/** A hill 1.2 km across as an ESRI ASCII grid in UTM zone 32 north, which the file itself does not say. */
export function hillGrid(): string {
  const side = 41;
  const row = (j) =>
    Array.from({ length: side }, (_, i) => (300 - Math.hypot(i - 20, j - 20) * 3).toFixed(1));
  const header = `ncols ${side}\nnrows ${side}\nxllcorner 499400\nyllcorner 5538000\ncellsize 30\n`;
  return header + Array.from({ length: side }, (_, j) => row(j).join(' ')).join('\n');
}

export const HILL_CRS = 'EPSG:32632';

/** A road across that hill, and a house beside it. */
export const HILL_OSM = `<osm version="0.6">
  <bounds minlat="49.996" minlon="8.993" maxlat="50.004" maxlon="9.007"/>
  <node id="1" lat="49.997" lon="8.994"/><node id="2" lat="50.003" lon="9.006"/>
  <node id="3" lat="50.001" lon="9.0000"/><node id="4" lat="50.001" lon="9.0002"/>
  <node id="5" lat="50.0011" lon="9.0002"/><node id="6" lat="50.0011" lon="9.0000"/>
  <way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="residential"/></way>
  <way id="2"><nd ref="3"/><nd ref="4"/><nd ref="5"/><nd ref="6"/><nd ref="3"/><tag k="building" v="house"/></way>
</osm>`;
