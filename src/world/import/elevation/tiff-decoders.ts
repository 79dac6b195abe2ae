import { getDecoder, type GeoTIFFImage, type Pool } from 'geotiff';

const [DIFFERENCES, FLOATING_POINT] = [2, 3];

/**
 * geotiff.js undoes a predictor as if every file were little-endian, and not at all for differences of 64
 * bits. This stands in for its pool of decoders for such files.
 */
export function decodersFor(image: GeoTIFFImage): Pool | undefined {
  const bits = image.getBitsPerSample();
  if (image.littleEndian && bits < 64) return undefined;
  const swapped = (block: ArrayBufferLike) =>
    !image.littleEndian && (bits === 16 || bits === 32 || bits === 64)
      ? Buffer.from(block)[`swap${bits}`]().buffer
      : block;
  const summed64 = (block: ArrayBufferLike) => {
    const words = new BigUint64Array(block);
    const stride = image.planarConfiguration === 1 ? image.getSamplesPerPixel() : 1;
    const rowWords = image.getTileWidth() * stride;
    for (let i = 0; i < words.length; i++) if (i % rowWords >= stride) words[i] += words[i - stride];
    return block;
  };
  const bindParameters: Pool['bindParameters'] = (compression, parameters) => ({
    async decode(packed) {
      const decoder = await getDecoder(compression, parameters);
      if (parameters.predictor === FLOATING_POINT) return swapped(await decoder.decode(packed));
      if (parameters.predictor !== DIFFERENCES) return decoder.decode(packed);
      const differences = swapped(await decoder.decodeBlock(packed));
      return swapped(
        bits === 64 ? summed64(differences) : await (await getDecoder(1, parameters)).decode(differences),
      );
    },
  });
  return { bindParameters } as Pool;
}
