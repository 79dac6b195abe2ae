/** OCAD numbers its coordinate systems itself: a thousand for each grid, plus a zone. */

/** The first number of a run, how many follow on from it, and the EPSG code of the first. */
const RUNS: Record<string, [first: number, count: number, epsg: number][]> = {
  'UTM on WGS 84': [[2001, 60, 32601]],
  'UTM on ETRS89': [[63001, 10, 25828]],
  'UTM on NAD83': [
    [62001, 2, 26901],
    [62004, 21, 26903],
  ],
  Australia: [[20001, 11, 28348]],
  Austria: [
    [3028, 1, 31257],
    [3031, 1, 31258],
    [3034, 1, 31259],
    [3035, 2, 31254],
    [3038, 1, 31256],
  ],
  Belgium: [
    [4001, 1, 31300],
    [4003, 1, 3812],
  ],
  Brazil: [[52017, 8, 31978]],
  Britain: [[5000, 1, 27700]],
  Croatia: [[31007, 1, 3765]],
  Czechia: [[46001, 1, 5514]],
  'UTM zones 32 and 33': [
    [21001, 2, 23032],
    [21003, 2, 25832],
  ],
  Estonia: [[27000, 1, 3301]],
  Finland: [
    [6001, 4, 2391],
    [6005, 1, 3067],
    [6006, 13, 3873],
    [6019, 13, 3126],
  ],
  France: [
    [7004, 1, 27572],
    [7009, 1, 2154],
    [7010, 9, 3942],
  ],
  Germany: [
    [8002, 4, 31466],
    [8006, 3, 25831],
  ],
  'Hong Kong': [[61000, 1, 2326]],
  Hungary: [[49000, 1, 23700]],
  Ireland: [
    [9001, 2, 29902],
    [9003, 1, 2157],
  ],
  Israel: [[53000, 1, 2039]],
  Italy: [
    [16003, 4, 23031],
    [16007, 2, 25832],
    [16009, 2, 6707],
  ],
  Japan: [
    [11001, 19, 30161],
    [11020, 18, 2443],
  ],
  Latvia: [[28000, 1, 3059]],
  Lithuania: [[26000, 1, 3346]],
  Netherlands: [[41004, 1, 28992]],
  'New Zealand': [[19000, 1, 2193]],
  Norway: [
    [12001, 8, 27391],
    [12009, 6, 23031],
  ],
  Poland: [
    [48001, 1, 2180],
    [48002, 4, 2176],
  ],
  Slovakia: [[47001, 1, 5514]],
  Slovenia: [
    [15001, 1, 3912],
    [15002, 1, 3794],
  ],
  Sweden: [[13002, 13, 3006]],
  Switzerland: [
    [14001, 1, 21781],
    [14002, 1, 2056],
  ],
  'United States': [
    [50001, 2, 26929],
    [50004, 27, 26932],
    [50055, 16, 26983],
    [50073, 24, 32107],
    [50097, 26, 32133],
  ],
};
/** South of the equator, the numbers of UTM zones are negative. */
const SOUTHERN_RUNS = [[2001, 60, 32701]];

export const LOCAL_GRID = 1000;

export function epsgOfGrid(number: number): number | undefined {
  const runs = number < 0 ? SOUTHERN_RUNS : Object.values(RUNS).flat();
  const size = Math.abs(number);
  const run = runs.find(([start, length]) => size >= start && size < start + length);
  return run && run[2] + size - run[0];
}
