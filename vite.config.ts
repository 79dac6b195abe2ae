import { resolve } from 'node:path';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/app/web',
  logLevel: 'warn',
  worker: { format: 'es' },
  build: {
    outDir: resolve(process.env.TRIGPOINT_DIST || 'dist', 'web'),
    emptyOutDir: true,
    // `/assets` belongs to the content that the server publishes.
    assetsDir: 'code',
    // Rapier, which only Gauntlet loads, carries its WebAssembly within it.
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
    // These change seldom, so they stay in a browser's cache from one release to the next, and are not obfuscated.
    rolldownOptions: {
      // The glTF library asks for Node's modules only in a class that pages never use.
      onLog: (level, log, show) => /externalized.*@gltf-transform/.test(log.message) || show(level, log),
      output: {
        codeSplitting: {
          groups: [
            { name: 'lib-three', test: /node_modules[\\/]three[\\/]build/ },
            { name: 'lib-rapier', test: /node_modules[\\/]@dimforge/ },
          ],
        },
      },
    },
  },
});
